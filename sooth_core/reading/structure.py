"""Finds the data, tables and prose of a source's text, and gives each to its reader."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from sooth_core.reading.aligned import Columns
from sooth_core.reading.elements import TAG, html_tables, parse_xml
from sooth_core.reading.literals import find_literals
from sooth_core.reading.markup import without_markup
from sooth_core.reading.naming import name_of
from sooth_core.reading.pairs import RULES, find_blocks, with_records
from sooth_core.reading.parts import Part, label
from sooth_core.reading.prose import prose_parts
from sooth_core.reading.records import field_parts, record_parts
from sooth_core.reading.sentences import Span, bounded_spans
from sooth_core.reading.stacked import find_stacked_tables
from sooth_core.reading.tables import find_tables, table_parts
from sooth_core.reading.verbalising import key_words
from sooth_core.reading.yaml_trees import comments, parse_yaml

MAX_EMBEDDING = 4  # Levels of text inside a string inside such text.
_YAML_FENCE = re.compile(r"```ya?ml[ \t]*+(?:\r\n?|\n)((?:[^`]|`(?!``))*+)```", re.IGNORECASE)
_BARS = str.maketrans(dict.fromkeys("┃┆║", "│"))  # A grid may be drawn with bars of several kinds.
_BORDER = re.compile(r"[\s+=\u2500-\u257f-]+")  # The top of a grid.
# What stands around the content in the repr of an MCP result that is no error.
_MCP_FRAME = re.compile(r"\s*(?:meta=None content=|(?:structuredContent=None )?isError=False)\s*")

Trail = tuple[str, ...]


def text_parts(text: str, start: int, trail: Trail, depth: int = 0) -> Iterator[Part]:
    """Yields the sentences, records and rows of `text[start:]`, in order."""
    text, opening = text.translate(_BARS), text[start:].lstrip()[:1]
    if opening == "<" and (tree := parse_xml(text, start, len(text))) and tree.children:
        yield from record_parts(text, tree, (*trail, key_words(tree.key or "")))
        return
    if opening not in "{[" and (parts := _yaml_parts(text, start, len(text), trail, depth)):
        yield from parts
        return
    for fence in _YAML_FENCE.finditer(text, start):
        before = list(_mixed_parts(text, start, fence.start(), trail, depth))
        yield from before
        parts = _yaml_parts(text, *fence.span(1), _under(before, trail), depth)
        yield from parts or _mixed_parts(text, *fence.span(), _under(before, trail), depth)
        start = fence.end()
    yield from _mixed_parts(text, start, len(text), trail, depth)


def _yaml_parts(text: str, start: int, end: int, trail: Trail, depth: int) -> list[Part]:
    if not (tree := parse_yaml(text, start, end)):
        return []
    parts = list(record_parts(text, tree, trail, read_text=_reader(depth)))
    for comment in comments(text, tree, start, end):
        for left, right in bounded_spans(text, *comment):
            parts.append(Part(left, right, "sentence", text[left:right].removeprefix("# "), trail))
    return sorted(parts, key=lambda part: part.start)


def _reader(depth: int) -> "partial[Iterator[Part]] | None":
    return partial(text_parts, depth=depth + 1) if depth < MAX_EMBEDDING else None


def _mixed_parts(text: str, start: int, end: int, trail: Trail, depth: int) -> Iterator[Part]:
    for node in find_literals(text, start, end, cut=True):
        before = list(_written_parts(text, start, node.start, trail))
        yield from before
        yield from record_parts(text, node, _under(before, trail), read_text=_reader(depth))
        start = node.end
    yield from _written_parts(text, start, end, trail)


def _written_parts(text: str, start: int, end: int, trail: Trail) -> Iterator[Part]:
    if not text[start:end].strip(" \t\r\n,;`") or _MCP_FRAME.fullmatch(text, start, end):
        return
    for (left, right), rows in html_tables(text, start, end):
        before = list(_printed_parts(text, start, left, trail))
        caption = without_markup(TAG.sub(" ", text[left : rows[0][0]]))
        yield from before
        yield from [Part(left, rows[0][0], "heading", caption, trail)] if caption else []
        yield from _row_parts(text, rows, "<", (*_under(before, trail), *filter(None, [label(caption)])))
        start = right
    yield from _printed_parts(text, start, end, trail)


def _printed_parts(text: str, start: int, end: int, trail: Trail) -> Iterator[Part]:
    for table in find_stacked_tables(text, start, end):  # First, since "4,514" on a line of its own looks like CSV.
        before = list(_block_parts(text, start, table.start, trail))
        yield from before
        yield from table.parts(text, (*trail, *_titles(before)))
        start = table.end
    yield from _block_parts(text, start, end, trail)


def _block_parts(text: str, start: int, end: int, trail: Trail) -> Iterator[Part]:
    above = trail
    for fields in find_blocks(text, start, end):
        left, right = fields[0][1], fields[-1][0].end
        before = [] if RULES.fullmatch(text, start, left) else list(_delimited_parts(text, start, left, trail))
        above, start = _under(before, above), right
        yield from before
        yield from field_parts(text, fields, above, name_of([field for field, _ in fields]), whole=(left, right))
    yield from _delimited_parts(text, start, end, trail)


def _delimited_parts(text: str, start: int, end: int, trail: Trail) -> Iterator[Part]:
    for lines, delimiter in find_tables(text, start, end):
        before = [part for part in prose_parts(text, start, lines[0][0], trail) if not _BORDER.fullmatch(part.plain)]
        yield from with_records(text, before)
        above = _under(before, trail)
        if delimiter is None:
            yield from (part for line in lines for part in with_records(text, prose_parts(text, *line, above)))
        else:
            yield from _row_parts(text, lines, delimiter, above)
        start = lines[-1][1]
    yield from with_records(text, prose_parts(text, start, end, trail))


def _row_parts(text: str, lines: Sequence[Span], delimiter: str | Columns, trail: Trail) -> list[Part]:
    """Each row repeats the header's words, so the header matters only when it is alone or may itself be data."""
    header, *rows = table_parts(text, lines, delimiter, trail)
    return rows if rows and not any(map(str.isdigit, header.plain)) else [header, *rows]


def _under(before: Sequence[Part], trail: Trail) -> Trail:
    """Returns the trail of a table or a record: the title just above it, if there is one."""
    if not before:
        return trail
    last = before[-1]
    return last.trail if last.plain.endswith(".") else (*last.trail, label(last.plain))


def _titles(before: Sequence[Part]) -> list[str]:
    """Returns the lines above a table from a PDF, which name it and give its scale."""
    titles = [part for part in before[-4:] if len(part.plain) <= 120 or not part.plain.endswith(".")]
    return [label(part.plain) for part in titles if not part.fields]
