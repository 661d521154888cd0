"""Reads the lines of a PDF's pages, with their places, and finds the pages that are only pictures."""

import math
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby

import pypdfium2 as pdfium
from pypdfium2 import raw

from sooth_core._utils.forks import fork_lock
from sooth_core.errors import InputError
from sooth_core.loaders.pdf_glyphs import JOINT, page_characters
from sooth_core.loaders.pdf_lines import Cell, Line, mended
from sooth_core.loaders.pdf_text import flowing_text
from sooth_core.loaders.problems import Room, encrypted, warn
from sooth_core.loaders.runs import with_fractions
from sooth_core.loaders.symbols import UNREADABLE
from sooth_core.source import Source

_LOCK = fork_lock()  # PDFium is not thread-safe, even across documents.
_WORD = re.compile(r"(?P<end>[\r\n]+)|[^\s\x02]+\x02?")  # PDFium gives \x02 for a hyphen that ends a line.
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", JOINT: "", "\x02": "-"})
_STAMP = 60  # Characters. A scan may carry this much real text: a page number, or the scanner's name.
_MARGIN = 0.09  # Of a page's height.


def read_pdf(data: bytes, room: Room) -> Source:
    name = room.name
    pages: list[list[Line]] = []
    unread: list[int] = []
    try:
        with _LOCK, closing(pdfium.PdfDocument(data)) as document:
            for index in range(len(document)):
                with closing(document[index]) as page, closing(page.get_textpage()) as text:
                    room.spend(text.count_chars())
                    lines, is_read = _read_page(page, text)
                pages.append(lines)
                unread += [] if is_read else [index + 1]
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise encrypted(name) from error
        raise InputError(f"{name} is a damaged PDF. Download or export it again.") from error
    if not any(lines for number, lines in enumerate(pages, 1) if number not in unread):
        if unread:
            raise InputError(f"{name} is scanned, or has no text that can be extracted. Run OCR on it first.")
        raise InputError(f"{name} is blank: its pages have no text.")
    if unread:
        which = f"page {unread[0]} is" if len(unread) == 1 else f"pages {_ranges(unread)} are"
        warn(f"{name}: {which} scanned, or without text that can be extracted. Run OCR on the file to include all.")
    flowing, starts = flowing_text(pages)
    return Source(flowing, name, pages=starts)


def _read_page(page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> tuple[list[Line], bool]:
    """Its lines, and whether they are all that it says."""
    characters = page_characters(text)
    ink = len("".join(characters.split()))
    if characters.count(UNREADABLE) > ink / 2:  # Its fonts do not say which letters they draw.
        return [], False
    lines = mended(_lines(page, text, characters))
    if ink > _STAMP:
        return lines, True
    objects = list(page.get_objects())
    boxes = (item.get_bounds() for item in objects if item.type == raw.FPDF_PAGEOBJ_IMAGE)
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) / math.prod(page.get_size())
    # With no text at all, many shapes are letters drawn as outlines.
    return lines, covered < 0.4 if ink else not covered and len(objects) < 50


def _lines(page: pdfium.PdfPage, text: pdfium.PdfTextPage, characters: str) -> Iterator[Line]:
    words: list[re.Match[str]] = []
    for word in _WORD.finditer(characters + "\n"):
        words += [] if word["end"] else [word]
        if words and (word["end"] or word[0].endswith("\x02")):
            yield _line(page, text, words)
            words = []


def _line(page: pdfium.PdfPage, text: pdfium.PdfTextPage, words: list[re.Match[str]]) -> Line:
    turns = round(raw.FPDFText_GetCharAngle(text, words[0].start()) / (math.pi / 2)) % 4
    cells: list[Cell] = []
    edges = []
    for word in words:
        left, bottom, _, top = _upright(text.get_charbox(word.start(), loose=True), turns)
        right = _upright(text.get_charbox(word.end() - 1, loose=True), turns)[2]
        spelt = word[0].encode("utf-16", "surrogatepass").decode("utf-16", "replace").translate(_LIGATURES)
        cells.append(Cell(with_fractions(spelt).strip(), left, right))
        edges.append((top - bottom, bottom))
    height, bottom = sorted(edges)[len(edges) // 2]
    _, foot, _, head = _upright(page.get_bbox(), turns)
    in_margin = min(bottom - foot, head - bottom - height) < _MARGIN * (head - foot)
    return Line.of(cells, bottom, max(height, 1.0), in_margin)


def _upright(box: tuple[float, float, float, float], turns: int) -> tuple[float, float, float, float]:
    """Left, bottom, right and top as the reader sees them, for text that is turned clockwise by right angles."""
    for _ in range(turns):
        left, bottom, right, top = box
        box = (-top, left, -bottom, right)
    return box


def _ranges(numbers: list[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
