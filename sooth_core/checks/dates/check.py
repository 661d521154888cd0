"""FG002: is each date of a claim in the sources, or does it follow from them?"""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import product

from sooth_core.checks.alternatives import closest_alternative
from sooth_core.checks.dates.days import agree, as_date, days_between, shifted
from sooth_core.checks.dates.moments import CODE, FEW, check_binding, durations
from sooth_core.checks.dates.weekdays import check_day_name, report_wrong_weekday
from sooth_core.checks.stance import is_proposed
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import word_before
from sooth_core.checks.values import Date, Day, Value
from sooth_core.checks.words import flatten, mentions
from sooth_core.lang.calendar import DAY_EDGES, MONTH_ENDS, WORKDAYS
from sooth_core.report import Severity

NIGHT_ENDS = 9 * 60  # Minutes after midnight.
MAX_DAYS_AHEAD = 31
MIN_TERM_DAYS = 7
MAX_STARTS = 12
NEAR_DAYS = 7
MAX_NEAR_RESULTS = 1


def check_dates(statement: Statement, settled: list[Value]) -> None:
    """Checks each date of the claim. `settled` holds the answer's values that may be built on, and gains these."""
    for date in statement.values.dates:
        if _check_date(date, statement, settled) if date.readings else check_day_name(date, statement):
            settled.append(date)


def _same_date(claimed: Date, source: Date) -> bool:
    return any(agree(a, b) for a, b in product(claimed.readings, source.readings))


def _check_date(claimed: Date, statement: Statement, settled: list[Value]) -> bool:
    occurrences = [source for source in statement.sources.everything.dates if _same_date(claimed, source)]
    day = claimed.readings[0]
    if day.year and not day.day:  # "17 January" says nothing of January 2027.
        occurrences = [source for source in occurrences if any(d.year or not d.day for d in source.readings)]
    alternatives = [
        source
        for source in statement.nearby.dates
        if source.readings and bool(source.readings[0].day) >= bool(day.day)
        if not any(_same_date(other, source) for other in statement.values.dates)
    ]
    if occurrences:
        if not report_wrong_weekday(claimed, occurrences, statement) and not _adds_year(
            claimed, occurrences, statement
        ):
            check_binding(claimed, occurrences, alternatives, statement)
        return True
    if any(_same_date(claimed, asked) for asked in statement.question.stated.dates):
        return True
    if (segment := _spelt_apart(claimed, statement)) is not None:
        statement.match(claimed, [segment])
        return True
    value, conflict = closest_alternative(claimed, alternatives, statement) or (None, False)
    if _derive(claimed, statement, settled, has_rival=conflict):
        return True
    sure = bool(day.day or day.quarter or day.year or conflict) and statement.asserts(claimed)
    sure = sure and not is_proposed(claimed, statement.claim.context) and not _is_implied(claimed, statement, settled)
    sure = sure and (conflict or not _may_be_counted(claimed, statement, settled))
    statement.absent(CODE, claimed, value if conflict else None, sure=sure, conflict=conflict)
    return not sure


def _derive(claimed: Date, statement: Statement, settled: list[Value], *, has_rival: bool) -> bool:
    """Reports a date that another leads to. That is support only if few other dates near it can be reached too."""
    day, results = claimed.readings[0], list(_shifted_dates(statement, settled))
    for result, derivation, segments in results:
        if (day.day or not result.day) and any(agree(reading, result) for reading in claimed.readings):
            gaps = {days_between(result, other) for other, _, _ in results}
            is_crowded = sum(0 < abs(gap or 0) <= NEAR_DAYS for gap in gaps) > MAX_NEAR_RESULTS
            if report_wrong_weekday(claimed, [], statement):
                return True
            if is_crowded or has_rival:
                statement.doubt(CODE, claimed, segments)
            else:
                statement.derive(CODE, claimed, derivation, segments)
            return True
    return False


def _spelt_apart(claimed: Date, statement: Statement) -> int | None:
    """A source may have the digits as something else, the month as a key, or "the 14th" apart from its month."""
    if (segment := next(statement.sources.find(flatten(claimed.text)), None)) is not None and claimed.text[0].isdigit():
        return segment
    day = claimed.readings[0]
    for index in statement.related if day.month and not day.day and not day.year else ():
        if any(flatten(field.key) == flatten(claimed.text) for field in statement.sources.segments[index].fields):
            return index
    if not day.day and 0 < day.year % 100 < day.month:  # "2004-06" was read as a range of years.
        return next(statement.sources.find(f"{day.year} {day.month:02}"), None)
    if day.month and not day.day and day.year in statement.sources.years:  # "As of June 30", over columns of years.
        for date in statement.sources.everything.dates:
            if any(source.month == day.month and not source.year for source in date.readings):
                return date.segment
    dates = [*statement.sources.everything.dates, *statement.question.stated.dates]
    has_month = any(source.month == day.month for date in dates for source in date.readings)
    for quantity in [*statement.nearby.quantities, *statement.question.stated.quantities]:
        if not day.month and not day.quarter and quantity.amount.number == day.year:
            return quantity.segment
        is_day = quantity.form == "ordinal" or "day" in quantity.key.lower()
        if is_day and quantity.amount.number == day.day and (has_month or not dates):
            return quantity.segment
    return None


def _is_implied(claimed: Date, statement: Statement, settled: list[Value]) -> bool:
    """Whether it lies in a stated period, is the day beside a limit, or is the month of a worked-out date."""
    day = claimed.readings[0]
    if not day.day and word_before(claimed) in ("before", "after"):
        return True
    if any(agree(day, result) for result, _, _ in _shifted_dates(statement, settled)):
        return True
    if any(
        q.form == "ordinal" and q.amount.number == day.day and q.text[0].isdigit() for q in statement.nearby.quantities
    ):
        return True
    dates = [date for date in [*statement.question.stated.dates, *statement.nearby.dates] if date.readings][: FEW * 2]
    if _is_month_end(day, statement) and any(date.readings[0].month == day.month for date in dates):
        return True
    for date in dates:
        gap = days_between(day, date.readings[0])
        if day.day and date.readings[0].day and gap in (1, -1) and mentions(statement.text + date.full_text, DAY_EDGES):
            return True
        if not date.readings[0].day and day.day in (1, 28, 30, 31) and gap is not None and 0 <= -gap <= 31:
            return True
        if date.readings[0].quarter and not day.day and date.readings[0].quarter == (day.month + 2) // 3:
            return True
    return False


def _may_be_counted(claimed: Date, statement: Statement, settled: list[Value]) -> bool:
    """Whether it is the morning after a night's journey, a weekly day to come, or a record's date plus a term."""
    day, sources = claimed.readings[0], statement.sources
    if _ends_a_term(day, statement):
        return True
    if not day.day:
        return False
    own = [value for value in [*settled, *statement.values.dates] if isinstance(value, Date) and value.readings]
    is_early = any(time.readings[0] < NIGHT_ENDS for time in statement.values.times)
    if is_early and any(
        days_between(date.readings[0], day) == 1 for date in [*own, *statement.nearby.dates] if date.readings
    ):
        return True
    today = sources.today.readings[0] if sources.today else None
    if today and 0 <= (days_between(today, day) or -1) <= MAX_DAYS_AHEAD and (moment := as_date(day, today.year)):
        named = [date for date in statement.nearby.dates if not date.readings and sources.is_current_fact(date)]
        if any(date.weekday == moment.weekday() and statement.related.get(date.segment) for date in named):
            return True
    for date in statement.nearby.dates:
        gap = days_between(date.readings[0], day) if date.readings and date.key else None
        cells = sources.values[date.segment].quantities if gap and gap >= MIN_TERM_DAYS else []
        if any(cell.amount.number == gap and cell.amount.step == 1 and not cell.amount.unit for cell in cells):
            return True
    return False


def _ends_a_term(day: Day, statement: Statement) -> bool:
    """Whether it is a date of a tool's result, plus a term that the claim or one of the closest passages gives."""
    sources = statement.sources
    closest = sources.values_in(list(statement.related)[:FEW]).quantities
    terms = [q.amount for q in (*statement.values.quantities, *closest) if q.amount.dimension == "time"][:2]
    dates = [date for date in sources.everything.dates[-MAX_STARTS:] if sources.segments[date.segment].call]
    ends = (shifted(date.readings[0], term, 1) for date in dates if date.readings for term in terms)
    return any(end and agree(day, end) for end in ends)


def _is_month_end(day: Day, statement: Statement) -> bool:
    is_last = as_date(day) and not as_date(day._replace(day=day.day + 1))
    return bool(is_last) and any(mentions(statement.sources.segments[i].plain, MONTH_ENDS) for i in statement.related)


def _shifted_dates(statement: Statement, settled: Sequence[Value]) -> Iterator[tuple[Day, str, tuple[int, int]]]:
    dates = [value for value in reversed(settled) if isinstance(value, Date)][:2]
    dates += [*statement.question.stated.dates, *statement.nearby.dates]
    starts = [date for date in dates if date.readings and date.readings[0].month][:FEW]
    for start, span, sign in product(starts, durations(statement, settled, long=True), (1, -1)):
        workdays = mentions(span.text + span.key, WORKDAYS)
        if result := shifted(start.readings[0], span.amount, sign, workdays=workdays):
            yield result, f"{start.text} {'+' if sign > 0 else '−'} {span.text}", (start.segment, span.segment)
    for start, named in product(starts, [date for date in dates if not date.readings][:FEW]):
        first = as_date(start.readings[0])
        if first and named.from_today:
            end = first + timedelta(days=named.from_today)
            yield Day(0, end.month, end.day), f"{named.text}, counted from {start.text}", (start.segment, named.segment)
        elif first and named.weekday is not None and (start.readings[0].year or start.weekday is not None):
            ahead = (named.weekday - (first.weekday() if start.weekday is None else start.weekday)) % 7
            for end in (first + timedelta(days=ahead), first + timedelta(days=ahead - 7)):
                yield Day(0, end.month, end.day), f"the {named.text} near {start.text}", (start.segment, named.segment)


def _adds_year(claimed: Date, occurrences: Sequence[Date], statement: Statement) -> bool:
    """A source's "March 5" does not support every year."""
    year = claimed.readings[0].year
    if not year or any(day.year == year for occurrence in occurrences for day in occurrence.readings):
        return False
    if not {year - 1, year, year + 1}.isdisjoint(statement.sources.years) and all(
        len(h.readings) == 1 for h in occurrences
    ):
        return False
    if str(year) in statement.question.text:
        return False
    message = f"The source gives {occurrences[0].text}, but not the year {year}."
    statement.report(CODE, Severity.CRITICAL, claimed, message, "Leave the year out.", instead=occurrences[0])
    return True
