"""Keeps each compiled model on disk. A folder appears whole or not at all, despite a kill or a parallel run."""

import hashlib
import json
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import platformdirs
from filelock import FileLock

from sooth_core.errors import CheckError
from sooth_core.judges.local.onnx.network import EMBEDDINGS
from sooth_core.judges.local.store.catalogue import ModelSpec, base_files, read_base
from sooth_core.judges.local.store.tuned import Tuned

T = TypeVar("T")

GRAPH, EMBEDDING_TABLE, TOKENIZER, _CHECKSUMS = "model.onnx", "embeddings.npy", "tokenizer.json", "checksums.json"
_LAYOUT = 4  # Raise this when a graph or the folder's files change.


def cache_folder(model: ModelSpec, tuned: Tuned | None, *, quantised: bool = True) -> Path:
    """Returns where a compiled model belongs. `tuned` is None for the sentence encoder."""
    root = Path(os.environ.get("SOOTH_CACHE_DIR") or platformdirs.user_cache_dir("sooth"))
    recipe = f"{model.revision} {tuned and tuned.fingerprint} {_LAYOUT}"
    key = hashlib.sha256(recipe.encode()).hexdigest()[:12]
    return root / f"{model.name}{'' if quantised else '-float'}-{key}"


def opened(
    load: Callable[[Path], T], model: ModelSpec, tuned: Tuned | None, model_dir: Path | None, *, quantised: bool = True
) -> T:
    """Loads the compiled model. Only files that fail their checksums are compiled again: any other error is raised."""
    folder = compiled(model, tuned, model_dir, quantised=quantised)
    with ThreadPoolExecutor(1) as beside:
        is_sound = beside.submit(_is_sound, folder)
        try:
            loaded = load(folder)
        except Exception:  # onnxruntime and tokenizers raise bare Exceptions.
            if is_sound.result():
                raise
        else:
            if is_sound.result():
                return loaded
            del loaded  # It has the damaged files mapped.
    with _compiling(folder, f"The model in {folder} is damaged. "):
        folder = _repaired(folder, partial(_compile, model, tuned, model_dir, quantised=quantised))
    return load(folder)


def compiled(model: ModelSpec, tuned: Tuned | None, model_dir: Path | None, *, quantised: bool = True) -> Path:
    """Returns the folder of the compiled model, and makes it if it is missing."""
    folder = cache_folder(model, tuned, quantised=quantised)
    if not os.path.isdir(folder):
        with _compiling(folder):
            if not folder.is_dir():
                _compile(model, tuned, model_dir, folder, quantised=quantised)
    return folder


@contextmanager
def _compiling(folder: Path, cause: str = "") -> Iterator[None]:
    """Lets one process at a time write a model's folder."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            yield
    except OSError as error:
        raise CheckError(
            f"{cause}Cannot write the model to {folder.parent}: {error.strerror or error}. "
            "Set SOOTH_CACHE_DIR to a writable folder with 1 GB free."
        ) from error


def _repaired(folder: Path, compile_to: Callable[[Path], None]) -> Path:
    """Returns a sound folder. Windows cannot move one whose files a process has mapped, so a spare then stands in."""
    if _is_sound(folder):  # Another process has repaired it.
        return folder
    spare = folder.with_suffix(".spare")
    if not _is_sound(spare):
        _discard(spare)
        compile_to(spare)
    try:
        _discard(folder)
        spare.rename(folder)
    except OSError:
        return spare
    return folder


def _discard(folder: Path) -> None:
    """Moves a folder aside before deleting it, so that half of it is never left under its own name."""
    if folder.exists():
        aside = folder.with_suffix(".discarded")
        shutil.rmtree(aside, ignore_errors=True)
        folder.rename(aside)
        shutil.rmtree(aside, ignore_errors=True)


def _compile(model: ModelSpec, tuned: Tuned | None, model_dir: Path | None, folder: Path, *, quantised: bool) -> None:
    from sooth_core.judges.local.onnx import deberta, minilm  # Only a first run needs the onnx package.

    files = base_files(model, model_dir)
    base = read_base(files)
    unfinished = folder.with_suffix(".partial")
    unfinished.mkdir(exist_ok=True)
    try:
        graph = deberta.judge_graph(base, tuned.tensors, quantised=quantised) if tuned else minilm.sentence_graph(base)
        (unfinished / GRAPH).write_bytes(graph)
        np.save(unfinished / EMBEDDING_TABLE, base[EMBEDDINGS if tuned else minilm.WORDS])
        shutil.copyfile(files.tokenizer, unfinished / TOKENIZER)
        (unfinished / _CHECKSUMS).write_text(json.dumps(_checksums(unfinished)))
        unfinished.rename(folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _is_sound(folder: Path) -> bool:
    try:
        return bool(_checksums(folder) == json.loads((folder / _CHECKSUMS).read_bytes()))
    except (FileNotFoundError, ValueError):
        return False


def _checksums(folder: Path) -> dict[str, int]:
    """A damaged word vector would load well and pass the probe."""
    sums = dict.fromkeys((GRAPH, EMBEDDING_TABLE, TOKENIZER), 0)
    for name in sums:
        with (folder / name).open("rb") as file:
            while block := file.read(1 << 24):
                sums[name] = zlib.crc32(block, sums[name])
    return sums
