"""What lets a process fork while its other threads are checking.

A lock that another thread holds at a fork stays held in the child for ever. And OpenBLAS stops its own threads before a
fork, which hangs the parent if they are at work. So the core multiplies with `np.einsum` or in the ONNX graph, never
with `@` or `np.dot`, and calls a library that does only under a `fork_lock`.
"""

import functools
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

T = TypeVar("T")


def fork_lock() -> AbstractContextManager[bool]:
    """Returns a lock that a fork waits for. It lasts as long as the process, so make it at import."""
    lock = threading.Lock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)
    return lock


class cached_property(functools.cached_property[T]):  # noqa: TID251
    """With no lock, as from Python 3.12 on. In 3.11 all of a class's objects share one."""

    def __init__(self, func: Callable[[Any], T]) -> None:
        super().__init__(func)
        self.lock = nullcontext()
