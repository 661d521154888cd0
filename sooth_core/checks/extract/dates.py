"""Finds dates, quarters and weekdays."""

import calendar
import re
from collections.abc import Iterator
from functools import cache

from sooth_core.checks.extract.numerals import chinese_number
from sooth_core.checks.extract.passage import Passage
from sooth_core.checks.values import Date, Day
from sooth_core.checks.words import any_of, blank
from sooth_core.lang import calendar as data
from sooth_core.lang.script import LETTER, WORD

_MONTHS = data.MONTHS | data.SHORT_MONTHS
_MONTH_WORDS = frozenset(_MONTHS)
_YEAR = r"(?:1[5-9]|2[01])\d\d"
_NUMERIC = re.compile(
    rf"(?<![\d./])(?<![A-Za-z]-)(?:(?P<year>{_YEAR})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)"
    rf"|(?P<a>\d\d?)(?P<sep>[-/.])(?P<b>\d\d?)(?P=sep)(?P<y>{_YEAR}|\d\d)"
    rf"|(?P<year2>{_YEAR})-(?P<month2>0[1-9]|1[0-2])|(?P<month3>0?[1-9]|1[0-2])/(?P<year3>{_YEAR})"
    r"|(?P<c>\d\d)(?:/|(?<=0\d)-)(?P<d>\d\d))(?![\d/]|[.-]\d(?!\d?[-/.]))"
)
_GERMAN = re.compile(r"(?<![\d.])(\d\d?)\.(\d\d?)\.(?!\d)")
_DAY = r"(\d\d?)(?:st|nd|rd|th|er|º|\.)?"
_TO = r"(?: ?[-–—&] ?| (?:to|and|or|through|until|bis|und|al|y|au|et|sampai|hingga|dan) (?:the |zum )?)"
_NOT_A_DAY = r"(?![\dA-Za-z%]|[:.,]\d| ?[ap]\.?m\b| (?:days|weeks|months|years|hours|percent|million))"
_BEFORE = re.compile(rf"(?<![\w:.,$€£])(?:{_DAY}{_TO})?{_DAY}(?: of | de |[ -])?$")
_AFTER = re.compile(rf"\.? (?:the )?(\d\d?)(?:st|nd|rd|th)?{_NOT_A_DAY}(?:{_TO}(\d\d?)(?:st|nd|rd|th)?{_NOT_A_DAY})?")
_THEN_YEAR = re.compile(rf"\.?(?:,? | de | of |-)({_YEAR}|['’]\d\d)(?![\d%]|[.,]\d)")
_PREVIOUS = re.compile(rf"({LETTER}+)[ -]$")
_HAN_NUMBER = r"(?:\d\d?|[一二三四五六七八九十]{1,3})"
_CHINESE = re.compile(
    rf"(?:(\d{{4}}|[〇零一二三四五六七八九]{{4}}) ?年 ?)?(?:({_HAN_NUMBER}) ?月份?(?: ?({_HAN_NUMBER}) ?[日号]"
    rf"(?:[至到-]({_HAN_NUMBER})[日号])?)?|第?([一二三四1-4])季度)|(\d{{4}}) ?年"
)
_DAY_WORDS = {*data.WEEKDAYS, *data.SHORT_WEEKDAYS, *data.RELATIVE_DAYS, "minggu", "hari", "aujourd"}
_NUMERIC_CUE = re.compile(r"\d[-/.]\d")


@cache
def _quarter() -> re.Pattern[str]:
    word, ordinal = any_of(data.QUARTER_WORDS), any_of(data.QUARTER_ORDINALS)
    return re.compile(
        rf"\b(?:({_YEAR})[ -]?)?(?:Q([1-4])|([1-4])Q|({ordinal}|[1-4]\.)[ -](?:{word})"
        rf"|(?:kuartal|triwulan) ({ordinal}))"
        rf"(?:(?:[ -]| of | de )({_YEAR}))?\b",
        re.IGNORECASE,
    )


@cache
def _day_name() -> re.Pattern[str]:
    names = any_of([*data.WEEKDAYS, *data.RELATIVE_DAYS])
    short = any_of(name.title() for name in data.SHORT_WEEKDAYS)
    return re.compile(rf"(?<![A-Za-z])(?:(?i:{names})|{short}|{short.upper()})(?![A-Za-z])")


def find_dates(passage: Passage) -> list[Date]:
    text, full_text, language, words, has_han = (
        passage.text,
        passage.full_text,
        passage.language,
        passage.words,
        passage.has_han,
    )
    found = list(_numeric(text, full_text, language)) if passage.has_digit and _NUMERIC_CUE.search(text) else []
    for match in _GERMAN.finditer(text) if language == "de" else ():
        if readings := _valid((0, int(match[2]), int(match[1]))):
            found.append(Date(full_text, *match.span(), readings))
    if not words.isdisjoint(_MONTH_WORDS):
        found += _named(blank(text, [(date.start, date.end) for date in found]), full_text, language)
    if has_han:
        found += _chinese(text, full_text)
    if "q" in words or not words.isdisjoint(data.QUARTER_WORDS):
        for match in _quarter().finditer(text):
            name = (match[2] or match[3] or match[4] or match[5]).lower().rstrip(".")
            if quarter := int(name) if name.isdecimal() else data.QUARTER_ORDINALS.get(name):
                found.append(Date(full_text, *match.span(), (Day(int(match[1] or match[6] or 0), quarter=quarter),)))
    if has_han or not words.isdisjoint(_DAY_WORDS):
        found += _days(text, full_text, found)
    return sorted(found, key=lambda date: date.start)


def _valid(*readings: tuple[int, int, int]) -> tuple[Day, ...]:
    return tuple(
        Day(year, month, day)
        for year, month, day in dict.fromkeys(readings)
        if 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year or 2000, month)[1]
    )


def _full_year(year: int) -> int:
    return year + (0 if year > 99 else 2000 if year < 70 else 1900)


def _numeric(text: str, full_text: str, language: str) -> Iterator[Date]:
    for match in _NUMERIC.finditer(text):
        if match["year"]:
            readings = _valid((int(match["year"]), int(match["month"]), int(match["day"])))
        elif match["a"]:
            a, b, year = int(match["a"]), int(match["b"]), int(match["y"])
            if year < 100 and match["sep"] != "/" and len(match.group()) < 8:
                continue  # A version such as 3.4.12, or a score.
            year = _full_year(year)
            readings = _valid((year, b, a)) if match["sep"] == "." else ()
            readings = readings or _valid((year, a, b), (year, b, a))
        elif match["c"]:
            a, b = int(match["c"]), int(match["d"])
            readings = _valid((0, a, b), (0, b, a)) + ((Day(2000 + b, a),) if 1 <= a <= 12 and 20 < b < 45 else ())
        else:
            readings = (Day(int(match["year2"] or match["year3"]), int(match["month2"] or match["month3"])),)
            ahead = readings[0].month - readings[0].year % 100
            if match["year2"] and (ahead == 1 or (ahead > 0 and match.group() != full_text)):
                continue  # A season such as 2010-11 or, in a sentence, years such as 2004-06.
        if readings:
            yield Date(full_text, *match.span(), readings if language in ("en", "zh") else readings[::-1])


def _named(text: str, full_text: str, language: str) -> Iterator[Date]:
    done = 0
    for match in WORD.finditer(text):
        name, (start, end) = match.group().lower(), match.span()
        if name not in _MONTHS or (name == "sept" and language == "fr" and text[end : end + 1] != "."):
            continue
        before = _BEFORE.search(text, max(done, start - 24), start)
        after = _AFTER.match(text, end)
        if after and after[2] and (following := WORD.match(text, after.end() + 1)) and following[0].lower() in _MONTHS:
            after = _AFTER.match(text, end, after.start(2) - 1)
        if (
            before
            and after
            and not after[2]
            and re.fullmatch(r"\d\d \w{3} [2-4]\d", text[before.start() : after.end()])
        ):
            done = after.end()  # "03 MAR 27".
            yield Date(full_text, before.start(), done, (Day(2000 + int(after[1]), _MONTHS[name], int(before[2])),))
            continue
        if before and after and (_THEN_YEAR.match(text, after.end()) or language == "en"):
            before, after = (None, after) if text[end] != "." else (before, None)
        days = before or after
        if before and before[1] and int(before[1]) >= int(before[2]):
            days = before = _BEFORE.search(text, before.start(2), start)
        if after and after[2] and int(after[2]) <= int(after[1]):
            days = after = _AFTER.match(text, end, after.start(2) - 1)
        start, end = before.start() if before else start, after.end() if after else end
        year = _THEN_YEAR.match(text, end)
        if (name == "may" and not year and match.group() == name) or not (days or year or _stands_alone(text, match)):
            continue
        done = end = year.end() if year else end
        number = _full_year(int(year[1].lstrip("'’"))) if year else 0
        stated = [group for group in (1, 2) if days and days[group]]
        for group in stated if days else ():
            assert days
            span = start if group == stated[0] else days.start(2), end if group == stated[-1] else days.end(1)
            if int(days[group]) <= 31:
                yield Date(full_text, *span, (Day(number, _MONTHS[name], int(days[group])),))
        if not stated:
            yield Date(full_text, start, end, (Day(number, _MONTHS[name]),))


def _stands_alone(text: str, match: re.Match[str]) -> bool:
    name = match.group().lower()
    if len(text.strip()) == len(name):
        return True
    if name in data.MONTHS and name not in data.DOUBTFUL_MONTHS:
        return True
    previous = _PREVIOUS.search(text, max(0, match.start() - 10), match.start())
    if previous and previous[1].lower() in data.BEFORE_MONTH:
        return True
    return match.group().istitle() and not re.match(r" (?:[A-Z]|I\b)", text[match.end() : match.end() + 3])


def _chinese(text: str, full_text: str) -> Iterator[Date]:
    for match in _CHINESE.finditer(text):
        year, month, day, last, quarter, alone = (int(chinese_number(part or "0")) for part in match.groups())
        if month <= 12 and day <= 31:
            for each in (day, last) if last else (day,):
                yield Date(full_text, *match.span(), (Day(year or alone, month, each, quarter),))


def _days(text: str, full_text: str, dates: list[Date]) -> list[Date]:
    """Weekdays and words such as "tomorrow". One just before a date, or in brackets after it, joins that date."""
    starts = {date.start: date for date in dates if date.readings[0].day}
    ends = {date.end: date for date in starts.values()}
    found = []
    for match in _day_name().finditer(text):
        name = match.group().lower()
        weekday = data.WEEKDAYS.get(name, data.SHORT_WEEKDAYS.get(name))
        link = re.match(r"\.?,? (?:the |den |dem |le )?", text[match.end() : match.end() + 8])
        if weekday is not None and link and (date := starts.get(match.end() + link.end())):
            date.start, date.weekday = match.start(), weekday
        elif weekday is not None and text[match.end() :][:1] == ")" and (date := ends.get(match.start() - len(" ("))):
            date.end, date.weekday = match.end() + 1, weekday
        else:
            found.append(Date(full_text, *match.span(), (), weekday, data.RELATIVE_DAYS.get(name)))
    return found
