"""The rows that an audit reads, and the lines that it writes. Both readers stream.

A row has `answer` and `sources` or `messages`, and may have `id`, `question`, `hallucinated`, `time` and `metadata`.
`COLUMNS` gives the other names of each, and `exports` reads the tool calls and conversations of other tools.
A row that a guard recorded also has `sooth_record`, the version of its form.

An audit's output is JSON Lines, with one line for each row and no other lines:

    sooth_audit   1, the version. Any change but a new optional key needs a new version and a migration here.
    id            The row's id, or "line-N" where it has none. Ids may repeat.
    line          The input line on which the row starts. No two rows share it.
    hallucinated  The row's label: true, false or null.
    outcome       The report's outcome, or "error". For people and jq: readers take it from the report.
    report        `Report.to_dict()`, with the row's metadata. Null where the row could not be checked.
    error         Why the row could not be checked, else null.
    digest        Of the row's content, so that a resumed audit can tell other input.
    time, attempt Those of the row, where it has them.
    settings      The judge, the threshold and the release that made the line.
"""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from sooth_core.audit import cells, exports
from sooth_core.audit.records import Cells, Record, read_records
from sooth_core.conversation import is_messages, last_answer
from sooth_core.conversation.clock import today_source
from sooth_core.errors import InputError
from sooth_core.record_format import FIRST_KEYS, RECORD_VERSION, source_to_dict, upgrade_sources
from sooth_core.report import Report
from sooth_core.source import Source

AUDIT_VERSION = 1

# Ours and RAGAS's old names, then RAGAS's new ones, then DeepEval's. The first that has a value counts.
COLUMNS = {
    "question": ("question", "user_input", "input"),
    "sources": ("sources", "contexts", "retrieved_contexts", "retrieval_context", "context"),
    "messages": ("messages",),
    "time": ("time", "timestamp", "created_at"),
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
    digest: str = ""  # Of its content. Labels and audits that are stored name their rows by it, so it never changes.
    time: datetime | None = None
    attempt: int | None = None
    recorded: Mapping[str, Any] | None = None  # The stored report, if a guard recorded the row. Empty in version 1.

    def result(self, report: Report) -> "Audited":
        """The row's result, given its report."""
        return Audited(
            id=self.id,
            line=self.line,
            hallucinated=self.hallucinated,
            report=report,
            digest=self.digest,
            time=self.time,
            attempt=self.attempt,
        )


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
    time: datetime | None = None
    attempt: int | None = None

    def to_dict(self) -> dict[str, Any]:
        """Returns a line of an audit's output."""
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
            **({"time": self.time.isoformat()} if self.time else {}),
            **({"attempt": self.attempt} if self.attempt else {}),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Audited":
        """Reads a line of an audit's output."""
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
            time=cells.read_time(data.get("time")),
            attempt=_attempt(data),
        )


def read_any(path: str | os.PathLike[str]) -> Iterator[Row | Audited | BadRow]:
    """Each line as what it is. A file that cannot be read at all raises InputError."""
    for record in read_records(Path(path), _is_header, "the columns answer and sources"):
        yield _item(record)


def read_rows(path: str | os.PathLike[str]) -> Iterator[Row | BadRow]:
    """Each row of an audit's input."""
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


def read_results(path: str | os.PathLike[str]) -> Iterator[Audited | BadRow]:
    """The results in an audit's output, or the reports that a guard recorded, which need no model either."""
    for item in read_any(path):
        if not isinstance(item, Row):
            yield item
        elif item.recorded is None:
            raise InputError(f"{path}, line {item.line}, has not been audited. Run `sooth audit` on the file first.")
        else:
            yield _recorded_result(item, item.recorded)


def _recorded_result(row: Row, stored: Mapping[str, Any]) -> Audited | BadRow:
    if not stored:
        return BadRow(id=row.id, line=row.line, error="It was recorded without its verdicts. Run `sooth audit`.")
    try:
        report = Report.from_dict(stored)
    except InputError as error:
        return BadRow(id=row.id, line=row.line, error=str(error))
    if report.error and not report.verdicts:
        return BadRow(id=row.id, line=row.line, error=report.error)
    return replace(row.result(report), settings={"judge": report.judge, "threshold": report.threshold})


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

    question, answer, is_record = first("question"), first("answer"), "sooth_record" in fields
    sources, messages = cells.parse_sources(first("sources")), cells.parse_sources(first("messages"))
    if not is_messages(messages):
        if messages and not sources:
            raise InputError('The row\'s messages are not a list of chat messages, each with "role" and "content".')
        messages = []
    if not messages and (messages := exports.conversation(fields)):
        question = None
    if is_record:  # A guard checks a blank answer like any other.
        _require_version(fields, "sooth_record", RECORD_VERSION)
        answer = fields.get("answer")
    elif answer is None:
        answer = last_answer(messages)
    if answer is None:
        raise InputError(f"The row has no answer. Give one of: {', '.join(COLUMNS['answer'])}.")
    if not fields.keys() & {*COLUMNS["sources"], "messages", "tools_called"} and not messages:
        raise InputError(f"The row has no sources. Give one of: {', '.join(COLUMNS['sources'])}, messages.")
    if isinstance(question, list | dict):
        raise InputError(f"The question is a {type(question).__name__}, not text.")
    row = Row(
        id=name,
        line=line,
        question=None if question is None else str(question),
        sources=sources or messages,
        answer=answer,
        hallucinated=cells.read_label(fields.get("hallucinated")),
        metadata=_dict_under(fields, "metadata"),
        time=cells.read_time(first("time")),
        attempt=_attempt(fields),
        recorded=_dict_under(fields, "report") if is_record else None,
    )
    if str(fields.get("sooth_record")) == "1" and all(isinstance(source, Source) for source in sources):
        sources = upgrade_sources(sources)
    if _is_deepeval(fields):
        sources = exports.contexts(first("sources"))  # The digest stays that of the cell as it was written.
    if not messages and (calls := exports.calls(fields.get("tools_called"))):
        messages = [*([{"role": "user", "content": row.question}] if row.question else []), *calls]
    if messages and row.time:  # "Tomorrow" meant the day after the answer was given.
        messages = [today_source(row.time.date()), *messages]
    return replace(row, sources=[*sources, *messages], digest=_digest(row))


def _is_deepeval(fields: Mapping[str, Any]) -> bool:
    """Whether the row's sources are in a column of DeepEval's."""
    given = next((key for key in COLUMNS["sources"] if not cells.is_blank(fields.get(key))), None)
    return given in ("retrieval_context", "context") and bool(fields.keys() & {"actual_output", "turns"})


def _digest(row: Row) -> str:
    def plain(item: object) -> object:
        if not isinstance(item, Source):
            return item
        return {key: value for key, value in source_to_dict(item).items() if key in FIRST_KEYS}

    content = (row.id, row.question, row.answer, row.hallucinated, row.metadata)
    return hashlib.sha256(ascii((content, list(map(plain, row.sources)))).encode()).hexdigest()[:16]


def _dict_under(fields: Mapping[str, Any], key: str) -> dict[str, Any]:
    return value if isinstance(value := fields.get(key), dict) else {}


def _attempt(fields: Mapping[str, Any]) -> int | None:
    text = str(fields.get("attempt"))
    return int(text) if re.fullmatch(r"[0-9]{1,6}", text) else None


def _require_version(data: Mapping[str, Any], key: str, version: int) -> None:
    if str(data.get(key)) not in map(str, range(1, version + 1)):
        raise InputError(
            f"{key} is {data.get(key)!r:.40}, and this release reads version {version}. "
            "Upgrade Sooth if a later release wrote the line."
        )


def _is_header(names: Sequence[str]) -> bool:
    columns = set(map(_column, names))
    if "messages" in columns or {"turns", "scenario"} <= columns:
        return True
    if "user_input" in columns and not columns.intersection(COLUMNS["answer"]):  # A conversation from RAGAS.
        return True
    return bool(columns.intersection(COLUMNS["answer"]) and columns & {*COLUMNS["sources"], "tools_called"})


def _column(name: str) -> str:
    """Actual Output and actualOutput both name the column actual_output."""
    return re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z])", "_", name.strip()).lower()
