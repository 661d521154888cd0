"""A mismatch, with all that bears on whether it is an error."""

from dataclasses import dataclass

from sooth_core._utils.forks import cached_property
from sooth_core.checks.records.binding import Binding
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.comparing import Comparison, Mismatch
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.mentions import Mention
from sooth_core.checks.records.terms import FILLER_WORDS
from sooth_core.checks.records.tree import Record


@dataclass(frozen=True)
class Suspect:
    """A value that differs from its cell, in its stretch and its claim."""

    mismatch: Mismatch
    binding: Binding
    context: Context

    @property
    def mention(self) -> Mention:
        """The value."""
        return self.mismatch.mention

    @property
    def cell(self) -> Cell:
        """The cell that it most likely stands for."""
        return self.mismatch.cells[0]

    @property
    def comparison(self) -> Comparison:
        """What the record makes of the whole stretch."""
        return self.binding.comparison

    @property
    def record(self) -> Record:
        """The record that the stretch is tied to."""
        return self.comparison.record

    @cached_property
    def words_beside(self) -> frozenset[str]:
        """The words of the value's phrase that the record does not account for."""
        return frozenset(word.text for word in self.comparison.leftover if word.phrase == self.mention.phrase)

    @cached_property
    def is_named_in_full(self) -> bool:
        """Whether the words beside the value have all of its key."""
        name = self.cell.name - FILLER_WORDS
        return self.mismatch.basis == "label" and bool(name) and name <= self.mention.label

    @cached_property
    def follows_identifier(self) -> bool:
        """Whether only the record's keys and values stand between its own identifier and the value."""
        ends = [anchor.end for anchor in self.binding.stretch.anchors if anchor.end <= self.mention.start]
        is_own = any(cell.value == self.record.name for cell in self.comparison.agreed.values())
        if self.binding.subject.tie != "identifier" or not ends or not is_own:
            return False
        return not self.has_words_between(ends[-1], self.mention.start)

    @cached_property
    def is_worded_as_before(self) -> bool:
        """Whether an earlier line put the same words around a right value of this key."""
        return any((self.mention.wording, cell.key) in self.context.wordings for cell in self.mismatch.cells)

    def has_words_between(self, start: int, end: int) -> bool:
        """Whether a word that the record does not account for stands there."""
        return any(start <= word.start < end for word in self.comparison.leftover)

    def recites(self, least: int) -> bool:
        """Whether the stretch gives so many of the record's other values, and nothing else that the record lacks."""
        right = sum(not cell.identifies for cell in self.comparison.agreed.values())
        return right >= least and len(self.comparison.mismatches) == 1 and not self.comparison.unknown
