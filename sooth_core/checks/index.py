"""The values and words of the sources, gathered once so that each claim costs little."""

import math
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby

from sooth_core.checks.extract.hours import find_bare_hours, weekday_of
from sooth_core.checks.extract.scan import apply_key, read_timestamp, scan, settle_conventions
from sooth_core.checks.extract.units import SPELLINGS, hints_in
from sooth_core.checks.values import Amount, Date, Quantity, Unit, Values
from sooth_core.checks.words import flatten, split_key, stems
from sooth_core.lang.guessing import guess_language
from sooth_core.lang.units import MONEY_KEYS
from sooth_core.reading.pieces import Segment

RELATED = 40  # Segments in which a claim's rounded and derived values are looked for.
_SCALE_NOTE = re.compile(r"\([^()]{1,40}\)|\b(?:in|dalam|en) (?:\S+ )?(?:thousand|million|billion|ribu|juta|mio)\S*")
_FISCAL = re.compile(r"[FC]Y\d\d")
_PROSE_SCALE_NOTE = re.compile(r"\b(?:in|dalam|en) (?:\S+ )?(?:thousands|millions|billions|ribu|juta|Tsd|Mio)\b")


def lookup_key(number: float) -> str:
    return f"{abs(number):.11g}"


class SourceIndex:
    def __init__(self, segments: Sequence[Segment], usual_language: str) -> None:
        self.segments = {segment.index: segment for segment in segments}
        self.values: dict[int, Values] = {}
        self.words: dict[int, frozenset[str]] = {}
        self.context_words: dict[int, frozenset[str]] = {}
        self.languages: dict[int, str] = {}
        self.by_source: dict[int, Values] = {}
        self.everything = Values()
        self.by_number: dict[str, list[Quantity]] = defaultdict(list)
        self.today: Date | None = None
        self._holding: dict[str, list[int]] = defaultdict(list)
        for source_index, group in groupby(segments, key=lambda segment: segment.source_index):
            own = list(group)
            self.languages[source_index] = guess_language(
                " ".join(segment.text for segment in own[:30]), usual_language
            )
            self._add_source(own, self.languages[source_index])
        for quantity in self.everything.quantities:
            for key in {lookup_key(number) for amount in quantity.readings for number in (amount.number, amount.base)}:
                self.by_number[key].append(quantity)

    def _add_source(self, segments: Sequence[Segment], language: str) -> None:
        currency = _stated_currency(segments)
        labels: set[str] = set()
        contexts = {context: stems(context) for context in {segment.context for segment in segments}}
        found = Values()
        for segment in segments:
            values = _read_fields(segment, language, currency) if segment.fields else scan(segment.plain, language)
            if not segment.fields:
                values.times += find_bare_hours(segment.plain)
            for label in {field.key for field in segment.fields if not field.key.isalpha()} - labels:
                labels.add(label)
                named = scan(re.sub(r"(?<=\d)_(?=\d)", ".", label).replace("_", " "), language)
                named.quantities = [quantity for quantity in named.quantities if quantity.form == "digits"]
                values.extend(named)
            for value in values.all():
                value.segment = segment.index
            self.values[segment.index] = values
            self.words[segment.index] = stems(segment.plain)
            self.context_words[segment.index] = contexts[segment.context]
            for word in self.words[segment.index] | contexts[segment.context]:
                self._holding[word].append(segment.index)
            found.extend(values)
        if note := _PROSE_SCALE_NOTE.search(" ".join(segment.plain for segment in segments[:3] if not segment.fields)):
            scale = hints_in(note.group())[1]
            for quantity in found.quantities:
                if quantity.amount.dimension in ("", "money") and quantity.amount.step <= 1 and not quantity.is_year:
                    number, step, unit = quantity.amount
                    quantity.readings += (Amount(number * scale, step * scale, unit),)
        settle_conventions(found)
        self.by_source[segments[0].source_index] = found
        self.everything.extend(found)
        if segments[0].role == "background" and not self.today:
            self.today = next(
                (date for date in found.dates if any(day.year and day.day for day in date.readings)), None
            )

    def has_word(self, word: str) -> bool:
        return word in self._holding

    def related(self, words: Iterable[str], context: Iterable[str] = ()) -> dict[int, float]:
        """The segments that share most with a claim, best first. Few sources are all related, if only at 0."""
        scores: dict[int, float] = defaultdict(float)
        for word, share in (dict.fromkeys(sorted(context), 0.3) | dict.fromkeys(sorted(words), 1.0)).items():
            occurrences = self._holding.get(word, ())
            weight = share * math.log(1 + len(self.segments) / max(1, len(occurrences)))
            for index in occurrences:
                scores[index] += weight
        best = sorted(scores, key=lambda index: (-scores[index], index))[:RELATED]
        beside = [index + step for index in best[:8] for step in (1, -1) if index + step in self.segments]
        rest = [index for index, _ in zip(self.segments, range(RELATED), strict=False)]
        return {index: scores.get(index, 0.0) for index in list(dict.fromkeys([*best, *beside, *rest]))[:RELATED]}

    def values_in(self, indexes: Iterable[int]) -> Values:
        found = Values()
        for index in indexes:
            found.extend(self.values[index])
        return found

    def find(self, flat: str) -> Iterator[int]:
        """The segments in which flattened words start. They may run on into the next segment."""
        text, starts, indexes = self._flat
        at = text.find(f" {flat} ")
        while at >= 0:
            yield indexes[bisect_right(starts, at) - 1]
            at = text.find(f" {flat} ", at + 1)

    @cached_property
    def _flat(self) -> tuple[str, list[int], list[int]]:
        # Markup and escapes are gone from `plain`, while only `text` has keys and dates as they were written.
        segments = list(self.segments.values())
        pieces = [(segment.index, segment.plain) for segment in segments]
        pieces += [(segment.index, segment.text) for segment in segments if segment.text != segment.plain]
        pieces += {f"{s.source} {s.path or ''}": (s.index, f"{s.source} {s.path or ''}") for s in segments}.values()
        flats = [f" {flat}" if (flat := flatten(text)) else "" for _, text in pieces]
        return "".join([*flats, " "]), [0, *accumulate(map(len, flats))], [index for index, _ in pieces]

    @cached_property
    def parts(self) -> dict[float, int]:
        """Numbers that stand inside dates, times and codes, each with a segment that holds it."""
        values = [*self.everything.dates, *self.everything.times, *self.everything.identifiers]
        values += [quantity for quantity in self.everything.quantities if len(quantity.text.split()) > 1]
        pattern = re.compile(r"(?=(\d{1,15}\.\d{1,9}))(?<!\d)|(?<!\d)(\d{1,15})")
        return {float(a or b): value.segment for value in reversed(values) for a, b in pattern.findall(value.text)}

    @cached_property
    def years(self) -> dict[float, int]:
        """Each year that is named, with a segment that holds it."""
        years: dict[float, int] = {year: segment for year, segment in self.parts.items() if 1500 <= year < 2100}
        years |= {2000 + int(c.text[2:]): c.segment for c in self.everything.identifiers if _FISCAL.fullmatch(c.text)}
        years |= {day.year: date.segment for date in self.everything.dates for day in date.readings}
        return years | {q.amount.number: q.segment for q in self.everything.quantities if q.is_year}

    @cached_property
    def cited_words(self) -> dict[str, set[str]]:
        """The words of each source that has a citation number."""
        words: dict[str, set[str]] = {}
        for index, segment in self.segments.items():
            if segment.citation:
                words.setdefault(segment.citation, set()).update(self.words[index], self.context_words[index])
        return words

    @cached_property
    def tables(self) -> dict[tuple[int, str, tuple[str, ...]], list[Segment]]:
        """Rows or records of one list."""
        tables = defaultdict(list)
        for segment in self.segments.values():
            if segment.fields:
                tables[table_of(segment)].append(segment)
        return tables


def table_of(segment: Segment) -> tuple[int, str, tuple[str, ...]]:
    path = re.sub(r"\[\d+\]", "", segment.path or "")
    return segment.source_index, path, (segment.fields[0].key,) if segment.fields else ()


def _stated_currency(segments: Sequence[Segment]) -> Unit | None:
    codes = Counter(field.value.lower() for segment in segments for field in segment.fields if len(field.value) == 3)
    units = {unit for code in codes for unit in SPELLINGS.get(code, ()) if code.upper() in unit.currencies}
    return units.pop() if len(units) == 1 else None


def _read_cell(text: str, key: str, parent: str, language: str) -> Values:
    values = scan(text, language)
    values.times += list(find_bare_hours(text, key)) or find_bare_hours(text, parent)
    if values.times and (weekday := weekday_of(key)) is not None:
        values.dates.append(Date(key, 0, len(key), (), weekday))
    return values


def _read_fields(segment: Segment, language: str, currency: Unit | None) -> Values:
    scale = max((hints_in(note)[1] for note in _SCALE_NOTE.findall(segment.context.lower())), default=1.0)
    above = hints_in(segment.context.rpartition(" > ")[2])[0] if segment.path else ()
    beside = [SPELLINGS.get(field.value.lower(), ()) for field in segment.fields if "unit" in field.key.lower()]
    found = Values()
    for field in segment.fields:
        values = _read_cell(field.value, field.key, segment.context.rpartition(" > ")[2], language)
        is_money = not MONEY_KEYS.isdisjoint(split_key(field.key))
        for quantity in list(values.quantities):
            if quantity.amount.number >= 10**7:
                values.extend(read_timestamp(quantity, field.key))
            is_bare = not quantity.amount.unit
            if len(quantity.text) * 2 >= len(field.value) or len(values.quantities) > 1:
                apply_key(quantity, field.key, currency if is_money else None, scale)
            # A key that is only a unit's name, such as "foot", may be no unit at all.
            if not quantity.amount.unit or (is_bare and field.key.lower() == quantity.amount.unit.name):
                nearby = [*above, *(unit for units in beside for unit in units)]
                quantity.readings += tuple(quantity.amount._replace(unit=unit) for unit in nearby)
        for value in values.all():
            value.key = field.key
        found.extend(values)
    return found
