"""Finds numerals, in digits or in words, and reads their value. Units and hedges come later."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from text_to_num import text2num

from sooth_core.checks.extract.passage import Passage
from sooth_core.checks.values import Amount
from sooth_core.lang import numerals as data
from sooth_core.lang.script import WORD

_SIGNS = "".join(data.FRACTION_SIGNS)
_DIGITS = re.compile(
    rf"(?=[\d.{_SIGNS}])(?:(?P<fraction>(?:(?P<whole>\d{{1,3}})[ -])?"
    r"(?<![\d/.,])(?P<top>[1-7])[/⁄](?P<bottom>[2348]|16)(?![\d/]))"
    rf"|(?P<mixed>\d{{0,3}}) ?(?P<sign>[{_SIGNS}])"
    r"|(?P<power>\d+(?:\.\d+)?[eE][-+]?\d{1,2}\b)"
    r"|\d{1,3}(?:\u2060?[ \u00a0\u202f\u2009'’]\d{3}(?!\d))+(?:[.,]\d+)?"
    r"|\d+(?:\u2060?[.,]\u2060?\d+)*|(?<![\w.)\0])\.\d+)"
)
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:\{mark}\d{{2,3}})*\{mark}\d{{3}}") for mark in ",."}
_HAN_DIGITS = "".join([*data.CHINESE_DIGITS, *data.CHINESE_PLACES])
_CHINESE = re.compile(rf"(?<![\d.百])(?![百千万亿])[{_HAN_DIGITS}]+(?:点[零一二三四五六七八九]+(?![十分刻]))?")
MAX_DIGITS = 30  # A longer run is no quantity, and could overflow a float.


class Numeral(NamedTuple):
    start: int
    end: int
    readings: tuple[Amount, ...]
    form: str = "digits"


def find_numerals(passage: Passage) -> list[Numeral]:
    text, language = passage.text, "en" if passage.language == "zh" else passage.language
    found = list(_in_digits(text, language)) if passage.has_digit else []
    if any(map(_is_number_word, passage.words, repeat(language))):
        found += _in_words(text, language)
    if passage.has_han:
        found += [
            Numeral(*match.span(), (_exactly(chinese_number(match.group())),), "words")
            for match in _CHINESE.finditer(text)
            if len(match.group()) < MAX_DIGITS
        ]
    return sorted(found)


def _exactly(number: float) -> Amount:
    return Amount(number, 1.0 if number == int(number) else 10.0 ** -len(f"{number:g}".partition(".")[2]))


def _in_digits(text: str, language: str) -> Iterator[Numeral]:
    for match in _DIGITS.finditer(text):
        start, end = match.span()
        written = match.group()
        if len(written) > MAX_DIGITS:
            continue
        if match["fraction"]:
            number = int(match["whole"] or 0) + int(match["top"]) / int(match["bottom"])
            yield Numeral(start, end, (Amount(number, 0.01), Amount(int(match["top"]), 1)))
        elif match["sign"]:
            yield Numeral(start, end, (Amount(int(match["mixed"] or 0) + data.FRACTION_SIGNS[match["sign"]], 0.01),))
        elif match["power"]:
            yield Numeral(start, end, (Amount(float(written), float(written) / 100),))
        elif readings := read_digits(written, language):
            yield Numeral(start, end, readings)
        else:  # A list such as "1,2,3".
            for part in re.finditer(r"\d+(?:\.\d+)?", written):
                yield Numeral(start + part.start(), start + part.end(), read_digits(part.group(), "en"))


def read_digits(written: str, language: str) -> tuple[Amount, ...]:
    """Every reading of "1.234" or "1 234,5", with the language's own first."""
    if written.isdecimal():
        return (Amount(float(written), 1.0),)
    compact = re.sub(r"[^\d.,]", "", written)
    readings = []
    for point, group in (",.", ".,") if language in data.DECIMAL_COMMA else (".,", ",."):
        whole, _, decimals = compact.partition(point)
        if (not decimals or decimals.isdecimal()) and (group not in whole or _GROUPED[group].fullmatch(whole)):
            readings.append(Amount(float(f"{whole.replace(group, '')}.{decimals}"), 10.0 ** -len(decimals)))
    if language in data.DECIMAL_COMMA and "." in compact and compact.endswith("0"):
        del readings[1:]  # "1.250" is never 1.25, though "6.125" may be copied from English.
    return tuple(dict.fromkeys(readings))


def _in_words(text: str, language: str) -> Iterator[Numeral]:
    words = list(WORD.finditer(text))
    at = 0
    while at < len(words):
        word = words[at].group().lower()
        if _is_number_word(word, language) and (found := _longest_number(text, words[at : at + 12], language)):
            number, length = found
            yield Numeral(words[at].start(), words[at + length - 1].end(), (_exactly(number),), "words")
            at += length
        else:
            at += 1


def _longest_number(text: str, words: list[re.Match[str]], language: str) -> tuple[float, int] | None:
    found, phrase = None, []
    for length, match in enumerate(words, 1):
        word = match.group().lower()
        if length > 1 and text[words[length - 2].end() : match.start()] not in (" ", "-"):
            break
        phrase.append(word)
        if word == data.JOINERS.get(language):
            continue
        number = _parse(" ".join(phrase), language)
        if number is None:
            break
        found = number, length
    return found


@lru_cache(maxsize=1 << 16)
def _is_number_word(word: str, language: str) -> bool:
    return word.lower() not in data.VAGUE and _parse(word.lower(), language) is not None


def _parse(phrase: str, language: str) -> float | None:
    if language == "id":
        return _indonesian_number(phrase.split())
    try:
        return float(text2num(phrase, language))
    except ValueError:
        return None


def _indonesian_number(words: list[str]) -> float | None:
    total, group, digit = 0, 0, None
    for word in words:
        if word.startswith("se") and (word[2:] in data.INDONESIAN_PLACES or word == "sebelas") and digit is None:
            digit, word = 1, word[2:]
        place = data.INDONESIAN_PLACES.get(word, 0)
        if word in data.INDONESIAN_DIGITS and digit is None:
            digit = data.INDONESIAN_DIGITS[word]
        elif word == "belas" and digit:
            group, digit = group + 10 + digit, None
        elif place >= 1000 and (group or digit):
            total, group, digit = total + (group + (digit or 0)) * place, 0, None
        elif place and digit:
            group, digit = group + digit * place, None
        else:
            return None
    return total + group + (digit or 0)


def chinese_number(written: str) -> float:
    if written.isdecimal():
        return int(written)
    whole, _, decimals = written.partition("点")
    total = group = digit = last = 0
    for sign in whole:
        place = data.CHINESE_PLACES.get(sign, 0)
        if not place:
            digit = digit * 10 + data.CHINESE_DIGITS[sign]
            last = last if digit else 0
        elif place < 10**4:
            group, digit, last = group + (digit or 1) * place, 0, place
        else:
            total = (total + group + digit) * place if total < place else total + (group + digit) * place
            group, digit, last = 0, 0, place
    digit *= max(1, last // 10)  # 三百五 is 350, while 三百零五 is 305.
    return total + group + digit + float("0." + "".join(str(data.CHINESE_DIGITS[sign]) for sign in decimals))
