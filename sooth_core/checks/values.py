"""The values that a text can hold."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

FILLER = "\u2060"  # Stands for markup inside a value, so that offsets are kept. It has no width.


class Unit(NamedTuple):
    name: str
    dimension: str
    size: float = 1.0
    offset: float = 0.0
    currencies: frozenset[str] = frozenset()  # Empty where the currency is not stated.


class Amount(NamedTuple):
    """One reading of a number. `step` is its last written place: 0.1 for "4.5", and 100,000 for "4.5 million"."""

    number: float
    step: float
    unit: Unit | None = None

    @property
    def base(self) -> float:
        return self.number * self.unit.size + self.unit.offset if self.unit else self.number

    @property
    def dimension(self) -> str:
        return self.unit.dimension if self.unit else ""


class Day(NamedTuple):
    """One reading of a date. 0 stands for a part that is not stated."""

    year: int = 0
    month: int = 0
    day: int = 0
    quarter: int = 0


class Setting(NamedTuple):
    """The words around a value."""

    words: frozenset[str]  # Its clause, or its key and the names of its record.
    clause: frozenset[str]  # The same, without the labels that it takes over from earlier clauses.
    labels: frozenset[str]  # Those of the words that tell like things apart: names, years, keys.
    wider: frozenset[str]  # Its whole sentence or record, and what that stands under.


@dataclass(slots=True, eq=False)
class Value:
    """Words of a claim or a source: `full_text[start:end]`."""

    full_text: str
    start: int
    end: int
    segment: int = field(default=-1, kw_only=True)  # -1 for a value of the answer or the question.
    key: str = field(default="", kw_only=True)  # Its key or column.
    working: tuple[str, tuple[int, ...]] | None = field(default=None, kw_only=True)  # Its derivation, and segments.
    setting: Setting | None = field(default=None, kw_only=True)  # Worked out when first needed.

    @property
    def text(self) -> str:
        return self.full_text[self.start : self.end].replace(FILLER, "")


@dataclass(slots=True, eq=False)
class Quantity(Value):
    readings: tuple[Amount, ...]  # The likeliest first. "14m" may be metres, minutes or millions.
    hedge: str = ""
    noun: str = ""  # The stem of the word that follows, where that is no unit.
    form: str = "digits"  # Or "words", "ordinal", "decade", "fraction", "implied" ("daily") or "calculated".
    scale: float = 1.0  # What its digits are multiplied by, through a word such as "million" or a table's note.

    @property
    def amount(self) -> Amount:
        return self.readings[0]

    @property
    def is_year(self) -> bool:
        """True also of the "64" of "1958-64"."""
        number, _, unit = self.readings[0]
        return 1500 <= number < 2100 and not unit and self.text.isdigit()

    @property
    def is_figure(self) -> bool:
        """Whether it is written in digits, and is no year."""
        return self.form == "digits" and not self.is_year

    def unsigned(self) -> "Quantity":
        return replace(self, readings=tuple(own._replace(number=abs(own.number)) for own in self.readings))


@dataclass(slots=True, eq=False)
class Date(Value):
    readings: tuple[Day, ...]  # Empty for a weekday alone, or for "tomorrow".
    weekday: int | None = None
    from_today: int | None = None


@dataclass(slots=True, eq=False)
class Time(Value):
    readings: tuple[int, ...]  # Minutes after midnight.


@dataclass(slots=True, eq=False)
class Identifier(Value):
    kind: str  # "url", "email", "phone", "version", "flag" or "code".


V = TypeVar("V", bound=Value)


@dataclass(slots=True)
class Values:
    quantities: list[Quantity] = field(default_factory=list)
    dates: list[Date] = field(default_factory=list)
    times: list[Time] = field(default_factory=list)
    identifiers: list[Identifier] = field(default_factory=list)

    def all(self) -> list[Value]:
        return [*self.quantities, *self.dates, *self.times, *self.identifiers]

    def add(self, value: Value) -> None:
        if isinstance(value, Quantity):
            self.quantities.append(value)
        elif isinstance(value, Date):
            self.dates.append(value)
        elif isinstance(value, Time):
            self.times.append(value)

    def outside(self, start: int, end: int) -> "Values":
        """Those that do not start within the span."""

        def kept(values: list[V]) -> list[V]:
            return [value for value in values if not start <= value.start < end]

        return Values(kept(self.quantities), kept(self.dates), kept(self.times), kept(self.identifiers))

    def extend(self, other: "Values") -> None:
        self.quantities += other.quantities
        self.dates += other.dates
        self.times += other.times
        self.identifiers += other.identifiers
