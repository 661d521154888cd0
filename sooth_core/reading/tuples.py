"""Finds rows that data holds as lists of plain values, and the names of their columns."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sooth_core.reading.literals import Node

_COLUMN_KEYS = ("columns", "cols", "headers", "header", "fields", "column_names")
_NAME = re.compile(r"(?!(?:null|none|nan|n/a|unknown|true|false)$)[^\W\d]", re.IGNORECASE)
_FIGURE = re.compile(r"\W?\d")
_SHEET_SAMPLE = 6  # Rows.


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


def _column_name(column: Node) -> str | None:
    return column.value or next((child.value for child in column.children if child.key == "name"), None)
