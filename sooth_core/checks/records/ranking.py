"""Checks that a record is the cheapest, has the most, or comes before another."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.mentions import Mention, Word
from sooth_core.checks.records.messages import key_name, rows_outcome, shown
from sooth_core.checks.records.scales import (
    COMPARED,
    TOPMOST,
    Ranked,
    beats,
    columns_for,
    columns_of,
    figures_after,
    find_rank,
    rows_ahead,
    words_for,
)
from sooth_core.checks.records.selection import MAX_CLAUSES, Item, Selection, asserted_clauses, clauses_of, select
from sooth_core.checks.records.terms import FILLER_WORDS
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import (
    BY_ANY_FIGURE,
    CONDITIONS,
    EXISTING,
    NEAR_TOP,
    NEGATORS,
    PLACES,
    RANKING,
)
from sooth_core.lang.table import listed
from sooth_core.report import Severity

_NARROWING = listed("among for of in on with from at")


def check_ranks(context: Context) -> Iterator[Outcome]:
    """Yields what the rows make of each superlative and each comparison of two records."""
    clauses = asserted_clauses(context.line)
    for clause, following in zip(clauses, [*clauses[1:], []], strict=False):
        words = {item.text for item in clause}
        if words & NEGATORS:
            continue
        if "than" in words and (ranked := find_rank(clause, COMPARED)):
            yield from _compared(ranked, context)
        elif ranked := find_rank(clause, TOPMOST):
            yield from _topmost(ranked, following, context)


def _subjects(ranked: Ranked, following: Sequence[Item], context: Context) -> tuple[list[Record], list[Mention]]:
    """Returns the records that the clause names or, failing that, that have the figure which it gives."""
    mentions = [item for item in ranked.clause if isinstance(item, Mention)]
    if anchors := [mention for mention in mentions if identified(mention)]:
        before = [anchor for anchor in anchors if anchor.start < ranked.clause[ranked.start].start]
        places = [{record for record, _ in identified(anchor)} for anchor in anchors]
        between = [item.text for item in ranked.clause[ranked.end :] if item.start < anchors[0].start]
        if not before and between and between[-1] in ("for", "in", "on", "at", "of") and EXISTING.isdisjoint(between):
            return [], []  # "The highest score for Ash is 12" ranks within that record.
        is_one = len(anchors) == 1 or set.intersection(*places)
        is_listed = any(item.text == "and" for item in ranked.clause[:1]) and _follows_name(anchors[0], context)
        return (
            [record for record, _ in identified((before or anchors)[0])] if is_one and not is_listed else []
        ), anchors
    is_continued = all(isinstance(item, Mention) or item.stem in FILLER_WORDS for item in following)
    mentions += [item for item in following if isinstance(item, Mention) and is_continued]
    for mention in mentions:
        records = [record for record, cell in mention.places if cell in columns_for(ranked, record)]
        if records:
            return records, [mention]
    return [], []


def _follows_name(anchor: Mention, context: Context) -> bool:
    """Whether it is the last of several names, as in "Ash and Birch are the cheapest"."""
    earlier = [item for clause in clauses_of(context.line) for item in clause if item.clause == anchor.clause - 1]
    return bool(earlier) and isinstance(earlier[-1], Mention) and find_rank(earlier, TOPMOST) is None


def _topmost(ranked: Ranked, following: Sequence[Item], context: Context) -> Iterator[Outcome]:
    clause = ranked.clause
    before = [item.text.lower() for item in clause[max(0, ranked.start - 3) : ranked.start]]
    opening = context.line.text[: clause[ranked.start].start].lower().replace("-", " ").split()[-1:]
    place = PLACES.get("".join(opening), 1)
    if NEAR_TOP.intersection(before[-2:]) or (clause[ranked.start].text == "first" and not ranked.named):
        return
    if clause[ranked.start].text == "top" and (not ranked.named or "in" in before[-2:]):
        return  # "The top 3", or "in the top half".
    records, names = _subjects(ranked, following, context)
    beaten = []
    for record in records[:MAX_CLAUSES]:
        columns = columns_for(ranked, record)
        figures = [] if columns else figures_after(ranked, following)
        for cell in columns or columns_of(ranked, figures, record):
            skipped = [*clause[ranked.start : ranked.end], *names, *figures, *_describing(ranked, names[0], record)]
            if not identified(names[0]):  # The figure stands for the record, which the answer may spell its own way.
                skipped += [item for item in clause if isinstance(item, Word) and item.is_titled]
            rest = [item for item in clause if item not in skipped and not _is_plain(item, cell, ranked)]
            selection = select(rest, record.source.list_of(record))
            ahead = list(islice(rows_ahead(record, cell, ranked.scale, selection, context), place))
            if len(ahead) < place:
                if len(record.rows) > 1 and place == 1 and not selection.unexplained:
                    message = f"In no row is {key_name(cell)} {'higher' if ranked.scale.is_top else 'lower'}."
                    yield _outcome(ranked, Severity.INFO, message, [cell], context)
                return
            beaten.append((record, cell, selection, *ahead[0]))
    if beaten:
        record, cell, selection, rival, theirs = beaten[0]
        is_sure = not selection.unexplained and _is_plainly_ranked(ranked, selection, context)
        is_sure = is_sure and _is_measure_plain(ranked, record, cell, context)
        is_sure = is_sure and context.index.is_current(theirs) and not context.index.may_have_changed(rival)
        if is_sure or len(selection.unexplained) < 3:
            message = f"{key_name(cell)} is {theirs.value} for {shown(rival)}, and {cell.value} for {shown(record)}."
            severity = Severity.CRITICAL if is_sure else Severity.WARNING
            yield _outcome(ranked, severity, f"In the sources, {message}", [theirs, cell], context)


def _describing(ranked: Ranked, name: Mention, record: Record) -> list[Item]:
    """Returns the values that only describe the record, as "red" does in "the cheapest is the red van V12"."""
    clause = ranked.clause
    verbs = [at for at, item in enumerate(clause) if item.text in ("is", "was", "s")]
    if not verbs or name not in clause or (verbs[0] < clause.index(name)) == (verbs[0] < ranked.start):
        return []
    before = clause[verbs[0] + 1 if ranked.start < verbs[0] else 0 : clause.index(name)]
    if any(item.text in _NARROWING for item in before):
        return []
    return [item for item in before if isinstance(item, Mention) and any(map(item.is_in, record.cells))]


def _is_plain(item: Item, cell: Cell, ranked: Ranked) -> bool:
    """Whether it narrows nothing: the figure itself, its key, or a noun such as the "year" of "wettest year"."""
    if isinstance(item, Mention):
        return item.is_in(cell) or bool(item.quantity and item.quantity.amount.unit and not item.quantity.hedge)
    is_noun = bool(ranked.scale.keys) and ranked.named == {item.stem}
    return is_noun or item.stem in words_for(cell) or item.text in RANKING or item.text in PLACES or item.text == "and"


def _is_plainly_ranked(ranked: Ranked, selection: Selection, context: Context) -> bool:
    """Whether neither the question nor a lead-in sets a condition that the rival may fail."""
    if ranked.clause[ranked.start].text == "first" and "first" not in context.question.tokens:
        return False  # It may count the lines of the answer.
    if (
        ranked.clause[ranked.start].text in ("first", "latest", "oldest", "newest")
        and sum(cell.kind == "moment" for cell in selection.rows.records[0].cells) > 1
    ):
        return False
    others = [item for clause in clauses_of(context.line) for item in clause if item.clause < ranked.clause[0].clause]
    if any(item.text in CONDITIONS for item in others[:1]) or context.scope.subjects:
        return False
    conditions = [mention for line in (context.question, *context.scope.lead_ins) for mention in line.mentions]
    return not any(mention.time or (mention.quantity and mention.quantity.hedge) for mention in conditions)


def _is_measure_plain(ranked: Ranked, record: Record, cell: Cell, context: Context) -> bool:
    """Whether the words say that they rank by this cell or, failing that, the question does."""
    if columns_for(ranked, record) or ranked.clause[ranked.start].text.lower() not in BY_ANY_FIGURE:
        return True
    asked = (find_rank(clause, TOPMOST) for clause in clauses_of(context.question)[-MAX_CLAUSES:])
    return any(own and own.scale.is_top == ranked.scale.is_top and own.named & words_for(cell) for own in asked)


def _compared(ranked: Ranked, context: Context) -> Iterator[Outcome]:
    clause = ranked.clause
    than = next(at for at, item in enumerate(clause) if item.text == "than")
    left, right = (
        [m for m in side if isinstance(m, Mention) and identified(m)] for side in (clause[:than], clause[than:])
    )
    if len(left) != 1 or len(right) != 1 or left[0].start > clause[ranked.start].start:
        return
    pairs = [
        (one, other, own, theirs)
        for one, _ in identified(left[0])[:MAX_CLAUSES]
        for other, _ in identified(right[0])[:MAX_CLAUSES]
        for own in (columns_for(ranked, one) if one.kind == other.kind else ())
        for theirs in other.by_key.get(own.key, ())
        if theirs.kind == own.kind and theirs.unit == own.unit
    ]
    if not pairs or any(beats(own, theirs, is_top=ranked.scale.is_top) for *_, own, theirs in pairs):
        return
    one, other, own, theirs = pairs[0]
    skipped = [*clause[ranked.start : ranked.end], clause[than], *left, *right]
    rest = [item for item in clause if item not in skipped and not _is_plain(item, own, ranked)]
    is_sure = not select(rest, one.source.list_of(one)).unexplained and context.index.is_current(own)
    message = f"In the sources, {key_name(own)} is {own.value} for {shown(one)}, and {theirs.value} for {shown(other)}."
    yield _outcome(ranked, Severity.CRITICAL if is_sure else Severity.WARNING, message, [own, theirs], context)


def _outcome(ranked: Ranked, severity: Severity, message: str, cells: Sequence[Cell], context: Context) -> Outcome:
    first, last = ranked.clause[ranked.start], ranked.clause[ranked.end - 1]
    return rows_outcome(first, severity, message, [cell.segment for cell in cells], context, last=last)
