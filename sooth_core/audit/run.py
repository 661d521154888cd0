"""Runs an audit, or resumes one."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from sooth_core import __version__
from sooth_core._utils.files import locked_append, private_opener, sole_writer
from sooth_core._utils.jsonable import json_line
from sooth_core.audit import cluster, pool
from sooth_core.audit.output import Output, check_target
from sooth_core.audit.rows import Audited, BadRow, Row, read_rows
from sooth_core.audit.summary import Summary, summarise
from sooth_core.errors import CheckError, InputError
from sooth_core.verdicts.ignoring import rule_names
from sooth_core.verifier import Verifier

_ENGINES = {"local": pool.check_rows, "ray": cluster.check_rows}
_FAILURES_IN_A_ROW = 10  # After so many, the judge is asked something easy, to tell an outage from hard rows.
_START_AFRESH = "Choose another output file, or delete this one to start again."

OnProgress = Callable[[int, int, Audited | None], object]


def audit(
    rows: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    verifier: Verifier | None = None,
    workers: int | None = None,
    engine: Literal["local", "ray"] = "local",
    on_progress: OnProgress | None = None,
    by: str | Iterable[str] = (),
) -> Summary:
    """Checks each row of a file that `output` has no report for yet, and sums up the whole of `output`.

    Each worker gets a copy of `verifier`, so give that one thread. One local worker means this process.
    `on_progress(done, total, result)` is called at the start with no result, and then for each row.
    `by` names the metadata keys that the summary gives rates by.
    """
    if engine not in _ENGINES:
        raise InputError(f"The engine is {engine!r}. Choose one of {', '.join(_ENGINES)}.")
    if workers is not None and (type(workers) is not int or workers < 1):
        raise InputError(f"The number of workers is {workers!r}. Give a whole number of 1 or more.")
    if engine == "ray":
        cluster.require_ray()
    check_target(Path(output), Path(rows))
    if Path(output).suffix.lower() in (".csv", ".gz"):
        raise InputError(f"The output is plain JSON Lines, so {output} would mislead. End its name with .jsonl.")
    verifier = verifier or Verifier(threads=1)
    settings: dict[str, Any] = {"judge": verifier.judge_name, "threshold": verifier.threshold, "sooth": __version__}
    if verifier.ignore:
        settings["ignore"] = rule_names(verifier.ignore)
    target = Path(output).resolve()
    try:
        with _rereadable(Path(rows)) as source:
            # Rows that a guard appends from now on are left to the next run.
            if not (total := sum(1 for _ in read_rows(source))):
                raise InputError(f"{rows} has no rows.")

            def waiting() -> Iterator[Row | BadRow]:
                return _unfinished(islice(read_rows(source), total), Output(target), settings, output)

            busy = f"Another audit is writing {target}. Wait for it, or choose another output file."
            with sole_writer(target, busy):
                open(target, "ab", opener=private_opener).close()
                count = sum(1 for _ in waiting())
                Output(target).tidy(keep_errors=False)
                tell = on_progress or (lambda *_: None)
                tell(total - count, total, None)
                if count:
                    streak = 0
                    with closing(_ENGINES[engine](verifier, waiting(), count, workers)) as results:
                        for done, (audited, judge_failed) in enumerate(results, total - count + 1):
                            locked_append(target, json_line(replace(audited, settings=settings).to_dict()))
                            tell(done, total, audited)
                            streak = 0 if audited.report else streak + judge_failed
                            if judge_failed and streak % _FAILURES_IN_A_ROW == 0:
                                _require_judge(verifier)
                    Output(target).tidy(keep_errors=True)
                return summarise(target, by=by)
    except OSError as error:
        raise InputError(f"Cannot use {error.filename or output}: {error.strerror or error}.") from error


def _unfinished(
    rows: Iterator[Row | BadRow], output: Output, settings: Mapping[str, Any], name: object
) -> Iterator[Row | BadRow]:
    """Walks the input and the results side by side, and refuses a result that is not of this input and settings."""
    for result in output.finished():
        if changed := [key for key in {**result.settings, **settings} if result.settings.get(key) != settings.get(key)]:
            then, now = (", ".join(f"{key} {each.get(key)}" for key in changed) for each in (result.settings, settings))
            raise InputError(f"{name} was made with other settings: {then}, and now {now}. {_START_AFRESH}")
        while (row := next(rows, None)) and row.line < result.line:
            yield row
        if not isinstance(row, Row) or (row.line, row.digest) != (result.line, result.digest):
            raise InputError(
                f"{name} was made from other input: line {result.line} is not the row that it was. {_START_AFRESH}"
            )
    yield from rows


def _require_judge(verifier: Verifier) -> None:
    try:
        verifier.warm_up()
    except CheckError as error:
        raise CheckError(f"The judge is not working, so the audit stopped. Run it again to resume. {error}") from error


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """The input is read more than once, so a pipe is first copied to a file."""
    if path.is_file() or path.is_dir() or not path.exists():
        yield path
        return
    with tempfile.TemporaryDirectory(prefix="sooth-") as folder:
        copy = Path(folder, path.name)
        with path.open("rb") as pipe, copy.open("wb") as file:
            shutil.copyfileobj(pipe, file)
        yield copy
