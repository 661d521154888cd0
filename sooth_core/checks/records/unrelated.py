"""Finds the doubtful values that are about something else than the cell, so that no warning is given."""

from sooth_core.checks.amounts import SMALL_COUNT
from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.comparing import Mismatch
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.mentions import Mention, is_identifier
from sooth_core.checks.records.misreadings import is_balance
from sooth_core.checks.records.terms import FILLER_WORDS, ROLES, compare_members, phrase, words_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import DURATIONS, HOLDING, MOVING, PAST, REPLACING, STANDING, VAGUE_STATES

_BALANCES = words_of(["amount", "balance"])
_DURATIONS = words_of(DURATIONS)


def is_unrelated(mismatch: Mismatch, record: Record, context: Context) -> bool:
    """Whether a good answer would well have this value beside this record."""
    mention, cell, claim = mismatch.mention, mismatch.cells[0], context.claim
    is_status = cell.key == "status" and "status" in context.line.tokens
    if (claim.shape == "heading" or claim.is_lead_in) and not is_identifier(mention) and not is_status:
        return True  # Its values span the records below it, as a journey does its legs.
    return (
        _is_other_measure(mention, cell)
        or _is_moved_sum(mention, cell, record, context)
        or _is_wished(mention, cell, record, context)
        or (not is_status and _is_other_word(mismatch, context))
        or _is_of_whole(mention, cell, record)
    )


def _is_other_measure(mention: Mention, cell: Cell) -> bool:
    """Whether it is a time or a price, where the cell counts things: "5 business days" beside `seats.business`."""
    if not mention.quantity or cell.kind != "number" or cell.unit or cell.words - FILLER_WORDS <= mention.label:
        return False
    dimension = mention.quantity.amount.dimension
    if dimension == "money":
        return not cell.is_money and cell.value.isdigit() and cell.number <= 2 * SMALL_COUNT
    return dimension == "time" and not cell.words & _DURATIONS


def _is_moved_sum(mention: Mention, cell: Cell, record: Record, context: Context) -> bool:
    """Whether it is what was paid from an account or into it, where the cell has the balance."""
    if (
        not mention.quantity
        or not is_balance(cell, record)
        or context.line.tokens & HOLDING
        or mention.label & _BALANCES
    ):
        return False
    return bool(_words_around(context) & MOVING)


def _is_wished(mention: Mention, cell: Cell, record: Record, context: Context) -> bool:
    """Whether it is what the record is to become, as in a summary of changes that the user has yet to confirm."""
    line, index = context.line, context.index
    if index.is_new_state(record) or (is_identifier(mention) and cell.identifies) or line.tokens & (STANDING | PAST):
        return False
    if mention.flag is None:
        is_asked = index.was_asked_for(mention.text, mention.terms)
    else:
        is_asked = index.was_wished(cell, mention.flag)
    is_target = "new" in line.tokens or phrase(line.text[: mention.start]).split()[-1:] == ["to"]
    is_named = any(map(identified, line.mentions)) or any(own.tie == "identifier" for own in context.scope.subjects)
    if is_named:  # "New item: 4471, blue" gives that item as it is.
        return bool(is_target and line.tokens & REPLACING and not _follows_identifier(mention, context))
    return (is_asked and bool(mention.flag is not None or _words_around(context) & REPLACING)) or "new" in line.tokens


def _follows_identifier(mention: Mention, context: Context) -> bool:
    """Whether an identifier stands before it, with no "to" between the two."""
    ends = [own.end for own in context.line.mentions if own.end <= mention.start and identified(own)]
    return bool(ends) and "to" not in phrase(context.line.text[ends[-1] : mention.start]).split()


def _is_other_word(mismatch: Mismatch, context: Context) -> bool:
    """Whether a bare word only happens to stand near the key, or only says what kind of thing an identifier is of."""
    mention, cell = mismatch.mention, mismatch.cells[0]
    if mention.quantity or mention.date or mention.time or mention.flag is not None or is_identifier(mention):
        return False
    if cell.kind == "code" and cell.content.phrase.startswith(f"{phrase(mention.text)} "):
        return True
    keys = context.index.keys(mention.terms)
    is_of_other_key = mismatch.basis == "label" and bool(keys) and cell.key not in keys
    is_of_other_key &= compare_members(phrase(mention.text), cell.content.phrase) is None
    return not mention.is_labelled and (is_of_other_key or phrase(mention.text) in VAGUE_STATES)


def _is_of_whole(mention: Mention, cell: Cell, record: Record) -> bool:
    """Whether it is where a whole journey starts or ends, and the record is one of its legs."""
    around = (own for owner in record.lineage[1:] for own in owner.by_key.get(cell.key, ()))
    return bool(cell.name & ROLES) and any(map(mention.is_in, around))


def _words_around(context: Context) -> frozenset[str]:
    return context.line.tokens.union(*(line.tokens for line in context.scope.lead_ins[-2:]))
