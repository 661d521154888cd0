"""`sooth serve`: checks over HTTP, and a proxy that guards a model's replies."""

import logging
import os
from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path
from typing import Any

from sooth_core._utils.files import locked_append, writing
from sooth_core.cli.options import add_verifier_options, make_verifier
from sooth_core.cli.targets import FileKind, require_kind
from sooth_core.errors import InputError

_GUARD = ("fail_on", "retries", "on_flag", "message", "on_no_sources", "on_error", "timeout", "record")
_SETTINGS = ("upstream", "max_body_bytes", "max_requests", "upstream_timeout", "drain_timeout")
_OF_THE_PROXY = (
    "fail_on", "retries", "on_flag", "message", "on_no_sources", "on_error", "source", "ignore_tool", "read_only_tool",
)  # fmt: skip


def register(subparsers: "_SubParsersAction[Any]") -> None:
    """Adds the command and its options."""
    parser: ArgumentParser = subparsers.add_parser(
        "serve",
        help="check answers over HTTP, or guard any agent as a proxy to its model",
        description="Serve POST /v1/verify. With --upstream, also guard /v1/chat/completions and /v1/messages.",
        epilog="On any address but loopback, set SOOTH_SERVER_TOKEN. Callers then send it as X-Sooth-Token.",
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="default: 127.0.0.1")
    add("--port", type=int, default=8400, help="0 takes a free one (default: 8400)")
    add("--upstream", metavar="URL", help="the base URL that your client has now, such as https://api.openai.com/v1")
    add("--record", metavar="FILE", type=Path, help="append each check to this JSON Lines file, for `sooth audit`")
    add("--timeout", metavar="SECONDS", type=float, help="for one check, queueing included (default: none)")
    add("--language", metavar="CODE", nargs="+", action="extend", help="load the model for these, besides English")
    add("--quiet", action="store_true", help="log no line for each request")
    _add_guard_options(parser)
    add = parser.add_argument_group("bounds").add_argument
    add("--max-body-bytes", metavar="N", type=int, help="a larger request gets a 413 (default: 32000000)")
    add("--max-requests", metavar="N", type=int, help="under way or waiting; one more gets a 503 (default: 128)")
    add("--upstream-timeout", metavar="SECONDS", type=float, help="how long it may stay silent (default: 600)")
    add("--drain-timeout", metavar="SECONDS", type=float, help="for requests to finish at shutdown (default: 30)")
    add_verifier_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    """Serves until it is told to stop, and returns the exit code."""
    from sooth_core.guard.guard import Guard
    from sooth_core.loaders import load_sources
    from sooth_core.server import Settings, create_app, serve
    from sooth_core.server.settings import TOKEN_VARIABLE

    if options.upstream is None and (given := _given(options, _OF_THE_PROXY)):
        raise InputError(f"--{next(iter(given)).replace('_', '-')} sets up the proxy, so give --upstream URL too.")
    settings = Settings(token=os.environ.get(TOKEN_VARIABLE) or None, **_given(options, _SETTINGS))
    verifier = make_verifier(options, languages=options.language or ())  # So that no request starts a download.
    guard = Guard(verifier=verifier, **_given(options, _GUARD))
    app = create_app(
        guard,
        settings,
        sources=load_sources(*options.source) if options.source else None,
        ignore_tools=options.ignore_tool or (),
        read_only_tools=options.read_only_tool or (),
    )

    def warm_up() -> None:
        if options.record:
            _open_record(options.record)
        verifier.warm_up()

    _start_logging(quiet=options.quiet)
    serve(app, settings, options.host, options.port, warm_up)
    return 0


def _add_guard_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the proxy's guard")
    action = group.add_mutually_exclusive_group()
    action.add_argument(
        "--on-flag",
        choices=("block", "reroute", "redact", "annotate", "allow", "raise"),
        help="what follows the last retry (default: block)",
    )
    action.add_argument(
        "--trial",
        dest="on_flag",
        action="store_const",
        const="allow",
        help="check every reply and change none: the same as --on-flag allow",
    )
    add = group.add_argument
    add("--fail-on", choices=("review", "fail", "never"), help="the mildest outcome that is flagged (default: review)")
    add("--retries", metavar="N", type=int, help="how often a flagged answer goes back to the model (default: 1)")
    add("--message", metavar="TEXT", help="what a blocked answer becomes (default: a short apology)")
    add("--on-no-sources", choices=("flag", "allow"), help="for claims with no sources (default: flag)")
    add("--on-error", choices=("block", "allow", "raise"), help="when a check fails or times out (default: block)")
    add("--source", nargs="+", action="extend", help="files, folders or URLs that support every reply, read once")
    add("--ignore-tool", metavar="NAME", action="append", help="a tool whose results a model wrote; may be repeated")
    add("--read-only-tool", metavar="NAME", action="append", help="a tool that a retry may call again; may be repeated")


def _given(options: Namespace, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(options, name) for name in names if getattr(options, name) is not None}


def _open_record(path: Path) -> None:
    """A guard only logs that it cannot record, so a week's trial could end with nothing."""
    require_kind(path, FileKind.RECORD)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        locked_append(path, b"")


def _start_logging(*, quiet: bool) -> None:
    """Other libraries stay at WARNING, since the HTTP client would log each URL, and a URL may hold a key."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("sooth").setLevel(logging.WARNING if quiet else logging.INFO)
    logging.getLogger("sooth.server.start").setLevel(logging.INFO)
