"""The share of flagged answers by time, by metadata and by attempt."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sooth_core.audit.rates import Rate, total_of
from sooth_core.report import Outcome

_MAX_KEYS = 50  # Of those that nobody asked for.
_MAX_CATEGORIES = 20  # A key with more values, such as a user's id, is shown only if it is asked for.
_MAX_VALUES = 10_000
_MAX_VALUE_LENGTH = 200
_NONE, _OTHERS = "(none)", "(others)"


class _Period(NamedTuple):
    longest_span: timedelta
    name_of: Callable[[datetime], str]


_PERIODS = {
    "hour": _Period(timedelta(days=2), lambda hour: f"{hour:%Y-%m-%d %H}:00"),
    "day": _Period(timedelta(days=45), lambda hour: f"{hour:%Y-%m-%d}"),
    "week": _Period(timedelta(days=300), lambda hour: f"{hour:%G-W%V}"),
    "month": _Period(timedelta.max, lambda hour: f"{hour:%Y-%m}"),
}


class OverTime:
    """Rates by the hour, which add up to longer periods."""

    def __init__(self) -> None:
        self._hours: defaultdict[datetime, Rate] = defaultdict(Rate)

    def add(self, time: datetime, *, flagged: bool) -> None:
        """Counts an answer. A time with no zone is taken for UTC."""
        in_utc = time.astimezone(UTC) if time.tzinfo else time
        self._hours[in_utc.replace(minute=0, second=0, microsecond=0, tzinfo=None)] += Rate(int(flagged), 1)

    @property
    def period(self) -> str:
        """The shortest of hour, day, week and month that gives a readable table."""
        span = max(self._hours) - min(self._hours) if self._hours else timedelta()
        return next(name for name, period in _PERIODS.items() if span <= period.longest_span)

    def rates(self) -> dict[str, Rate]:
        """The rate of each period that has answers, the earliest first."""
        rates: defaultdict[str, Rate] = defaultdict(Rate)
        name_of = _PERIODS[self.period].name_of
        for hour in sorted(self._hours):
            rates[name_of(hour)] += self._hours[hour]
        return dict(rates)


class ByMetadata:
    """Rates by the values of `keys` or, if none is given, of every key that has a few."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        self._values: dict[str, defaultdict[str, Rate]] = {key: defaultdict(Rate) for key in keys}
        self._is_chosen = bool(self._values)
        self._all = Rate()

    def add(self, metadata: Mapping[str, Any], *, flagged: bool) -> None:
        """Counts an answer. A nested key is written with dots."""
        one = Rate(int(flagged), 1)
        self._all += one
        limit = _MAX_VALUES if self._is_chosen else _MAX_CATEGORIES
        for key, value in dict(_flattened(metadata)).items():
            if not self._is_chosen and len(self._values) < _MAX_KEYS:
                self._values.setdefault(key, defaultdict(Rate))
            if (values := self._values.get(key)) is not None:
                values[value if value in values or len(values) < limit else _OTHERS] += one

    def rates(self) -> dict[str, dict[str, Rate]]:
        """For each key, the rate of each value, the one with the most flagged answers first."""
        tables = {}
        for key, values in self._values.items():
            rest = self._all - total_of(values.values())
            rates = {**values, _NONE: values.get(_NONE, Rate()) + rest} if rest.total else values
            if self._is_chosen or (_OTHERS not in rates and 1 < len(rates) <= self._all.total / 2):
                tables[key] = dict(sorted(rates.items(), key=lambda item: (-item[1].count, -item[1].total, item[0])))
        return tables


class Retries:
    """What came of a guard's second and later attempts."""

    def __init__(self) -> None:
        self._outcomes: defaultdict[int, Counter[Outcome]] = defaultdict(Counter)

    def add(self, attempt: int, outcome: Outcome) -> None:
        """Counts an attempt, unless it is a first one."""
        if attempt > 1:
            self._outcomes[attempt][outcome] += 1

    @property
    def without_claims(self) -> int:
        """How many succeeded only because they no longer assert anything."""
        return sum(outcomes[Outcome.NO_CLAIMS] for outcomes in self._outcomes.values())

    def rates(self) -> dict[int, Rate]:
        """For each attempt's number, the share that was not flagged."""
        return {
            attempt: Rate(outcomes[Outcome.PASS] + outcomes[Outcome.NO_CLAIMS], outcomes.total())
            for attempt, outcomes in sorted(self._outcomes.items())
        }


def _flattened(metadata: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in metadata.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        elif value not in (None, ""):
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield f"{prefix}{key}", text[:_MAX_VALUE_LENGTH]
