"""Finds times of day."""

import re
from collections.abc import Iterator
from functools import cache

from sooth_core.checks.extract.numerals import chinese_number
from sooth_core.checks.extract.passage import Passage
from sooth_core.checks.values import Time
from sooth_core.checks.words import any_of
from sooth_core.lang import calendar as data
from sooth_core.lang.script import words_in

NOON = 12 * 60
_NUMBER = re.compile(
    r"(?<![\d.,:$€£])(\d\d?)(?:([:.]|[ ]?h(?:eures?)?\b(?: (?=\d\d(?! ?min)))?|h(?=\d))(\d\d?)?)?"
    r"(?::\d\d(?:\.\d+)?)?(?!\d)"
)
_OFFSET = re.compile(r"Z\b|[+-](?:0\d|1[0-4]):?[034][05](?![\d:])")
_HAN_NUMBER = r"(?:\d\d?|[零一二两三四五六七八九十]{1,3})"
_CHINESE = re.compile(
    rf"(上午|早上|早晨|凌晨|中午|下午|晚上|傍晚|晚|早)?({_HAN_NUMBER})[点时](?![一二三四五六七八九][^十分刻])"
    rf"(?:(半)|({_HAN_NUMBER})分)?"
)
_CUES = frozenset(
    [*data.CLOCK_PARTS]
    + [
        words_in(phrase)[-1]
        for phrase in (*data.NAMED_TIMES, *data.CLOCK_AFTER, *data.MORNING, *data.AFTERNOON)
        if words_in(phrase)
    ]
)
_RANGE = re.compile(r" ?(?:[-–—]|to|and|or|until|till|bis|und|a|à|sampai|hingga) ?(\d\d?)(?:[:.](\d\d))?")


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    after = any_of(data.MORNING | data.AFTERNOON | data.CLOCK_AFTER)
    return (
        re.compile(rf"(?:[ \u00a0\u202f]?(?:{after})(?![a-z]))+", re.IGNORECASE),
        re.compile(rf"\b(?:{any_of(data.CLOCK_BEFORE)}) $", re.IGNORECASE),
        re.compile(
            rf"\b(?:(?:a )?(?P<part>{any_of(data.CLOCK_PARTS)}) (?P<side>past |after |to |(?<=half )))?"
            rf"(?:(?:12 )?(?P<named>{any_of(data.NAMED_TIMES)})|(?P<hour>{any_of(data.HOURS)}|1[0-2]|[1-9]))"
            r"(?P<half>[ -]thirty)?\b(?![:.,]\d)"
        ),
    )


def find_times(passage: Passage) -> list[Time]:
    text, full_text, language = passage.text, passage.full_text, passage.language
    has_cue = not passage.words.isdisjoint(_CUES)
    found: list[Time] = []
    for match in _NUMBER.finditer(text) if passage.has_digit and (has_cue or ":" in text or language != "en") else ():
        if not (found and match.start() < found[-1].end) and (time := _read(text, full_text, match, language)):
            found.append(time)
    lower = text.lower()
    if has_cue and len(lower) == len(text):
        worded = list(_in_words(lower, full_text))
        found = [time for time in found if not any(w.start <= time.start < w.end for w in worded)] + worded
    if passage.has_han:
        found += _chinese(text, full_text)
    return sorted(found, key=lambda time: time.start)


def _read(text: str, full_text: str, match: re.Match[str], language: str) -> Time | None:
    after, before, _ = _patterns()
    hour, mark, minute = int(match[1]), (match[2] or "").strip()[:1], int(match[3] or 0)
    start, end = match.start(), match.end() if match[3] or mark == "h" else match.end(1)
    if hour > 24 or minute > 59 or (mark == "." and len(match[3] or "00") < 2):
        return None
    suffix = after.match(text, end)
    if suffix and language == "de" and suffix.group().strip() == "am":
        suffix = None
    if (
        suffix
        and suffix.group().strip() == "at night"
        and not match[3]
        and not text.endswith(("at ", "by ", "until "), 0, start)
    ):
        suffix = None
    lent = None
    if not suffix and (other := _RANGE.match(text, end)) and (lent := after.match(text, other.end())):
        lent = None if text[start:end].startswith("0") else lent
    is_clock = (
        (mark == ":" and match[3] and (len(match[3]) == 2 or minute == 0))
        or (mark == "h" and language == "fr" and (match[3] or _is_french_hour(text, start, end)))
        or (language in ("id", "es") and before.search(text, max(0, start - 7), start))
        or (language == "id" and mark == "." and match[3] and re.search(r"\d\.\d\d ?\D{1,8}$", text[:start][-16:]))
    )
    if not (suffix or lent or is_clock):
        return None
    words = suffix.group().strip().lower() if suffix else ""
    half = {words, words.partition(" ")[2]}
    minutes = hour * 60 + minute
    if suffix:
        end = suffix.end()
    elif match.group().count(":") == 2 or text[start - 1 : start] == "T":
        zone = _OFFSET.match(text, end)
        return Time(full_text, start, zone.end() if zone else end, (minutes % (2 * NOON),))
    if hour <= 12 and half & (data.MORNING | data.AFTERNOON):
        return Time(full_text, start, end, (minutes % NOON + (NOON if half & data.AFTERNOON else 0),))
    return Time(full_text, start, end, _either_half(minutes) if match[1][0] != "0" else (minutes,))


def _is_french_hour(text: str, start: int, end: int) -> bool:
    """ "À 9 h" is a time of day, while "dure 2 h" is a duration."""
    before = text[max(0, start - 8) : start].lower().strip()
    return before.endswith(tuple(data.FRENCH_CLOCK_BEFORE)) or bool(re.match(r" ?(?:[-–]|à) ?\d", text[end : end + 5]))


def _in_words(text: str, full_text: str) -> Iterator[Time]:
    """ "Noon", "half past six", "twenty to nine", "seven in the evening"."""
    after, _, pattern = _patterns()
    for match in pattern.finditer(text):
        suffix, hour = after.match(text, match.end()), match["hour"]
        if hour and hour.isdigit() and not match["part"]:
            continue
        if hour == "one" and text.endswith(("half of ", "take ", "give ", "the other "), 0, match.start()):
            continue  # "Take one in the morning."
        if match["side"] == "to " and match["part"] not in ("quarter", "twenty", "twenty-five") and not suffix:
            continue  # "Five to ten" is more often a range.
        if not (match["named"] or match["part"] or suffix or text.startswith((" until noon", " to noon"), match.end())):
            continue
        minutes = 60 * (data.NAMED_TIMES[match["named"]] if match["named"] else data.HOURS.get(hour) or int(hour))
        minutes += data.CLOCK_PARTS.get(match["part"], 0) * (-1 if match["side"] == "to " else 1) + 30 * bool(
            match["half"]
        )
        words, end = (suffix.group().strip(), suffix.end()) if suffix else ("", match.end())
        if match["named"]:
            yield Time(full_text, match.start(), end, (minutes % (2 * NOON),))
        elif words in data.MORNING or words in data.AFTERNOON:
            yield Time(full_text, match.start(), end, (minutes % NOON + (NOON if words in data.AFTERNOON else 0),))
        else:
            yield Time(full_text, match.start(), end, _either_half(minutes))


def _either_half(minutes: int) -> tuple[int, ...]:
    return (minutes, (minutes + NOON) % (2 * NOON)) if minutes < 13 * 60 else (minutes % (2 * NOON),)


def _chinese(text: str, full_text: str) -> Iterator[Time]:
    for match in _CHINESE.finditer(text):
        minutes = int(chinese_number(match[2]) * 60 + (30 if match[3] else chinese_number(match[4] or "0")))
        if (
            minutes > 2 * NOON or match.group() == "一点" or match.group() == "一时"
        ):  # These mean "a little", "a while".
            continue
        if match[1] in data.AFTERNOON or match[1] in data.MORNING:
            yield Time(full_text, *match.span(), (minutes % NOON + (NOON if match[1] in data.AFTERNOON else 0),))
        else:
            yield Time(full_text, *match.span(), _either_half(minutes))
