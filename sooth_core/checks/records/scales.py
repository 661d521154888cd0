"""Finds the column that a word such as "cheapest" ranks by, and the rows that are ahead in it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.mentions import Mention, Word
from sooth_core.checks.records.selection import Item, Selection
from sooth_core.checks.records.terms import FILLER_WORDS, Words, words_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import (
    BY_ANY_FIGURE,
    COMPARATIVES,
    MEASURES,
    RANKING,
    SHARES,
    SUMMARY_ROWS,
    SUPERLATIVES,
)
from sooth_core.lang.table import listed

MAX_RIVALS = 200  # Rows from the top, among which one that passes the filters is looked for.


class Scale(NamedTuple):
    """What a word ranks by."""

    keys: Words  # Empty if the sentence names the key.
    is_top: bool

    @property
    def is_time(self) -> bool:
        """Whether it ranks dates and times."""
        return "when" in self.keys


def _scales(table: Mapping[str, tuple[str, str]]) -> dict[str, Scale]:
    return {
        word: Scale(words_of(keys.split()), is_top)
        for keys, (top, bottom) in table.items()
        for words, is_top in ((top, True), (bottom, False))
        for word in listed(words)
    }


_MEASURES = {words_of(keys.split()): words_of(words.split()) for keys, words in MEASURES.items()}
TOPMOST, COMPARED = _scales(SUPERLATIVES), _scales(COMPARATIVES)


class Ranked(NamedTuple):
    """The words of a clause that rank: `clause[start:end]`, with the key's words if it names one."""

    clause: Sequence[Item]
    start: int
    end: int
    scale: Scale
    named: Words  # The words that follow, which may name the key.


def find_rank(clause: Sequence[Item], scales: Mapping[str, Scale]) -> Ranked | None:
    texts = [item.text.lower() for item in clause]
    for start in range(len(clause)):
        for end in (start + 2, start + 1):
            if end <= len(clause) and (scale := scales.get(" ".join(texts[start:end]))):
                return Ranked(clause, start, end, scale, _words_after(clause, end))
    return None


def _words_after(clause: Sequence[Item], at: int) -> Words:
    """Returns the noun phrase that starts here: "number of airports", without its fillers."""
    found = set()
    for item in clause[at:]:
        if not isinstance(item, Word) or item.text == "than":
            break
        if item.stem not in FILLER_WORDS:
            found.add(item.stem)
        elif found or item.text not in ("number", "of"):
            break
    return frozenset(found)


def columns_for(ranked: Ranked, record: Record) -> list[Cell]:
    """Returns the record's cells that the words may rank by."""
    scale = ranked.scale
    cells = [
        cell for cell in record.cells if cell.kind == ("moment" if scale.is_time else "number") and not cell.is_listed
    ]
    cells = [cell for cell in cells if scale.is_time or not cell.identifies]
    if not scale.keys:
        before = {item.stem for item in ranked.clause[: ranked.start] if isinstance(item, Word)} - FILLER_WORDS
        wanted = (ranked.named - record.kind - words_of(RANKING)) or ranked.named
        cells = [cell for cell in cells if (wanted <= words_for(cell) if wanted else before & _names_of(cell))]
    elif not scale.is_time:
        is_price = not scale.keys.isdisjoint(words_of(["price"]))
        cells = [cell for cell in cells if cell.words & scale.keys or (is_price and cell.is_money)]
    said = {item.stem for item in ranked.clause if isinstance(item, Word)}
    most = max((len(cell.words & said) for cell in cells), default=0)
    return [cell for cell in cells if len(cell.words & said) == most]


def figures_after(ranked: Ranked, following: Sequence[Item]) -> list[Mention]:
    """Returns the 12 of "leads with 12" or "has the most (12)", if the ranking word has no measure of its own."""
    items = [*ranked.clause[ranked.end :], *following]
    if not ranked.scale.keys and items and isinstance(items[0], Mention):
        return [items[0]]
    if ranked.clause[ranked.start].text.lower() not in BY_ANY_FIGURE:
        return []
    return [item for word, item in pairwise(items) if word.text == "with" and isinstance(item, Mention)]


def columns_of(ranked: Ranked, figures: Sequence[Mention], record: Record) -> list[Cell]:
    """Returns the cells with these figures. After a word such as "top" the record's others may be meant too."""
    cells = [cell for cell in record.cells if cell.kind == "number" and not (cell.identifies or cell.is_listed)]
    stated = [cell for cell in cells if any(mention.is_in(cell) for mention in figures)]
    is_loose = stated and ranked.clause[ranked.start].text.lower() in BY_ANY_FIGURE
    return [*stated, *(cell for cell in cells if is_loose and cell not in stated)]


def words_for(cell: Cell) -> Words:
    """Returns the words by which a sentence may speak of the cell's column."""
    return cell.words | _names_of(cell) | words_of(SHARES if cell.unit == "percent" else ())


def _names_of(cell: Cell) -> Words:
    return cell.name.union(*(words for keys, words in _MEASURES.items() if keys & cell.name))


def beats(cell: Cell, other: Cell, *, is_top: bool) -> bool:
    """Whether it is nearer that end of the column than the other."""
    return cell.order != other.order and (cell.order > other.order) == is_top


def rows_ahead(
    record: Record, cell: Cell, scale: Scale, selection: Selection, context: Context
) -> Iterator[tuple[Record, Cell]]:
    """Yields the rows that beat the record, the best first. They must be like it in all that may matter."""
    alike = [own for own in record.cells if own is not cell and _may_matter(own, context)]
    column = selection.rows.column(cell.key)
    for rival, theirs in islice(reversed(column) if scale.is_top else column, MAX_RIVALS):
        if not beats(theirs, cell, is_top=scale.is_top):
            return
        is_alike = all(any(other.value == own.value for other in rival.by_key.get(own.key, ())) for own in alike)
        if (
            is_alike
            and theirs.unit == cell.unit
            and not _is_total(rival)
            and all(f.admits(rival) for f in selection.filters)
        ):
            yield rival, theirs


def _may_matter(cell: Cell, context: Context) -> bool:
    """Whether a writer may have ranked only the rows with this value: it says what can be had, or someone named it."""
    if cell.identifies or cell.kind not in ("flag", "text"):
        return False
    if cell.kind == "flag":
        return bool(cell.content.flag)
    is_state = "status" in cell.key.lower() or "currency" in cell.key.lower()
    return (
        is_state
        or f" {cell.content.phrase} " in context.index.user_words
        or any(mention.is_in(cell) for line in context.scope.lead_ins for mention in line.mentions)
    )


def _is_total(row: Record) -> bool:
    return any(cell.content.phrase.partition(" ")[0] in SUMMARY_ROWS for cell in row.cells[:1])
