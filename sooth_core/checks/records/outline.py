"""Follows an answer's headings, lead-ins and lists, so that a line knows what it stands under."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sooth_core.checks.records.binding import Subject, own_subject, stretches
from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.records.lines import read_line
from sooth_core.checks.records.mentions import Line
from sooth_core.checks.records.terms import Words
from sooth_core.lang.records import PRONOUNS
from sooth_core.reading.parts import TRAIL, label
from sooth_core.reading.pieces import Claim

MAX_SUBJECTS = 4  # That a line inherits.


@dataclass(frozen=True, slots=True)
class Scope:
    """What a line inherits."""

    lead_ins: Sequence[Line] = ()  # Outermost first.
    subjects: Sequence[Subject] = ()  # Nearest first.
    since: int = 0  # How many of the lead-ins stand above the line that named the nearest subject.
    is_plan: bool = False  # An earlier line of its block gave a new value, as "New guest: Wen" does.

    @property
    def words(self) -> Words:
        """The words of the lead-ins, values included."""
        return frozenset().union(*(line.stems for line in self.lead_ins))

    @property
    def is_nested(self) -> bool:
        """Whether a lead-in named the nearest subject, and not a line beside this one."""
        return bool(self.subjects) and self.since < len(self.lead_ins)

    def with_subject(self, subject: Subject | None) -> "Scope":
        """Returns the scope after a line that named this subject. It replaces an earlier one of its kind."""
        if not subject:
            return self
        others = [other for other in self.subjects if not other.keys & subject.keys and other.tie != "values"]
        return Scope(self.lead_ins, [subject, *others][:MAX_SUBJECTS], len(self.lead_ins))

    def under(self, line: Line) -> "Scope":
        """Returns the scope of the lines that this one introduces."""
        return Scope([*self.lead_ins, line], self.subjects, self.since)


@dataclass(slots=True)
class _Block:
    """The lines under one lead-in that give one record, field by field."""

    start: Scope
    scope: Scope
    labels: list[Words] = field(default_factory=list)
    is_plan: bool = False


def _points_back(line: Line) -> bool:
    """Whether it opens with a pronoun, which stands for the subject of the sentence before."""
    opening = min(line.items, key=lambda item: item.start, default=None)
    return opening is not None and opening.text in PRONOUNS


class Outline:
    """Give it an answer's claims in order."""

    def __init__(self, index: RecordIndex) -> None:
        self._index = index
        self._scopes: dict[tuple[str, ...], Scope] = {(): Scope()}  # Under each trail.
        self._blocks: dict[object, _Block] = {}
        self._last: tuple[Claim, Scope, Line] | None = None

    def scope_of(self, claim: Claim, line: Line, language: str) -> Scope:
        """Returns what the claim inherits from the lines above it and beside it."""
        start = self._scope_under(self._trail(claim), language)
        last = self._last
        if claim.shape in ("row", "heading"):
            return start
        if claim.shape == "sentence" and not any(mention.is_labelled for mention in line.mentions[:1]):
            introduces = last and last[0].line == claim.line and claim.is_lead_in
            return last[1] if last and (introduces or _points_back(line)) else start
        if last and last[0].line == claim.line and _points_back(line):
            return last[1]
        block = self._blocks.get(self._block_key(claim))
        if not block or block.start is not start:
            block = self._blocks[self._block_key(claim)] = _Block(start, start)
        own = line.mentions[0].label if line.mentions and line.mentions[0].is_labelled else None
        if own and own in block.labels[-40:] and claim.shape != "field":
            block.scope, block.labels = start, []
        block.labels += [own] if own else []
        if block.is_plan and not block.scope.is_plan:
            block.scope = replace(block.scope, is_plan=True)
        block.is_plan |= ":" in line.text and any(word.text == "new" for word in line.words[:1])
        return block.scope

    def record(self, claim: Claim, line: Line, scope: Scope, subjects: Sequence[Subject]) -> None:
        """Notes what a claim spoke of, for the lines below it and after it."""
        after = scope.with_subject(subjects[0]) if len(subjects) == 1 else scope
        if len(subjects) > 1:
            after = Scope(scope.lead_ins)
        trail = self._trail(claim)
        if claim.shape != "field":
            self._scopes[(*trail, label(claim.plain))] = after.under(line)
        block = self._blocks.get(self._block_key(claim))
        if block and block.scope is scope and (claim.shape == "field" or self._leads_block(line, subjects, block)):
            block.scope = after
        if claim.shape == "sentence" and not any(mention.is_labelled for mention in line.mentions[:1]):
            self._blocks.pop(self._block_key(claim), None)
        self._last = claim, after, line

    @staticmethod
    def _leads_block(line: Line, subjects: Sequence[Subject], block: _Block) -> bool:
        """Whether the lines after it give more of its record. They do not where each line is a record of its own."""
        return bool(subjects) and any(mention.is_labelled for mention in line.mentions[:2])

    def _trail(self, claim: Claim) -> tuple[str, ...]:
        levels = claim.context.split(TRAIL) if claim.context else []
        last = self._last[0] if self._last else None
        is_pointed_to = levels and last and levels[-1] == last.plain and last.plain.endswith((".", "!", "?", ":"))
        return tuple(levels[:-1] if is_pointed_to else levels)

    def _block_key(self, claim: Claim) -> object:
        return claim.path.rpartition(".")[0] if claim.path else self._trail(claim)

    def _scope_under(self, trail: tuple[str, ...], language: str) -> Scope:
        if trail not in self._scopes:
            line = read_line(trail[-1], self._index, language)
            parts = stretches(line)
            subject = own_subject(parts[0]) if len(parts) == 1 else None
            self._scopes[trail] = self._scope_under(trail[:-1], language).with_subject(subject).under(line)
        return self._scopes[trail]
