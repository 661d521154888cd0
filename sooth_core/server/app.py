"""Puts the routes together as one ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Unpack

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sooth_core import __version__
from sooth_core.adapters import Adapter, AdapterOptions
from sooth_core.guard.guard import Guard
from sooth_core.server.admission import Admission
from sooth_core.server.metrics import Metrics
from sooth_core.server.openapi import describe
from sooth_core.server.proxy.routes import proxy_routes
from sooth_core.server.proxy.upstream import Upstream
from sooth_core.server.settings import Settings
from sooth_core.server.verifying import verify
from sooth_core.server.wire import HTTPError, Json, json_response

_NO_UPSTREAM = "There is no such route. POST /v1/verify checks an answer, and --upstream URL starts the proxy."
_UNCHECKED = (
    "This route is not served, since what it returns would not be checked. "
    "Use POST /v1/chat/completions or POST /v1/messages."
)


def create_app(
    guard: Guard | None = None, settings: Settings | None = None, **options: Unpack[AdapterOptions]
) -> Starlette:
    """Returns the server as an ASGI application. `options` are those of every adapter, and apply to the proxy."""
    adapter, settings, metrics = Adapter(guard, **options), settings or Settings(), Metrics()
    upstream = Upstream(settings.upstream, settings.upstream_timeout, metrics) if settings.upstream else None
    routes = [
        Route("/healthz", partial(_constant, {"status": "ok", "version": __version__})),
        Route("/metrics", metrics.show),
        Route("/openapi.json", partial(_constant, describe(settings))),
        Route("/v1/verify", partial(verify, adapter.guard, metrics), methods=["POST"]),
        *(proxy_routes(adapter, upstream, metrics) if upstream else ()),
    ]

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        if upstream:
            await upstream.close()

    async def refuse(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        if error.status_code == 405:
            return HTTPError(405, "wrong_method", f"This route takes no {request.method}.", error.headers).response()
        return HTTPError(404, "no_such_route", _UNCHECKED if upstream else _NO_UPSTREAM).response()

    return Starlette(
        routes=routes,
        middleware=[Middleware(Admission, routes, settings, metrics)],
        exception_handlers={404: refuse, 405: refuse},
        lifespan=lifespan,
    )


async def _constant(body: Json, request: Request) -> Response:
    return json_response(body)
