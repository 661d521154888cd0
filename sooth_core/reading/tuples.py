"""Finds the rows of a table that data holds as lists of plain values, by row or by column."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sooth_core.reading.literals import Node

_COLUMN_KEYS = ("columns", "cols", "headers", "header", "fields", "column_names")
_NAME = re.compile(r"(?!(?:null|none|nan|n/a|unknown|true|false)$)[^\W\d]", re.IGNORECASE)
_FIGURE = re.compile(r"\W?\d")
_MOMENT = re.compile(r"\d{4}-\d\d|\d\d:\d\d")
_SHEET_SAMPLE = 6  # Rows.
_MIN_ROWS = 5


def _is_flat(node: Node) -> bool:
    return bool(node.children) and all(child.key is None and child.value is not None for child in node.children)


def is_tuple(node: Node, siblings: Sequence[Node]) -> bool:
    """Whether it is a row of plain values in a list of such rows, as a database driver returns them."""
    return node.key is None and _is_flat(node) and len(node.children) == len(siblings[0].children)


def with_column_names(node: Node) -> list[Node]:
    """Returns the children, with keys for the cells of `{"columns": [...], "rows": [[...]]}`."""
    header = next((child for child in node.children if child.key in _COLUMN_KEYS), None)
    names = [_column_name(column) for column in header.children] if header else []
    if not names or not all(names):
        return node.children

    def is_table(child: Node) -> bool:
        return child is not header and all(_is_flat(row) and len(row.children) == len(names) for row in child.children)

    return [replace(c, children=_keyed_rows(names, c.children)) if is_table(c) else c for c in node.children]


def _keyed_rows(names: Sequence[str | None], rows: Sequence[Node]) -> list[Node]:
    return [
        replace(row, children=[replace(cell, key=name) for name, cell in zip(names, row.children, strict=False)])
        for row in rows
    ]


def sheet_rows(rows: Sequence[Node]) -> list[Node]:
    """Returns the rows below the first, with keys, if that names the columns: it has words where they have figures."""
    if len(rows) < 3 or not all(row.key is None and _is_flat(row) for row in rows):
        return []
    names, *below = ([cell.value or "" for cell in row.children] for row in rows[:_SHEET_SAMPLE])
    has_figures = any(all(map(_FIGURE.match, column)) for column in zip(*below, strict=False))
    fit = all(len(row.children) <= len(names) for row in rows)
    return _keyed_rows(names, rows[1:]) if has_figures and fit and all(map(_NAME.match, names)) else []


def transposed(children: Sequence[Node]) -> list[Node]:
    """Returns a row for each position, if the children are columns: `{"day": [...], "rain": [...]}`. Else none.

    Lists of colours and of sizes may be as long as each other by chance. So they must open with dates, be numbered as
    pandas numbers them, or be several values long with nothing else beside them.
    """
    columns = [child for child in children if child.value is None]
    others = [child for child in children if child.value is not None]
    if len(columns) < 2 or not all(column.key and len(column.children) > 1 for column in columns):
        return []
    index = [cell.key for cell in columns[0].children]
    for column in columns:
        if [cell.key for cell in column.children] != index or any(cell.value is None for cell in column.children):
            return []
    if index[0] is not None:
        is_table = not others and index == [str(at) for at in range(len(index))]
    else:
        is_table = _all_match(_MOMENT, columns[0]) or (not others and len(index) >= _MIN_ROWS)
    if not is_table or not any(_all_match(_FIGURE, column) for column in columns):
        return []
    keyed = ([replace(cell, key=column.key, key_start=cell.start) for cell in column.children] for column in columns)
    return [*others, *(Node(row[0].start, row[-1].end, children=list(row)) for row in zip(*keyed, strict=True))]


def _all_match(pattern: re.Pattern[str], column: Node) -> bool:
    return all(pattern.match(cell.value or "") for cell in column.children)


def _column_name(column: Node) -> str | None:
    return column.value or next((child.value for child in column.children if child.key == "name"), None)
