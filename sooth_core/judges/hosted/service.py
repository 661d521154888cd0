"""What the judges behind an HTTP service share: their settings, and errors that show no key."""

import math
import os
import re
from abc import ABC, abstractmethod
from importlib import import_module
from typing import ClassVar
from urllib.parse import unquote, urlsplit

from sooth_core._utils.escaping import one_line
from sooth_core._utils.extras import needs_extra
from sooth_core.errors import CheckError, InputError
from sooth_core.judges.hosted.requests import Limits, check_count
from sooth_core.judges.protocol import Case, Ruling
from sooth_core.judges.validation import checked_threshold

_MESSAGE_LENGTH = 400
_TELLING_LENGTH = 12
_ADVICE = {
    401: "It refused the key.",
    403: "It refused access.",
    404: "Check the model's name and the base URL.",
    413: "The request is too large. Lower max_bytes.",
    429: "A rate limit or a quota was reached.",
}


class ServiceJudge(ABC):
    """Holds settings only. Each check opens its own client, so a judge can be pickled, forked and shared by threads."""

    _EXTRA: ClassVar[str]
    _LIBRARY: ClassVar[str]
    _PREFIX: ClassVar[str]  # Of the library's environment variables.
    _DEFAULT_URL: ClassVar[str]
    _KEY_FOR_OTHER_HOSTS: ClassVar[str] = ""  # Stands in where a host other than the default may need none.

    def __init__(
        self,
        model: str,
        base_url: str | None,
        api_key: str | None,
        timeout: float,
        retries: int,
        threshold: float,
        limits: Limits,
    ) -> None:
        if not (isinstance(model, str) and model.strip()):
            raise InputError(f"model is {model!r}. Give the name of a model.")
        if isinstance(timeout, bool) or not (isinstance(timeout, int | float) and 0 < timeout < math.inf):
            raise InputError(f"timeout is {timeout!r}. Give a number of seconds above 0.")
        check_count("retries", retries, 0)
        with needs_extra(self._EXTRA, type(self).__name__):
            import_module(self._LIBRARY)
        self.model = model.strip()
        self.name = f"{self._EXTRA}:{self.model}"
        self.threshold = checked_threshold(threshold)
        # The address is fixed now, so that a copy in another process cannot fall back to the default host.
        self._base_url = self._checked_url(base_url)
        self._api_key, self._timeout, self._retries, self._limits = api_key, timeout, retries, limits
        self._key()

    def __repr__(self) -> str:
        return f"{type(self).__name__}(model={self.model!r})"

    def rule(self, case: Case) -> Ruling:
        """Scores the case's claims. Any failure is a CheckError that shows no key."""
        try:
            key = self._key()
        except InputError as error:
            raise CheckError(str(error)) from error
        try:
            return self._rule(case, key)
        except Exception as error:
            why = _explained(error)
        # Raised out here, without its cause: a server may repeat the key in its message.
        address = urlsplit(self._base_url)
        for secret in filter(None, (key, address.password, unquote(address.password or ""), address.query)):
            why = _hidden(secret, why)
        raise CheckError(f"The judge {self.name} at {address.netloc.rpartition('@')[2]} failed. {brief(why)}")

    @abstractmethod
    def _rule(self, case: Case, key: str) -> Ruling: ...

    def _checked_url(self, given: str | None) -> str:
        variable = f"{self._PREFIX}_BASE_URL"
        url = (os.environ.get(variable, "").strip() or self._DEFAULT_URL) if given is None else given
        try:
            address = urlsplit(url if isinstance(url, str) else "")
            if address.scheme in ("http", "https") and address.hostname and address.port != 0:
                return url.rstrip("/")
        except ValueError:
            pass
        raise InputError(f"{variable if given is None else 'base_url'} is not an http:// or https:// address.")

    def _key(self) -> str:
        """One from the environment is read each time, so that it stays out of pickles."""
        variable = f"{self._PREFIX}_API_KEY"
        key = os.environ.get(variable, "") if self._api_key is None else self._api_key
        if not (isinstance(key, str) and re.fullmatch(r"\s*[!-~]*\s*", key)):
            raise InputError(f"The key for {self.name} is not text of printable ASCII characters without spaces.")
        if key := key.strip() or (self._KEY_FOR_OTHER_HOSTS if self._base_url != self._DEFAULT_URL else ""):
            return key
        raise InputError(f"The judge {self.name} needs a key. Set {variable}, or pass api_key=.")


def brief(message: str) -> str:
    """Short, on one line and without control characters, since it may repeat a server's or a model's text."""
    line = one_line(message[:_MESSAGE_LENGTH])
    return f"{line}…" if len(message) > _MESSAGE_LENGTH else line


def _hidden(secret: str, message: str) -> str:
    """A client may have cut the message in the middle of the secret, so its start is enough."""
    if len(secret) < _TELLING_LENGTH:
        return re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "[hidden]", message)
    return re.sub(rf"{re.escape(secret[:_TELLING_LENGTH])}\S*", "[hidden]", message)


def _explained(error: Exception) -> str:
    if isinstance(error, CheckError):
        return str(error)
    status = getattr(error, "status_code", None) or getattr(error, "status", 0)
    return f"{_ADVICE.get(status, '')} {type(error).__name__}: {error}".lstrip()
