"""Reads the unit beside a number, or in the key above it."""

import re
from collections import defaultdict
from collections.abc import Container
from functools import lru_cache

from sooth_core.checks.values import Unit
from sooth_core.checks.words import split_key
from sooth_core.lang.script import HAN, HAS_HAN, LETTER
from sooth_core.lang.table import listed
from sooth_core.lang.units import CURRENCIES, KEY_SCALES, MONEY_KEYS, OFFSETS, UNIT_QUALIFIERS, UNITS


def _spellings() -> dict[str, tuple[Unit, ...]]:
    table: dict[str, tuple[Unit, ...]] = defaultdict(tuple)
    for dimension, units in UNITS.items():
        for name, size, spellings in units:
            unit = Unit(name, dimension, size, OFFSETS.get(name, 0.0))
            for spelling in listed(spellings) | {name}:
                table[spelling] += () if unit in table[spelling] else (unit,)
    codes = defaultdict(list)
    for code, spellings in CURRENCIES.items():
        for spelling in listed(spellings):
            codes[spelling].append(code)
    for spelling, shared in codes.items():
        table[spelling] += (Unit(shared[0], "money", currencies=frozenset(shared)),)
    return dict(table)


SPELLINGS = _spellings()
_GAP = re.compile(r"(?:\u2060*+[ \u00a0\u202f]){0,3}\u2060*+")
_OPERAND = re.compile(r"[ \u2060]*[-−]?[$€£¥(\d{\ue000]")
_PIECE = re.compile(rf"[ -]?(?:{LETTER}+(?:[23](?!\w))?|[{HAN}]|[^\w\s])")
_BEFORE = re.compile(r"(?:(?<![A-Za-z])[A-Za-z]{1,2}\$|[$€£¥￥₹₩]|(?<![A-Za-z])(?:[A-Z]{3}|R[ps]\.?))[ \u00a0(]?$")
# The "24h" of snow_cm_24h, and "Three months ended June 30", say what a figure covers. They are not its unit.
_PERIOD_COVERED = re.compile(
    r"(?<![a-z])(?:\d{1,2}[a-z]\b|(?:three|six|nine|twelve|\d{1,2})[ _-](?:day|week|month|year)s?(?![a-z])"
    r"|(?:weeks|months|years?)[ _](?:ended|ending|to[ _]date))",
    re.IGNORECASE,
)
LONGEST_PHRASE = 4


def phrase_at(text: str, at: int, known: Container[str]) -> tuple[str, int]:
    """The longest known phrase that starts at `at`, and its end. ("", at) if there is none."""
    gap = _GAP.match(text, at)
    start = end = gap.end() if gap else at
    found = "", at
    for _ in range(LONGEST_PHRASE):
        piece = _PIECE.match(text, end)
        if not piece:
            break
        end = piece.end()
        phrase = text[start:end].lower().strip(" -").replace("-", " ")
        if phrase in known:
            found = phrase, end
    return found


def operand_follows(text: str, at: int) -> bool:
    """Says whether a number or a bracket comes next, so that the sign before `at` is an operator."""
    return bool(_OPERAND.match(text, at))


def unit_after(text: str, at: int) -> tuple[tuple[Unit, ...], int]:
    """Every unit that the words after a number can mean, and where they end."""
    spelling, end = phrase_at(text, at, SPELLINGS)
    if not spelling:
        qualifier, skipped = phrase_at(text, at, UNIT_QUALIFIERS)
        skipped = phrase_at(text, skipped, UNIT_QUALIFIERS)[1]
        spelling, end = phrase_at(text, skipped, SPELLINGS) if qualifier else ("", at)
        if len(spelling) < 3:
            return (), at
    if spelling == '"' and (text.count('"', 0, at) % 2 or text[at] != '"'):
        return (), at
    if spelling == "in." or (len(spelling) == 1 and not HAS_HAN.match(spelling) and text[end : end + 1] in ("'", "’")):
        return (), at
    if len(spelling) == 1 and text[at] == " " and re.match(r"-[A-Za-z]{3}", text[end : end + 4]):  # "2 T-shirts".
        return (), at
    if spelling == "y" and text[at] == " " and text[end : end + 2].strip().isalnum():  # The Spanish for "and".
        return (), at
    if spelling in ("$", "£", "€") and text[end : end + 1].isdigit():
        return (), at
    if spelling in ("x", "×") and (text[at] != "x" or text[end : end + 1] != " ") and operand_follows(text, end):
        return (), at
    units = SPELLINGS[spelling]
    if (
        spelling in ("g", "m") and text[end - 1].islower() and "size" not in text[max(0, at - 20) : at]
    ):  # Only "2G" and "2M" can be sizes of files.
        units = tuple(unit for unit in units if unit.dimension != "data")
    return units, end


def currency_before(text: str, at: int) -> tuple[Unit | None, int]:
    found = _BEFORE.search(text, max(0, at - 5), at)
    if found:
        spelling = found.group().strip("( \u00a0").lower()
        for unit in SPELLINGS.get("$" if spelling not in SPELLINGS and "$" in spelling else spelling, ()):
            if unit.currencies:
                return unit, found.start()
    return None, at


@lru_cache(maxsize=4096)
def hints_in(key: str) -> tuple[tuple[Unit, ...], float]:
    """The units and the scale that a key such as `total_cents` or "Sales ($m)" gives to its numbers."""
    words = split_key(_PERIOD_COVERED.sub("", key))
    scale = next((KEY_SCALES[word] for word in words if word in KEY_SCALES), 1.0)
    if "per" in words:
        words = words[: words.index("per")]
    # `hourly` says how often, and the "pp" of `price_pp` is per person. Neither is the number's unit.
    is_price = not MONEY_KEYS.isdisjoint(words)
    words = [word for word in words if not (word.endswith("ly") or (is_price and word == "pp"))]
    if len(words) > 1 and (squared := " ".join(words[-2:])) in SPELLINGS:
        return SPELLINGS[squared], scale
    # One letter is a unit only at the end of a longer key: `height_m`, but not `p95` or `c`.
    named = [word for at, word in enumerate(words, 1) if word in SPELLINGS and (len(word) > 1 or 1 < at == len(words))]
    cents = [word for word in named if len(word) > 1 and SPELLINGS[word][0].name == "cent"]
    named = ["meter" if word == "m" else word for word in cents or named[::-1]] + ["minute"] * ("m" in named)
    return tuple(dict.fromkeys(unit for word in named for unit in SPELLINGS[word])), scale
