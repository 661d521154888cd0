"""A guard's options."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol, get_args

from sooth_core.errors import InputError
from sooth_core.guard.calling import Workers
from sooth_core.guard.decisions import OnFlag
from sooth_core.report import Report

MESSAGE = "I'm sorry, I couldn't verify an answer to that against my sources."
MESSAGE_AFTER_CALLS = f"{MESSAGE} Some steps may already have been taken, so please check before you ask again."


class Verifies(Protocol):
    """What a guard needs of a verifier. Unless `verify` takes `piece`, a long stream is checked in windows."""

    def verify(self, answer: Any, sources: Any, question: str | None = None) -> Report:
        """Checks an answer against its sources."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Policy:
    """The options that `Guard` describes, checked as they are given."""

    verifier: Verifies | None = None
    fail_on: Literal["review", "fail", "never"] | Callable[[Report], bool] = "review"
    retries: int = 1
    on_flag: OnFlag = "block"
    message: str | Callable[[Report], Any] = MESSAGE
    fallback: Callable[[Report], Any] | None = None
    on_no_sources: Literal["flag", "allow"] = "flag"
    on_error: Literal["block", "allow", "raise"] = "block"
    timeout: float | None = None
    on_report: Callable[[Report], Any] | None = None
    record: str | os.PathLike[str] | None = None
    workers: Workers = field(default_factory=Workers, init=False, repr=False)

    def __post_init__(self) -> None:
        if not callable(self.fail_on):
            self._require_one_of("fail_on", ("review", "fail", "never"), " or a function of the report")
        self._require_one_of("on_flag", get_args(OnFlag))
        self._require_one_of("on_no_sources", ("flag", "allow"))
        self._require_one_of("on_error", ("block", "allow", "raise"))
        is_verifier = hasattr(self.verifier, "verify") and not isinstance(self.verifier, type)
        self._require("verifier", self.verifier is None or is_verifier, "a Verifier()")
        self._require("retries", type(self.retries) is int and self.retries >= 0, "a whole number, 0 or more")
        self._require("message", isinstance(self.message, str) or callable(self.message), "a text or a function")
        in_seconds = isinstance(self.timeout, int | float) and 0 < self.timeout < float("inf")
        self._require("timeout", self.timeout is None or in_seconds, "a number of seconds above 0, or None")
        for name in ("fallback", "on_report"):
            function = getattr(self, name)
            self._require(name, function is None or callable(function), "a function of the report")
        if self.record is not None:
            self._require("record", isinstance(self.record, str | os.PathLike), "the path of a file, or None")
            path = Path(self.record).absolute()  # The program may change its directory later.
            is_lines = not os.path.isdir(path) and path.suffix.lower() not in (".csv", ".gz")
            self._require("record", is_lines, "the path of a plain JSON Lines file, such as traffic.jsonl")
            object.__setattr__(self, "record", path)

    def _require_one_of(self, name: str, choices: tuple[str, ...], or_else: str = "") -> None:
        self._require(name, getattr(self, name) in choices, f"one of {', '.join(map(repr, choices))}{or_else}")

    def _require(self, name: str, holds: bool, expected: str) -> None:
        if not holds:
            raise InputError(f"{name} is {getattr(self, name)!r}. It must be {expected}.")
