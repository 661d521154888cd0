"""`sooth summary`: sum up a guard's record or an audit, with no model. `sooth audit` ends in the same way."""

import json
from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sooth_core._utils.files import atomic_write, writing
from sooth_core.cli import console
from sooth_core.cli.options import add_ignore_option, ignore_rules
from sooth_core.cli.targets import FileKind, require_kind
from sooth_core.errors import InputError

if TYPE_CHECKING:
    from sooth_core.audit.summary import Summary


def register(subparsers: "_SubParsersAction[Any]") -> None:
    """Adds the command and its options."""
    purpose = "sum up a guard's record or an audit, with no model"
    parser: ArgumentParser = subparsers.add_parser("summary", help=purpose, description=purpose)
    parser.add_argument("file", metavar="FILE", type=Path, help="a guard's record, or the output of `sooth audit`")
    add_summary_options(parser)
    add_ignore_option(parser)
    parser.set_defaults(run=run)


def add_summary_options(parser: ArgumentParser) -> None:
    """Adds the options that say what a summary holds and where it goes."""
    parser.add_argument("--html", metavar="FILE", type=Path, help="also write the summary as a page")
    parser.add_argument("--format", choices=("plain", "json"), default="plain", help="of the summary (default: plain)")
    parser.add_argument(
        "--by",
        metavar="KEY",
        action="append",
        help="give rates by this metadata key. It may be repeated (default: each key that has a few values)",
    )


def run(options: Namespace) -> int:
    """Runs the command, and returns its exit code."""
    from sooth_core.audit.summary import summarise

    check_page(options.html, options.file)
    summary = summarise(options.file, by=options.by or (), ignore=ignore_rules(options))
    if not summary.rates():
        cause = f" Line {summary.errors[0].line}: {summary.errors[0].error}" if summary.errors else ""
        raise InputError(f"{options.file} has no verdicts.{cause}")
    deliver_summary(summary, options)
    return 0


def check_page(page: Path | None, *others: Path) -> None:
    """Refuses a page's path before any work is done."""
    from sooth_core.audit.output import check_target

    if page:
        check_target(page, *others)
        require_kind(page, FileKind.AUDIT_PAGE)


def deliver_summary(summary: "Summary", options: Namespace) -> None:
    """Writes the page first, so that it is there whatever becomes of standard output."""
    if options.html:
        with writing(options.html), atomic_write(options.html) as page:
            page.write(summary.to_html().encode())
    console.show(f"{json.dumps(summary.to_dict(), indent=2) if options.format == 'json' else summary}\n")
