"""A text while it is being scanned."""

import re
from collections.abc import Sequence

from sooth_core.checks.values import Value
from sooth_core.checks.words import blank
from sooth_core.lang.script import HAS_HAN, words_in

_DIGIT = re.compile(r"[\d¼-¾⅓-⅞]")


class Passage:
    """Most sentences lack most kinds of value. A look at `words` and the flags spares them the slow patterns."""

    __slots__ = ("full_text", "has_digit", "has_han", "language", "text", "words")

    def __init__(self, full_text: str, language: str) -> None:
        self.full_text = full_text
        self.text = full_text  # With the values found so far struck out, so that a date's digits are not also a number.
        self.language = language
        self.words = frozenset(words_in(full_text))
        self.has_digit = bool(_DIGIT.search(full_text))
        self.has_han = not full_text.isascii() and bool(HAS_HAN.search(full_text))

    def strike(self, values: Sequence[Value]) -> None:
        if values:
            self.text = blank(self.text, [(value.start, value.end) for value in values])
            self.has_digit = bool(_DIGIT.search(self.text))
