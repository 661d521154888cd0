"""Checks that a record belongs to the one that the answer puts it in, as an item does to its order."""

from collections.abc import Iterator, Sequence

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.mentions import Mention
from sooth_core.checks.records.messages import rows_outcome
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import CHANGES, COMPARING, NEGATORS, SUPPOSING
from sooth_core.report import Severity

MAX_ANCHORS = 12


def check_membership(context: Context) -> Iterator[Outcome]:
    """Yields a finding for each record of the line that the sources have only in another of its parent's kind."""
    line = context.line
    anchors = [mention for mention in line.mentions if identified(mention)][:MAX_ANCHORS]
    if not line.tokens.isdisjoint(NEGATORS | COMPARING):
        return
    named: list[Sequence[Record]] = [[record for record, _ in identified(anchor)] for anchor in anchors]
    above = [subject.records for subject in context.scope.subjects[:1] if subject.tie == "identifier"]
    for anchor, records in zip(anchors, named, strict=True):
        others = [own for own in named if own is not records and _are_parents(own, records)]
        parents = others or [own for own in above if _are_parents(own, records)]
        if len(parents) == 1 and not any(record.is_related(own) for record in records for own in parents[0]):
            yield _outcome(anchor, records[0], parents[0][0], context, is_inherited=not others)
            return


def _are_parents(parents: Sequence[Record], records: Sequence[Record]) -> bool:
    """Whether the records stand in lists of the kind that these parents have too."""
    parent = parents[0]
    return bool(parent.name) and any(
        record.parent and record.listed_as and record.parent.by_key.keys() & parent.by_key.keys() >= _names(parent)
        for record in records
        if any(child.listed_as == record.listed_as for child in parent.children[:MAX_ANCHORS])
    )


def _names(record: Record) -> set[str]:
    return {cell.key for cell in record.cells if cell.identifies}


def _outcome(anchor: Mention, record: Record, parent: Record, context: Context, *, is_inherited: bool) -> Outcome:
    words = context.line.tokens | context.words_above(record)
    is_sure = not words & (CHANGES | SUPPOSING) and not context.index.may_have_changed(parent)
    is_sure = is_sure and (context.scope.is_nested or not is_inherited)
    own = next((child for child in parent.children if child.listed_as == record.listed_as and child.cells), parent)
    severity = Severity.CRITICAL if is_sure else Severity.WARNING
    message = f"The record of {parent.name} does not list {anchor.text}."
    return rows_outcome(anchor, severity, message, [own.cells[0].segment, record.cells[0].segment], context)
