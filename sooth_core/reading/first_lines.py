"""Tells a table's header from prose with commas, from a title, and from a first row of data."""

import re
from collections.abc import Sequence

from sooth_core.reading.headers import VALUE

_NUMBER = re.compile(r"(?!(?:19|20)\d\d$)\W{0,2}\d[\d.,:]*+(?:[%)]| ?[A-Za-z]{1,2})?")
_MAX_CELL_WORDS = 8
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def is_tight(row: str, delimiter: str) -> bool:
    """A program puts no space after a delimiter, as prose does, and "1,500" or "2,5" holds none."""
    bare = re.sub(rf'(?<![^{delimiter}])"(?:[^"]|"")*+"(?![^{delimiter}])', "x", row.strip())
    if re.search(rf"{delimiter}[\"'”’]{{0,2}} ", bare):
        return False
    return not (bare.count(delimiter) == 1 and re.search(r" \D?\d+,\d|\d,\d+ \w", bare))


def is_exported(names: Sequence[str], row: str, delimiter: str) -> bool:
    """The header of a CSV file, whose names may be long, hold punctuation or be missing."""
    if delimiter not in ",;" or not is_tight(row, delimiter) or sum(map(bool, names)) < 2:
        return False
    is_text = re.search(r"(?:[。！？]|\w{5}\.)$|^\W?\d+[-:/.,]\d|=|\s\D?\d{1,3},\d{3}(?!\d)", row.strip())
    return not is_text and all(len(name) <= 120 and name.count("(") == name.count(")") for name in names)


def lacks_header(names: Sequence[str], below: Sequence[str]) -> bool:
    """Whether the first two rows have figures in the same columns, a date in one, or open with like identifiers.

    Figures that rise may name columns, as in "Copies,10,50,100".
    """
    pairs = [(name, cell) for name, cell in zip(names, below, strict=False) if VALUE.fullmatch(cell)]
    are_figures = any(_NUMBER.fullmatch(name) for name, _ in pairs) and all(_are_alike(*pair) for pair in pairs)
    steps = [int(name) for name in names[1:] if name.isdecimal() and len(name) < 10]
    are_steps = len(steps) == len(names) - 1 > 2 and steps == sorted(set(steps))
    if names[0] and ((are_figures and not are_steps) or not {"true", "false"}.isdisjoint(names)):
        return True
    if any(_ISO_DAY.match(own) and _ISO_DAY.match(theirs) for own, theirs in zip(names, below, strict=False)):
        return True
    shapes = {re.sub(r"\d+", "0", cell) for cell in (*names[:1], *below[:1])}
    return len(shapes) == 1 and bool(re.fullmatch(r"[A-Z#-]+0", shapes.pop()))


def _are_alike(name: str, figure: str) -> bool:
    """As "30 lb" and "40 lb" are. "1 yr" over "9.1" names its column."""
    return any(map(str.isdigit, name)) and any(map(str.isalpha, name)) <= any(map(str.isalpha, figure))


def is_prose(rows: Sequence[Sequence[str]]) -> bool:
    """Whether lines have as many commas by chance, as datelines and bylines do, and are no table typed by hand."""
    if re.search(r"\d", rows[0][0]) or any(len(cell.split()) > _MAX_CELL_WORDS for row in rows for cell in row):
        return True
    has_figures = any(all(map(VALUE.fullmatch, column)) for column in zip(*rows[1:], strict=False))
    return not has_figures and min(len(rows), len(rows[0])) < 3


def is_title(names: Sequence[str], exported: bool, below: Sequence[str], row: str, delimiter: str) -> bool:
    """Whether `names` are only a title with a comma in it, and the row below is the true header."""
    if not (is_exported(below, row, delimiter) and all(below[1:])):
        return False
    if len(names) == len(below) and sum(map(bool, names)) > 1 + bool(names[0]):
        return False  # They span the columns of the row below.
    is_narrower = sum(map(bool, names)) < len(below) - (not names[0])
    return (is_narrower or not exported) and not any(map(VALUE.fullmatch, below))


def is_header(names: Sequence[str], delimiter: str) -> bool:
    """Prose has commas too, and a log has columns but no header."""
    if len(names) < 2 or not all(names[1:]) or re.match(r"\W?\d+[-:/.]\d", names[0]):
        return False
    if delimiter in "\t|│":
        return not all(re.search(r"\S[:=] ?\S", name) for name in names[1:])
    return all(len(name.split()) <= 4 and not re.search(r"[.:!?]$|: |=", name) for name in names) and (
        delimiter != " " or not any(re.search(r"\d\d|^[A-Z]\d$", name) for name in names[:1])
    )
