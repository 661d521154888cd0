"""The calculations that a reader of the answer expects: the sum of the lines above, or the gap between two prices."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, islice, product
from typing import NamedTuple

from sooth_core.checks.amounts import convert, counts_things
from sooth_core.checks.arithmetic.expressions import OWN, Term, term_for
from sooth_core.checks.arithmetic.totals import is_total, total_of
from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.records.lines import read_claim
from sooth_core.checks.records.mentions import is_identifier
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import word_before
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import clause_around, has_phrase
from sooth_core.lang.words import DIFFERENCES
from sooth_core.reading.parts import TRAIL

MAX_FIGURES = 4  # The latest ones, between which a difference is expected.
MAX_NAMED = 8
MAX_PRICES = 6  # Of one named thing. With more, some sum of them fits any number.
MAX_CHOICES = 16


class Figure(NamedTuple):
    """An amount that the answer states or points to, with the words that lead up to it."""

    term: Term
    words: str


class Evident(NamedTuple):
    """An expected result. A difference keeps its two figures, in the answer's order."""

    term: Term
    pair: tuple[Figure, Figure] | None = None


def is_difference(quantity: Quantity) -> bool:
    """Says whether its clause calls it a difference, a saving or the like."""
    before, after = clause_around(quantity.full_text, quantity.start, quantity.end)
    label = quantity.full_text[: quantity.start].rstrip("*+-− ")
    return has_phrase(
        f"{label[-40:] if label.endswith(':') else before[-50:]} {after.partition('(')[0][:30]} {quantity.key}",
        DIFFERENCES,
    )


def from_own_figures(claimed: Quantity, recent: Sequence[Statement]) -> Iterator[Evident]:
    """Yields results of the figures that the answer states. `recent` ends with the claim itself."""
    stated = [(q, own) for own in recent for q in own.values.quantities if _number(q, claimed) and q is not claimed]
    stated = [(q, own) for q, own in stated if q.hedge not in ("over", "under")]  # A limit is no term.
    if is_total(claimed):
        above = [(q, own) for q, own in stated if own is not recent[-1]]
        lines = [[q for q, _ in group][-1] for _, group in groupby(above, key=lambda pair: pair[1].claim.line)]
        first = max((at for at, line in enumerate(lines) if is_total(line)), default=0)
        runs = [lines[start:] for start in range(first, len(lines) - 1)]
        runs += [[q for q in lines if is_total(q)], [q for q, _ in above if is_difference(q)]]
        runs.append([q for q, own in stated if own is recent[-1]])
        for run in runs:
            yield from _with_multiples(total_of(run, claimed), recent[-1]) if len(run) > 1 else ()
    if is_difference(claimed):
        figures = {
            _number(q, claimed): Figure(term_for(q, _number(q, claimed), OWN), _words_before(q.start, own))
            for q, own in reversed(stated)
        }
        for later, earlier in combinations(islice(figures.values(), MAX_FIGURES), 2):
            yield _difference(earlier, later)


def from_named_records(claimed: Quantity, recent: Sequence[Statement], index: RecordIndex) -> Iterator[Evident]:
    """Yields results of the prices of the records that the answer last named by their identifiers."""
    named = list(islice(_prices(claimed, recent, index), MAX_NAMED))[::-1]
    if is_difference(claimed) and len(named) > 1:
        yield from (_difference(*pair) for pair in product(*named[-2:]) if pair[0].term.number != pair[1].term.number)
    for start in range(len(named) - 1):
        for figures in _in_one_column(named[start:]):
            terms = tuple(figure.term for figure in figures)
            total = Term(sum(term.number for term in terms), " + ".join(["{}"] * len(terms)), terms, 0, OWN)
            yield from _with_multiples(total, recent[-1])
            if is_difference(claimed) and len(terms) > 2 and len(terms) % 2 == 0:  # Several swaps of old for new.
                net = sum(new.number - old.number for old, new in zip(terms[::2], terms[1::2], strict=True))
                pattern = " + ".join(
                    f"({{{at + (net > 0)}}} − {{{at + (net <= 0)}}})" for at in range(0, len(terms), 2)
                )
                yield Evident(Term(abs(net), pattern, terms, 0, OWN))


def _in_one_column(named: Sequence[Sequence[Figure]]) -> Iterator[tuple[Figure, ...]]:
    """Yields the ways to take one price of each record, all under the same key."""
    for key in dict.fromkeys(figure.term.key for figure in named[-1]):
        yield from islice(product(*([own for own in prices if own.term.key == key] for prices in named)), MAX_CHOICES)


def _with_multiples(total: Term, statement: Statement) -> Iterator[Evident]:
    """Yields a sum, and that sum for each of the three in "for 3 guests"."""
    yield Evident(total)
    for count in statement.values.quantities:
        if counts_things(count) and count.amount.number > 1 and word_before(count) in ("for", "all"):
            times = term_for(count, count.amount.number, OWN)
            yield Evident(Term(total.number * times.number, "{} × {}", (total, times), 0, OWN))


def _prices(claimed: Quantity, recent: Sequence[Statement], index: RecordIndex) -> Iterator[list[Figure]]:
    """Yields the prices that the sources give for each named record, the last named first."""
    seen = set()
    for statement in reversed(recent if index.sources else ()):
        for mention in reversed(read_claim(statement.claim, index, statement.language).mentions):
            is_later = statement is recent[-1] and mention.start > claimed.start and is_difference(claimed)
            if is_later or not is_identifier(mention) or mention.text in seen:
                continue
            seen.add(mention.text)
            records = [record for record, _ in identified(mention) if record.parent or len(record.rows) > 1]
            records = [record for record in records if not record.children]
            cells = {
                (cell.key, cell.number): cell
                for record in records
                for cell in record.cells
                if cell.is_money and cell.number
            }
            if 0 < len(cells) <= MAX_PRICES:
                terms = (
                    Term(abs(n), c.value, (), 0, OWN, held_by=(c.segment,), key=c.key) for (_, n), c in cells.items()
                )
                yield [Figure(term, _words_before(mention.start, statement)) for term in terms]


def _difference(earlier: Figure, later: Figure) -> Evident:
    small, large = sorted((earlier.term, later.term), key=lambda term: term.number)
    return Evident(Term(large.number - small.number, "{} − {}", (large, small), 0, OWN), (earlier, later))


def _words_before(start: int, statement: Statement) -> str:
    lead_in = statement.claim.context.rpartition(TRAIL)[2] if statement.claim.shape == "item" else ""
    return f"{lead_in if len(lead_in) < 40 else ''} {statement.text[:start]}"


def _number(quantity: Quantity, claimed: Quantity) -> float:
    """Its size in the claim's unit, or 0 if it is another kind of thing."""
    unit = claimed.amount.unit
    return abs(convert(quantity.amount, unit) or 0.0) if unit and quantity.form == "digits" else 0.0
