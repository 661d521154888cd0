"""Finds the titles, tables and notes of a workbook's sheets, and writes them with a locator for each row."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from sooth_core.errors import InputError
from sooth_core.loaders.layout import FIGURE, WIDEST, Located, labelled, table_lines, tidy
from sooth_core.loaders.problems import Room
from sooth_core.loaders.workbooks.sheet import Sheet
from sooth_core.source import Source

_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuille|feuil|hoja|foglio|planilha|blad|lembar|лист|工作表|シート) ?\d*")
_PERIOD = re.compile(r"(?:19|20)\d\d(?:-\d\d-\d\d)?")  # A year or a date may name a column.
_NO_VALUE = re.compile(r"(?i)[-–—?]+|n/?a|tb[acd]|none|free|#.+|\(not calculated\)")
_TITLE_CHARS = 120
_LOOK_AHEAD = 10  # Rows.


class _Row(NamedTuple):
    number: int
    cells: dict[int, str]  # By column, in order.
    after_gap: bool


@dataclass
class _Block:
    """A table, or rows of labels and values, with the lone cells above it."""

    titles: list[_Row]
    rows: list[_Row] = field(default_factory=list)
    columns: set[int] = field(default_factory=set)
    figures: set[int] = field(default_factory=set)  # The columns that have some, below the first row.

    def add(self, row: _Row) -> None:
        if self.rows:
            self.figures.update(column for column, text in row.cells.items() if _is_figure(text))
        self.rows.append(row)
        self.columns.update(row.cells)


def workbook_source(sheets: Sequence[Sheet], room: Room) -> Source:
    """Returns all the sheets as one source."""
    text = Located()
    for sheet in sheets:
        if not (rows := _rows(sheet, room)):
            continue
        name = tidy(sheet.name)
        # An empty heading ends the reach of the last sheet's titles.
        text.add("#" if _UNNAMED.fullmatch(name) else f"# {name}", f"sheet {name}")
        for block in _blocks(rows):
            for row, line, gap in _lines(block, room):
                text.add(line, f"sheet {name}, row {row.number}", gap)
    source = text.source(room.name)
    if not source.text:
        raise InputError(f"{room.name} is blank: its sheets have no cells with a value.")
    return source


def _rows(sheet: Sheet, room: Room) -> list[_Row]:
    """A merged cell is repeated in each place that it covers, unless it stands alone there, as a title does."""
    tidied = ((number, {at: tidy(text) for at, text in cells.items()}) for number, cells in sorted(sheet.rows.items()))
    rows = {number: kept for number, cells in tidied if (kept := {at: text for at, text in cells.items() if text})}
    numbers = list(rows)
    for top, left, bottom, right in sheet.merged:
        covered = numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
        room.spend(len(covered))
        if (text := rows.get(top, {}).get(left)) and (len(rows[top]) > 1 or len(covered) > 1):
            columns = range(left, min(right + 1, left + WIDEST))
            room.spend(len(covered) * len(columns))
            for number in covered:
                rows[number] |= dict.fromkeys(columns, text)
    return [_Row(number, dict(sorted(cells.items())), number - 1 not in rows) for number, cells in rows.items()]


def _blocks(rows: Sequence[_Row]) -> Iterator[_Block]:
    """An empty row does not end a table. A header that follows one does."""
    block = _Block([])
    lone: list[_Row] = []  # What these are shows only with the next row of several cells.
    for at, row in enumerate(rows):
        if len(row.cells) == 1:
            lone.append(row)
            continue
        is_apart = row.after_gap or any(one.after_gap for one in lone)
        if not block.rows or _starts_table(block, rows[at : at + _LOOK_AHEAD], is_apart=is_apart):
            yield _closed(block, lone)
            block = _Block(lone)
        else:
            for one in lone:
                block.add(one)
        block.add(row)
        lone = []
    yield _closed(block, lone)
    yield _Block(lone)


def _closed(block: _Block, lone: list[_Row]) -> _Block:
    """Moves into the block the lone cells that stand right below it and outside its first column."""
    while block.rows and lone and not lone[0].after_gap and set(lone[0].cells) <= block.columns - {min(block.columns)}:
        block.add(lone.pop(0))
    return block


def _starts_table(block: _Block, rows: Sequence[_Row], *, is_apart: bool) -> bool:
    """Whether the first of these rows is the header of another table than the block's."""
    row = rows[0]
    is_form = len(block.columns) == 2 and len(block.rows) < 2 * _LOOK_AHEAD
    is_wider = len(row.cells) > 2 and all(len(below.cells) > 2 for below in rows[1:2])
    if is_form and is_wider and _are_names(row) and len(rows) > 1 and (is_apart or not _is_group_header(block, row)):
        return True  # Lines such as "Printed: 3 May" stood above the header.
    if not is_apart or len(rows) < 2:
        return False
    if not _are_names(row):
        return _is_label(row) and not _is_label(block.rows[-1])
    names = {column for column, text in row.cells.items() if not _NO_VALUE.fullmatch(text)}
    heads_figures = any(_is_figure(rows[1].cells.get(column, "")) for column in names)
    return bool(names - block.columns) or bool(names & block.figures and (heads_figures or names <= block.figures))


def _is_group_header(block: _Block, below: _Row) -> bool:
    """Whether the block is one row that names groups of the columns below it."""
    return len(block.rows) == 1 and min(block.columns) > min(below.cells) and _are_names(block.rows[0])


def _lines(block: _Block, room: Room) -> Iterator[tuple[_Row, str, str]]:
    """Each line with its row and the gap before it. Titles become headings, so that each row is read under all."""
    level = 1
    for at, row in enumerate(block.titles):
        [text] = row.cells.values()
        if block.rows and len(block.titles) - at <= 4 and len(text) <= _TITLE_CHARS and not text.endswith("."):
            level += 1
            text = f"{'#' * level} {text}"
        yield row, text, "\n\n"
    columns, grid = sorted(block.columns), []
    for row in block.rows:
        grid.append([row.cells.get(column, "") for column in columns])
        room.spend_row(grid[-1])
    count = _header_rows(block, grid)
    if not count:
        yield from ((row, f"- {labelled(cells)}", "\n\n") for row, cells in zip(block.rows, grid, strict=True))
        return
    header, divider, *lines = table_lines(_spread_groups(grid[:count], grid[count]), grid[count:])
    yield block.rows[0], f"{header}\n{divider}", "\n\n"
    yield from ((row, line, "\n") for row, line in zip(block.rows[count:], lines, strict=True))


def _header_rows(block: _Block, grid: Sequence[Sequence[str]]) -> int:
    """How many rows name the columns. Two columns are as often labels and their values."""
    if len(grid) < 2 or all(map(_is_label, block.rows[:2])):
        return 0
    if len(block.columns) == 2:
        below = [cells[1] for cells in grid[1:] if cells[1] and not _NO_VALUE.fullmatch(cells[1])]
        is_uniform = len(grid) > 2 * _LOOK_AHEAD or all(map(_is_figure, below)) or _all_figures(grid[1:])
        return 1 if _are_names(block.rows[0]) and is_uniform else 0
    count = 1
    while count < min(3, len(grid) - 1) and _has_groups(grid[count - 1], grid[count]) and _are_names(block.rows[count]):
        count += 1
    return count + 1 if count + 1 < len(grid) and _are_units(grid[count], grid[count + 1]) else count


def _are_units(cells: Sequence[str], below: Sequence[str]) -> bool:
    """Whether a row with no name of its own has only short words, each above a figure."""
    pairs = [(text, under) for text, under in zip(cells, below, strict=True) if text]
    return not cells[0] and all(len(text) <= 12 and not _is_figure(text) and _is_figure(under) for text, under in pairs)


def _all_figures(rows: Sequence[Sequence[str]]) -> bool:
    return all(_is_figure(cells[0]) for cells in rows)


def _has_groups(above: Sequence[str], below: Sequence[str]) -> bool:
    """Whether a name above stands over several of those below, in a merged cell or beside empty ones."""
    spread = _spread(above)
    is_shared = [at for at in range(1, len(above)) if spread[at] and spread[at] == spread[at - 1]]
    is_merged = any(above[at] and below[at] and below[at] != below[at - 1] for at in is_shared)
    names = [name for name in below if name]
    return is_merged or (bool(is_shared) and (len(set(names)) < len(names) or not above[0]) and all(below[1:]))


def _spread_groups(headers: Sequence[Sequence[str]], below: Sequence[str]) -> list[Sequence[str]]:
    groups = len(headers) - (2 if len(headers) > 1 and _are_units(headers[-1], below) else 1)
    is_merged = [any(a and a == b for a, b in pairwise(names)) for names in headers]
    return [_spread(names) if at < groups and not is_merged[at] else names for at, names in enumerate(headers)]


def _spread(names: Sequence[str]) -> list[str]:
    spread = list(names[:2])
    for name in names[2:]:
        spread.append(name or spread[-1])
    return spread


def _is_figure(text: str) -> bool:
    return bool(
        FIGURE.fullmatch(text) or re.fullmatch(r"-?[A-Za-z]{1,3}\$? ?-?\d[\d,]*\.\d+|-?\d[\d.,]* \D{1,12}", text)
    )


def _are_names(row: _Row) -> bool:
    """A row of data may hold a date or a year too, but seldom one in each cell after the first."""
    first, *rest = row.cells.values()
    figures = [text for text in rest if _is_figure(text)]
    are_periods = all(map(_PERIOD.fullmatch, figures)) and len(figures) > 1 and 2 * len(figures) >= len(rest)
    return not _is_label(row) and (not figures or are_periods) and (are_periods or not _is_figure(first))


def _is_label(row: _Row) -> bool:
    first, *rest = row.cells.values()
    return first.endswith(":") and not any(text.endswith(":") for text in rest[:1])
