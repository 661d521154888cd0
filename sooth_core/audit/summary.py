"""What an audit found, added up in constant memory."""

import math
import os
from bisect import bisect_right, insort
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sooth_core.audit.rows import Audited, BadRow, read_audited
from sooth_core.report import Outcome, Report
from sooth_core.verdicts.cutoffs import flag_threshold

SUMMARY_VERSION = 1
THRESHOLDS = tuple(step / 100 for step in range(1, 101))
_KEPT = 50  # Of the worst answers, and of the errors.
_Z = 1.959964  # For 95%.
_SEVERITY = {Outcome.FAIL: 2, Outcome.REVIEW: 2, Outcome.UNCHECKED: 1}


@dataclass(frozen=True, slots=True)
class Rate:
    count: int
    total: int

    @property
    def share(self) -> float:
        return self.count / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        spread = _Z * math.sqrt(self.count * (1 - self.share) + _Z**2 / 4)
        middle, width = self.count + _Z**2 / 2, self.total + _Z**2
        return max(0.0, (middle - spread) / width), min(1.0, (middle + spread) / width)

    def to_dict(self) -> dict[str, Any]:
        return {"count": self.count, "total": self.total, "share": self.share, "interval": list(self.interval)}

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.1%} to {high:.1%}), {self.count} of {self.total}"


# The labels of the rows that each rate is about.
_GROUPS: dict[str, tuple[bool | None, ...]] = {
    "flagged": (True, False, None),
    "caught": (True,),
    "false_alarms": (False,),
}


@dataclass(slots=True)
class Summary:
    """`outcomes` counts every row. A row with an error is in no rate, and an unchecked one counts as flagged."""

    outcomes: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)  # Answers, not claims.
    errors: list[Audited | BadRow] = field(default_factory=list)  # The first few.
    worst: list[Audited] = field(default_factory=list)  # The few worst flagged answers, worst first.
    settings: Mapping[str, Any] = field(default_factory=dict)
    _by_label: Counter[tuple[bool | None, str]] = field(default_factory=Counter, repr=False)
    _first_flagged: Counter[tuple[bool | None, int]] = field(default_factory=Counter, repr=False)

    @property
    def rows(self) -> int:
        return self.outcomes.total()

    def add(self, item: Audited | BadRow) -> None:
        if isinstance(item, Audited):
            self.settings = item.settings
        if isinstance(item, BadRow) or item.report is None:
            self.outcomes["error"] += 1
            self.errors += [item] if len(self.errors) < _KEPT else []
            return
        report = item.report
        self.outcomes[str(report.outcome)] += 1
        self._by_label[item.hallucinated, report.outcome] += 1
        self._first_flagged[item.hallucinated, bisect_right(THRESHOLDS, flag_threshold(report))] += 1
        if not report.ok:
            self.reasons.update(_reasons(report))
            insort(self.worst, item, key=_rank)
            del self.worst[_KEPT:]

    def rates(self, fail_on: str = "review") -> dict[str, Rate]:
        """Of a guard with this `fail_on`: "flagged", and "caught" and "false_alarms" where there are such labels."""
        stopped = {Outcome.FAIL, Outcome.UNCHECKED, Outcome(fail_on)}
        rates = {
            name: Rate(
                sum(self._by_label[label, outcome] for label in labels for outcome in stopped),
                sum(self._by_label[label, outcome] for label in labels for outcome in Outcome),
            )
            for name, labels in _GROUPS.items()
        }
        return {name: rate for name, rate in rates.items() if rate.total}

    def trade_off(self) -> dict[str, list[Rate]]:
        """Each of the rates at each of `THRESHOLDS`."""
        curves: dict[str, list[Rate]] = {}
        for name, rate in self.rates().items():
            count, curves[name] = 0, []
            for step in range(len(THRESHOLDS)):
                count += sum(self._first_flagged[label, step] for label in _GROUPS[name])
                curves[name].append(Rate(count, rate.total))
        return curves

    def to_dict(self) -> dict[str, Any]:
        return {
            "schema_version": SUMMARY_VERSION,
            "rows": self.rows,
            "settings": dict(self.settings),
            "outcomes": {name: self.outcomes[name] for name in (*map(str, Outcome), "error")},
            "rates": {
                fail_on: {name: rate.to_dict() for name, rate in self.rates(fail_on).items()}
                for fail_on in ("review", "fail")
            },
            "reasons": dict(self.reasons.most_common()),
            "errors": [{"id": item.id, "line": item.line, "error": item.error} for item in self.errors],
        }

    def __str__(self) -> str:
        from sooth_core.audit.printing import render_text

        return render_text(self)

    def to_html(self) -> str:
        from sooth_core.audit.page import render_page

        return render_page(self)


def summarise(path: str | os.PathLike[str]) -> Summary:
    """Of an audit's output, finished or not."""
    summary = Summary()
    for item in read_audited(path):
        summary.add(item)
    return summary


def _reasons(report: Report) -> list[str]:
    return sorted({verdict.reason for verdict in report.flagged})


def _rank(item: Audited) -> tuple[int, float]:
    return (-_SEVERITY[item.report.outcome], -item.report.risk) if item.report else (0, 0.0)
