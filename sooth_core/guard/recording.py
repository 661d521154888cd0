"""Appends what a guard checked to a file, as rows that `sooth audit` reads."""

import logging
import os
import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from sooth_core._utils.files import locked_append
from sooth_core._utils.jsonable import json_line
from sooth_core.reading.inputs import data_text, is_data
from sooth_core.record_format import RECORD_VERSION, source_to_dict
from sooth_core.report import Report
from sooth_core.source import Source

logger = logging.getLogger("sooth")

_LOCK_SECONDS = 5


def record(path: str | os.PathLike[str], answer: object, sources: Sequence[Source] | None, report: Report) -> None:
    """Appends one check. A failure is logged, and changes no answer."""
    try:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        locked_append(Path(path), _line(answer, sources, report), timeout=_LOCK_SECONDS)
    except Exception:
        logger.exception("An answer could not be recorded in %s, and the guard carries on", path)


def _line(answer: object, sources: Sequence[Source] | None, report: Report) -> bytes:
    row = {
        "sooth_record": RECORD_VERSION,
        "id": uuid.uuid4().hex,
        "time": datetime.now(UTC).isoformat(timespec="seconds"),
        "question": report.question,
        "answer": _answer_text(answer),
        "outcome": str(report.outcome),
        "attempt": report.attempt,
        "action": report.action,
        "metadata": report.metadata,
        "report": report.to_dict(),
    }
    if sources is not None:  # Otherwise they could not be read, and an audit reports the row as bad.
        row["sources"] = [source_to_dict(source) for source in sources]
    return json_line(row)


def _answer_text(answer: object) -> str | None:
    if isinstance(answer, str):
        return answer
    return data_text(answer, "The answer") if is_data(answer) or isinstance(answer, int | float) else None
