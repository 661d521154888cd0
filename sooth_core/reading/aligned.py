"""Finds tables whose cells are told apart by where they stand, as pandas, shells and ledgers print them.

Counting a row's cells is not enough there. A cell may be empty, the first column may have no name, and two columns may
have a single space between them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile, zip_longest

from sooth_core.reading.sentences import Span, trimmed

CELL = re.compile(r"\S++(?: \S++)*+")  # Words with no wide gap between them.
_WORD = re.compile(r"\S++")
_UNDERLINE = re.compile(r"\s*+(?:[-=─]{2,}+\s*+){2,}+")
_NO_NAME = re.compile(r"[.:!?,;]$|: |[=|{}]|^(?:[-*•>]|\d+[.)])(?: |$)|(?:\S++ ){8}")
_FIGURE = re.compile(r"\W{0,2}\d")
_PERIOD = re.compile(r"(?:19|20)\d\d(?!\S)|\d[QH]\d\d")
_SAMPLE = 30  # The columns are found from so many rows.
_MAX_WIDTH = 400  # Characters.


@dataclass(frozen=True, slots=True)
class Columns:
    """Where a table's columns stand, counted from the start of a line."""

    places: Sequence[Span]
    header: Span
    indent: int  # What the header lost, if the text was stripped.
    corner: Span | None  # The first column's name, which pandas prints on a line of its own below the others.

    def cells(self, text: str, line: Span) -> list[Span]:
        """A span for each column, which is empty for an empty cell. No spans if the line does not fit the columns."""
        origin, found = line[0], [(line[1], line[1])] * len(self.places)
        if line == self.header:
            origin, found[0] = origin - self.indent, self.corner or found[0]
        for word in _WORD.finditer(text, *line):
            gaps = [max(origin + left - word.end(), word.start() - origin - right) for left, right in self.places]
            start, end = found[column := gaps.index(min(gaps))]
            if sum(gap < 0 for gap in gaps) > 1 or (start < end and end != word.start() - 1):
                return []
            found[column] = min(start, word.start()), word.end()
        return found

    def is_row(self, text: str, line: Span) -> bool:
        """Prose below a table may fit its columns by chance, but has no wide gaps there, nor is it flush with them."""
        if line[1] - line[0] > _MAX_WIDTH:
            return False
        are_flush = [
            start == line[0] + left or end == line[0] + right
            for (start, end), (left, right) in zip(self.cells(text, line), self.places, strict=False)
            if start < end
        ]
        filled, apart = len(are_flush), len(CELL.findall(text, *line))
        return filled > 1 and (filled == apart or (all(are_flush) and (apart > 1 or filled == len(self.places))))


def aligned_table(text: str, lines: Sequence[Span], at: int) -> tuple[list[Span], Columns] | None:
    """The lines of the table whose header is line `at`, and its columns. The header must not be the last line."""
    header, below = (text[slice(*line)].rstrip() for line in lines[at : at + 2])
    underline = below if _UNDERLINE.fullmatch(below) else ""
    if not (header and ("  " in header or underline)) or len(header) > _MAX_WIDTH or "\t" in header:
        return None
    if any(map(_NO_NAME.search, CELL.findall(header))):
        return None
    has_label = not underline and bool(CELL.fullmatch(below))  # It names the first column, or else a section.
    first = at + 1 + bool(underline or has_label)
    following = (text[slice(*line)].rstrip() for line in lines[first : first + _SAMPLE])
    sample = list(takewhile(lambda row: "  " in row and len(row) <= _MAX_WIDTH, following))
    indent = _lost_indent(header, sample[0]) if sample and not underline else 0
    header = " " * indent + header
    places = [found.span() for found in _WORD.finditer(underline)] or _places(header, sample)
    corner = trimmed(text, *lines[at + 1]) if has_label and header[0] == " " else None
    columns = Columns(places, lines[at], indent, corner)
    if len(places) < 2 or not columns.cells(text, lines[at]) or (has_label and len(below) > places[1][0]):
        return None
    fitting = takewhile(lambda line: columns.is_row(text, line), (lines[index] for index in range(first, len(lines))))
    rows = list(islice(fitting, _SAMPLE))
    grid = [[text[slice(*cell)] for cell in columns.cells(text, line)] for line in (lines[at], *rows)]
    is_frame = header[0] == " " and len(rows) > 1 and len({end - start for start, end in rows}) == 1
    if len(rows) < (2 if len(places) < 3 else 1) or not (underline or _has_header(grid, is_frame=is_frame)):
        return None
    top = lines[at : first if has_label and not corner else at + 1]
    return [*top, *rows, *fitting], columns


def _lost_indent(header: str, row: str) -> int:
    """Tools often strip their output. If the columns are flush right, each name then ends as far short of its cell."""
    indent, ends = len(row) - len(header), {word.end() for word in _WORD.finditer(row)}
    is_flush = all(name.end() + indent in ends for name in CELL.finditer(header))
    return indent if is_flush and indent > 0 and header[0] != " " else 0


def _places(header: str, rows: Sequence[str]) -> list[Span]:
    """Columns lie between the positions that are blank in every line."""
    names, filled = [found.span() for found in CELL.finditer(header)], header
    kept: list[str] = []
    for row in rows:
        wider = "".join(max(pair) for pair in zip_longest(filled, row, fillvalue=" "))
        if not all(" " in wider[left[1] : right[0]] for left, right in pairwise(names)):
            break
        filled, kept = wider, [*kept, row]
    places: list[Span] = []
    for run in _WORD.finditer(filled):
        if places and run.start() == places[-1][1] + 1 and not _are_apart(places[-1], run.span(), header, kept):
            places[-1] = places[-1][0], run.end()
        else:
            places.append(run.span())
    return places


def _are_apart(left: Span, right: Span, header: str, rows: Sequence[str]) -> bool:
    """Whether a single blank position lies between two columns, and not between the words of one, as in "Due date"."""

    def has_both(line: str) -> bool:
        return bool(line[slice(*left)].strip() and line[slice(*right)].strip())

    full = list(filter(has_both, rows))
    is_wide = any("  " in line[left[1] - 1 : right[0] + 1] for line in (header, *full))
    are_figures = bool(full) and all(_FIGURE.match(row[slice(*left)].strip()) for row in full)
    return has_both(header) and (is_wide or are_figures)


def _has_header(grid: Sequence[Sequence[str]], *, is_frame: bool) -> bool:
    """A log has columns too. A header is in capitals, tops a data frame, or has a name over figures."""
    names = " ".join(grid[0])
    if not re.search(r"\d", names) and (names.isupper() or is_frame):
        return True
    return any(
        name and not _is_figure(name) and 2 * sum(map(_is_figure, cells)) > sum(map(bool, cells))
        for name, *cells in zip(*grid, strict=True)
    )


def _is_figure(cell: str) -> bool:
    return bool(_FIGURE.match(cell)) and not _PERIOD.match(cell)
