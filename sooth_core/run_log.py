"""The log that `sooth --log` keeps: one JSON line a run. Its first seven keys are those of sooth 0.4."""

import codecs
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

import msgspec

from sooth_core._utils.files import locked_append, writing
from sooth_core._utils.jsonable import to_jsonable
from sooth_core.errors import InputError
from sooth_core.report import Report

LOG_VERSION = 1


class _Run(msgspec.Struct):
    log_version: int | None = None


class _RunOfThisVersion(msgspec.Struct):
    model: str | None
    threshold: float
    sources: list[str]
    draft: str
    results: list[dict[str, Any]]
    ts: str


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
    """Yields each run, oldest first. A line that a crash cut short, or another program's, is skipped with a warning."""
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
    try:
        stored = msgspec.convert(run, _Run)
    except msgspec.ValidationError as error:
        raise InputError(f"{place} is not a run that `sooth --log` wrote: {error}") from error
    if stored.log_version is None:
        warnings.warn(f"{place} has no log_version, so another program wrote it. It is skipped.", stacklevel=3)
        return None
    if stored.log_version != LOG_VERSION:
        raise InputError(
            f"{place} has log_version {stored.log_version}, and this release reads {LOG_VERSION}. Upgrade Sooth."
        )
    try:
        msgspec.convert(run, _RunOfThisVersion)
    except msgspec.ValidationError as error:
        raise InputError(f"{place} is damaged: {error}") from error
    return dict(run)
