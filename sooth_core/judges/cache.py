"""Keeps each compiled model on disk. A folder appears whole or not at all, despite a kill or a parallel run."""

import hashlib
import os
import shutil
from pathlib import Path

import numpy as np
import platformdirs
from filelock import FileLock

from sooth_core.errors import CheckError
from sooth_core.judges.catalogue import BaseModel, base_files, read_base
from sooth_core.judges.network import EMBEDDINGS
from sooth_core.judges.tuned import Tuned

GRAPH, EMBEDDING_TABLE, TOKENIZER = "model.onnx", "embeddings.npy", "tokenizer.json"
_LAYOUT = 2  # Raise this when graph.py or the folder's files change.


def cache_folder(model: BaseModel, tuned: Tuned) -> Path:
    root = Path(os.environ.get("SOOTH_CACHE_DIR") or platformdirs.user_cache_dir("sooth"))
    key = hashlib.sha256(f"{model.revision} {tuned.fingerprint} {_LAYOUT}".encode()).hexdigest()[:12]
    return root / f"{model.name}-{key}"


def compiled(model: BaseModel, tuned: Tuned, model_dir: Path | None, *, again: bool = False) -> Path:
    """The folder of the compiled model, made if it is missing or if `again` says that it is damaged."""
    folder = cache_folder(model, tuned)
    if folder.is_dir() and not again:
        return folder
    partial = folder.with_suffix(".partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if again or not folder.is_dir():
                try:
                    _compile(model, tuned, model_dir, partial)
                    shutil.rmtree(folder, ignore_errors=True)
                    partial.rename(folder)
                finally:
                    shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise CheckError(
            f"Cannot write the model to {folder.parent}: {error.strerror or error}. "
            "Set SOOTH_CACHE_DIR to a writable folder with 1 GB free."
        ) from error
    return folder


def _compile(model: BaseModel, tuned: Tuned, model_dir: Path | None, folder: Path) -> None:
    from sooth_core.judges.deberta import encoder_graph  # Only a first run needs the onnx package.

    files = base_files(model, model_dir)
    base = read_base(files)
    folder.mkdir(exist_ok=True)
    (folder / GRAPH).write_bytes(encoder_graph(base, tuned.tensors))
    np.save(folder / EMBEDDING_TABLE, base[EMBEDDINGS])
    shutil.copyfile(files.tokenizer, folder / TOKENIZER)
