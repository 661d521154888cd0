"""A line of an answer as values and other words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sooth_core._utils.forks import cached_property
from sooth_core.checks.amounts import states_exactly, states_roughly
from sooth_core.checks.numbers.lookup import can_be_percent
from sooth_core.checks.records.cells import Cell, Content
from sooth_core.checks.records.index import Place
from sooth_core.checks.records.terms import (
    ROLES,
    Words,
    is_code,
    key_words,
    label_words,
)
from sooth_core.checks.values import Date, Day, Quantity, Time


@dataclass(slots=True, eq=False)
class Word:
    """A token of a line that is no value."""

    text: str  # In lower case.
    stem: str
    start: int
    end: int
    clause: int
    phrase: int  # A clause is cut into phrases at brackets and dashes.
    is_titled: bool = False


@dataclass(slots=True, eq=False)
class Mention:
    """A value that a line gives. Its offsets point into the line."""

    text: str
    start: int
    end: int
    terms: tuple[str, ...] = ()
    quantity: Quantity | None = None
    date: Date | None = None
    time: Time | None = None
    flag: bool | None = None
    is_null: bool = False
    before: Words = frozenset()  # The words since the last value of its phrase, or its column's name.
    after: Words = frozenset()  # The words that end its phrase.
    is_labelled: bool = False  # It is all that follows a label and its colon, or all of a cell.
    is_numbering: bool = False  # As the 2 of "Option 2:" may be.
    clause: int = 0
    phrase: int = 0
    places: Sequence[Place] = ()

    @property
    def label(self) -> Words:
        """The words that may name its key."""
        return label_words(self.before | (self.after - ROLES))

    @property
    def wording(self) -> Words:
        """All the words around it."""
        return self.before | self.after

    def is_in(self, cell: Cell) -> bool:
        """Whether the cell holds this very value."""
        content = cell.content
        if self.flag is not None or self.is_null:
            is_empty = content.kind == "null" or (content.kind == "number" and not cell.number) or content.flag is False
            return content.flag is True if self.flag else is_empty
        if self.date:
            return _is_on(self.date, content)
        if self.time:
            return bool(content.time and content.time.readings[0] in self.time.readings)
        if self.quantity and content.quantity:
            return states_exactly(self.quantity, content.quantity) and self._suits_unit(cell)
        if content.kind == "text" and len(content.terms) > 1:  # A state has a name and a code.
            return any(own in self.terms for own in content.terms)
        return content.phrase in self.terms

    def rounds(self, cell: Cell) -> bool:
        """Whether it is a fair rounding of the cell's number."""
        theirs = cell.content.quantity
        return bool(self.quantity and theirs and states_roughly(self.quantity, theirs)) and self._suits_unit(cell)

    def _suits_unit(self, cell: Cell) -> bool:
        own, theirs = self.quantity, cell.content.quantity
        if not own or not theirs or theirs.amount.unit or own.amount.dimension != "percent":
            return True
        return can_be_percent(theirs, own)


def _is_on(date: Date, content: Content) -> bool:
    """Whether a cell has that date, as far as both give a weekday, a day, a month and a year."""
    if date.weekday is not None and content.weekday not in (None, date.weekday):
        return False
    if not date.readings:
        return content.weekday is not None
    days = content.date.readings if content.date else ()
    return any(_is_within(day, own) for own in date.readings for day in days)


def _is_within(day: Day, period: Day) -> bool:
    quarter = day.quarter or (day.month + 2) // 3
    pairs = (period.month, day.month), (period.day, day.day), (period.quarter, quarter), (period.year, day.year or None)
    return all(not stated or actual in (stated, None) for stated, actual in pairs)


@dataclass(eq=False)
class Line:
    """A claim, a heading or a lead-in, as values and other words."""

    text: str
    mentions: list[Mention] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)

    @property
    def items(self) -> list[Word | Mention]:
        """Its words, and then its values."""
        return [*self.words, *self.mentions]

    @cached_property
    def tokens(self) -> frozenset[str]:
        """Its words that are no values, in lower case."""
        return frozenset(word.text for word in self.words)

    @cached_property
    def stems(self) -> Words:
        """All its words, as keys are compared."""
        return key_words(self.text)


def is_identifier(mention: Mention) -> bool:
    """Whether it looks like an identifier, be it of a record or not."""
    return is_code(mention.text) or (mention.text.isdigit() and len(mention.text) > 4)
