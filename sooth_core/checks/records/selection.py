"""Finds the rows that some words speak of, such as "overdue invoices above $50"."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.comparing import Stretch, labelled_cells, stated_flags
from sooth_core.checks.records.mentions import Line, Mention, Word
from sooth_core.checks.records.terms import FILLER_WORDS, ROLES, compare_members, key_words, phrase, terms_in, words_of
from sooth_core.checks.records.tree import Record, Rows
from sooth_core.lang.records import BOUNDING, NEUTRAL, SUPPOSING

Item = Word | Mention
MAX_CLAUSES = 12  # Of one claim, that are computed over rows.
MAX_ITEMS = 40  # Of one such clause.
_BOUNDS: dict[str, Callable[[float, float], bool]] = {
    "over": float.__gt__,
    "at least": float.__ge__,
    "under": float.__lt__,
    "up to": float.__le__,
}


@dataclass(frozen=True, slots=True)
class Filter:
    """A value that a row must have under one of these keys, or a bound that it must keep."""

    mention: Mention
    keys: frozenset[str]

    def admits(self, row: Record) -> bool:
        """Whether the row passes."""
        return any(_fits(self.mention, cell) for key in self.keys for cell in row.by_key.get(key, ()))


@dataclass(slots=True)
class Selection:
    """What some words ask of a list."""

    rows: Rows
    filters: list[Filter] = field(default_factory=list)
    unexplained: list[Item] = field(default_factory=list)  # They may narrow the rows in a way that we can't follow.
    is_named: bool = False  # A word says what the rows are.

    @property
    def key(self) -> Hashable:
        """What equal filters have in common."""
        return tuple((own.mention.text, own.mention.flag, _bound(own.mention), own.keys) for own in self.filters)

    @property
    def records(self) -> Sequence[Record]:
        """The rows that pass every filter."""
        return self.rows.selected(self.key, lambda row: all(own.admits(row) for own in self.filters))

    @property
    def count(self) -> int:
        """How many rows or plain values there are."""
        return len(self.records) + len(self.rows.values)

    @property
    def segments(self) -> Sequence[int]:
        """Where the first of them stand."""
        return [row.cells[0].segment for row in self.records[:3] if row.cells] or self.rows.segments


def asserted_clauses(line: Line) -> list[list[Item]]:
    """Returns the clauses of a line that states how things are, and none of one that supposes or asks."""
    clauses = clauses_of(line)[:MAX_CLAUSES] if line.tokens.isdisjoint(SUPPOSING) else []
    return [clause for clause in clauses if len(clause) <= MAX_ITEMS]


def clauses_of(line: Line) -> list[list[Item]]:
    """Returns the words and values of each clause, in order."""
    found: dict[int, list[Item]] = {}
    items: list[Item] = [*line.words, *line.mentions]
    for item in sorted(items, key=lambda item: (item.clause, item.start)):
        found.setdefault(item.clause, []).append(item)
    return list(found.values())


def select(items: Sequence[Item], rows: Rows) -> Selection:
    """Reads the items as a description of some of the rows."""
    selection = Selection(rows)
    words = [item for item in items if isinstance(item, Word)]
    flags, spent = stated_flags(Stretch([], words), rows.records[0]) if rows.records else ([], set())
    selection.filters += [Filter(mention, frozenset([cell.key])) for mention, cell in flags]
    for mention in (item for item in items if isinstance(item, Mention)):
        if keys := _keys_for(mention, rows):
            selection.filters.append(Filter(mention, keys))
        elif (named := key_words(mention.text)) and named <= rows.kind:
            selection.is_named = True
        elif not _holds_for_all(mention, rows):
            selection.unexplained.append(mention)
    known = {word for own in selection.filters for key in own.keys for word in key_words(key)} | FILLER_WORDS | ROLES
    known = known.union(*(owner.kind for owner in (rows.owner.lineage if rows.owner else ())))
    known |= words_of(BOUNDING) if any(_bound(own.mention) for own in selection.filters) else set()
    narrowing = _pointed_columns(words, rows)
    for word in words:
        if word in narrowing:
            selection.unexplained.append(word)
        elif word.stem in rows.kind:
            selection.is_named = True
        elif not (word in spent or word.stem in known or word.text in NEUTRAL or word.text in "!:*"):
            selection.unexplained.append(word)
    return selection


def _pointed_columns(words: Sequence[Word], rows: Rows) -> list[Word]:
    """Returns the "pier" of "no works on your pier", where each row has a pier of its own."""
    columns = rows.records[0].by_word if rows.records else {}
    return [
        word
        for link, pointer, word in zip(words, words[1:], words[2:], strict=False)
        if link.text in ("on", "in", "at", "for") and pointer.text in ("your", "this", "that") and word.stem in columns
    ]


def _bound(mention: Mention) -> str:
    return mention.quantity.hedge if mention.quantity and mention.quantity.hedge in _BOUNDS else ""


def _fits(mention: Mention, cell: Cell) -> bool:
    if mention.quantity and (bound := _bound(mention)):
        amount = mention.quantity.amount
        limit = amount.base if amount.dimension == "money" else amount.number
        return cell.kind == "number" and _BOUNDS[bound](float(cell.number), float(limit))
    return mention.is_in(cell) or bool(compare_members(phrase(mention.text), cell.content.phrase))


def _keys_for(mention: Mention, rows: Rows) -> frozenset[str]:
    """Returns the keys of the rows that a value is meant for."""
    if not rows.records:
        return frozenset()
    first = rows.records[0]
    labelled = {cell.key for cell in labelled_cells(mention, first, frozenset()) if cell.record == first.number}
    if mention.quantity and _bound(mention):
        is_money = mention.quantity.amount.dimension == "money"
        keys = labelled or {cell.key for cell in first.cells if is_money and cell.is_money}
        return frozenset(keys if len(keys) == 1 else ())
    if mention.date:
        keys = {cell.key for cell in first.cells if cell.content.date or cell.content.weekday is not None}
        return frozenset(labelled or (keys if len(keys) == 1 else ()))
    keys = {key for term in mention.terms for key in first.source.keys.get(term, ()) if key in first.by_key}
    if mention.quantity and not mention.quantity.is_year:
        return frozenset(labelled)
    members = {
        cell.key for cell in first.cells if compare_members(phrase(mention.text), cell.content.phrase) is not None
    }
    return frozenset(labelled or keys or members)


def _holds_for_all(mention: Mention, rows: Rows) -> bool:
    """Whether it is a value of the record that holds the list, or of the call that asked for it."""
    call = rows.source.call
    if call and f" {phrase(mention.text)} " in f" {phrase(call.arguments)} ":
        return True
    if call and mention.date and not terms_in(call.arguments).isdisjoint(mention.terms):
        return True
    return any(map(mention.is_in, _cells_above(rows)))


def _cells_above(rows: Rows) -> Iterator[Cell]:
    for owner in rows.owner.lineage if rows.owner else ():
        yield from (cell for cell in owner.cells if not cell.is_listed)
