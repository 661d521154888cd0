"""What goes into a guard, and what comes out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from sooth_core.reading.inputs import Collected, collect_sources
from sooth_core.report import Report
from sooth_core.source import Source

OnFlag = Literal["block", "reroute", "redact", "annotate", "allow", "raise"]
Action = Literal["pass", "retry"] | OnFlag


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """An answer that has not passed yet."""

    answer: Any
    sources: Callable[[], Any]  # Called with the check, so reading them never holds up an event loop.
    question: str | None = None
    attempt: int = 1
    can_retry: bool = True
    metadata: Mapping[str, Any] = field(default_factory=dict)
    other_types: tuple[type, ...] = ()  # What may replace a structured answer, besides its own type.
    calls: tuple[str, ...] = ()  # The tools that ran in this turn, which the sources may leave out.
    read_only: Collection[str] | None = None  # If given, no retry follows a call that worked and is not among them.

    def collect(self) -> Collected:
        """Reads the sources."""
        found = self.sources()
        return found if isinstance(found, Collected) else collect_sources(found)

    def may_become(self, replacement: Any) -> bool:
        """Whether the replacement has a type that the answer's reader expects."""
        if isinstance(self.answer, str):
            return replacement is not None
        return isinstance(replacement, (type(self.answer), *self.other_types))


@dataclass(frozen=True, slots=True)
class Decision:
    """What to do with one draft. `answer` is what the person gets or, on a retry, the feedback for the model."""

    action: Action
    answer: Any
    report: Report
    sources: Sequence[Source] | None = field(default=None, repr=False, compare=False)  # Those that the check used.

    @property
    def unchanged(self) -> bool:
        """Whether the person gets the draft as it is."""
        return self.action in ("pass", "allow")

    @property
    def is_outage(self) -> bool:
        """Whether the check failed or ran out of time."""
        return self.report.error is not None and not self.report.verdicts


@dataclass(frozen=True, slots=True)
class GuardResult:
    """The end of a guarded run: what the person gets, the last action, and one report for each attempt."""

    answer: Any
    action: Action
    reports: tuple[Report, ...]
