"""Checks a total against the records that the line names, or that are nested in its record."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.doubts import MAX_MULTIPLE
from sooth_core.checks.records.mentions import Mention
from sooth_core.checks.records.messages import rows_outcome
from sooth_core.checks.records.terms import FILLER_WORDS, word_of, words_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import CHANGES, DERIVING, TOTALS
from sooth_core.report import Severity

MAX_TERMS = 30
MAX_CHOICES = 16  # Of one record for each name, where names are ambiguous.
_CENT = 0.0051
_TOTALS = words_of(TOTALS)
_QUANTITY = word_of("quantity")


def check_sums(context: Context) -> Iterator[Outcome]:
    """Yields what the records make of each amount that may be a sum of theirs."""
    line = context.line
    agreed = {mention for binding in context.bindings for mention in binding.comparison.agreed}
    amounts = [m for m in line.mentions[:MAX_TERMS] if m.quantity and m not in agreed and not identified(m)]
    amounts = [
        m for m in amounts if m.quantity and m.quantity.amount.dimension in ("", "money") and not m.quantity.hedge
    ]
    groups = list(_groups(context)) if amounts else []
    for amount in amounts:
        sums = [cells for records in groups for cells in _columns(amount, records)]
        stated = abs(amount.quantity.amount.number) if amount.quantity else 0.0
        if right := next((cells for cells in sums if abs(_total(cells, context) - stated) < _CENT), None):
            working = " + ".join(cell.value for cell in right)
            message = f"{amount.text} follows from the sources: {working}."
            yield rows_outcome(amount, Severity.INFO, message, [cell.segment for cell in right], context)
        elif sums and (severity := _severity(amount, stated, sums, context)):
            total = f"{_total(sums[0], context):.2f}".removesuffix(".00")
            message = f'The answer says "{amount.text}". The records\' {sums[0][0].key} adds up to {total}.'
            yield rows_outcome(amount, severity, message, [cell.segment for cell in sums[0]], context, total)


def _groups(context: Context) -> Iterator[Sequence[Record]]:
    """Yields each set of records that an amount may be the sum of."""
    by_key: dict[str, list[list[Record]]] = defaultdict(list)
    for mention in context.line.mentions[:MAX_TERMS]:
        places = identified(mention)
        for key in dict.fromkeys(cell.key for _, cell in places):
            by_key[key].append([record for record, cell in places if cell.key == key])
    for choices in by_key.values():
        if len(choices) > 1:
            yield from islice(product(*choices), MAX_CHOICES)
    subjects = [binding.subject for binding in context.bindings if binding.stretch.anchors] or context.scope.subjects
    for record in (record for subject in subjects[:2] for record in subject.records[:MAX_CHOICES]):
        for owner in record.lineage[:2]:
            lists = {id(child.rows): child.rows for child in owner.children[:MAX_TERMS]} if owner.name else {}
            yield from (rows for rows in lists.values() if 1 < len(rows) <= MAX_TERMS)


def _columns(amount: Mention, records: Sequence[Record]) -> list[list[Cell]]:
    """Returns the columns that the amount's label names or, for a total of money, those that hold money."""
    label = amount.label - FILLER_WORDS
    cells = [cell for cell in records[0].cells if cell.kind == "number" and not cell.identifies]
    named = [cell for cell in cells if cell.name and cell.name <= label]
    most = max((len(cell.name) for cell in named), default=0)
    is_money = bool(amount.quantity and amount.quantity.amount.dimension == "money")
    cells = [cell for cell in named if len(cell.name) == most] or [cell for cell in cells if is_money and cell.is_money]
    columns = [[own for record in records for own in record.by_key.get(cell.key, ())[:1]] for cell in cells]
    return [column for column in columns if len(column) == len(records)]


def _total(cells: Sequence[Cell], context: Context) -> float:
    """Adds up the cells. A price counts as often as its record's quantity says."""
    total = 0.0
    for cell in cells:
        record = context.index.record_of(cell)
        counts = [own.number for own in record.by_word.get(_QUANTITY, ()) if own.kind == "number" and own is not cell]
        is_unit_price = word_of("price") in cell.name and cell.name.isdisjoint(_TOTALS)
        total += cell.number * (counts[0] if counts and is_unit_price else 1)
    return total


def _severity(amount: Mention, stated: float, sums: Sequence[Sequence[Cell]], context: Context) -> Severity | None:
    """A total may hold tax, fees or a discount, so only one that names its terms and their key is surely wrong."""
    words = context.line.tokens | {word.text for line in context.scope.lead_ins[-1:] for word in line.words}
    is_joined = "+" in context.line.tokens and sum(map(bool, map(identified, context.line.mentions))) > 1
    if not (is_joined or amount.label & _TOTALS) or words & (CHANGES | DERIVING - TOTALS - {"+"}):
        return None
    if any(abs(_total(cells, context) * count - stated) < _CENT for cells in sums for count in range(2, MAX_MULTIPLE)):
        return None
    if any(amount.is_in(cell) for cells in sums for cell in cells):
        return None
    is_keyed = amount.is_labelled and sums[0][0].name <= amount.label
    return Severity.CRITICAL if is_joined and is_keyed else Severity.WARNING
