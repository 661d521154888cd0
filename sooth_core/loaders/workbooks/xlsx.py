"""Reads the sheets of an XLSX file."""

import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from sooth_core.loaders.cell_values import cell_text
from sooth_core.loaders.packages import Element, unpacked
from sooth_core.loaders.problems import Room, warn
from sooth_core.loaders.runs import Shift, Style, run_text
from sooth_core.loaders.symbols import symbol_font
from sooth_core.loaders.workbooks.sheet import Area, Sheet

_NOT_CALCULATED = "(not calculated)"
_SHIFTS: dict[str | None, Shift] = {"superscript": "raised", "subscript": "lowered"}


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """openpyxl's public readers make an object for each empty or merged cell, or else lose merges and rich text."""

    has_placeholders = False  # A library that cannot calculate stores 0 for each formula, and asks Excel to redo them.
    not_calculated = 0

    def parse_cell(self, element: Element) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        is_number_formula = cell["data_type"] in ("n", "d") and element.find(FORMULA_TAG) is not None
        if is_number_formula and (cell["value"] is None or (self.has_placeholders and element.findtext("{*}v") == "0")):
            cell["value"] = _NOT_CALCULATED
            self.not_calculated += 1
        return cell


def sheets(data: bytes, room: Room) -> Iterator[Sheet]:
    package = unpacked(data, room)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # They are about what it could not write back.
        book = openpyxl.load_workbook(package, read_only=True, keep_links=False, rich_text=True)
        has_placeholders = b'fullCalcOnLoad="1"' in package.getvalue()
        read = [_sheet(worksheet, has_placeholders, room) for worksheet in book.worksheets]
    if count := sum(not_calculated for _, not_calculated in read):
        warn(f"{room.name} has formulas with no stored result ({count:,}). Open it in a spreadsheet and save it.")
    return (sheet for sheet, _ in read)


def _sheet(worksheet: Any, has_placeholders: bool, room: Room) -> tuple[Sheet, int]:
    book, sheet = worksheet.parent, Sheet(worksheet.title, room)
    with worksheet._get_source() as source:
        parser = _Parser(
            source,
            worksheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
        parser.has_placeholders = has_placeholders
        for _, cells in parser.parse():
            for cell in cells:
                if cell["value"] is not None:
                    sheet.put(cell["row"], cell["column"], _text(ReadOnlyCell(worksheet, **cell)))
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        sheet.merged.append(Area(area.min_row, area.min_col, area.max_row, area.max_col))
    return sheet, parser.not_calculated


def _text(cell: Any) -> str:
    value, style = cell.value, _style(cell.font.name, cell.font)
    if isinstance(value, CellRichText):
        runs = [(run, style) if isinstance(run, str) else (run.text, _style(run.font.rFont, run.font)) for run in value]
        return run_text((unescape(text), style) for text, style in runs)
    text = unescape(value) if isinstance(value, str) else cell_text(value, cell.number_format)
    return run_text([(text, style._replace(shift=""))])


def _style(name: str | None, font: Any) -> Style:
    return Style(symbol_font(name), _SHIFTS.get(font.vertAlign, ""), bool(font.strike))
