"""Holds a figure that is given as a measure of a financial statement against that measure, worked out afresh.

A search for any calculation that fits cannot tell a right ratio of two digits from a wrong one. The formula can.
"""

import math
from collections.abc import Callable, Sequence

from sooth_core.checks.arithmetic.calculation import written_like
from sooth_core.checks.arithmetic.expressions import Term
from sooth_core.checks.arithmetic.measures import Accounts
from sooth_core.checks.numbers.asking import Asked, asked_for
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity, Value
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.NUMBER
MAX_FIGURES = 8  # Of one claim.
ROUNDING = 0.002  # By this share, a ratio moves when its steps are rounded.
PADDING = 0.005  # The same, where "9.3" is written as "9.30".
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9}


def check_measures(
    statement: Statement, accounts: Callable[[], Accounts], settled: list[Value], handled: Sequence[Quantity]
) -> None:
    """Revises the findings on such figures, but for those that are `handled`."""
    figures = [q for q in statement.values.quantities if q.is_figure][:MAX_FIGURES]
    if not figures or "=" in statement.text or not accounts().cells:
        return
    for claimed in (own for own in figures if own not in handled):
        asked = asked_for(claimed, statement) if statement.asserts(claimed) and claimed.hedge in ("", "about") else None
        if asked and (units := _units(claimed, asked, statement)):
            _check(claimed, asked, units, accounts(), statement, settled)


def _check(
    claimed: Quantity,
    asked: Asked,
    units: Sequence[float],
    accounts: Accounts,
    statement: Statement,
    settled: list[Value],
) -> None:
    def results(*offsets: int) -> list[Term]:
        return [own.term for by in offsets for own in asked.measure.figures(accounts, asked.work_out, asked.year + by)]

    expected = results(0, 1) if accounts.end_early else results(0)
    if not (right := fitting(claimed, expected, units)):
        is_sure = bool(expected) and asked.is_plain and accounts.is_clear(expected[0])
        is_other_years = bool(fitting(claimed, results(-1, 1), units))
        if not is_sure or not _is_wrong(claimed, expected[0], statement, is_other_years=is_other_years):
            return
    if found := statement.finding_on(CODE, claimed):
        statement.withdraw(found)
    if not right:
        report_other(claimed, asked.name, expected[0], units, statement)
    elif found and right.parts:
        statement.derive(CODE, claimed, right.written(), right.segments())
    elif found:
        statement.match(claimed, right.segments())
    if right and claimed not in settled:
        settled.append(claimed)


def _is_wrong(claimed: Quantity, right: Term, statement: Statement, *, is_other_years: bool) -> bool:
    """False where the words may ask for something else, which a source gives or a convincing calculation reaches."""
    found, start = statement.finding_on(CODE, claimed), statement.claim.start + claimed.start
    rows = {index for match in statement.matches if match.start == start for index in match.segments}
    if not found or found.severity is Severity.INFO:  # Another firm's definition takes other rows.
        return rows <= set(right.segments()) and (is_other_years or bool(found and right.parts))
    return found.severity is Severity.CRITICAL or bool(right.parts) or is_other_years


def fitting(claimed: Quantity, terms: Sequence[Term], units: Sequence[float]) -> Term | None:
    """Returns the first result that the figure states, if one of its units is worth one of `units`."""
    return next((own for own in terms if any(_fits(claimed, own.number / unit) for unit in units)), None)


def report_other(claimed: Quantity, name: str, right: Term, units: Sequence[float], statement: Statement) -> None:
    """Records that the sources give another result for what has this name."""
    size = abs(claimed.amount.number) or 1
    number = min((right.number / unit for unit in units), key=lambda own: abs(math.log(abs(own) / size or 1)))
    value = "-" * (number < 0) + written_like(abs(number), claimed).replace("-", "").replace("−", "")
    if abs(number) < claimed.amount.step:  # The figure's own scale would show it as nothing.
        value = f"{right.number:,.0f}" if claimed.scale > 1 else value
    working = f": {right.written()}" if right.parts else ""
    message = f"The source's figures put {name} at {value}{working}. The answer says {claimed.text}."
    instead = Value(value, 0, len(value), segment=right.segments()[0])
    statement.report(CODE, Severity.CRITICAL, claimed, message, f"Use {value}.", instead=instead, conflict=True)


def _units(claimed: Quantity, asked: Asked, statement: Statement) -> Sequence[float]:
    """Returns what one of the claim's units may be worth. None suits a figure of another kind than the measure."""
    dimension = claimed.amount.dimension
    if not asked.measure.is_amount:
        return {"percent": [0.01], "": [1.0, 0.01], "times": [1.0], "time": [1.0]}.get(dimension, [])
    if dimension not in ("", "money"):
        return []
    return amount_units(claimed, statement, is_scaled=bool(statement.sources.scales))


def amount_units(claimed: Quantity, statement: Statement, *, is_scaled: bool) -> Sequence[float]:
    """The same, for an amount. With `is_scaled`, the sources say what their figures are in."""
    if claimed.scale > 1:
        return [1] if is_scaled else [1, 1e-3, 1e-6]
    stated = [size for word, size in _SCALES.items() if word in statement.question.text.lower()]
    return [1, *stated] if stated and is_scaled else [1, *_SCALES.values(), 1e-3, 1e-6]


def _fits(claimed: Quantity, number: float) -> bool:
    """A fall may be given without its sign."""
    size, step = abs(claimed.amount.number), claimed.amount.step
    share = ROUNDING if step < 1 and claimed.amount.dimension != "money" else 1e-9
    if round(size / step) % 10 == 0 or claimed.hedge:
        share = PADDING
    return abs(abs(number) - size) <= step / 2 + abs(number) * share and (claimed.amount.number >= 0 or number <= 0)
