"""Totals of the answer's own figures: the lines just above, a column, or the lines that share a label."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sooth_core.checks.amounts import convert, round_step
from sooth_core.checks.arithmetic.expressions import OWN, Term, term_for
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import clause_around, has_phrase, stems
from sooth_core.lang.words import PAST, TAKEN_OFF, TOTALS

MAX_LINES = 20
MAX_SLIP = 0.12  # A total further than this from the sum of a list is probably the total of something else.
MAX_LABEL_CHARS = 40


def is_total(quantity: Quantity) -> bool:
    """Says whether it is labelled as a total."""
    return has_phrase(quantity.full_text[max(0, quantity.start - 2 * MAX_LABEL_CHARS) : quantity.start], TOTALS)


def lines_above(claimed: Quantity, settled: Sequence[Value]) -> list[Quantity]:
    """Returns the last like figure of each earlier claim, in order."""
    like = [q for q in _like(claimed, settled) if q.full_text is not claimed.full_text]
    if in_column := [quantity for quantity in like if claimed.key and quantity.key == claimed.key]:
        like = in_column
    lines = groupby(like, key=lambda quantity: id(quantity.full_text))
    return [max(line, key=lambda quantity: quantity.start) for _, line in lines][-MAX_LINES:]


def own_totals(claimed: Quantity, settled: Sequence[Value]) -> Iterator[Term]:
    """Yields the sums that a reader would try first. The shortest run of lines has the lowest rank."""
    beside = [quantity for quantity in _like(claimed, settled) if quantity.full_text is claimed.full_text]
    if len(beside) > 2:
        yield total_of(sorted(beside, key=lambda quantity: quantity.start), claimed)
    lines = lines_above(claimed, settled)
    for runs in (lines, [line for line in lines if not is_total(line)], [line for line in lines if is_total(line)]):
        for length in range(2, len(runs) + 1):
            total = total_of(runs[-length:], claimed)
            yield total if runs is lines and is_total(claimed) else total._replace(rank=length)
    label = _label(claimed)
    if len(namesakes := [line for line in lines if _label(line) and _label(line) <= label]) > 1:
        yield total_of(namesakes, claimed)


def listed_total(claimed: Quantity, settled: Sequence[Value]) -> Term | None:
    """Returns the sum of the lines above a total, if the total looks like a slip in adding them up."""
    if not is_total(claimed) or claimed.hedge or claimed.form != "digits" or claimed.amount.dimension == "percent":
        return None
    if has_phrase(claimed.full_text[: claimed.start], PAST):
        return None  # An "original total" is not that of the list above it.
    lines = lines_above(claimed, settled)
    first = max((at for at, line in enumerate(lines) if is_total(line)), default=0)
    size = abs(claimed.amount.number)
    totals = [total_of(lines[start:], claimed) for start in range(first, len(lines) - 1)]
    nearest = min(totals, key=lambda total: abs(total.number - size), default=None)
    is_slip = nearest and round_step(claimed.amount) / 2 < abs(nearest.number - size) <= MAX_SLIP * size
    return nearest if is_slip else None


def total_of(quantities: Sequence[Quantity], claimed: Quantity) -> Term:
    """Returns their sum in the claim's unit. A line with a minus, or one such as "Discount: $5", is taken off."""
    numbers = [_in_unit(quantity, claimed) or 0.0 for quantity in quantities]
    is_off = [n < 0 or (at > 0 and _is_deduction(q)) for at, (q, n) in enumerate(zip(quantities, numbers, strict=True))]
    total = sum(-abs(number) if off else number for number, off in zip(numbers, is_off, strict=True))
    pattern = "{}" + "".join(
        " − {}" if off and number > 0 else " + {}" for number, off in zip(numbers[1:], is_off[1:], strict=True)
    )
    return Term(abs(total), pattern, tuple(term_for(quantity, 0) for quantity in quantities), 0, OWN, is_stated=True)


def _is_deduction(quantity: Quantity) -> bool:
    return has_phrase(quantity.full_text[: quantity.start][:MAX_LABEL_CHARS], TAKEN_OFF)


def _like(claimed: Quantity, settled: Sequence[Value]) -> list[Quantity]:
    quantities = [value for value in settled if isinstance(value, Quantity) and value.form == "digits"]
    return [q for q in quantities if q is not claimed and not q.is_year and _in_unit(q, claimed)]


def _in_unit(quantity: Quantity, claimed: Quantity) -> float | None:
    if claimed.amount.unit:
        return convert(quantity.amount, claimed.amount.unit)
    return None if quantity.amount.unit else quantity.amount.number


def _label(quantity: Quantity) -> frozenset[str]:
    return stems(clause_around(quantity.full_text, quantity.start, quantity.end)[0])
