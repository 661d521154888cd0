"""How the words and values of records and of answers are spelt, so that the two can be compared."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from sooth_core.checks.extract.scan import scan
from sooth_core.checks.values import Date, Quantity, Time
from sooth_core.lang.records import CLOSED_SETS, FILLERS, KEY_SYNONYMS
from sooth_core.lang.script import HAN, LETTER
from sooth_core.lang.stemming import stem
from sooth_core.lang.table import listed

# A sign is part of a value in "A+", "A-" and "C#".
VALUE_TOKEN = re.compile(rf"\d+(?:[.,]\d+)*|{LETTER}+|[{HAN}]|\+|(?<=\b[A-Z])[-#](?!\w)")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_CODE = re.compile(r"#?(?=[\w-]*\d)(?=[\w-]*[A-Za-z])(?!\d+(?:-?[A-Za-z]{1,4}|-[a-z]+)$)[\w-]{3,40}|#\d+")

Words = frozenset[str]


def phrase(text: str) -> str:
    """Returns a value's tokens in lower case, so that "64 GB" is "64GB" and "One way" is "one_way"."""
    return " ".join(VALUE_TOKEN.findall(text)).casefold()


@lru_cache(maxsize=1 << 14)
def word_of(token: str) -> str:
    """Returns what a word is compared by. "Refundable" stays apart from "refunded"."""
    lower = token.casefold()
    lower = KEY_SYNONYMS.get(lower, lower)
    return stem(lower) + ("able" if lower.endswith(("able", "ability")) and len(lower) > 6 else "")


def words_of(words: Iterable[str]) -> Words:
    """Returns what each word is compared by."""
    return frozenset(map(word_of, words))


FILLER_WORDS = words_of(FILLERS)
# Of the fillers, these tell one key from another.
_KEY_FILLERS = words_of(["id", "number", "code", "name", "type", "date", "time", "class"])
ROLES = words_of(["from", "to"])


def label_words(words: Iterable[str]) -> Words:
    """Returns those of the compared words that can point to a key."""
    return frozenset(words) - (FILLER_WORDS - _KEY_FILLERS)


@lru_cache(maxsize=1 << 12)
def key_words(key: str) -> Words:
    """Returns the words of a key, a column's name or a tool's name."""
    return label_words(words_of(VALUE_TOKEN.findall(_CAMEL.sub(" ", key))))


def is_code(text: str) -> bool:
    """Whether a value has letters and digits as an identifier does, and is no measure such as "64GB"."""
    return bool(_CODE.fullmatch(text))


def value_terms(value: Quantity | Date | Time) -> Iterator[str]:
    """Yields the terms under which a number, a date or a time is indexed."""
    if isinstance(value, Date):
        yield from (f"@{day.month}-{day.day}" for day in value.readings)
    elif isinstance(value, Time):
        yield from (f"@{minutes}" for minutes in value.readings)
    else:
        for amount in value.readings:
            yield number_term(amount.number)
            if amount.unit:
                yield number_term(amount.number / 100 if amount.dimension == "percent" else amount.base)


@lru_cache(maxsize=1 << 13)
def terms_in(text: str) -> frozenset[str]:
    """Returns the terms of a text's numbers, dates and times."""
    values = scan(text, "en")
    scanned: list[Quantity | Date | Time] = [*values.quantities, *values.dates, *values.times]
    return frozenset(term for value in scanned for term in value_terms(value))


def number_term(number: float) -> str:
    """Returns the term of a number, whatever its sign."""
    return f"={abs(number):.15g}"


def _memberships() -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for name, members in CLOSED_SETS.items():
        for number, spellings in enumerate(members):
            for spelling in listed(spellings):
                found[spelling][name] = number
    return dict(found)


MEMBERSHIPS = _memberships()  # For each phrase, which member it is of each closed set.


def compare_members(first: str, second: str) -> bool | None:
    """Returns whether two phrases name the same member of a closed set, or None if no set has both."""
    one, other = MEMBERSHIPS.get(first, {}), MEMBERSHIPS.get(second, {})
    shared = one.keys() & other.keys()
    return any(one[name] == other[name] for name in shared) if shared else None
