"""Writes formatted text as plain text that means the same. 10 with a raised 3 is "10³", and never "103"."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from sooth_core.loaders.layout import tidy
from sooth_core.loaders.symbols import UNREADABLE, drawn

Shift = Literal["", "raised", "lowered"]

PICTURE = "\ufffc"  # A picture in a line of text. It leaves a mark only where it stands inside a value.
RAISED = str.maketrans("0123456789+-−–()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾")
LOWERED = str.maketrans("0123456789+-−–()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₍₎")

_FRACTION_SIGNS = {unicodedata.normalize("NFKC", sign): sign for sign in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_BUILT_FRACTION = re.compile(r"(?<![⁰¹²³⁴-⁹])([⁰¹²³⁴-⁹]++)(?:[/⁄]|(?<![^\W\d⁰¹²³⁴-⁹].))([₀-₉]+)")
_ORDINAL = re.compile(r"(?i)(?:st|nd|rd|th|e|er|re|ère|ème|nde?|de|te|ste|º|ª)\b")
_INSIDE_VALUE = re.compile(rf"(?<=\d){PICTURE}+(?=\w)|(?<=\d ){PICTURE}+(?=\w)")


class Style(NamedTuple):
    """As much of a text's look as changes its meaning."""

    font: str = ""  # A symbol font, as `symbol_font` names it.
    shift: Shift = ""
    struck: bool = False


Run = tuple[str, Style]
PLAIN = Style()


def run_text(runs: Iterable[Run]) -> str:
    """Joins the runs of a paragraph or a cell."""
    pieces: list[str] = []
    for is_struck, group in groupby((run for run in runs if run[0]), key=lambda run: run[1].struck):
        text = _shifted_text((drawn(text, style.font), style.shift) for text, style in group)
        pieces.append(f" (struck out: {tidy(text)}) " if is_struck and text.strip() else text)
    text = "".join(pieces)
    return _INSIDE_VALUE.sub(UNREADABLE, text).replace(PICTURE, " ") if PICTURE in text else text


def fraction(numerator: str, denominator: str) -> str:
    """Returns a fraction on one line, such that a whole number may stand right before it."""
    numerator, denominator = numerator.strip(), denominator.strip()
    return _FRACTION_SIGNS.get(f"{numerator}⁄{denominator}") or f" {grouped(numerator)}/{grouped(denominator)} "


def with_fractions(text: str) -> str:
    """Returns the text with a raised number over a lowered one as a fraction."""
    return _BUILT_FRACTION.sub(
        lambda found: fraction(*(unicodedata.normalize("NFKC", n) for n in found.groups())), text
    )


def grouped(term: str) -> str:
    """Returns a term in brackets, unless it is one number or one name."""
    return term if re.fullmatch(r"[\w.,]*|\([^()]*\)", term) else f"({term})"


def raised(text: str, before: str) -> str:
    """Returns a power or a footnote's mark. `before` is the text that it follows."""
    if "[" in text:  # A citation, as in an encyclopedia.
        return text
    if before[-1:].isdigit() and text.strip() == "o":
        return text.replace("o", "°")
    if before[-1:].isdigit() and text[:1].isalpha() and not _ORDINAL.match(text):
        return "^" + text.translate(RAISED)
    return text.translate(RAISED)


def lowered(text: str, before: str) -> str:
    """Returns an index. One that follows a letter stays as it is, since people type "CO2"."""
    return text if before[-1:].isalpha() or before.endswith(")") else text.translate(LOWERED)


def _shifted_text(runs: Iterable[tuple[str, Shift]]) -> str:
    pieces = [""]
    for shift, group in groupby(runs, key=itemgetter(1)):
        text = "".join(text for text, _ in group)
        if shift:
            text = raised(text, pieces[-1]) if shift == "raised" else lowered(text, pieces[-1])
        pieces.append(text)
    return with_fractions("".join(pieces)) if len(pieces) > 2 else pieces[-1]
