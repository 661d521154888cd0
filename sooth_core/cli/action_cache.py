"""Prints the keys under which the GitHub Action caches compiled models, as step outputs.

A saved cache never changes, so its key lists the models in it. `key` is that of the models that are here now.
"""

import hashlib

from sooth_core.judges.local.store.cache import cache_folder
from sooth_core.judges.local.store.catalogue import MODELS
from sooth_core.judges.local.store.tuned import Tuned


def cache_keys() -> dict[str, str]:
    folders = {name: cache_folder(model, Tuned.load(model.tuned_weights)) for name, model in MODELS.items()}
    release = hashlib.sha256(" ".join(folder.name for folder in folders.values()).encode()).hexdigest()[:12]
    prefix = f"sooth-{release}-"
    compiled = "-".join(name for name, folder in folders.items() if folder.is_dir())
    return {"prefix": prefix, "fullest-key": prefix + "-".join(folders), "key": compiled and prefix + compiled}


if __name__ == "__main__":
    for name, value in cache_keys().items():
        print(f"{name}={value}")
