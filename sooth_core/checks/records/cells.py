"""A record's cell: one value, with what kind of value it is."""

import calendar
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from sooth_core.checks.extract.hours import weekday_of
from sooth_core.checks.extract.scales import apply_scale
from sooth_core.checks.extract.scan import apply_key, scan
from sooth_core.checks.records.terms import Words, is_code, key_words, phrase, value_terms, words_of
from sooth_core.checks.values import Date, Quantity, Time
from sooth_core.lang.places import state_name
from sooth_core.lang.units import MONEY_KEYS
from sooth_core.reading.markup import unescape_entities

Kind = Literal["text", "code", "number", "moment", "flag", "null"]

MAX_VALUE = 120  # Characters. A longer value is prose, which no line repeats word for word.
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_NULLS = ("null", "none", "", "[]", "{}", "~", "n/a")
_CODE_KEY = re.compile(
    r"(?:^|[_ .-]|(?<=[a-z])(?=[A-Z]))(?i:ids?|ref|reference|sku|code|number|no|num|zip|serial|four|last4)_?$"
)
_COUNT_KEY = re.compile(r"(?i:number|no|num)[ _.]of|^(?i:num)[_A-Z]")
_MONEY_WORDS = words_of(MONEY_KEYS)


class Content(NamedTuple):
    """What a cell holds."""

    kind: Kind
    phrase: str
    terms: tuple[str, ...] = ()
    quantity: Quantity | None = None
    date: Date | None = None
    time: Time | None = None
    flag: bool | None = None
    weekday: int | None = None


@dataclass(slots=True, eq=False)
class Cell:
    """One value of a record. The keys of objects that only group values, such as `address`, lead its own."""

    record: int  # The record's place in its source.
    key: str
    name: Words  # Of its own key.
    words: Words  # Of its own key and the leading ones.
    value: str
    content: Content
    segment: int
    is_listed: bool = False  # One of several values of its key.
    identifies: bool = False

    @property
    def kind(self) -> Kind:
        """What kind of value it holds."""
        return self.content.kind

    @property
    def is_money(self) -> bool:
        """Whether its unit or its key says that it is an amount of money."""
        quantity = self.content.quantity
        if not quantity or self.kind != "number":
            return False
        return quantity.amount.dimension == "money" if quantity.amount.unit else bool(self.words & _MONEY_WORDS)

    @property
    def number(self) -> float:
        """The number that it holds, in the base unit if it is money."""
        amount = self.content.quantity.amount if self.content.quantity else None
        return 0.0 if amount is None else amount.base if amount.dimension == "money" else amount.number

    @property
    def unit(self) -> str:
        """The name of its number's unit, if it has one."""
        unit = self.content.quantity.amount.unit if self.content.quantity else None
        return unit.name if unit else ""

    @property
    def order(self) -> tuple[float, ...]:
        """What sorts it among the numbers or the moments of its column."""
        date, time = self.content.date, self.content.time
        return (self.number, *(date.readings[0] if date else ()), *(time.readings[:1] if time else ()))


def make_cell(record: int, keys: tuple[str, ...], value: str, segment: int) -> Cell:
    """Returns the cell that holds `value` under these keys, outermost first."""
    key = ".".join(keys)
    return Cell(record, key, key_words(keys[-1]), key_words(key), value, _content(keys[-1], value), segment)


def scale_cell(cell: Cell, scale: float, row: str) -> None:
    """Applies a note such as "(in millions)" to a figure of this row."""
    if cell.content.quantity:
        quantity = replace(cell.content.quantity)
        apply_scale(quantity, scale, row)
        terms = tuple(dict.fromkeys([*value_terms(quantity), *cell.content.terms]))
        cell.content = cell.content._replace(quantity=quantity, terms=terms)


@lru_cache(maxsize=1 << 14)
def _content(key: str, value: str) -> Content:
    value = unescape_entities(value)
    lower = value.strip().lower()
    if lower in _FLAGS:
        return Content("flag", lower, flag=_FLAGS[lower])
    if lower in _NULLS:
        return Content("null", lower)
    if len(value) > MAX_VALUE:
        return Content("text", "")
    words = phrase(value)
    if name := state_name(key, value):
        return Content("text", phrase(name), (phrase(name), words))
    has_code_key = bool(_CODE_KEY.search(key)) and not _COUNT_KEY.search(key)
    if has_code_key and " " not in value.strip():
        return Content("code", words, (words,))
    if not any(map(str.isdigit, value)):
        return Content("text", words, (words,), weekday=weekday_of(value) if value.isalpha() else None)
    values = scan(value, "en")
    dates, times = [date for date in values.dates if date.readings], values.times
    rest = len(value) - sum(found.end - found.start for found in (*values.dates, *times))
    if len(dates) <= 1 and len(times) <= 1 and (dates or times) and rest <= len(" +00:00"):
        moments: list[Date | Time] = [*dates, *times]
        terms = tuple(term for found in moments for term in value_terms(found))
        date, time = next(iter(dates), None), next(iter(times), None)
        return Content("moment", words, terms, date=date, time=time, weekday=_weekday(date) if date else None)
    if len(values.quantities) == 1 and len((quantity := values.quantities[0]).text) >= len(value.strip()) - 2:
        quantity.key = key
        apply_key(quantity, key)
        terms = (*value_terms(quantity), *([words] if " " in words else []))
        return Content("number", words, tuple(dict.fromkeys(terms)), quantity)
    return Content("code" if is_code(value) else "text", words, (words,))


def _weekday(date: Date) -> int | None:
    year, month, day, _ = date.readings[0]
    if len(date.readings) > 1 or not (year and month and day) or day > calendar.monthrange(year, month)[1]:
        return date.weekday
    return calendar.weekday(year, month, day)
