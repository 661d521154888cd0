"""A value matches itself in every spelling, and a changed value never does. Babel and Pint give the spellings."""

import datetime
from decimal import Decimal
from functools import cache

import pint
import pytest
from babel.dates import format_date, format_time
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from sooth_core.checks.answer import check_answer
from sooth_core.lang.units import UNITS

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
SENTENCES = {
    "en_US": "The entry in the log is {} for now.",
    "en_GB": "The entry in the log is {} for now.",
    "de": "Der Eintrag ist {} für die Akte.",
    "es": "El registro es {} para los socios.",
    "fr": "Le registre est {} pour les membres.",
    "id": "Catatan itu adalah {} untuk anggota.",
    "zh": "记录上写的是{}。",
}
locales = st.sampled_from(list(SENTENCES))
numbers = st.decimals(min_value=13, max_value=10**9, places=2)
dates = st.dates(datetime.date(1971, 1, 1), datetime.date(2068, 12, 31))
styles = st.sampled_from(["medium", "long", "full"])


def passes(source, answer):
    return check_answer(None, [source], answer).ok()


def number_in(locale, number):
    return SENTENCES[locale].format(format_decimal(number, "#,##0.00", locale=locale))


def date_in(locale, date, style):
    return SENTENCES[locale].format(format_date(date, style, locale=locale))


@seeded
@given(numbers, locales, locales)
def test_a_number_matches_itself_in_every_locale(number, first, second):
    assert passes(number_in(first, number), number_in(second, number))


@seeded
@given(numbers, st.integers(1, 10**6), locales, locales)
def test_a_changed_number_never_matches(number, cents, first, second):
    changed = number + Decimal(cents) / 100
    assert not passes(number_in(first, number), number_in(second, changed))


@seeded
@given(dates, locales, styles, locales, styles)
def test_a_date_matches_itself_in_every_spelling(date, first, first_style, second, second_style):
    assert passes(date_in(first, date, first_style), date_in(second, date, second_style))


@seeded
@given(dates, st.integers(1, 800), locales, styles)
def test_a_changed_date_never_matches(date, days, locale, style):
    assert not passes(f"The entry is {date}.", date_in(locale, date + datetime.timedelta(days), style))


@seeded
@given(st.times(), st.integers(2, 1438))
def test_a_time_matches_itself_alone(time, minutes):
    moment = datetime.datetime.combine(datetime.date(2025, 1, 1), time)
    source = f'{{"departs": "{moment:%Y-%m-%dT%H:%M}:00"}}'
    assert passes(source, f"It leaves at {format_time(moment, 'short', locale='en_US')}.")
    changed = moment + datetime.timedelta(minutes=minutes)
    assert not passes(source, f"It leaves at {format_time(changed, 'short', locale='en_US')}.")


@seeded
@given(st.lists(st.text(), max_size=3), st.text())
def test_any_text_can_be_checked(sources, answer):
    for finding in check_answer(answer, sources, answer + " 7 kg", mode="strict").findings:
        assert (answer + " 7 kg")[finding.start : finding.end] == finding.text


PIECES = """0 1 2 12 31 99 2024 1,000 0.0 9999999999 1e99 ² ٣ ½ / - : . , % $ € " “ ` [1] ( ) | May March Q1
    pm h days year
    half a an of in to and per about over dozen million 万 点 月 十 年 分之 tomorrow Monday total İ""".split()  # noqa: SIM905
soups = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " "])), max_size=14).map(
    lambda pairs: "".join(piece + gap for piece, gap in pairs)
)


@seeded
@given(soups, soups, soups)
def test_any_jumble_of_values_can_be_checked(question, source, answer):
    for finding in check_answer(question, [source], answer, mode="strict").findings:
        assert answer[finding.start : finding.end] == finding.text


@cache
def registry():
    return pint.UnitRegistry()


@pytest.mark.parametrize("dimension", ["time", "length", "area", "mass", "volume", "data", "power", "pressure"])
def test_unit_sizes_agree_with_pint(dimension):
    sizes = {name: size for name, size, _ in UNITS[dimension]}
    base = next(name for name in sizes if sizes[name] == 1) if 1 in sizes.values() else "pascal"
    for name, size in sizes.items():
        known = registry().Quantity(1, name.replace("fluid ", "fluid_").replace("decade", "decayear"))
        assert known.to(base).magnitude == pytest.approx(size, rel=1e-5), name
