"""Reads a line that a program printed as one record: "Ship: Skua, Berths: 8, Fare: 40" or "ship=Skua berths=8"."""

import re
from collections.abc import Iterable, Iterator

from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Field
from sooth_core.reading.records import Keyed, field_parts
from sooth_core.reading.sentences import trimmed

_MIN_PAIRS = 3
_MAX_VALUE = 80  # Characters. A longer one is prose.
_KEYS = (
    re.compile(r"(?:^|[,;]\s++|\s\|\s++|\t\s*+)([^\W\d]\w*+(?:[\s/-]\w++){0,2}):\s++"),
    re.compile(r"(?:^|,?\s)([^\W\d][\w.-]*+)=(?=[^\s=])"),
)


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
