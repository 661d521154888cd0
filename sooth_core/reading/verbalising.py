"""Writes keys and values the way prose would, which is what the judge reads best."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache

from sooth_core.lang.calendar import TIMESTAMP_KEYS
from sooth_core.lang.places import state_name
from sooth_core.reading.pieces import Field

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_CONSTANTS = {"true": "yes", "false": "no", "null": "not set", "": "not set", "[]": "none", "{}": "none"}
_CONSTANTS |= {"True": "yes", "False": "no", "None": "not set"}
_ISO_DATE = re.compile(
    r"(?<![\w/-])([12]\d{3})-(0[1-9]|1[0-2])-([0-3]\d)(?:[T ](\d\d:\d\d)(?::00|(:\d\d))?(?:\.\d+)?(Z)?)?(?![\w/])"
)
_EPOCH_SECONDS = range(10**9, 3 * 10**9)  # From 2001 to 2065.
_CODE_WORDS = re.compile(r"[A-Za-z]+(?:_[A-Za-z]+)+|[A-Z]{6,}")


@lru_cache(maxsize=4096)
def key_words(key: str) -> str:
    key = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_+", " ", key)
    return " ".join(word.lower() if word.istitle() and " " in key else word for word in key.split())


def spelt_dates(text: str) -> str:
    def spell(found: re.Match[str]) -> str:
        year, month, day, time, seconds, utc = found.groups("")
        return f"{MONTHS[int(month) - 1]} {int(day)}, {year}" + (time and f" at {time}{seconds}") + (utc and " UTC")

    return _ISO_DATE.sub(spell, text)


def epoch_moment(key: str, number: int) -> datetime | None:
    """The moment that a count of seconds or milliseconds since 1970 stands for, if its key is a time's."""
    seconds = number // 1000 if number > _EPOCH_SECONDS.stop else number
    if seconds not in _EPOCH_SECONDS or TIMESTAMP_KEYS.isdisjoint(re.findall("[a-z]+", key_words(key).lower())):
        return None
    return datetime.fromtimestamp(seconds, UTC)


def with_moments(plain: str, fields: Iterable[Field]) -> str:
    """A record's words, with the date and time after each such count."""
    for field in fields:
        if field.value.isdecimal() and 9 < len(field.value) < 14 and (at := epoch_moment(field.key, int(field.value))):
            plain = plain.replace(words := field_words(field), f"{words} ({at:%Y-%m-%d %H:%M}Z)", 1)
    return plain


def field_words(field: Field) -> str:
    key, value = key_words(field.key), " ".join(field.value.split())
    if key.endswith(" cents") and re.fullmatch(r"-?\d{1,18}", value):
        key, value = key.removesuffix(" cents"), str(Decimal(value).scaleb(-2))
    elif name := state_name(key, value):
        value = f"{value} ({name})"
    elif _CODE_WORDS.fullmatch(value):
        value = value.replace("_", " ").lower()
    value = _CONSTANTS.get(value, value)
    return f"{key}: {value}" if key else value


def record_words(fields: Iterable[Field]) -> str:
    return ", ".join(map(field_words, fields))
