"""Counts a text's pieces by its layout alone, so that far too many are refused before a parser fills memory."""

import re
from collections.abc import Sequence

from sooth_core.limits import Limit

EXACT_UP_TO = 20_000  # So few pieces are read in a second or two, and then counted exactly.
_FENCED = re.compile(r"^ *```.*?(?:^ *```|\Z)", re.MULTILINE | re.DOTALL)
_PIECES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^[ \t>]*+(?:[-*+•]|#{1,6}|\d{1,9}[.)]) ++\S",  # Items and headings.
        r"^(?:\||[^\s,;\"{\[][^,;\t\n]*+[,;\t])[ ]?\w",  # Rows.
        r"\n\r?\n(?=\w)|[a-z]{2}[.!?]\s(?=[A-Z])|[。！？]",  # Paragraphs and sentences.
        r"^[A-Z].{0,30}+$",  # Lines too short to have been wrapped.
        r"\}\s*+,?\s*+\{",  # Records.
    )
]


def refuse_too_many(texts: Sequence[str], limit: Limit, what: str) -> None:
    """Raises InputError if the texts plainly hold more sentences, items, rows or records than the limit."""
    most = max(limit.value, EXACT_UP_TO)
    if sum(map(len, texts)) < 2 * most:
        return
    for text in texts:
        outside = _FENCED.sub("", text)
        most -= max(sum(1 for _ in pattern.finditer(outside)) for pattern in _PIECES)
        if most < 0:
            raise limit.passed_by(what)
