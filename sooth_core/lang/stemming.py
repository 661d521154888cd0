"""The stemmer, which search, the exact checks and the judge's features share."""

import re
from functools import lru_cache

STEM_LENGTH = 6  # Cutting a word here does for other languages what the endings do for English.

# The "ly" of "family" and "supply" belongs to the stem.
_ENDING = re.compile(r"(?<=...)(?:(?<=child)ren|ies?|ied|ings?|ed|es|(?<![ip])ly|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(?<=...)(.)\1$")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Cuts a word in lower case, so that "ship", "ships" and "shipping" agree."""
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word))[:STEM_LENGTH]
