"""Finds values that only other records have than the one that the words around them point to."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from sooth_core._utils.forks import cached_property
from sooth_core.checks.amounts import SMALL_COUNT
from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.cells import Cell, Kind
from sooth_core.checks.records.comparing import Mismatch, Stretch
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.focus import MAX_CUES, Cue, Ring, call_rings, codes_of, cues_of
from sooth_core.checks.records.index import MAX_CANDIDATES, Place, RecordIndex
from sooth_core.checks.records.mentions import Mention
from sooth_core.checks.records.misreadings import restates
from sooth_core.checks.records.terms import FILLER_WORDS, ROLES, key_words, phrase, words_of
from sooth_core.checks.records.tree import Record
from sooth_core.checks.records.unlisted import choices_in, flag_values, other_choices, quoted_values
from sooth_core.lang.records import (
    BEFORE_PARTICIPLE,
    CHANGES,
    CREATING,
    DERIVING,
    FAILING,
    NEGATORS,
    PAST,
    PAST_TENSE,
    RULING,
    SUPPOSING,
    TURNING,
)

MAX_EARLIER = 12  # Claims whose values still point to records.
MAX_NEIGHBOURS = 6
_OF_FIGURE = re.compile(r" of \W?\d")
_HEDGING = SUPPOSING | RULING
_CREATING = words_of(CREATING)


class Rivals:
    """Give it an answer's claims in order."""

    def __init__(self, index: RecordIndex) -> None:
        self._index = index
        self._earlier: deque[Context] = deque(maxlen=MAX_EARLIER)  # The latest first.

    def remember(self, context: Context) -> None:
        """Notes a claim, for those after it."""
        self._earlier.appendleft(context)

    def find(self, context: Context, parts: Sequence[Stretch]) -> Iterator[tuple[Mismatch, Record]]:
        """Yields each doubtful value with the cell that is more likely meant, and that cell's record."""
        around = _Surroundings(context, list(self._earlier), self._calls)
        for value in islice(self._values(context), MAX_CUES):
            mention = value.mention
            part = next((own for own in reversed(parts[1:]) if own.mentions[0].clause <= mention.clause), parts[0])
            if _is_asserted(value, context) and (found := _rival(value, around.rings(mention, part), around)):
                yield Mismatch(mention, [found[1]], "column"), found[0]

    def _values(self, context: Context) -> Iterator["_Value"]:
        line, index = context.line, self._index
        if "?" in line.tokens:
            return
        yield from filter(None, (_read(mention, context) for mention in line.mentions))
        above = context.scope.lead_ins[-1:] if context.claim.shape != "sentence" else []
        if any(own.tokens & _HEDGING for own in above):
            return
        hedged = {word.clause for word in line.words if word.text in _HEDGING}
        unlisted = chain(
            other_choices(line, self._choices, index), quoted_values(line, index), flag_values(line, index)
        )
        for mention, places in unlisted:
            if places and mention.clause not in hedged:
                yield _Value(mention, [place for place in places if mention.is_in(place[1])], _keys(places))

    @cached_property
    def _choices(self) -> dict[str, str]:
        return choices_in(self._index)

    @cached_property
    def _calls(self) -> list[Ring]:
        return call_rings(self._index)


@dataclass(frozen=True)
class _Surroundings:
    """All that may point a claim's values to their records."""

    context: Context
    earlier: Sequence[Context]
    calls: Sequence[Ring]

    def rings(self, mention: Mention, stretch: Stretch) -> Iterator[Ring]:
        """Yields the cues around a value, the nearest first. The value itself is no cue."""
        context, subjects = self.context, self.context.scope.subjects

        def cues(mentions: Iterable[Mention]) -> list[Cue]:
            others = (own for own in mentions if own.terms != mention.terms and _is_telling(own))
            return [self._cue(own) for own in islice(others, MAX_CUES)]

        if context.line.tokens & FAILING:
            yield from (ring for ring in self.calls if ring.reach == "failure")
        yield Ring("stretch", cues(stretch.mentions))
        yield Ring("line", cues(own for own in context.line.mentions if own not in stretch.mentions))
        above = [Cue((record, cell) for record in own.records for cell in record.cells[:1]) for own in subjects]
        yield Ring("lead_ins", cues(self._above) + above)
        beside = (own for own in self.earlier[:MAX_NEIGHBOURS] if own.claim.context == context.claim.context)
        yield Ring("neighbours", cues(value for own in beside for value in own.line.mentions))
        anchors = (own for own in (*context.line.mentions[:MAX_CUES], *self._above) if own.terms != mention.terms)
        named = [record for own in anchors for record in _coded(own)]
        named += (record for subject in subjects for record in subject.records)
        yield Ring("links", cues_of(codes_of(named), context.index))
        yield Ring("answer", cues(filter(identified, self._before)))
        yield from (ring for ring in self.calls if ring.reach != "failure")

    def is_stated(self, cell: Cell, ring: Ring) -> bool:
        """Whether the answer gives this cell's value too, so that the value in doubt is about something else."""
        is_near = ring.reach in ("stretch", "line", "lead_ins", "failure")
        is_near &= not cell.identifies or self.context.claim.shape == "sentence"  # An item repeats no earlier one.
        return cell in self._stated_here or (not is_near and cell in self._stated_before)

    def _cue(self, mention: Mention) -> Cue:
        if mention not in self._cues:
            self._cues[mention] = Cue(mention.places)
        return self._cues[mention]

    @cached_property
    def _cues(self) -> dict[Mention, Cue]:
        return {}

    @cached_property
    def _above(self) -> list[Mention]:
        return [own for line in reversed(self.context.scope.lead_ins) for own in line.mentions[:MAX_CUES]]

    @cached_property
    def _before(self) -> list[Mention]:
        return [value for own in self.earlier for value in own.line.mentions[:MAX_CUES]]

    @cached_property
    def _stated_here(self) -> set[Cell]:
        return _cells_of((*self.context.line.mentions, *self._above))

    @cached_property
    def _stated_before(self) -> set[Cell]:
        return _cells_of(self._before)


def _cells_of(mentions: Iterable[Mention]) -> set[Cell]:
    return {cell for own in mentions for _, cell in own.places if not _is_small(own) or own.label & cell.words}


def _is_telling(mention: Mention) -> bool:
    """Whether a record has the value, and for a small number under a key that stands beside it."""
    label = mention.label - FILLER_WORDS
    return any(not _is_small(mention) or cell.name & label for _, cell in mention.places) and not mention.is_numbering


@dataclass(frozen=True, slots=True)
class _Value:
    """A value, the cells that have it, and the keys that it may stand for."""

    mention: Mention
    holders: Sequence[Place]
    keys: Sequence[tuple[str, Kind]]

    @property
    def is_code(self) -> bool:
        """Whether it is an identifier."""
        return any(cell.kind == "code" and (cell.identifies or cell.is_listed) for _, cell in self.holders)


def _read(mention: Mention, context: Context) -> _Value | None:
    """Keeps the cells whose keys fit the value's label best. A text that no cell has goes by its label alone."""
    index, label = context.index, mention.label - FILLER_WORDS
    is_money = mention.quantity is not None and mention.quantity.amount.dimension == "money"
    holders = list(mention.places)
    if is_money and not any(cell.is_money for _, cell in holders):
        return None
    is_figure = bool(mention.quantity or mention.date or mention.time)
    named = _named_cells(mention, index, is_free_text=not (holders or is_figure or mention.is_null))
    if named:
        holders = [place for place in named if mention.is_in(place[1])]
    elif _is_small(mention):
        holders = [(record, cell) for record, cell in holders if label and (label <= cell.words or mention.is_labelled)]
        holders = [place for place in holders if label & place[1].words]
    elif label - ROLES or not is_figure:
        fit = max((len(label & cell.words) for _, cell in holders), default=0)
        holders = [place for place in holders if len(label & place[1].words) == fit]
    keys = _keys(place for place in named or holders if place[1].is_money or not is_money)
    return _Value(mention, holders, keys) if keys else None


def _named_cells(mention: Mention, index: RecordIndex, *, is_free_text: bool) -> list[Place]:
    """Returns the cells that the words alone point to: the date of a record's making, or a label's key."""
    label = mention.label - FILLER_WORDS
    if mention.date and mention.before & _CREATING and len(mention.before - FILLER_WORDS) <= 2:
        named = (place for word in sorted(_CREATING) for place in index.named(frozenset([word])))
        return [place for place in named if place[1].kind == "moment"]
    if not (is_free_text and mention.is_labelled and label):
        return []
    found = index.named(label) or [place for word in sorted(label - ROLES) for place in index.named(frozenset([word]))]
    return [place for place in found if place[1].kind == ("text" if mention.flag is None else "flag")]


def _keys(places: Iterable[Place]) -> list[tuple[str, Kind]]:
    return list(dict.fromkeys((cell.key, cell.kind) for _, cell in places))


def _rival(value: _Value, rings: Iterable[Ring], around: _Surroundings) -> Place | None:
    """Returns the cell that the nearest telling ring prefers to all those that have the value."""
    context, mention = around.context, value.mention
    holders = [place for place in value.holders if context.index.is_current(place[1])]
    is_outdated = bool(value.holders) and not holders
    if is_outdated and context.line.tokens & (PAST | PAST_TENSE):
        return None
    anchored = {record for own in context.line.mentions if own is not mention for record in _coded(own)}
    if any(record in anchored for record, _ in holders):
        return None  # The line names a record that has it.
    is_tied = False
    for ring in rings:
        if f" {phrase(mention.text)} " in ring.arguments and not is_outdated:
            return None
        if ring.reach == "changes" and any(record.source.position in ring.results for record, _ in holders):
            return None  # The reply reports a look-up of this turn too.
        own = max((ring.support(*place) for place in holders), default=0)
        scores = {place: ring.support(*place) for place in islice(_peers(value, ring, context), 2 * MAX_CANDIDATES)}
        top = max(scores.values(), default=0)
        best = [place for place, score in scores.items() if score == top]
        free = [place for place in best if not around.is_stated(place[1], ring)]
        if top > own and free and _may_tell(ring, value, context):
            if any(restates(mention, cell) for _, cell in best):
                return None
            is_beside = ring.reach in ("lead_ins", "neighbours") and context.claim.shape != "sentence"
            if (
                ring.reach == "changes"
                or (not is_tied and ring.reach != "answer")
                or (not own and (is_beside or not is_tied))
            ):
                return free[0]
        if own > top:
            return None
        is_tied |= own > 0
    return None


def _coded(mention: Mention) -> Iterator[Record]:
    """Yields the records whose own identifier the value is."""
    return (record for record, cell in identified(mention) if cell.kind == "code" and record.name == cell.value)


def _peers(value: _Value, ring: Ring, context: Context) -> Iterator[Place]:
    """Yields the cells in a ring's reach that have another value under one of the keys."""
    for key, kind in value.keys:
        for record, cell in ring.reached.get(key, ()):
            if cell.kind == kind and context.index.is_current(cell) and not value.mention.is_in(cell):
                yield record, cell


def _may_tell(ring: Ring, value: _Value, context: Context) -> bool:
    """Whether such a ring says anything of such a value. An identifier may well bring in a new record."""
    if ring.reach == "failure":
        return value.is_code
    if ring.reach == "user":
        return not value.is_code and value.mention.flag is None and bool(value.mention.places)
    if ring.reach == "look_ups" and value.is_code and context.index.was_changed(value.mention.text):
        return False  # The reply reports an earlier action.
    if ring.reach == "stretch" and context.claim.is_lead_in and context.claim.shape == "sentence":
        return False  # It sums up the records below it.
    if not value.is_code or ring.reach == "stretch":
        return True
    if ring.reach == "lead_ins":
        return context.claim.shape != "sentence" or not context.line.tokens & TURNING
    return ring.reach != "line" and not context.line.tokens & TURNING


def _is_small(mention: Mention) -> bool:
    amount = mention.quantity.amount if mention.quantity else None
    return amount is not None and not amount.unit and abs(amount.number) <= 3 * SMALL_COUNT


def _is_asserted(value: _Value, context: Context) -> bool:
    """Whether the line gives it as a record's value, and not as a common word or as what a record lacks."""
    mention = value.mention
    if mention.flag is not None:
        return True
    if mention.is_numbering or mention.text.lower() in DERIVING:
        return False
    if mention.text.isalpha() and mention.text.islower() and _OF_FIGURE.match(context.line.text, mention.end):
        return False  # "A resolution of 720" names what the figure measures.
    last = phrase(context.line.text[max(0, mention.start - 20) : mention.start]).split()[-1:]
    if mention.text.endswith("ed") and BEFORE_PARTICIPLE.intersection(last):
        return False  # "Will be processed" gives no status.
    around = context.line.tokens.union(*(line.tokens for line in context.scope.lead_ins[-1:]))
    is_wished = not value.is_code and around & CHANGES and f" {phrase(mention.text)} " in context.index.user_words
    if is_wished and not any(map(context.index.is_new_state, context.index.sources[-1].records[:1])):
        return False
    if mention.text.isalpha() and not mention.is_labelled and context.index.named(key_words(mention.text)):
        return any(cell.kind == "text" and cell.key != "status" for _, cell in mention.places)
    before = (word for word in context.line.words if word.clause == mention.clause and word.start < mention.start)
    return not any(word.text in NEGATORS or word.text in ("if", "whether", "once") for word in before)
