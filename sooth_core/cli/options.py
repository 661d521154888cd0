"""The options that choose and set up a judge, shared by every command that checks answers."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from sooth_core.errors import InputError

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
    group.add_argument("--model-dir", metavar="DIR", type=Path, help="load the local models from this folder")


def make_verifier(options: Namespace, *, threads: int | None = None) -> "Verifier":
    """Loads no model yet. `threads` applies to the local judge."""
    from sooth_core.verifier import Verifier

    judge = _judge("--judge", options.judge or "local", options.model_dir, threads)
    if not options.second_opinion:
        return Verifier(judge=judge, threshold=options.confidence, profile=options.profile)
    second = _judge("--second-opinion", options.second_opinion, options.model_dir, threads)
    return Verifier(judge=judge, threshold=options.confidence, profile=options.profile, second_opinion=second)


def _judge(flag: str, name: str, model_dir: Path | None, threads: int | None) -> "Judge":
    """Hosted judges take their keys and addresses from their client libraries' environment variables."""
    from sooth_core import judges

    kind, _, model = name.strip().partition(":")  # A model's own name may hold a colon, as in llama3.1:8b.
    match kind.lower():
        case "local" if not model:
            return judges.LocalJudge(model_dir=model_dir, threads=threads, download_on_need=True)
        case "jev":
            return judges.JevJudge(model=model) if model else judges.JevJudge()
        case "openai" if model:
            return judges.OpenAIJudge(model)
    raise InputError(f"{flag} is {name!r}. Give {_JUDGES}.")
