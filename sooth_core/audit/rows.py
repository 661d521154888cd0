"""The rows that an audit reads, and the lines that it writes. Both readers stream.

A row has `answer` and `sources`, and may have `id`, `question`, `hallucinated` and `metadata`. `COLUMNS` gives the
other names of each. A row that a guard recorded also has `sooth_record`, the version of its form.

An audit's output is JSON Lines, with one line for each row and no other lines:

    sooth_audit   1, the version. Any change but a new optional key needs a new version and a migration here.
    id            The row's id, or "line-N" where it has none. Ids may repeat.
    line          The input line on which the row starts. No two rows share it.
    hallucinated  The row's label: true, false or null.
    outcome       The report's outcome, or "error". For people and jq: readers take it from the report.
    report        `Report.to_dict()`, with the row's metadata. Null where the row could not be checked.
    error         Why the row could not be checked, else null.
    digest        Of the row's content, so that a resumed audit can tell other input.
    settings      The judge, the threshold and the release that made the line.
"""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sooth_core.audit import cells
from sooth_core.audit.records import Cells, Record, read_records
from sooth_core.errors import InputError
from sooth_core.report import Report

AUDIT_VERSION = 1
RECORD_VERSION = 1

# Ours and RAGAS's old names, then RAGAS's new ones, then DeepEval's. The first that has a value counts.
COLUMNS = {
    "question": ("question", "user_input", "input"),
    "sources": ("sources", "contexts", "retrieved_contexts", "retrieval_context", "context"),
    "answer": ("answer", "response", "actual_output"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """Check it with `verifier.verify(row.answer, row.sources, row.question)`."""

    id: str | int
    line: int
    question: str | None
    sources: list[Any]
    answer: Any
    hallucinated: bool | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)

    @property
    def digest(self) -> str:
        content = (self.id, self.question, self.answer, self.hallucinated, self.metadata)
        sources = [cells.source_to_dict(item) if hasattr(item, "role") else item for item in self.sources]
        return hashlib.sha256(ascii((content, sources)).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True, kw_only=True)
class BadRow:
    """A line of the file that cannot be read."""

    id: str | int
    line: int
    error: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Audited:
    """The result for one row: a report or an error. `line` is the row's line in the audit's input."""

    id: str | int
    line: int
    hallucinated: bool | None = None
    report: Report | None = None
    error: str | None = None
    digest: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {
            "sooth_audit": AUDIT_VERSION,
            "id": self.id,
            "line": self.line,
            "hallucinated": self.hallucinated,
            "outcome": str(self.report.outcome) if self.report else "error",
            "report": self.report.to_dict() if self.report else None,
            "error": self.error,
            "digest": self.digest,
            "settings": dict(self.settings),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Audited":
        _require_version(data, "sooth_audit", AUDIT_VERSION)
        line, report, error, settings = (data.get(key) for key in ("line", "report", "error", "settings"))
        if not isinstance(line, int) or not isinstance(settings, dict) or not (report or isinstance(error, str)):
            raise InputError("The audited line is damaged: it needs line, settings, and a report or an error.")
        return cls(
            id=cells.read_id(data.get("id"), line),
            line=line,
            hallucinated=cells.read_label(data.get("hallucinated")),
            report=Report.from_dict(report) if report else None,
            error=None if report else error,
            digest=data.get("digest"),
            settings=settings,
        )


def read_any(path: str | os.PathLike[str]) -> Iterator[Row | Audited | BadRow]:
    """Each line as what it is. A file that cannot be read at all raises InputError."""
    for record in read_records(Path(path), _is_header, "the columns answer and sources"):
        yield _item(record)


def read_rows(path: str | os.PathLike[str]) -> Iterator[Row | BadRow]:
    for item in read_any(path):
        if isinstance(item, Audited):
            raise InputError(f"{path} holds the results of an audit. Give the rows that it read.")
        yield item


def read_audited(path: str | os.PathLike[str]) -> Iterator[Audited | BadRow]:
    """A BadRow is a line of this file that is damaged, torn by a kill, or of a later version."""
    for item in read_any(path):
        if isinstance(item, Row):
            raise InputError(f"{path}, line {item.line}, has not been audited. Run `sooth audit` on the file first.")
        yield item


def _item(record: Record) -> Row | Audited | BadRow:
    line, data = record
    if isinstance(data, str):
        return BadRow(id=cells.read_id(None, line), line=line, error=data)
    fields = {_column(key): value for key, value in data.items()}
    name = cells.read_id(fields.get("id"), line)
    try:
        if "sooth_audit" in data and not isinstance(data, Cells):
            return Audited.from_dict(data)
        return _row(fields, name, line)
    except InputError as error:
        return BadRow(id=name, line=line, error=str(error))


def _row(fields: Mapping[str, Any], name: str | int, line: int) -> Row:
    def first(column: str) -> Any:
        return next((fields[key] for key in COLUMNS[column] if not cells.is_blank(fields.get(key))), None)

    question, answer = first("question"), first("answer")
    if "sooth_record" in fields:  # A guard checks a blank answer like any other.
        _require_version(fields, "sooth_record", RECORD_VERSION)
        answer = fields.get("answer")
    if answer is None:
        raise InputError(f"The row has no answer. Give one of: {', '.join(COLUMNS['answer'])}.")
    if not fields.keys() & set(COLUMNS["sources"]):
        raise InputError(f"The row has no sources. Give one of: {', '.join(COLUMNS['sources'])}.")
    if isinstance(question, list | dict):
        raise InputError(f"The question is a {type(question).__name__}, not text.")
    return Row(
        id=name,
        line=line,
        question=None if question is None else str(question),
        sources=cells.parse_sources(first("sources")),
        answer=answer,
        hallucinated=cells.read_label(fields.get("hallucinated")),
        metadata=fields["metadata"] if isinstance(fields.get("metadata"), dict) else {},
    )


def _require_version(data: Mapping[str, Any], key: str, version: int) -> None:
    if str(data.get(key)) != str(version):
        raise InputError(
            f"{key} is {data.get(key)!r:.40}, and this release reads version {version}. "
            "Upgrade Sooth if a later release wrote the line."
        )


def _is_header(names: Sequence[str]) -> bool:
    columns = set(map(_column, names))
    return all(columns.intersection(COLUMNS[needed]) for needed in ("answer", "sources"))


def _column(name: str) -> str:
    """Actual Output and actualOutput both name the column actual_output."""
    return re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z])", "_", name.strip()).lower()
