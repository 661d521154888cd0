"""Words as the checks compare them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from sooth_core.lang.words import CLAUSE_WORDS, DENIALS, FUNCTION_WORDS, NEGATIONS

HAN = "\u3400-\u9fff"
LETTER = f"[^\\W\\d_{HAN}]"
HAS_HAN = re.compile(f"[{HAN}]")
WORD = re.compile(f"{LETTER}+")
_TOKEN = re.compile(rf"{LETTER}+|\d+|[{HAN}]")
_TERM = re.compile(rf"[Qq][1-4]\b|{LETTER}+|\d+(?:[.,]\d+)*|[{HAN}]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SUFFIX = re.compile(r"(?<=...)(?:(?<=child)ren|ies|ied|ing|ed|es|e|(?<!s)s|y)$")
_BREAK = re.compile(
    rf"[,;.!?](?=\s|$)|[|\n—，；。、]|(?:(?<=Q\d)|(?<=in \d{{4}})) to |\s(?:{'|'.join(sorted(CLAUSE_WORDS))})\s"
)
_STOP = frozenset().union(*FUNCTION_WORDS.values()) - {"die", "son", "hat", "pro", "par", "pour"}
_TELLING = {code: frozenset(word for word in common if len(word) > 1) for code, common in FUNCTION_WORDS.items()}
STEM_LENGTH = 6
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
            found += [_SUFFIX.sub("", part)[:STEM_LENGTH] for part in parts]
    return tuple(found)


def stems(text: str) -> frozenset[str]:
    """The content words of a text, cut so that "cost", "costs" and "costing" agree."""
    return frozenset(chain.from_iterable(map(_stems_of, text.split())))


def words_in(text: str) -> list[str]:
    """In lower case. Most tokens are plain words, and splitting is several times faster than a pattern."""
    found = []
    for token in text.lower().split():
        if token.isascii() and token.isalpha():
            found.append(token)
        else:
            found += WORD.findall(token)
    return found


def key_words(key: str) -> list[str]:
    """ "unitPrice_cents" gives unit, price, cents."""
    return re.findall(rf"\b[ck]?m[23]\b|(?<=_)m[23]|{LETTER}+|\d+s?|[%$€£¥万亿元]", _CAMEL.sub(" ", key).lower())


def flatten(text: str) -> str:
    """Letters and digits alone, so that case, spacing and punctuation make no difference."""
    return " ".join(_TOKEN.findall(unicodedata.normalize("NFKC", text).casefold()))


def guess_language(text: str, default: str = "en") -> str:
    sample = text[:1500]
    words = words_in(sample)
    if not sample.isascii() and len(HAS_HAN.findall(sample)) > len(words):
        return "zh"
    votes = {code: sum(map(common.__contains__, words)) for code, common in _TELLING.items()}
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] > votes.get(default, 0) + (len(words) > 12) else default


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


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with the spans struck out, and every offset kept."""
    parts, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            start = max(start, done)
            parts += [text[done:start], "\0" * (end - start)]
            done = end
    return "".join([*parts, text[done:]])
