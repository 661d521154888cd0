"""Rewrites a claim's Markdown, LaTeX and escapes as plain signs, and keeps every offset."""

import re

from sooth_core.checks.values import FILLER
from sooth_core.checks.words import with_plain_signs
from sooth_core.reading.markup import ENTITY, unescape_entities

FRACTION = "\ue000"  # Stands for \frac. Its numerator and denominator follow in braces.
_SIGNS = {"times": "×", "cdot": "×", "div": "÷", "approx": "≈", "simeq": "≈", "frac": FRACTION}
_SIGNS |= {"dfrac": FRACTION, "tfrac": FRACTION, "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "euro": "€"}
_WRAPPED = re.compile(r"\\(?:text\w*|math\w+|boxed|operatorname|bm)\{((?:[^{}]|\{,\}){0,200})\}")
_COMMAND = re.compile(
    rf"\\(?:({'|'.join(_SIGNS)}|left|right|q?quad|[bB]igg?[lr]?)(?![A-Za-z])|(?:begin|end)\{{\w+\*?\}}|[][()\\;:! ])"
    r"|\$\$|&(?= ?(?:=|\\approx))"
)
_SEPARATOR = re.compile(r"(?<=\d)(?:\{[,.]\}|\\,|,\\!)(?=\d)")
_ESCAPE = re.compile(r"\\(?=[$%&#])|\\,")
_LINE_BREAK = re.compile(r"\\[nrt]")
_PRODUCT = re.compile(r"(?<=[\d)%])\*(?=[\d(])|(?<=\S )\*(?= \S)")
_EMPHASIS = re.compile(r"(?=[*`_])(?:\*+|`+|(?<!\w)_+|_+(?!\w))")


def plain_notation(text: str, *, is_json: bool = False) -> str:
    """Returns a text of the same length, in which values and formulas can be read."""
    if "&" in text:
        text = ENTITY.sub(_entity, text)
    if is_json:
        text = _LINE_BREAK.sub("  ", text)
    if "\\" in text or "$$" in text:
        text = _SEPARATOR.sub(_separator, text)
        for _ in range(2):  # \boxed{5 \text{ m}}
            text = _WRAPPED.sub(lambda found: (found[1] + FILLER).rjust(len(found[0]), FILLER), text)
        text = _COMMAND.sub(lambda found: _SIGNS.get(found[1], "").center(len(found[0])), text)
        text = _ESCAPE.sub(lambda found: FILLER * len(found[0]), text)
    text = _EMPHASIS.sub(lambda found: " " * len(found[0]), _PRODUCT.sub("×", text))
    return text if text.isascii() else with_plain_signs(text)


def _entity(found: re.Match[str]) -> str:
    return unescape_entities(found[0]).rjust(len(found[0]), FILLER)


def _separator(found: re.Match[str]) -> str:
    if found[0] == "\\,":
        return f"{FILLER} "
    return f"{FILLER}{'.' if '.' in found[0] else ','}{FILLER}"
