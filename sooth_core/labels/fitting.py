"""From a labelled file to a profile."""

import math
import os
import shlex
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path

from sooth_core.audit.rates import Rate
from sooth_core.errors import InputError
from sooth_core.labels.conformal import Point, RateOutOfReach, check_targets, fit_threshold
from sooth_core.labels.points import OnProgress, read_sample
from sooth_core.labels.store import labels_beside
from sooth_core.verdicts.cutoffs import LOWEST
from sooth_core.verdicts.ignoring import IgnoreRule, Ignoring, rule_names
from sooth_core.verdicts.profile import Profile
from sooth_core.verifier import Verifier


def calibrate(
    rows: str | os.PathLike[str],
    *,
    max_false_alarms: float = 0.05,
    certainty: float | None = None,
    labels: str | os.PathLike[str] | None = None,
    verifier: Verifier | None = None,
    ignore: IgnoreRule | Iterable[IgnoreRule] = (),
    workers: int | None = 1,
    on_progress: OnProgress | None = None,
) -> Profile:
    """Fits the highest threshold that keeps the rate: on average or, given `certainty`, with that probability.

    `labels` is the file of a review, which is found by itself beside an audit. `verifier` checks raw rows, and must
    have the judge of audited ones. Claims that `ignore` or the verifier's own rules select never count as flagged.
    Rows that are left out are reported as warnings.
    """
    check_targets(max_false_alarms, certainty)
    if workers is not None and workers < 1:
        raise InputError(f"The number of workers is {workers}. Give 1 or more.")
    path = Path(rows)
    if not path.is_file():
        raise InputError(f"{path} is not a file. Give labelled rows, or the output of `sooth audit`.")
    beside = labels_beside(path)
    labels_path = Path(labels or beside) if labels or beside.exists() else None
    ignoring = Ignoring([*Ignoring(ignore).rules, *(verifier.ignore if verifier else ())])
    sample = read_sample(path, labels_path, ignoring)
    for note in sample.notes:
        warnings.warn(note, stacklevel=2)
    if sample.waiting:
        verifier = verifier or Verifier(threshold=LOWEST)
    judge = _one_judge(sample.judges | ({verifier.judge_name} if verifier else set()))
    if verifier is None and judge.startswith("local-") and judge != Verifier().judge_name:
        command = shlex.join(["sooth", "calibrate", "ROWS", *(["--labels", str(labels_path)] if labels_path else [])])
        warnings.warn(
            f"{path} was audited by the judge {judge!r} of another release, so this release will not load the profile. "
            f"Fit today's judge to the same labels with `{command}`, where ROWS is the file that was audited.",
            stacklevel=2,
        )
    if sample.waiting and verifier:
        # Too few labels are refused before the model runs.
        fit_threshold(
            [Point(1.0, p.bad, p.weight, p.even) for p in sample.points.values()], max_false_alarms, certainty
        )
        if refused := sample.check(verifier, workers, on_progress):
            warnings.warn(f"Left out {refused} rows that could not be checked.", stacklevel=2)
    points = list(sample.points.values())
    try:
        threshold = fit_threshold(points, max_false_alarms, certainty)
    except RateOutOfReach as error:
        causes = "; ".join(f"{count} for {cause}" for cause, count in sample.stuck.most_common())
        raise RateOutOfReach(f"{error} Always flagged: {causes}." if causes else str(error)) from None
    fit: dict[str, object] = {
        "max_false_alarms": max_false_alarms,
        "certainty": certainty,
        "from_review": sample.from_review,
        **{
            name: sum(p.bad is bad for p in points) for name, bad in (("good", False), ("bad", True), ("skipped", None))
        },
        "false_alarms": _flagged([point for point in points if point.bad is False], threshold),
        "caught": _flagged([point for point in points if point.bad], threshold),
    }
    if ignored := sorted({*sample.ignored, *rule_names(ignoring.rules)}):
        fit["ignore"] = ignored
    return Profile(threshold=threshold, judge=judge, fit=fit)


def _one_judge(names: set[str]) -> str:
    if len(names) > 1:
        raise InputError(f"A profile is for one judge, and here are {' and '.join(sorted(map(repr, names)))}.")
    name = next(iter(names), "")
    if "+" in name:
        raise InputError(
            f"{name!r} has a second opinion. Which claims it is asked about depends on the threshold, so no bound "
            "holds. Calibrate with one judge."
        )
    return name


def _flagged(points: Sequence[Point], threshold: float) -> dict[str, float] | None:
    """No weight exceeds 1, so the weights' sum understates the sample's size, and the interval errs wide."""
    if not points:
        return None
    count = math.fsum(point.weight for point in points if point.cutoff < threshold)
    rate = Rate(count, math.fsum(point.weight for point in points))  # type: ignore[arg-type]
    return dict(zip(("value", "low", "high"), (round(share, 4) for share in (rate.share, *rate.interval)), strict=True))
