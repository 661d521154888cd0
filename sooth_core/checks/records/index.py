"""The records of all the sources, and what the rest of the conversation says about them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, islice, takewhile

from sooth_core._utils.forks import cached_property
from sooth_core._utils.lru import LRUCache
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.terms import Words, key_words, phrase, terms_in, words_of
from sooth_core.checks.records.tree import Record, Rows, SourceRecords
from sooth_core.checks.words import split_key
from sooth_core.lang.records import DECLINING, READING_VERBS, WANTING, WRITING_VERBS
from sooth_core.reading.pieces import Segment

MAX_CANDIDATES = 64  # A value that more records have tells none of them apart.
_SHORT_ARGUMENTS = 80  # Characters. A call with more has said what it acts on.
_LATEST_WORDS = 2000  # Characters.
_READING_WORDS = words_of(READING_VERBS)
_WRITING_WORDS = words_of(WRITING_VERBS)
_VERBS = _READING_WORDS | _WRITING_WORDS
_recent: LRUCache[SourceRecords] = LRUCache(150_000)  # Cells.

Place = tuple[Record, Cell]


class RecordIndex:
    """Looks values up in the records that tools and documents gave. Each source is indexed once, for all turns."""

    def __init__(self, segments: Mapping[int, Segment]) -> None:
        self.segments = segments
        self.sources: list[SourceRecords] = []
        self._changes: list[tuple[int, str]] = []  # Each call that may have changed something, with its arguments.
        self._empty_calls: dict[str, int] = {}  # For each tool, where its last result without a list stands.
        for _, group in groupby(segments.values(), key=lambda segment: segment.source_index):
            own = list(group)
            call = own[0].call
            if own[0].speaker not in ("tool", "document") or own[0].role == "user" or (call and call.failed):
                continue
            if call and (is_writing(call.name) or key_words(call.name).isdisjoint(_READING_WORDS)):
                self._changes.append((own[0].source_index, f" {phrase(call.arguments)} "))
            if call or any(segment.fields for segment in own):
                source = _recent.get(_fingerprint(own), partial(SourceRecords, own), _weight)
                if source.records:
                    self.sources.append(source)
                if call and not source.by_kind:
                    self._empty_calls[call.name] = source.position

    def lengths(self, token: str) -> list[int]:
        """Returns how many tokens the values that start with this one have, the longest first."""
        sources = self.sources if token in self._first_tokens else ()
        return sorted({length for source in sources for length in source.lengths.get(token, ())}, reverse=True)

    def has_term(self, term: str) -> bool:
        """Whether any cell holds this value."""
        return term in self._terms

    def has_key_word(self, word: str) -> bool:
        """Whether any key has this word."""
        return word in self._key_words

    def keys(self, terms: Iterable[str]) -> set[str]:
        """Returns the keys under which a value stands."""
        held = filter(self.has_term, terms)
        return {key for term in held for source in self.sources for key in source.keys.get(term, ())}

    def places(self, terms: Sequence[str]) -> list[Place]:
        """Returns where a value stands, the latest source first, or nowhere if it is too common to tell."""
        held = list(filter(self.has_term, terms))
        found = (
            (source.records[cell.record], cell)
            for source in reversed(self.sources if held else [])
            for term in held
            for cell in source.postings.get(term, ())
        )
        places = list(islice(found, MAX_CANDIDATES + 1))
        return list(dict.fromkeys(places)) if len(places) <= MAX_CANDIDATES else []

    def named(self, name: Words) -> list[Place]:
        """Returns some of the cells whose key has just these words, the latest source first."""
        found = ((s.records[cell.record], cell) for s in reversed(self.sources) for cell in s.by_name.get(name, ()))
        return list(islice(found, MAX_CANDIDATES))

    def lists(self, words: Iterable[str], terms: Sequence[str]) -> list[Rows]:
        """Returns the lists of such a kind or, if there are none, with such a value. Too many are as good as none."""
        named = (rows for s in reversed(self.sources) for word in sorted(words) for rows in s.by_kind.get(word, ()))
        found = list(dict.fromkeys(islice(named, MAX_CANDIDATES + 1)))
        if not found:
            cells = (cell for s in reversed(self.sources) for term in terms for cell in s.postings.get(term, ())[:1])
            rows = (self.record_of(cell) for cell in cells if cell.kind == "text" and not cell.identifies)
            found = list(dict.fromkeys(row.source.list_of(row) for row in rows if len(row.rows) > 1))
        return found if len(found) <= MAX_CANDIDATES else []

    def record_of(self, cell: Cell) -> Record:
        """Returns the record that has this cell."""
        return self._by_position[self.segments[cell.segment].source_index].records[cell.record]

    def was_called_again(self, source: SourceRecords) -> bool:
        """Whether its tool was called later and gave no records, so that a claim may speak of that result."""
        return source.call is not None and self._empty_calls.get(source.call.name, -1) > source.position

    def fetched(self, kind: str) -> Iterator[Record]:
        """Yields each result that is one record, from a tool whose name has this word. The latest comes first."""
        for source in reversed(self.sources):
            if source.call and kind in key_words(source.call.name) - _VERBS and source.records[0].name:
                yield from source.lists[0][:MAX_CANDIDATES]

    def is_current(self, cell: Cell) -> bool:
        """Whether no later result has replaced it."""
        return self.segments[cell.segment].standing_of(cell.key) == "fact"

    def may_have_changed(self, record: Record) -> bool:
        """Whether a later call acted on it, or on nothing that it names, and gave no new state of it."""
        changes = self._changes[bisect_left(self._changes, (record.source.position + 1, "")) :]
        if not changes:
            return False
        names = [cell.content.phrase for own in record.lineage for cell in own.cells if cell.identifies]
        for position, arguments in changes[-MAX_CANDIDATES:]:
            named = [name for name in names if f" {name} " in arguments]
            result = self._by_position.get(position)
            if result and any(key in result.records[0].by_key for key in list(record.lineage[-1].by_key)[2:][-1:]):
                continue
            is_vague = len(arguments) < _SHORT_ARGUMENTS and not any(map(str.isdigit, arguments))
            if named or not names or is_vague:
                return True
        return False

    def is_reported_later(self, record: Record, text: str) -> bool:
        """Whether another tool has since given these words, as one that acts or checks does of a new state."""
        own, wanted = record.source.call, f" {phrase(text)} "
        later = takewhile(lambda segment: segment.source_index > record.source.position, reversed(self._results))
        return own is not None and any(
            segment.call and segment.call.name != own.name and wanted in f" {phrase(segment.plain)} "
            for segment in islice(later, MAX_CANDIDATES)
        )

    @cached_property
    def _results(self) -> list[Segment]:
        return [own for own in self.segments.values() if own.call and not own.call.failed and own.standing == "fact"]

    def is_new_state(self, record: Record) -> bool:
        """Whether it is what a call that changes things returned."""
        call = record.source.call
        return call is not None and is_writing(call.name)

    def was_changed(self, identifier: str) -> bool:
        """Whether a call that changes things was made on it."""
        return any(f" {phrase(identifier)} " in arguments for _, arguments in self._changes[-MAX_CANDIDATES:])

    def was_asked_for(self, text: str, terms: Iterable[str]) -> bool:
        """Whether the user gave this value, or the model wrote it in a call that changes things."""
        return f" {phrase(text)} " in self._said or not self._said_terms.isdisjoint(terms)

    def was_wished(self, cell: Cell, flag: bool) -> bool:
        """Whether the user asked to have, or to go without, what the cell's key names."""
        name = " ".join(split_key(cell.key)[-1:])
        cues = re.findall(rf"((?: \w+){{1,6}}) {re.escape(name)} ", self.user_words[-_LATEST_WORDS:])
        before = set(cues[-1].split()) if cues else set()
        return not flag if before & DECLINING else flag and bool(before & WANTING)

    @cached_property
    def user_words(self) -> str:
        """All that the user said, as one phrase between spaces."""
        return f" {phrase(' '.join(s.text for s in self.segments.values() if s.speaker == 'user'))} "

    @cached_property
    def _said(self) -> str:
        return self.user_words + "".join(arguments for _, arguments in self._changes)

    @cached_property
    def _said_terms(self) -> frozenset[str]:
        """The terms of its numbers, dates and times, which may be written in another way."""
        changes = {position for position, _ in self._changes}
        said = (
            s
            for s in self.segments.values()
            if s.speaker == "user" or (s.standing == "call" and s.source_index in changes)
        )
        return frozenset(term for segment in said for term in terms_in(segment.plain))

    @cached_property
    def _terms(self) -> set[str]:
        return set[str]().union(*(source.postings for source in self.sources))

    @cached_property
    def _first_tokens(self) -> set[str]:
        return set[str]().union(*(source.lengths for source in self.sources))

    @cached_property
    def _key_words(self) -> set[str]:
        return set[str]().union(*(source.key_words for source in self.sources))

    @cached_property
    def _by_position(self) -> dict[int, SourceRecords]:
        return {source.position: source for source in self.sources}


def is_writing(tool: str) -> bool:
    """Whether a tool's name says that it changes things. Its first verb decides: `get_booking` books nothing."""
    return next((word for word in split_key(tool) if word in WRITING_VERBS | READING_VERBS), None) in WRITING_VERBS


def nested_cells(record: Record, terms: Iterable[str]) -> Iterator[Cell]:
    """Yields some of the cells below a record that hold a value."""
    for term in terms if record.children else ():
        cells = record.source.postings.get(term, [])
        first = bisect_left(cells, record.number + 1, key=lambda cell: cell.record)
        yield from (cell for cell in cells[first : first + MAX_CANDIDATES] if cell.record <= record.last)


def _fingerprint(segments: Sequence[Segment]) -> tuple[object, ...]:
    first = segments[0]
    read = tuple((s.text, s.plain, s.path, s.context, s.standing in ("fact", "superseded")) for s in segments)
    return first.index, first.source_index, first.call, read


def _weight(source: SourceRecords) -> int:
    return (
        20
        + sum(len(record.cells) for record in source.records)
        + (len(source.call.result) // 100 if source.call else 0)
    )
