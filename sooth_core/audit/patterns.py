"""The narrow regular expression that matches some sentences which are alike."""

import math
import re
from collections.abc import Iterable
from itertools import groupby, pairwise

from rapidfuzz.distance import LCSseq

# What the sentences share, token by token, and between the tokens the most characters in which they differ.
Shape = tuple[str | int, ...]

_UNSPACED = "\u2e80-\U0010ffff\u0e00-\u0eff"  # Scripts without spaces, where each character is a token.
_LETTER = rf"[^\W{_UNSPACED}]"
_TOKEN = re.compile(rf"\s*(?:{_LETTER}+(?:[-.,:/'’]{_LETTER}+)*|\S)|\s+")
_MAX_GAPS = 5  # Each multiplies the time that a search can take.
_GAP_STEP = 10  # A gap is rounded up to this, so that the next, longer value fits too.


def shape_of(text: str) -> Shape:
    """Returns the shape that only this text has. Each token has the white space before it."""
    return tuple(_TOKEN.findall(text))


def words_in(shape: Shape) -> list[str]:
    """Returns the tokens that are neither punctuation nor a value, which is anything with a digit."""
    tokens = (part.strip() for part in shape if isinstance(part, str))
    return [token for token in tokens if any(map(str.isalpha, token)) and not any(map(str.isdigit, token))]


def widened(shape: Shape, other: Shape) -> Shape:
    """Returns a shape that fits whatever either of the two fits."""
    parts: list[str | int] = []
    own = theirs = 0
    for block in LCSseq.opcodes(shape, other).as_matching_blocks():
        if gap := max(_width(shape[own : block.a]), _width(other[theirs : block.b])):
            parts.append(gap)
        own, theirs = block.a + block.size, block.b + block.size
        parts += shape[block.a : own]
    while len(gaps := [index for index, part in enumerate(parts) if isinstance(part, int)]) > _MAX_GAPS:
        start, end = min(pairwise(gaps), key=lambda pair: pair[1] - pair[0])
        parts[start : end + 1] = [_width(parts[start : end + 1])]
    return tuple(parts)


def as_pattern(shape: Shape, *, crosses_lines: bool) -> str:
    """Returns the expression. It has no `'` and no control character, so it can be pasted between quotes."""
    pieces = ["(?s)^" if crosses_lines else "^"]
    for is_gap, parts in groupby(shape, lambda part: isinstance(part, int)):
        if is_gap:
            pieces.append(f".{{0,{math.ceil(_width(parts) / _GAP_STEP) * _GAP_STEP}}}")
        else:
            pieces += map(_escaped, "".join(map(str, parts)))
    return "".join([*pieces, "$"]).replace("  ", r" \x20")


def _width(parts: Iterable[str | int]) -> int:
    return sum(part if isinstance(part, int) else len(part) for part in parts)


def _escaped(character: str) -> str:
    if character == "'":
        return r"\x27"
    if not character.isprintable():
        return ascii(character)[1:-1]
    return f"\\{character}" if character in "\\.^$*+?{}[]|()" else character
