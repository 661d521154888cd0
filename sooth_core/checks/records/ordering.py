"""Checks the order of several records: "A, followed by B", "the top three", and "ranked by price: A, B, C"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.mentions import Mention, Word
from sooth_core.checks.records.messages import key_name, rows_outcome, shown
from sooth_core.checks.records.scales import TOPMOST, Scale, beats, columns_for, find_rank, rows_ahead, words_for
from sooth_core.checks.records.selection import Item, asserted_clauses, select
from sooth_core.checks.records.terms import FILLER_WORDS, words_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import LOW_IS_GOOD, NEGATORS, ORDERING, RANKING
from sooth_core.lang.table import listed
from sooth_core.report import Severity

_JOINING = listed("and then followed closely by top")
_LOW_IS_GOOD = words_of(LOW_IS_GOOD)
_FROM_THE_TOP = Scale(frozenset(), is_top=True)


class _Order(NamedTuple):
    """What a line says of the order of the records that it names."""

    items: Sequence[Item]  # The words that say it.
    key: str
    scale: Scale | None  # None where it may run either way, and may leave rows out.


class _Place(NamedTuple):
    name: Mention
    record: Record
    cell: Cell


def check_order(context: Context) -> Iterator[Outcome]:
    """Yields a finding on the first name that is out of its place."""
    items = [item for clause in asserted_clauses(context.line) for item in clause]
    if not NEGATORS.isdisjoint(item.text for item in items):
        return
    order = _following(items) or _listing(items)
    places = _places(order) if order else []
    if not order or len(places) < (2 if order.scale else 3):
        return
    first, last = places[0], places[-1]
    is_top = order.scale.is_top if order.scale else first.cell.order >= last.cell.order
    rest = [item for item in order.items if not _is_plain(item, places)]
    selection = select(rest, first.record.source.list_of(first.record))
    pairs = [
        (one, other.record, other.cell) for one, other in pairwise(places) if beats(other.cell, one.cell, is_top=is_top)
    ]
    if order.scale:
        named = [place.record for place in places]
        ahead = ((own, rows_ahead(own.record, own.cell, order.scale, selection, context)) for own in places)
        pairs += [(own, rival, cell) for own, rivals in ahead for rival, cell in rivals if rival not in named]
    for own, rival, theirs in pairs[:1]:
        is_sure = not selection.unexplained and context.index.is_current(theirs) and not context.scope.lead_ins
        is_sure = is_sure and not any(mention.quantity or mention.time for mention in context.question.mentions)
        values = f"{theirs.value} for {shown(rival)}, and {own.cell.value} for {shown(own.record)}"
        severity = Severity.CRITICAL if is_sure else Severity.WARNING
        message = f"In the sources, {key_name(theirs)} is {values}."
        yield rows_outcome(own.name, severity, message, [theirs.segment, own.cell.segment], context)


def _following(items: Sequence[Item]) -> _Order | None:
    """Reads "A has the most loads, followed by B and C"."""
    at = next((at for at, item in enumerate(items) if item.text == "followed"), 0)
    ranked = find_rank(items[:at], TOPMOST)
    names = list(filter(_record_of, items[:at]))
    if not ranked or len(names) != 1 or not (record := _record_of(names[0])):
        return None
    cells = columns_for(ranked, record)
    if len(cells) != 1:
        return None
    said = [*items[: ranked.start], *items[ranked.end : at], *_run(items[at:], cells[0])]
    return _Order(said, cells[0].key, ranked.scale)


def _listing(items: Sequence[Item]) -> _Order | None:
    """Reads "the top three by loads are A, B and C", and "ranked by loads: A, B, C"."""
    first = next((at for at, item in enumerate(items) if _record_of(item)), 0)
    opening = [item.text for item in items[:first]]
    if "by" not in opening or not (record := _record_of(items[first])):
        return None
    key = {item.stem for item in items[opening.index("by") : first] if isinstance(item, Word)}
    cells = [cell for cell in record.cells if cell.kind == "number" and not cell.identifies and words_for(cell) & key]
    count = next((after for word, after in pairwise(items[:first]) if word.text == "top"), None)
    is_counted = isinstance(count, Mention) and count.quantity is not None
    if len(cells) != 1 or not (is_counted or ORDERING.intersection(opening)):
        return None
    said = [*(item for item in items[:first] if item is not count), *_run(items[first:], cells[0])]
    return _Order(said, cells[0].key, _FROM_THE_TOP if is_counted and cells[0].name.isdisjoint(_LOW_IS_GOOD) else None)


def _run(items: Sequence[Item], cell: Cell) -> list[Item]:
    """Returns the names and their figures, up to the first word that turns to something else."""

    def goes_on(item: Item) -> bool:
        return isinstance(item, Mention) or item.text in _JOINING or item.stem in FILLER_WORDS | words_for(cell)

    run = list(takewhile(goes_on, items))
    if len(run) < len(items):  # A name in that clause is its subject, as in "and Cedar has the fewest".
        run = [item for item in run if item.clause != items[len(run)].clause]
    return run


def _record_of(item: Item) -> Record | None:
    found = identified(item) if isinstance(item, Mention) else []
    return found[0][0] if len(found) == 1 else None


def _places(order: _Order) -> list[_Place]:
    """Returns none unless all the names are rows of one list, with like figures."""
    named = [(item, record) for item in order.items if isinstance(item, Mention) and (record := _record_of(item))]
    places = [_Place(name, record, cell) for name, record in named for cell in record.by_key.get(order.key, ())[:1]]
    kinds = {(id(place.record.rows), place.cell.kind, place.cell.unit) for place in places}
    return places if len(places) == len(named) and len(kinds) == 1 else []


def _is_plain(item: Item, places: Sequence[_Place]) -> bool:
    """Whether it narrows nothing: a name, its figure, the key, or a word that links them."""
    if isinstance(item, Mention):
        return any(item is place.name or item.is_in(place.cell) for place in places)
    return item.text in _JOINING | ORDERING | RANKING or item.stem in words_for(places[0].cell)
