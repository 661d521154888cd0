"""Reads the sheets of an ODS file."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal

from odfdo import Cell, Document, Element

from sooth_core.loaders.cell_values import cell_text, shown_number
from sooth_core.loaders.packages import unpacked
from sooth_core.loaders.problems import Room, encrypted
from sooth_core.loaders.runs import PLAIN, Run, Style, run_text
from sooth_core.loaders.symbols import symbol_font
from sooth_core.loaders.workbooks.sheet import Area, Sheet

Styles = dict[str | None, Element]  # The text properties of each style that has some, by its name.

_ROWS = "descendant::table:table-row[not(ancestor::table:table-cell or ancestor::table:shapes)]"
_SPACES = {"text:s": " ", "text:tab": " ", "text:line-break": "\n"}


def sheets(data: bytes, room: Room) -> Iterator[Sheet]:
    package = unpacked(data, room)
    if b":encryption-data" in package.getvalue():
        raise encrypted(room.name)
    document = Document(package)
    styles: Styles = {}
    for style in document.content.get_elements("//style:style[style:text-properties]"):
        styles[style.get_attribute_string("style:name")] = style.get_elements("style:text-properties")[0]
    for table in document.body.get_elements("table:table"):
        sheet, row = Sheet(table.get_attribute_string("table:name") or "", room), 1
        # odfdo's own walk spells out each repeat, and the empty cells of a sheet are repeated to its very edges.
        for line in Element.get_elements(table, _ROWS):
            repeats = _count(line, "table:number-rows-repeated")
            for cell, columns, text in _filled_cells(line, styles):
                height, width = _count(cell, "table:number-rows-spanned"), _count(cell, "table:number-columns-spanned")
                for at in range(row, row + repeats):
                    for column in columns:
                        sheet.put(at, column, text)
                        if height * width > 1:
                            sheet.merged.append(Area(at, column, at + height - 1, column + width - 1))
            row += repeats
        yield sheet


def _filled_cells(line: Element, styles: Styles) -> Iterator[tuple[Cell, range, str]]:
    column = 1
    for cell in line.children:
        repeats = _count(cell, "table:number-columns-repeated")
        if isinstance(cell, Cell) and cell.tag == "table:table-cell" and (text := _text(cell, styles)).strip():
            yield cell, range(column, column + repeats), text
        column += repeats


def _count(element: Element, name: str) -> int:
    return max(int(element.get_attribute_string(name) or 1), 1)


def _text(cell: Cell, styles: Styles) -> str:
    style = _style(styles.get(cell.get_attribute_string("table:style-name")), PLAIN)._replace(shift="")
    paragraphs = [list(_runs(inner, style, styles)) for inner in cell.children if inner.tag in ("text:p", "text:h")]
    shown = "".join(text for runs in paragraphs for text, _ in runs)
    kind = cell.get_attribute_string("office:value-type")
    value = None if kind in (None, "string", "void") or shown.startswith("#") else cell.get_value(try_get_text=False)
    if isinstance(value, timedelta) and timedelta() <= value < timedelta(1):
        text = cell_text((datetime.min + value).time())
    elif isinstance(value, bool | date | timedelta):
        text = cell_text(value)
    elif isinstance(value, int | float | Decimal):
        number = Decimal(f"{value:.15g}")
        text = shown_number(number, shown) if shown else cell_text(float(number), "0%" if kind == "percentage" else "")
    else:
        return "\n".join(map(run_text, paragraphs)) or cell.get_attribute_string("office:string-value") or ""
    return run_text([(text, style)])


def _runs(element: Element, style: Style, styles: Styles) -> Iterator[Run]:
    if element.tag == "text:span":
        style = _style(styles.get(element.get_attribute_string("text:style-name")), style)
    yield _SPACES.get(element.tag) or Element.text.__get__(element), style
    for inner in element.children:
        yield from _runs(inner, style, styles)
        yield inner.tail or "", style


def _style(about: Element | None, outer: Style) -> Style:
    if about is None:
        return outer
    font, position, line = (
        about.get_attribute_string(f"style:{name}")
        for name in ("font-name", "text-position", "text-line-through-style")
    )
    if font:  # A second use of a font is named "Symbol1".
        outer = outer._replace(font=symbol_font(font) or symbol_font(font[:-1] if font[-1].isdigit() else None))
    if position:
        outer = outer._replace(shift="")
        if not re.match(r"0+(?:\.0+)?%", position):
            outer = outer._replace(shift="lowered" if position.startswith(("sub", "-")) else "raised")
    return outer._replace(struck=line != "none") if line else outer
