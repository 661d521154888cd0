"""The random values that a world is filled with, and how each is written in a record and in speech."""

import json
import random
import re
import string
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, TypeVar

import yaml

from training.generated.scene import desk_words

T = TypeVar("T")

_CENT = Decimal("0.01")
_DAY_STYLES = (
    "{0:%B} {0.day}",
    "{0:%B} {0.day}",
    "{0:%B} {0.day}, {0.year}",
    "{0.day} {0:%B}",
    "{0:%b} {0.day}",
    "{0}",
)
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Day(date):
    """Whole numbers of days can be added to it and taken from it, and the difference of two is one."""

    def __add__(self, days: Any) -> "Day":
        return Day.fromordinal(self.toordinal() + days)

    def __sub__(self, other: Any) -> Any:
        return self.toordinal() - other.toordinal() if isinstance(other, date) else self + -other

    @property
    def name(self) -> str:
        return f"{self:%A}"

    @property
    def month_name(self) -> str:
        return f"{self:%B}"


@dataclass(frozen=True, order=True)
class Time:
    """A time of day. Like a `Day`, but in minutes."""

    minutes: int

    def __add__(self, minutes: int) -> "Time":
        return Time((self.minutes + minutes) % (24 * 60))

    def __sub__(self, other: Any) -> Any:
        return self.minutes - other.minutes if isinstance(other, Time) else self + -other

    def on_twelve_hours(self) -> str:
        hour, minute = divmod(self.minutes, 60)
        return f"{(hour - 1) % 12 + 1}:{minute:02} {'AM' if hour < 12 else 'PM'}"

    def __str__(self) -> str:
        return f"{self.minutes // 60:02}:{self.minutes % 60:02}"


@dataclass(frozen=True, order=True)
class Person:
    first: str
    last: str

    @property
    def email(self) -> str:
        return f"{self.first}.{self.last}@example.com".lower()

    def __str__(self) -> str:
        return f"{self.first} {self.last}"


class Draws:
    """Its public methods are the functions that a world may call. Those that draw several give distinct values."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self.today = Day(2023, 1, 1) + rng.randrange(1300)
        self._day_style, self._has_noon = rng.choice(_DAY_STYLES), rng.random() < 0.6
        self._dump: Callable[[Any], str] = rng.choice([json.dumps, json.dumps, json.dumps, repr, _block])

    def chance(self, share: float = 0.5) -> bool:
        return self._rng.random() < share

    def pick(self, *options: T) -> T:
        return self._rng.choice(options)

    def some(self, count: int, *options: T) -> list[T]:
        return self._rng.sample(options, count)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        return self._rng.sample(listed, len(listed))

    def number(self, low: int, high: int, step: int = 1) -> int:
        return self.numbers(1, low, high, step)[0]

    def numbers(self, count: int, low: int, high: int, step: int = 1) -> list[int]:
        return self._rng.sample(range(low, high + 1, step), count)

    def prices(self, count: int, low: int, high: int) -> list[Decimal]:
        return [cents * _CENT for cents in self.numbers(count, 100 * low, 100 * high)]

    def codes(self, count: int, pattern: str) -> list[str]:
        """In the pattern, # is a digit and ? is a capital."""
        marks, found = {"#": "123456789", "?": string.ascii_uppercase}, dict[str, None]()
        for _ in range(100 * count):
            found[re.sub("[#?]", lambda mark: self._rng.choice(marks[mark[0]]), pattern)] = None
            if len(found) == count:
                return list(found)
        raise ValueError(f"The pattern {pattern!r} does not give {count} codes.")

    def people(self, count: int) -> list[Person]:
        return list(map(Person, self._names("first_names", count), self._names("last_names", count)))

    def cities(self, count: int) -> list[str]:
        return self._names("cities", count)

    def streets(self, count: int) -> list[str]:
        return [f"{self.number(2, 980)} {name}" for name in self._names("streets", count)]

    def days(self, count: int, low: int, high: int) -> list[Day]:
        """So many days from today."""
        return [self.today + offset for offset in self.numbers(count, low, high)]

    def times(self, count: int, low: int = 8, high: int = 18, step: int = 30) -> list[Time]:
        """Between these hours."""
        return list(map(Time, self.numbers(count, 60 * low, 60 * high, step)))

    def table(self, **columns: Sequence[Any]) -> list[dict[str, Any]]:
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def cents(self, amount: float | Decimal) -> Decimal:
        return Decimal(str(amount)).quantize(_CENT, ROUND_HALF_UP)

    def spelt(self, count: int) -> str:
        return _NUMBER_WORDS[count] if 0 <= count < len(_NUMBER_WORDS) else str(count)

    def either(self, is_so: bool, yes: str, no: str) -> str:
        """A choice whose right option depends on the values drawn."""
        return f"[[{yes}|{no}]]" if is_so else f"[[{no}|{yes}]]"

    def dump(self, value: Any) -> str:
        """As a tool returns it."""
        return self._dump(json.loads(self.json(value)))

    def json(self, value: Any) -> str:
        return json.dumps(value, default=lambda own: float(own) if isinstance(own, Decimal) else str(own))

    def said(self, value: Any) -> str:
        """As a person writes it."""
        if isinstance(value, Day):
            return self._day_style.format(value)
        if isinstance(value, Time) and self._has_noon:
            return value.on_twelve_hours()
        if isinstance(value, Decimal) or (isinstance(value, int) and abs(value) >= 2100):  # Not a year.
            return f"{value:,}"
        if isinstance(value, list):
            *others, last = [*map(self.said, value)] or [""]
            return f"{', '.join(others)} and {last}" if others else last
        return str(value)

    def _names(self, kind: str, count: int) -> list[str]:
        return self._rng.sample(desk_words()[kind].split(", "), count)


def _block(value: Any) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=1000).removesuffix("...\n").strip()
