"""The options that choose and set up a judge, shared by every command that checks answers."""

import re
from argparse import ArgumentParser, Namespace, _ActionsContainer
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from sooth_core.errors import InputError
from sooth_core.report import Form

if TYPE_CHECKING:
    from sooth_core.judges.protocol import Judge
    from sooth_core.verifier import Verifier

_JUDGES = "local, jev, jev:MODEL or openai:MODEL"


def add_verifier_options(parser: ArgumentParser) -> None:
    """Adds what `make_verifier` reads. Each option is None unless it is given."""
    group = parser.add_argument_group("the judge")
    group.add_argument(
        "--confidence", metavar="T", type=float, help="the least probability for PASS or FAIL (default: the judge's)"
    )
    group.add_argument("--profile", metavar="FILE", type=Path, help="a profile that `sooth calibrate` wrote")
    group.add_argument("--judge", metavar="JUDGE", help=f"{_JUDGES} (default: local)")
    group.add_argument("--second-opinion", metavar="JUDGE", help="another judge, asked about REVIEW claims only")
    add_ignore_option(group)
    group.add_argument("--model-dir", metavar="DIR", type=Path, help="load the local models from this folder")


def add_ignore_option(parser: _ActionsContainer) -> None:
    """Adds what `ignore_rules` reads."""
    parser.add_argument(
        "--ignore",
        metavar="RULE",
        action="append",
        help=f"claims that never flag: a field such as $.notes, a form ({', '.join(get_args(Form))}), "
        "or else a regular expression. It may be repeated",
    )


def make_verifier(
    options: Namespace, *, threads: int | None = None, languages: Iterable[str] | None = None
) -> "Verifier":
    """Returns the verifier that the options describe.

    With `languages`, the local judge gets their models now and no others later. Without, it gets each on need.
    """
    from sooth_core.verifier import Verifier

    judge = _judge("--judge", options.judge or "local", options.model_dir, threads, languages)
    second = None
    if options.second_opinion:
        second = _judge("--second-opinion", options.second_opinion, options.model_dir, threads, languages)
    return Verifier(
        judge=judge,
        second_opinion=second,
        threshold=options.confidence,
        profile=options.profile,
        ignore=ignore_rules(options),
    )


def ignore_rules(options: Namespace) -> list[str | re.Pattern[str]]:
    """Returns the rules that --ignore gave."""
    return [_ignore_rule(text) for text in options.ignore or ()]


def _ignore_rule(text: str) -> str | re.Pattern[str]:
    if text.startswith("$") or text in get_args(Form):
        return text
    try:
        pattern = re.compile(text)
    except re.error as error:
        raise InputError(f"--ignore {text!r} is no field, form or regular expression: {error}.") from error
    if pattern.search("") and pattern.search("x"):  # As from an unset variable, or a stray "|".
        raise InputError(f"--ignore {text!r} matches every claim.")
    return pattern


def _judge(
    flag: str, name: str, model_dir: Path | None, threads: int | None, languages: Iterable[str] | None
) -> "Judge":
    """Hosted judges take their keys and addresses from their client libraries' environment variables."""
    from sooth_core import judges

    kind, _, model = name.strip().partition(":")  # A model's own name may hold a colon, as in llama3.1:8b.
    match kind.lower():
        case "local" if not model:
            return judges.LocalJudge(
                model_dir=model_dir, threads=threads, languages=languages or (), download_on_need=languages is None
            )
        case "jev":
            return judges.JevJudge(model=model) if model else judges.JevJudge()
        case "openai" if model:
            return judges.OpenAIJudge(model)
    raise InputError(f"{flag} is {name!r}. Give {_JUDGES}.")
