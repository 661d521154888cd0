"""Builds the records of one source from its segments."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from sooth_core._utils.forks import cached_property
from sooth_core.checks.extract.scales import scale_in
from sooth_core.checks.records.cells import Cell, make_cell, scale_cell
from sooth_core.checks.records.objects import Tree, by_name, tables
from sooth_core.checks.records.terms import FILLER_WORDS, MEMBERSHIPS, Words, key_words, words_of
from sooth_core.lang.records import PAGING, READING_VERBS
from sooth_core.reading.pieces import Segment

_NAME_KEY = re.compile(r"(?:name|title|^subject)$", re.IGNORECASE)
_RANGE = re.compile(r"(?P<from>[$€£]?\d[\d.,]*) ?[-–] ?(?P<to>[$€£]?\d[\d.,]*)")
_RUNNING = re.compile(r"^(?:run|execute|exec|call)(?=[_A-Z-])")  # What run_sql returns are no runs.
_READING_WORDS = words_of(READING_VERBS)
_PAGING = words_of(PAGING)
_KEPT_SELECTIONS = 32


@dataclass(eq=False)
class Record:
    """A row, or an object with the objects that only group its values."""

    source: "SourceRecords"
    number: int  # Its place in the source. Its descendants follow it.
    parent: "Record | None"
    kind: Words  # What such records are called: the name of their list, of the tool, and of their identifier.
    rows: list["Record"]  # The list that it is in.
    cells: list[Cell] = field(default_factory=list)
    children: list["Record"] = field(default_factory=list)
    listed_as: Words = frozenset()  # The words of its list's own key.

    @cached_property
    def lineage(self) -> tuple["Record", ...]:
        """Itself, and then the records that it is nested in."""
        return (self, *self.parent.lineage) if self.parent else (self,)

    @cached_property
    def last(self) -> int:
        """The number of its last descendant."""
        return self.children[-1].last if self.children else self.number

    @property
    def descendants(self) -> Iterator["Record"]:
        """The records that are nested in it, in order."""
        return (self.source.records[number] for number in range(self.number + 1, self.last + 1))

    @cached_property
    def by_term(self) -> dict[str, list[Cell]]:
        """Its cells, under the terms of their values."""
        found = defaultdict(list)
        for cell in self.cells:
            for term in cell.content.terms:
                found[term].append(cell)
        return dict(found)

    @cached_property
    def by_word(self) -> dict[str, list[Cell]]:
        """Its cells, under the words of their keys."""
        found = defaultdict(list)
        for cell in self.cells:
            for word in cell.words:
                found[word].append(cell)
        return dict(found)

    @cached_property
    def by_key(self) -> dict[str, list[Cell]]:
        """Its cells, under their keys."""
        found = defaultdict(list)
        for cell in self.cells:
            found[cell.key].append(cell)
        return dict(found)

    @cached_property
    def name(self) -> str:
        """What a message calls it. Empty if nothing identifies it."""
        names = [cell for cell in self.cells if cell.identifies]
        own = [cell for cell in names if cell.kind == "code" and cell.words & self.rows[0].listed_as]
        return next((cell.value for cell in (*own, *names)), "")

    def is_related(self, other: "Record") -> bool:
        """Whether they are one record, or one is nested in the other."""
        return other in self.lineage or self in other.lineage


@dataclass(eq=False)
class Rows:
    """A list of records, or of plain values."""

    source: "SourceRecords"
    owner: Record | None
    kind: Words
    records: Sequence[Record] = ()
    values: Sequence[Cell] = ()
    _selections: dict[Hashable, list[Record]] = field(default_factory=dict)
    _columns: dict[str, list[tuple[Record, Cell]]] = field(default_factory=dict)

    @cached_property
    def segments(self) -> tuple[int, ...]:
        """Where it starts."""
        cells = self.values[:1] or [record.cells[0] for record in self.records[:3] if record.cells]
        return tuple(dict.fromkeys(cell.segment for cell in cells))

    @cached_property
    def may_be_partial(self) -> bool:
        """Whether its call or its result speaks of pages or a limit."""
        call, owners = self.source.call, self.owner.lineage if self.owner else ()
        envelopes = [
            owner for owner in owners if not any(cell.kind == "code" and cell.identifies for cell in owner.cells)
        ]
        words = {word for owner in envelopes for cell in owner.cells if not cell.is_money for word in cell.words}
        asked = key_words(call.arguments) - words_of(["count", "total"]) if call else frozenset()
        return not _PAGING.isdisjoint(words | asked)

    def selected(self, key: Hashable, admits: Callable[[Record], bool]) -> list[Record]:
        """Returns the rows that pass a test. `key` names the test, so that many claims read the rows once."""
        if (found := self._selections.get(key)) is None:
            found = list(filter(admits, self.records))
            self._selections = {**dict(list(self._selections.items())[-_KEPT_SELECTIONS:]), key: found}
        return found

    def column(self, key: str) -> list[tuple[Record, Cell]]:
        """Returns the rows that have a number or a moment under this key, in its order."""
        if key not in self._columns:
            cells = [(row, cell) for row in self.records for cell in row.by_key.get(key, ())[:1]]
            ranked = (pair for pair in cells if pair[1].kind in ("number", "moment"))
            self._columns[key] = sorted(ranked, key=lambda pair: pair[1].order)
        return self._columns[key]


class SourceRecords:
    """The records of one source. Every later turn shares them."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        first = segments[0]
        self.position = first.source_index
        self.call = first.call
        self.records: list[Record] = []
        self.lists: list[list[Record]] = []
        self.postings: dict[str, list[Cell]] = defaultdict(list)  # For each term, its cells in the records' order.
        self.keys: dict[str, set[str]] = defaultdict(set)  # For each term, the keys that it stands under.
        self.lengths: dict[str, set[int]] = defaultdict(set)  # For a first token, how many tokens its phrases have.
        self.by_name: dict[Words, list[Cell]] = defaultdict(list)
        tool = key_words(_RUNNING.sub("", first.call.name)) - _READING_WORDS if first.call else frozenset()
        for kind, trees in tables(segments):
            self._add_list(by_name(trees, first.call), None, tool | kind, kind)
        for rows in self.lists:
            _mark_identifiers(rows)
        scales = dict(_scales(segments))
        for cell in (cell for record in self.records for cell in record.cells):
            if cell.segment in scales:
                scale_cell(cell, *scales[cell.segment])
            self.by_name[cell.name].append(cell)
            for term in cell.content.terms:
                self.postings[term].append(cell)
                self.keys[term].add(cell.key)
            if cell.content.phrase in cell.content.terms:
                self.lengths[cell.content.phrase.partition(" ")[0]].add(cell.content.phrase.count(" ") + 1)
        self.key_words = frozenset().union(*self.by_name)
        self._rows = {id(rows): Rows(self, rows[0].parent, _kind_of(rows[0], tool), rows) for rows in self.lists}
        self.by_kind: dict[str, list[Rows]] = defaultdict(list)  # The lists that such a word may stand for.
        for listed in (*self._rows.values(), *self._plain_lists(tool)):
            for word in listed.kind if listed.owner or len(listed.records) > 1 else ():
                self.by_kind[word].append(listed)

    def list_of(self, record: Record) -> Rows:
        """Returns the list that a record is in."""
        return self._rows[id(record.rows)]

    def _plain_lists(self, tool: Words) -> Iterator[Rows]:
        for record in self.records:
            for cells in record.by_key.values():
                if cells[0].is_listed:
                    yield Rows(self, record, (cells[0].name or tool) - FILLER_WORDS, values=cells)

    def _add_list(self, trees: Sequence[Tree], parent: Record | None, kind: Words, listed_as: Words) -> None:
        rows: list[Record] = []
        self.lists.append(rows)
        for tree in trees:
            record = Record(self, len(self.records), parent, kind, rows, listed_as=listed_as)
            self.records.append(record)
            rows.append(record)
            if parent:
                parent.children.append(record)
            values = {value for _, value, _, _ in tree.values}
            if tree.name and tree.name not in values:
                record.cells.append(make_cell(record.number, ("name",), tree.name, tree.segment))
            self._add_values(record, tree, ())

    def _add_values(self, record: Record, tree: Tree, keys: tuple[str, ...]) -> None:
        for key, value, segment, is_listed in tree.values:
            if "range" in key.lower() and (ends := _RANGE.fullmatch(value)):
                record.cells += (
                    make_cell(record.number, (*keys, key, end), ends[end], segment) for end in ("from", "to")
                )
                continue
            cell = make_cell(record.number, (*keys, key) if key or not keys else keys, value, segment)
            cell.is_listed = is_listed or bool(keys and not key)
            record.cells.append(cell)
        if members := tree.members():
            named = key_words(keys[-1]) if keys else frozenset()
            self._add_list(members, record, named if record.parent else named | record.kind, named)
        else:
            for step, child in tree.children.items():
                self._add_values(record, child, (*keys, step[1:]))


def _kind_of(row: Record, tool: Words) -> Words:
    """Returns what a list's rows are called. An identifier of another thing, such as `user_id`, does not say."""
    own = next((cell.name for cell in row.cells if cell.identifies), frozenset())
    is_nested = row.parent is not None and row.parent.parent is not None
    return (
        row.listed_as | own | (frozenset() if is_nested or (row.parent and row.parent.name) else tool)
    ) - FILLER_WORDS


def _scales(segments: Sequence[Segment]) -> Iterator[tuple[int, tuple[float, str]]]:
    """Yields each row that a note such as "(in millions)" governs, with that scale and the row's words."""
    scale = None
    for segment in segments:
        scale = (None if segment.fields else scale_in(segment.plain)) or scale_in(segment.context) or scale
        if scale and segment.fields:
            yield segment.index, (scale, segment.plain)


def _mark_identifiers(rows: Sequence[Record]) -> None:
    """Marks codes and names. A record with neither goes by an early value that no other row has."""
    distinct = Counter(key for key, _ in {(cell.key, cell.value) for row in rows for cell in row.cells})
    firsts = Counter(row.cells[0].key for row in rows if row.cells and _is_label(row.cells[0]))
    labels = {key for key, count in firsts.items() if 2 * count > len(rows)}  # Among regions, "North" is a name too.
    for row in rows:
        single = [cell for cell in row.cells if not cell.is_listed]
        for cell in single:
            is_name = cell.kind in ("text", "code") and bool(_NAME_KEY.search(cell.key))
            cell.identifies = is_name or (cell.kind == "code" and "." not in cell.key and not _is_attribute(cell))
            if cell.identifies and cell.kind == "code":
                row.kind |= cell.name
        if not any(cell.identifies for cell in single):
            early = single[: 2 if len(rows) > 2 else 1]
            unique = (cell for cell in early if distinct[cell.key] == len(rows))
            named = (
                c for c in unique if _is_label(c) or _is_index(c, single, rows) or (c is single[0] and c.key in labels)
            )
            if own := next(named, None):
                own.identifies = True
                row.kind |= own.name


def _is_label(cell: Cell) -> bool:
    return cell.kind == "text" and cell.content.phrase not in MEMBERSHIPS and "." not in cell.key


def _is_index(cell: Cell, row: Sequence[Cell], rows: Sequence[Record]) -> bool:
    """Whether it is a date or a plain number that leads each of several rows."""
    is_number = cell.kind == "number" and cell.value.isdigit() and not (cell.is_money or cell.unit) and len(row) > 1
    return cell is row[0] and len(rows) > 1 and (cell.kind == "moment" or is_number)


def _is_attribute(cell: Cell) -> bool:
    """Whether a code describes its record, as a postcode or a currency's code does."""
    return "zip" in cell.name or (len(cell.value) <= 3 and cell.value.isalpha())
