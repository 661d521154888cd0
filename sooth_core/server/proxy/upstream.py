"""The one service that the proxy calls, and which headers cross in each direction."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import urlsplit

import httpx2
from starlette.requests import Request
from starlette.responses import Response

from sooth_core.errors import InputError
from sooth_core.server.metrics import Metrics
from sooth_core.server.wire import HTTPError, Json, encode, parse_object

MAX_REPLY_BYTES = 200_000_000  # A stream takes some hundreds of bytes for each token.
_CONNECT_SECONDS = 10

_OF_ONE_HOP = (
    "connection", "keep-alive", "proxy-", "te", "trailer", "transfer-encoding", "upgrade",
    "content-length", "content-encoding", "content-md5", "content-digest", "x-sooth-",
)  # fmt: skip
_NOT_SENT = (*_OF_ONE_HOP, "host", "accept-encoding", "expect", "cookie", "origin", "forwarded", "x-forwarded-")
_NOT_RETURNED = (
    *_OF_ONE_HOP, "date", "server", "etag", "set-cookie", "alt-svc", "strict-transport-security", "access-control-",
)  # fmt: skip


class UpstreamError(HTTPError):
    """An error of the upstream's own, as a response or as an event. It reaches the client as it came."""

    def __init__(self, status: int, content: bytes, headers: dict[str, str] | None = None) -> None:
        super().__init__(status, "upstream_error", f"The upstream answered with an error ({status}).", headers)
        self._content = content

    def body(self) -> Json:
        try:
            return parse_object(self._content)
        except InputError:
            return super().body()

    def response(self) -> Response:
        return Response(self._content, self.status, self.headers)


def unreadable(why: str) -> HTTPError:
    """The error for a reply that cannot be checked, and so is not passed on. `why` must not quote it."""
    return HTTPError(502, "bad_upstream_reply", f"The upstream's reply cannot be checked: {why}.")


@contextmanager
def reading_reply() -> Iterator[None]:
    """Turns any surprise in a reply's shape into `unreadable`."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise unreadable("it is not in the format of this route") from error


class Upstream:
    """Calls the configured base URL, and no other: it follows no redirect, and keeps no cookie between callers."""

    def __init__(self, url: str, timeout: float, metrics: Metrics) -> None:
        self._url, self._metrics = urlsplit(url), metrics
        self._timeout = httpx2.Timeout(timeout, connect=min(timeout, _CONNECT_SECONDS))
        # A proxy named in the environment only tunnels HTTPS, but would read the key in plain HTTP.
        self._client = httpx2.AsyncClient(
            limits=httpx2.Limits(max_connections=None), trust_env=self._url.scheme == "https"
        )

    @asynccontextmanager
    async def open(
        self, request: Request, path: str, content: bytes, *, is_retry: bool = False
    ) -> AsyncIterator["UpstreamResponse"]:
        """Sends a request for a caller, with its headers and its query. Anything but a success raises HTTPError.

        A `path` under /v1 is Anthropic's, whose base URLs lack that part. OpenAI's have it.
        """
        base = self._url.path.rstrip("/")
        url = self._url._replace(
            path=(base.removesuffix("/v1") if path.startswith("/v1/") else base) + path,
            query="&".join(filter(None, [self._url.query, request.scope["query_string"].decode("latin-1")])),
        )
        # With the first attempt's idempotency key, a retry would get the first attempt's reply.
        dropped = (*_NOT_SENT, "idempotency-key", "x-idempotency-key") if is_retry else _NOT_SENT
        outgoing = httpx2.Request(
            request.method,
            url.geturl(),
            headers=_without(request.headers.raw, dropped),
            content=content,
            extensions={"timeout": self._timeout.as_dict()},
        )
        status = "none"
        try:
            with _network_errors():
                response = await self._client.send(outgoing, stream=True)
            status = str(response.status_code)
        finally:
            self._metrics.upstream.labels(status).inc()
        try:
            yield await UpstreamResponse(response).checked()
        finally:
            await response.aclose()

    async def close(self) -> None:
        """Closes the connections that are kept open."""
        await self._client.aclose()


class UpstreamResponse:
    """A response whose body is still to be read. `headers` are those that the client may have."""

    def __init__(self, response: httpx2.Response) -> None:
        self._response = response
        self.status = response.status_code
        kept = _without(response.headers.raw, _NOT_RETURNED)
        self.headers = {name.decode("latin-1").lower(): value.decode("latin-1") for name, value in kept}

    async def checked(self) -> "UpstreamResponse":
        """A client that followed a redirect would go round the guard, so none is passed on."""
        if self.status >= 400:
            raise UpstreamError(self.status, await self.read(), self.headers)
        if self.status >= 300:
            message = f"The upstream answered with a redirect ({self.status}). Give --upstream the final URL."
            raise HTTPError(502, "upstream_redirect", message)
        return self

    async def read(self) -> bytes:
        """The whole body."""
        body = bytearray()
        with _network_errors():
            async for chunk in self._response.aiter_bytes():
                body += chunk
                _check_size(len(body))
        return bytes(body)

    async def json(self) -> Json:
        """The body as an object. Some gateways report an error with the status 200."""
        return self._parsed(await self.read())

    def require_stream(self) -> None:
        """Raises unless the body is a stream of events."""
        if not self.headers.get("content-type", "").lower().startswith("text/event-stream"):
            raise unreadable("a stream was asked for, and it is not one")

    async def events(self) -> AsyncGenerator[Json | None, None]:
        """The data of each event. None stands for OpenAI's closing [DONE]."""
        self.require_stream()
        with _network_errors():
            async for event in httpx2.EventSource(self._response, max_event_size=MAX_REPLY_BYTES):
                _check_size(self._response.num_bytes_downloaded)
                if data := event.data.strip():
                    yield None if data == "[DONE]" else self._parsed(data.encode())

    def _parsed(self, content: bytes) -> Json:
        try:
            data = parse_object(content)
        except InputError:
            raise unreadable("it is not a JSON object") from None
        if data.get("error"):
            if data.get("choices") or data.get("content"):  # Words beside an error have not been checked.
                content = encode({"type": "error", "error": data["error"]})
            raise UpstreamError(self.status, content, self.headers)
        return data


@contextmanager
def _network_errors() -> Iterator[None]:
    """Only an error's kind is told, as its text may quote a header."""
    try:
        yield
    except httpx2.TimeoutException:
        raise HTTPError(504, "upstream_timeout", "The upstream did not answer in time.") from None
    except httpx2.HTTPError as error:
        message = f"The connection to the upstream failed ({type(error).__name__})."
        raise HTTPError(502, "upstream_unreachable", message) from None


def _check_size(size: int) -> None:
    if size > MAX_REPLY_BYTES:
        raise unreadable(f"it has more than {MAX_REPLY_BYTES:,} bytes")


def _without(headers: Iterable[tuple[bytes, bytes]], names: tuple[str, ...]) -> list[tuple[bytes, bytes]]:
    """A name that ends in a hyphen stands for all that start with it."""
    prefixes = tuple(name for name in names if name.endswith("-"))
    named = ((name.decode("latin-1").lower(), (name, value)) for name, value in headers)
    return [header for name, header in named if name not in names and not name.startswith(prefixes)]
