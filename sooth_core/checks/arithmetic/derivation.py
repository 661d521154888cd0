"""Looks for the arithmetic behind a number that no source states. Nothing here evaluates text.

Among enough figures, some calculation reaches any number. So derivations are ordered by how likely a writer is to mean
them, and the one that fits is support only if few likelier ones lead to other numbers nearby.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, permutations
from typing import NamedTuple

from rapidfuzz.distance import Hamming

from sooth_core.checks.amounts import round_step, tolerance
from sooth_core.checks.arithmetic.cost import chance_of, cost_of
from sooth_core.checks.arithmetic.expressions import NEAR, OWN, Term
from sooth_core.checks.arithmetic.operands import Operands, bare_sizes, gather
from sooth_core.checks.arithmetic.years import shifted_year
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Amount, Quantity, Value

ALL = 99  # A rank that no operand exceeds.
NEAREST, FEW = 2, 6
MIN_SLIP_DIGITS = 4
MAX_OBVIOUS = 6
MAX_CHANCE = 0.12  # The most at which a derivation counts as support.


class Derivation(NamedTuple):
    text: str
    segments: tuple[int, ...]
    chance: float  # Roughly the odds that it fits by coincidence.
    is_own: bool = False  # The claim itself states every operand.
    steps: int = 1
    keys: frozenset[str] = frozenset()  # The columns of its operands.

    @property
    def is_convincing(self) -> bool:
        """Whether it is unlikely to fit by chance."""
        return self.chance < MAX_CHANCE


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
            if best.is_convincing:
                break
    return best


def off_by_a_digit(claimed: Quantity, statement: Statement, settled: Sequence[Value]) -> Term | None:
    """Returns the obvious sum or difference, if a long number differs from it in one digit, as a missed carry does."""
    wanted = claimed.amount
    digits = str(round(abs(wanted.number) / wanted.step))
    if claimed.hedge or not claimed.is_figure or len(digits.rstrip("0")) < MIN_SLIP_DIGITS:
        return None
    operands = gather(claimed, statement, settled, 1.0)
    cues = operands.cues
    terms = _apply(operands.alike, [move for term in operands.alike for move in _sums(term)])
    terms = [term for term in terms if (cues.adds if "+" in term.pattern else cues.subtracts)]
    likeliest = {round(term.number / wanted.step): term for term in sorted(terms, key=partial(cost_of, cues=cues))}
    for number, term in islice(likeliest.items(), MAX_OBVIOUS):
        if len(str(number)) == len(digits) and Hamming.distance(str(number), digits) == 1:
            return term
    return None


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
    # The zero of "16.0%" is a measured place, while "$16.00" is as round as "$16".
    step = (
        wanted.step if wanted.step < 1 and wanted.dimension != "money" and "." in claimed.text else round_step(wanted)
    )
    places = max(1.0, 1.5 * size / max(below + above, min(step, size / 10), 1e-12))
    costs: dict[float, tuple[float, Term]] = {}
    for term in _in_one_step(wanted, operands):
        if min(low, size / 2) <= term.number <= max(high, size * 2):
            number, cost = round(term.number, 9), cost_of(term, operands.cues)
            if number not in costs or cost < costs[number][0]:
                costs[number] = cost, term

    def derivation(term: Term, likelier: int, steps: int) -> Derivation:
        chance = chance_of(term, claimed, operands.cues, likelier=likelier, places=places)
        return Derivation(term.written(), term.segments(), chance, term.rank == OWN, steps, term.keys())

    found = []
    if hits := [pair for number, pair in costs.items() if low <= number <= high]:
        cost, best = min(hits, key=lambda pair: pair[0])
        found.append(derivation(best, sum(other < cost for other, _ in costs.values()), 1))
    reached = 0
    for rank, terms, moves in () if found and found[0].is_convincing else _longer(wanted, operands):
        hit, count = _reach(terms, moves, (low, high), size)
        reached += count
        if hit and _leaves_a_term_out(hit, operands):
            found.append(derivation(hit, 0, 2)._replace(chance=MAX_CHANCE * 4))
            break
        if hit:
            found.append(derivation(hit, reached + sum(term.rank <= rank for _, term in costs.values()), 2))
            break
    return min(found, key=lambda derivation: derivation.chance, default=None)


def _leaves_a_term_out(term: Term, operands: Operands) -> bool:
    """Whether it is a whole list less one of its terms, where the claim speaks only of adding up."""
    whole, taken = term.parts
    is_part = len(whole.parts) > 2 and any(part.number == taken.number for part in whole.parts)
    return is_part and term.pattern == "{} − {}" and not operands.cues.subtracts


def _in_one_step(wanted: Amount, operands: Operands) -> list[Term]:
    return [*operands.ready, *_ratios(wanted, operands), *_apply(operands.alike, list(_moves(wanted, operands)))]


def _longer(wanted: Amount, operands: Operands) -> Iterator[tuple[int, list[Term], list[Move]]]:
    """Yields ever more results of a first step, each time with the last steps to try on them."""
    every_move = list(_moves(wanted, operands))
    for rank in (OWN, NEAREST, FEW):
        moves = [move for move in every_move if move.operand.rank <= rank]
        once = _apply([term for term in operands.alike if term.rank <= rank], moves)
        if rank == OWN or (rank == NEAREST and operands.is_calculation):
            yield rank, once + [term for term in operands.ready if term.rank <= min(rank, 1)], moves
    yield ALL, [term for term in once if term.pattern == "{} + {}"], [move for move in moves if move.plus > 0]
    if operands.is_calculation:
        yield ALL, once + operands.ready[:FEW], moves
        products = [term for term in once if term.pattern == "{} × {}"]
        yield ALL, products, [move for term in products for move in _sums(term)]
    if operands.is_open_ended:
        near = [move for move in moves if move.operand.rank <= NEAR]
        yield ALL, _apply([term for term in once if term.rank <= NEAR], near), moves


def _apply(terms: Sequence[Term], moves: Sequence[Move]) -> list[Term]:
    return [move.on(term) for term in terms for move in moves if move.suits(term)]


def _reach(terms: list[Term], moves: list[Move], wanted: tuple[float, float], size: float) -> tuple[Term | None, int]:
    """A result that fits, and roughly how many different ones lie within a factor of two."""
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
    return next(iter(found), None), reached // 3  # The same steps come up in several orders.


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
                if a.number + b.number and not is_share and max(a.rank, b.rank) <= NEAR:
                    yield of(100 * a.number / (a.number + b.number), "{0} ÷ ({0} + {1})", a, b, ALL)
            elif a.number > b.number and (wanted.dimension in ("", "times") or a.is_rate or b.is_rate):
                yield of(a.number / b.number, "{} ÷ {}", a, b)
    if wanted.dimension in ("area", "energy", "speed") or operands.is_rate or operands.is_open_ended:
        for a, b in permutations(operands.others[:FEW], 2):
            yield of(a.number / b.number, "{} ÷ {}", a, b, 1)
            if wanted.dimension in ("area", "energy") or a.is_rate:
                yield of(a.number * b.number, "{} × {}", a, b, 1)
