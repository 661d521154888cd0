"""Runs every exact check on the claims of one answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from sooth_core.checks.dates.check import check_dates
from sooth_core.checks.dates.times import check_times
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.numbers.check import check_numbers
from sooth_core.checks.statement import Match, Question, Statement
from sooth_core.checks.strings.citations import check_citations
from sooth_core.checks.strings.identifiers import check_identifiers
from sooth_core.checks.strings.names import check_names, check_overlap
from sooth_core.checks.strings.quotes import check_quotes
from sooth_core.checks.values import Value
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.report import Finding

__all__ = ["Checked", "ExactChecks", "Match"]

REMEMBERED = 6  # Values of earlier claims, on which a later total may rest.


@dataclass(frozen=True, slots=True)
class Checked:
    findings: tuple[Finding, ...]
    matches: tuple[Match, ...]
    settled: bool = False  # It matches one record whole, so no judge need read it. Its first match has that record.


class ExactChecks:
    """Give it an answer's claims in order: a claim may build on figures that an earlier one worked out.

    A claim that starts no later than the last one begins a new answer, so one object can serve many.
    """

    def __init__(self, sources: Sequence[Segment] | SourceIndex, question: str | None = None) -> None:
        self._question = Question(question or "")
        self._sources = sources if isinstance(sources, SourceIndex) else SourceIndex(sources, self._question.language)
        self._settled: list[Value] = []
        self._position = -1

    def check(self, claim: Claim) -> Checked:
        self._settled = self._settled[-REMEMBERED:] if claim.start > self._position else []
        self._position = claim.start
        statement = Statement(claim, self._sources, self._question)
        check_dates(statement, self._settled)
        check_times(statement, self._settled)
        check_numbers(statement, self._settled)
        check_identifiers(statement)
        check_quotes(statement)
        check_citations(statement)
        check_names(statement)
        check_overlap(statement)
        return Checked(
            tuple(sorted(statement.findings, key=lambda finding: finding.start)),
            tuple(sorted(statement.matches, key=lambda match: match.start)),
        )
