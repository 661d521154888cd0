"""Reads the sheets of an XLS file, from Excel 2003 or earlier."""

import io
import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise
from typing import Any

import xlrd

from sooth_core.loaders.cell_values import cell_text
from sooth_core.loaders.problems import Room, encrypted
from sooth_core.loaders.runs import Shift, Style, run_text
from sooth_core.loaders.symbols import symbol_font
from sooth_core.loaders.workbooks.sheet import Area, Sheet

_SHIFTS: dict[int, Shift] = {1: "raised", 2: "lowered"}
_DURATION = re.compile(r"\[(?:h+|m+|s+)\]", re.IGNORECASE)


def sheets(data: bytes, room: Room) -> Iterator[Sheet]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise encrypted(room.name) from error
        raise
    for index in range(book.nsheets):
        worksheet = book.sheet_by_index(index)
        sheet = Sheet(worksheet.name, room)
        for row in range(worksheet.nrows):
            room.spend(worksheet.row_len(row), "cells")
            for column, cell in enumerate(worksheet.row(row)):
                if cell.ctype not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    changes = worksheet.rich_text_runlist_map.get((row, column), [])
                    sheet.put(row + 1, column + 1, _text(book, cell, changes))
        sheet.merged += [Area(top + 1, left + 1, bottom, right) for top, bottom, left, right in worksheet.merged_cells]
        book.unload_sheet(index)
        yield sheet


def _text(book: Any, cell: Any, changes: list[tuple[int, int]]) -> str:
    """`changes` has each offset at which the font changes, with the new font."""
    look = book.xf_list[cell.xf_index]
    text = _value_text(book, cell, getattr(book.format_map.get(look.format_key), "format_str", None) or "")
    if not changes:
        return run_text([(text, _style(book.font_list[look.font_index])._replace(shift=""))])
    edges = pairwise([(0, look.font_index), *changes, (len(text), 0)])
    return run_text((text[start:end], _style(book.font_list[font])) for (start, font), (end, _) in edges)


def _value_text(book: Any, cell: Any, code: str) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_TEXT:
            return str(cell.value)
        case xlrd.XL_CELL_BOOLEAN:
            return cell_text(bool(cell.value))
        case xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
        case xlrd.XL_CELL_DATE if _DURATION.search(code):
            return cell_text(timedelta(cell.value))
        case xlrd.XL_CELL_DATE if 0 <= cell.value < 2_957_000:  # The year 9999.
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return cell_text(moment.time() if cell.value < 1 else moment)
    return cell_text(cell.value, code)


def _style(font: Any) -> Style:
    return Style(symbol_font(font.name), _SHIFTS.get(font.escapement, ""), bool(font.struck_out))
