"""A claim with all that bears on how its records are read."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sooth_core.checks.records.binding import Binding
from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.records.mentions import Line, Word
from sooth_core.checks.records.outline import Scope
from sooth_core.checks.records.terms import FILLER_WORDS, Words
from sooth_core.checks.records.tree import Record
from sooth_core.checks.statement import Match
from sooth_core.checks.values import Quantity
from sooth_core.lang.records import INTRODUCING
from sooth_core.reading.pieces import Claim
from sooth_core.report import Finding


class Outcome(NamedTuple):
    """A result of computing over rows, with the segments that it rests on."""

    finding: Finding
    match: Match


@dataclass(frozen=True, slots=True)
class Context:
    """A claim, what it stands under, and the records that its stretches are tied to."""

    claim: Claim
    line: Line
    scope: Scope
    bindings: Sequence[Binding]
    index: RecordIndex
    wordings: set[tuple[Words, str]]  # The words that earlier lines put around a right value, with its key.
    selections: set[Hashable]  # The filters that the answer has run over rows.
    said: Sequence[str]  # The latest claims, this one included.
    question: Line
    is_stated: Callable[[Quantity], bool]  # Whether a source gives that very count, in a sentence or under a key.

    def words_above(self, record: Record) -> set[str]:
        """Returns the words of the lead-ins that do more than introduce this record."""
        words = {word.text for line in self.scope.lead_ins for word in unexplained(line, record)}
        # What follows the colon of "Step 2: Book a new trip" was read as a value.
        free = (mention for line in self.scope.lead_ins for mention in line.mentions if not mention.places)
        return words.union(*(filter(str.isalpha, mention.text.lower().split()) for mention in free if not mention.date))


def unexplained(lead_in: Line, record: Record) -> list[Word]:
    """Returns the words of one lead-in that do more than introduce this record."""
    return [
        word
        for word in lead_in.words
        if word.text not in INTRODUCING
        and word.stem not in FILLER_WORDS
        and not any(word.stem in owner.kind or word.stem in owner.by_word for owner in record.lineage)
    ]
