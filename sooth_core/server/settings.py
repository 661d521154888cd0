"""The server's own options, checked as they are given."""

import math
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from sooth_core.errors import InputError

TOKEN_VARIABLE = "SOOTH_SERVER_TOKEN"
TOKEN_HEADER = "X-Sooth-Token"


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """How the server is reached, and how much it takes on.

    Args:
        upstream: The base URL that clients used before the proxy. Without it, nothing is proxied.
        token: What callers must send as X-Sooth-Token. Without it, only this machine's programs are served.
        max_body_bytes: The largest request.
        max_requests: How many requests may be under way or waiting.
        upstream_timeout: Seconds for which the upstream may stay silent.
        drain_timeout: Seconds that requests get to finish at shutdown.
    """

    upstream: str | None = None
    token: str | None = field(default=None, repr=False)
    max_body_bytes: int = 32_000_000
    max_requests: int = 128
    upstream_timeout: float = 600
    drain_timeout: float = 30

    def __post_init__(self) -> None:
        for name in ("max_body_bytes", "max_requests", "upstream_timeout", "drain_timeout"):
            if not 0 < (value := getattr(self, name)) < math.inf:
                raise InputError(f"{name} is {value!r}. It must be a number above 0.")
        if self.token is not None and not re.fullmatch(r"[!-~]{16,}", self.token):
            raise InputError(
                "The server's token must be 16 or more ASCII characters with no space. "
                "`openssl rand -hex 32` makes one."
            )
        if self.upstream is not None:
            _check_upstream(self.upstream)


def _check_upstream(url: str) -> None:
    """No message quotes the URL, which may hold a key."""
    try:
        parts = urlsplit(url)
        is_url = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_url = False
    if not is_url:
        raise InputError("The upstream is not an http or https URL, such as http://127.0.0.1:11434/v1.")
    if parts.username is not None:
        raise InputError("The upstream's URL holds a user name. Leave it out: each caller sends its own key.")
    if parts.path.rstrip("/").endswith(("/chat/completions", "/v1/messages")):
        raise InputError("The upstream's URL names a route. Give the base URL, such as http://127.0.0.1:11434/v1.")
