"""Bounded caches of recent work, which make a retry or a stream cheap. None of them changes a result."""

import os
import threading
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakSet

import cachetools

T = TypeVar("T")


class LRUCache(Generic[T]):
    """Keeps the values that were last used, up to a total weight. Any number of threads may share it."""

    def __init__(self, max_weight: int) -> None:
        self._max_weight = max_weight
        self.clear()
        _caches.add(self)

    def clear(self) -> None:
        """Drops every value, and the lock."""
        self._lock = threading.Lock()
        self._kept = cachetools.LRUCache[Hashable, tuple[T, int]](self._max_weight, getsizeof=lambda entry: entry[1])

    def get(self, key: Hashable, make: Callable[[], T], weigh: Callable[[T], int]) -> T:
        """Returns the kept value, or makes one and keeps it if it fits."""
        lock, kept = self._lock, self._kept
        with lock:
            if entry := kept.get(key):
                return entry[0]
        value = make()
        if (weight := weigh(value)) <= self._max_weight:
            with lock:
                kept[key] = value, weight
        return value


_caches: "WeakSet[LRUCache[Any]]" = WeakSet()


def forget() -> None:
    """Empties every cache."""
    for cache in list(_caches):
        cache.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=forget)  # Another thread may have held a lock at the fork.
