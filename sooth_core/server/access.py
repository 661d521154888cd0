"""Who may use the server."""

import hmac
import ipaddress
from urllib.parse import urlsplit

from starlette.requests import Request

from sooth_core.server.settings import TOKEN_HEADER, TOKEN_VARIABLE
from sooth_core.server.wire import HTTPError


def check_access(request: Request, token: str | None) -> None:
    """Requires the token. Without one, it refuses other machines, and web pages that use a browser to reach in."""
    if token is not None:
        if not hmac.compare_digest(request.headers.get(TOKEN_HEADER, "").encode(), token.encode()):
            raise HTTPError(401, "invalid_token", f"Send the server's token in the header {TOKEN_HEADER}.")
        return
    names = [_host_of(f"//{request.headers.get('host', 'localhost')}")]
    if request.client:
        names.append(request.client.host)
    if (origin := request.headers.get("origin", "")).startswith(("http", "null")):
        names.append(_host_of(origin))
    if not all(map(is_loopback, names)):
        raise HTTPError(
            403,
            "not_local",
            f"With no token, only this machine is served, as localhost or 127.0.0.1. Set {TOKEN_VARIABLE}.",
        )


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this machine. Nothing is looked up."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""
