"""Words as the checks compare them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain

from sooth_core.lang.script import HAN, HAS_HAN, LETTER
from sooth_core.lang.stemming import stem
from sooth_core.lang.words import CLAUSE_WORDS, DENIALS, FUNCTION_WORDS, NEGATIONS
from sooth_core.reading.markup import unescape_entities

_TOKEN = re.compile(rf"{LETTER}+|\d+|[{HAN}]")
_TERM = re.compile(rf"[Qq][1-4]\b|{LETTER}+|\d+(?:[.,]\d+)*|[{HAN}]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_BREAK = re.compile(
    rf"[,;.!?](?=\s|$)|[|\n—，；。、]|(?:(?<=Q\d)|(?<=in \d{{4}})) to |\s(?:{'|'.join(sorted(CLAUSE_WORDS))})\s"
)
_STOP = frozenset().union(*FUNCTION_WORDS.values()) - {"die", "son", "hat", "pro", "par", "pour"}
_WIDE_SEPARATOR = re.compile(r"(?<=[\d])．(?=\d)|(?<=[０-９])，(?=[０-９]{3}(?![０-９]))")
_PLAIN_SIGNS = str.maketrans("０１２３４５６７８９＄￡＋‐‑‒﹣－\u00a0\u202f", "0123456789$£+-----  ")
CLAUSE_REACH = 120  # Characters on each side of a value. It bounds the work in a text with no punctuation.


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, the longest first."""
    return "|".join(re.escape(phrase) for phrase in sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))


def is_function_word(word: str) -> bool:
    return word.lower() in _STOP


@lru_cache(maxsize=1 << 15)
def _stems_of(token: str) -> tuple[str, ...]:
    found = []
    for term in _TERM.findall(token):
        if HAS_HAN.match(term):
            found += [term[i : i + 2] for i in range(max(1, len(term) - 1))]
        elif term[0].isdigit():
            found.append(term)
        else:
            parts = [part for part in _CAMEL.sub(" ", term).lower().split() if part not in _STOP]
            found += [stem(part) for part in parts]
    return tuple(found)


def stems(text: str) -> frozenset[str]:
    """The content words of a text, cut so that "cost", "costs" and "costing" agree."""
    return frozenset(chain.from_iterable(map(_stems_of, text.split())))


def split_key(key: str) -> list[str]:
    """ "unitPrice_cents" gives unit, price, cents."""
    return re.findall(rf"\b[ck]?m[23]\b|(?<=_)m[23]|{LETTER}+|\d+s?|[%$€£¥万亿元]", _CAMEL.sub(" ", key).lower())


def with_plain_signs(text: str) -> str:
    """Returns the text with full-width digits and the many hyphens in their ASCII forms, at the same offsets."""
    return _WIDE_SEPARATOR.sub(lambda found: "." if found[0] == "．" else ",", text).translate(_PLAIN_SIGNS)


def flatten(text: str) -> str:
    """Letters and digits alone, so that case, spacing and punctuation make no difference."""
    return " ".join(_TOKEN.findall(unicodedata.normalize("NFKC", unescape_entities(text)).casefold()))


def clause_around(text: str, start: int, end: int) -> tuple[str, str]:
    """The words before and after a span, as far as its clause goes."""
    before = _BREAK.split(text[max(0, start - CLAUSE_REACH) : start] + "\0")[-1][:-1]
    return before, _BREAK.split(text[end : end + CLAUSE_REACH], maxsplit=1)[0]


def clauses(text: str) -> list[str]:
    return _BREAK.split(text + "\0")


def is_negated(text: str) -> bool:
    lower = text.lower()
    return mentions(lower, DENIALS) or not NEGATIONS.isdisjoint(_TOKEN.findall(lower))


def mentions(text: str, phrases: Iterable[str]) -> bool:
    lower = text.lower()
    return any(phrase in lower for phrase in phrases)


def has_phrase(text: str, phrases: frozenset[str]) -> bool:
    """Says whether the text has one of the phrases as whole words."""
    return bool(phrase_pattern(phrases).search(text))


@cache
def phrase_pattern(phrases: frozenset[str]) -> re.Pattern[str]:
    """Returns a pattern for any of the phrases as whole words, in any case and with either apostrophe."""
    return re.compile(rf"(?<!\w)(?:{any_of(phrases)})(?!\w)".replace("'", "['’]"), re.IGNORECASE)


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with the spans struck out, and every offset kept."""
    parts, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            start = max(start, done)
            parts += [text[done:start], "\0" * (end - start)]
            done = end
    return "".join([*parts, text[done:]])
