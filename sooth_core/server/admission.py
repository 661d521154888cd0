"""What every request goes through: access, the bounds, cancellation, errors and counting."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from starlette.requests import ClientDisconnect, Request
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sooth_core.server.access import check_access
from sooth_core.server.metrics import Metrics
from sooth_core.server.settings import Settings
from sooth_core.server.wire import HTTPError, as_http_error, logger

BODY_SECONDS = 60  # A client that stops sending would otherwise keep its place for good.
_CLIENT_LEFT = 499  # As nginx logs it.
_UNBOUNDED = ("/healthz", "/metrics")  # They matter most when the server is full.


class Admission:
    """ASGI middleware. The routes behind it find the whole body in `request.state.body`, and raise their errors."""

    def __init__(self, app: ASGIApp, routes: Sequence[Route], settings: Settings, metrics: Metrics) -> None:
        self._app, self._routes, self._settings, self._metrics = app, routes, settings, metrics
        self._admitted: set[_Sender] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, sender, started = Request(scope, receive), _Sender(send), time.perf_counter()
        try:
            await self._handle(request, sender)
        except ClientDisconnect:
            sender.status = _CLIENT_LEFT
        except Exception as error:
            if sender.status is not None:
                raise
            await as_http_error(error).response()(scope, receive, sender)
        finally:
            self._count(request, sender.status or _CLIENT_LEFT, time.perf_counter() - started)

    async def _handle(self, request: Request, sender: "_Sender") -> None:
        if request.scope["path"] != "/healthz":
            check_access(request, self._settings.token)
        if request.scope["path"] in _UNBOUNDED:
            await self._app(request.scope, request.receive, sender)
            return
        with self._place(sender):
            request.state.body = await self._read_body(request)
            await self._run_until_client_leaves(request, sender)

    @contextmanager
    def _place(self, sender: "_Sender") -> Iterator[None]:
        """A place is free from its response's last byte, since that client's next request may already be here."""
        if (taken := sum(not each.finished for each in self._admitted)) >= self._settings.max_requests:
            message = f"The server has {taken} requests under way, which is its limit. Try again shortly."
            raise HTTPError(503, "overloaded", message, {"Retry-After": "1"})
        self._admitted.add(sender)
        try:
            with self._metrics.in_progress.track_inprogress():
                yield
        finally:
            self._admitted.remove(sender)

    async def _read_body(self, request: Request) -> bytes:
        limit, body = self._settings.max_body_bytes, bytearray()
        too_large = HTTPError(413, "too_large", f"The body has more than {limit:,} bytes. See --max-body-bytes.")
        if int(request.headers.get("content-length", 0)) > limit:
            raise too_large
        try:
            async with asyncio.timeout(BODY_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise too_large
        except TimeoutError:
            raise HTTPError(408, "slow_body", f"The body did not arrive within {BODY_SECONDS} s.") from None
        return bytes(body)

    async def _run_until_client_leaves(self, request: Request, sender: "_Sender") -> None:
        """Once the body is read, all that `receive` can still give is the disconnect."""
        work = asyncio.ensure_future(self._app(request.scope, request.receive, sender))
        leaving = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not (work.done() or sender.finished):
                raise ClientDisconnect
            await work
        finally:
            work.cancel()
            leaving.cancel()
            await asyncio.gather(work, leaving, return_exceptions=True)

    def _count(self, request: Request, status: int, seconds: float) -> None:
        """A path or a query may hold a key, so only the route's own name is kept."""
        if (path := request.scope["path"]) not in _UNBOUNDED:
            route = next((route.path for route in self._routes if route.path_regex.match(path)), "other")
            self._metrics.requests.labels(route, status).inc()
            self._metrics.seconds.labels(route).observe(seconds)
            logger.info("%s %d %.3f s", route, status, seconds)


class _Sender:
    """ASGI's `send`, which notes how far the response has got."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self.status: int | None = None
        self.finished = False

    async def __call__(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
        elif not message.get("more_body"):
            self.finished = True
        await self._send(message)
