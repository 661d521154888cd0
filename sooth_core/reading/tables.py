"""Finds tables with delimiters or aligned columns, and keeps each cell with its header."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from operator import itemgetter

from sooth_core.reading.aligned import CELL, Columns, aligned_table
from sooth_core.reading.elements import TAG, html_cells
from sooth_core.reading.first_lines import is_exported, is_header, is_prose, is_tight, is_title, lacks_header
from sooth_core.reading.headers import MAX_ROWS, read_header
from sooth_core.reading.lines import line_spans
from sooth_core.reading.markup import without_markup
from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Field
from sooth_core.reading.records import field_parts
from sooth_core.reading.sentences import Span, trimmed

_CELL = {mark: re.compile(rf' ?"(?:[^"]|"")*+"(?={mark}|$)|[^{mark}]*') for mark in ("\t", ";", ",")}
_CELL["|"] = re.compile(r"(?:\\.|[^|])*+")
_CELL["│"] = re.compile(r"[^│]*+")  # As database shells draw a grid.
_DIVIDER = re.compile(r"[\s|:+=\u2500-\u257f-]*+")
_MARKDOWN_RULE = re.compile(r" *+\|(?: *+:?-++:? *+\|){2,}+\s*+")
_ROW = {
    mark: re.compile(rf'(?:(?: ?"(?:[^"]|"")*+"(?={mark}|[\r\n]|\Z)|[^{mark}\r\n]*+){mark}?+)*+') for mark in "\t;,"
}
_FIGURE = re.compile(r"[$€£¥(−-]{0,2}\d{1,3}(?:,\d{3})++(?:\.\d++)?[)%]?")
_GROUPED = re.compile(r"(?<=\s)\D?\d{1,3}(?:,\d{3})++(?![\d,])")  # "Rent 1,200" is no pair of cells.
# DuckDB and Polars print each column's type below its name.
_TYPE = re.compile(r"(?:[iuf]\d\d?|u?int\d*|str|varchar|bool(?:ean)?|double|float|decimal|date(?:time)?|timestamp)\b.*")
_MAX_LINES_IN_ROW = 200

Table = tuple[list[Span], str | Columns | None]


def cells(text: str, line: Span, delimiter: str | Columns, width: int = 0) -> list[Span]:
    """Returns where each cell of a line stands. A space as delimiter means wide gaps, and "<" the tags of HTML.

    A bar at either end is a frame, unless the line needs it to have `width` cells: then the cell beyond it is empty.
    """
    if isinstance(delimiter, Columns):
        return delimiter.cells(text, line)
    if delimiter == "<":
        return html_cells(text, line)
    at, end = line
    if delimiter == " ":
        return [found.span() for found in CELL.finditer(text, at, end)]
    if delimiter in "|│" and text.count(delimiter, at, end) + 1 != width:
        at, end = trimmed(text, at, end)
        if text.startswith(delimiter, at, end):
            at += 1
        if text.endswith(delimiter, at, end):
            end -= 1
    spans = []
    while at <= end and (found := _CELL[delimiter].match(text, at, end)):
        spans.append(trimmed(text, *found.span()))
        at = found.end() + 1
    return spans


def table_parts(text: str, lines: Sequence[Span], delimiter: str | Columns, trail: tuple[str, ...]) -> Iterator[Part]:
    """Yields a table's header, and then its rows."""
    rows = [lines[0], *(row for row in lines[1:] if not _DIVIDER.fullmatch(text, *row))]
    top = [[_cell_text(text, span, delimiter) for span in cells(text, row, delimiter)] for row in rows[:MAX_ROWS]]
    keys, captions, height = read_header(top)
    has_types = delimiter == "│" and len(top) > height and all(map(_TYPE.fullmatch, top[height]))
    for row, names in zip(rows[:height], top, strict=False):
        yield Part(*trimmed(text, *row), "header", ", ".join(filter(None, names)), trail)
    width = _unframed_width(text, lines[0], delimiter) if isinstance(delimiter, str) else 0
    trail = (*trail, *map(label, captions))
    for row in rows[height + has_types :]:
        pairs = zip_longest(keys, cells(text, row, delimiter, width))
        fields = [Field(key or "", _cell_text(text, at, delimiter), *at) for key, at in pairs if at and at[0] < at[1]]
        name = label(fields[0].value) if fields else ""
        yield from field_parts(text, [(field, field.start) for field in fields], trail, name, whole=row)


def find_tables(text: str, start: int, end: int) -> Iterator[Table]:
    """Each table's lines, header first, with its delimiter. That is None if the table has no header."""
    lines = list(line_spans(text, start, end))
    at = 0
    while at < len(lines) - 1:
        if table := _table_at(text, lines, at):
            yield table
            at = bisect_left(lines, table[0][-1][1], at, key=itemgetter(1))
        at += 1


def _table_at(text: str, lines: Sequence[Span], at: int) -> Table | None:
    for delimiter in "\t|│;,":
        if rows := _rows_from(text, lines, at, delimiter):
            return _table(text, rows, delimiter)
    counted, placed = _rows_from(text, lines, at, " "), aligned_table(text, lines, at)
    if placed and (
        not counted or (placed[0][-1], len(placed[1].places)) > (counted[-1], len(cells(text, lines[at], " ")))
    ):
        return placed
    return _table(text, counted, " ") if counted else None


def _table(text: str, rows: list[Span], delimiter: str) -> Table:
    names, below = (_names(text, row, delimiter) for row in rows[:2])
    return rows, None if lacks_header(names, below) else delimiter


def _rows_from(text: str, lines: Sequence[Span], at: int, delimiter: str) -> list[Span]:
    top, after = _row_at(text, lines, at, delimiter)
    first = text[slice(*top)]
    if _DIVIDER.fullmatch(first) or _FIGURE.fullmatch(first.strip()):
        return []
    if (delimiter if delimiter != " " else "  ") not in first or re.match(r"\s*(?:[-*•#>]|\d+[.)]) ", first):
        return []
    if delimiter == "," and "," not in _GROUPED.sub("", first):
        return []
    header = _names(text, top, delimiter)
    exported = is_exported(header, first, delimiter)
    is_underlined = delimiter == "|" and after < len(lines) and _MARKDOWN_RULE.fullmatch(text, *lines[after])
    if not (exported or is_underlined or is_header(header, delimiter)):
        return []
    rows, index, width = [top], after, _unframed_width(text, top, delimiter)
    is_typed = delimiter in ",;" and not exported
    while index < len(lines):
        if not text[slice(*lines[index])].strip():
            if delimiter in "|│ ":
                break
            index += 1
            continue
        row, index = _row_at(text, lines, index, delimiter)
        names = _names(text, row, delimiter, width)
        if len(rows) == 1 and is_title(header, exported, names, text[slice(*row)], delimiter):
            return []
        # Some programs leave out a row's last cells when they are empty, and some end each row with a delimiter.
        uneven = (
            exported and len(names) > 1 and not any(names[len(header) :]) and is_tight(text[slice(*row)], delimiter)
        )
        uneven |= not width and len(rows) > 1 and 1 < len(names) < len(header) and text[row[0]] == delimiter == "|"
        if len(names) != len(header) and not uneven and not _DIVIDER.fullmatch(text, *row):
            break
        rows.append(row)
        if is_typed and len(rows) == MAX_ROWS and is_prose([_names(text, row, delimiter) for row in rows]):
            return []  # At once, or each line of a long text would be followed to its end.
    if is_typed and is_prose([_names(text, row, delimiter) for row in rows[:MAX_ROWS]]):
        return []
    is_narrow = (is_typed or delimiter == " ") and len(header) < 3
    return rows if len(rows) >= (3 if is_narrow else 2) else []


def _row_at(text: str, lines: Sequence[Span], index: int, delimiter: str) -> tuple[Span, int]:
    """A row, and the index of the line after it. A quoted cell may hold line breaks."""
    start, last = lines[index][0], index
    if delimiter in _ROW and text.find('"', *lines[index]) >= 0:
        found = _ROW[delimiter].match(text, start, lines[min(index + _MAX_LINES_IN_ROW, len(lines) - 1)][1])
        while found and lines[last][1] < found.end():
            last += 1
    return (start, lines[last][1]), last + 1


def _names(text: str, row: Span, delimiter: str, width: int = 0) -> list[str]:
    return [text[slice(*span)] for span in cells(text, row, delimiter, width)]


def _unframed_width(text: str, header: Span, delimiter: str) -> int:
    """How many cells the header has, if no bars frame it, as psql prints one. Else 0."""
    return 0 if text[slice(*header)].lstrip().startswith(delimiter) else text.count(delimiter, *header) + 1


def _cell_text(text: str, span: Span, delimiter: str | Columns) -> str:
    cell = TAG.sub(" ", text[slice(*span)]) if delimiter == "<" else text[slice(*span)]
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"')
    return without_markup(cell.replace("\\|", "|"))
