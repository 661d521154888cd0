"""Reads a note such as "(in millions, except per share)", and applies it to the figures that it governs."""

import re
from functools import lru_cache

from sooth_core.checks.values import Amount, Quantity, Value
from sooth_core.checks.words import any_of
from sooth_core.lang.units import KEY_SCALES

_WORD = any_of(word for word in KEY_SCALES if len(word) > 2 and word.isalpha())
_SHORT = any_of(KEY_SCALES)
_CURRENCY = r"(?:[a-z]{0,2}[$€£¥₹]|usd|eur|gbp|chf|jpy|cny|rmb|inr|idr|cad|aud|rp)"
_NOTE = re.compile(
    rf"\b(?:in|dalam|en) (?:{_CURRENCY} ?|[a-z.]+ dollars? )?({_WORD})\b"
    rf"|(?<![\w.]){_CURRENCY} ?['’]?({_SHORT})(?![\w.,]\w|\w)"
    rf"|(?:\( ?|^)['’]?({_WORD}|000s?)(?= ?[),]| of | except| {_CURRENCY}|$)"
    r"|单位[:：] ?(?:人民币)?(万|亿)"
)
_NAMES = {1e3: "thousand", 1e6: "million", 1e9: "billion"}
_NAMES_SCALE = re.compile(rf"{_WORD}|000|[$€£¥₹(万亿]|usd|eur|gbp|chf")
_FIGURE_CELL = re.compile(r"[,;] [^,:;]+: \W*\d.*")  # And all after it. "% change: 9%" makes no rate of its row.
_PER_SHARE = re.compile(
    r"per (?:\w+ ){0,2}(?:share|unit)|\beps\b|\b(?:ratio|rate|margin|percent\w*)\b|%", re.IGNORECASE
)


@lru_cache(maxsize=1024)
def scale_in(text: str) -> float | None:
    """Returns the scale that a heading or a note states for other figures."""
    lower = text.lower()
    found = _NOTE.search(lower) if _NAMES_SCALE.search(lower) else None
    return KEY_SCALES.get(found[found.lastindex or 0]) if found else None


def apply_scale(quantity: Quantity, scale: float, row: str) -> None:
    """Adds the scaled reading to a figure that has no scale of its own. `row` is the row or line that holds it."""
    amount = quantity.amount
    if quantity.scale != 1 or quantity.form != "digits" or amount.dimension not in ("", "money"):
        return
    scaled = tuple(
        Amount(number * scale, step * scale, unit)
        for number, step, unit in quantity.readings
        if not unit or unit.dimension == "money"
    )
    is_cell = bool(quantity.key) or quantity.full_text[-1:] != "."
    label = row[: row.find(quantity.text)] if not quantity.key else f"{_FIGURE_CELL.sub('', row)} {quantity.key}"
    if is_cell and not quantity.is_year and not _PER_SHARE.search(re.sub(r"\([^()]*\)", "", label)):
        quantity.readings, quantity.scale = scaled + quantity.readings, scale
    else:
        quantity.readings += scaled


def with_scale(value: Value) -> str:
    """Returns its text and, for a figure that a note scales, that scale: "1,204 million"."""
    name = _NAMES.get(value.scale) if isinstance(value, Quantity) and not value.text[-1].isalpha() else None
    return f"{value.text} {name}" if name else value.text
