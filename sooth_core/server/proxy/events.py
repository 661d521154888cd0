"""A response of server-sent events that stays open while the guard is silent."""

import asyncio
from collections.abc import Mapping
from typing import Self

from starlette.datastructures import Headers
from starlette.types import Send

KEEP_ALIVE_SECONDS = 10.0  # Well under the minute after which load balancers close a silent connection.


class EventStream:
    """An async context manager, which starts the response and ends it."""

    def __init__(self, send: Send, headers: Mapping[str, str]) -> None:
        self._send = send
        self._headers = Headers({**headers, "cache-control": "no-cache", "x-accel-buffering": "no"})

    async def __aenter__(self) -> Self:
        await self._send({"type": "http.response.start", "status": 200, "headers": self._headers.raw})
        self._pinging = asyncio.create_task(self._keep_alive())
        return self

    async def __aexit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self._pinging.cancel()
        if error_type is None:
            await self._send({"type": "http.response.body"})

    async def write(self, frames: bytes) -> None:
        """Sends whole events."""
        if frames:
            await self._send({"type": "http.response.body", "body": frames, "more_body": True})

    async def _keep_alive(self) -> None:
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            await self.write(b": keep-alive\n\n")
