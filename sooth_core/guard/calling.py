"""Lets the guard's logic be written once, as coroutines, and run both with and without an event loop."""

import asyncio
import inspect
import os
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Workers:
    """One guard's threads. A check that overruns cannot be stopped, so it must not hold a thread that others need."""

    def __init__(self) -> None:
        self._pools: dict[int, ThreadPoolExecutor] = {}  # By process, since threads do not survive a fork.

    def __reduce__(self) -> tuple[type["Workers"], tuple[()]]:
        return Workers, ()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """Starts the work in the caller's context."""
        process = os.getpid()
        pool = self._pools.get(process) or self._pools.setdefault(process, ThreadPoolExecutor(None, "sooth"))
        return pool.submit(copy_context().run, work)


class Runner(Protocol):
    """How slow work and a user's functions are run."""

    async def work(self, workers: Workers, work: Callable[[], T], timeout: float | None) -> T | None:
        """Gives the result of `work`, or None if time runs out."""

    async def call(self, function: Callable[[T], Any], argument: T, *, may_block: bool = True) -> Any:
        """Gives the function's result, whether or not it is async."""


class _Blocking:
    """Never suspends, so `run_blocking` can finish any coroutine that awaits only this."""

    async def work(self, workers: Workers, work: Callable[[], T], timeout: float | None) -> T | None:
        if timeout is None:
            return work()
        future = workers.submit(work)
        try:
            return future.result(timeout)
        except TimeoutError:
            future.cancel()
            return None

    async def call(self, function: Callable[[T], Any], argument: T, *, may_block: bool = True) -> Any:
        result = function(argument)
        if not inspect.isawaitable(result):
            return result
        with ThreadPoolExecutor(1) as thread:  # This thread may have a loop running already.
            return thread.submit(copy_context().run, asyncio.run, _wait(result)).result()


class _OnLoop:
    """Keeps the event loop free."""

    async def work(self, workers: Workers, work: Callable[[], T], timeout: float | None) -> T | None:
        try:
            return await asyncio.wait_for(asyncio.wrap_future(workers.submit(work)), timeout)
        except TimeoutError:
            return None

    async def call(self, function: Callable[[T], Any], argument: T, *, may_block: bool = True) -> Any:
        in_thread = may_block and not inspect.iscoroutinefunction(function)
        result = await asyncio.to_thread(function, argument) if in_thread else function(argument)
        return await result if inspect.isawaitable(result) else result


BLOCKING: Runner = _Blocking()
ON_LOOP: Runner = _OnLoop()


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    """Runs a coroutine that never suspends to its end, in this thread and with no event loop."""
    try:
        coroutine.send(None)
    except StopIteration as finished:
        result: T = finished.value
        return result
    coroutine.close()
    raise RuntimeError("The coroutine waited for an event loop.")


async def _wait(awaitable: Awaitable[T]) -> T:
    return await awaitable
