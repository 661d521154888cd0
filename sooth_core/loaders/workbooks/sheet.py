"""A sheet's cells as text, whichever program saved them."""

from typing import NamedTuple

from sooth_core.loaders.problems import Room

_CELL_BYTES = 8  # Each cell counts as this much more than its text, so that many short ones meet the limit too.


class Area(NamedTuple):
    """Merged cells. Rows and columns count from 1, and the last ones are included."""

    top: int
    left: int
    bottom: int
    right: int


class Sheet:
    """Only cells that hold something are kept, since one stray cell can make a sheet a million rows long."""

    def __init__(self, name: str, room: Room) -> None:
        self.name = name
        self.rows: dict[int, dict[int, str]] = {}  # By row, and then by column.
        self.merged: list[Area] = []
        self._room = room

    def put(self, row: int, column: int, text: str) -> None:
        """Sets a cell, unless the text is blank."""
        if text.strip():
            self._room.spend(len(text) + _CELL_BYTES, "cells")
            self.rows.setdefault(row, {})[column] = text
