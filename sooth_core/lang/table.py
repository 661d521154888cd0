"""Joins the languages' files into one table for each name.

In a language's file a table is a string of words, or a dict from a meaning to such a string. An underscore stands for a
space. A language leaves out the tables that it has no words for.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from sooth_core.lang import de, en, es, fr, symbols, zh
from sooth_core.lang import id as indonesian

T = TypeVar("T")

LANGUAGES = {"en": en, "de": de, "es": es, "fr": fr, "id": indonesian, "zh": zh, "symbols": symbols}


def listed(text: str) -> frozenset[str]:
    """Returns the words and phrases of a string."""
    return frozenset(word.replace("_", " ") for word in text.split())


def by_word(groups: Mapping[T, str]) -> dict[str, T]:
    """Returns the meaning of each word, given the words of each meaning."""
    return {word: meaning for meaning, text in groups.items() for word in listed(text)}


def by_language(name: str) -> dict[str, Any]:
    """Returns the table of each language that has one of this name."""
    tables = {code: getattr(module, name) for code, module in LANGUAGES.items() if hasattr(module, name)}
    if not tables:
        raise LookupError(f"No language has a table {name}.")
    return tables


def all_words(name: str) -> frozenset[str]:
    """Returns the words of a table in every language."""
    return listed(" ".join(by_language(name).values()))


def all_spellings(name: str) -> dict[Any, str]:
    """Returns, for each meaning of a table, its words in every language."""
    joined: dict[Any, str] = {}
    for table in by_language(name).values():
        for meaning, text in table.items():
            joined[meaning] = f"{joined.get(meaning, '')} {text}".lstrip()
    return joined


def all_meanings(name: str) -> dict[str, Any]:
    """Returns the meaning of each word of a table, in every language."""
    return by_word(all_spellings(name))
