"""Opening hours in shorthand: "6a-10p", or "08-22" where the words around it show that these are hours."""

import re
from collections.abc import Iterator

from sooth_core.checks.extract.times import NOON
from sooth_core.checks.extract.units import unit_after
from sooth_core.checks.values import Time
from sooth_core.checks.words import split_key
from sooth_core.lang import calendar as data
from sooth_core.lang.script import words_in

_HOUR = r"(?:1[0-2]|[1-9])(?::[0-5]\d)?[ap]"
_LETTERED = re.compile(rf"(?<![\w.:£$])(?!\d+p ?[-–] ?\d+p)({_HOUR}) ?[-–] ?({_HOUR})\b")  # "5p-10p" is pence.
_BARE = re.compile(r"(?<![\w.,:/$€£-])(\d\d?)[-–](\d\d?)(?![\w%/-]|[.,:]\d| [a-z]+s\b)")
_CUES = frozenset([*data.OPENING, *data.WEEKDAYS, *data.SHORT_WEEKDAYS])


def weekday_of(key: str) -> int | None:
    name = key.lower()
    return data.WEEKDAYS.get(name, data.SHORT_WEEKDAYS.get(name, data.WEEKDAY_KEYS.get(name)))


def find_lettered_hours(text: str, full_text: str) -> Iterator[Time]:
    for match in _LETTERED.finditer(text):
        for group in (1, 2):
            hour, _, minute = match[group][:-1].partition(":")
            minutes = int(hour) % 12 * 60 + int(minute or 0) + NOON * match[group].endswith("p")
            yield Time(full_text, *match.span(group), (minutes,))


def find_bare_hours(full_text: str, key: str = "") -> Iterator[Time]:
    for match in _BARE.finditer(full_text) if "-" in full_text or "–" in full_text else ():
        before = words_in(full_text[max(0, match.start() - 20) : match.start()])[-1:]
        is_cued = not _CUES.isdisjoint(before or split_key(key)) or (not before and weekday_of(key) is not None)
        first, last = int(match[1]), int(match[2])
        if is_cued and max(first, last) <= 24 and not unit_after(full_text, match.end())[0]:
            # "9-5" ends in the afternoon and "18-02" at night. "2-6" may be either half of the day.
            is_12_hour = max(first, last) <= 12 and "0" not in (match[1][0], match[2][0])
            halves = (0, NOON) if is_12_hour else (0,)
            if is_12_hour and last <= first:
                last, halves = last + 12, (0,)
            for group, hour in ((1, first), (2, last)):
                yield Time(full_text, *match.span(group), tuple((hour * 60 + half) % (2 * NOON) for half in halves))
