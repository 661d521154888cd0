"""FG002: is each time of day in the sources, or does it follow from them?"""

import re
from itertools import permutations, product

from sooth_core.checks.alternatives import closest_alternative
from sooth_core.checks.dates.moments import CODE, FEW, check_binding, durations
from sooth_core.checks.extract.times import NOON
from sooth_core.checks.stance import is_proposed
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Time, Value
from sooth_core.checks.words import flatten
from sooth_core.lang.calendar import ZONES

MINUTES_IN_DAY = 1440
_DURATION = re.compile(r"0?[0-6]:\d\d")
_AT = re.compile(
    r"(?:\b(?:at|until|till|by|from|to|before|after|departs|arrives|starts|ends)|[-–→]):? *$", re.IGNORECASE
)
_HAS_OFFSET = re.compile(r"Z$|[+-]\d")


def check_times(statement: Statement, settled: list[Value]) -> None:
    for time in statement.values.times:
        if _check_time(time, statement, settled):
            settled.append(time)


def _same_time(claimed: Time, source: Time, slack: int = 0) -> bool:
    gaps = ((a - b) % MINUTES_IN_DAY for a, b in product(claimed.readings, source.readings))
    return any(min(gap, MINUTES_IN_DAY - gap) <= slack for gap in gaps)


def _check_time(claimed: Time, statement: Statement, settled: list[Value]) -> bool:
    is_rough = re.search(
        r"(?:about|around|roughly|after|before|by|nearly|past|gegen|vers|sekitar) $", claimed.full_text[: claimed.start]
    )
    slack = (20 if claimed.readings[0] % 30 == 0 else 4) if is_rough else int(claimed.readings[0] % 60 == 0)
    occurrences = [source for source in statement.sources.everything.times if _same_time(claimed, source, slack)]
    alternatives = [
        s for s in statement.nearby.times if not any(_same_time(other, s) for other in statement.values.times)
    ]
    if occurrences:
        check_binding(claimed, occurrences, alternatives, statement)
        return True
    if any(_same_time(claimed, asked) for asked in statement.question.stated.times):
        return True
    starts = [value for value in reversed(settled) if isinstance(value, Time)][:2]
    starts += [*statement.question.stated.times, *statement.nearby.times[:FEW]]
    for start, span, sign in product(starts, durations(statement, settled, long=False), (1, -1)):
        result = Time("", 0, 0, tuple(minutes + sign * round(span.amount.base / 60) for minutes in start.readings))
        if _same_time(claimed, result, min(slack, 4)):
            derivation = f"{start.text} {'+' if sign > 0 else '−'} {span.text}"
            statement.derive(CODE, claimed, derivation, (start.segment, span.segment))
            return True
    if gap := _as_duration(claimed, statement):
        statement.derive(CODE, claimed, f"the gap from {gap[0].text} to {gap[1].text}", [time.segment for time in gap])
        return False
    alternative = closest_alternative(claimed, alternatives, statement)
    value, conflict = alternative or (None, False)
    twins = [source for source in alternatives if (source.readings[0] - claimed.readings[0]) % NOON == 0]
    if twins and not _DURATION.fullmatch(claimed.text):
        value, conflict = twins[0], True
    sure = statement.asserts(claimed) and not is_proposed(claimed, statement.claim.context)
    sure = sure and not _may_be_meant(claimed, statement)
    sure = sure and (conflict or not claimed.text.isalpha() or bool(_AT.search(claimed.full_text[: claimed.start])))
    statement.absent(CODE, claimed, value if conflict else None, sure=sure, conflict=conflict)
    return not sure


def _as_duration(claimed: Time, statement: Statement) -> tuple[Time, Time] | None:
    """The two times between which "01:30" is the hours and minutes."""
    if not _DURATION.fullmatch(claimed.text) or _AT.search(claimed.full_text, 0, claimed.start):
        return None
    times = [*statement.question.stated.times, *statement.nearby.times[: 2 * FEW]]
    pairs = permutations(times, 2)
    return next(((a, b) for a, b in pairs if b.readings[0] - a.readings[0] == claimed.readings[0]), None)


def _may_be_meant(claimed: Time, statement: Statement) -> bool:
    """The source may give the hour as a bare number ("open 9 to 5"), or in another time zone."""
    hour, minute = divmod(claimed.readings[0], 60)
    numbers = {hour % 12 + minute / 100, hour + minute / 100, hour * 100 + minute, (hour % 12 or 12) + minute / 100}
    quantities = [*statement.nearby.quantities, *statement.question.stated.quantities]
    if any(not q.amount.unit and round(q.amount.number, 2) in {round(n, 2) for n in numbers} for q in quantities):
        return True
    if any(f"{hour:02}{minute:02}" in code.text for code in statement.nearby.identifiers):
        return True
    zones = ZONES.intersection(f"{flatten(statement.text)}{statement.question.flat}".split())
    for time in statement.nearby.times:
        own = ZONES.intersection(flatten(time.full_text).split()) | (
            {"utc"} if _HAS_OFFSET.search(time.text) else set()
        )
        is_converted = zones - own if own else zones - {"local"}
        is_offset = re.search(r"(?:UTC|GMT) ?[+−-]\d", f"{statement.text} {statement.question.text}")
        if (is_converted or is_offset) and (time.readings[0] - claimed.readings[0]) % 30 == 0:
            return True
    return False
