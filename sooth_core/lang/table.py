"""A compact way to write word lists. An underscore stands for a space."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def listed(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


def by_word(groups: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, text in groups.items() for word in listed(text)}
