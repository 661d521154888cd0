"""The check step of the GitHub Action. action.yml gives it its inputs as environment variables."""

import os
import sys
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr
from itertools import groupby
from pathlib import Path

from sooth_core._utils.escaping import one_line
from sooth_core.cli import commands, console
from sooth_core.cli.inputs import DOCUMENTS, read_inputs
from sooth_core.cli.main import ERROR, cause, parser
from sooth_core.errors import InputError
from sooth_core.render.text import verdict_lines
from sooth_core.report import Kind, Report, Verdict

_SUMMARY_BYTES = 1_000_000  # GitHub drops a step's whole summary if it is over 1 MiB.
_ANNOTATION_BYTES = 4000  # The runner cuts an annotation at 4,096 characters.
_MAX_SHARES = 20


def main() -> int:
    """Checks the text, annotates it, sets the step's outputs, and returns its exit code."""
    console.prepare()
    report_file = Path(os.environ["RUNNER_TEMP"], "sooth-report.md").absolute()
    fail_on, draft = _input("fail-on"), _input("text")
    try:
        report_file.unlink(missing_ok=True)  # An earlier use in this job may have left one.
        with _commands_stopped():
            report = _check(draft, fail_on, report_file)
            markdown = report_file.read_text("utf-8")
            console.show(markdown)
    except Exception as error:
        _command("error", one_line(cause(error)), title="Sooth could not check the answer")
        _append("GITHUB_STEP_SUMMARY", f"# Sooth\n\nNot checked:\n\n    {one_line(cause(error))}\n")
        _set_outputs({"exit-code": ERROR})
        return ERROR
    _annotate(report, draft)
    _append("GITHUB_STEP_SUMMARY", _fitted(markdown))
    _set_outputs(
        {
            "verdicts": ", ".join(f"{kind.upper()} {count}" for kind, count in report.counts.items()),
            **{f"{kind.lower()}-count": report.counts[kind.lower()] for kind in Kind},
            "report": report_file,
            "exit-code": report.exit_code,
        }
    )
    return commands.exit_code(report, fail_on)


def _input(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()


def _lines(name: str) -> list[str]:
    return [line.strip() for line in _input(name).splitlines() if line.strip()]


def _check(draft: str, fail_on: str, report_file: Path) -> Report:
    locations = _lines("source")
    if not locations or not draft:
        raise InputError("The inputs source and text are required.")
    if fail_on and fail_on not in commands.FAIL_ON:
        raise InputError(f"fail-on is {fail_on!r}. Give review, fail or never.")
    given = [f"--{name}={_input(name)}" for name in ("confidence", "question", "profile") if _input(name)]
    given += [f"--ignore={rule}" for rule in _lines("ignore")]
    options = parser().parse_args([*given, f"--output={report_file}"])
    return commands.run(read_inputs(draft, locations), "md", options)


@contextmanager
def _commands_stopped() -> Iterator[None]:
    """The runner obeys commands in all that a step prints, and a report quotes users' text."""
    token = uuid.uuid4().hex
    console.show(f"::stop-commands::{token}\n")
    try:
        with redirect_stderr(sys.stdout):
            yield
    finally:
        console.show(f"::{token}::\n")


def _annotate(report: Report, draft: str) -> None:
    path, root = Path(draft).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    file = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
    for line, group in groupby(report.flagged, lambda verdict: verdict.line):
        verdicts = list(group)
        kind = Kind.FAIL if any(verdict.kind is Kind.FAIL for verdict in verdicts) else Kind.REVIEW
        last = max(line + verdict.text.count("\n") for verdict in verdicts)
        lines = {} if draft.lower().endswith(DOCUMENTS) else {"line": line, "endLine": last}
        for message in _messages(verdicts):
            _command("error" if kind is Kind.FAIL else "warning", message, file=file, **lines, title=f"Sooth {kind}")


def _messages(verdicts: Iterable[Verdict]) -> Iterator[str]:
    """Joins verdicts into as few messages as the runner shows whole."""
    message = ""
    for verdict in verdicts:
        lines = verdict_lines(verdict)
        if len("\n".join(lines).encode()) > _ANNOTATION_BYTES:  # Each line gets a share, so the evidence still shows.
            lines = [_cut(line, _ANNOTATION_BYTES // min(len(lines), _MAX_SHARES) - 1) for line in lines]
        own = _cut("\n".join(lines), _ANNOTATION_BYTES)
        joined = f"{message}\n\n{own}" if message else own
        if len(joined.encode()) > _ANNOTATION_BYTES:
            yield message
            joined = own
        message = joined
    yield message


def _cut(text: str, max_bytes: int) -> str:
    raw = text.encode()
    return text if len(raw) <= max_bytes else raw[: max_bytes - len("…".encode())].decode(errors="ignore") + "…"


def _command(name: str, message: str, **properties: object) -> None:
    listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in properties.items())
    console.show(f"::{name} {listed}::{_escaped(message)}\n")


def _escaped(text: str, also: str = "") -> str:
    return text.translate({ord(letter): f"%{ord(letter):02X}" for letter in f"%\r\n{also}"})


def _fitted(markdown: str) -> str:
    raw = markdown.encode()
    if len(raw) <= _SUMMARY_BYTES:
        return markdown
    return raw[:_SUMMARY_BYTES].rpartition(b"\n")[0].decode() + "\n\nCut short. The step's log has the whole report.\n"


def _set_outputs(outputs: Mapping[str, object]) -> None:
    _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in outputs.items()))


def _append(variable: str, text: str) -> None:
    with open(os.environ.get(variable) or os.devnull, "a", encoding="utf-8", newline="\n") as file:
        file.write(text)


if __name__ == "__main__":
    sys.exit(main())
