"""The proxy's routes: two that are guarded, and a few that return no text of a model. There are no others."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from sooth_core.adapters import Adapter
from sooth_core.server.metrics import Metrics
from sooth_core.server.proxy.api import Api
from sooth_core.server.proxy.chat import Chat
from sooth_core.server.proxy.exchange import Exchange
from sooth_core.server.proxy.messages import Messages
from sooth_core.server.proxy.upstream import Upstream

_UNGUARDED = {
    "/v1/models": "GET",
    "/v1/models/{model:path}": "GET",
    "/v1/embeddings": "POST",
    "/v1/moderations": "POST",
    "/v1/messages/count_tokens": "POST",
}


def proxy_routes(adapter: Adapter, upstream: Upstream, metrics: Metrics) -> list[Route]:
    """Returns the routes."""
    return [
        Route("/v1/chat/completions", _Guarded(Chat, adapter, upstream, metrics), methods=["POST"]),
        Route("/v1/messages", _Guarded(Messages, adapter, upstream, metrics), methods=["POST"]),
        *(Route(path, partial(_relay, upstream), methods=[method]) for path, method in _UNGUARDED.items()),
    ]


@dataclass(frozen=True)
class _Guarded:
    """A plain ASGI application, so that one block of code holds the upstream's response and writes the client's."""

    kind: type[Api[Any]]
    adapter: Adapter
    upstream: Upstream
    metrics: Metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        exchange = await asyncio.to_thread(Exchange, self.kind, self.adapter, self.upstream, self.metrics, request)
        await exchange.run(send)


async def _relay(upstream: Upstream, request: Request) -> Response:
    path = request.scope["path"]
    if ".." in path or "\\" in path:  # A model's name would lead to another route.
        raise HTTPException(404)
    if not ("anthropic-version" in request.headers or path.startswith("/v1/messages")):
        path = path.removeprefix("/v1")
    async with upstream.open(request, quote(path, safe="/:@"), request.state.body) as response:
        return Response(await response.read(), response.status, response.headers)
