"""Finds a claim's number in the sources, in whatever spelling, unit or rounding."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from sooth_core.checks.amounts import UNSTATED, same, states_exactly, states_roughly, tolerance
from sooth_core.checks.extract.source import lookup_key
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Amount, Quantity
from sooth_core.checks.words import split_key, stems
from sooth_core.lang.calendar import ALL_DAY
from sooth_core.lang.numerals import PER
from sooth_core.lang.words import COUNTS, DEDUCTIONS, PERCENT_KEYS

MAX_OCCURRENCES = 30
_JOINED = re.compile(r"(?<![\d.,])\d{3,}(?:-\d+)+")
_DEDUCTIONS = stems(" ".join(DEDUCTIONS))


def occurrences_of(claimed: Quantity, statement: Statement) -> list[Quantity]:
    """An exact value counts wherever it stands. A rounded one must come from a related segment or table."""
    numbers = [number for wanted in claimed.readings for number in (wanted.number, wanted.base)]
    numbers += [a.base / unit.size for a in claimed.readings for unit in UNSTATED if unit.dimension == a.dimension]
    numbers += [claimed.amount.number / 100, claimed.amount.number * 100]
    keys = dict.fromkeys(lookup_key(number) for number in numbers)
    found = dict.fromkeys(source for key in keys for source in statement.sources.by_number.get(key, ()))
    if len(found) > MAX_OCCURRENCES:
        found = dict.fromkeys([*(s for s in statement.nearby.quantities if s in found), *found])
    exact = dict.fromkeys(
        islice((s for s in found if states_exactly(claimed, s) and _can_hold(s, claimed)), MAX_OCCURRENCES)
    )
    is_settled = any(source.amount.dimension == claimed.amount.dimension for source in exact)
    if is_settled and not claimed.hedge and claimed.form != "fraction":
        return list(exact)
    rough = [s for s in statement.nearby.quantities if states_roughly(claimed, s) and _can_hold(s, claimed)]
    return list(exact | dict.fromkeys(rough or _in_long_series(claimed, statement)))


def _can_hold(source: Quantity, claimed: Quantity) -> bool:
    """The month of "$9 a month" is no support for "within 30 days", nor "the third" for "3 days"."""
    if all(is_version(quantity) for quantity in (source, claimed)):
        return source.text == claimed.text
    if claimed.amount.dimension == "percent" and source.key and not source.amount.unit:
        return can_be_percent(source, claimed)
    if source.form == "ordinal":
        return claimed.amount.dimension not in ("money", "percent") and (
            source.text[0].isdigit() or claimed.form != "digits"
        )
    if source.form != "implied" or claimed.form == "implied" or source.amount.dimension != "time":
        return True
    is_period = (
        " " not in source.text
        or source.text.split()[0].lower() in PER
        or re.search(r"(?:\d\S*|once|twice|times) $", source.full_text[: source.start][-20:])
    )
    is_repeated = re.search(r"(?:every|each|per|alle|cada|setiap) $", claimed.full_text[: claimed.start][-8:])
    return not is_period or bool(is_repeated) or claimed.amount.number == 1 or source.text.lower().startswith("fortn")


def can_be_percent(cell: Quantity, claimed: Quantity) -> bool:
    """A count of 74 responses is not 74%, and an occupancy of 0.82 is 82% and not 0.82%."""
    words = split_key(cell.key)
    if not words or not words[-1].isalpha() or words == ["value"] or cell.full_text != cell.text:
        return True  # The key does not say what it is.
    if 0 < abs(cell.amount.number) < 1 and abs(claimed.amount.number) < 2 * abs(cell.amount.number):
        return not PERCENT_KEYS.isdisjoint(words)
    is_plural = words[-1].endswith("s") and not words[-1].endswith(("ss", "us"))
    return cell.amount.step < 1 or not (is_plural or words[-1] in COUNTS or words[0] in COUNTS)


def is_version(quantity: Quantity) -> bool:
    """Python 3.10 is not Python 3.1."""
    is_dotted = "." in quantity.text and not quantity.amount.unit and quantity.text[-1].isdigit()
    return is_dotted and bool(re.search(r"(?:ersion| [A-Z]\w+) $", quantity.full_text[: quantity.start][-20:]))


def _in_long_series(claimed: Quantity, statement: Statement) -> list[Quantity]:
    """The rows of a long table share their words, so the one that was rounded need not be among the related ones."""
    sources, size = statement.sources, abs(claimed.amount.number)
    best = [sources.segments[index] for index, score in list(statement.related.items())[:3] if score]
    reach = min(size / 10, max(tolerance(claimed, claimed.amount)))
    tables = dict.fromkeys(segment.source_index for segment in best if segment.fields)
    cells = (cell for index in tables for cell in sources.scanned[index].cells_near(size, reach))
    return list(islice((c for c in cells if states_roughly(claimed, c) and _can_hold(c, claimed)), MAX_OCCURRENCES))


def is_among(claimed: Quantity, others: Sequence[Quantity]) -> bool:
    return any(states_exactly(claimed, other) or states_roughly(claimed, other) for other in others)


def segment_with_part(claimed: Quantity, statement: Statement) -> int | None:
    """A number may be part of a date, a time or a code: "the 14th", "order 58213", "30-day" for NET30."""
    sources, amount = statement.sources, claimed.amount
    if claimed.is_year or claimed.form == "decade":
        first = int(amount.number)
        length = 1 if claimed.is_year else 100 if first % 100 == 0 else 10
        held = [sources.years[year] for year in range(first, first + length) if year in sources.years]
        if length == 100:
            held += [q.segment for q in statement.nearby.quantities if _century(q) == first // 100 + 1]
        return next(iter(held), None)
    if amount.dimension in ("money", "percent"):
        return None
    if not amount.unit and (segment := _segment_with_code(claimed, statement)) is not None:
        return segment
    if amount.unit and amount.unit.name == "hour" and amount.number == 24:
        for phrase in sorted(ALL_DAY):
            if (segment := next(sources.find(phrase), None)) is not None:
                return segment
    for time in statement.nearby.times if amount.dimension == "time" else ():  # "1:30" may be a duration.
        seconds = sum(int(part) * 60**place for place, part in enumerate(re.findall(r"\d+", time.text)[2::-1]))
        if any(same(amount.base, seconds * size) for size in (1, 60, 3600 * ("h" in time.text))):
            return time.segment
    segment = sources.parts.get(amount.number)
    if segment is not None and amount.unit and not claimed.text.isdigit():
        codes = sources.values[segment].identifiers
        return segment if any(f"{amount.number:g}" in code.text for code in codes) else None
    return segment


def _segment_with_code(claimed: Quantity, statement: Statement) -> int | None:
    """An article number such as 4410-35 reads as two numbers, and a source may have it as a key."""
    for code in _JOINED.finditer(claimed.full_text, max(0, claimed.start - 20), claimed.end + 20):
        if code.start() <= claimed.start < code.end():
            return next(statement.sources.find(code[0].replace("-", " ")), None)
    return None


def _century(quantity: Quantity) -> float:
    is_century = quantity.form == "ordinal" and quantity.full_text[quantity.end + 1 :][:6].lower() == "centur"
    return quantity.amount.number if is_century else 0


def as_printed(claimed: Quantity, statement: Statement, *, is_operand: bool) -> list[Quantity]:
    """Returns the figures that are the claim's but for a scale or a sign that writers leave to the context."""
    amount = claimed.amount
    if amount.dimension not in ("", "money") or claimed.form != "digits":
        return []
    unsigned = claimed.unsigned()
    if amount.number < 0 and (found := occurrences_of(unsigned, statement)):
        words = stems(f"{statement.claim.plain} {found[0].key} {statement.sources.segments[found[0].segment].plain}")
        return found if is_operand or not words.isdisjoint(_DEDUCTIONS) else []
    printed = abs(amount.number) / claimed.scale
    if claimed.scale > 1:  # The table's note may have been cut off into another source.
        bare = statement.sources.by_number.get(lookup_key(printed), ())
        is_stated = claimed.scale in statement.sources.scales or is_operand
        return [q for q in bare if is_stated and q.scale == 1 and _is_cell(q)][:MAX_OCCURRENCES]
    if not is_operand and (amount.unit or claimed.noun):
        return []
    keys = [(scale, lookup_key(printed * scale)) for scale in (1e3, 1e6, 1e9)]
    return [q for scale, key in keys for q in statement.sources.by_number.get(key, ()) if q.scale == scale]


def _is_cell(quantity: Quantity) -> bool:
    """Whether it stands in a table, even one that was read as lines of text."""
    is_row = len(re.findall(r"\d[\d,.]*", quantity.full_text)) > 1 or quantity.full_text == quantity.text
    return quantity.amount.dimension in ("", "money") and (bool(quantity.key) or is_row)


def may_be_abbreviated(claimed: Quantity, statement: Statement) -> bool:
    """A doctor's "33F" is an age, and a table's 410 may be in thousands without its title saying so."""
    number, _, unit = claimed.amount
    for source in statement.nearby.quantities:
        if unit and unit.name == "year" and source.text in (f"{number:g}F", f"{number:g}M"):
            return True
        if unit and claimed.scale == 1 and source.scale > 1 and same(source.amount.number / source.scale, number):
            return statement.claim.shape != "sentence"  # A list may leave out the scale that the question gave.
        is_bare = source.scale == 1 and not statement.sources.scales and _is_cell(source) and claimed.scale > 1
        if is_bare and any(is_among(claimed, [_scaled(source, scale)]) for scale in (1e3, 1e6, claimed.scale)):
            return True
        is_kilo = unit and unit.name in ("kilometer", "kilogram") and _is_cell(source) and not source.amount.unit
        if is_kilo and abs(source.amount.number / 1000 - number) <= claimed.amount.step / 2:
            return True  # Services give metres and grams with no unit.
    return False


def _scaled(quantity: Quantity, scale: float) -> Quantity:
    number, step, unit = quantity.amount
    return replace(quantity, readings=(Amount(number * scale, step * scale, unit),))


def in_other_unit(claimed: Quantity, statement: Statement) -> list[Quantity]:
    """Related values with the claim's digits, but another unit, scale, currency or sign."""
    digits = _digits(claimed)
    return [
        source
        for source in statement.nearby.quantities
        if digits and _digits(source) == digits
        if not source.text.endswith(".00") or claimed.amount.step < 1 or claimed.amount.unit  # 6,600 points and 66.00.
        if source.amount.dimension == claimed.amount.dimension or (source.key and not source.amount.unit)
    ]


def _digits(quantity: Quantity) -> str:
    return "".join(filter(str.isdigit, quantity.text))
