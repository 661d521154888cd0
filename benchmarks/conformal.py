"""Tests the false-alarm bound of `sooth calibrate` over repeated splits of an audited, labelled set. It runs no model.

python -m benchmarks.conformal AUDIT.jsonl [--groups ROWS.jsonl]
"""

import argparse
import math
import random
import statistics
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from benchmarks.rows import read_rows
from sooth_core.audit.rows import Audited, read_audited
from sooth_core.errors import InputError
from sooth_core.labels.conformal import Point, RateOutOfReach, TooFewLabels, fit_threshold
from sooth_core.labels.sampling import FLAGGED, PASSED, Design
from sooth_core.verdicts.cutoffs import flag_threshold


class Answer(NamedTuple):
    line: int
    cutoff: float
    bad: bool
    stratum: str
    group: str


class Trial(NamedTuple):
    """The shares flagged in the half that was held out."""

    false_alarms: float
    caught: float


def read_answers(audit: Path, groups: Path | None = None) -> list[Answer]:
    group_of = {row.id: row.group for row in read_rows(groups)} if groups else {}
    return [
        Answer(
            item.line,
            flag_threshold(item.report),
            item.hallucinated,
            PASSED if item.report.ok else FLAGGED,
            group_of[str(item.id)] if groups else str(item.line),
        )
        for item in read_audited(audit)
        if isinstance(item, Audited) and item.report and item.hallucinated is not None
    ]


def reviewed(answers: Sequence[Answer], count: int, seed: str) -> list[Point]:
    """What a review of these answers holds after `count` labels."""
    design = Design(seed)
    turns = sorted((design.turn(answer.line, answer.stratum), answer) for answer in answers)
    reach = turns[count][0] if count < len(turns) else design.end
    return [
        Point(answer.cutoff, answer.bad, design.weight(answer.stratum, reach), design.is_even(answer.line, reach))
        for _, answer in turns[:count]
    ]


def trials(
    answers: Sequence[Answer], rate: float, certainty: float | None, review: int | None, splits: int
) -> Iterator[Trial | None]:
    """None where the fit is refused."""
    groups = sorted({answer.group for answer in answers})
    for split in range(splits):
        chosen = set(random.Random(split).sample(groups, len(groups) // 2))
        fitted = [answer for answer in answers if answer.group in chosen]
        held = [answer for answer in answers if answer.group not in chosen]
        points = reviewed(fitted, review, str(split)) if review else [Point(one.cutoff, one.bad) for one in fitted]
        try:
            threshold = fit_threshold(points, rate, certainty)
        except (TooFewLabels, RateOutOfReach):
            yield None
        else:
            yield Trial(*(_mean([one.cutoff < threshold for one in held if one.bad is bad]) for bad in (False, True)))


def table(answers: Sequence[Answer], rates: Sequence[float], review: int, splits: int) -> Iterator[str]:
    """A refused fit writes no profile, so it raises no alarm. The promises are about all splits, counted so."""
    yield "| Labels | Rate | Promise | Refused | False alarms, all splits | In fitted splits | Splits above | Caught |"
    yield "|---|---|---|---|---|---|---|---|"
    for count, rate, certainty in product((None, review), rates, (None, 0.95)):
        done = [trial for trial in trials(answers, rate, certainty, count, splits) if trial]
        alarms = [trial.false_alarms for trial in done]
        of_all = alarms + [0.0] * (splits - len(done))
        cells = (
            f"review of {count}" if count else "half the rows",
            f"{rate:.0%}",
            f"{certainty:.0%} certain" if certainty else "on average",
            f"{1 - len(done) / splits:.1%}",
            f"{_mean(of_all):.2%} ± {statistics.pstdev(of_all) / math.sqrt(splits):.2%}",
            f"{_mean(alarms):.2%}" if done else "-",
            f"{sum(share > rate for share in alarms) / splits:.1%}",
            f"{_mean([trial.caught for trial in done]):.1%}" if done else "-",
        )
        yield f"| {' | '.join(cells)} |"


def _mean(values: Sequence[float]) -> float:
    return statistics.fmean(values) if values else math.nan


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("audit", type=Path, help="the output of `sooth audit`, on rows with labels")
    parser.add_argument("--groups", type=Path, help="the audit's input: rows of one group then stay in one half")
    parser.add_argument("--rates", type=float, nargs="+", default=[0.05, 0.1, 0.2])
    parser.add_argument("--review", type=int, default=200, help="the labels of a simulated review")
    parser.add_argument("--splits", type=int, default=1000)
    options = parser.parse_args(arguments)
    try:
        answers = read_answers(options.audit, options.groups)
        good = [answer for answer in answers if not answer.bad]
        if not good or min(options.splits, options.review) < 1:
            raise InputError("Give an audit with good answers in it, and at least one split and one label.")
        stuck = _mean([answer.cutoff == 0 for answer in good])
        print(f"{len(good)} good and {len(answers) - len(good)} bad answers, {options.splits} splits into halves.")
        print(f"{stuck:.1%} of the good answers are flagged at every threshold. ± is one standard error.\n")
        print("\n".join(table(answers, options.rates, options.review, options.splits)))
    except (InputError, KeyError, OSError, ValueError) as error:
        parser.error(f"{type(error).__name__}: {error}")


if __name__ == "__main__":
    main()
