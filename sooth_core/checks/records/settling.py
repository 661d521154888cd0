"""Decides when a line agrees with its record so fully that no judge need read it."""

from sooth_core.checks.amounts import same
from sooth_core.checks.records.binding import Binding
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.context import Context, unexplained
from sooth_core.checks.records.index import RecordIndex, nested_cells
from sooth_core.checks.records.mentions import Line, Mention
from sooth_core.checks.records.terms import MEMBERSHIPS, phrase, word_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import CHANGES, CODE_ENDS, LISTING, NEGATORS, PAST, PAST_TENSE


def is_settled(binding: Binding, context: Context, currencies: frozenset[str]) -> bool:
    """Whether the record, as it is now, accounts for every word and value of a stretch and of its lead-ins.

    `currencies` are those that the sources name anywhere.
    """
    comparison, index = binding.comparison, context.index
    if not comparison.is_whole or not comparison.agreed or comparison.unplaced:
        return False
    coded = {mention.phrase for mention, cell in comparison.agreed.items() if cell.kind == "code"}
    if any(w.text not in LISTING and not (w.text in CODE_ENDS and w.phrase in coded) for w in comparison.leftover):
        return False
    keys = frozenset().union(*(cell.words for mention, cell in comparison.agreed.items() if mention.is_labelled))
    if any(word.text in MEMBERSHIPS and word.stem not in keys for word in binding.stretch.words):
        return False  # "Returned" gives a state, though a key or a tool's name has that word.
    return (
        all(index.is_current(cell) and _is_verbatim(mention, cell) for mention, cell in comparison.agreed.items())
        and all(_keeps_currency(mention, cell, index, currencies) for mention, cell in comparison.agreed.items())
        and not index.may_have_changed(comparison.record)
        and _is_firmly_tied(binding, context)
        and _fits_lead_ins(binding, context)
        and not _is_ambiguous(binding, index)
    )


def _is_verbatim(mention: Mention, cell: Cell) -> bool:
    """Whether the value adds nothing to the cell: no hedge, sign, unit or year of its own."""
    content = cell.content
    if mention.date and content.date:
        adds_year = any(day.year for day in mention.date.readings) and not content.date.readings[0].year
        adds_weekday = mention.date.weekday is not None and content.weekday is None
        return not adds_year and not adds_weekday and len(content.date.readings) == 1
    if mention.time:
        return mention.text.count(":") < 2 or mention.text in cell.value
    if not (mention.quantity and content.quantity):
        return content.kind != "text" or mention.flag is not None or phrase(mention.text) == content.phrase
    own, theirs = mention.quantity.amount, content.quantity.amount
    if mention.quantity.hedge != content.quantity.hedge or (own.number < 0) != (theirs.number < 0):
        return False
    if own.unit and theirs.unit:
        return same(own.base, theirs.base) and own.dimension == theirs.dimension
    if own.dimension == "money":
        return cell.is_money and own.number == theirs.number
    return not own.unit and own.number == theirs.number


def _keeps_currency(mention: Mention, cell: Cell, index: RecordIndex, anywhere: frozenset[str]) -> bool:
    """Whether the currency that a line gives a bare amount is its record's or, if that names none, the sources'."""
    unit = mention.quantity.amount.unit if mention.quantity else None
    if not unit or not unit.currencies or cell.unit:
        return True
    owners = index.record_of(cell).lineage
    named = {own.value.upper() for owner in owners for own in owner.by_word.get(word_of("currency"), ())} or anywhere
    return not named or not unit.currencies.isdisjoint(named)


def _is_firmly_tied(binding: Binding, context: Context) -> bool:
    """Whether the stretch says something of this record, and of no other that happens to have its values."""
    subject, comparison, above = binding.subject, binding.comparison, context.scope.subjects
    if binding.is_inherited:
        return True
    claim = context.claim
    if (
        claim.shape == "sentence"
        and binding.stretch.anchors
        and (claim.context or (binding.stretch.is_bare and claim.is_lead_in))
    ):
        return False  # It says that this is the record which the sentence before, or the lines below, describe.
    if above and not above[0].keys & subject.keys and not above[0].is_related(comparison.record):
        return False
    record, cells = comparison.record, list(comparison.agreed.values())
    if all(cell.is_listed for cell in cells):  # One of "your orders", which says nothing else of it.
        return not above and bool(context.scope.lead_ins) and cells[0].name <= context.scope.words
    if all(cell.identifies and cell.kind == "text" for cell in cells):  # A name alone says where it belongs.
        return context.claim.shape == "field" or (bool(above) and above[0].tie == "identifier")
    if not above and record.parent and record.parent.name:
        lists = (rows for rows in context.index.lists(record.listed_as, ()) if rows.records)
        owners = {rows.owner.name for rows in lists if rows.owner and rows.records[0].listed_as == record.listed_as}
        if len(owners) != 1:
            return False  # The answer may put it under any of them.
    if subject.tie == "values" and not above and not binding.stretch.anchors:
        return context.claim.shape != "sentence" and len(comparison.agreed) > 1 and len(record.rows) > 1
    return subject.tie == "key" or len(comparison.agreed) > 1 or bool(above) or context.claim.shape == "field"


def _fits_lead_ins(binding: Binding, context: Context) -> bool:
    """Whether the record is of the kind that the lead-ins announce, and they announce no change to it."""
    record, scope = binding.comparison.record, context.scope
    above = context.words_above(record)
    if above & (NEGATORS | PAST | PAST_TENSE) or (above & CHANGES and not context.index.is_new_state(record)):
        return False
    lead_ins = scope.lead_ins
    if binding.is_inherited or any(subject.is_related(record) for subject in scope.subjects[:1]):
        # The line that named the record is judged by itself, with all that stands above it.
        lead_ins = lead_ins[scope.since :]
        named = {place[0] for line in lead_ins[:1] for mention in line.mentions for place in mention.places}
        if binding.is_inherited and not named.isdisjoint(binding.subject.records):
            lead_ins = lead_ins[1:]
    return all(_is_true_of(line, record) for line in lead_ins)


def _is_true_of(lead_in: Line, record: Record) -> bool:
    """Whether all that a lead-in says holds for the record."""
    if unexplained(lead_in, record):
        return False
    flags = [cell for word in lead_in.words for cell in record.by_word.get(word.stem, ()) if cell.kind == "flag"]
    if not all(cell.content.flag for cell in flags):
        return False
    for mention in lead_in.mentions:
        is_count = mention.quantity and any(mention.after & owner.kind for owner in record.lineage)
        cells = [cell for owner in record.lineage for term in mention.terms for cell in owner.by_term.get(term, ())]
        if not (is_count or mention.is_numbering or any(map(mention.is_in, cells))):
            return False
    return True


def _is_ambiguous(binding: Binding, index: RecordIndex) -> bool:
    """Whether another record that may be meant has another value for one of the keys."""
    record, agreed = binding.comparison.record, binding.comparison.agreed
    is_bare = any(cell.kind == "moment" and not mention.label & cell.words for mention, cell in agreed.items())
    if is_bare and record.children and not any(any(nested_cells(record, m.terms)) for m in agreed if m.date or m.time):
        return True  # A booking's date may be that of its making, or of one of its legs.
    if binding.subject.tie == "values" and not binding.is_inherited:
        return False
    telling = [cell for cell in agreed.values() if cell.identifies or cell.kind == "moment"]
    for other in binding.subject.records:
        differing = [
            cell
            for cell in agreed.values()
            if (theirs := other.by_key.get(cell.key))
            and cell.record == record.number
            and all(index.is_current(own) and own.value != cell.value for own in theirs)
        ]
        if differing and (len(differing) == 1 or not any(cell in telling for cell in differing)):
            return True
    return False
