"""What an audit or a guard found, added up in bounded memory."""

import os
from bisect import bisect_right, insort
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sooth_core.audit.breakdowns import ByMetadata, OverTime, Retries
from sooth_core.audit.groups import Group, Groups
from sooth_core.audit.rates import Rate
from sooth_core.audit.rows import Audited, BadRow, read_results
from sooth_core.report import Outcome, Report
from sooth_core.verdicts.cutoffs import flag_threshold
from sooth_core.verdicts.ignoring import IgnoreRule, Ignoring, rule_names

SUMMARY_VERSION = 1
THRESHOLDS = tuple(step / 100 for step in range(1, 101))
_KEPT = 50  # Of the worst answers, and of the errors.
_GROUPS_SHOWN = 20
_SEVERITY = {Outcome.FAIL: 2, Outcome.REVIEW: 2, Outcome.UNCHECKED: 1}

# The labels of the rows that each rate is about.
_LABELS: dict[str, tuple[bool | None, ...]] = {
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
    settings: Mapping[str, Any] = field(default_factory=dict)  # Of the last row.
    has_mixed_settings: bool = False  # A record may outlast a judge or a threshold.
    actions: Counter[str] = field(default_factory=Counter)  # What a guard did.
    over_time: OverTime = field(default_factory=OverTime, repr=False, compare=False)
    by_metadata: ByMetadata = field(default_factory=ByMetadata, repr=False, compare=False)
    retries: Retries = field(default_factory=Retries, repr=False, compare=False)
    _groups: Groups = field(default_factory=Groups, repr=False, compare=False)
    _by_label: Counter[tuple[bool | None, str]] = field(default_factory=Counter, repr=False)
    _first_flagged: Counter[tuple[bool | None, int]] = field(default_factory=Counter, repr=False)

    @property
    def rows(self) -> int:
        """How many rows there are, with or without a report."""
        return self.outcomes.total()

    @property
    def groups(self) -> list[Group]:
        """The largest groups of flagged claims that are alike."""
        return self._groups.largest(_GROUPS_SHOWN)

    def add(self, item: Audited | BadRow) -> None:
        """Counts one row."""
        if isinstance(item, Audited):
            self.has_mixed_settings |= bool(self.settings) and item.settings != self.settings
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
        self._break_down(item, report)

    def rates(self, fail_on: str = "review") -> dict[str, Rate]:
        """Of a guard with this `fail_on`: "flagged", and "caught" and "false_alarms" where there are such labels."""
        stopped = {Outcome.FAIL, Outcome.UNCHECKED, Outcome(fail_on)}
        rates = {
            name: Rate(
                sum(self._by_label[label, outcome] for label in labels for outcome in stopped),
                sum(self._by_label[label, outcome] for label in labels for outcome in Outcome),
            )
            for name, labels in _LABELS.items()
        }
        return {name: rate for name, rate in rates.items() if rate.total}

    def trade_off(self) -> dict[str, list[Rate]]:
        """Each of the rates at each of `THRESHOLDS`."""
        curves: dict[str, list[Rate]] = {}
        for name, rate in self.rates().items():
            count, curves[name] = 0, []
            for step in range(len(THRESHOLDS)):
                count += sum(self._first_flagged[label, step] for label in _LABELS[name])
                curves[name].append(Rate(count, rate.total))
        return curves

    def to_dict(self) -> dict[str, Any]:
        """Returns what `--format json` prints."""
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
            "actions": dict(self.actions.most_common()),
            "over_time": {"period": self.over_time.period, "flagged": _as_dicts(self.over_time.rates())},
            "by_metadata": {key: _as_dicts(rates) for key, rates in self.by_metadata.rates().items()},
            "retries": {"succeeded": _as_dicts(self.retries.rates()), "without_claims": self.retries.without_claims},
            "groups": [group.to_dict() for group in self.groups],
            "errors": [{"id": item.id, "line": item.line, "error": item.error} for item in self.errors],
        }

    def __str__(self) -> str:
        from sooth_core.audit.printing import render_text

        return render_text(self)

    def to_html(self) -> str:
        """Returns the summary as one page that loads nothing."""
        from sooth_core.audit.page import render_page

        return render_page(self)

    def _break_down(self, item: Audited, report: Report) -> None:
        self.by_metadata.add(report.metadata, flagged=not report.ok)
        self.retries.add(item.attempt or 1, report.outcome)
        if item.time:
            self.over_time.add(item.time, flagged=not report.ok)
        if report.action:
            self.actions[report.action] += 1
        if report.outcome is not Outcome.UNCHECKED:  # Such an answer needs sources, and no rule.
            for verdict in report.flagged:
                self._groups.add(verdict, item.hallucinated)


def summarise(
    path: str | os.PathLike[str], *, by: str | Iterable[str] = (), ignore: IgnoreRule | Iterable[IgnoreRule] = ()
) -> Summary:
    """Sums up a guard's record or an audit's output, finished or not. It needs no model.

    `by` names the metadata keys to give rates by. `ignore` shows what more rules would change.
    """
    summary, ignoring = Summary(by_metadata=ByMetadata([by] if isinstance(by, str) else by)), Ignoring(ignore)
    for item in read_results(path):
        if ignoring.rules and isinstance(item, Audited) and item.report:
            item = replace(item, report=ignoring.applied_to(item.report))
        summary.add(item)
    if ignoring.rules:
        names = sorted({*summary.settings.get("ignore", ()), *rule_names(ignoring.rules)})
        summary.settings = {**summary.settings, "ignore": names}
    return summary


def _as_dicts(rates: Mapping[Any, Rate]) -> dict[str, Any]:
    return {str(name): rate.to_dict() for name, rate in rates.items()}


def _reasons(report: Report) -> list[str]:
    return sorted({verdict.reason for verdict in report.flagged})


def _rank(item: Audited) -> tuple[int, float]:
    return (-_SEVERITY[item.report.outcome], -item.report.risk) if item.report else (0, 0.0)
