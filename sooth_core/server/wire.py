"""JSON in and out, and errors in a shape that both OpenAI's and Anthropic's clients read."""

import json
import logging
from collections.abc import Mapping
from typing import Any, NoReturn

from starlette.responses import Response

from sooth_core.errors import CheckError, FlaggedAnswer, InputError

logger = logging.getLogger("sooth.server")

Json = dict[str, Any]

_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
}
# The providers' clients send a request again after a 5xx, which would run the provider's own tools twice.
_FINAL = {"X-Should-Retry": "false"}


class HTTPError(Exception):
    """Ends a request with an error. `code` is for programs, and the message for people."""

    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.headers = status, code, dict(headers or {})

    def body(self) -> Json:
        """The error as a response's body, or as a stream's last event."""
        kind = _ERROR_TYPES.get(self.status, "invalid_request_error" if self.status < 500 else "api_error")
        return {"type": "error", "error": {"type": kind, "code": self.code, "message": str(self), "param": None}}

    def response(self) -> Response:
        """The error as a response."""
        return json_response(self.body(), self.status, self.headers)


def as_http_error(error: Exception) -> HTTPError:
    """What a caller is told. Only the log learns why a check failed, since a judge's error may quote the answer."""
    if isinstance(error, HTTPError):
        return error
    if isinstance(error, InputError):
        return HTTPError(400, "invalid_input", str(error))
    if isinstance(error, FlaggedAnswer):
        headers = {"X-Sooth-Outcome": str(error.report.outcome), "X-Sooth-Action": "raise"}
        return HTTPError(422, "flagged_answer", "The answer did not pass a check against its sources.", headers)
    logger.error("A request failed", exc_info=error)
    if isinstance(error, CheckError):
        return HTTPError(500, "check_failed", "The answer could not be checked. The server's log says why.", _FINAL)
    return HTTPError(500, "internal_error", "The request failed. The server's log says why.", _FINAL)


def parse_object(text: bytes | str, what: str = "The body") -> Json:
    """Reads a JSON object, or raises an InputError that names the fault."""
    try:
        value = json.loads(text, parse_constant=_refuse_constant)
    except RecursionError:
        raise InputError(f"{what} is nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"{what} is not valid JSON: {error}.") from None
    if not isinstance(value, dict):
        raise InputError(f"{what} is not a JSON object.")
    return value


def encode(value: Any) -> bytes:
    """JSON in ASCII, which also carries the half of an emoji that a JavaScript string may end in."""
    return json.dumps(value, separators=(",", ":")).encode()


def json_response(value: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """A response with a JSON body."""
    return Response(encode(value), status, headers, "application/json")


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")
