"""Bounded caches of recent work, which make a retry or a stream cheap. None of them changes a result."""

import os
import threading
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from cachetools import LRUCache

T = TypeVar("T")


class Recent(Generic[T]):
    """Keeps the values that were last used, up to a total weight. Any number of threads may share it."""

    def __init__(self, most: int) -> None:
        self._most = most
        self.clear()
        _caches.add(self)

    def clear(self) -> None:
        self._lock = threading.Lock()
        self._kept: LRUCache[Hashable, tuple[T, int]] = LRUCache(self._most, getsizeof=lambda entry: entry[1])

    def get(self, key: Hashable, make: Callable[[], T], weigh: Callable[[T], int]) -> T:
        lock, kept = self._lock, self._kept
        with lock:
            if entry := kept.get(key):
                return entry[0]
        value = make()
        if (weight := weigh(value)) <= self._most:
            with lock:
                kept[key] = value, weight
        return value


_caches: "WeakSet[Recent[Any]]" = WeakSet()


def forget() -> None:
    for cache in list(_caches):
        cache.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=forget)  # Another thread may have held a lock at the fork.
