"""Prints the keys under which the GitHub Action caches compiled models, as step outputs.

A saved cache never changes, so its key lists the models in it. `key` is that of the models that are here now.
"""

import hashlib

from sooth_core.judges.local.loading import compiled_folder
from sooth_core.judges.local.store.catalogue import MODELS, SEARCH


def cache_keys() -> dict[str, str]:
    """Returns the step's outputs."""
    folders = {model.name: compiled_folder(model) for model in (*MODELS.values(), SEARCH)}
    release = hashlib.sha256(" ".join(folder.name for folder in folders.values()).encode()).hexdigest()[:12]
    prefix = f"sooth-{release}-"
    compiled = "-".join(name for name, folder in folders.items() if folder.is_dir())
    return {"prefix": prefix, "fullest-key": prefix + "-".join(folders), "key": compiled and prefix + compiled}


if __name__ == "__main__":
    for name, value in cache_keys().items():
        print(f"{name}={value}")
