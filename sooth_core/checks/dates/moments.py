"""What the checks of dates and of times share."""

from collections.abc import Sequence

from sooth_core.checks.alternatives import misbound, report_misbound
from sooth_core.checks.statement import Statement
from sooth_core.checks.support import check_support
from sooth_core.checks.values import Date, Quantity, Value
from sooth_core.lang.units import DAY
from sooth_core.report import FindingCode

CODE = FindingCode.DATE
FEW = 6  # Dates, times and durations that take part in a derivation.


def durations(statement: Statement, settled: Sequence[Value], *, long: bool) -> list[Quantity]:
    pool = [value for value in reversed(settled) if isinstance(value, Quantity)][:FEW]
    pool += [*statement.question.stated.quantities, *statement.nearby.quantities]
    fitting = [q for q in pool if q.amount.dimension == "time" and (q.amount.base >= DAY) == long and q.amount.base > 0]
    return list({quantity.amount.base: quantity for quantity in reversed(fitting)}.values())[::-1][:FEW]


def check_binding(
    claimed: Value, occurrences: Sequence[Value], alternatives: Sequence[Value], statement: Statement
) -> None:
    """Checks who gives a date or a time, and what it stands for there."""
    is_whole = not isinstance(claimed, Date) or claimed.readings[0].day  # A month or a quarter is often inferred.
    current = [value for value in alternatives if statement.sources.is_current_fact(value)]
    if is_whole and not check_support(CODE, claimed, occurrences, current, statement):
        return
    alternative = (
        misbound(claimed, occurrences, alternatives, statement) if is_whole and statement.asserts(claimed) else None
    )
    if alternative:
        # A record's dates are told apart by keys that an answer seldom repeats.
        alternative = alternative._replace(sure=alternative.sure and not alternative.value.key)
        report_misbound(CODE, claimed, alternative, statement)
    if not (alternative and alternative.sure):
        statement.match(claimed, [occurrence.segment for occurrence in occurrences])
