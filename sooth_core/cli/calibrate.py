"""`sooth calibrate`: fit the threshold to labelled answers."""

import sys
from argparse import SUPPRESS, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from sooth_core._utils.escaping import one_line
from sooth_core.cli import console
from sooth_core.cli.options import add_verifier_options, ignore_rules, make_verifier
from sooth_core.cli.targets import FileKind, require_kind
from sooth_core.errors import InputError
from sooth_core.verdicts.cutoffs import LOWEST
from sooth_core.verdicts.profile import Profile

_REFUSED = ("--confidence", "--profile", "--second-opinion")


def register(subparsers: Any) -> None:
    """Adds the command and its options."""
    purpose = "fit the threshold to labelled answers, with a bound on false alarms"
    parser = subparsers.add_parser("calibrate", help=purpose, description=purpose, conflict_handler="resolve")
    parser.add_argument("file", metavar="FILE", type=Path, help="labelled rows, or the output of `sooth audit`")
    parser.add_argument(
        "--max-false-alarms",
        metavar="RATE",
        type=float,
        default=0.05,
        help="the share of good answers that may be flagged (default: 0.05)",
    )
    parser.add_argument(
        "--certainty", metavar="P", type=float, help="keep the rate with this probability (default: on average)"
    )
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the profile to this file")
    parser.add_argument("--labels", metavar="FILE", type=Path, help="of `sooth review` (default: those beside FILE)")
    parser.add_argument("--workers", metavar="N", type=int, help="for raw rows (default: one a core)")
    add_verifier_options(parser)
    for flag in _REFUSED:
        parser.add_argument(flag, help=SUPPRESS)
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    """Runs the command, and returns its exit code."""
    from sooth_core.audit.output import check_target
    from sooth_core.audit.progress import Progress
    from sooth_core.audit.rows import Row, read_any
    from sooth_core.labels.fitting import calibrate
    from sooth_core.labels.store import labels_beside

    for flag in _REFUSED:
        if getattr(options, flag[2:].replace("-", "_")) is not None:
            raise InputError(f"calibrate picks the threshold of one judge, so it takes no {flag}.")
    if options.output:
        check_target(options.output, options.file, options.labels or labels_beside(options.file))
        require_kind(options.output, FileKind.PROFILE)
    needs_judge = options.judge or (options.file.is_file() and any(isinstance(i, Row) for i in read_any(options.file)))
    # At the lowest threshold, a report tells for each claim at which others it would pass.
    lowest = Namespace(**{**vars(options), "confidence": LOWEST})
    with closing(Progress(sys.stderr)) as progress:
        profile = calibrate(
            options.file,
            max_false_alarms=options.max_false_alarms,
            certainty=options.certainty,
            labels=options.labels,
            verifier=make_verifier(lowest, threads=1) if needs_judge else None,
            ignore=ignore_rules(options),
            workers=options.workers,
            on_progress=progress,
        )
    if options.output:
        profile.save(options.output)
    ending = f"Wrote {options.output}. Load it with --profile, or Verifier(profile=...)."
    lines = [*_describe(profile), ending if options.output else "Give -o FILE to save this as a profile."]
    console.show("".join(f"{one_line(line)}\n" for line in lines))
    return 0


def _describe(profile: Profile) -> Iterator[str]:
    from sooth_core.labels.estimates import Estimate

    fit = profile.fit
    rate = f"{fit['max_false_alarms'] * 100:g}%"
    labels = f"{fit['good']} good and {fit['bad']} bad answers" + (" of a review" if fit["from_review"] else "")
    caught = Estimate(**fit["caught"]) if fit["caught"] else "unknown, since none is labelled bad"
    yield f"Threshold {profile.threshold:g} for the judge {profile.judge}, from {labels}."
    if fit["certainty"] is None:
        yield f"Promise: at most {rate} of new good answers are flagged, on average over samples of labels."
        yield "This one fit may lie above that or below it. --certainty 0.95 bounds the fit itself."
    else:
        yield f"Promise: with {fit['certainty'] * 100:g}% certainty, at most {rate} of new good answers are flagged."
    yield f"Good answers flagged among these labels: {fit['false_alarms']['value']:.1%}."
    yield f"Bad answers caught: {caught}."
    if "ignore" in fit:
        yield f"The profile loads only with the same claims ignored: {', '.join(fit['ignore'])}."
    if fit["skipped"]:
        yield f"{fit['skipped']} skipped answers were taken at their worst. `sooth review --skipped` offers them again."
