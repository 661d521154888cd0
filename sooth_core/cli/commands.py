"""What each command does. Each returns its exit code."""

from argparse import Namespace
from pathlib import Path

from sooth_core.cli import console
from sooth_core.cli.inputs import Inputs, read_inputs
from sooth_core.cli.options import make_verifier
from sooth_core.cli.output import check_targets, choose_format, deliver
from sooth_core.cli.replay import CASES, documents, stored_report
from sooth_core.errors import InputError
from sooth_core.loaders.decoding import read_text
from sooth_core.report import Outcome, Report
from sooth_core.run_log import append_run
from sooth_core.source import Source

FAIL_ON = {"review": (), "fail": (Outcome.REVIEW,), "never": (Outcome.REVIEW, Outcome.FAIL)}  # What each lets by.
_EXAMPLE = Path(__file__).parent / "example"
_LIVE_ONLY = (
    "source",
    "text",
    "question",
    "log",
    "confidence",
    "profile",
    "judge",
    "second_opinion",
    "ignore",
    "model_dir",
)


def check(options: Namespace) -> int:
    """Checks an answer against its sources."""
    if not options.source:
        raise InputError("Give --source FILE... and --text FILE, or try `sooth demo`.")
    form = choose_format(options.format, options.output)
    return exit_code(run(read_inputs(options.text, options.source), form, options), options.fail_on)


def example(options: Namespace) -> int:
    """Checks the bundled example. Its errors are meant, so that is a success unless --fail-on is given."""
    answer, terms = _EXAMPLE / "answer.md", _EXAMPLE / "terms.md"
    source = Source(read_text(terms), terms.name)
    inputs = Inputs(read_text(answer), answer.name, [source], [source.name], [str(answer), str(terms)])
    report = run(inputs, choose_format(options.format, options.output), options)
    return exit_code(report, options.fail_on or "never")


def demo(options: Namespace) -> int:
    """Shows a stored report."""
    if given := [name for name in _LIVE_ONLY if getattr(options, name) is not None]:
        raise InputError(f"The demo replays a stored check, so it takes no --{given[0].replace('_', '-')}.")
    form = choose_format(options.format, options.output)
    check_targets(options.output, None, ())
    case, report = CASES[options.case], stored_report(options.case)
    _, source = documents(options.case)
    console.tell(f"demo[{options.case}]", f"{case.about}. This is a replay of a stored run: nothing is checked now.")
    console.tell("draft", f"{case.answer} | sources: {case.source} | model: {report.judge}")
    deliver(report, [source], form, options.output, whole_sources=bool(options.whole_sources))
    return exit_code(report, options.fail_on)


def download(options: Namespace) -> int:
    """Fetches and compiles the models."""
    from sooth_core.judges.local.judge import LocalJudge, models_for
    from sooth_core.judges.local.loading import Loader
    from sooth_core.judges.local.store.catalogue import MULTILINGUAL, SEARCH, copy_to

    languages = options.language or MULTILINGUAL.languages
    models = models_for(languages)
    for model in (*models, SEARCH) if options.model_dir else ():
        copy_to(model, options.model_dir)
    LocalJudge(languages=languages, model_dir=options.model_dir).warm_up()
    Loader.of(options.model_dir).searcher(download=True)
    console.show(f"Ready for {', '.join(models[-1].languages)}. Checks now need no network.\n")
    return 0


def run(inputs: Inputs, form: str, options: Namespace) -> Report:
    """Checks the answer, and writes the report and then the log line."""
    from sooth_core.reading.inputs import collect_sources

    check_targets(options.output, options.log, [*inputs.files, *([str(options.profile)] if options.profile else [])])
    report = make_verifier(options).verify(inputs.answer, inputs.sources, options.question)
    if report.outcome is Outcome.UNCHECKED:
        raise InputError(f"{', '.join(inputs.names)}: {report.error or 'no text to check the answer against.'}")
    sources = collect_sources(inputs.sources).sources
    deliver(report, sources, form, options.output, whole_sources=bool(options.whole_sources))
    if options.log:
        append_run(options.log, report, sources=inputs.names, draft=inputs.draft)
    return report


def exit_code(report: Report, fail_on: str | None) -> int:
    """Returns the report's exit code, or 0 for an outcome that `fail_on` lets by."""
    return 0 if report.outcome in FAIL_ON[fail_on or "review"] else report.exit_code
