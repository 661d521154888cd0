"""What goes into a guard, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from sooth_core.report import Report
from sooth_core.source import Source

OnFlag = Literal["block", "reroute", "redact", "annotate", "allow", "raise"]
Action = Literal["pass", "retry"] | OnFlag


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """An answer that has not passed yet."""

    answer: Any
    sources: Callable[[], Sequence[Source]]  # Called with the check, so reading them never holds up an event loop.
    question: str | None = None
    attempt: int = 1
    can_retry: bool = True
    in_stream: bool = False  # One piece of a stream, which does its own redacting and marking.
    metadata: Mapping[str, Any] = field(default_factory=dict)
    other_types: tuple[type, ...] = ()  # What may replace a structured answer, besides its own type.

    def may_become(self, replacement: Any) -> bool:
        if isinstance(self.answer, str):
            return replacement is not None
        return isinstance(replacement, (type(self.answer), *self.other_types))


@dataclass(frozen=True, slots=True)
class Decision:
    """What to do with one draft. `answer` is what the person gets or, on a retry, the feedback for the model."""

    action: Action
    answer: Any
    report: Report

    @property
    def unchanged(self) -> bool:
        return self.action in ("pass", "allow")


@dataclass(frozen=True, slots=True)
class GuardResult:
    """The end of a guarded run: what the person gets, the last action, and one report for each attempt."""

    answer: Any
    action: Action
    reports: tuple[Report, ...]
