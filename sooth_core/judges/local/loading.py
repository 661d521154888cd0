"""Loads each model once for a process, however many judges and threads use it."""

import logging
import os
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from sooth_core.errors import CheckError
from sooth_core.judges.local.model import Model
from sooth_core.judges.local.onnx.runtime import gpu_provider
from sooth_core.judges.local.semantic import Searcher
from sooth_core.judges.local.store.cache import cache_folder, compiled, opened
from sooth_core.judges.local.store.catalogue import ENGLISH, MODELS, SEARCH, ModelSpec, is_at_hand
from sooth_core.judges.local.store.tuned import Tuned

T = TypeVar("T")

# By process. A forked child loads its own, since the runtime's threads do not survive a fork.
_loaded: dict[tuple[int, Hashable], Any] = {}
_locks: dict[int, threading.Lock] = {}


@dataclass(frozen=True, slots=True)
class Loader:
    """It holds no model, so it pickles small."""

    model_dir: Path | None
    threads: int | None
    on_gpu: bool

    @classmethod
    def of(cls, model_dir: str | os.PathLike[str] | None, threads: int | None = None, on_gpu: bool = False) -> "Loader":
        folder = model_dir or os.environ.get("SOOTH_MODEL_DIR")
        return cls(Path(folder) if folder else None, threads, on_gpu)

    def has(self, base: ModelSpec) -> bool:
        """Whether the model can load with no download."""
        return self._folder(base).is_dir() or is_at_hand(base, self.model_dir)

    def model(self, base: ModelSpec) -> Model:
        def load() -> Model:
            gpu = gpu_provider() if self.on_gpu else None
            is_first_run = base is ENGLISH and not self._folder(base).is_dir()
            model = Model.load(base, tuned_weights(base.name), self.model_dir, self.threads, gpu)
            if is_first_run:  # The search model comes now or never, so that later runs need no network.
                with suppress(CheckError):
                    compiled(SEARCH, None, self.model_dir)
            return model

        return self._once(base, load)

    def searcher(self, *, download: bool = False) -> Searcher | None:
        """None if the search model is not on this machine. Evidence is then found by words alone."""
        if not (download or self.has(SEARCH)):
            _warn_of_no_search()
            return None
        return self._once(SEARCH, lambda: opened(lambda at: Searcher(at, self.threads), SEARCH, None, self.model_dir))

    def _folder(self, base: ModelSpec) -> Path:
        if base is SEARCH:
            return cache_folder(base, None)
        return cache_folder(base, tuned_weights(base.name), quantised=not self.on_gpu)

    def _once(self, base: ModelSpec, load: Callable[[], T]) -> T:
        key = os.getpid(), (self._folder(base), self.threads)
        if key not in _loaded:
            with _locks.setdefault(os.getpid(), threading.Lock()):
                try:
                    _loaded[key] = _loaded.get(key) or load()
                except CheckError:
                    raise
                except Exception as error:
                    raise CheckError(f"The {base.name} model did not load: {error}") from error
        loaded: T = _loaded[key]
        return loaded


@cache
def tuned_weights(name: str) -> Tuned:
    return Tuned.load(MODELS[name].tuned_weights)


@cache
def _warn_of_no_search() -> None:
    logging.getLogger("sooth").warning(
        "The search model is not on this machine, so a paraphrase of a long source may be flagged. Run: sooth download"
    )
