"""Runs every exact check on the claims of one answer."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from sooth_core.checks.arithmetic.measures import Accounts
from sooth_core.checks.arithmetic.sought import sought
from sooth_core.checks.dates.check import check_dates
from sooth_core.checks.dates.times import check_times
from sooth_core.checks.failures import check_failed_search
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.numbers.answering import Answering
from sooth_core.checks.numbers.balances import check_balances
from sooth_core.checks.numbers.check import check_numbers
from sooth_core.checks.numbers.lead_ins import check_lead_in
from sooth_core.checks.numbers.measured import check_measures
from sooth_core.checks.records.check import RecordChecks, RecordResult
from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.statement import Match, Question, Statement
from sooth_core.checks.strings.citations import check_citations, cites_zero
from sooth_core.checks.strings.groups import match_groups
from sooth_core.checks.strings.identifiers import check_identifiers
from sooth_core.checks.strings.names import check_names, check_overlap
from sooth_core.checks.strings.quotes import check_quotes
from sooth_core.checks.values import Value
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.report import Finding, Severity

__all__ = ["Checked", "ExactChecks", "Match"]

REMEMBERED = 60  # Values of earlier claims, on which a later total may rest.
RECENT = 30  # Claims in which the terms of a total or a difference are looked for.
LONGEST_LIST = 300  # Claims under one lead-in.


@dataclass(frozen=True, slots=True)
class Checked:
    """What the exact checks made of a claim."""

    findings: tuple[Finding, ...]
    matches: tuple[Match, ...]
    settled: bool = False  # It matches one record whole, so no judge need read it. Its first match has that record.
    about: tuple[int, ...] = ()  # The segments of the records that it speaks of, and of those in and around them.

    @property
    def cited(self) -> list[int]:
        """The segments that the findings give against the claim."""
        return [int(finding.evidence.id[1:]) - 1 for finding in self.findings if finding.evidence]


class ExactChecks:
    """Give it an answer's claims in order: a claim may build on figures that an earlier one worked out.

    A claim that starts no later than the last one begins a new answer, so one object can serve many.
    """

    def __init__(self, sources: Sequence[Segment] | SourceIndex, question: str | None = None) -> None:
        self._question = Question(question or "")
        self._sources = sources if isinstance(sources, SourceIndex) else SourceIndex(sources, self._question.language)
        self._index = RecordIndex(self._sources.segments)
        self._records = RecordChecks(self._index, self._sources, self._question)
        self._known: list[Value] = []
        self._recent: deque[Statement] = deque(maxlen=RECENT)
        self._position = -1
        self._from_zero = False
        self._accounts = cache(partial(Accounts, self._sources))
        self._sought = sought(self._question.text, self._sources)
        self._answering = Answering(self._sought)

    def check_all(self, claims: Sequence[Claim]) -> list[Checked]:
        """Checks the next claims, each of which can also be held against the lines below it."""
        from_zero = cites_zero(claims)
        return [
            self.check(claim, claims[at + 1 : at + LONGEST_LIST], from_zero=from_zero)
            for at, claim in enumerate(claims)
        ]

    def check(self, claim: Claim, following: Sequence[Claim] = (), *, from_zero: bool = False) -> Checked:
        """Checks the next claim against its records and then, unless they settle it, value by value."""
        if claim.start <= self._position:
            self._recent.clear()
            self._from_zero, self._answering = False, Answering(self._sought)
            self._known, self._records = [], RecordChecks(self._index, self._sources, self._question)
        self._known, self._position = self._known[-REMEMBERED:], claim.start
        self._from_zero |= from_zero or cites_zero([claim])
        statement = Statement(claim, self._sources, self._question, following)
        self._recent.append(statement)
        records = self._records.check(claim, statement.language)
        if records.is_settled and not claim.citations:
            self._known += [*statement.values.dates, *statement.values.times, *statement.values.quantities]
            return Checked((), tuple(records.matches), settled=True, about=records.about)
        match_groups(statement)
        check_dates(statement, self._known)
        check_times(statement, self._known)
        check_numbers(statement, self._known)
        check_balances(list(self._recent), self._index, self._known)
        check_measures(statement, self._accounts, self._known, self._answering.check(statement, self._known))
        check_lead_in(statement)
        check_failed_search(statement)
        check_identifiers(statement)
        check_quotes(statement)
        check_citations(statement, from_zero=self._from_zero)
        check_names(statement)
        check_overlap(statement)
        return _merged(statement, records)


def _merged(statement: Statement, records: RecordResult) -> Checked:
    """Keeps one finding for any words. A record knows better than the words around a value what the value is for."""
    derived = [finding for finding in statement.findings if finding.severity is Severity.INFO]
    derived = [finding for finding in derived if not _mixes_records(finding, statement, records)]
    faults = [finding for finding in statement.findings if finding.severity is Severity.CRITICAL]
    of_records = [
        finding
        for finding in records.findings
        if not (finding in records.loose and _overlaps(finding, derived))
        and not (finding.severity is Severity.WARNING and _overlaps(finding, [*derived, *faults]))
    ]
    of_values = [
        finding
        for finding in statement.findings
        if not _overlaps(finding, of_records)
        and not (finding.details.get("misbound") and _overlaps(finding, records.matches))
    ]
    conflicts = [finding for finding in of_records if finding.conflict]
    matches = [match for match in statement.matches if not _overlaps(match, [*records.matches, *conflicts])]
    return Checked(
        tuple(sorted([*of_records, *of_values], key=lambda finding: finding.start)),
        tuple(sorted([*records.matches, *matches], key=lambda match: match.start)),
        about=records.about,
    )


def _mixes_records(derived: Finding, statement: Statement, records: RecordResult) -> bool:
    """Whether a total that misses its record's sum is reached only by taking a term from a neighbouring record."""
    if not records.about or not _overlaps(derived, records.totals):
        return False
    segments = statement.sources.segments
    taken = (
        at for match in statement.matches if match.derived and match.start == derived.start for at in match.segments
    )
    source = segments[records.about[0]].source_index
    return any(at not in records.about and segments[at].source_index == source for at in taken)


def _overlaps(span: Finding | Match, others: Sequence[Finding | Match]) -> bool:
    return any(other.start < span.end and span.start < other.end for other in others)
