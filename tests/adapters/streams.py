"""Lets a test read a framework's async stream in a plain loop."""

import asyncio
from contextvars import copy_context
from queue import Queue
from threading import Thread


def pulled(stream):
    """Yields the items of an async generator. It runs as one task, which stands still while the reader has an item."""
    items, end = Queue(), object()

    async def drain():
        async for item in stream:
            items.put((item, None))
            items.join()

    def run():
        try:
            asyncio.run(drain())
            items.put((end, None))
        except BaseException as error:
            items.put((end, error))

    Thread(target=copy_context().run, args=(run,), daemon=True).start()
    while (got := items.get())[0] is not end:
        yield got[0]
        items.task_done()
    if got[1]:
        raise got[1]
