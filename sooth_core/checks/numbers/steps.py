"""Reports on the steps of a calculation that the answer writes out."""

from collections.abc import Mapping

from sooth_core.checks.arithmetic.calculation import (
    Calculation,
    Result,
    formula_text,
    is_clear_slip,
    shown_like,
    written_like,
)
from sooth_core.checks.arithmetic.derivation import Derivation, off_by_a_digit
from sooth_core.checks.arithmetic.formulas import Side
from sooth_core.checks.arithmetic.totals import listed_total
from sooth_core.checks.numbers.lookup import occurrences_of
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity, Value
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.NUMBER
MAX_PLAUSIBLE_CHANCE = 0.3  # A result with such a derivation may be right, whatever else it is close to.


def follow(side: Side, calculation: Calculation, statement: Statement, settled: list[Value]) -> None:
    """Settles the results of a formula whose operands have been checked."""
    inside = range(statement.claim.start + side.start, statement.claim.start + side.end)
    segments = [index for match in statement.matches if match.start in inside for index in match.segments]
    is_doubted = any(f.start in inside and f.severity is not Severity.INFO for f in statement.findings)
    settled += calculation.settle(side, segments, is_supported=not is_doubted)


def report_result(claimed: Quantity, result: Result, statement: Statement) -> None:
    """Records a number that a formula gives. If an operand is in doubt, the finding on that one says it all."""
    scales = statement.sources.scales
    if claimed.scale > 1 and scales and claimed.amount.step < min(scales) / 100 and claimed.scale < min(scales):
        message = f"The sources give these figures in a larger scale than {claimed.text}."
        statement.report(CODE, Severity.WARNING, claimed, message, "Check the scale.")
    elif result.is_supported:
        statement.derive(CODE, claimed, formula_text(result), result.segments)


def check_steps(
    equated: Mapping[Quantity, Result], calculation: Calculation, statement: Statement, settled: list[Value]
) -> None:
    """Checks each number that an equals sign ties to a formula."""
    for claimed, result in equated.items():
        source = calculation.source_of(claimed)
        if source and (source.is_last or not is_clear_slip(claimed, result) or source.is_tail):
            report_result(claimed, source, statement)
        else:
            # If a source has the figure, the formula may be a loose account of a right result.
            is_sure = is_clear_slip(claimed, result) and not occurrences_of(claimed, statement)
            right = shown_like(result, claimed)
            severity = Severity.CRITICAL if is_sure else Severity.WARNING
            message = f"{formula_text(result)} is {right}, not {claimed.text}."
            statement.report(CODE, severity, claimed, message, f"Use {right}, or correct the calculation.")
        settled.append(claimed)


def report_slip(claimed: Quantity, derivation: Derivation | None, statement: Statement, settled: list[Value]) -> bool:
    """Reports a result that just misses the obvious calculation. Returns True if it did."""
    if (derivation and derivation.chance < MAX_PLAUSIBLE_CHANCE) or not statement.asserts(claimed):
        return False
    if not (meant := listed_total(claimed, settled) or off_by_a_digit(claimed, statement, settled)):
        return False
    right = written_like(meant.number, claimed)
    message = f"{meant.written()} is {right}, not {claimed.text}."
    statement.report(CODE, Severity.CRITICAL, claimed, message, f"Use {right}, or show what else the figure includes.")
    return True
