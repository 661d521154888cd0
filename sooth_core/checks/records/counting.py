"""Checks counts of rows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.choosing import (
    covers_question,
    latest_rows,
    may_be_stale,
    noun_phrase,
    options_of,
    selections_for,
)
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.mentions import Mention, Word, is_identifier
from sooth_core.checks.records.messages import rows_outcome
from sooth_core.checks.records.selection import Item, Selection, asserted_clauses
from sooth_core.checks.records.terms import FILLER_WORDS, key_words
from sooth_core.lang.records import CHANGES, EXISTING, FILLERS, HAVING, NEGATORS, PAST
from sooth_core.report import Severity


def check_counts(context: Context) -> Iterator[Outcome]:
    """Yields what the rows make of each clause that counts them."""
    for clause in asserted_clauses(context.line):
        pairs = zip(clause, [*clause[1:], None], strict=True)
        count = next((item for item, after in pairs if isinstance(item, Mention) and _is_count(item, after)), None)
        firm = (own for own in context.bindings if own.subject.tie != "values" or len(own.comparison.agreed) > 1)
        is_cell = any(count in own.comparison.agreed for own in firm)
        if count and not is_cell:
            items = [item for item in clause if item.phrase == count.phrase or not count.is_labelled]
            yield from _check_count(count, items, context)


def _check_count(count: Mention, clause: Sequence[Item], context: Context) -> Iterator[Outcome]:
    stated, listed = _number(count), _listed_after(count, context)
    selections = selections_for([item for item in clause if item is not count and item not in listed], context)
    is_loose = not selections or bool(selections[0].unexplained)
    is_of_some = bool(selections) and any(own.mention.start < count.start for own in selections[0].filters)
    if is_loose and not is_of_some and not count.is_labelled:
        after = noun_phrase([item for item in clause[clause.index(count) + 1 :] if item not in listed])
        narrow = options_of(after, context) or selections_for(after, context)
        if not narrow and not selections and not context.line.tokens.isdisjoint(("these", "them", "those", "which")):
            narrow = latest_rows(after, context)
        selections = narrow if narrow and narrow[0].count and not (selections and narrow[0].unexplained) else selections
    things = 1 + sum(bool(context.line.text[one.end : other.start].strip()) for one, other in pairwise(listed))
    if things > 1 and stated != things and context.line.words and context.line.words[-1].text == "and":
        message = f'The answer says "{count.text}", and lists {things}.'
        segments = selections[0].rows.segments if selections else ()
        yield rows_outcome(count, Severity.CRITICAL, message, segments, context, str(things))
        return
    counts_names = any(identified(found.mention) for own in selections for found in own.filters)  # "A and B are two"
    if not selections or counts_names or any(own.records and _is_given(count, own) for own in selections):
        return
    if right := next((own for own in selections if own.count == stated), None):
        message = f"{count.text} follows from the sources: a count of the records."
        yield rows_outcome(count, Severity.INFO, message, right.segments, context)
    elif severity := _severity(count, clause, selections, context):
        best, severity = selections[0], Severity.WARNING if is_loose else severity
        message = f'The answer says "{count.text}". The sources list {best.count}.'
        yield rows_outcome(count, severity, message, best.segments, context, str(best.count))


def _severity(
    count: Mention, clause: Sequence[Item], selections: Sequence[Selection], context: Context
) -> Severity | None:
    """A count that is too low may rest on a condition that goes unsaid. One that is too high cannot."""
    best, stated = selections[0], _number(count)
    together = best.count if len(selections) == 1 else _count_together(selections)
    before = {item.text for item in clause[: clause.index(count)] if isinstance(item, Word)}
    is_opening = count is clause[0] and bool(best.filters) and context.claim.shape == "sentence"
    is_detail = _is_detail(count, clause, best, context)
    is_asserted = (before & (HAVING | EXISTING) or is_opening or is_detail) and not before & (NEGATORS | CHANGES)
    if stated == together or not is_asserted or (best.unexplained and (stated < together or not best.is_named)):
        return None
    is_open = any(may_be_stale(own.rows, context) or own.rows.may_be_partial for own in selections)
    if is_open or best.unexplained or not best.count or (count.quantity and context.is_stated(count.quantity)):
        return Severity.WARNING
    if is_detail:
        is_sure = not context.index.was_asked_for(count.text, count.terms)
    elif stated < together:
        is_followed = clause[-1].clause < context.line.words[-1].clause  # "3 orders, all of them small"
        is_of_all = "many" in context.question.tokens or bool(best.filters) or bool(before & HAVING)
        is_one = all(own.count == best.count for own in selections)
        is_sure = is_of_all and is_one and not is_followed and covers_question(best, context)
    else:
        is_sure = True
    return Severity.CRITICAL if is_sure else Severity.WARNING


def _number(count: Mention) -> float:
    return count.quantity.amount.number if count.quantity else 0


def _count_together(selections: Sequence[Selection]) -> int:
    """Counts the rows of several lists, and one that several results gave only once."""
    distinct = {row.name or row for own in selections for row in own.records}
    return len(distinct) or sum(own.count for own in selections)


def _is_count(item: Mention, following: Item | None) -> bool:
    """Whether it is a whole number before a noun, or after a label."""
    if not item.quantity or item.is_numbering or identified(item):
        return False
    amount = item.quantity.amount
    if amount.unit or amount.step != 1 or item.quantity.hedge or item.quantity.is_year or is_identifier(item):
        return False
    if following is None or following.phrase != item.phrase:
        return item.is_labelled
    if (isinstance(following, Mention) and following.quantity) or following.text == "to":
        return False  # It opens a range.
    return following.start > item.end and (following.text in ("of", "options", "are") or following.text not in FILLERS)


def _is_detail(count: Mention, clause: Sequence[Item], selection: Selection, context: Context) -> bool:
    """Whether it is "Guests: 2" or "2 guests" among the details of the record that lists them."""
    owner = selection.rows.owner
    if not owner or context.claim.shape == "sentence" or not (count.is_labelled or count is clause[0]):
        return False
    subjects = [*(binding.subject for binding in context.bindings if binding.stretch.anchors), *context.scope.subjects]
    words = context.words_above(owner) | context.line.tokens
    is_meant = any(owner in record.lineage for subject in subjects[:1] for record in subject.records)
    return is_meant and subjects[0].tie != "values" and not words & (CHANGES | PAST)


def _listed_after(count: Mention, context: Context) -> list[Mention]:
    """Returns the identifiers that follow a count's colon, if nothing else does: "two orders: A1 and B2"."""
    line = context.line
    colon = line.text.find(":", count.end)
    listed = [mention for mention in line.mentions if mention.start > colon >= 0]
    is_alone = all(word.text == "and" for word in line.words if word.start > colon)
    is_only_count = not any(other.quantity and other is not count for other in line.mentions if other.start < colon)
    keys = [{cell.key for _, cell in mention.places if cell.identifies or cell.is_listed} for mention in listed]
    kinds = {word for key in set.intersection(*keys) for word in key_words(key)} if keys else set()
    kinds |= {word for mention in listed[:1] for record, _ in mention.places for word in record.listed_as}
    counts_them = any(word.stem in kinds - FILLER_WORDS for word in line.words if 0 < word.start - count.end < 20)
    return listed if is_alone and is_only_count and counts_them else []


def _is_given(count: Mention, selection: Selection) -> bool:
    """Whether the number is a cell of the rows or a column's sum, as where each row gives a quantity."""
    first, stated = selection.records[0], _number(count)
    if any(cell.kind == "number" and cell.words & count.after - FILLER_WORDS for cell in first.cells):
        return True
    keys = [cell.key for cell in first.cells if cell.kind == "number" and cell.value.isdigit() and not cell.is_money]
    sums = (sum(cell.number for row in selection.records for cell in row.by_key.get(key, ())) for key in keys)
    return stated != selection.count and stated in sums
