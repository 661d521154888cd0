"""Finds the values and words of one source. A conversation's sources come again on every turn, so this is kept."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from sooth_core._utils.forks import cached_property
from sooth_core._utils.lru import LRUCache
from sooth_core.checks.extract.hours import find_bare_hours, weekday_of
from sooth_core.checks.extract.scales import apply_scale, scale_in
from sooth_core.checks.extract.scan import apply_key, read_timestamp, scan, settle_conventions
from sooth_core.checks.extract.units import SPELLINGS, hints_in
from sooth_core.checks.values import Date, Quantity, Unit, Values
from sooth_core.checks.words import flatten, split_key, stems
from sooth_core.lang.guessing import guess_language
from sooth_core.lang.units import MONEY_KEYS
from sooth_core.reading.markup import unescape_entities
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Segment

UNREADABLE = "\ufffd"
_FISCAL = re.compile(r"[FC]Y\d\d")
_MONTH_OF_YEAR = re.compile(r"(?:0\d|1[0-2])/\d\d")  # As a column's name or a whole cell.
_PART = re.compile(r"(?=(\d{1,15}\.\d{1,9}))(?<!\d)|(?<!\d)(\d{1,15})")
_SEGMENT_WEIGHT = 100  # The cache counts characters.


def lookup_key(number: float) -> str:
    """Returns what numbers that may be equal have in common."""
    return f"{abs(number):.11g}"


class ScannedSource:
    """The values and words of a source's segments. It is shared between checks, so nothing may change it."""

    def __init__(self, segments: Sequence[Segment], usual_language: str) -> None:
        self._segments = segments
        self.weight = sum(len(segment.text) + _SEGMENT_WEIGHT for segment in segments)
        self.language = guess_language(" ".join(segment.text for segment in segments[:30]), usual_language)
        self.values: dict[int, Values] = {}
        self.words: dict[int, frozenset[str]] = {}
        self.context_words: dict[int, frozenset[str]] = {}
        self.by_word: dict[str, list[int]] = defaultdict(list)
        self.by_number: dict[str, list[Quantity]] = defaultdict(list)
        self.everything = Values()
        self.scales: set[float] = set()  # Those that its notes state, such as "in millions".
        self._read_words()
        self._read_values()

    def _read_words(self) -> None:
        contexts = {context: stems(context) for context in {segment.context for segment in self._segments}}
        for segment in self._segments:
            self.words[segment.index] = stems(segment.plain)
            self.context_words[segment.index] = contexts[segment.context]
            for word in self.words[segment.index] | contexts[segment.context]:
                self.by_word[word].append(segment.index)

    def _read_values(self) -> None:
        currency = _stated_currency(self._segments)
        keys: set[str] = set()
        notes = {context: scale_in(context) for context in {segment.context for segment in self._segments}}
        own_notes = [_own_scale(segment) for segment in self._segments]
        scale = next(filter(None, own_notes), None)  # A note may also stand below its table.
        for segment, own in zip(self._segments, own_notes, strict=True):
            values = _read_fields(segment, self.language, currency) if segment.fields else Values()
            if segment.standing == "echo":
                values = Values()
            elif not segment.fields:
                values = scan(segment.plain, self.language)
                values.times += find_bare_hours(segment.plain)
            if scale := own or notes[segment.context] or scale:
                self.scales.add(scale)
                for quantity in values.quantities:
                    apply_scale(quantity, scale, segment.plain)
            for key in {field.key for field in segment.fields if not field.key.isalpha()} - keys:
                keys.add(key)
                values.extend(_read_key(key, self.language))
            if segment.path and segment.standing != "echo":
                values.quantities += _filed_under(segment, self.language)
            if UNREADABLE in segment.text:
                values.quantities = [quantity for quantity in values.quantities if not _touches_gap(quantity)]
            for value in values.all():
                value.segment = segment.index
            self.values[segment.index] = values
            self.everything.extend(values)
        settle_conventions(self.everything)
        for quantity in self.everything.quantities:
            for key in {lookup_key(number) for amount in quantity.readings for number in (amount.number, amount.base)}:
                self.by_number[key].append(quantity)

    def cells_near(self, size: float, reach: float) -> list[Quantity]:
        """Returns the cells whose number, without its sign, is within `reach` of `size`."""
        cells = self._cells_by_size
        return cells[bisect_left(cells, size - reach, key=_size) : bisect_right(cells, size + reach, key=_size)]

    @cached_property
    def _cells_by_size(self) -> list[Quantity]:
        return sorted((quantity for quantity in self.everything.quantities if quantity.key), key=_size)

    @cached_property
    def flat(self) -> list[tuple[int, str]]:
        """Each segment's letters and digits, after a space."""
        # Markup and escapes are gone from `plain`, while only `text` has keys and dates as they were written.
        segments = [segment for segment in self._segments if segment.standing != "echo"]
        pieces = [(segment.index, segment.plain) for segment in segments]
        pieces += [(segment.index, segment.text) for segment in segments if segment.text != segment.plain]
        pieces += {s.path: (s.index, f"{s.source} {s.path or ''}") for s in segments}.values()
        return [(index, f" {flat}") for index, text in pieces if (flat := flatten(text))]

    @cached_property
    def parts(self) -> dict[float, int]:
        """Numbers that stand inside dates, times and codes, each with a segment that holds it."""
        values = [*self.everything.dates, *self.everything.times, *self.everything.identifiers]
        values += [quantity for quantity in self.everything.quantities if len(quantity.text.split()) > 1]
        return {float(a or b): value.segment for value in reversed(values) for a, b in _PART.findall(value.text)}

    @cached_property
    def years(self) -> dict[float, int]:
        """Each year that is named, with a segment that holds it."""
        years: dict[float, int] = {year: segment for year, segment in self.parts.items() if 1500 <= year < 2100}
        years |= {2000 + int(c.text[2:]): c.segment for c in self.everything.identifiers if _FISCAL.fullmatch(c.text)}
        months = [date for date in self.everything.dates if _MONTH_OF_YEAR.fullmatch(date.full_text)]
        years |= {2000 + int(date.text[-2:]): date.segment for date in months}
        years |= {day.year: date.segment for date in self.everything.dates for day in date.readings}
        return years | {q.amount.number: q.segment for q in self.everything.quantities if q.is_year}


_scanned: LRUCache[ScannedSource] = LRUCache(2_500_000)  # A conversation of 200 turns weighs about 550,000.


def scan_source(segments: Sequence[Segment], usual_language: str) -> ScannedSource:
    """Returns the scan of one source's segments, from the cache if the source stood at the same place before."""
    contents = tuple((s.index, s.text, s.plain, s.context, s.path, s.standing == "echo") for s in segments)
    return _scanned.get(
        (segments[0].source, usual_language, contents),
        partial(ScannedSource, segments, usual_language),
        lambda scanned: scanned.weight,
    )


def _size(quantity: Quantity) -> float:
    return abs(quantity.amount.number)


def _touches_gap(quantity: Quantity) -> bool:
    """A lost glyph may have been a minus, a decimal point or the µ of µg."""
    before, after = quantity.full_text[: quantity.start], quantity.full_text[quantity.end :]
    return before.endswith(UNREADABLE) or after.removeprefix(" ").startswith(UNREADABLE) or UNREADABLE in quantity.text


def _stated_currency(segments: Sequence[Segment]) -> Unit | None:
    codes = Counter(field.value.lower() for segment in segments for field in segment.fields if len(field.value) == 3)
    units = {unit for code in codes for unit in SPELLINGS.get(code, ()) if code.upper() in unit.currencies}
    return units.pop() if len(units) == 1 else None


def _own_scale(segment: Segment) -> float | None:
    """The scale that a sentence states, a record's "unit" field, or the corner of a table."""
    if not segment.fields:
        return scale_in(segment.plain)
    notes = [f"({field.value})" for field in segment.fields if re.search("unit|scale|currenc", field.key.lower())]
    if not segment.fields[0].value[:1].isdigit():
        notes.append(segment.fields[0].key)
    return next(filter(None, map(scale_in, notes)), None)


def _read_key(key: str, language: str) -> Values:
    """The values in a column's name, such as the year of "Revenue 2025"."""
    named = scan(re.sub(r"(?<=\d)_(?=\d)", ".", key).replace("_", " "), language)
    named.quantities = [quantity for quantity in named.quantities if quantity.form == "digits"]
    return named


def _filed_under(segment: Segment, language: str) -> list[Quantity]:
    """The long number that is a record's own key, as in {"64935": {...}}."""
    name = segment.context.rpartition(TRAIL)[2]
    return scan(name, language).quantities if name.isdigit() and len(name) > len("2025") else []


def _read_cell(text: str, key: str, parent: str, language: str) -> Values:
    values = scan(text, language)
    values.times += list(find_bare_hours(text, key)) or find_bare_hours(text, parent)
    if values.times and (weekday := weekday_of(key)) is not None:
        values.dates.append(Date(key, 0, len(key), (), weekday))
    return values


def _read_fields(segment: Segment, language: str, currency: Unit | None) -> Values:
    parent = segment.context.rpartition(TRAIL)[2]
    above = hints_in(parent)[0] if segment.path else ()
    beside = [SPELLINGS.get(field.value.lower(), ()) for field in segment.fields if "unit" in field.key.lower()]
    found = Values()
    for field in segment.fields:
        values = _read_cell(unescape_entities(field.value), field.key, parent, language)
        is_money = not MONEY_KEYS.isdisjoint(split_key(field.key))
        for quantity in list(values.quantities):
            if quantity.amount.number >= 10**7:
                values.extend(read_timestamp(quantity, field.key))
            is_bare = not quantity.amount.unit
            if len(quantity.text) * 2 >= len(field.value) or len(values.quantities) > 1:
                apply_key(quantity, field.key, currency if is_money else None)
            # A key that is only a unit's name, such as "foot", may be no unit at all.
            if not quantity.amount.unit or (is_bare and field.key.lower() == quantity.amount.unit.name):
                nearby = [*above, *(unit for units in beside for unit in units)]
                quantity.readings += tuple(quantity.amount._replace(unit=unit) for unit in nearby)
        for value in values.all():
            value.key = field.key
        found.extend(values)
    return found
