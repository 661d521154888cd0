"""Figures in a table with a column for each year: is it the right year's, and the right base of a change?"""

import re
from collections.abc import Iterable, Mapping, Sequence

from sooth_core.checks.arithmetic.changes import Change, direction, divisor_of_change
from sooth_core.checks.arithmetic.formulas import Side
from sooth_core.checks.arithmetic.measures import ends_early
from sooth_core.checks.arithmetic.statements import YEAR, row_name, year_of
from sooth_core.checks.extract.scales import with_scale
from sooth_core.checks.numbers.series import series_of, years_in_turn
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import clause_around, has_phrase, is_negated
from sooth_core.lang.accounts import CHANGE, MEAN, RANKS
from sooth_core.lang.words import FALLING, RISING
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.NUMBER
MIN_STEPS = 100  # A figure with three digits seldom fits another year's by chance.
_LEVEL = re.compile(r"\b(?:from|to) \W{0,2}$")  # With the next: "from 12% in 2031".
_IN_YEAR = re.compile(r"\W{0,2} (?:in|for) (?:FY ?|fiscal (?:year )?)?((?:19|20)\d\d)\b")
_OTHER_PERIOD = re.compile(
    r"\b(?:from|by|prior|previous|preceding|earlier|before|beginning|opening|start|last|next|following|compared|versus"
    r"|vs|against|than|change|difference|restated)\b",
    re.IGNORECASE,
)


def check_column(claimed: Quantity, occurrences: Sequence[Quantity], statement: Statement) -> bool:
    """Reports a figure that the source gives for another year than the claim does. Returns True if it did not."""
    found = [series for own in occurrences if (series := series_of(own, statement.sources))]
    if len(found) < len(occurrences) or claimed.is_year or not statement.asserts(claimed):
        return True
    is_asked = is_bare(claimed) and not (claimed.key or any(ends_early(own, statement.sources) for own in occurrences))
    year = _year_asked(statement) if is_asked else year_given(claimed, statement)
    if not year or any(series.year == year for series in found):
        return True
    for cell, (name, own_year, figures) in zip(occurrences, found, strict=True):
        if is_asked or not cell.key:  # A row is named by any of its words, and a sentence only by all.
            is_named = bool(name) and name <= (statement.question.words if is_asked else statement.words)
        else:
            is_named = not statement.words.isdisjoint(name)
        if is_named and (right := figures.get(year)) and statement.sources.is_current_fact(right):
            message = f"{claimed.text} is the figure for {own_year}. For {year} the source gives {with_scale(right)}."
            fix = f"Use the figure for {year}, {with_scale(right)}."
            statement.report(CODE, Severity.CRITICAL, claimed, message, fix, instead=right, conflict=True)
            return False
    return True


def is_bare(claimed: Quantity) -> bool:
    """Whether the figure is all that its claim says."""
    rest = claimed.full_text[: claimed.start] + claimed.full_text[claimed.end :]
    return bool(re.fullmatch(r"\W*(?:about|approximately|roughly|around)?\W*", rest, re.IGNORECASE))


def _year_asked(statement: Statement) -> int | None:
    question = statement.question.text
    years = set(YEAR.findall(question))
    is_plain = len(years) == 1 and not any(own.search(question) for own in (_OTHER_PERIOD, CHANGE, MEAN))
    return int(years.pop()) if is_plain and not statement.claim.context.removesuffix(question) else None


def check_year(claimed: Quantity, keys: Iterable[str], segments: Sequence[int], statement: Statement) -> bool:
    """Reports a result whose operands all stand in another year's column. Returns True if it did not."""
    columns, year = set(keys), year_given(claimed, statement)
    years = [found for key in columns for found in YEAR.findall(key)]
    if len(columns) != 1 or len(years) != 1 or year in (None, int(years[0])) or not statement.asserts(claimed):
        return True
    column = YEAR.sub(str(year), columns.pop())
    rights = [
        next((cell for cell in statement.sources.values[at].quantities if cell.key == column), None)
        for at in dict.fromkeys(segments)
        if at in statement.sources.values
    ]
    if len(rights) < 2 or not rights[0] or None in rights:
        return True
    is_sure = abs(claimed.amount.number) >= MIN_STEPS * claimed.amount.step
    figures = " and ".join(with_scale(right) for right in rights if right)
    message = f"{claimed.text} comes from the figures for {years[0]}. For {year} the source gives {figures}."
    severity = Severity.CRITICAL if is_sure else Severity.WARNING
    fix = f"Work it out from the figures for {year}."
    statement.report(CODE, severity, claimed, message, fix, instead=rights[0], conflict=True)
    return False


def check_direction(claimed: Quantity, keys: Iterable[str], segments: Sequence[int], statement: Statement) -> bool:
    """Reports a row's change between two years that is called a rise where it fell, or the reverse."""
    rows, columns, told = statement.sources.values.keys() & segments, set(keys), direction(claimed)
    if (
        len(rows) != 1
        or len(columns) != 2
        or not told
        or is_negated(statement.text.partition(",")[2] or statement.text)
    ):
        return True
    cells = [cell for cell in statement.sources.values[rows.pop()].quantities if cell.key in columns and year_of(cell)]
    if len(cells) != 2:
        return True
    early, late = sorted(cells, key=lambda cell: year_of(cell) or 0)
    named = {int(year) for year in YEAR.findall(f"{statement.question.text} {statement.text}")}
    is_before = len(named) > 1 and (year_of(early) or 0) < min(named)  # Then the figure fits by chance.
    if is_before or not has_one_direction(early, late, statement):
        return True
    if Change(early, late).sign == told or is_reversed(year_of(late), year_of(early), statement):
        return True
    report_direction(claimed, early, late, statement)
    return False


def has_one_direction(early: Quantity, late: Quantity, statement: Statement) -> bool:
    """A loss that grows is a fall too, and so is a rank whose number does."""
    is_negative = any(own.number < 0 for cell in (early, late) for own in cell.readings)
    is_rank = RANKS.search(row_name(statement.sources.segments[early.segment]))
    return early.amount.base != late.amount.base and not (is_negative or is_rank)


def report_direction(claimed: Quantity, early: Quantity, late: Quantity, statement: Statement) -> None:
    """Records that a row went the other way between these two cells."""
    way = "fell" if Change(early, late).sign < 0 else "rose"
    message = f"It {way}: the source gives {early.text} for {year_of(early)}, and {late.text} for {year_of(late)}."
    statement.report(CODE, Severity.CRITICAL, claimed, message, f"Say that it {way}.", instead=late, conflict=True)


def is_reversed(later: int | None, earlier: int | None, statement: Statement) -> bool:
    """Whether the words look back from the later year."""
    said = f"{statement.question.text} {statement.claim.context} {statement.text}"
    return bool(re.search(rf"{later} (?:to|and|vs\.?) {earlier}|{earlier} (?:than|compared|relative)", said))


def check_operands(side: Side, held: Mapping[Quantity, Sequence[Quantity]], statement: Statement) -> None:
    """Reports a written-out calculation on another year's figures."""
    own = [quantity for quantity in held if side.start <= quantity.start < side.end and not quantity.is_year]
    if cells := [cell for quantity in own for cell in held[quantity]]:
        check_year(own[0], (cell.key for cell in cells), [cell.segment for cell in cells], statement)


def year_given(claimed: Quantity, statement: Statement) -> int | None:
    """Returns the one year that the claim gives a figure for, unless it may be comparing that year with another."""
    if _LEVEL.search(claimed.full_text[: claimed.start][-20:]) and (own := _year_beside(claimed)):
        return own
    if "respectively" in statement.text:
        return years_in_turn(statement.text, statement.values.quantities).get(claimed)
    clause = " ".join(clause_around(claimed.full_text, claimed.start, claimed.end))
    years = set(YEAR.findall(claimed.key) or YEAR.findall(statement.text))
    if len(years) > 1:
        years = set(YEAR.findall(clause))
    before = claimed.full_text[: claimed.start][-60:]
    up_to_year = YEAR.split(claimed.full_text[claimed.end :], maxsplit=1)[:-1][:1] if not YEAR.search(before) else []
    is_compared = _OTHER_PERIOD.search(" ".join([before, clause, *up_to_year])) or has_phrase(clause, RISING | FALLING)
    return int(min(years)) if len(years) == 1 and not is_compared and not before.rstrip().endswith("(") else None


def _year_beside(level: Quantity) -> int | None:
    """Returns the year that prose gives a figure for, as in "$840,000 in 2031"."""
    found = _IN_YEAR.match(level.full_text, level.end)
    return int(found[1]) if found else None


def _is_change(statement: Statement) -> bool:
    return has_phrase(statement.text, RISING | FALLING)


def check_base(side: Side, held: Mapping[Quantity, Sequence[Quantity]], statement: Statement) -> None:
    """Reports a written-out change between two years that divides by the later year's figure."""
    pair = divisor_of_change(side.formula)
    if not pair or any(len(held.get(quantity, ())) != 1 for quantity in pair):
        return
    divisor, other = (held[quantity][0] for quantity in pair)
    later, earlier = (year_of(level) or _year_beside(level) for level in (divisor, other))
    if not (later and earlier and later > earlier and (divisor.segment == other.segment or _is_change(statement))):
        return
    message = f"A change from {earlier} to {later} is divided by the figure for {earlier}, {other.text}."
    severity = Severity.WARNING if is_reversed(later, earlier, statement) else Severity.CRITICAL
    statement.report(CODE, severity, pair[0], message, f"Divide by {other.text}.", instead=other)
