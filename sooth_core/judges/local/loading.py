"""Loads each model once for a process, however many judges and threads use it."""

import hashlib
import logging
import os
import threading
import time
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
from sooth_core.judges.local.store.catalogue import MODELS, SEARCH, ModelSpec, is_at_hand
from sooth_core.judges.local.store.tuned import Tuned

T = TypeVar("T")

# By process. A forked child loads its own, since the runtime's threads do not survive a fork.
_loaded: dict[tuple[int, Hashable], Any] = {}
_locks: dict[int, threading.Lock] = {}
_next_attempt: dict[Hashable, float] = {}

RETRY_SECONDS = 600  # With no network, each attempt at a download can take half a minute.


@dataclass(frozen=True, slots=True)
class Loader:
    """Hands out the process's models. It holds none itself, so it pickles small."""

    model_dir: Path | None
    threads: int | None
    on_gpu: bool

    @classmethod
    def of(cls, model_dir: str | os.PathLike[str] | None, threads: int | None = None, on_gpu: bool = False) -> "Loader":
        """Makes a loader whose folder defaults to SOOTH_MODEL_DIR."""
        folder = model_dir or os.environ.get("SOOTH_MODEL_DIR")
        return cls(Path(folder) if folder else None, threads, on_gpu)

    def has(self, base: ModelSpec) -> bool:
        """Whether the model can load with no download."""
        return self._folder(base).is_dir() or is_at_hand(base, self.model_dir)

    def model(self, base: ModelSpec) -> Model:
        """Returns a judge's model, which is downloaded and compiled if need be."""

        def load() -> Model:
            gpu = gpu_provider() if self.on_gpu else None
            is_first_run = not self._folder(base).is_dir()
            model = Model.load(base, tuned_weights(base.name), self.model_dir, self.threads, gpu)
            if is_first_run and base.search:  # It comes now, so that later runs need no network.
                with suppress(CheckError):  # `searcher` tries again when a check needs it.
                    compiled(base.search, None, self.model_dir)
            return model

        return self._once(base, load)

    def searcher(self, spec: ModelSpec = SEARCH, *, download: bool = False) -> Searcher | None:
        """Returns the search model, or None while it cannot be had. Evidence is then found by words alone.

        After a failure, a process waits before it tries again. With `download`, it tries now and raises CheckError.
        """
        place = self._folder(spec), self.model_dir
        if not download and time.monotonic() < _next_attempt.get(place, 0):
            return None
        try:
            return self._once(
                spec, lambda: opened(lambda at: Searcher(at, spec.window, self.threads), spec, None, self.model_dir)
            )
        except CheckError as error:
            if download:
                raise
            _next_attempt[place] = time.monotonic() + RETRY_SECONDS
            logging.getLogger("sooth").warning(
                "The search model is not at hand, so a paraphrase of a long source may be flagged. %s", error
            )
            return None

    def _folder(self, base: ModelSpec) -> Path:
        return compiled_folder(base, quantised=not self.on_gpu)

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
    """Returns our weights for the judge of this name."""
    return Tuned.load(MODELS[name].tuned_weights)


def compiled_folder(model: ModelSpec, *, quantised: bool = True) -> Path:
    """Returns where this release keeps a compiled model."""
    if model.architecture == "minilm":
        return cache_folder(model, None)
    return cache_folder(model, tuned_weights(model.name), quantised=quantised)


def weights_fingerprint() -> str:
    """Returns a short name for the weights of all the judges together."""
    fingerprints = " ".join(tuned_weights(name).fingerprint for name in MODELS)
    return hashlib.sha256(fingerprints.encode()).hexdigest()[:8]
