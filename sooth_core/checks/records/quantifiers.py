"""Checks claims that none, all or only one of the rows is so."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.choosing import covers_question, may_be_stale, noun_phrase, selections_for
from sooth_core.checks.records.completeness import check_completeness
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.mentions import Mention, Word
from sooth_core.checks.records.messages import rows_outcome, shown
from sooth_core.checks.records.selection import MAX_ITEMS, Item, Selection, asserted_clauses, select
from sooth_core.checks.records.terms import phrase
from sooth_core.lang.records import NEGATORS, NONE
from sooth_core.report import Severity


def check_quantifiers(context: Context) -> Iterator[Outcome]:
    """Yields a finding for each such clause that a row belies."""
    for clause in asserted_clauses(context.line):
        outcomes = (check(clause, context) for check in (_no_other, _none, _only, _the_only, _all))
        yield from islice(filter(None, outcomes), 1)
    yield from check_completeness(context)


def _position(clause: Sequence[Item], *words: str) -> int | None:
    return next((at for at, item in enumerate(clause) if isinstance(item, Word) and item.text in words), None)


def _after(clause: Sequence[Item], firsts: Sequence[str], second: str) -> int | None:
    """Returns the position of a word that follows one of some others, and that more of the clause follows."""
    pairs = enumerate(pairwise(item.text for item in clause[:-1]), 1)
    return next((at for at, (one, other) in pairs if one in firsts and other == second), None)


def _rows_called(items: Sequence[Item], context: Context) -> Selection | None:
    """Returns the latest list that the words name, if they say nothing else and it still holds."""
    found = selections_for([item for item in noun_phrase(items) if item.text != "day"], context)
    is_clear = found and not found[0].unexplained and all(own.count == found[0].count for own in found)
    return found[0] if is_clear and not context.index.was_called_again(found[0].rows.source) else None


def _no_other(clause: Sequence[Item], context: Context) -> Outcome | None:
    """Only a warning, since an earlier turn may have named more of the rows."""
    at = _after(clause, ("no",), "other")
    if at is None or not (selection := _rows_called(clause[at + 1 :], context)):
        return None
    said = f" {phrase(' '.join(context.said))} "
    rows = [[cell for cell in row.cells if cell.identifies] for row in selection.records[:MAX_ITEMS]]
    rows += ([cell] for cell in selection.rows.values[:MAX_ITEMS])
    unnamed = [names[-1] for names in rows if names and not any(f" {own.content.phrase} " in said for own in names)]
    if not unnamed or selection.count < 2:
        return None
    message, segments = f"The sources list {unnamed[0].value} too.", [cell.segment for cell in unnamed]
    return rows_outcome(clause[at - 1], Severity.WARNING, message, segments, context, last=clause[-1])


def _the_only(clause: Sequence[Item], context: Context) -> Outcome | None:
    """ "The only credit card" of two, however the line says which."""
    at = _after(clause, ("the", "your"), "only")
    if at is None or not context.line.tokens.isdisjoint(NEGATORS):
        return None
    selection = _rows_called(clause[at + 1 :], context)
    if not selection or selection.count < 2 or may_be_stale(selection.rows, context):
        return None
    message = f"The sources list {selection.count}."
    return rows_outcome(clause[at], Severity.WARNING, message, selection.segments, context, last=clause[-1])


def _none(clause: Sequence[Item], context: Context) -> Outcome | None:
    at = _position(clause, *NONE)
    quantifier = clause[at : at + 1] if at is not None else []
    if at is None and (denial := _position(clause, "t", "not")) is not None and (at := _position(clause, "any")):
        quantifier = [*clause[max(0, denial - (clause[denial].text == "t")) : denial + 1], clause[at]]
    rest = [item for item in clause if item not in quantifier]
    if at is None or at + 1 == len(clause) or any(item.text in NEGATORS for item in rest):
        return None
    if any(isinstance(item, Mention) and item.quantity for item in clause[max(0, at - 1) : at]):
        return None  # "12 no votes"
    selections = selections_for(rest, context)
    is_loose = not selections or bool(selections[0].unexplained)
    if is_loose:
        selections = selections_for(noun_phrase(clause[at + 1 :]), context)
    if not selections or selections[0].unexplained or not all(own.count for own in selections):
        return None
    best = selections[0]
    if may_be_stale(best.rows, context):
        return None
    is_followed = clause[-1].clause < context.line.words[-1].clause and not best.filters
    is_bare = not best.filters and any(
        word.text not in ("any", "you", "i", "do") for word in _beyond_kind(best, context)
    )
    is_sure = covers_question(best, context) and not (is_followed or is_bare or is_loose)
    example = shown(best.records[0]) if best.records else best.rows.values[0].value
    message = f"The sources list {best.count}, such as {example}." if best.count > 1 else f"The sources list {example}."
    severity = Severity.CRITICAL if is_sure else Severity.WARNING
    return rows_outcome(quantifier[0], severity, message, best.segments, context, last=clause[-1])


def _beyond_kind(selection: Selection, context: Context) -> list[Word]:
    """Returns the words of the question that do more than ask for the rows."""
    unexplained = select(context.question.words[:MAX_ITEMS], selection.rows).unexplained
    return [item for item in unexplained if isinstance(item, Word) and item.text.isalpha()]


def _only(clause: Sequence[Item], context: Context) -> Outcome | None:
    at = _position(clause, "only")
    anchors = [item for item in clause if isinstance(item, Mention) and identified(item)]
    named = [mention for mention in context.line.mentions if identified(mention)]
    if at is None or len(anchors) != 1 or len(named) != 1 or not context.line.tokens.isdisjoint(NEGATORS):
        return None
    if not (at and clause[at - 1].text in ("the", "your")) and anchors[0] not in clause[at + 1 : at + 4]:
        return None  # In "Fenwick is only in stock at noon", it limits something else.
    rivals = []
    for record, _ in identified(anchors[0]):
        rest = [item for item in clause if item is not anchors[0] and item.text != "one"]
        selection = select(rest, record.source.list_of(record))
        others = [row for row in selection.records[:2] if row is not record]
        if selection.unexplained or not others or not (selection.filters or selection.is_named):
            return None
        rivals.append((selection, others[0]))
    selection, rival = rivals[0]
    is_sure = bool(selection.filters) and covers_question(selection, context)
    severity = Severity.CRITICAL if is_sure and not may_be_stale(selection.rows, context) else Severity.WARNING
    message = f"The sources list {shown(rival)} too."
    return rows_outcome(clause[at], severity, message, [rival.cells[0].segment], context)


def _all(clause: Sequence[Item], context: Context) -> Outcome | None:
    at, verb = _position(clause, "all", "every"), _position(clause, "are", "is", "were", "have", "has")
    if at is None or verb is None or verb < at or not context.line.tokens.isdisjoint(NEGATORS | {"but", "besides"}):
        return None
    counts = [item for item in clause[at + 1 : at + 2] if isinstance(item, Mention) and item.quantity]
    exceptions = []
    for subject in selections_for([item for item in clause[:verb] if item not in counts], context):
        stated = select(clause[verb:], subject.rows)
        is_all = all(count.quantity and count.quantity.amount.number == subject.count for count in counts)
        failing = ((row, own) for row in subject.records for own in stated.filters if not own.admits(row))
        if subject.unexplained or stated.unexplained or not is_all or not (first := next(failing, None)):
            return None
        exceptions.append((subject, *first))
    if not exceptions or may_be_stale(exceptions[0][0].rows, context):
        return None
    subject, row, failed = exceptions[0]
    cell = next((cell for key in sorted(failed.keys) for cell in row.by_key.get(key, ())), None)
    if not cell:
        return None
    severity = Severity.CRITICAL if covers_question(subject, context) or counts else Severity.WARNING
    message = f"In the record of {shown(row)}, {cell.key} is {cell.value}."
    return rows_outcome(clause[at], severity, message, [cell.segment], context, last=clause[-1])
