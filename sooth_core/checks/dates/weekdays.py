"""FG002: is a weekday that of its date, and do the sources have a day that is only named?"""

import calendar
import re
from collections.abc import Sequence
from datetime import timedelta

from sooth_core.checks.alternatives import closest_alternative
from sooth_core.checks.dates.days import agree, as_date
from sooth_core.checks.dates.moments import CODE
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Date, Day
from sooth_core.checks.words import flatten
from sooth_core.report import Severity

_DAY_NUMBER = re.compile(r"\.?,? +(?:the +)?(\d\d?)(?:(?:st|nd|rd|th)\b|(?= *(?:$|[|)]|[.,:;](?!\d)|at\b)))")


def _weekdays(date: Date) -> set[int]:
    return {date.weekday} if date.weekday is not None else _by_calendar(date)


def _by_calendar(date: Date) -> set[int]:
    return {found.weekday() for day in date.readings if day.year and (found := as_date(day))}


def report_wrong_weekday(claimed: Date, occurrences: Sequence[Date], statement: Statement) -> bool:
    """Reports a weekday that is not that of the sources' date or, with none, of its own. Returns True if it did."""
    known = set().union(*map(_weekdays, occurrences)) if occurrences else _by_calendar(claimed)
    if claimed.weekday is None or not known or claimed.weekday in known or not statement.asserts(claimed):
        return False
    if any(source.weekday == claimed.weekday and not source.readings for source in statement.nearby.dates):
        return False
    right, wrong = calendar.day_name[min(known)], calendar.day_name[claimed.weekday]
    source = occurrences[0] if occurrences else None
    message = f"{source.text if source else 'That date'} is a {right}, not a {wrong}."
    statement.report(CODE, Severity.CRITICAL, claimed, message, f"Say {right}.", instead=source, conflict=bool(source))
    return True


def check_day_name(claimed: Date, statement: Statement) -> bool:
    """Checks a weekday alone, or "tomorrow". These are often inferred ("on weekdays"), so a miss is only a warning."""
    today = as_date(statement.sources.today.readings[0]) if statement.sources.today else None
    dates = statement.sources.everything.dates
    if number := _DAY_NUMBER.match(claimed.full_text, claimed.end):  # "Monday the 9th".
        numbered = [date for date in dates if any(day.day == int(number[1]) for day in date.readings)]
        is_meant = any(statement.related.get(date.segment) for date in numbered)
        if is_meant and all(map(_weekdays, numbered)) and report_wrong_weekday(claimed, numbered, statement):
            return False
    if claimed.weekday is not None:
        occurrences = [source for source in dates if claimed.weekday in _weekdays(source)]
    elif today and claimed.from_today:
        meant = today + timedelta(days=claimed.from_today)
        day = Day(meant.year, meant.month, meant.day)
        occurrences = [source for source in dates if any(agree(day, reading) for reading in source.readings)]
        occurrences += [source for source in dates if source.from_today == claimed.from_today]
    else:
        return False
    if occurrences:
        statement.match(claimed, [occurrence.segment for occurrence in occurrences])
    elif flatten(claimed.text) not in statement.question.flat:
        others = [d for d in statement.nearby.dates if claimed.weekday is not None and _weekdays(d)]
        alternative, conflict = closest_alternative(claimed, others, statement) or (None, False)
        sure = conflict and len(others) == 1 and statement.asserts(claimed)
        statement.absent(CODE, claimed, alternative if conflict else None, sure=sure)
    return bool(occurrences)
