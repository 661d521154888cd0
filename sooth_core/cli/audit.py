"""`sooth audit`: check a file of past answers."""

import sys
from argparse import ArgumentParser, Namespace, _SubParsersAction
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import Any

from sooth_core.cli.options import add_verifier_options, make_verifier
from sooth_core.cli.summary import add_summary_options, check_page, deliver_summary

_INCOMPLETE = 3
_INTERRUPTED = 130


def register(subparsers: "_SubParsersAction[Any]") -> None:
    """Adds the command and its options."""
    parser: ArgumentParser = subparsers.add_parser(
        "audit",
        help="check a file of past answers, and say how often a guard would fire",
        description="Check each row of a file. Run the same command again to resume.",
        epilog="Exit codes: 0 every row has a report, whatever its outcome; 3 a row has none, or an error.",
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        help="JSON Lines or CSV: id, question, sources or messages, answer, hallucinated",
    )
    parser.add_argument("-o", "--output", metavar="OUT.jsonl", type=Path, required=True, help="one line for each row")
    add_summary_options(parser)
    parser.add_argument("--workers", metavar="N", type=int, help="default: one a core, as far as memory allows")
    parser.add_argument(
        "--engine", choices=("local", "ray"), default="local", help="ray uses the cluster at RAY_ADDRESS, if set"
    )
    parser.add_argument("--quiet", action="store_true", help="show no progress")
    add_verifier_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    """Runs the command, and returns its exit code."""
    from sooth_core.audit.progress import Progress
    from sooth_core.audit.run import audit

    check_page(options.html, options.file, options.output)
    try:
        # Ray prints its notices on standard output, which is for the summary.
        with closing(Progress(sys.stderr)) as progress, redirect_stdout(sys.stderr):
            summary = audit(
                options.file,
                options.output,
                verifier=make_verifier(options, threads=1),
                workers=options.workers,
                engine=options.engine,
                on_progress=None if options.quiet else progress,
                by=options.by or (),
            )
    except KeyboardInterrupt:
        print("Stopped. Run the same command again to resume.", file=sys.stderr)
        return _INTERRUPTED
    deliver_summary(summary, options)
    return _INCOMPLETE if summary.outcomes["error"] else 0
