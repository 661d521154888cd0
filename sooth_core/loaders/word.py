"""Reads a DOCX file's paragraphs, headings, lists and tables in order, then its notes, headers and footers."""

import re
from collections.abc import Iterator

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from sooth_core.errors import InputError
from sooth_core.loaders.drawings import graphic_blocks
from sooth_core.loaders.equations import office_math_text
from sooth_core.loaders.layout import WIDEST, as_cell, joined, table_blocks, tidy, tidy_lines
from sooth_core.loaders.packages import Element, attribute, child, tag_of, unpacked, within
from sooth_core.loaders.problems import Room
from sooth_core.loaders.runs import PICTURE, PLAIN, Run, Shift, Style, run_text
from sooth_core.loaders.symbols import UNREADABLE, symbol_font
from sooth_core.source import Source

# An object may be an equation from an old version of Word.
_MARKS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "object": UNREADABLE}
_SHIFTS: dict[str | None, Shift] = {"superscript": "raised", "subscript": "lowered"}
_ON = ("", "1", "true", "on")
_BESIDE = ("footnotes", "endnotes", "header", "footer")


def read_docx(data: bytes, room: Room) -> Source:
    document = docx.Document(unpacked(data, room))
    styles = {style.get(qn("w:styleId")): style for style in document.styles.element}
    blocks = list(_Reader(document.part, styles, room).blocks(document.element.body))
    links = [link for kind in _BESIDE for link in document.part.rels.values() if link.reltype.endswith(f"/{kind}")]
    parts = dict.fromkeys(link.target_part for link in links)
    beside = [block for part in parts for block in _Reader(part, styles, room).blocks(parse_xml(part.blob)) if block]
    if not any(blocks) and not beside:
        raise InputError(f"{room.name} has no text: it is blank, or holds only pictures.")
    return Source(joined([*blocks, *dict.fromkeys(beside)]), room.name)


class _Reader:
    def __init__(self, part: Element, styles: dict[str, Element], room: Room) -> None:
        self._part, self._styles, self._room = part, styles, room

    def blocks(self, parent: Element) -> Iterator[str]:
        for element in within(parent, "p", "tbl"):
            if tag_of(element) == "tbl":
                yield from self._table(element)
                continue
            if text := tidy_lines(run_text(self._runs(element))):
                marker = self._marker(element)
                yield marker + (tidy(text) if marker.startswith("#") else text)
            for inner in within(element, "txbxContent", "chart", "relIds"):
                is_box = tag_of(inner) == "txbxContent"
                yield from self.blocks(inner) if is_box else graphic_blocks(inner, self._part, self._room)

    def _runs(self, paragraph: Element) -> Iterator[Run]:
        for run in within(paragraph, "r", "oMath"):
            if tag_of(run) == "oMath":
                yield office_math_text(run), PLAIN
                continue
            chain = self._chain(run, "rPr/rStyle")
            if _is_set(chain, "vanish"):
                continue
            style = _style(chain)
            for inner in run:
                match tag_of(inner):
                    case "t":
                        yield inner.text or "", style
                    case "sym":
                        yield _symbol(inner, style)
                    case "drawing" | "pict" if child(inner, "anchor") is None:
                        yield PICTURE, style._replace(font="")
                    case "ruby":
                        yield from self._runs(child(inner, "rubyBase"))
                    case tag if tag in _MARKS:
                        yield _MARKS[tag], style._replace(font="", shift="")

    def _chain(self, element: Element, path: str) -> list[Element]:
        """The element, its style, and those on which that is based."""
        chain = [element]
        style_id = _value(element, path)
        while style_id and style_id in self._styles and self._styles[style_id] not in chain:
            chain.append(self._styles[style_id])
            style_id = _value(chain[-1], "basedOn")
        return chain

    def _marker(self, paragraph: Element) -> str:
        chain = self._chain(paragraph, "pPr/pStyle")
        for holder in chain:
            if heading := re.fullmatch(r"heading ([1-9])|title", (_value(holder, "name") or "").lower()):
                return f"{'#' * min(int(heading[1] or 1), 6)} "
        for holder in chain:
            if (numbering := _value(holder, "pPr/numPr/numId")) is not None:
                level = _number(holder, "pPr/numPr/ilvl") or int(bool(re.search(r"\d$", _value(holder, "name") or "")))
                return "" if numbering == "0" else f"{'  ' * min(level, 8)}- "
        return ""

    def _table(self, table: Element) -> Iterator[str]:
        rows = [(row, list(within(row, "tc"))) for row in within(table, "tr") if _value(row, "trPr/del") is None]
        if table.find(f".//{qn('w:tbl')}") is not None or len(rows) < 2 or all(len(cells) < 2 for _, cells in rows):
            for _, cells in rows:  # It only arranges the page.
                inside = [[block for block in self.blocks(cell) if block] for cell in cells]
                if all(len(blocks) < 2 and "\n" not in "".join(blocks) for blocks in inside):
                    yield from table_blocks([[as_cell(blocks) for blocks in inside]])
                else:
                    yield from (block for blocks in inside for block in blocks)
            return
        grid: list[list[str]] = []
        header_rows = 0
        for row, cells in rows:
            header_rows += header_rows == len(grid) and _is_on(row, "trPr/tblHeader")
            line = [""] * min(_number(row, "trPr/gridBefore"), WIDEST)
            for cell in cells:
                continues = _value(cell, "tcPr/vMerge") in ("", "continue") and grid and len(line) < len(grid[-1])
                text = grid[-1][len(line)] if continues else as_cell(self.blocks(cell))
                line += [text] * max(min(_number(cell, "tcPr/gridSpan"), WIDEST - len(line)), 1)
            grid.append(line)
            self._room.spend_row(line)
        bold_header = _is_bold(rows[0][0]) and not _is_bold(rows[1][0])
        yield from table_blocks(grid, header_rows or (1 if bold_header else None))


def _style(chain: list[Element]) -> Style:
    fonts = (attribute(holder.find(f"{qn('w:rPr')}/{qn('w:rFonts')}"), "ascii") for holder in chain)
    shift = _SHIFTS.get(_property(chain, "vertAlign"), "")
    # Converters move whole lines up by a point, so only a short number that is moved counts as a power.
    if _number(chain[0], "rPr/position") > 3 and re.fullmatch(r"[−-]?\d\d?", chain[0].findtext(qn("w:t")) or ""):
        shift = "raised"
    is_struck = _is_set(chain, "strike") or _is_set(chain, "dstrike")
    return Style(symbol_font(next(filter(None, fonts), None)), shift, is_struck)


def _symbol(element: Element, style: Style) -> Run:
    font, code = symbol_font(attribute(element, "font")), attribute(element, "char") or ""
    character = chr(int(code, 16)) if re.fullmatch(r"[0-9A-Fa-f]{1,4}", code) else UNREADABLE
    return character if font or character < "\ud800" else UNREADABLE, style._replace(font=font)


def _property(chain: list[Element], name: str) -> str | None:
    return next((value for holder in chain if (value := _value(holder, f"rPr/{name}")) is not None), None)


def _is_set(chain: list[Element], name: str) -> bool:
    return _property(chain, name) in _ON


def _is_bold(row: Element) -> bool:
    return all(_is_on(run, "rPr/b") for run in within(row, "r") if (run.findtext(qn("w:t")) or "").strip())


def _value(element: Element, path: str) -> str | None:
    """A property's value: None if it is absent, and "" if it is there with none."""
    found = element.find("/".join(qn(f"w:{step}") for step in path.split("/")))
    return None if found is None else str(found.get(qn("w:val"), ""))


def _is_on(element: Element, path: str) -> bool:
    return _value(element, path) in _ON


def _number(element: Element, path: str) -> int:
    return int(value) if (value := _value(element, path)) and value.isdecimal() else 0
