"""Turns numerals into quantities: sign, scale, unit, hedge, range."""

import math
import re
from itertools import pairwise

from sooth_core.checks.extract.numerals import Numeral, find_numerals
from sooth_core.checks.extract.passage import Passage
from sooth_core.checks.extract.units import SPELLINGS, currency_before, operand_follows, phrase_at, unit_after
from sooth_core.checks.extract.worded import find_worded
from sooth_core.checks.values import Amount, Quantity, Unit
from sooth_core.checks.words import mentions, stems
from sooth_core.lang import numerals as data
from sooth_core.lang.calendar import WORKDAYS
from sooth_core.lang.script import HAN, LETTER

_ORDINAL = re.compile(r"(?:st|nd|rd|th|er|e|ème|º|ª)\b")
_DECADE = re.compile(r"((?:1[5-9]|20)?\d0)['’]?s\b")
_BELOW_ZERO = re.compile(r" (?:below zero|unter null|bajo cero|sous zéro)", re.IGNORECASE)
_POWER = re.compile(r" ?[×x*] ?10(?:\^|(?=[⁻⁰¹²³⁴-⁹]))(-?\d\d?|⁻?[⁰¹²³⁴-⁹]{1,2})")
_EXPONENT = re.compile(r"(⁻?[⁰¹²³⁴-⁹]{1,2})")  # After other numbers, a raised digit is mostly a footnote.
_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_SECONDS = re.compile(r"(?<=\d\d):([0-5]\d)\b")
_NOUN = re.compile(rf"[ -]({LETTER}+)|([{HAN}]{{1,2}})")
_MINUS = re.compile(rf"(?:(?<![\w%)\0°-])(?<!\d[\"”″/])[-−]|(?<![^\s(:=])[–—]|(?:{'|'.join(sorted(data.MINUS))}) ?)$")
_LAST_WORDS = re.compile(rf"[{HAN}]|[<>]=?|[~≈≤≥]|[^\s(\[{HAN}<>~≈≤≥]+")
_INCHES = re.compile(r"['’′] ?(1[01]|\d)(?:[\"”″]|'')")
_NUMBERED = re.compile(r"\b(?:day|week|month|year|stage|leg|round|phase|level|floor|room) $", re.IGNORECASE)
_USUAL_PARTS = {"hour": "minute", "foot": "inch"}  # "6 hours 45", "5 foot 10".
_OPENING = re.compile(r"\( ?[$€£¥]? ?$")
_CLOSING = re.compile(r"( ?%)? ?\)")
_SIGNED_MONEY = re.compile(r"(?:[-−]|\( ?)$")
_PLURAL = re.compile(r" [a-z]+s\b")
_PERCENT = SPELLINGS["%"][0]


def find_quantities(passage: Passage) -> list[Quantity]:
    text, full_text, language = passage.text, passage.full_text, passage.language
    worded = find_worded(passage)
    taken = {at for quantity in worded for at in range(quantity.start, quantity.end)}
    found: list[Quantity] = []
    for numeral in find_numerals(passage):
        if numeral.start not in taken and not (found and numeral.start < found[-1].end):
            found.append(_read(text, full_text, numeral, language))
    found = _join_compounds(sorted(found + worded, key=lambda quantity: quantity.start), text)
    for quantity in found:
        quantity.hedge = _hedge(text, quantity)
    for low, high in reversed(list(pairwise(found))):
        _share_unit(low, high, text)
        _lend_scale(low, high, text)
        if _read_odds(low, high, text):
            found.remove(high)
    return found


def _read(text: str, full_text: str, numeral: Numeral, language: str) -> Quantity:
    start, end, numbers, form = numeral
    if form == "digits" and (ending := _ORDINAL.match(text, end)):
        return Quantity(full_text, start, ending.end(), numbers, form="ordinal")
    if decade := _DECADE.match(text, start):
        year = int(decade[1]) + (1900 if len(decade[1]) == 2 else 0)
        may_be_seconds = len(decade[1]) == 2 or year % 100 == 0
        if not may_be_seconds or text.endswith(
            ("the ", "'", "’", "early ", "late ", "mid-", "his ", "her ", "their "), 0, start
        ):
            return Quantity(full_text, start, decade.end(), (Amount(year, 10), *numbers), form="decade")
    if text.endswith(("années ", "años "), 0, start) and numbers[0].number % 10 == 0 and numbers[0].number >= 1500:
        return Quantity(full_text, start, end, (Amount(numbers[0].number, 10),), form="decade")
    currency, start = currency_before(text, start)
    if not currency and (signed := _SIGNED_MONEY.search(text, max(0, start - 5), start)):  # "$-5", "$ (5)".
        currency, outer = currency_before(text, signed.start())
        if currency and "(" not in signed[0]:
            numbers = tuple(amount._replace(number=-amount.number) for amount in numbers)
        start = outer if currency else start
    if language not in data.DECIMAL_COMMA and len(numbers) > 1 and "/" not in text[start:end]:
        money = currency or next(iter(unit_after(text, end)[0]), None)
        foreign = money.name if money and money.currencies and "." in text[numeral.start : end] else ""
        numbers = numbers[::-1] if foreign in ("IDR", "EUR") else numbers if foreign else numbers[:1]
    minus = _MINUS.search(text, max(0, start - 10), start)
    if minus and not _subtracts(minus, end, is_money=bool(currency)):
        start, numbers = minus.start(), tuple(amount._replace(number=-amount.number) for amount in numbers)
    if _OPENING.search(text, max(0, numeral.start - 6), numeral.start) and (closing := _CLOSING.match(text, end)):
        numbers = (*numbers, *(amount._replace(number=-amount.number) for amount in numbers))  # An accountant's loss.
        if "(" in text[start:end] or unit_after(text, closing.end())[0] == (_PERCENT,):
            end = closing.end() if closing[1] is None else end
    if power := _POWER.match(text, end):
        numbers, end = _scaled(numbers, 10.0 ** int(power[1].translate(_SUPERSCRIPTS))), power.end()
    elif text[numeral.start : end] == "10" and (power := _EXPONENT.match(text, end)):
        number = 10.0 ** int(power[1].translate(_SUPERSCRIPTS))
        numbers, end = (Amount(math.copysign(number, numbers[0].number), number), *numbers), power.end()
    elif seconds := _SECONDS.match(text, end):  # "53:30" is no time of day.
        lasting = Amount(numbers[0].number + int(seconds[1]) / 60, 1 / 60, SPELLINGS["minute"][0])
        if more := _SECONDS.match(text, seconds.end()):  # "26:30:00" counts hours.
            hours = Amount(lasting.number + int(more[1]) / 3600, 1 / 60, SPELLINGS["hour"][0])
            return Quantity(full_text, start, more.end(), (hours, *numbers, Amount(int(seconds[1]), 1)))
        return Quantity(full_text, start, seconds.end(), (lasting, *numbers, Amount(int(seconds[1]), 1)))
    elif inches := _INCHES.match(text, end):
        height = Amount(numbers[0].number * 12 + int(inches[1]), 1, SPELLINGS["inch"][0])
        return Quantity(full_text, start, inches.end(), (height,))
    numbers, end = _add_part(text, end, numbers)
    if text[end : end + 1] in ("多", "余"):
        end += 1
    scale, end = _scale(text, end, language, currency is not None)
    numbers = _scaled(numbers, scale)
    if text.endswith("百分之", 0, start):
        return Quantity(full_text, start - 3, end, _in(numbers, (_PERCENT,)), form=form)
    units, unit_end = unit_after(text, end)
    if currency:
        named = [unit for unit in units if unit.currencies and unit.currencies < currency.currencies]
        return Quantity(
            full_text, start, unit_end if named else end, _in(numbers, (*named, currency)[:1]), form=form, scale=scale
        )
    if units:
        letter = text[end:unit_end].strip().lower()
        millions = _scaled(numbers, data.MONEY_SCALES[letter]) if letter in data.MONEY_SCALES else ()
        readings = _in(numbers, units)
        if below := _BELOW_ZERO.match(text, unit_end):
            readings, unit_end = tuple(amount._replace(number=-amount.number) for amount in readings), below.end()
        if units[0].dimension == "time":
            readings, unit_end = _add_part(text, unit_end, readings)
            if units[0].name == "day" and mentions(text[end : unit_end + 12], WORKDAYS) and numbers[0].number % 5 == 0:
                readings += (Amount(numbers[0].number / 5, 1, SPELLINGS["week"][0]),)
        readings = millions + readings if text[end:unit_end] == "M" else readings + millions
        if text[end:unit_end] == "M":
            scale = data.MONEY_SCALES[letter]
        return Quantity(full_text, start, unit_end, readings, form=form, scale=scale)
    noun = _NOUN.match(text, end)
    return Quantity(
        full_text,
        start,
        end,
        numbers,
        noun=min(stems(noun.group()), default="") if noun else "",
        form=form,
        scale=scale,
    )


def _subtracts(minus: re.Match[str], end: int, *, is_money: bool) -> bool:
    """Whether it is no sign: it follows a number, or is a word before a price or a duration."""
    text = minus.string
    is_duration = any(unit.dimension == "time" for unit in unit_after(text, end)[0][:1])
    return text[: minus.start()].rstrip()[-1:].isdigit() or (minus[0][0].isalpha() and (is_money or is_duration))


def _scale(text: str, at: int, language: str, is_money: bool) -> tuple[float, int]:
    word, end = phrase_at(text, at, data.SCALES)
    if word and not text.startswith(("千克", "千米", "千瓦"), at):
        further, end = _scale(text, end, language, False) if word == "hundred" else (1.0, end)
        return (1e12 if word == "billion" and language in data.LONG_SCALE else data.SCALES[word]) * further, end
    word, end = phrase_at(text, at, data.MONEY_SCALES)
    if word and (is_money or text[at:end] == "B" or any(unit.currencies for unit in unit_after(text, end)[0])):
        return (1e9 if word == "m" and language == "id" else data.MONEY_SCALES[word]), end
    return 1.0, at


def _scaled(numbers: tuple[Amount, ...], scale: float) -> tuple[Amount, ...]:
    return tuple(Amount(number * scale, step * scale, unit) for number, step, unit in numbers)


def _in(numbers: tuple[Amount, ...], units: tuple[Unit, ...]) -> tuple[Amount, ...]:
    return tuple(Amount(amount.number, amount.step, unit) for amount in numbers for unit in units)


def _add_part(text: str, at: int, numbers: tuple[Amount, ...]) -> tuple[tuple[Amount, ...], int]:
    """Reads "and a half"."""
    words, end = phrase_at(text, at, data.AND_A_PART)
    if not words:
        return numbers, at
    return tuple(Amount(number + data.AND_A_PART[words], 0.25, unit) for number, _, unit in numbers), end


def _join_compounds(found: list[Quantity], text: str) -> list[Quantity]:
    """Makes one quantity of "2 hours 20 minutes", "5 ft 10 inches" or "1亿2000万"."""
    joined: list[Quantity] = []
    for quantity in found:
        last = joined[-1] if joined else None
        gap = text[last.end : quantity.start].strip(" ,") if last else None
        if last and (gap == "" or gap in (*data.JOINERS.values(), "dan")) and (whole := _compound(last, quantity)):
            parts = (last.amount, quantity.amount) if gap else ()  # "2 days and 3 hours" may be two separate facts.
            last.end, last.readings = quantity.end, (whole, *parts)
            last.form = quantity.form
        else:
            joined.append(quantity)
    return joined


def _compound(first: Quantity, second: Quantity) -> Amount | None:
    large = first.amount
    if first.text[-1] in "万亿" and first.end == second.start and second.amount.number < large.step:
        return second.amount._replace(number=large.number + second.amount.number)
    readings = second.readings
    part = _USUAL_PARTS.get(large.unit.name) if large.unit else None
    if part and first.end + 1 == second.start and not second.amount.unit and not second.noun:
        readings = _in(readings, SPELLINGS[part])
    if large.unit and large.unit.currencies and large.step == 1 and second.text.endswith(("cents", "pence")):
        is_joined = "and" in first.full_text[first.end : second.start] and second.amount.number < 100
        return Amount(large.number + second.amount.base, 0.01, large.unit) if is_joined else None
    for small in readings:
        if large.unit and small.unit and large.dimension == small.dimension in ("time", "length", "mass"):
            fits = small.base < large.unit.size <= small.unit.size * 100 and large.step == 1
            if fits and not (first.form == "implied" and large.unit.name != "hour"):
                return Amount((large.base + small.base) / small.unit.size, small.step, small.unit)
    return None


def _hedge(text: str, quantity: Quantity) -> str:
    words = _LAST_WORDS.findall(text[max(0, quantity.start - 30) : quantity.start].lower().replace("’", "'"))
    if words and words[-1] in ("a", "an", "the"):
        words.pop()
    if words[-2:] == ["up", "to"] and words[-3:-2] and words[-3].startswith(("add", "sum", "total")):
        return ""
    for length in (3, 2, 1):
        for phrase in (" ".join(words[-length:]), "".join(words[-length:])):
            if phrase in data.HEDGES_BEFORE:
                return data.HEDGES_BEFORE[phrase]
    if "多" in quantity.text or "余" in quantity.text:
        return "over"
    phrase, end = phrase_at(text, quantity.end, data.HEDGES_AFTER)
    is_sum = phrase in ("+", "plus") and (operand_follows(text, end) or text.startswith(" +", quantity.end))
    return "" if is_sum else data.HEDGES_AFTER.get(phrase, "")


def _read_odds(part: Quantity, whole: Quantity, text: str) -> bool:
    """Both numbers of "3 out of 5" are right where a source says 60%. True if they became one, as "1 in 5" does."""
    link = text[part.end : whole.start].strip(" -").lower()
    if link not in data.OUT_OF or whole.is_year:
        return False
    if 0 < part.amount.base < whole.amount.base and part.amount.dimension == whole.amount.dimension:
        share = Amount(100 * part.amount.base / whole.amount.base, 1, _PERCENT)
        if link == "in" and not part.amount.unit and part.amount.number < 10 and part.form == whole.form != "ordinal":
            part.end, part.readings, part.form, part.noun = whole.end, (share,), "fraction", ""
            return True
        part.readings, whole.readings = (*part.readings, share), (*whole.readings, share)
    return False


def _share_unit(low: Quantity, high: Quantity, text: str) -> None:
    """In "3 to 5 days" and "$3-5 million", each end lends the other what it lacks."""
    if text[low.end : high.start].strip().lower() not in data.RANGE_WORDS or "implied" in (low.form, high.form):
        return
    if _NUMBERED.search(text, max(0, low.start - 10), low.start) and " and " in text[low.end : high.start]:
        return  # "51 km on day two and 45 km on day three".
    if low.text.isdigit() and len(low.text) > 4 and low.amount.number > 100 * high.amount.number:
        return  # In "item 4402162122 - 60% size", the dash only follows a label.
    if low.is_year or high.is_year:
        if low.is_year and len(high.text) == 2 and high.start - low.end == 1:  # 2019-20
            ahead = (high.amount.number - low.amount.number) % 100
            high.readings = (Amount(low.amount.number + ahead, 1), *high.readings)
        return
    high.hedge = low.hedge if low.hedge == "about" else ""
    if low.text[-1].isdigit() and high.amount.step >= 100 and low.amount.number * 100 <= high.amount.number:
        scale = max(10.0**power for power in (3, 4, 6, 8, 9, 12) if 10.0**power <= max(1e3, high.amount.number))
        scales = [s for s in (scale, 1e9, 1e6, 1e3) if s <= scale and low.amount.number * s <= high.amount.number * 9]
        low.readings = (*(amount for s in scales[:2] for amount in _scaled(low.readings, s)), *low.readings)
    for bare, other in ((low, high), (high, low)):
        if not bare.amount.unit and not bare.noun:
            units = tuple(dict.fromkeys(amount.unit for amount in other.readings if amount.unit))
            if bare is low or (units and units[0].currencies):
                loosely = text[low.end : high.start].strip() not in ("-", "–", "to")
                bare.readings = _in(bare.readings, units) + (bare.readings if loosely or not units else ())
    low.noun = low.noun or high.noun


def _lend_scale(first: Quantity, bare: Quantity, text: str) -> None:
    """In "31 million versus 40", the 40 is millions too."""
    if bare.amount.unit or bare.is_year or first.amount.number < 1e3 or not first.text[-1].isalpha():
        return
    if text[first.end : bare.start].strip(" ,(").lower() in data.COMPARISONS and not _PLURAL.match(text, bare.end):
        for scale in (1e3, 1e6, 1e9):
            if 0.2 <= bare.amount.number * scale / first.amount.number <= 5:
                number, step, _ = bare.amount
                bare.readings = (Amount(number * scale, step * scale, first.amount.unit), *bare.readings)
                return
