"""Figures in a table with a column for each year: is it the right year's, and the right base of a change?"""

import re
from collections.abc import Mapping, Sequence

from sooth_core.checks.arithmetic.changes import divisor_of_change
from sooth_core.checks.arithmetic.formulas import Side
from sooth_core.checks.arithmetic.statements import YEAR, year_of
from sooth_core.checks.extract.scales import with_scale
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import clause_around, has_phrase, stems
from sooth_core.lang.words import FALLING, RISING
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.NUMBER
_OTHER_PERIOD = re.compile(
    r"\b(?:from|by|prior|previous|preceding|earlier|before|beginning|opening|start|last|next|following|compared|versus"
    r"|vs|against|than|change|difference|respectively|restated)\b",
    re.IGNORECASE,
)


def check_column(
    claimed: Quantity, occurrences: Sequence[Quantity], alternatives: Sequence[Quantity], statement: Statement
) -> bool:
    """Reports a figure that the table gives for another year than the claim does. Returns True if it did not."""
    columns = [year_of(cell) for cell in occurrences]
    if None in columns or claimed.is_year or not statement.asserts(claimed):
        return True
    clause = " ".join(clause_around(claimed.full_text, claimed.start, claimed.end))
    years = set(YEAR.findall(claimed.key) or YEAR.findall(statement.text))
    if len(years) > 1:
        years = set(YEAR.findall(clause))
    year = int(min(years)) if len(years) == 1 else None
    before = claimed.full_text[: claimed.start][-60:]
    if year in (None, *columns) or _OTHER_PERIOD.search(f"{before} {clause}") or before.rstrip().endswith("("):
        return True
    for cell in occurrences:
        row = statement.sources.segments[cell.segment]
        is_named = not statement.words.isdisjoint(stems(row.fields[0].value if row.fields else ""))
        column = YEAR.sub(str(year), cell.key)
        right = next((other for other in alternatives if other.segment == cell.segment and other.key == column), None)
        if right and is_named and not has_phrase(clause, RISING | FALLING):
            message = (
                f"{claimed.text} is the figure for {year_of(cell)}. For {year} the source gives {with_scale(right)}."
            )
            fix = f"Use the figure for {year}, {with_scale(right)}."
            statement.report(CODE, Severity.CRITICAL, claimed, message, fix, instead=right, conflict=True)
            return False
    return True


def check_base(side: Side, held: Mapping[Quantity, Sequence[Quantity]], statement: Statement) -> None:
    """Reports a written-out change between two years that divides by the later year's figure."""
    pair = divisor_of_change(side.formula)
    if not pair or any(len(held.get(quantity, ())) != 1 for quantity in pair):
        return
    divisor, other = (held[quantity][0] for quantity in pair)
    later, earlier = year_of(divisor), year_of(other)
    if not (later and earlier and later > earlier and divisor.segment == other.segment):
        return
    asked = f"{statement.question.text} {statement.claim.context} {statement.text}"
    is_reversed = re.search(rf"{later} (?:to|and|vs\.?) {earlier}|{earlier} (?:than|compared|relative)", asked)
    message = f"A change from {earlier} to {later} is divided by the figure for {earlier}, {other.text}."
    severity = Severity.WARNING if is_reversed else Severity.CRITICAL
    statement.report(CODE, severity, pair[0], message, f"Divide by {other.text}.", instead=other)
