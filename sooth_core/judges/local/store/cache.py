"""Keeps each compiled model on disk. A folder appears whole or not at all, despite a kill or a parallel run."""

import hashlib
import json
import os
import shutil
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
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
_LAYOUT = 2  # Raise this when a graph or the folder's files change.


def cache_folder(model: ModelSpec, tuned: Tuned | None, *, quantised: bool = True) -> Path:
    """`tuned` is None for the sentence encoder, which has no weights of ours."""
    root = Path(os.environ.get("SOOTH_CACHE_DIR") or platformdirs.user_cache_dir("sooth"))
    key = hashlib.sha256(f"{model.revision} {tuned and tuned.fingerprint} {_LAYOUT}".encode()).hexdigest()[:12]
    return root / f"{model.name}{'' if quantised else '-float'}-{key}"


def opened(
    load: Callable[[Path], T], model: ModelSpec, tuned: Tuned | None, model_dir: Path | None, *, quantised: bool = True
) -> T:
    """A cached model that is damaged or does not load is compiled once more before it is refused."""
    folder = compiled(model, tuned, model_dir, quantised=quantised)
    # onnxruntime and tokenizers raise bare Exceptions.
    with suppress(Exception), ThreadPoolExecutor(1) as beside:
        checksums = beside.submit(_checksums, folder)
        loaded = load(folder)
        if checksums.result() == json.loads((folder / _CHECKSUMS).read_bytes()):
            return loaded
    return load(compiled(model, tuned, model_dir, quantised=quantised, again=True))


def compiled(
    model: ModelSpec, tuned: Tuned | None, model_dir: Path | None, *, quantised: bool = True, again: bool = False
) -> Path:
    """The folder of the compiled model, made if it is missing or if `again` says that it is damaged."""
    folder = cache_folder(model, tuned, quantised=quantised)
    partial = folder.with_suffix(".partial")
    try:
        if folder.is_dir() and not again:
            return folder
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if again or not folder.is_dir():
                try:
                    _compile(model, tuned, model_dir, partial, quantised)
                    shutil.rmtree(folder, ignore_errors=True)
                    partial.rename(folder)
                finally:
                    shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        why = f"The model in {folder} is damaged. " if again else ""
        raise CheckError(
            f"{why}Cannot write the model to {folder.parent}: {error.strerror or error}. "
            "Set SOOTH_CACHE_DIR to a writable folder with 1 GB free."
        ) from error
    return folder


def _compile(model: ModelSpec, tuned: Tuned | None, model_dir: Path | None, folder: Path, quantised: bool) -> None:
    from sooth_core.judges.local.onnx import deberta, minilm  # Only a first run needs the onnx package.

    files = base_files(model, model_dir)
    base = read_base(files)
    folder.mkdir(exist_ok=True)
    graph = deberta.encoder_graph(base, tuned.tensors, quantised=quantised) if tuned else minilm.sentence_graph(base)
    (folder / GRAPH).write_bytes(graph)
    np.save(folder / EMBEDDING_TABLE, base[EMBEDDINGS if tuned else minilm.WORDS])
    shutil.copyfile(files.tokenizer, folder / TOKENIZER)
    (folder / _CHECKSUMS).write_text(json.dumps(_checksums(folder)))


def _checksums(folder: Path) -> dict[str, int]:
    """A damaged word vector would load well and pass the probe."""
    sums = dict.fromkeys((GRAPH, EMBEDDING_TABLE, TOKENIZER), 0)
    for name in sums:
        with (folder / name).open("rb") as file:
            while block := file.read(1 << 24):
                sums[name] = zlib.crc32(block, sums[name])
    return sums
