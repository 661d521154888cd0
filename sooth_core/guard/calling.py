"""Run checks off the event loop and within a time limit, and call a user's function whether or not it is async."""

import asyncio
import inspect
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

T = TypeVar("T")


class Workers:
    """One guard's threads. A check that overruns cannot be stopped, so it must not hold a thread that others need."""

    def __init__(self) -> None:
        self._pools: dict[int, ThreadPoolExecutor] = {}  # By process, since threads do not survive a fork.

    def __reduce__(self) -> tuple[type["Workers"], tuple[()]]:
        return Workers, ()

    def run(self, work: Callable[[], T], timeout: float | None) -> T | None:
        """Give the result of `work`, or None if time runs out."""
        if timeout is None:
            return work()
        future = self._submit(work)
        try:
            return future.result(timeout)
        except TimeoutError:
            future.cancel()
            return None

    async def arun(self, work: Callable[[], T], timeout: float | None) -> T | None:
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._submit(work)), timeout)
        except TimeoutError:
            return None

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        process = os.getpid()
        pool = self._pools.get(process) or self._pools.setdefault(process, ThreadPoolExecutor(None, "sooth"))
        return pool.submit(copy_context().run, work)


def call(function: Callable[[T], Any], argument: T) -> Any:
    result = function(argument)
    if not inspect.isawaitable(result):
        return result
    with ThreadPoolExecutor(1) as thread:  # This thread may have a loop running already.
        return thread.submit(copy_context().run, asyncio.run, _wait(result)).result()


async def acall(function: Callable[[T], Any], argument: T, *, may_block: bool = True) -> Any:
    in_thread = may_block and not inspect.iscoroutinefunction(function)
    result = await asyncio.to_thread(function, argument) if in_thread else function(argument)
    return await result if inspect.isawaitable(result) else result


async def _wait(awaitable: Awaitable[T]) -> T:
    return await awaitable
