"""Reads records that a program printed as pairs.

A record takes one line, as "Ship: Skua, Berths: 8, Fare: 40" or "ship=Skua berths=8", or has a line for each pair.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from sooth_core.reading.lines import line_spans
from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Field
from sooth_core.reading.records import Keyed, field_parts
from sooth_core.reading.sentences import trimmed

_MIN_PAIRS = 3
_MAX_VALUE = 80  # Characters. A longer one is prose.
_KEYS = (
    re.compile(r"(?:^|[,;]\s++|\s\|\s++|\t\s*+|\s\s++)([^\W\d]\w*+(?:[\s/-]\w++){0,2}):\s++"),
    re.compile(r"(?:^|,?\s)([^\W\d][\w.-]*+)=(?=[^\s=])"),
)
_PAIR = re.compile(r"[ \t]*+([^\W\d][\w ./()-]{0,30}?):[ \t]++(\S.*?)\s*+")
_EXPANDED_PAIR = re.compile(r"([^\W\d][\w ]{0,60}?) ++\| ?+(.*?)\s*+")  # As psql prints one.
# What programs put between records.
RULES = re.compile(r"(?:[\s=*_─+-]++|\[ RECORD \d++ \]|\d++\. row)*+")


def find_blocks(text: str, start: int, end: int) -> Iterator[list[Keyed]]:
    """The fields of each record that has a line for each. It takes two that open alike to tell them from a dialogue."""
    is_expanded = text.find("-[ RECORD 1 ]", start, end) >= 0
    pattern = _EXPANDED_PAIR if is_expanded else _PAIR
    blocks: list[list[Keyed]] = [[]]
    for line in line_spans(text, start, end):
        found = pattern.fullmatch(text, *line)
        if blocks[-1] and (not found or found[1] == blocks[-1][0][0].key):
            blocks.append([])
        if found:
            blocks[-1].append((Field(found[1], found[2], *found.span(2)), found.start(1)))
    listed = list(filter(_is_listed, blocks))
    openings = Counter(map(_opening, listed))
    return (block for block in listed if is_expanded or openings[_opening(block)] > 1)


def _opening(block: list[Keyed]) -> tuple[str, ...]:
    return tuple(field.key for field, _ in block[:_MIN_PAIRS])


def _is_listed(block: list[Keyed]) -> bool:
    """Whether each key comes once, and most values are no sentences."""
    said = sum(field.value.endswith((".", "?", "!")) or len(field.value) > _MAX_VALUE for field, _ in block)
    return len({field.key for field, _ in block}) == len(block) >= _MIN_PAIRS and 2 * said < len(block)


def with_records(text: str, parts: Iterable[Part]) -> Iterator[Part]:
    """The parts of some prose, with each such line as a row."""
    for part in parts:
        if part.shape in ("sentence", "item") and (fields := _fields(text[part.start : part.end], part.start)):
            yield from field_parts(text, fields, part.trail, label(fields[0][0].value), whole=(part.start, part.end))
        else:
            yield part


def _fields(line: str, offset: int) -> list[Keyed]:
    for pattern in _KEYS if "\n" not in line and line.count(":") + line.count("=") >= _MIN_PAIRS else ():
        keys = list(pattern.finditer(line))
        if len({key[1] for key in keys}) == len(keys) >= _MIN_PAIRS and keys[0].start() == 0:
            ends = [*(key.start() for key in keys[1:]), len(line.rstrip(".;"))]
            spans = [trimmed(line, key.end(), max(end, key.end())) for key, end in zip(keys, ends, strict=True)]
            if all(0 < end - start <= _MAX_VALUE for start, end in spans):
                return [
                    (Field(key[1], line[start:end].strip("'\""), offset + start, offset + end), offset + key.start(1))
                    for key, (start, end) in zip(keys, spans, strict=True)
                ]
    return []
