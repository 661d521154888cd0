"""Checks the claims of one answer against the records that they speak of."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from sooth_core._utils.forks import cached_property
from sooth_core.checks.extract.source import lookup_key
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.records.binding import Binding, Subject, bind, own_subject, stretches
from sooth_core.checks.records.columns import wrong_columns
from sooth_core.checks.records.comparing import MAX_CELLS, Mismatch, Stretch
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.counting import check_counts
from sooth_core.checks.records.doubts import severity_of
from sooth_core.checks.records.index import MAX_CANDIDATES, RecordIndex
from sooth_core.checks.records.lines import read_claim, read_line
from sooth_core.checks.records.membership import check_membership
from sooth_core.checks.records.messages import mismatch_finding
from sooth_core.checks.records.ordering import check_order
from sooth_core.checks.records.outline import Outline, Scope
from sooth_core.checks.records.quantifiers import check_quantifiers
from sooth_core.checks.records.ranking import check_ranks
from sooth_core.checks.records.rivals import Rivals
from sooth_core.checks.records.settling import is_settled
from sooth_core.checks.records.summing import check_sums
from sooth_core.checks.records.suspect import Suspect
from sooth_core.checks.records.terms import ROLES, Words, key_words, words_of
from sooth_core.checks.records.tree import Record
from sooth_core.checks.records.unrelated import is_unrelated
from sooth_core.checks.statement import MAX_SEGMENTS, Match, Question
from sooth_core.checks.values import Quantity
from sooth_core.reading.pieces import Claim
from sooth_core.report import Finding, Severity

MAX_QUESTION = 600  # Characters from its end, in which a condition on the rows is looked for.
MAX_SAID = 60  # Claims, in which the rows that "no other" leaves out are looked for.
MAX_ABOUT = 24  # Segments.
_COUNTING = words_of(["count", "total", "number", "results", "matches"])


@dataclass(slots=True)
class RecordResult:
    """What the records make of a claim."""

    findings: list[Finding] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)  # One with no width only points the judge to a record.
    loose: list[Finding] = field(default_factory=list)  # Those on figures that no key labels, and may be results.
    totals: list[Finding] = field(default_factory=list)  # Those that hold a figure against a sum of the records.
    is_settled: bool = False
    about: tuple[int, ...] = ()

    def add(self, finding: Finding, match: Match) -> None:
        """Adds a result over rows. It knows better than one record does what the same words stand for."""
        rivals = [other for other in self.findings if other.start < finding.end and finding.start < other.end]
        if finding.severity is Severity.WARNING and rivals:
            return
        self.findings = [*(other for other in self.findings if other not in rivals), finding]
        self.matches.append(match)


class RecordChecks:
    """Give it the claims of one answer, in order."""

    def __init__(self, index: RecordIndex, sources: SourceIndex, question: Question) -> None:
        self._index = index
        self._sources = sources
        self._question = read_line(question.text[-MAX_QUESTION:] if index.sources else "", index, question.language)
        self._outline = Outline(index)
        self._rivals = Rivals(index)
        self._wordings: set[tuple[Words, str]] = set()
        self._selections: set[Hashable] = set()
        self._said: deque[str] = deque(maxlen=MAX_SAID)

    def check(self, claim: Claim, language: str) -> RecordResult:
        """Ties the claim to its records, and compares its values with theirs."""
        result = RecordResult()
        if not self._index.sources or claim.shape in ("code", "header"):
            return result
        line = read_claim(claim, self._index, language)
        scope = self._outline.scope_of(claim, line, language)
        parts = stretches(line)
        found = (bind(part, scope.subjects, scope.words, self._index, is_nested=scope.is_nested) for part in parts)
        bindings = list(filter(None, found))
        self._said.append(claim.plain)
        remembered = self._wordings, self._selections, self._said
        context = Context(claim, line, scope, bindings, self._index, *remembered, self._question, self._is_stated)
        for binding in bindings:
            self._note_agreement(binding, claim, result)
        for binding in bindings:
            _report_mismatches(binding, context, result)
        for check in (check_counts, check_quantifiers, check_ranks, check_order, check_sums, check_membership):
            for finding, match in check(context):
                result.add(finding, match)
                if check is check_sums:
                    result.totals.append(finding)
        is_bound = not result.findings and len(bindings) == len(parts) and bool(result.matches)
        result.is_settled = is_bound and all(is_settled(binding, context, self._currencies) for binding in bindings)
        if not result.is_settled and not any(finding.conflict for finding in result.findings):
            for mismatch, record in chain(wrong_columns(context), self._rivals.find(context, parts)):
                _report_rival(mismatch, record, context, result)
        result.about = _segments_about(bindings, scope)
        self._rivals.remember(context)
        self._outline.record(claim, line, scope, list(_named_subjects(parts, bindings)))
        return result

    @cached_property
    def _currencies(self) -> frozenset[str]:
        units = {quantity.amount.unit for quantity in self._sources.everything.quantities}
        return frozenset(currency for unit in units if unit for currency in unit.currencies)

    def _is_stated(self, count: Quantity) -> bool:
        found = self._sources.by_number.get(lookup_key(count.amount.number), ())
        return any(
            (count.noun and own.noun == count.noun) or key_words(own.key) & {count.noun, *_COUNTING}
            for own in found[:MAX_CANDIDATES]
            if self._sources.is_current_fact(own)
        )

    def _note_agreement(self, binding: Binding, claim: Claim, result: RecordResult) -> None:
        agreed = binding.comparison.agreed
        if binding.subject.tie == "values" and not binding.is_inherited and len(agreed) < 2:
            return
        for mention, cell in agreed.items():
            if self._index.is_current(cell):
                result.matches.append(Match(claim.start + mention.start, claim.start + mention.end, (cell.segment,)))
            if binding.stretch.anchors and not cell.identifies:
                self._wordings.add((mention.wording, cell.key))


def _report_mismatches(binding: Binding, context: Context, result: RecordResult) -> None:
    start = context.claim.start
    for mismatch in binding.comparison.mismatches:
        suspect = Suspect(mismatch, binding, context)
        severity = severity_of(suspect)
        if severity is Severity.CRITICAL or (severity and not is_unrelated(mismatch, suspect.record, context)):
            is_likely = binding.subject.tie in ("identifier", "key")
            result.findings.append(mismatch_finding(mismatch, suspect.record, severity, context, is_likely=is_likely))
            if not mismatch.mention.is_labelled and (suspect.words_beside or not suspect.is_named_in_full):
                result.loose.append(result.findings[-1])
        if severity or binding.subject.tie != "values":
            segments = tuple(dict.fromkeys(cell.segment for cell in mismatch.cells))
            result.matches.append(Match(start, start, segments[:MAX_SEGMENTS]))


def _report_rival(mismatch: Mismatch, record: Record, context: Context, result: RecordResult) -> None:
    """Warns of a value that nothing else has a finding on."""
    cell, mention = mismatch.cells[0], mismatch.mention
    is_of_sibling = any(own.rows is record.rows and held.key == cell.key for own, held in mention.places)
    is_likely = (is_of_sibling or cell.kind in ("code", "flag") or not mention.places) and not cell.name & ROLES
    finding = mismatch_finding(mismatch, record, Severity.WARNING, context, is_likely=is_likely)
    is_taken = any(other.start < finding.end and finding.start < other.end for other in result.findings)
    if not is_taken and not is_unrelated(mismatch, record, context):
        result.findings.append(finding)
        result.matches.append(Match(context.claim.start, context.claim.start, (cell.segment,)))


def _segments_about(bindings: Sequence[Binding], scope: Scope) -> tuple[int, ...]:
    """Returns those of the records that a line is tied to, and of the records in and around them."""
    firm = [own for own in bindings if own.subject.tie != "values" or len(own.comparison.agreed) > 1]
    named = [own.comparison.record for own in firm] + [record for own in scope.subjects for record in own.records[:3]]
    records = [owner for record in named for owner in record.lineage]
    records += (own for record in named for own in islice(record.descendants, MAX_ABOUT))
    return tuple(islice(dict.fromkeys(cell.segment for own in records for cell in own.cells[:MAX_CELLS]), MAX_ABOUT))


def _named_subjects(parts: Sequence[Stretch], bindings: Sequence[Binding]) -> Iterator[Subject]:
    """Yields what the line names by itself, be it by an identifier or by values that only some records have."""
    for stretch in parts:
        if stretch.is_plural:
            yield from (Subject((), "name"), Subject((), "name"))
        elif own := own_subject(stretch):
            yield own
    for binding in bindings:
        agreed = binding.comparison.agreed
        if binding.stretch.anchors or binding.subject.tie != "values" or binding.is_inherited:
            continue
        fitting = [
            record
            for record in binding.subject.records
            if all(any(owner in record.lineage for owner, _ in mention.places) for mention in agreed)
        ]
        is_telling = len(agreed) > 1 or len(fitting) == 1 or any(mention.is_labelled for mention in agreed)
        if binding.comparison.is_whole and fitting and is_telling:
            yield Subject(fitting, "values")
