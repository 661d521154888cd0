"""Writes how far a date lies from today, since the model cannot count days."""

import re
from datetime import date

from sooth_core.reading.verbalising import MONTHS

_SPELT = re.compile(rf"({'|'.join(MONTHS)}) (\d\d?), ([12]\d{{3}})(?: at [\d:]+(?:[-–][\d:]+)?)?")
_NEAR = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_MAX_DAYS = 400  # A date that is farther off shows it by its year.


def with_elapsed(text: str, today: date) -> str:
    """The text, with words such as "(13 days ago)" after each date that `spelt_dates` wrote."""

    def noted(found: re.Match[str]) -> str:
        days = (date(int(found[3]), MONTHS.index(found[1]) + 1, 1) - today).days + int(found[2]) - 1
        if abs(days) > _MAX_DAYS:
            return found[0]
        distance = f"in {days} days" if days > 0 else f"{-days} days ago"
        return f"{found[0]} ({_NEAR.get(days, distance)})"

    return _SPELT.sub(noted, text)
