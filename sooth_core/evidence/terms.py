"""Reduces words to the terms by which claims and segments are compared."""

import re
from functools import lru_cache

from sooth_core.lang.stemming import stem
from sooth_core.lang.words import SEARCH_STOP_WORDS

_CJK = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff"
WORD = re.compile(rf"[{_CJK}]|\d+(?:[.,]\d+)*|[^\W\d_{_CJK}]+")

FUNCTION_WORDS = SEARCH_STOP_WORDS


@lru_cache(maxsize=50_000)
def term(word: str) -> str:
    word = word.casefold()
    if word[0].isdigit():
        return re.sub(r"\.0+$", "", word.replace(",", "")).lstrip("0") or "0"
    if word in FUNCTION_WORDS:
        return word
    return stem(word)


def terms(text: str) -> list[str]:
    return [term(word[:40]) for word in WORD.findall(text)]


def content_terms(text: str) -> set[str]:
    return set(terms(text)) - FUNCTION_WORDS


def key_terms(key: str) -> set[str]:
    """Also joins the last two words, so that "takeout" finds the key "take out"."""
    return content_terms(key) | content_terms("".join(key.split()[-2:]))
