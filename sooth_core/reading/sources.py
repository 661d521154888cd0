"""Turns sources into segments."""

import re
from bisect import bisect_right
from collections.abc import Hashable, Iterator, Sequence, Sized
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from sooth_core._utils.lru import LRUCache
from sooth_core.limits import NESTING, SEGMENTS, Budget
from sooth_core.reading.counting import refuse_too_many
from sooth_core.reading.inputs import as_sources
from sooth_core.reading.lines import LineNumbers
from sooth_core.reading.literals import find_literals
from sooth_core.reading.markup import without_tags
from sooth_core.reading.parts import TRAIL, Part, label
from sooth_core.reading.pieces import Field, Segment, Standing
from sooth_core.reading.records import record_parts
from sooth_core.reading.standing import mark_superseded, with_standing
from sooth_core.reading.structure import text_parts
from sooth_core.reading.updates import mark_updated
from sooth_core.reading.verbalising import key_words, record_words, spelt_dates, with_moments
from sooth_core.source import Call, Source

__all__ = ["as_sources", "read_sources", "segments_of"]

_CALL = re.compile(r"\s*+([\w.-]+)\(([^\n]*)\) (returned|failed):")
_NUMBER = r"(?:\[(\d{1,3})\]|(?:source|doc|document|passage|chunk) ?#?(\d{1,3}) ?[:\]])"
_LABELLED = re.compile(rf"^[ \t]*\[?{_NUMBER}", re.IGNORECASE | re.MULTILINE)
_SHORT_ARGUMENTS = 130  # Characters.


class _Read(NamedTuple):
    """One source, read by itself."""

    source: Source
    parts: list[tuple[Part, Standing, int, str]]  # Each with its line and its context.


class _Place(NamedTuple):
    """What a source's segments take from the other sources."""

    source_index: int
    first_index: int
    citation: str | None


# In characters. A conversation's sources come again on every turn, and in the same places.
_recent: LRUCache[_Read] = LRUCache(4_000_000)
_placed: LRUCache[tuple[Segment, ...]] = LRUCache(4_000_000)


def read_sources(sources: object) -> list[Segment]:
    """The sentences, records and rows of all the sources, in order."""
    return segments_of(as_sources(sources))


def segments_of(listed: Sequence[Source]) -> list[Segment]:
    """The same, of sources that are collected already."""
    refuse_too_many([source.text for source in listed], SEGMENTS, "The sources hold")
    labelled = any(source.role == "listed" for source in listed) and any(map(_citation_marks, listed))
    segments: list[Segment] = []
    position, budget, nesting = 0, Budget(SEGMENTS, "The sources hold"), NESTING.value
    for source_index, given in enumerate(listed):
        position += given.role == "listed"
        place = _Place(source_index, len(segments), str(position) if given.role == "listed" and not labelled else None)
        content = given.text, given.name, given.role, given.speaker, given.call, nesting
        key = content, place, given.turn, tuple(given.pages), tuple(given.locators)
        own = _placed.get(key, partial(_segments, given, content, place, budget.left), partial(_weight, given))
        budget.spend(len(own))
        segments += own
    return mark_updated(mark_superseded(segments))


def _segments(given: Source, content: Hashable, place: _Place, max_parts: int) -> tuple[Segment, ...]:
    """A source that has only moved, as when a history is trimmed, is not read again."""
    source, parts = _recent.get(content, partial(_read, given, max_parts), lambda read: _weight(given, read.parts))
    waiting, citation = _citation_marks(given)[::-1], place.citation
    segments = []
    for index, (part, standing, line, context) in enumerate(parts, place.first_index):
        while waiting and waiting[-1][0] < part.end:
            citation = waiting.pop()[1]
        segment = Segment(
            index=index,
            source_index=place.source_index,
            source=source.name,
            role=source.role,
            citation=citation,
            is_cited_by_place=place.citation is not None,
            text=source.text[part.start : part.end],
            start=part.start,
            end=part.end,
            line=line,
            page=bisect_right(given.pages, part.start) or None,
            locator=given.locator_at(part.start),
            plain=part.plain,
            context=context,
            path=part.path,
            fields=part.fields,
            speaker=source.speaker,
            turn=given.turn,
            call=source.call,
            standing=standing,
        )
        segments.append(segment)
    return tuple(segments)


def _weight(source: Source, pieces: Sized) -> int:
    return len(source.text) + 100 * len(pieces) + 200


def _read(source: Source, max_parts: int) -> _Read:
    """Refuses a source as soon as it passes `max_parts`."""
    source = _with_speaker(source)
    text, call = source.text, source.call
    heading = list(_call_parts(text, call)) if call else []
    start = text.index(call.heading) + len(call.heading) if call else 0
    trail = (label(heading[0].plain),) if call else ()
    parts = map(_legible, text_parts(text, start, trail))
    body = list(islice((part for part in parts if part.plain), max_parts + 1))
    if len(body) > max_parts:
        raise SEGMENTS.passed_by("The sources hold")
    written = [field.value for part in heading for field in part.fields]
    written += [part.plain for part in heading[1:] if not part.fields]
    stood: list[tuple[Part, Standing]] = [(part, "call") for part in heading]
    stood += with_standing(source, body, written)
    lines = LineNumbers(text)
    return _Read(
        source,
        [
            (replace(part, plain=spelt_dates(part.plain)), standing, lines.at(part.start), _context(part))
            for part, standing in stood
            if part.plain
        ],
    )


def _legible(part: Part) -> Part:
    return part if part.shape == "code" else replace(part, plain=with_moments(without_tags(part.plain), part.fields))


def _context(part: Part) -> str:
    return spelt_dates(TRAIL.join(filter(None, part.trail)))


def _with_speaker(source: Source) -> Source:
    """A text that opens as a call's source does, as in a log, is read as that call."""
    if source.call and source.text.startswith(source.call.heading):
        return source
    if found := _CALL.match(source.text):
        call = Call(found[1], found[2], source.text[found.end() :].removeprefix("\n"), failed=found[3] == "failed")
        return replace(source, speaker="tool", call=call)
    return replace(source, call=None, speaker="user" if source.role == "user" else source.speaker)


def _citation_marks(source: Source) -> list[tuple[int, str]]:
    """Where each labelled passage starts, and its number. A list of references at the foot of a text labels nothing."""
    if named := re.fullmatch(r"\[(\d{1,3})\]|(\d{1,3})", source.name):
        return [(0, named[1] or named[2])]
    found = [(mark.start(), mark[1] or mark[2]) for mark in _LABELLED.finditer(source.text)]
    opening = _CALL.match(source.text)
    return found if found and not source.text[opening.end() if opening else 0 : found[0][0]].strip() else []


def _call_parts(text: str, call: Call) -> Iterator[Part]:
    """The call in a few words. Long arguments follow as data, and keep their keys, which may give a unit."""
    start = text.index(call.heading)
    opening = start + len(call.name) + 1
    name, outcome = key_words(call.name), "failed" if call.failed else "returned"
    nodes = find_literals(text, opening, opening + len(call.arguments))
    parts = [part for node in nodes for part in record_parts(text, node, (f"{name} {outcome}",))]
    fields = tuple(field for part in parts for field in part.fields if field.key)
    arguments = re.sub(r"""["{}]""", "", call.arguments).replace("_", " ")
    if len(arguments) <= _SHORT_ARGUMENTS or not parts:
        plain = f"{name} ({arguments[: 3 * _SHORT_ARGUMENTS]}) {outcome}:".replace(" ()", "")
        yield Part(start, start + len(call.heading), "heading", plain, fields=fields)
        return
    shortest = sorted((field for part in parts if part.path == "$" for field in part.fields), key=_rank_as_object)
    brief = record_words(field for field in shortest[:2] if len(field.value) <= _SHORT_ARGUMENTS / 3)
    yield Part(start, opening - 1, "heading", f"{name} ({brief}) {outcome}:".replace(" ()", ""))
    yield from parts


def _rank_as_object(field: Field) -> tuple[bool, int]:
    """Identifiers say best what a call was made on."""
    return not field.key.lower().endswith(("id", "name")), len(field.value)
