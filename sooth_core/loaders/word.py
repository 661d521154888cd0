"""Reads a DOCX file's paragraphs, headings, lists and tables in order, then its notes, headers and footers."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from sooth_core.errors import InputError
from sooth_core.loaders.layout import WIDEST, as_cell, joined, raised, struck, table_blocks, tidy
from sooth_core.loaders.problems import too_large

Element = Any  # Of lxml, which has no types.

_MARKS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved text, formatting, and the copy of a text box that is kept for old versions of Word.
_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "Fallback"}
_BESIDE = ("footnotes", "endnotes", "header", "footer")


def read_docx(data: bytes, name: str, max_bytes: int) -> str:
    try:
        document = docx.Document(_unpacked(data, name, max_bytes))
        reader = _Reader(document.styles.element)
        blocks = list(reader.blocks(document.element.body))
        links = [link for kind in _BESIDE for link in document.part.rels.values() if link.reltype.endswith(f"/{kind}")]
        beside = [block for link in links for block in reader.blocks(parse_xml(link.target_part.blob)) if block]
    except InputError:
        raise
    except Exception as error:  # The zip, XML and Word layers each have errors of their own.
        raise InputError(f"{name} is damaged, or is not a DOCX file. Open it in Word and save it again.") from error
    if not any(blocks) and not beside:
        raise InputError(f"{name} has no text: it is blank, or holds only pictures.")
    return joined([*blocks, *dict.fromkeys(beside)])


def _unpacked(data: bytes, name: str, max_bytes: int) -> io.BytesIO:
    """A copy with the XML unpacked under the limit and the pictures emptied. The sizes that a zip states may lie."""
    copy, left = io.BytesIO(), max_bytes
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        for entry in {entry.filename: entry for entry in packed.infolist()}.values():
            content = b""
            if entry.filename.lower().endswith((".xml", ".rels")):
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile("Word uses no other method, and zipfile unpacks the others with no limit.")
                if (left := left - entry.file_size) < 0:
                    raise too_large(name, max_bytes, " once unpacked")
                with packed.open(entry) as part:
                    content = part.read(entry.file_size)
            plain.writestr(entry.filename, content)
    return copy


class _Reader:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles}

    def blocks(self, parent: Element) -> Iterator[str]:
        for element in _within(parent, "p", "tbl"):
            if _tag(element) == "tbl":
                yield from self._table(element)
                continue
            if text := "\n".join(filter(None, map(tidy, _text(element).split("\n")))):
                marker = self._marker(element)
                yield marker + (tidy(text) if marker.startswith("#") else text)
            for box in _within(element, "txbxContent"):
                yield from self.blocks(box)

    def _marker(self, paragraph: Element) -> str:
        chain = [paragraph]  # Then its style, and those on which that is based.
        style_id = _value(paragraph, "pPr/pStyle")
        while style_id and style_id in self._styles and self._styles[style_id] not in chain:
            chain.append(self._styles[style_id])
            style_id = _value(chain[-1], "basedOn")
        for holder in chain:
            if heading := re.fullmatch(r"heading ([1-9])|title", (_value(holder, "name") or "").lower()):
                return f"{'#' * min(int(heading[1] or 1), 6)} "
        for holder in chain:
            if (numbering := _value(holder, "pPr/numPr/numId")) is not None:
                level = _number(holder, "pPr/numPr/ilvl") or int(bool(re.search(r"\d$", _value(holder, "name") or "")))
                return "" if numbering == "0" else f"{'  ' * min(level, 8)}- "
        return ""

    def _table(self, table: Element) -> Iterator[str]:
        rows = [(row, list(_within(row, "tc"))) for row in _within(table, "tr") if _value(row, "trPr/del") is None]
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
        bold_header = _is_bold(rows[0][0]) and not _is_bold(rows[1][0])
        yield from table_blocks(grid, header_rows or (1 if bold_header else None))


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The nearest such elements, through wrappers such as content controls and tracked insertions."""
    for child in parent:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in _UNSEEN:
            yield from _within(child, *tags)


def _text(paragraph: Element) -> str:
    return "".join(_run_text(run) for run in _within(paragraph, "r") if not _is_on(run, "rPr/vanish"))


def _run_text(run: Element) -> str:
    text = "".join((child.text or "") if _tag(child) == "t" else _MARKS.get(_tag(child), "") for child in run)
    if _is_on(run, "rPr/strike") or _is_on(run, "rPr/dstrike"):
        return struck(text)
    return raised(text) if _value(run, "rPr/vertAlign") == "superscript" else text


def _is_bold(row: Element) -> bool:
    return all(_is_on(run, "rPr/b") for run in _within(row, "r") if _run_text(run).strip())


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Element, path: str) -> str | None:
    """A property's value: None if it is absent, and "" if it is there with none."""
    found = element.find("/".join(qn(f"w:{step}") for step in path.split("/")))
    return None if found is None else str(found.get(qn("w:val"), ""))


def _is_on(element: Element, path: str) -> bool:
    return _value(element, path) in ("", "1", "true", "on")


def _number(element: Element, path: str) -> int:
    return int(value) if (value := _value(element, path)) and value.isdecimal() else 0
