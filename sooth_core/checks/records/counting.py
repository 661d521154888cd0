"""FG011: checks counts of rows, and claims that none, all or only one of them is so."""

from collections.abc import Iterator, Sequence

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.lines import Mention, Word, is_identifier
from sooth_core.checks.records.messages import rows_outcome, shown
from sooth_core.checks.records.selection import Item, Selection, clauses_of, select
from sooth_core.checks.records.terms import FILLER_WORDS, key_words
from sooth_core.checks.records.tree import Record, Rows
from sooth_core.lang.records import CHANGES, EXISTING, FILLERS, HAVING, NEGATORS, NONE, PAST, SUPPOSING
from sooth_core.report import Severity

MAX_CLAUSES = 12  # Of one claim.
MAX_ITEMS = 40  # Of one clause.


def check_counts(context: Context) -> Iterator[Outcome]:
    """Yields what the rows make of each clause that counts them, or speaks of none, all or only one of them."""
    if not context.line.tokens.isdisjoint(SUPPOSING):
        return
    for clause in clauses_of(context.line)[:MAX_CLAUSES]:
        if len(clause) <= MAX_ITEMS:
            for check in (_none, _count, _only, _all):
                if outcome := check(clause, context):
                    yield outcome
                    break


def _position(clause: Sequence[Item], *words: str) -> int | None:
    return next((at for at, item in enumerate(clause) if isinstance(item, Word) and item.text in words), None)


def _selections(items: Sequence[Item], context: Context) -> list[Selection]:
    """Returns the lists that fit the words best, the latest first."""
    words = {word for item in items for word in ([item.stem] if isinstance(item, Word) else key_words(item.text))}
    terms = [term for item in items if isinstance(item, Mention) for term in item.terms]
    lists = context.index.lists(words - FILLER_WORDS, terms)
    named = [record for item in items if isinstance(item, Mention) for record, _ in identified(item)]
    subjects = [*(own.subject for own in context.bindings if own.stretch.anchors), *context.scope.subjects]
    named = named or [owner for subject in subjects[:1] for record in subject.records for owner in record.lineage]
    lists = [rows for rows in lists if rows.owner and not set(rows.owner.lineage).isdisjoint(named)] or lists
    found = [own for rows in lists if (own := select(items, rows)).is_named or own.filters]
    fewest = min((len(own.unexplained) for own in found), default=0)
    return [own for own in found if len(own.unexplained) == fewest]


def _is_unsettled(rows: Rows, context: Context) -> bool:
    """Whether a later call may have changed the list, or asked for it again with another result."""
    index, records = context.index, rows.records[:MAX_ITEMS] or ([rows.owner] if rows.owner else [])
    is_current = all(index.segments[segment].standing == "fact" for segment in rows.segments)
    return not is_current or index.was_called_again(rows.source) or any(map(index.may_have_changed, records))


def _is_whole_question(selection: Selection, context: Context) -> bool:
    """Whether the user set no condition that the claim leaves unsaid, as "after 5 pm" is in "I found 2 flights"."""
    asked = select([item for clause in clauses_of(context.question) for item in clause][:MAX_ITEMS], selection.rows)
    own = {key for found in selection.filters for key in found.keys}
    if any(found.keys.isdisjoint(own) for found in asked.filters):
        return False
    return not any(isinstance(item, Mention) and not is_identifier(item) for item in asked.unexplained)


def _count(clause: Sequence[Item], context: Context) -> Outcome | None:
    pairs = zip(clause, [*clause[1:], None], strict=True)
    at = next((at for at, (item, following) in enumerate(pairs) if _is_count(item, following)), None)
    if at is None or not isinstance(mention := clause[at], Mention) or not mention.quantity:
        return None
    if any(mention in binding.comparison.agreed and binding.subject.tie != "values" for binding in context.bindings):
        return None
    if mention.is_labelled:
        clause = [item for item in clause if item.phrase == mention.phrase]
        at = clause.index(mention)
    stated = int(mention.quantity.amount.number)
    listed = _listed_after(mention, context)
    end = next((end for end, item in enumerate(clause) if listed and item is listed[0]), len(clause))
    selections = _selections([*clause[:at], *clause[at + 1 : end]], context)
    if len(listed) > 1 and stated != len(listed) and context.line.words[-1].text == "and":
        message = f'The answer says "{mention.text}", and lists {len(listed)}.'
        segments = selections[0].rows.segments if selections else ()
        return rows_outcome(mention, Severity.CRITICAL, message, segments, context, str(len(listed)))
    if not selections or any(own.records and _is_given(mention, own) for own in selections):
        return None
    best = selections[0]
    if any(identified(found.mention) for own in selections for found in own.filters):
        return None  # "Ash and Birch are two kilns" counts its own names.
    if right := next((own for own in selections if own.count == stated), None):
        message = f"{mention.text} follows from the sources: a count of the records."
        return rows_outcome(mention, Severity.INFO, message, _segments(right), context)
    together = len({_identity(row) for own in selections for row in own.records}) or sum(
        own.count for own in selections
    )
    before = {item.text for item in clause[:at] if isinstance(item, Word)}
    is_opening = at == 0 and bool(best.filters) and context.claim.shape == "sentence"
    is_detail = _is_detail(mention, clause, best, context)
    if (
        stated == together
        or not (before & (HAVING | EXISTING) or is_opening or is_detail)
        or before & (NEGATORS | CHANGES)
    ):
        return None
    if best.unexplained and (stated < together or not best.is_named):
        return None
    is_sure = not any(_is_unsettled(own.rows, context) or own.rows.may_be_partial for own in selections)
    is_sure = is_sure and best.count > 0 and not context.is_stated(mention.quantity) and not best.unexplained
    if is_detail:
        is_sure = is_sure and not context.index.was_asked_for(mention.text, mention.terms)
    elif stated < together:
        is_followed = clause[-1].clause < context.line.words[-1].clause  # "3 orders, all of them small"
        is_asked = "many" in context.question.tokens or bool(best.filters) or bool(before & HAVING)
        is_sure = is_sure and is_asked and not is_followed and _is_whole_question(best, context)
        is_sure = is_sure and len({own.count for own in selections}) == 1
    message = f'The answer says "{mention.text}". The sources list {best.count}.'
    severity = Severity.CRITICAL if is_sure else Severity.WARNING
    return rows_outcome(mention, severity, message, _segments(best), context, str(best.count))


def _is_count(item: Item, following: Item | None) -> bool:
    """Whether it is a whole number before a noun, or after a label."""
    if not isinstance(item, Mention) or not item.quantity or item.is_numbering or identified(item):
        return False
    amount = item.quantity.amount
    if amount.unit or amount.step != 1 or item.quantity.hedge or item.quantity.is_year or is_identifier(item):
        return False
    if following is None or following.phrase != item.phrase:
        return item.is_labelled
    return following.start > item.end and (following.text == "of" or following.text not in FILLERS)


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
    first, stated = selection.records[0], count.quantity.amount.number if count.quantity else 0
    if any(cell.kind == "number" and cell.words & count.after - FILLER_WORDS for cell in first.cells):
        return True
    keys = [cell.key for cell in first.cells if cell.kind == "number" and cell.value.isdigit() and not cell.is_money]
    sums = (sum(cell.number for row in selection.records for cell in row.by_key.get(key, ())) for key in keys)
    return stated != selection.count and stated in sums


def _identity(row: Record) -> object:
    return row.name or row


def _segments(selection: Selection) -> list[int]:
    return [row.cells[0].segment for row in selection.records[:3] if row.cells] or list(selection.rows.segments)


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
    selections = _selections(rest, context)
    if not selections or selections[0].unexplained or not all(own.count for own in selections):
        return None
    best = selections[0]
    if _is_unsettled(best.rows, context):
        return None
    is_followed = clause[-1].clause < context.line.words[-1].clause and not best.filters
    is_bare = not best.filters and any(
        word.text not in ("any", "you", "i", "do") for word in _beyond_kind(best, context)
    )
    is_sure = _is_whole_question(best, context) and not is_followed and not is_bare
    example = shown(best.records[0]) if best.records else best.rows.values[0].value
    message = f"The sources list {best.count}, such as {example}." if best.count > 1 else f"The sources list {example}."
    severity = Severity.CRITICAL if is_sure else Severity.WARNING
    return rows_outcome(quantifier[0], severity, message, _segments(best), context, last=clause[-1])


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
    is_sure = bool(selection.filters) and _is_whole_question(selection, context)
    severity = Severity.CRITICAL if is_sure and not _is_unsettled(selection.rows, context) else Severity.WARNING
    message = f"The sources list {shown(rival)} too."
    return rows_outcome(clause[at], severity, message, [rival.cells[0].segment], context)


def _all(clause: Sequence[Item], context: Context) -> Outcome | None:
    at, verb = _position(clause, "all", "every"), _position(clause, "are", "is", "were", "have", "has")
    if at is None or verb is None or verb < at or not context.line.tokens.isdisjoint(NEGATORS | {"but", "besides"}):
        return None
    counts = [item for item in clause[at + 1 : at + 2] if isinstance(item, Mention) and item.quantity]
    exceptions = []
    for subject in _selections([item for item in clause[:verb] if item not in counts], context):
        stated = select(clause[verb:], subject.rows)
        is_all = all(count.quantity and count.quantity.amount.number == subject.count for count in counts)
        failing = ((row, own) for row in subject.records for own in stated.filters if not own.admits(row))
        if subject.unexplained or stated.unexplained or not is_all or not (first := next(failing, None)):
            return None
        exceptions.append((subject, *first))
    if not exceptions or _is_unsettled(exceptions[0][0].rows, context):
        return None
    subject, row, failed = exceptions[0]
    cell = next((cell for key in sorted(failed.keys) for cell in row.by_key.get(key, ())), None)
    if not cell:
        return None
    severity = Severity.CRITICAL if _is_whole_question(subject, context) or counts else Severity.WARNING
    message = f"In the record of {shown(row)}, {cell.key} is {cell.value}."
    return rows_outcome(clause[at], severity, message, [cell.segment], context, last=clause[-1])
