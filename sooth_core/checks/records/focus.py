"""Tells which records an answer and the calls before it point to, from the nearest words outwards."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, takewhile
from typing import Literal

from sooth_core._utils.forks import cached_property
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.index import MAX_CANDIDATES, Place, RecordIndex, is_writing
from sooth_core.checks.records.terms import phrase
from sooth_core.checks.records.tree import Record
from sooth_core.source import Call

MAX_CUES = 24  # Values of one ring.
MAX_MESSAGES = 6  # Of the user's.
MAX_TEXT = 400  # Characters of one sentence.
_CODE = re.compile(r"[\w-]{4,}")

# Where cues stand, the nearest first. Links are the identifiers inside the records that the nearer cues name.
Reach = Literal[
    "failure", "stretch", "line", "lead_ins", "neighbours", "links", "answer", "changes", "user", "look_ups"
]


class Cue:
    """The records that one value points to."""

    def __init__(self, places: Iterable[Place]) -> None:
        self.cells = {cell: record for record, cell in places}
        self.records = dict.fromkeys(record for cell, record in self.cells.items() if not cell.is_listed)
        self._around = {owner for record in self.records for owner in record.lineage}
        self._lists = {id(owner.rows) for owner in self._around}

    def weight(self, record: Record, cell: Cell) -> int:
        """Returns 3 for its own record, 2 for one in or around that or in another list of its parent, or else 0."""
        if record in self.records or cell in self.cells:
            return 3
        if record in self._around or any(owner in self.records for owner in record.lineage):
            return 2
        return 2 * (record.parent in self._around and id(record.rows) not in self._lists)


@dataclass(eq=False)
class Ring:
    """The cues at one distance from a value."""

    reach: Reach
    cues: Sequence[Cue]
    results: Collection[int] = ()  # The positions of the results that belong to it.
    arguments: str = ""  # Of its calls, as one phrase between spaces.

    def support(self, record: Record, cell: Cell) -> int:
        """Returns how strongly it points to the cell."""
        return sum(cue.weight(record, cell) for cue in self.cues) + 2 * (record.source.position in self.results)

    @cached_property
    def reached(self) -> dict[str, list[Place]]:
        """Some of the cells that it points to, under their keys."""
        found: dict[str, list[Place]] = {}
        records = dict.fromkeys(record for cue in self.cues for record in cue.records)
        family = dict.fromkeys(own for record in islice(records, 2 * MAX_CANDIDATES) for own in _family(record))
        places = [(record, cell) for cue in self.cues for cell, record in cue.cells.items() if cell.is_listed]
        places += (
            (record, cell) for record in islice(family, 2 * MAX_CANDIDATES) for cell in record.cells[:MAX_CANDIDATES]
        )
        for record, cell in places:
            found.setdefault(cell.key, []).append((record, cell))
        return found


def _family(record: Record) -> Iterator[Record]:
    yield from record.lineage
    top = record.parent if record.parent and record.parent.name else record
    for own in (record, top):
        yield from record.source.records[own.number + 1 : min(own.last, own.number + MAX_CUES) + 1]


def codes_of(records: Iterable[Record]) -> Iterator[str]:
    """Yields the identifiers in these records and in those nested in them, by which they refer to others."""
    for record in records:
        for own in record.source.records[record.number : min(record.last, record.number + MAX_CUES) + 1]:
            yield from (
                cell.content.phrase for cell in own.cells[:MAX_CANDIDATES] if cell.kind == "code" and cell.identifies
            )


def cues_of(terms: Iterable[str], index: RecordIndex) -> list[Cue]:
    """Returns a cue for each of the first values that the records have."""
    held = islice(filter(index.has_term, dict.fromkeys(terms)), MAX_CUES)
    return [Cue(index.places([term])) for term in held]


def call_rings(index: RecordIndex) -> list[Ring]:
    """Returns a ring for the calls since the user last spoke, and before it one for the last call if that failed."""
    turn = takewhile(lambda segment: segment.speaker != "user", reversed(list(index.segments.values())))
    calls = {segment.source_index: segment.call for segment in turn if segment.call}
    failed = {at: call for at, call in islice(calls.items(), 1) if call.failed}
    changes = {at: call for at, call in calls.items() if is_writing(call.name) and not call.failed}
    rings = [_ring("failure", failed, index)] if failed else []
    if calls:
        rings.append(_ring("changes" if changes else "look_ups", changes or calls, index))
        rings[-1].results = set(calls)
    if not changes:
        rings.insert(len(rings) - bool(calls), _user_ring(index))
    return rings


def _user_ring(index: RecordIndex) -> Ring:
    """The identifiers in the user's latest message that has any."""
    said = (segment for segment in reversed(list(index.segments.values())) if segment.speaker == "user")
    for _, message in islice(groupby(said, key=lambda segment: segment.source_index), MAX_MESSAGES):
        if cues := cues_of(_codes(" ".join(segment.text[:MAX_TEXT] for segment in message)), index):
            return Ring("user", cues)
    return Ring("user", [])


def _codes(text: str) -> list[str]:
    return [phrase(code) for code in _CODE.findall(text) if any(map(str.isdigit, code)) or code.isupper()]


def _ring(reach: Reach, calls: Mapping[int, Call], index: RecordIndex) -> Ring:
    arguments = " ".join(dict.fromkeys(call.arguments for call in calls.values()))
    terms = _codes(arguments)
    results = [source for source in index.sources if source.position in calls]
    if len(results) == 1 or reach == "changes":
        terms += codes_of(source.records[0] for source in results if len(source.lists[0]) == 1)
    return Ring(reach, cues_of(terms, index), set(calls), f" {phrase(arguments)} ")
