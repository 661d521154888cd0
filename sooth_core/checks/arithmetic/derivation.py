"""Looks for the arithmetic behind a number that no source states. Nothing here evaluates text.

The search widens in rounds: first the claim's own values, then the most related ones, then longer chains. Each round
adds to the chance that a wrong number would have been reached too.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from sooth_core.checks.amounts import round_step, tolerance
from sooth_core.checks.arithmetic.expressions import NEAR, OWN, Term
from sooth_core.checks.arithmetic.operands import Operands, bare_sizes, gather
from sooth_core.checks.arithmetic.years import shifted_year
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Amount, Quantity, Value
from sooth_core.checks.words import mentions
from sooth_core.lang.words import UNDOING

ALL = 99  # A rank that no operand exceeds.
FEW = 6
# The most chance at which a derivation counts as support.
# A claim that says "in total" or "left" is allowed more.
MAX_CHANCE, MAX_CHANCE_IF_SIGNALLED = 0.15, 0.4


class Derivation(NamedTuple):
    text: str
    segments: tuple[int, ...]
    chance: float  # That a wrong number, as round as this one, would have been reached too.
    is_own: bool = False  # The claim itself states every operand.
    steps: int = 1

    def is_convincing(self, statement: Statement) -> bool:
        is_signalled = statement.shows_calculation or mentions(statement.text, UNDOING)
        return self.chance < (MAX_CHANCE_IF_SIGNALLED if is_signalled else MAX_CHANCE)


class Move(NamedTuple):
    """One step of arithmetic: x becomes x × times + plus."""

    times: float
    plus: float
    pattern: str
    operand: Term

    def on(self, term: Term) -> Term:
        number, operand = term.number * self.times + self.plus, self.operand
        pattern = self.pattern if number >= 0 else "{1} − {0}"
        uses = term.uses | operand.uses
        return Term(abs(number), pattern, (term, operand), uses, max(term.rank, operand.rank), term.is_rate)

    def suits(self, term: Term) -> bool:
        """No value is used twice, and only a rate is multiplied by a measure: $5 a night, but not $5, by 3 nights."""
        needs_rate = self.operand.is_measure and self.pattern == "{} × {}"
        return not term.uses & self.operand.uses and (term.is_rate or not needs_rate)


def explain(claimed: Quantity, statement: Statement, settled: Sequence[Value]) -> Derivation | None:
    """The likeliest derivation. `settled` holds the answer's values that are known to be right."""
    if claimed.is_year or claimed.form == "decade":
        year = shifted_year(claimed, statement)
        return Derivation(year.written(), year.segments(), 0.0) if year else None
    claimed, best = _as_the_sources_measure(claimed, statement), None
    for bare_size in bare_sizes(claimed, statement):
        derivation = _search(claimed, claimed.amount, gather(claimed, statement, settled, bare_size))
        if derivation and (not best or derivation.chance < best.chance):
            best = derivation
            if best.is_convincing(statement):
                break
    return best


def _as_the_sources_measure(claimed: Quantity, statement: Statement) -> Quantity:
    """ "Pounds" are money among prices, and "4 m" is a length among lengths."""
    dimensions = {quantity.amount.dimension for quantity in statement.nearby.quantities if len(quantity.readings) == 1}
    fitting = tuple(amount for amount in claimed.readings if amount.unit and amount.dimension in dimensions)
    is_misread = claimed.amount.unit and fitting and fitting[0] != claimed.amount and fitting[0].dimension != "percent"
    return replace(claimed, readings=fitting) if is_misread else claimed


def _search(claimed: Quantity, wanted: Amount, operands: Operands) -> Derivation | None:
    size = abs(wanted.number)
    below, above = tolerance(claimed, wanted)
    low, high = size - below - size * 1e-9, size + above + size * 1e-9
    places = max(1.0, 1.5 * size / max(below + above, min(round_step(wanted), size / 10), 1e-12))
    chance = 0.0
    for rank, terms, moves in _rounds(wanted, operands):
        hits, reached = _reach(terms, moves, (low, high), size)
        chance = max(chance, (reached - len(hits)) / places) if rank > OWN else 0.0
        if hits:
            best = min(hits, key=lambda term: (round(abs(term.number - size), 9), term.rank))
            return Derivation(best.written(), best.segments(), chance, rank == OWN, 2 if moves else 1)
    return None


def _rounds(wanted: Amount, operands: Operands) -> Iterator[tuple[int, list[Term], list[Move]]]:
    """Terms, and the last step to try on each of them. With no step, the terms themselves are the results."""
    ready = [*operands.ready, *_ratios(wanted, operands)]
    moves = list(_moves(wanted, operands))
    for rank in (OWN, NEAR, ALL):
        near = [move for move in moves if move.operand.rank <= rank]
        once = _apply([term for term in operands.alike if term.rank <= rank], near)
        yield rank, once + [term for term in ready if term.rank <= rank], []
        if rank == OWN and once:
            yield rank, once, near
    moves = [move for move in moves if move.operand.rank <= FEW]
    once = _apply([term for term in operands.alike if term.rank <= FEW], moves)
    sums = [term for term in once if term.pattern == "{} + {}"]
    yield ALL, sums, [move for move in moves if move.plus > 0]
    if operands.is_calculation:
        yield ALL, once + operands.ready[:FEW], moves
        products = [term for term in once if term.pattern == "{} × {}"]
        yield ALL, products, [move for term in products for move in _sums(term)]
    if operands.is_open_ended:
        near = [move for move in moves if move.operand.rank <= NEAR]
        yield ALL, _apply([term for term in once if term.rank <= NEAR], near), moves


def _apply(terms: Sequence[Term], moves: Sequence[Move]) -> list[Term]:
    return [move.on(term) for term in terms for move in moves if move.suits(term)]


def _reach(terms: list[Term], moves: list[Move], wanted: tuple[float, float], size: float) -> tuple[list[Term], int]:
    """The results that fit, and roughly how many different ones lie within a factor of two."""
    if not moves:
        around = {round(term.number, 9) for term in terms if size / 2 <= term.number <= size * 2}
        hits = {round(term.number, 9): term for term in reversed(terms) if wanted[0] <= term.number <= wanted[1]}
        return list(hits.values()), len(around)
    terms = sorted(terms, key=lambda term: term.number)
    numbers = [term.number for term in terms]
    distinct = sorted(set(numbers))
    found, reached = [], 0
    for move in moves:
        for sign in (1, -1) if move.plus < 0 else (1,):
            first, last = sorted((sign * end - move.plus) / move.times for end in wanted)
            fitting = terms[bisect_left(numbers, first) : bisect_right(numbers, last)]
            found += [move.on(term) for term in fitting if move.suits(term)]
        first, last = ((end - move.plus) / move.times for end in (size / 2, size * 2))
        reached += bisect_right(distinct, last) - bisect_left(distinct, first)
    return found[:1], reached // 3  # The same steps come up in several orders.


def _sums(term: Term) -> Iterator[Move]:
    yield Move(1, term.number, "{} + {}", term)
    yield Move(1, -term.number, "{} − {}", term)


def _moves(wanted: Amount, operands: Operands) -> Iterator[Move]:
    for term in operands.alike:
        yield from _sums(term)
    for term in operands.factors:
        yield Move(term.number, 0, "{} × {}", term)
        if operands.is_rate or not term.is_measure:
            yield Move(1 / term.number, 0, "{} ÷ {}", term)
    for term in operands.divisors:
        yield Move(1 / term.number, 0, "{} ÷ {}", term)
    for term in operands.shares:
        yield Move(term.number, 0, "{1} of {0}", term)
        if wanted.dimension != "percent":
            yield Move(1 + term.number, 0, "{} plus {}", term)
            if term.number < 1:
                yield Move(1 - term.number, 0, "{} less {}", term)
            if operands.is_undoing:
                yield Move(1 / (1 + term.number), 0, "{} ÷ (100% + {})", term)
            if operands.is_undoing and term.number < 1:
                yield Move(1 / (1 - term.number), 0, "{} ÷ (100% − {})", term)


def _ratios(wanted: Amount, operands: Operands) -> Iterator[Term]:
    """Results whose dimension is not that of their operands: shares, changes, "how many fit", areas and speeds."""

    def of(number: float, pattern: str, a: Term, b: Term, cost: int = 0) -> Term:
        return Term(abs(number), pattern, (a, b), a.uses | b.uses, max(a.rank, b.rank, cost))

    for group in operands.groups:
        for a, b in permutations(group, 2):
            if a.number == b.number or not b.number:
                continue
            if wanted.dimension == "percent":
                if operands.direction * (abs(a.number) - abs(b.number)) >= 0:
                    yield of(100 * (a.number - b.number) / b.number, "({0} − {1}) ÷ {1}", a, b)
                is_share = any(a.uses == share.uses for share in operands.shares)
                if abs(a.number) < abs(b.number) and (operands.compares_shares or not is_share):
                    yield of(100 * a.number / b.number, "{} ÷ {}", a, b)
                if a.number + b.number and max(a.rank, b.rank) <= NEAR:
                    yield of(100 * a.number / (a.number + b.number), "{0} ÷ ({0} + {1})", a, b, ALL)
            elif a.number > b.number and (wanted.dimension in ("", "times") or a.is_rate or b.is_rate):
                yield of(a.number / b.number, "{} ÷ {}", a, b)
    if wanted.dimension in ("area", "energy", "speed") or operands.is_rate or operands.is_open_ended:
        for a, b in permutations(operands.others[:FEW], 2):
            yield of(a.number / b.number, "{} ÷ {}", a, b, 1)
            if wanted.dimension in ("area", "energy") or a.is_rate:
                yield of(a.number * b.number, "{} × {}", a, b, 1)
