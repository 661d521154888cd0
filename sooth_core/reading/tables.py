"""Finds tables with delimiters or aligned columns, and keeps each cell with its header."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from sooth_core.reading.headers import MAX_ROWS, VALUE, read_header
from sooth_core.reading.lines import line_spans
from sooth_core.reading.markup import without_markup
from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Field
from sooth_core.reading.records import field_parts
from sooth_core.reading.sentences import Span, trimmed

_CELL = {mark: re.compile(rf' ?"(?:[^"]|"")*+"(?={mark}|$)|[^{mark}]*') for mark in ("\t", ";", ",")}
_CELL["|"] = re.compile(r"(?:\\.|[^|])*+")
_CELL["│"] = re.compile(r"[^│]*+")  # As database shells draw a grid.
_ALIGNED_CELL = re.compile(r"\S++(?: \S++)*+")
_DIVIDER = re.compile(r"[\s|:+=\u2500-\u257f-]*+")
_MARKDOWN_RULE = re.compile(r" *+\|(?: *+:?-++:? *+\|){2,}+\s*+")
_ROW = {
    mark: re.compile(rf'(?:(?: ?"(?:[^"]|"")*+"(?={mark}|[\r\n]|\Z)|[^{mark}\r\n]*+){mark}?+)*+') for mark in "\t;,"
}
_FIGURE = re.compile(r"[$€£¥(−-]{0,2}\d{1,3}(?:,\d{3})++(?:\.\d++)?[)%]?")
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_MAX_LINES_IN_ROW = 200


def cells(text: str, line: Span, delimiter: str, width: int = 0) -> list[Span]:
    """Returns where each cell of a line stands. A space as delimiter means aligned columns.

    A bar at either end is a frame, unless the line needs it to have `width` cells: then the cell beyond it is empty.
    """
    at, end = line
    if delimiter == " ":
        return [found.span() for found in _ALIGNED_CELL.finditer(text, at, end)]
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


def table_parts(text: str, lines: Sequence[Span], delimiter: str, trail: tuple[str, ...]) -> Iterator[Part]:
    """Yields a table's header, and then its rows."""
    rows = [lines[0], *(row for row in lines[1:] if not _DIVIDER.fullmatch(text, *row))]
    top = [[_cell_text(text, span) for span in cells(text, row, delimiter)] for row in rows[:MAX_ROWS]]
    keys, captions, height = read_header(top)
    for row, names in zip(rows[:height], top, strict=False):
        yield Part(*trimmed(text, *row), "header", ", ".join(filter(None, names)), trail)
    width, trail = _unframed_width(text, lines[0], delimiter), (*trail, *map(label, captions))
    for row in rows[height:]:
        pairs = zip_longest(keys, cells(text, row, delimiter, width))
        fields = [Field(key or "", _cell_text(text, at), *at) for key, at in pairs if at and at[0] < at[1]]
        name = label(fields[0].value) if fields else ""
        yield from field_parts(text, [(field, field.start) for field in fields], trail, name, whole=row)


def find_tables(text: str, start: int, end: int) -> Iterator[tuple[list[Span], str]]:
    """Each table's lines, header first, with its delimiter."""
    lines = list(line_spans(text, start, end))
    at = 0
    while at < len(lines) - 1:
        following = at + 1
        for delimiter in ("\t", "|", "│", ";", ",", " "):
            rows, after = _rows_from(text, lines, at, delimiter)
            if rows:
                yield rows, delimiter
                following = after
                break
        at = following


def _rows_from(text: str, lines: Sequence[Span], at: int, delimiter: str) -> tuple[list[Span], int]:
    top, after = _row_at(text, lines, at, delimiter)
    first = text[slice(*top)]
    if _DIVIDER.fullmatch(first) or _FIGURE.fullmatch(first.strip()):
        return [], at
    if (delimiter if delimiter != " " else "  ") not in first or re.match(r"\s*(?:[-*•#>]|\d+[.)]) ", first):
        return [], at
    header = _names(text, top, delimiter)
    exported = _is_exported(header, first, delimiter)
    is_underlined = delimiter == "|" and after < len(lines) and _MARKDOWN_RULE.fullmatch(text, *lines[after])
    if not (exported or is_underlined or _is_header(header, delimiter)):
        return [], at
    rows, index, width = [top], after, _unframed_width(text, top, delimiter)
    while index < len(lines):
        if not text[slice(*lines[index])].strip():
            if delimiter in "|│ ":
                break
            index += 1
            continue
        row, index = _row_at(text, lines, index, delimiter)
        names = _names(text, row, delimiter, width)
        if len(rows) == 1 and (
            _are_peers(header, names) or _is_title(header, exported, names, text[slice(*row)], delimiter)
        ):
            return [], at
        # Some programs leave out a row's last cells when they are empty, and some end each row with a delimiter.
        uneven = (
            exported and len(names) > 1 and not any(names[len(header) :]) and _is_tight(text[slice(*row)], delimiter)
        )
        uneven |= not width and len(rows) > 1 and 1 < len(names) < len(header) and text[row[0]] == delimiter == "|"
        if len(names) != len(header) and not uneven and not _DIVIDER.fullmatch(text, *row):
            break
        rows.append(row)
        after = index
    is_narrow = delimiter in ",; " and len(header) < 3 and not exported
    return (rows if len(rows) >= (3 if is_narrow else 2) else []), after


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


def _is_tight(row: str, delimiter: str) -> bool:
    """A program puts no space after a delimiter, as prose does, and "1,500" or "2,5" holds none."""
    bare = re.sub(rf'(?<![^{delimiter}])"(?:[^"]|"")*+"', "x", row.strip())
    return f"{delimiter} " not in bare and not (bare.count(delimiter) == 1 and re.search(r" \D?\d+,\d|\d,\d+ \w", bare))


def _is_exported(names: Sequence[str], row: str, delimiter: str) -> bool:
    """The header of a CSV file, whose names may be long, hold punctuation or be missing."""
    if delimiter not in ",;" or not _is_tight(row, delimiter) or sum(map(bool, names)) < 2:
        return False
    is_text = re.search(r"(?:[。！？]|\w{5}\.)$|^\W?\d+[-:/.,]\d|=|\s\D?\d{1,3},\d{3}(?!\d)", row.strip())
    return not is_text and all(len(name) <= 120 and name.count("(") == name.count(")") for name in names)


def _are_peers(names: Sequence[str], below: Sequence[str]) -> bool:
    """Whether two rows open with like identifiers, or have a date in one column, so that the first is no header."""
    if any(_ISO_DAY.match(own) and _ISO_DAY.match(theirs) for own, theirs in zip(names, below, strict=False)):
        return True
    shapes = {re.sub(r"\d+", "0", cell) for cell in (*names[:1], *below[:1])}
    return len(shapes) == 1 and bool(re.fullmatch(r"[A-Z#-]+0", shapes.pop()))


def _is_title(names: Sequence[str], exported: bool, below: Sequence[str], row: str, delimiter: str) -> bool:
    """Whether `names` are only a title with a comma in it, and the row below is the true header."""
    if not (_is_exported(below, row, delimiter) and all(below[1:])):
        return False
    if len(names) == len(below) and sum(map(bool, names)) > 1 + bool(names[0]):
        return False  # They span the columns of the row below.
    is_narrower = sum(map(bool, names)) < len(below) - (not names[0])
    return (is_narrower or not exported) and not any(map(VALUE.fullmatch, below))


def _is_header(names: Sequence[str], delimiter: str) -> bool:
    """Prose has commas too, and a log has columns but no header."""
    if len(names) < 2 or not all(names[1:]) or re.match(r"\W?\d+[-:/.]\d", names[0]):
        return False
    if delimiter in "\t|│":
        return not all(re.search(r"\S[:=] ?\S", name) for name in names[1:])
    return all(len(name.split()) <= 4 and not re.search(r"[.:!?]$|: |=", name) for name in names) and (
        delimiter != " " or not any(re.search(r"\d\d|^[A-Z]\d$", name) for name in names[:1])
    )


def _cell_text(text: str, span: Span) -> str:
    cell = text[slice(*span)]
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"')
    return without_markup(cell.replace("\\|", "|"))
