"""Compares the values of a stretch of a line with one record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sooth_core.checks.numbers.lookup import can_be_percent
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.records.mentions import Mention, Word, is_identifier
from sooth_core.checks.records.terms import FILLER_WORDS, ROLES, Words, compare_members, word_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import NEGATORS, OPEN_KEYS

MAX_CELLS = 80  # Of one record, among which a value with no label is placed.

# How a value's cell was told: by the words beside it, by where other records have that value, or as the only cell
# that holds such a value.
Basis = Literal["label", "column", "kind"]


@dataclass(slots=True)
class Stretch:
    """The part of a line that speaks of one thing."""

    mentions: list[Mention]
    words: list[Word]
    anchors: list[Mention] = field(default_factory=list)  # Those of the mentions that identify records.
    is_plural: bool = False  # It names several records in one clause.

    @property
    def is_bare(self) -> bool:
        """Whether it only names its record."""
        return len(self.mentions) == len(self.anchors)


@dataclass(frozen=True, slots=True)
class Mismatch:
    """A value that differs from the cell that it stands for."""

    mention: Mention
    cells: Sequence[Cell]  # One, unless the label fits several as well.
    basis: Basis


@dataclass(slots=True)
class Comparison:
    """What a record makes of a stretch."""

    record: Record
    agreed: dict[Mention, Cell] = field(default_factory=dict)
    unplaced: set[Mention] = field(default_factory=set)  # Those agreed that could as well stand for another cell.
    mismatches: list[Mismatch] = field(default_factory=list)
    unknown: list[Mention] = field(default_factory=list)
    leftover: list[Word] = field(default_factory=list)  # Words that neither a key nor the record's kind accounts for.

    @property
    def is_whole(self) -> bool:
        """Whether the record has every value."""
        return not self.mismatches and not self.unknown


def compare(stretch: Stretch, record: Record, context: Words, index: RecordIndex) -> Comparison:
    """Finds each value's cell in the record or in those that it is nested in. `context` has the lead-ins' words."""
    result = Comparison(record)
    context |= {word.stem for word in stretch.words}
    flags, spent = stated_flags(stretch, record)
    for word, cell in _unknown_names(stretch, record):
        mention = Mention(word.text.title(), word.start, word.end, (word.text,), clause=word.clause, phrase=word.phrase)
        mention.before = cell.name
        result.mismatches.append(Mismatch(mention, [cell], "label"))
        spent.add(word)
    for mention in stretch.mentions:
        _place(mention, result, context, index)
    for mention, cell in flags:
        if mention.is_in(cell):
            result.agreed[mention] = cell
        else:
            result.mismatches.append(Mismatch(mention, [cell], "label"))
    # Where the line has the right value too, the other one is about something else.
    stated = set(result.agreed.values())
    mismatches, result.mismatches = result.mismatches, []
    for mismatch in mismatches:
        if cells := [cell for cell in mismatch.cells if cell not in stated]:
            result.mismatches.append(Mismatch(mismatch.mention, cells, mismatch.basis))
            stated.update(cells if len(cells) == 1 and mismatch.basis == "label" else ())
        else:
            result.unknown.append(mismatch.mention)
    result.leftover = [word for word in _leftover(stretch, result) if word not in spent]
    return result


def _place(mention: Mention, result: Comparison, context: Words, index: RecordIndex) -> None:
    record = result.record
    holding = [cell for cell in _cells_by_term(mention, record) if mention.is_in(cell)]
    if mention.quantity and mention.quantity.is_year and not holding and mention.text in record.by_word:
        return  # It names a column.
    is_its_year = mention.quantity and mention.quantity.is_year and any(cell.identifies for cell in holding)
    labelled = [] if is_its_year and not mention.is_labelled else labelled_cells(mention, record, context)
    if found := [cell for cell in labelled if mention.is_in(cell)]:
        result.agreed[mention] = found[0]
        if any(not cell.is_listed and cell not in found and _are_alike(cell, found[0]) for cell in labelled):
            result.unplaced.add(mention)
    elif rounded := [cell for cell in labelled if mention.rounds(cell)]:
        result.agreed[mention] = rounded[0]
    elif holding and not any(_displaces(cell, holding, mention) for cell in labelled):
        result.agreed[mention] = cell = max(holding, key=lambda cell: len(cell.words & context))
        if labelled or _has_unlabelled_twin(cell, record, context):
            result.unplaced.add(mention)
    elif mention.is_numbering and not any(
        cell.identifies and cell.value.isdigit() and len(cell.value) < 3 for cell in record.cells
    ):
        return
    elif labelled:
        result.mismatches.append(Mismatch(mention, labelled, "label"))
    elif cells := _column_cells(mention, record, index):
        result.mismatches.append(Mismatch(mention, cells, "column"))
    elif cells := [cell for cell in record.cells[:MAX_CELLS] if _is_of_kind(cell, mention)]:
        result.mismatches.append(Mismatch(mention, cells, "kind"))
    else:
        result.unknown.append(mention)


def _visible(record: Record, owner: Record, cell: Cell, mention: Mention) -> bool:
    """Whether no nearer record has the cell's key, or the label names the owner, as "order status" does."""
    nearer = record.lineage[: record.lineage.index(owner)]
    is_named = (
        any(own.by_key.get(cell.key) for own in nearer) and (mention.label - cell.words) & owner.kind - record.kind
    )
    return bool(is_named) or not any(cell.key in own.by_key for own in nearer)


def _cells_by_term(mention: Mention, record: Record) -> Iterator[Cell]:
    """Yields the cells that may hold the value. A date that is given in part has no term to go by."""
    for owner in record.lineage:
        cells = [cell for term in mention.terms for cell in owner.by_term.get(term, ())]
        if mention.date and not cells:
            cells = owner.cells[:MAX_CELLS]
        yield from (cell for cell in cells if _visible(record, owner, cell, mention))


def labelled_cells(mention: Mention, record: Record, context: Words) -> list[Cell]:
    """Returns the cells whose keys fit the value's label best."""
    label = mention.label
    scores: dict[Cell, tuple[int, ...]] = {}
    for distance, owner in enumerate(record.lineage):
        for word in label:
            for cell in owner.by_word.get(word, ())[:MAX_CELLS]:
                if _can_hold(cell, mention) and _visible(record, owner, cell, mention):
                    shared = label & (cell.words | owner.kind)
                    is_exact = cell.name - FILLER_WORDS <= label and mention.is_labelled
                    scores[cell] = (
                        len(shared),
                        len(label & cell.words),
                        len(cell.words & context),
                        is_exact,
                        -distance,
                    )
    best = max(scores.values(), default=None)
    cells = [cell for cell, score in scores.items() if score == best]
    if not mention.is_labelled and not mention.quantity and not (mention.date or mention.time):
        # Beside a bare word, a key's word is more often the name of the thing: "the black item".
        return [cell for cell in cells if cell.name - FILLER_WORDS <= label and _has_shape(cell, mention)]
    return cells


def _can_hold(cell: Cell, mention: Mention) -> bool:
    """Whether the cell holds the sort of value that the mention is."""
    content = cell.content
    if mention.is_null or content.kind == "null":
        return mention.is_labelled and cell.name - FILLER_WORDS == mention.label - FILLER_WORDS
    if mention.flag is not None:
        return content.kind == "flag" or mention.is_in(cell)
    if mention.date or mention.time:
        is_weekday = mention.date and not mention.date.readings
        return content.weekday is not None if is_weekday else bool(content.date if mention.date else content.time)
    if not mention.quantity:
        return content.kind in ("text", "code") and bool(content.phrase)
    if content.kind == "code":
        return mention.text.isdigit() and cell.value.lstrip("#").isdigit()
    if not content.quantity:
        return False
    own, theirs = mention.quantity.amount.dimension, content.quantity.amount.dimension
    if own == "percent" and not theirs:  # A year says nothing of what its column measures.
        is_named = any(map(str.isalpha, cell.name))
        return mention.is_in(cell) or (is_named and can_be_percent(content.quantity, mention.quantity))
    if own == "money" and not theirs:
        return cell.is_money or not any(word in cell.words for word in _COUNTING)
    return own == theirs or not own or not theirs or mention.is_in(cell)


_COUNTING = frozenset(map(word_of, ["count", "number", "quantity", "available", "seats"]))


def _has_shape(cell: Cell, mention: Mention) -> bool:
    return cell.value.isupper() == mention.text.isupper() and (cell.kind == "code") == is_identifier(mention)


def _is_of_kind(cell: Cell, mention: Mention) -> bool:
    """Whether a value with no label must mean such a cell: a price, a date, a time, or a measure in its unit."""
    if mention.date or mention.time:
        return _can_hold(cell, mention)
    if not mention.quantity or not cell.content.quantity:
        return False
    dimension = mention.quantity.amount.dimension
    return (
        cell.is_money
        if dimension == "money"
        else bool(dimension) and dimension == cell.content.quantity.amount.dimension
    )


def _are_alike(first: Cell, second: Cell) -> bool:
    """Whether a writer could put one's value for the other's."""
    if first.kind != second.kind or first.value == second.value:
        return False
    one, other = first.content, second.content
    if one.quantity and other.quantity:
        dimensions = {one.quantity.amount.dimension, other.quantity.amount.dimension}
        return first.is_money == second.is_money and (first.is_money or len(dimensions) == 1)
    return first.kind != "moment" or bool((one.date and other.date) or (one.time and other.time))


def _displaces(labelled: Cell, holding: Sequence[Cell], mention: Mention) -> bool:
    """Whether the label names its cell in full, and none of the cells that have the value."""
    is_named = labelled.name - FILLER_WORDS <= mention.label or bool(labelled.name & mention.label & ROLES)
    is_shared = any(cell.words & mention.label >= labelled.words & mention.label for cell in holding)
    is_exact = (
        mention.is_labelled
        and mention.label in (labelled.name, labelled.words)
        and all(cell.name != labelled.name for cell in holding)
    )
    return is_named and (is_exact or not is_shared) and any(_are_alike(labelled, cell) for cell in holding)


def _has_unlabelled_twin(cell: Cell, record: Record, context: Words) -> bool:
    """Whether a number or a moment with no label could be meant for another cell. The first of a pair is the start."""
    if cell.kind not in ("number", "moment") or cell.identifies:
        return False
    if cell.kind == "moment" and word_of("from") in cell.words:
        return False
    owner = record.source.records[cell.record]
    own = len(cell.words & context)
    return any(_are_alike(cell, other) and len(other.words & context) >= own for other in owner.cells[:MAX_CELLS])


def _column_cells(mention: Mention, record: Record, index: RecordIndex) -> list[Cell]:
    """Returns the cells under whose keys other records have this text, or that hold another member of its set."""
    if mention.date or mention.time or mention.flag is not None or mention.is_null:
        return []
    terms = [term for term in mention.terms if term and term[0] != "="]
    if mention.quantity and not is_identifier(mention):
        terms = [term for term in terms if " " in term]  # A measure such as "64 GB", and no bare number.
    keys = sorted(key for key in index.keys(terms) if key.lower() not in OPEN_KEYS)
    for owner in record.lineage:
        cells = [cell for key in keys for cell in owner.by_key.get(key, ()) if cell.kind != "null"]
        if not cells and terms and owner is record:
            cells = [c for c in owner.cells[:MAX_CELLS] if compare_members(terms[0], c.content.phrase) is not None]
        if cells:
            return cells
    return []


def stated_flags(stretch: Stretch, record: Record) -> tuple[list[tuple[Mention, Cell]], set[Word]]:
    """Returns the flags that the stretch states by their keys, as "not in stock" does, and the words that do so."""
    flags: list[tuple[Mention, Cell]] = []
    spent: set[Word] = set()
    taken = {mention.phrase for mention in stretch.mentions if mention.quantity or mention.is_labelled}
    taken -= {mention.phrase for mention in stretch.anchors if not mention.is_labelled}
    phrases: dict[int, list[Word]] = {}
    for word in stretch.words:
        if word.phrase not in taken and word.start < word.end:
            phrases.setdefault(word.phrase, []).append(word)
    for words in phrases.values():
        stems = {_positive(word, record): word for word in words}
        cells = dict.fromkeys(cell for stem in stems for cell in record.by_word.get(stem, ()))
        names = Counter(cell.name for cell in cells)
        for cell in cells:
            if names[cell.name] > 1 and not (cell.words - cell.name) & {word.stem for word in stretch.words}:
                continue  # Several objects have this key, and the line does not name this one.
            if cell.kind == "flag" and cell.name and cell.name <= stems.keys():
                used = [stems[stem] for stem in cell.name]
                last = max(word.end for word in used)
                negators = [word for word in words if word.text in NEGATORS and word.start < last]
                denials = len(negators) + sum(stems[stem].stem != stem for stem in cell.name)
                start = min(word.start for word in (*used, *negators))
                mention = Mention("", start, last, flag=denials % 2 == 0, clause=used[0].clause, phrase=used[0].phrase)
                flags.append((mention, cell))
                spent.update(used, negators)
    return flags, spent


def _unknown_names(stretch: Stretch, record: Record) -> Iterator[tuple[Word, Cell]]:
    """Yields each name that no record has, where it ends a clause and follows a key, as in "assigned to Wen"."""
    words = stretch.words
    taken = {mention.clause for mention in stretch.mentions if mention not in stretch.anchors}
    for at, word in enumerate(words):
        is_last = at + 1 == len(words) or words[at + 1].clause != word.clause
        if word.is_titled and is_last and word.clause not in taken and word.stem not in record.by_word:
            label = [before.stem for before in words[max(0, at - 2) : at] if before.clause == word.clause]
            cells = [cell for stem in label for cell in record.by_word.get(stem, ()) if cell.name <= set(label)]
            if (
                len(cells) == 1
                and cells[0].value.istitle()
                and " " not in cells[0].value
                and not words[at - 1].is_titled
            ):
                yield word, cells[0]


def _positive(word: Word, record: Record) -> str:
    """Returns the stem of "available" for "unavailable", where the record has that key."""
    if word.stem not in record.by_word and word.text.startswith(("un", "in", "non")):
        bare = word_of(word.text[3:] if word.text[0] == "n" else word.text[2:])
        return bare if bare in record.by_word else word.stem
    return word.stem


def _leftover(stretch: Stretch, result: Comparison) -> Iterator[Word]:
    record = result.record
    known: dict[int, set[str]] = {}
    pairs = [*result.agreed.items(), *((m.mention, cell) for m in result.mismatches for cell in m.cells)]
    for mention, cell in pairs:
        known.setdefault(mention.phrase, set()).update(cell.words)
    grouping = {word for _, cell in pairs for word in cell.words - cell.name}
    kinds = frozenset().union(*(owner.kind for owner in record.lineage))
    for word in stretch.words:
        stem = word.stem
        if not (stem in FILLER_WORDS or stem in kinds or stem in grouping or stem in known.get(word.phrase, ())):
            yield word
