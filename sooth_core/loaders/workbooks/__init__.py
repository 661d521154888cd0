"""Reads the sheets of XLSX, XLS and ODS files, for a source or for an audit's rows."""

from sooth_core._utils.extras import needs_extra
from sooth_core.loaders.problems import Room, parsing
from sooth_core.loaders.workbooks.sheet import Sheet

__all__ = ["WORKBOOKS", "Sheet", "read_sheets"]

WORKBOOKS = ("xlsx", "xls", "ods")


def read_sheets(data: bytes, kind: str, room: Room) -> list[Sheet]:
    """Returns each sheet, hidden or not. `kind` is one of `WORKBOOKS`."""
    with needs_extra("spreadsheets", f"Reading {room.name}"):
        if kind == "xlsx":
            from sooth_core.loaders.workbooks.xlsx import sheets
        elif kind == "xls":
            from sooth_core.loaders.workbooks.xls import sheets
        else:
            from sooth_core.loaders.workbooks.ods import sheets
    with parsing(room.name, kind):
        return list(sheets(data, room))
