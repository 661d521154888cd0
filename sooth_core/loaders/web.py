"""Fetches a URL that the user named, within limits of time and size."""

import asyncio
import threading
import zlib
from concurrent.futures import Future
from http.client import responses

import httpx2

from sooth_core import __version__
from sooth_core.errors import InputError
from sooth_core.loaders.addresses import public_name
from sooth_core.loaders.formats import as_source, kind_of
from sooth_core.loaders.problems import too_large
from sooth_core.source import Source

_SCHEMES = ("http", "https")
_MAX_REDIRECTS = 10
_HEADERS = {"User-Agent": f"sooth/{__version__}", "Accept-Encoding": "gzip"}

Reply = tuple[httpx2.Response, bytes]


def load_url(url: str, max_bytes: int, timeout: float) -> Source:
    name = public_name(url)
    if url.partition(":")[0].lower() not in _SCHEMES:
        raise InputError(f"Cannot fetch {name}: only http and https URLs are supported.")
    response, body = _fetch(url, name, max_bytes, timeout)
    data = _unpacked(body, response.headers.get("content-encoding", "").strip().lower(), name, max_bytes)
    media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    return as_source(data, name, kind_of(response.url.path, media_type), max_bytes, response.charset_encoding)


def _fetch(url: str, name: str, max_bytes: int, timeout: float) -> Reply:
    """A socket's timeout starts again with each byte, so only a task can be cut off at a deadline.

    The task has a thread of its own, because the caller may be inside an event loop already.
    """
    reply: Future[Reply] = Future()

    def work() -> None:
        try:
            reply.set_result(asyncio.run(asyncio.wait_for(_get(url, name, max_bytes), timeout)))
        except BaseException as error:
            reply.set_exception(error)

    threading.Thread(target=work, name="sooth-fetch", daemon=True).start()
    try:
        return reply.result(min(timeout, threading.TIMEOUT_MAX))
    except InputError:
        raise
    except TimeoutError:
        cause = f"it took more than {timeout:g} seconds"
    except (httpx2.InvalidURL, httpx2.UnsupportedProtocol, httpx2.LocalProtocolError, ValueError):
        cause = "it is not a valid URL, or redirects to one that is not"
    except httpx2.ConnectError as error:
        cause = f"no connection ({error})"
    except Exception as error:
        cause = f"the reply was broken or cut short ({type(error).__name__})"
    # Raised out here with no chained cause, because the client's own errors may quote the whole URL.
    raise InputError(f"Cannot fetch {name}: {cause}.")


async def _get(url: str, name: str, max_bytes: int) -> Reply:
    """The client would read the body of each redirect whole, so they are followed here."""
    address = httpx2.URL(url)
    if (address.port or 0) > 65535:
        raise httpx2.InvalidURL("The port is out of range.")
    auth = (address.username, address.password) if address.userinfo else None
    async with httpx2.AsyncClient(headers=_HEADERS, timeout=None) as client:
        request = client.build_request("GET", address.copy_with(userinfo=b""))
        for _ in range(_MAX_REDIRECTS + 1):
            response = await client.send(request, auth=auth, stream=True)
            try:
                if response.next_request is None:
                    return response, await _body(response, name, max_bytes)
            finally:
                await response.aclose()
            request, auth = response.next_request, None  # It keeps the credentials only for the same origin.
            if request.url.scheme not in _SCHEMES:
                raise InputError(f"Cannot fetch {name}: it redirects to an address that is not http or https.")
    raise InputError(f"Cannot fetch {name}: it redirects more than {_MAX_REDIRECTS} times.")


async def _body(response: httpx2.Response, name: str, max_bytes: int) -> bytes:
    if not response.is_success or response.status_code == 206:
        status = f"{response.status_code} {responses.get(response.status_code, '')}".strip()
        raise InputError(f"Cannot fetch {name}: the server answered HTTP {status}.")
    if int(response.headers.get("content-length", 0)) > max_bytes:
        raise too_large(name, max_bytes)
    body = bytearray()
    async for block in response.aiter_raw():
        body += block
        if len(body) > max_bytes:
            raise too_large(name, max_bytes)
    return bytes(body)


def _unpacked(body: bytes, encoding: str, name: str, max_bytes: int) -> bytes:
    if encoding in ("", "identity"):
        return body
    if encoding not in ("gzip", "x-gzip", "deflate"):
        raise InputError(f"Cannot fetch {name}: the server compressed it as {encoding[:20]!r}, not as gzip.")
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # With a gzip or a zlib header.
    try:
        data = unpacker.decompress(body, max_bytes + 1)
    except zlib.error:
        data = b""
    if len(data) > max_bytes:
        raise too_large(name, max_bytes, " once unpacked")
    if not unpacker.eof or unpacker.unused_data.strip(b"\0\r\n"):
        raise InputError(f"Cannot fetch {name}: its compressed reply is damaged or cut short.")
    return data
