"""The accuracy benchmark's tables, from rows and their reports. Nothing here runs a model."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import corroborate
import numpy as np

from benchmarks import measures
from benchmarks.rows import Row
from sooth_core import Outcome, Report, Severity, check_answer
from sooth_core.render.text import render_verdict
from sooth_core.report import FindingCode
from sooth_core.verdicts.cutoffs import flag_threshold

LONG_CONVERSATION = 4  # Good replies. The more a conversation has, the likelier it is to meet a false alarm.
_COLUMNS = {
    "Bad caught": measures.caught,
    "Good flagged": measures.false_alarms,
    "F1": measures.f1,
    "Balanced accuracy": measures.balanced_accuracy,
}


class Result(NamedTuple):
    """A row with what Sooth made of it."""

    row: Row
    report: Report
    seconds: float

    @property
    def is_right(self) -> bool:
        """Whether the outcome is the one that the row expects."""
        if self.row.expect == "no_claims":
            return self.report.outcome is Outcome.NO_CLAIMS
        return self.report.ok != self.row.bad


def tables(results: Sequence[Result]) -> Iterator[str]:
    """All the figures, as lines of Markdown."""
    yield from _systems(results)
    for column in ("kind", "domain"):
        yield from _breakdown(results, column)
    yield f"\nRows right: {_count([result.is_right for result in results])}"
    yield from _conversations(results)
    bad, risk = _outcomes(results)
    yield f"AUROC of risk: {measures.auroc(bad, risk):.3f}"
    yield f"Calibration error of risk: {measures.calibration_error(bad, risk):.3f}"
    yield f"The same, with bad rows weighted to one in ten: {measures.calibration_error(bad, risk, 0.1):.3f}"
    if any(result.row.spans for result in results):
        yield f"Span F1, by character: {span_f1(results):.3f}"
        yield f"Bad answers whose wrong claims all passed above 0.95: {sum(map(_surely_passed, results))}"
    if errors := sum(bool(result.report.error) for result in results):
        yield f"Rows that could not be checked, and count as flagged: {errors}"


def thresholds(results: Sequence[Result], values: Sequence[float]) -> Iterator[str]:
    """What other thresholds would have given, worked out from the reports."""
    yield f"\n| Threshold | Bad caught | Good flagged |\n{'|---' * 3}|"
    cutoffs = [(result.row.bad, flag_threshold(result.report)) for result in results]
    for value in values:
        cells = (_count([cutoff < value for bad, cutoff in cutoffs if bad is wanted]) for wanted in (True, False))
        yield f"| {value} | {' | '.join(cells)} |"


def mistakes(results: Sequence[Result]) -> Iterator[str]:
    """Each row that came out wrong, with the verdicts that matter."""
    for row, report, _ in sorted((result for result in results if not result.is_right), key=attrgetter("row.id")):
        yield f"\n### {row.id} ({row.kind or row.task}): expected {row.expect}, got {report.outcome}"
        if report.error:
            yield report.error
        marked = [verdict for verdict in report.verdicts if _is_marked(row, verdict.start, verdict.end)]
        yield from map(render_verdict, report.flagged or marked or report.verdicts)


def span_f1(results: Sequence[Result]) -> float:
    """How well the faulted words match the labelled ones."""
    shared = total = 0
    for row, report, _ in results:
        marked = {at for span in row.spans for at in range(span.start, span.end)}
        findings = [found for verdict in report.flagged for found in verdict.findings]
        faults = [
            found
            for found in findings
            if found.severity is Severity.CRITICAL or found.code == FindingCode.UNSUPPORTED_WORDS
        ]
        found = {at for fault in faults for at in range(fault.start, fault.end)}
        shared, total = shared + len(marked & found), total + len(marked) + len(found)
    return 2 * shared / total


def plot_reliability(results: Sequence[Result], path: Path) -> None:
    """Draws the share of bad answers against their risk."""
    from matplotlib.figure import Figure

    said, seen, counts = zip(*measures.reliability(*_outcomes(results)), strict=True)
    figure = Figure(figsize=(4.5, 4.5), layout="tight")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], "--", color="grey")
    axes.plot(said, seen, "o-")
    for x, y, count in zip(said, seen, counts, strict=True):
        axes.annotate(str(count), (x, y), xytext=(5, -10), textcoords="offset points", fontsize=8)
    axes.set(xlabel="Mean risk (labels count answers)", ylabel="Share labelled bad", title="Reliability of risk")
    figure.savefig(path)


def _systems(results: Sequence[Result]) -> Iterator[str]:
    rows = [result.row for result in results]
    yield f"| System | Rows | {' | '.join(_COLUMNS)} | ms an answer (median, 95th) |\n{'|---' * 7}|"
    yield _sooth_line("Sooth", results)
    yield _line("Sooth, judge's probabilities alone", rows, [_judge_flags(result.report) for result in results])
    if all(map(_is_plain_text, rows)):  # corroborate takes nothing else.
        yield _rule_line("check_answer", rows, lambda row: not check_answer(row.question, row.sources, row.answer).ok)
        yield _rule_line(
            "corroborate", rows, lambda row: not corroborate.check_answer(row.question, row.sources, row.answer).ok()
        )
    for peer in sorted(set.intersection(*(set(row.peers) for row in rows))):
        yield _line(f"{peer} (stored)", rows, [row.peers[peer] >= 0.5 for row in rows])
    for task, own in _parts(results, "task").items():
        yield _sooth_line(f"Sooth on {task}", own)


def _breakdown(results: Sequence[Result], column: str) -> Iterator[str]:
    if parts := _parts(results, column):
        yield f"\n| {column.capitalize()} | Bad caught | Good flagged |\n{'|---' * 3}|"
    for name, own in parts.items():
        cells = (_count([not one.report.ok for one in own if one.row.bad is bad]) for bad in (True, False))
        yield f"| {name} | {' | '.join(cells)} |"


def _conversations(results: Sequence[Result]) -> Iterator[str]:
    alarms: defaultdict[str, list[bool]] = defaultdict(list)
    for row, report, _ in results:
        if row.conversation and not row.bad:
            alarms[row.conversation].append(not report.ok)
    if alarms:
        replies = sum(map(len, alarms.values())) / len(alarms)
        seen = _count([any(flags) for flags in alarms.values()])
        yield f"Conversations that see a false alarm: {seen}, with {replies:.1f} good replies checked in each"
    if long := [any(flags) for flags in alarms.values() if len(flags) >= LONG_CONVERSATION]:
        yield f"Those with {LONG_CONVERSATION} or more good replies: {_count(long)}"


def _parts(results: Sequence[Result], column: str) -> dict[str, list[Result]]:
    """The results for each value of the column, unless all rows have the same one."""
    parts: defaultdict[str, list[Result]] = defaultdict(list)
    for result in results:
        parts[getattr(result.row, column) or "(none)"].append(result)
    return dict(sorted(parts.items())) if len(parts) > 1 else {}


def _count(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)} ({sum(flags) / len(flags):.1%})" if flags else ""


def _is_plain_text(row: Row) -> bool:
    return all(isinstance(text, str) for text in (row.answer, *row.sources))


def _outcomes(results: Sequence[Result]) -> tuple[measures.Array, measures.Array]:
    return np.array([result.row.bad for result in results]), np.array([result.report.risk for result in results])


def _is_marked(row: Row, start: int, end: int) -> bool:
    return any(span.start < end and start < span.end for span in row.spans)


def _surely_passed(result: Result) -> bool:
    wrong = [verdict for verdict in result.report.verdicts if _is_marked(result.row, verdict.start, verdict.end)]
    return bool(wrong) and all(v.kind == "PASS" and v.probabilities.get("supports", 0) > 0.95 for v in wrong)


def _judge_flags(report: Report) -> bool:
    facts = (verdict for verdict in report.verdicts if verdict.kind != "UNCHECKABLE")
    return any(verdict.probabilities.get("supports", 0) < report.threshold for verdict in facts)


def _sooth_line(name: str, results: Sequence[Result]) -> str:
    rows, reports, seconds = zip(*results, strict=True)
    return _line(name, rows, [not report.ok for report in reports], seconds)


def _rule_line(name: str, rows: Sequence[Row], flags: Callable[[Row], bool]) -> str:
    flagged, times = [], []
    for row in rows:
        started = time.perf_counter()
        flagged.append(flags(row))
        times.append(time.perf_counter() - started)
    return _line(name, rows, flagged, times)


def _line(name: str, rows: Sequence[Row], flags: Sequence[bool], times: Sequence[float] = ()) -> str:
    bad, flagged, groups = np.array([row.bad for row in rows]), np.array(flags), [row.group for row in rows]
    cells = [name, str(len(rows))]
    for measure in _COLUMNS.values():
        value, (low, high) = measure(bad, flagged), measures.interval(measure, bad, flagged, groups)
        cells.append("" if np.isnan(value) else f"{100 * value:.1f} ({100 * low:.0f}–{100 * high:.0f})")
    cells.append(", ".join(f"{1000 * seconds:.0f}" for seconds in np.percentile(times, [50, 95])) if times else "")
    return f"| {' | '.join(cells)} |"
