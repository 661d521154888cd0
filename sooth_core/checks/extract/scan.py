"""Finds all the values of a text."""

import re

from sooth_core.checks.extract.dates import find_dates
from sooth_core.checks.extract.hours import find_lettered_hours
from sooth_core.checks.extract.identifiers import find_addresses, find_codes, find_phones
from sooth_core.checks.extract.numerals import read_digits
from sooth_core.checks.extract.passage import Passage
from sooth_core.checks.extract.quantities import find_quantities
from sooth_core.checks.extract.times import find_times
from sooth_core.checks.extract.units import hints_in
from sooth_core.checks.values import Amount, Date, Day, Quantity, Time, Unit, Values
from sooth_core.checks.words import split_key, with_plain_signs
from sooth_core.reading.verbalising import epoch_moment

_GROUPED_IN_CODE = re.compile(r"(?<![\w./-])[1-9]\d{0,2}(?:_\d{3})+(?![\w/-]|\.\w)")  # 50_000_000
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{1,20})?")
_ISO_DURATION = re.compile(r"\bP(?=T?\d)(?:\d+D)?(?:T(?:\d+[HMS])+)?\b")
_COMPACT_DATE = re.compile(r"((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_KEY_BEFORE = re.compile(r"\b(?:([A-Za-z]\w*)=|([A-Za-z]+_\w+|seconds|minutes|hours|days): )$")


def scan(full_text: str, language: str) -> Values:
    """Returns the numbers, dates, times and identifiers of a text."""
    if not full_text.isascii():
        full_text = with_plain_signs(full_text)
    if "_" in full_text:
        full_text = _GROUPED_IN_CODE.sub(lambda number: number[0].replace("_", ","), full_text)
    if _PLAIN_NUMBER.fullmatch(full_text):
        digits, sign = full_text.lstrip("-"), -1 if full_text[0] == "-" else 1
        readings = dict.fromkeys([*read_digits(digits, language)[:1], *read_digits(digits, "en")[:1]])
        return Values(
            [Quantity(full_text, 0, len(full_text), tuple(a._replace(number=sign * a.number) for a in readings))]
        )
    passage = Passage(full_text, language)
    found = Values(identifiers=find_addresses(full_text))
    passage.strike(found.identifiers)
    if passage.has_digit and not passage.words.isdisjoint(("p", "pt")):
        passage.text = _ISO_DURATION.sub(lambda match: re.sub("[PT]", " ", match.group()), passage.text)
    found.dates = find_dates(passage)
    passage.strike(found.dates)
    if passage.has_digit and "p" in passage.words:
        found.times = list(find_lettered_hours(passage.text, full_text))
        passage.strike(found.times)
    found.times += find_times(passage)
    passage.strike(found.times)
    for find in (find_phones, find_codes) if passage.has_digit or "--" in full_text else ():
        found.identifiers += find(passage.text, full_text)
        passage.strike(found.identifiers)
    found.quantities = find_quantities(passage)
    for quantity in found.quantities if "=" in full_text or ": " in full_text else ():
        if key := _KEY_BEFORE.search(full_text, max(0, quantity.start - 40), quantity.start):
            quantity.key, quantity.noun = key[1] or key[2], ""
            apply_key(quantity, quantity.key)
    return found


def apply_key(quantity: Quantity, key: str, currency: Unit | None = None) -> None:
    """Adds what the key says of a number. `currency` comes from around the record."""
    units, scale = hints_in(key)
    readings = quantity.readings
    if not quantity.amount.unit and not quantity.noun and not (quantity.is_year and "year" in key.lower()):
        if currency and units and units[0].name == "cent":
            units = (units[0]._replace(currencies=currency.currencies),)
        units = units or ((currency,) if currency else ())
        readings = tuple(Amount(number, step, unit) for number, step, _ in readings for unit in units) or readings
        if currency and units == (currency,) and quantity.amount.step == 1 and "amount" in key.lower():
            # Payment services give amounts in cents, without saying so.
            readings += (Amount(quantity.amount.number, 1, currency._replace(name="cent", size=0.01)),)
        if units and (units[0].name in split_key(key) and units[0].dimension == "time"):
            # "first_month" and "year1" say when, not how long.
            readings += quantity.readings
    if scale != 1 and quantity.scale == 1 and not quantity.is_year:
        kept = [amount if amount.dimension == "money" else amount._replace(unit=None) for amount in readings]
        scaled = tuple(Amount(number * scale, step * scale, unit) for number, step, unit in kept)
        is_sure = quantity.amount.dimension in ("", "money") and readings[0].dimension in ("", "money")
        readings, quantity.scale = (scaled + readings, scale) if is_sure else (readings + scaled, 1.0)
    quantity.readings = readings


def read_timestamp(quantity: Quantity, key: str) -> Values:
    """The date that 20260415 stands for, or the date and time of a count of seconds or milliseconds since 1970."""
    if compact := _COMPACT_DATE.fullmatch(quantity.text):
        return Values(
            dates=[Date(quantity.full_text, quantity.start, quantity.end, (Day(*map(int, compact.groups())),))]
        )
    if not (moment := epoch_moment(key, int(quantity.amount.number))):
        return Values()
    span = quantity.full_text, quantity.start, quantity.end
    day = Day(moment.year, moment.month, moment.day)
    return Values(dates=[Date(*span, (day,))], times=[Time(*span, (moment.hour * 60 + moment.minute,))])


def settle_conventions(values: Values) -> None:
    """Reads ambiguous values as the rest of their source does.

    After 25/03, 03/04 is 3 April. After €5m, 3m is money. After 14,90, 2,750 may be 2.75.
    After 18:45, 10:30 is in the morning.
    """
    numeric = [(date, int(found[1])) for date in values.dates if (found := re.search(r"(\d\d?)[-/]\d", date.text))]
    numeric = [(date, first) for date, first in numeric if date.readings and not re.search(r"\d{4}[-/]", date.text)]
    shown = {date.readings[0].day == first for date, first in numeric if date.readings[0].day > 12}
    if len(shown) == 1:
        day_first = shown.pop()
        for date, first in numeric:
            kept = tuple(day for day in date.readings if (day.day if day_first else day.month) == first)
            date.readings = kept or date.readings
    in_millions = next(
        (q.amount.unit for q in values.quantities if re.search(r"\dm\b", q.text) and q.amount.dimension == "money"),
        None,
    )
    for quantity in values.quantities if in_millions else ():
        if re.fullmatch(r"[\d.,]+m", quantity.text):
            quantity.readings = (quantity.readings[-1]._replace(unit=in_millions), *quantity.readings)
    if any(re.fullmatch(r"\D*[\d.]+,\d\d\D*", quantity.text) for quantity in values.quantities):
        for quantity in values.quantities:
            if re.fullmatch(r"\D*\d{1,3}[.,]\d{3}\D*", quantity.text):
                scale = 1e-3 if "," in quantity.text else 1e3
                number, step, unit = quantity.amount
                quantity.readings += (Amount(number * scale, step * scale, unit),) * (len(quantity.readings) == 1)
    if any(re.match(r"(?:1[3-9]|2\d):", time.text) for time in values.times):
        for time in values.times:
            if re.fullmatch(r"\d\d:\d\d", time.text):
                time.readings = time.readings[:1]
