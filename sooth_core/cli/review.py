"""`sooth review`: label audited answers, one at a time."""

import secrets
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sooth_core._utils.escaping import one_line
from sooth_core.cli import console
from sooth_core.errors import InputError
from sooth_core.labels.sampling import PASSED_RATE, Design

if TYPE_CHECKING:
    from sooth_core.labels.review import Review

_PROMPT = "[g]ood  [b]ad  [s]kip  [u]ndo  [v]iew sources  [q]uit > "
_WORDS = ("good", "bad", "skip", "undo", "view", "quit")
_KEYS = {key: word for word in _WORDS for key in (word, word[0])}
_HELP = "Type a letter, then Enter. An answer is good if its sources back every claim, and bad if they do not."
_NO_ROWS = "An audit keeps only the evidence. To read whole sources, run again with --rows and the audit's input."


def register(subparsers: Any) -> None:
    """Adds the command and its options."""
    purpose = "label audited answers as good or bad, and estimate the error rates"
    parser = subparsers.add_parser("review", help=purpose, description=purpose)
    parser.add_argument("file", metavar="FILE", type=Path, help="the output of `sooth audit`")
    parser.add_argument("--rows", metavar="FILE", type=Path, help="the audit's input, to show whole sources")
    parser.add_argument("--labels", metavar="FILE", type=Path, help="default: NAME.labels.jsonl, beside NAME.jsonl")
    parser.add_argument(
        "--passed-rate",
        metavar="R",
        type=float,
        help=f"how often a passed answer comes up, relative to a flagged one (default: {PASSED_RATE})",
    )
    parser.add_argument("--seed", help="fixes the order of a new review (default: random)")
    parser.add_argument("--skipped", action="store_true", help="offer skipped answers again, first")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    """Runs the command, and returns its exit code."""
    from sooth_core.labels.review import Review
    from sooth_core.labels.screen import rate_lines
    from sooth_core.labels.store import labels_beside, open_labels

    if not options.file.is_file():
        raise InputError(f"{options.file} is not a file. Give the output of `sooth audit`.")
    path = options.labels or labels_beside(options.file)
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise InputError(f"Cannot keep labels in {path}. Name a file in a folder that exists.")
    rate = PASSED_RATE if options.passed_rate is None else options.passed_rate
    with open_labels(path, Design(options.seed or secrets.token_hex(8), rate)) as file:
        for flag, name in (("--passed-rate", "passed_rate"), ("--seed", "seed")):
            if getattr(options, name) not in (None, kept := getattr(file.labels.design, name)):
                raise InputError(f"{path} was begun with {flag} {kept}. Keep that, or name a new file with --labels.")
        review = Review(options.file, file, rows=options.rows, again=options.skipped)
        if left := review.left_out:
            console.tell("note", f"Left out {len(left)} unchecked rows. The first is {left[0].id!r}: {left[0].error}")
        _say([_HELP] if options.rows else [_HELP, _NO_ROWS])
        with suppress(KeyboardInterrupt):
            _step_through(review)
    _say(["", *rate_lines(review.sizes, review.labels)])
    if review.labels.by_line:
        _say([one_line(f"Labels are in {path}. Run the same command to go on, or `sooth calibrate` to use them.")])
    return 0


def _step_through(review: "Review") -> None:
    from sooth_core.labels.screen import answer_lines, source_lines
    from sooth_core.labels.store import BAD, GOOD, SKIPPED

    labels = {"good": GOOD, "bad": BAD, "skip": SKIPPED}
    while True:
        if review.done:
            _say(["", "Every answer has had its turn."])
            if _ask("[u]ndo  [q]uit > ") != "undo":
                return
            review.undo()
        audited, row = review.current()
        heading = f"== {one_line(str(audited.id))} ({len(review.labels.by_line)} of {review.sizes.total()} done) =="
        _say(["", heading, *(answer_lines(audited.report) if audited.report else ())])
        while (word := _ask(_PROMPT)) not in labels:
            if word == "quit":
                return
            if word == "undo" and review.undo():
                break
            if word == "view":
                _say(source_lines(row) if row else [_NO_ROWS])
            else:
                _say(["There is nothing to undo." if word == "undo" else _HELP])
        else:
            review.mark(labels[word])


def _ask(prompt: str) -> str:
    """The end of input means quit, and an unknown key gives ""."""
    _say([prompt], end="")
    try:
        typed = sys.stdin.readline() if sys.stdin else ""
    except UnicodeDecodeError:
        return ""
    if not (typed and sys.stdin.isatty()):
        _say([""])
    return _KEYS.get(typed.strip().lower(), "") if typed else "quit"


def _say(lines: Iterable[str], end: str = "\n") -> None:
    print("\n".join(lines), end=end, flush=True)
