"""Calendar arithmetic on dates that may lack a year or a day."""

import calendar
from datetime import date, timedelta

from sooth_core.checks.values import Amount, Day
from sooth_core.lang.units import DAY, YEAR

_COMMON_YEAR = 2001


def as_date(day: Day, year: int = 0) -> date | None:
    try:
        return date(day.year or year or _COMMON_YEAR, day.month, day.day)
    except ValueError:
        return None


def agree(claimed: Day, source: Day) -> bool:
    """Whether the source has each part that the claim states. Only a year may be left unsaid."""
    quarter = source.quarter or (source.month + 2) // 3
    stated = ((claimed.month, source.month), (claimed.day, source.day), (claimed.quarter, quarter))
    if not (claimed.month or claimed.quarter):
        return claimed.year == source.year
    return all(a in (0, b) for a, b in stated) and (not claimed.year or source.year in (0, claimed.year))


def days_between(a: Day, b: Day) -> int | None:
    if not (a.day and b.day):
        a, b = a._replace(day=1), b._replace(day=1)
    first, last = as_date(a, b.year), as_date(b, a.year)
    return (last - first).days if first and last else None


def shifted(day: Day, amount: Amount, sign: int, *, workdays: bool = False) -> Day | None:
    start = as_date(day._replace(day=day.day or 1))
    if not start or not amount.unit or not DAY <= amount.base <= 200 * YEAR:
        return None
    if amount.unit.size > 7 * DAY:
        year, month = divmod(start.year * 12 + start.month - 1 + sign * round(amount.base * 12 / YEAR), 12)
        end = date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))
    elif workdays and day.year:
        weeks, left = divmod(round(amount.base / DAY), 5)
        end = start + timedelta(weeks=sign * weeks)
        while left:
            end += timedelta(days=sign)
            left -= end.weekday() < calendar.SATURDAY
    else:
        end = start + timedelta(days=sign * round(amount.base / DAY))
    return Day(end.year if day.year else 0, end.month, end.day if day.day else 0)
