"""Quantities with no numeral of their own: "two thirds", "half an hour", "a week", "twice"."""

import re

from sooth_core.checks.extract.numerals import chinese_number, find_numerals
from sooth_core.checks.extract.passage import Passage
from sooth_core.checks.extract.units import SPELLINGS, phrase_at, unit_after
from sooth_core.checks.values import Amount, Quantity
from sooth_core.lang import numerals as data
from sooth_core.lang.script import WORD

_PERCENT = SPELLINGS["%"][0]
_CUES = frozenset([*data.ARTICLES, *data.PER, *data.DENOMINATORS, *data.NUMBER_NOUNS, *data.ORDINALS])
_PREVIOUS = re.compile(r"(\w+)[ -]$")
_CHINESE = re.compile(r"([二三四五十])分之([一二三四])|一半|半(?=个?小时|年|个月|天)")


def find_worded(passage: Passage) -> list[Quantity]:
    text, full_text, language = passage.text, passage.full_text, passage.language
    found: list[Quantity] = []
    for match in () if passage.words.isdisjoint(_CUES) else WORD.finditer(text):
        if match.group().lower() in _CUES and not (found and match.start() < found[-1].end):
            quantity = _read(text, full_text, match, language)
            if quantity:
                found.append(quantity)
    for match in _CHINESE.finditer(text) if language == "zh" else ():
        share = chinese_number(match[2]) / chinese_number(match[1]) if match[1] else 0.5
        found.append(_fraction(text, full_text, match.start(), match.end(), share))
    return found


def _read(text: str, full_text: str, match: re.Match[str], language: str) -> Quantity | None:
    word, (start, end) = match.group().lower(), match.span()
    if word in data.PER:
        units, after = (
            (SPELLINGS["year"], end + 3)
            if re.match(r" an\b", text[end : end + 4]) and language == "fr"
            else unit_after(text, end)
        )
        is_period = units and units[0].dimension == "time" and after - end > 2
        return Quantity(full_text, start, after, (Amount(1, 1, units[0]),), form="implied") if is_period else None
    if word in data.ARTICLES:
        return _one_unit(text, full_text, start, end) if language == data.ARTICLES[word] or word == "un" else None
    previous = _PREVIOUS.search(text, max(0, start - 12), start)
    before = previous[1].lower() if previous else ""
    count = _count(before, language)
    if word in data.NUMBER_NOUNS:
        number, unit = data.NUMBER_NOUNS[word]
        if word == "dozen" and text.endswith("half a ", 0, start):
            start, number = start - len("half a "), 6
        elif previous and not unit and (count or before == "half"):
            start, number = previous.start(), number * (count or 0.5)
        units = SPELLINGS[unit] if unit else unit_after(text, end)[0]
        return Quantity(
            full_text,
            start,
            end,
            (Amount(number, 1, units[0] if units else None),),
            form="words" if not unit and number != 12 else "implied",
        )
    if word == "quarter" and re.match(r"[ -](?:final|[A-Z])", text[end : end + 6]):
        return None
    if word == "quarter" and before in ("per", "every", "each", "a", "one") and _is_period(text, start, before):
        return Quantity(full_text, start, end, (Amount(3, 1, SPELLINGS["month"][0]),), form="implied")
    if before == "a" and word in data.ORDINALS and phrase_at(text, end, data.COUNTED_IN_ORDER)[0]:
        return Quantity(full_text, start, end, (Amount(data.ORDINALS[word], 1),), form="ordinal")
    if word in data.DENOMINATORS and not text.endswith(("and a ", "and-a-", "et "), 0, start):
        if previous and 0 < count < data.DENOMINATORS[word]:
            return _fraction(text, full_text, previous.start(), end, count / data.DENOMINATORS[word])
        if (
            word in data.HALVES
            and not (language == "id" and count)
            and before not in (*data.ORDINALS, "other")
            and not text.startswith(" a dozen", end)
        ):
            return _fraction(text, full_text, start, end, 0.5)
    if word == "first" and (period := _one_unit(text, full_text, start, end)) and period.amount.dimension == "time":
        return period
    if word in data.ORDINALS and not count:
        return Quantity(full_text, start, end, (Amount(data.ORDINALS[word], 1),), form="ordinal")
    return None


def _is_period(text: str, start: int, before: str) -> bool:
    """Whether "quarter" is three months, as in "twice a quarter", or a share."""
    return before not in ("a", "one") or bool(
        re.search(r"(?:\d|once|twice|times) a $", text[max(0, start - 9) : start])
    )


def _count(word: str, language: str) -> float:
    if word in data.ARTICLES:
        return 1
    return next((numeral.readings[0].number for numeral in find_numerals(Passage(word, language))), 0.0)


def _one_unit(text: str, full_text: str, start: int, end: int) -> Quantity | None:
    word, after = phrase_at(text, end, data.SCALES)
    if len(word) > 3:
        units, after = unit_after(text, after)
        amount = Amount(data.SCALES[word], data.SCALES[word], units[-1] if units else None)
        more = find_numerals(Passage(text[after : after + 12].removeprefix(" and"), "en"))
        return None if more and more[0].start == 1 else Quantity(full_text, start, after, (amount,), form="implied")
    units, after = unit_after(text, end)
    if not units or after - end < 4 or units[0].name == "second":
        return None
    part, after = phrase_at(text, after, data.AND_A_PART)
    readings = tuple(Amount(1 + data.AND_A_PART.get(part, 0), 0.25 if part else 1, unit) for unit in units)
    return Quantity(full_text, start, after, readings, form="words" if part else "implied")


def _fraction(text: str, full_text: str, start: int, end: int, share: float) -> Quantity:
    linked = phrase_at(text, end, ("of a", "of an", "a", "an", "d'", "de"))[1]
    word, scaled = phrase_at(text, linked, data.SCALES)
    scale = data.SCALES.get(word, 1.0)
    units, after = unit_after(text, scaled)
    if word or (units and after - scaled > 2) or (units and text[start] == "半"):
        readings = tuple(Amount(share * scale, 0.1 * scale, unit) for unit in units or (None,))
        return Quantity(full_text, start, after, readings, form="words")
    return Quantity(full_text, start, end, (Amount(100 * share, 1, _PERCENT),), form="fraction")
