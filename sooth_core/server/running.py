"""Listens, serves, and drains on a signal."""

import logging
import signal
import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from sooth_core.errors import InputError
from sooth_core.server.access import is_loopback
from sooth_core.server.settings import TOKEN_HEADER, TOKEN_VARIABLE, Settings

logger = logging.getLogger("sooth.server.start")

# Longer than clients and load balancers keep an idle connection, so that none reuses one as it is being closed.
_IDLE_SECONDS = 75


def serve(app: ASGIApp, settings: Settings, host: str, port: int, warm_up: Callable[[], object]) -> None:
    """Serves until SIGINT or SIGTERM. The port is taken at once, and accepts connections only after `warm_up`."""
    if settings.token is None and not is_loopback(host):
        raise InputError(
            f"Other machines could reach {host!r}, so the server needs a token. "
            f"Set {TOKEN_VARIABLE}, and have callers send it as {TOKEN_HEADER}."
        )
    with bind(host, port) as listener:
        warm_up()
        server = make_server(app, settings)
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises the signal again once it has drained.
            signal.signal(number, server.handle_exit)
        listener.listen()
        logger.info("Listening on http://%s:%d", f"[{host}]" if ":" in host else host, listener.getsockname()[1])
        server.run([listener])


def make_server(app: ASGIApp, settings: Settings) -> uvicorn.Server:
    """Its access log is off, because a URL may hold a caller's key."""
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=settings.drain_timeout,  # type: ignore[arg-type]
    )
    return uvicorn.Server(config)


def bind(host: str, port: int) -> socket.socket:
    """asyncio turns Nagle's delay off only on a socket that names its protocol."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        raise InputError(f"Cannot listen on {host}, port {port}: {error}") from error
    return listener
