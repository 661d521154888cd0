"""Turns a file of rows, raw or audited, and its labels into the points that a threshold is fitted to."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from sooth_core.audit import pool
from sooth_core.audit.rows import Audited, BadRow, Row, read_any
from sooth_core.errors import CheckError, InputError
from sooth_core.labels.conformal import Point
from sooth_core.labels.store import Labels, read_labels
from sooth_core.report import Outcome, Report, Severity
from sooth_core.verdicts.cutoffs import ALWAYS, LOWEST, NEVER, flag_threshold
from sooth_core.verdicts.ignoring import Ignoring
from sooth_core.verifier import Verifier

OnProgress = Callable[[int, int, Audited | None], object]

_UNCITED = (
    "a REVIEW that this judge may have had no evidence for "
    f"(to find out, give the raw rows, or audit with --confidence {LOWEST})"
)


@dataclass(slots=True)
class Sample:
    """`points` and `waiting` are keyed by input line. A point's cutoff is known once its row has left `waiting`."""

    points: dict[int, Point] = field(default_factory=dict)
    waiting: dict[int, Row] = field(default_factory=dict)
    judges: set[str] = field(default_factory=set)
    stuck: Counter[str] = field(default_factory=Counter)  # Why answers not known to be bad are always flagged.
    notes: list[str] = field(default_factory=list)
    from_review: bool = False
    ignoring: Ignoring = field(default_factory=Ignoring)  # Applied to stored reports too.
    ignored: set[str] = field(default_factory=set)  # The names of the rules that an audit was made with.

    def settle(self, line: int, report: Report) -> None:
        """Works out a point's cutoff from its report."""
        report = self.ignoring.applied_to(report)
        self.judges.add(report.judge or "")
        cutoff = flag_threshold(report, cautious=_may_cite_nothing(report))
        point = self.points[line] = replace(self.points[line], cutoff=cutoff)
        if cutoff == ALWAYS and not point.bad:
            self.stuck["a skip in the review" if point.bad is None else _cause(report)] += 1

    def check(self, verifier: Verifier, workers: int | None, on_progress: OnProgress | None) -> int:
        """Checks the waiting rows, and returns how many were malformed. A failure of the judge stops the fit."""
        rows, self.waiting, refused = list(self.waiting.values()), {}, []
        with closing(pool.check_rows(verifier, iter(rows), len(rows), workers)) as results:
            for done, (audited, judge_failed) in enumerate(results, 1):
                if judge_failed:
                    raise CheckError(f"The row {audited.id!r} could not be checked. {audited.error}")
                if audited.report:
                    self.settle(audited.line, audited.report)
                else:
                    refused.append(self.points.pop(audited.line))
                if on_progress:
                    on_progress(done, len(rows), audited)
        return len(refused)


def read_sample(path: Path, labels_path: Path | None, ignoring: Ignoring | None = None) -> Sample:
    """Reads the labelled rows. A review stands for the file, or corrects it if every row has its own label."""
    labels = None if labels_path is None else read_labels(labels_path)
    sample, left_out = Sample(ignoring=ignoring or Ignoring()), list[Audited | BadRow]()
    missing = dict(labels.by_line) if labels else {}
    rows, own = 0, dict[int, Point]()
    for item in _usable(path, left_out):
        rows += 1
        if (label := missing.get(item.line)) and (label.id, label.digest) == (item.id, item.digest):
            del missing[item.line]
        if item.hallucinated is not None:
            own[item.line] = Point(NEVER, item.hallucinated)
    if missing:
        raise InputError(
            f"{labels_path} is of other rows: in {path}, the row {next(iter(missing.values())).id!r} is missing, "
            "changed or unchecked. Give the file that was reviewed, or move the labels away."
        )
    if left_out:
        sample.notes.append(f"Left out {len(left_out)} rows. The first is {left_out[0].id!r}: {left_out[0].error}")
    if labels and labels.by_line and len(own) < rows:
        sample.points, sample.from_review = _reviewed(labels), True
        if own:
            sample.notes.append(f"The hallucinated labels of {len(own)} rows are unused: {labels_path} has a review.")
    elif own:
        fixes = {line: label.bad for line, label in (labels.by_line if labels else {}).items() if label.bad is not None}
        sample.points = own | {line: Point(NEVER, bad) for line, bad in fixes.items()}
        sample.notes += [f"{len(fixes)} labels from {labels_path} replace the rows' own."] if fixes else []
        if len(own) < rows:
            sample.notes.append(f"{len(own)} of {rows} rows have labels. The bound holds only if chance chose them.")
    else:
        cause = " ".join(sample.notes)
        raise InputError(f"{path} has no labels. Add a hallucinated column, or run `sooth review`. {cause}".strip())
    for item in _usable(path, []):
        if item.line in sample.points and isinstance(item, Row):
            sample.waiting[item.line] = item
        elif item.line in sample.points and isinstance(item, Audited) and item.report:
            sample.settle(item.line, item.report)
            sample.ignored.update(item.settings.get("ignore", ()))
    return sample


def _usable(path: Path, left_out: list[Audited | BadRow]) -> Iterator[Row | Audited]:
    seen = set()
    for item in read_any(path):
        if isinstance(item, BadRow) or (isinstance(item, Audited) and item.report is None):
            left_out.append(item)
        elif item.line in seen:
            raise InputError(f"{path} has two results for input line {item.line}. Give the output of one audit.")
        else:
            seen.add(item.line)
            yield item


def _reviewed(labels: Labels) -> dict[int, Point]:
    design, reach = labels.design, labels.reach
    return {
        label.line: Point(NEVER, label.bad, design.weight(label.stratum, reach), design.is_even(label.line, reach))
        for label in labels.sample()
    }


def _may_cite_nothing(report: Report) -> bool:
    """Says whether the judge picks its own evidence. A report stores only its name to tell by."""
    return not (report.judge or "").startswith("local-")


def _cause(report: Report) -> str:
    if report.outcome is Outcome.UNCHECKED:
        return "no sources"
    if any(found.severity is Severity.CRITICAL for verdict in report.flagged for found in verdict.findings):
        return "exact findings"
    if any(verdict.reason == "unsupported_language" for verdict in report.flagged):
        return "a language that the judge does not read"
    return (
        "a claim that the judge finds contradicted, or without evidence"
        if flag_threshold(report) == ALWAYS
        else _UNCITED
    )
