"""What a judge is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from sooth_core.evidence.corpus import Query
from sooth_core.reading.pieces import Segment

__all__ = ["Case", "Judge", "Query", "Ruling", "Score"]


@dataclass(frozen=True, slots=True)
class Case:
    """All that a judge needs for one answer. In a conversation, `recent` has the latest calls and user's messages."""

    queries: Sequence[Query]
    segments: Sequence[Segment]
    question: str | None
    recent: Sequence[Segment] = ()
    today: date | None = None  # Where the conversation says what day it is.

    @property
    def is_conversation(self) -> bool:
        """Whether the sources came from a conversation's messages."""
        return any(segment.turn is not None for segment in self.segments)

    @property
    def has_sources(self) -> bool:
        """False where there is only background, such as today's date or a user's request."""
        return any(segment.role in ("listed", "gathered") for segment in self.segments)


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    """The first three probabilities sum to 1."""

    supports: float
    contradicts: float
    not_found: float
    checkable: float = 1.0  # That the claim asserts a fact at all.
    details: float | None = None  # That its names, figures and hedges match.
    unsupported: tuple[tuple[int, int], ...] = ()  # The likeliest wrong words, as offsets into the answer.
    unreadable: tuple[str, str] | None = None  # Why it cannot read the claim's language, and how to mend that.
    evidence: Segment | None = None  # The one of the case's segments that it relied on. None means the best hit.
    evidence_missing: bool = False  # It could point to nothing in the sources, so the claim neither passes nor fails.
    drifted: bool = False  # It found the gist supported, and lowered `supports` because the details differ.

    @property
    def leans_not_found(self) -> bool:
        return self.not_found >= max(self.supports, self.contradicts)


@dataclass(frozen=True, slots=True)
class Ruling:
    scores: Sequence[Score]  # One for each query, in order.
    risk: float  # That at least one claim is unsupported.


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def threshold(self) -> float:
        """The default least probability at which a claim is PASS or FAIL."""

    def rule(self, case: Case) -> Ruling:
        """Raises CheckError where it cannot."""
