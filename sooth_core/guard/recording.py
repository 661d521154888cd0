"""Appends what a guard checked to a file, as rows that `sooth audit` reads."""

import logging
import os
import threading
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from sooth_core._utils.files import locked_append
from sooth_core._utils.jsonable import json_line
from sooth_core.guard.decisions import Draft
from sooth_core.reading.inputs import as_sources, data_text, is_data
from sooth_core.record_format import RECORD_VERSION, source_to_dict
from sooth_core.report import Report
from sooth_core.source import Source

logger = logging.getLogger("sooth")

_LOCK_SECONDS = 5
_READ_SECONDS = 1


class Recording:
    """One check on its way to the file. Check `draft`, which keeps the sources just as the check reads them."""

    def __init__(self, path: str | os.PathLike[str], draft: Draft) -> None:
        self._path = Path(path)
        self._read: Callable[[], Sequence[Source]] = draft.sources
        self._sources: list[Source] | None = None
        self._was_asked = False
        self.draft = replace(draft, sources=self._keep_sources)

    def write(self, report: Report) -> None:
        """Appends the row. A failure is logged, and changes no answer."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            locked_append(self._path, self._line(report), timeout=_LOCK_SECONDS)
        except Exception:
            logger.exception("An answer could not be recorded in %s, and the guard carries on", self._path)

    def _keep_sources(self) -> list[Source]:
        self._was_asked = True
        self._sources = list(self._read())
        return self._sources

    def _try_sources(self) -> None:
        with suppress(Exception):
            self._keep_sources()

    def _line(self, report: Report) -> bytes:
        if not self._was_asked:  # The check timed out in the queue, perhaps behind sources that never come.
            late = threading.Thread(target=self._try_sources, daemon=True)
            late.start()
            late.join(_READ_SECONDS)
        row = {
            "sooth_record": RECORD_VERSION,
            "id": uuid.uuid4().hex,
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "question": self.draft.question,
            "answer": _answer_text(self.draft.answer),
            "outcome": str(report.outcome),
            "attempt": report.attempt,
            "action": report.action,
            "metadata": report.metadata,
            "report": report.to_dict(),
        }
        if self._sources is not None:  # Otherwise they could not be read, and an audit reports the row as bad.
            row["sources"] = [source_to_dict(source) for source in as_sources(self._sources)]
        return json_line(row)


def _answer_text(answer: object) -> str | None:
    if isinstance(answer, str):
        return answer
    return data_text(answer, "The answer") if is_data(answer) or isinstance(answer, int | float) else None
