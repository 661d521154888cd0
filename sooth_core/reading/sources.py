"""Turns sources into segments."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from sooth_core.limits import SEGMENTS, Budget
from sooth_core.reading.inputs import as_sources
from sooth_core.reading.lines import LineNumbers
from sooth_core.reading.literals import find_literals, parse_yaml
from sooth_core.reading.parts import TRAIL, Part, label
from sooth_core.reading.pieces import Field, Segment
from sooth_core.reading.prose import prose_parts
from sooth_core.reading.records import record_parts
from sooth_core.reading.sentences import bounded_spans
from sooth_core.reading.tables import find_tables, table_parts
from sooth_core.reading.verbalising import key_words, spelt_dates
from sooth_core.source import Source

__all__ = ["as_sources", "read_sources"]

_CALL = re.compile(r"\s*+([\w.-]+)\(([^\n]*)\) (returned|failed):")
_NUMBER = r"(?:\[(\d{1,3})\]|(?:source|doc|document|passage|chunk) ?#?(\d{1,3}) ?[:\]])"
_LABELLED = re.compile(rf"^[ \t]*\[?{_NUMBER}", re.IGNORECASE | re.MULTILINE)
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]+")

Trail = tuple[str, ...]


def read_sources(sources: object) -> list[Segment]:
    listed = as_sources(sources)
    marks = [_citation_marks(source) for source in listed]
    labelled = any(marks)
    segments: list[Segment] = []
    position, budget = 0, Budget(SEGMENTS, "The sources hold")
    for source_index, source in enumerate(listed):
        position += source.role == "listed"
        citation = str(position) if source.role == "listed" and not labelled else None
        lines, waiting = LineNumbers(source.text), marks[source_index][::-1]
        for part in _parts(source.text):
            while waiting and waiting[-1][0] < part.end:
                citation = waiting.pop()[1]
            if part.plain and not (source.role == "user" and part.plain.endswith(("?", "？"))):
                budget.spend(1)
                segment = Segment(
                    index=len(segments),
                    source_index=source_index,
                    source=source.name,
                    role=source.role,
                    citation=citation,
                    text=source.text[part.start : part.end],
                    start=part.start,
                    end=part.end,
                    line=lines.at(part.start),
                    page=bisect_right(source.pages, part.start) or None,
                    plain=spelt_dates(part.plain),
                    context=spelt_dates(TRAIL.join(filter(None, part.trail))),
                    path=part.path,
                    fields=part.fields,
                    speaker=source.speaker,
                    turn=source.turn,
                    call=source.call,
                    standing="call" if source.call and part.end <= len(source.call.heading) else "fact",
                )
                segments.append(segment)
    return segments


def _citation_marks(source: Source) -> list[tuple[int, str]]:
    """Where each labelled passage starts, and its number. A list of references at the foot of a text labels nothing."""
    if named := re.fullmatch(r"\[(\d{1,3})\]|(\d{1,3})", source.name):
        return [(0, named[1] or named[2])]
    found = [(mark.start(), mark[1] or mark[2]) for mark in _LABELLED.finditer(source.text)]
    opening = _CALL.match(source.text)
    return found if found and not source.text[opening.end() if opening else 0 : found[0][0]].strip() else []


def _parts(text: str) -> Iterator[Part]:
    at, end = 0, len(text)
    trail: Trail = ()
    if call := _CALL.match(text):
        arguments = re.sub(r"""["{}]""", "", call[2]).replace("_", " ")
        plain = f"{key_words(call[1])} ({arguments}) {call[3]}:".replace(" ()", "")
        if len(plain) < 400:
            yield Part(call.start(1), call.end(), "heading", plain, fields=_arguments(text, *call.span(2)))
            at, trail = call.end(), (label(plain),)
        else:  # Long arguments are read as data, under the words that say whether the call succeeded.
            trail = (f"{key_words(call[1])} {call[3]}",)
    if text[at:].lstrip()[:1] not in "{[" and (tree := parse_yaml(text, at, end)):
        yield from sorted([*record_parts(text, tree, trail), *_comments(text, at, trail)], key=lambda part: part.start)
        return
    for node in find_literals(text, at, end):
        before = list(_text_parts(text, at, node.start, trail))
        yield from before
        yield from record_parts(text, node, _under(before, trail))
        at = node.end
    yield from _text_parts(text, at, end, trail)


def _arguments(text: str, start: int, end: int) -> tuple[Field, ...]:
    """A call's arguments keep their keys, which may give a unit, as `amount_cents` does."""
    parts = (part for node in find_literals(text, start, end) for part in record_parts(text, node))
    return tuple(field for part in parts for field in part.fields if field.key)


def _text_parts(text: str, start: int, end: int, trail: Trail) -> Iterator[Part]:
    if not text[start:end].strip(" \t\r\n,;`"):
        return
    for lines, delimiter in find_tables(text, start, end):
        before = list(prose_parts(text, start, lines[0][0], trail))
        yield from before
        header, *rows = table_parts(text, lines, delimiter, _under(before, trail))
        # Each row repeats the header's words, so the header matters only when it is alone or may itself be data.
        yield from rows if rows and not any(map(str.isdigit, header.plain)) else [header, *rows]
        start = lines[-1][1]
    yield from prose_parts(text, start, end, trail)


def _under(before: Sequence[Part], trail: Trail) -> Trail:
    """The trail of a table or a record: the title just above it, if there is one."""
    if not before:
        return trail
    last = before[-1]
    return last.trail if last.plain.endswith(".") else (*last.trail, label(last.plain))


def _comments(text: str, start: int, trail: Trail) -> Iterator[Part]:
    """YAML parsers drop comments, which often say what a value means."""
    for found in _COMMENT.finditer(text, start):
        for left, right in bounded_spans(text, *found.span()):
            yield Part(left, right, "sentence", text[left:right].removeprefix("# "), trail)
