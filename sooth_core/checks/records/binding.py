"""Decides which records a line speaks of."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from sooth_core.checks.records.comparing import Comparison, Stretch, compare
from sooth_core.checks.records.index import MAX_CANDIDATES, Place, RecordIndex, nested_cells
from sooth_core.checks.records.mentions import Line, Mention, is_identifier
from sooth_core.checks.records.terms import FILLER_WORDS, Words
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import POINTING

MAX_OPENING = 8  # Words of a stretch, among which "your order" may stand.

# What ties a line to its records: an identifier or a name, values that a record has together, or a key that only one
# record has.
Tie = Literal["identifier", "name", "values", "key"]


@dataclass(frozen=True, slots=True)
class Subject:
    """The records that may be meant: one thing, as each result gave it."""

    records: Sequence[Record]
    tie: Tie
    keys: frozenset[str] = frozenset()  # Of the cells that identify it.

    def is_related(self, record: Record) -> bool:
        """Whether the record is one of these, or is nested in or around one."""
        return any(record.is_related(own) for own in self.records)


@dataclass(frozen=True, slots=True)
class Binding:
    """A stretch of a claim, tied to the record that fits it best."""

    stretch: Stretch
    subject: Subject
    comparison: Comparison
    is_inherited: bool  # A line above named the subject.


def bind(
    stretch: Stretch, above: Sequence[Subject], words: Words, index: RecordIndex, *, is_nested: bool = False
) -> Binding | None:
    """Returns the first subject that has every value or, failing that, the one that has a cell for the most.

    `above` and `words` are the subjects and the words of the lines that the stretch stands under. With `is_nested`, it
    stands right under the nearest subject, and so speaks of no other row of that list.
    """
    if stretch.is_plural:
        return None
    found = []
    for subject, is_inherited in _candidates(stretch, above, index):
        if is_nested and not stretch.anchors and subject is not above[0]:
            siblings = {id(record.rows) for record in above[0].records}
            if above[0].tie != "values" and all(id(record.rows) in siblings for record in subject.records):
                continue
        comparisons = [compare(stretch, record, words, index) for record in subject.records]
        best = min(comparisons, key=lambda comparison: _rank(comparison, above, index))
        binding = Binding(stretch, subject, best, is_inherited)
        if best.is_whole and best.agreed:
            return binding
        if best.agreed or best.mismatches:
            found.append(binding)
    return min(found, key=lambda binding: len(binding.comparison.unknown), default=None)


def _candidates(stretch: Stretch, above: Sequence[Subject], index: RecordIndex) -> Iterator[tuple[Subject, bool]]:
    """Yields the subjects that the stretch may have, the likeliest first, each with whether it is inherited."""
    own = own_subject(stretch)
    if own and own.tie == "name" and above:  # Under an order, "the lamp" is that order's.
        own = replace(own, records=list(filter(above[0].is_related, own.records)) or own.records)
    for subject in [own] if own else above:
        yield subject, own is None
        if nested := _subject_by_values(stretch, subject):
            yield nested, False
    if not own and not above:
        for found in (_subject_by_key(stretch, index), _subject_by_values(stretch, None)):
            if found:
                yield found, False


def _rank(comparison: Comparison, above: Sequence[Subject], index: RecordIndex) -> tuple[int, ...]:
    """Sorts the record that fits best first. Of two that miss one value, that is the one that misses a number."""
    cells = [*comparison.agreed.values(), *(mismatch.cells[0] for mismatch in comparison.mismatches)]
    return (
        -len(comparison.agreed),
        len(comparison.unknown),
        sum(not mismatch.mention.quantity for mismatch in comparison.mismatches),
        sum(not index.is_current(cell) for cell in cells),
        sum(not subject.is_related(comparison.record) for subject in above),
        len(comparison.unplaced),
        len(comparison.leftover),
    )


def identified(mention: Mention) -> list[Place]:
    """Returns the cells by which a value identifies a record. A short number does so only beside its key."""
    places = [(record, cell) for record, cell in mention.places if cell.identifies]
    if mention.quantity and not is_identifier(mention):
        is_bare = not mention.quantity.amount.unit and mention.text.isdigit()
        before = mention.before
        return [
            (record, cell)
            for record, cell in places
            if is_bare and (mention.quantity.is_year or before & (cell.words | record.listed_as))
        ]
    return places


def stretches(line: Line) -> list[Stretch]:
    """Cuts a line before each clause that names another record."""
    if "respectively" in line.tokens and (paired := _respectively(line)):
        return paired
    found = [Stretch([], [])]
    starts = [0]
    for clause, group in groupby(line.mentions, key=lambda mention: mention.clause):
        mentions = list(group)
        anchors = [mention for mention in mentions if identified(mention)]
        if any(_is_another(anchor, earlier) for anchor in anchors for earlier in found[-1].anchors[-4:]):
            found.append(Stretch([], []))
            starts.append(clause)
        found[-1].mentions += mentions
        found[-1].anchors += anchors
        if any(_is_another(b, a) and a.terms != b.terms for a, b in pairwise(anchors)):
            found[-1].is_plural = True
    for earlier, stretch in pairwise(found):  # "The Skua and the Puffin have 8 berths."
        stretch.is_plural |= earlier.is_bare and not stretch.is_bare
        figures = [
            next((m for m in own.mentions if m.quantity and m not in own.anchors), None) for own in (earlier, stretch)
        ]
        if figures[0] and figures[1] and not figures[1].after and figures[1].before <= figures[0].before:
            figures[1].before, figures[1].after = figures[0].before, figures[0].after  # "Ash fired 12 loads, Birch 7."
    at = 0
    for word in line.words:
        while at + 1 < len(starts) and starts[at + 1] <= word.clause:
            at += 1
        found[at].words.append(word)
    return found


def _respectively(line: Line) -> list[Stretch]:
    """Gives each record of "A and B cost 3 and 5, respectively" its own value from each run of values."""
    anchors = [mention for mention in line.mentions if identified(mention)]
    values = [mention for mention in line.mentions if mention not in anchors]
    count = len(anchors)
    if count < 2 or len(values) % count or not all(_is_another(b, a) for a, b in pairwise(anchors)):
        return []
    for at, value in enumerate(values):
        first = at - at % count
        value.before, value.after, value.phrase = (
            values[first].before,
            values[first + count - 1].after,
            values[first].phrase,
        )
    return [Stretch([anchor, *values[at::count]], line.words, [anchor]) for at, anchor in enumerate(anchors)]


def _is_another(anchor: Mention, earlier: Mention) -> bool:
    """Whether two identifiers are of two things. A name that does not fit its identifier is a mismatch instead."""
    own, theirs = identified(anchor), identified(earlier)
    is_together = any(record is other for record, _ in own for other, _ in theirs)
    if {cell.key for _, cell in own} & {cell.key for _, cell in theirs}:
        return not is_together or anchor.terms == earlier.terms
    if is_together or any(record.is_related(other) for record, _ in own for other, _ in theirs):
        return False
    for names, codes in ((own, theirs), (theirs, own)):
        keys = {cell.key for _, cell in names if cell.kind == "text"}
        if any(key in owner.by_key for key in keys for record, _ in codes for owner in record.lineage):
            return False
    return True


def own_subject(stretch: Stretch) -> Subject | None:
    """Returns the records that the stretch identifies by itself: the innermost, and by identifier before name."""
    if not stretch.anchors or stretch.is_plural:
        return None
    options = [identified(anchor) for anchor in stretch.anchors]
    best = max(options, key=_specificity)
    records = list(dict.fromkeys(record for record, _ in best))
    for places in options:
        named = {record for record, _ in places}
        records = [record for record in records if record in named] or records if _are_names(best, places) else records
    tie: Tie = "identifier" if best[0][1].kind == "code" else "name"
    return Subject(records, tie, frozenset(cell.key for _, cell in best))


def _are_names(*options: Sequence[Place]) -> bool:
    return all(places[0][1].kind != "code" for places in options)


def _specificity(places: Sequence[Place]) -> tuple[bool, int, int]:
    depth = min(sum(bool(owner.cells) for owner in record.lineage) for record, _ in places)
    return places[0][1].kind == "code", depth, -len(places)


def _subject_by_values(stretch: Stretch, within: Subject | None) -> Subject | None:
    """Returns the records that have the stretch's rarest values, inside a known subject if there is one."""
    found: list[list[Record]] = []
    for mention in stretch.mentions:
        if within:
            found.append(list(_nested_with(mention, within)))
        else:
            found.append([record for record, cell in mention.places if not cell.is_listed or is_identifier(mention)])
    rarest = sorted(filter(None, found), key=len)[:3]
    records = list(dict.fromkeys(record for records in rarest for record in records))
    return Subject(records[:MAX_CANDIDATES], "values") if records else None


def _nested_with(mention: Mention, subject: Subject) -> Iterator[Record]:
    for record in subject.records:
        yield from (record.source.records[cell.record] for cell in nested_cells(record, mention.terms))


def _subject_by_key(stretch: Stretch, index: RecordIndex) -> Subject | None:
    """Returns the one thing that has the key of a labelled value, or of the kind that the stretch speaks of."""
    for mention in stretch.mentions[:1]:
        label = mention.label
        names = [label, label - FILLER_WORDS, *(label - {word} - FILLER_WORDS for word in sorted(label))]
        places = next(filter(None, (index.named(name) for name in names if name and mention.is_labelled)), [])
        if records := _one_thing(record for record, _ in places):
            return Subject(records, "key")
    for before, word in pairwise(stretch.words[:MAX_OPENING]):
        if before.text in POINTING and (records := _one_thing(index.fetched(word.stem))):
            return Subject(records, "key")
    return None


def _one_thing(records: Iterable[Record]) -> list[Record]:
    """Returns the records if they are all of one thing, as several results gave it."""
    distinct = list(dict.fromkeys(records))
    return distinct if len({record.name or record for record in distinct}) == 1 else []
