"""Parses the command line, and turns every error into one line and exit code 3."""

import argparse
import sys
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NoReturn

from sooth_core import __version__
from sooth_core.cli import audit, calibrate, commands, console, review, serve, summary
from sooth_core.cli.options import add_verifier_options
from sooth_core.cli.replay import CASES
from sooth_core.errors import InputError, SoothError
from sooth_core.render import FORMATS

ERROR = 3
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse would exit 2, which means REVIEW here."""
        raise InputError(message)


def parser() -> argparse.ArgumentParser:
    """Returns the parser of the command and its subcommands."""
    top = _Parser(
        prog="sooth",
        usage="sooth --source SOURCE... --text FILE [options]\n       sooth COMMAND [options]",
        description="Check an answer, claim by claim, against its sources.",
        epilog="Exit codes: 0 passed or no claims, 1 a claim failed, 2 a claim needs review, 3 not checked.",
    )
    top.add_argument("--version", action="version", version=f"sooth {__version__}")
    _add_inputs(top)
    _add_outputs(top)
    add_verifier_options(top)
    top.set_defaults(run=commands.check)
    others = top.add_subparsers(title="other commands", metavar="COMMAND", prog="sooth")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return others.add_parser(name, help=purpose, description=purpose)

    demo = command("demo", "replay a stored check, with no model and no network")
    demo.add_argument("--case", choices=CASES, default="en", help="English or Indonesian (default: en)")
    _add_outputs(demo, logs=False)
    demo.set_defaults(run=commands.demo)

    example = command("example", "check a bundled answer that has errors in it")
    _add_outputs(example, fail_on="never")
    add_verifier_options(example)
    example.set_defaults(run=commands.example)

    download = command("download", "fetch and compile the models ahead of time")
    download.add_argument(
        "--language", metavar="CODE", nargs="+", action="extend", help="only what these languages need (default: all)"
    )
    download.add_argument("--model-dir", metavar="DIR", type=Path, help="also copy the models to this folder")
    download.set_defaults(run=commands.download)

    for module in (audit, summary, review, calibrate, serve):
        module.register(others)
    _keep_earlier_options(top, others.choices.values())
    return top


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit code."""
    console.prepare()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: console.tell("note", str(message))
            options = parser().parse_args(argv)
            code = int(options.run(options))
        console.flush()
        return code
    except KeyboardInterrupt:
        console.tell("error", "Interrupted.")
        return INTERRUPTED
    except Exception as error:  # A traceback would exit 1, which means FAIL here.
        if isinstance(error, BrokenPipeError):
            console.discard(sys.stdout)
        console.tell("error", cause(error))
        return ERROR


def cause(error: Exception) -> str:
    """Returns what to tell the user of an error."""
    return str(error) if isinstance(error, SoothError) else f"{type(error).__name__}: {error}"


def _add_inputs(own: argparse.ArgumentParser) -> None:
    group = own.add_argument_group("what to check")
    group.add_argument(
        "--source",
        nargs="+",
        action="extend",
        help="files, folders, globs or URLs, or - for standard input; "
        "a JSON file of chat messages is read as a conversation",
    )
    group.add_argument(
        "--text", metavar="FILE", help="the answer, or - for standard input (default: a conversation's last reply)"
    )
    group.add_argument("--question", metavar="TEXT", help="the question that it answers")


def _add_outputs(own: argparse.ArgumentParser, *, fail_on: str = "review", logs: bool = True) -> None:
    group = own.add_argument_group("the result")
    group.add_argument(
        "--format",
        choices=(*FORMATS, "terminal"),
        help="default: terminal in a terminal, json, html or pdf if -o ends so, and else md",
    )
    group.add_argument("-o", "--output", metavar="FILE", help="write the report to this file")
    group.add_argument(
        "--whole-sources",
        action="store_true",
        default=None,
        help="put whole sources in an HTML report (default: a few lines around the evidence)",
    )
    if logs:
        group.add_argument("--log", metavar="FILE", help="add one JSON line to this file")
    group.add_argument(
        "--fail-on", choices=commands.FAIL_ON, help=f"the mildest verdict that does not exit 0 (default: {fail_on})"
    )


def _keep_earlier_options(top: argparse.ArgumentParser, others: Iterable[argparse.ArgumentParser]) -> None:
    """A command's own default would silently undo the same option where it stands before the command's name."""
    shared = {action.dest for action in top._actions}
    for action in (action for other in others for action in other._actions):
        if action.dest in shared and action.default is None:
            action.default = argparse.SUPPRESS
