"""What a check found, as frozen data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal


class Kind(StrEnum):
    """What became of one claim."""

    PASS = "PASS"
    FAIL = "FAIL"
    REVIEW = "REVIEW"
    UNCHECKABLE = "UNCHECKABLE"


class Outcome(StrEnum):
    """What became of the whole answer."""

    PASS = "pass"
    REVIEW = "review"
    FAIL = "fail"
    NO_CLAIMS = "no_claims"
    UNCHECKED = "unchecked"


class Severity(StrEnum):
    """How much a finding counts. Only a critical one flags a claim by itself."""

    CRITICAL = "critical"
    WARNING = "warning"
    INFO = "info"


class FindingCode(StrEnum):
    """Which check made a finding."""

    NUMBER = "FG001"
    DATE = "FG002"
    QUOTE = "FG003"
    IDENTIFIER = "FG004"
    NAME = "FG005"
    CITATION = "FG006"
    LOW_OVERLAP = "FG007"
    UNSUPPORTED_WORDS = "FG008"
    LANGUAGE = "FG009"
    RECORD = "FG010"
    ROWS = "FG011"

    def __repr__(self) -> str:
        return repr(self.value)


Form = Literal["prose", "row", "field", "code", "action"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    """A sentence or record of one source, located in the text that the caller gave."""

    source: str
    text: str
    line: int
    start: int
    end: int  # Exclusive, so the pair works as a slice.
    score: float = 0.0
    path: str | None = None
    id: str = ""
    page: int | None = None  # From 1, where the source has pages.
    locator: str | None = None  # Its sheet and row, its slide, or the part of an email.
    speaker: str | None = None  # Who said it, where the source is part of a conversation.
    turn: int | None = None  # When: its place in that conversation.


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """Words of a claim that are at fault or, at INFO, that were worked out from the sources."""

    code: str
    severity: Severity
    message: str
    fix: str
    text: str
    start: int
    end: int
    source_value: str | None = None
    conflict: bool = False  # True where the sources definitely say otherwise; False where the value is only absent.
    evidence: Evidence | None = None
    details: Mapping[str, Any] = field(default_factory=dict, hash=False)

    @property
    def spans(self) -> tuple[str, ...]:
        """The words at fault."""
        return (self.text,)

    def __str__(self) -> str:
        glyph = {Severity.CRITICAL: "[X]", Severity.WARNING: "[!]", Severity.INFO: "[i]"}[self.severity]
        return f"{glyph} {self.code} {self.severity.name}: {self.message} spans={list(self.spans)}\n    fix: {self.fix}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """The result for one piece of the answer.

    For a text answer, `answer[start:end] == text`. For a structured one, `path` names the field, and the offsets point
    into the JSON text in `Report.answer`.
    """

    id: str
    kind: Kind
    reason: str
    text: str
    start: int
    end: int
    line: int
    path: str | None = None
    probabilities: Mapping[str, float] = field(default_factory=dict, hash=False)
    p_checkable: float | None = None
    details_p: float | None = None
    evidence: Evidence | None = None
    findings: tuple[Finding, ...] = ()
    form: Form = "prose"
    ignored: bool = False  # The verifier was told to ignore the claim, so it keeps its kind and never flags.

    @property
    def flagged(self) -> bool:
        """Whether the claim counts against the answer."""
        return self.kind in (Kind.FAIL, Kind.REVIEW) and not self.ignored

    @property
    def choice(self) -> str | None:
        """The likeliest of the probabilities."""
        return max(self.probabilities, key=self.probabilities.__getitem__, default=None)

    @property
    def confidence(self) -> float | None:
        """The probability of `choice`."""
        return max(self.probabilities.values(), default=None)

    @property
    def missing_numbers(self) -> tuple[str, ...]:
        """The faulty numbers, as the claim writes them."""
        return tuple(f.text for f in self.findings if f.code == FindingCode.NUMBER and f.severity is Severity.CRITICAL)


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """The result of checking one answer. A guard fills in `attempt`, `action`, `metadata` and `error`."""

    outcome: Outcome
    risk: float
    verdicts: tuple[Verdict, ...]
    answer: str
    question: str | None = None
    threshold: float = 0.5
    judge: str | None = None
    attempt: int | None = None
    action: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict, hash=False)
    error: str | None = None  # Why the check could not run. The outcome is then "unchecked".
    calls: tuple[str, ...] = ()  # The names of the calls that ran in this turn.
    skipped: tuple[str, ...] = ()  # One message for each source that could not be read.

    @property
    def ok(self) -> bool:
        """Whether the answer was checked and nothing in it is flagged."""
        return self.outcome in (Outcome.PASS, Outcome.NO_CLAIMS)

    @property
    def flagged(self) -> tuple[Verdict, ...]:
        """The verdicts that count against the answer."""
        return tuple(verdict for verdict in self.verdicts if verdict.flagged)

    @property
    def counts(self) -> dict[str, int]:
        """The number of verdicts of each kind. Ignored ones are counted apart, as "ignored", if there are any."""
        counted = [verdict.kind for verdict in self.verdicts if not verdict.ignored]
        counts = {kind.lower(): counted.count(kind) for kind in Kind}
        if ignored := len(self.verdicts) - len(counted):
            counts["ignored"] = ignored
        return counts

    @property
    def exit_code(self) -> int:
        """The status with which the command ends."""
        return {Outcome.FAIL: 1, Outcome.REVIEW: 2, Outcome.UNCHECKED: 3}.get(self.outcome, 0)

    # The methods below import late because those modules are built on this one.

    def to_dict(self) -> dict[str, Any]:
        """Returns the stored form, which report.schema.json describes."""
        from sooth_core.report_format import report_to_dict

        return report_to_dict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Report":
        """Reads the stored form. A damaged one raises InputError."""
        from sooth_core.report_format import report_from_dict

        return report_from_dict(data)

    def __str__(self) -> str:
        from sooth_core.render.text import render_summary

        return render_summary(self)

    def _repr_html_(self) -> str:
        """How a notebook shows the report."""
        from sooth_core.render.page import render_notebook

        return render_notebook(self)
