"""Whether a number could have been worked out at all. Among many figures almost any can, so this never supports one.

It only decides whether a number that no source states is sure to be wrong.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

from sooth_core.checks.amounts import SMALL_COUNT, convert, tolerance
from sooth_core.checks.arithmetic.calculation import MAX_EARLIER
from sooth_core.checks.arithmetic.operands import is_operand, relevant_segments
from sooth_core.checks.statement import Statement
from sooth_core.checks.support import admissible
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import clause_around, stems
from sooth_core.lang.words import RESULTS

MAX_SEARCHED = 12  # With more like figures than this, a long calculation reaches nearly every number.
MAX_POOL = 60
MAX_FACTORS = 6
_RESULTS = stems(" ".join(RESULTS))
_HEDGE = re.compile(r"\b(?:(?:more|less|fewer|higher|lower) than|(?:fell )?short of|up to|over)\b")
_RATIOS = ("percent", "times", "")


def result_words(claimed: Quantity, statement: Statement) -> frozenset[str]:
    """Returns the words by which the claim, or what it stands under, suggests that the figure was worked out."""
    before, after = clause_around(claimed.full_text, claimed.start, claimed.end)
    near = f"{claimed.full_text[max(0, claimed.start - 80) : claimed.start]} {before} {after} {claimed.key}"
    if claimed.hedge:
        near = _HEDGE.sub("", near)
    if statement.claim.shape != "sentence":
        near += statement.claim.context[-80:]
    return stems(near) & _RESULTS


def may_be_result(claimed: Quantity, statement: Statement, settled: Sequence[Value], *, is_cued: bool) -> bool:
    """Says whether one step on the figures of records and of the answer leads to it or, if `is_cued`, several do."""
    own = [value for value in settled[-MAX_EARLIER:] if isinstance(value, Quantity)][::-1]
    sources = statement.sources
    given = sources.values_in(relevant_segments(statement)).quantities[: MAX_POOL * 4]
    if is_cued:
        latest = sources.everything.quantities[: -MAX_POOL * 4 : -1]
        given += [quantity for quantity in latest if quantity.key or sources.segments[quantity.segment].turn]
    else:
        given = [quantity for quantity in given if quantity.key or not sources.is_current_fact(quantity)]
    given = admissible(given, statement)
    pool = [q for q in [*own, *statement.question.stated.quantities, *given] if is_operand(q) and q is not claimed]
    like = _distinct((number for quantity in pool for number in in_claimed_unit(quantity, claimed)), MAX_POOL)
    levels = _distinct((abs(q.amount.base) for q in pool if _is_level(q)), MAX_POOL)
    is_ratio = claimed.amount.dimension in _RATIOS and (claimed.amount.unit or claimed.amount.step < 1)
    if is_cued and len(levels if is_ratio else like) > MAX_SEARCHED:
        return True
    shares = _distinct((abs(q.amount.number) / 100 for q in pool if q.amount.dimension == "percent"), MAX_FACTORS)
    factors = _distinct((q.amount.number for q in pool if _is_factor(q, claimed)), MAX_FACTORS)
    factors += [number for share in shares for number in (share, 1 + share, abs(1 - share)) if number]
    reached = _sums(like, is_long=is_cued)
    scaled = reached if is_cued else like
    reached = [*reached, *(n * f for n in scaled for f in factors), *(n / f for n in scaled for f in factors)]
    if is_ratio:
        reached += _ratios(levels if is_cued else levels[:MAX_SEARCHED], claimed, is_long=is_cued)
    if is_cued:
        reached += [abs(a * f + sign * b) for a, b in permutations(like, 2) for f in factors for sign in (1, -1)]
    size, slack = abs(claimed.amount.number), max(tolerance(claimed, claimed.amount))
    return any(abs(number - size) <= slack + size * 1e-9 for number in reached)


def _distinct(numbers: Iterable[float], most: int) -> list[float]:
    return list(dict.fromkeys(number for number in numbers if number > 0))[:most]


def _is_level(quantity: Quantity) -> bool:
    return quantity.is_figure and quantity.amount.dimension != "percent"


def _is_factor(quantity: Quantity, claimed: Quantity) -> bool:
    amount = quantity.amount
    is_other = amount.dimension not in ("percent", "money", claimed.amount.dimension)
    return amount.number > 1 and (is_other or (not amount.unit and amount.number <= SMALL_COUNT))


def in_claimed_unit(quantity: Quantity, claimed: Quantity) -> list[float]:
    """Returns the figure in the claim's unit and scale, if it can be the same kind of thing."""
    amount, unit = quantity.amount, claimed.amount.unit
    if quantity.form == "implied" or (quantity.is_year and not quantity.key):
        return []
    if unit and amount.unit:
        number = convert(amount, unit)
    elif unit:
        is_bare = quantity.key or quantity.segment < 0 or claimed.scale > 1
        number = amount.number if is_bare and unit.dimension != "percent" else None
    else:
        number = amount.number / quantity.scale * claimed.scale if amount.dimension in ("", "money") else None
    if number is None:
        return []
    is_abbreviated = quantity.scale == 1 and abs(number) * 1000 < abs(claimed.amount.number)
    return [abs(number) * (claimed.scale if is_abbreviated else 1)]


def _sums(numbers: Sequence[float], *, is_long: bool) -> list[float]:
    sums = {abs(a + sign * b) for a, b in combinations(numbers, 2) for sign in (1, -1)}
    if is_long:
        sums |= {abs(a + b - c) for a, b, c in permutations(numbers, 3)} | set(numbers)
        subsets = {0.0}
        for number in numbers:
            subsets |= {total + number for total in subsets}
        sums |= subsets
    return list(sums)


def _ratios(levels: Sequence[float], claimed: Quantity, *, is_long: bool) -> list[float]:
    ratios = [a / b for a, b in permutations(levels, 2)]
    if is_long:
        ratios += [abs(a + sign * b) / c for a, b in combinations(levels, 2) for c in levels for sign in (1, -1)]
        ratios += [a / (a + b) for a, b in permutations(levels, 2)]
    if claimed.amount.dimension != "percent":
        return ratios
    return [100 * number for ratio in ratios for number in (ratio, abs(ratio - 1))]
