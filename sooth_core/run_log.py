"""The log that `sooth --log` keeps: one JSON line a run. Its first seven keys are those of sooth 0.4."""

import codecs
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from sooth_core._utils.files import locked_append, writing
from sooth_core._utils.jsonable import to_jsonable
from sooth_core.errors import InputError
from sooth_core.report import Report

LOG_VERSION = 1


def append_run(path: str | os.PathLike[str], report: Report, *, sources: Iterable[str], draft: str) -> None:
    """Adds a whole line or nothing, however many processes share the log. `sources` and `draft` are names."""
    stored = report.to_dict()
    run = {
        "model": report.judge,
        "threshold": report.threshold,
        "sources": list(sources),
        "draft": draft,
        "usage": {"input_tokens": 0, "output_tokens": 0},
        "results": stored.pop("verdicts"),
        "ts": datetime.now(UTC).isoformat(timespec="seconds"),
        "log_version": LOG_VERSION,
        **stored,
    }
    with writing(path):
        locked_append(path, json.dumps(to_jsonable(run)).encode() + b"\n")


def read_log(path: str | os.PathLike[str]) -> Iterator[dict[str, Any]]:
    """Each run, oldest first, those of sooth 0.4 too. A line that a crash cut short is skipped with a warning."""
    try:
        with open(path, "rb") as log:
            if log.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise InputError(f"{path} was saved as UTF-16. Save it as UTF-8.")
            for number, line in enumerate(log, 1):
                if line.strip() and (run := _parsed(line, f"{path}, line {number}")):
                    yield run
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error


def _parsed(line: bytes, place: str) -> dict[str, Any] | None:
    try:
        run = json.loads(line)
    except ValueError:
        warnings.warn(f"{place} is not a whole run, and is skipped.", stacklevel=3)
        return None
    if isinstance(run, dict) and run.get("log_version", LOG_VERSION) != LOG_VERSION:
        raise InputError(
            f"{place} has log_version {run['log_version']!r}, and this release reads {LOG_VERSION}. Upgrade Sooth."
        )
    if not isinstance(run, dict) or "results" not in run:
        raise InputError(f"{place} is not a run that `sooth --log` wrote.")
    return run
