"""Spells out the characters of users' text that a terminal or a viewer would act on."""

import re

# Marks that reorder the text around them, and so can make "60" read as "06".
BIDI = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_ACTED_ON = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff{BIDI}]")
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")


def visible(text: str) -> str:
    """Shows control characters as escapes. Line ends and tabs stay."""
    return _ACTED_ON.sub(lambda found: ascii(found[0])[1:-1], _LINE_END.sub("\n", text))


def one_line(text: str) -> str:
    """Like `visible`, with one space for each run of white space."""
    return visible(" ".join(text.split()))
