"""Gives the characters of a PDF page as they look: with those of symbol fonts, and with raised and lowered digits."""

import ctypes
import math
import re
from functools import cache
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from sooth_core.loaders.runs import LOWERED, RAISED, Shift
from sooth_core.loaders.symbols import UNREADABLE, drawn, has_sign, symbol_font

JOINT = "\u2060"  # Takes the place of a gap that PDFium put inside a word, so that each character keeps its index.

_CODE = re.compile("[!-/:-~\xa1-\xff\uf000-\uf0ff]")  # In a symbol font, it may be a place and not a character.
# LibreOffice draws Symbol and Wingdings alike with OpenSymbol. These are Symbol's letters, minus, degree and the like.
_FROM_SYMBOL = re.compile("[A-Za-z\uf02d\uf06d\uf0a3\uf0b0-\uf0b4]")
_UNMAPPED = re.compile("[\x00\x01\x03-\x08\x0e-\x1b\ue000-\uf8ff\ufffd-\uffff]")
_SHIFTABLE = re.compile(r"[0-9]|[+−–-](?=[0-9])|(?<=[0-9])o(?= ?[CF]\b)")
_RAISED = {**RAISED, ord("o"): ord("°")}
_SLASH = re.compile(r"(\s{1,2})[/⁄]")
_LOOK_AHEAD = 4  # Characters, from a footnote's mark to the word that it stands before.


class _Glyph(NamedTuple):
    """Where a character starts on its baseline, as if the text were upright."""

    x: float
    y: float
    size: float


def page_characters(text: pdfium.PdfTextPage) -> str:
    """Returns one character for each of PDFium's, so that an index finds its place on the page."""
    codes = (raw.FPDFText_GetUnicode(text, at) for at in range(text.count_chars()))
    characters = "".join(chr(code) if code <= 0x10FFFF else UNREADABLE for code in codes)
    characters = _with_symbols(text, characters)
    return _with_shifts(text, _UNMAPPED.sub(UNREADABLE, characters))


def _with_symbols(text: pdfium.PdfTextPage, characters: str) -> str:
    name, font_of = ctypes.create_string_buffer(256), cache(lambda name: symbol_font(name.decode("ascii", "ignore")))

    def spelt(found: re.Match[str]) -> str:
        size = raw.FPDFText_GetFontInfo(text, found.start(), name, len(name), None)
        font = font_of(name.value) if 0 < size <= len(name) else ""
        if name.value.endswith(b"OpenSymbol") and _FROM_SYMBOL.match(found[0]):
            font = "symbol"
        if font and not has_sign(font, found[0]):
            return drawn(found[0], font)
        return "•" if found[0] == "\uf0b7" else found[0]  # Word's bullet, in a font with another name.

    return _CODE.sub(spelt, characters)


def _with_shifts(text: pdfium.PdfTextPage, characters: str) -> str:
    spelt = list(characters)
    bases: dict[int, _Glyph] = {}  # For each shifted character, one on the line's own baseline.
    for found in _SHIFTABLE.finditer(characters):
        at, glyph = found.start(), _glyph(text, found.start())
        before = next((index for index in range(at - 1, max(at - 4, -1), -1) if characters[index].strip()), at)
        last = _glyph(text, before)
        base = bases.get(before, last)
        if -base.size < glyph.x - last.x < 1.6 * base.size and (shift := _shift(glyph, base)):
            bases[at] = base
            is_index = spelt[before].isalpha() or (before in bases and spelt[before].isascii())  # As in "C12H22".
            if shift == "raised" or not is_index:
                spelt[at] = spelt[at].translate(_RAISED if shift == "raised" else LOWERED)
            slash = _SLASH.match(characters, at + 1)
            for gap in (*range(before + 1, at), *(range(*slash.span(1)) if slash else ())):
                spelt[gap] = JOINT if raw.FPDFText_IsGenerated(text, gap) else spelt[gap]
        elif not (at and spelt[at - 1].isascii() and spelt[at - 1].strip()) and _opens_note(
            text, characters, at, glyph
        ):
            spelt[at] = spelt[at].translate(RAISED)
    return "".join(spelt)


def _opens_note(text: pdfium.PdfTextPage, characters: str, at: int, glyph: _Glyph) -> bool:
    """Whether a digit is raised above the text that follows it, as a footnote's number is."""
    for index in range(at + 1, min(at + _LOOK_AHEAD, len(characters))):
        if characters[index].strip() and (after := _glyph(text, index)).size != glyph.size:
            return 0 < after.x - glyph.x < 1.6 * after.size and _shift(glyph, after) == "raised"
    return False


def _shift(glyph: _Glyph, base: _Glyph) -> Shift:
    if not 0 < glyph.size < 0.9 * base.size:
        return ""
    rise = (glyph.y - base.y) / base.size
    if 0.15 < rise < 0.7:
        return "raised"
    return "lowered" if -0.45 < rise < -0.05 else ""


def _glyph(text: pdfium.PdfTextPage, at: int) -> _Glyph:
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(text, at, x, y)
    raw.FPDFText_GetMatrix(text, at, matrix)
    place = complex(x.value, y.value) * complex(matrix.a, -matrix.b) / (math.hypot(matrix.a, matrix.b) or 1)
    return _Glyph(place.real, place.imag, raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c, matrix.d))
