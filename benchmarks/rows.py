"""Reads labelled rows from JSON Lines, gzipped or not. docs/benchmarks.md gives the fields."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

_EXPECTED = ("pass", "flag", "no_claims")


class Span(NamedTuple):
    """Words of an answer that are labelled as wrong."""

    start: int
    end: int
    kind: str


@dataclass(frozen=True)
class Row:
    """One labelled answer."""

    id: str
    task: str
    kind: str
    domain: str
    group: str
    conversation: str  # Empty unless the sources are messages.
    question: str
    sources: list[Any]
    answer: Any
    expect: str
    label: str
    spans: list[Span]
    peers: Mapping[str, float]

    @property
    def bad(self) -> bool:
        """Whether the answer should be flagged."""
        return self.expect == "flag"


def read_rows(path: Path) -> list[Row]:
    """Raises ValueError, with the line, for a row that has no answer, sources or label."""
    rows = []
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            try:
                rows += [_row(json.loads(line), number)] if line.strip() else []
            except (KeyError, TypeError, ValueError) as error:
                raise ValueError(f"{path}, line {number}: not a labelled row ({error!r})") from error
    return rows


def _row(data: dict[str, Any], number: int) -> Row:
    answer, name = data["answer"], str(data.get("id", number))
    spans = [Span(span["start"], span["end"], span.get("type", "")) for span in data.get("spans") or []]
    if data.get("span") and isinstance(answer, str) and (at := answer.find(data["span"])) >= 0:
        spans.append(Span(at, at + len(data["span"]), ""))
    is_chat = data.get("messages") is not None
    return Row(
        id=name,
        task=data.get("task") or "",
        kind=data.get("kind") or "",
        domain=data.get("domain") or "",
        group=str(data.get("group") or data.get("pair") or name),
        conversation=str(data.get("conversation") or name.partition("#")[0]) if is_chat else "",
        question=data.get("question") or "",
        sources=data["messages" if is_chat else "sources"],
        answer=answer,
        expect=_expected(data),
        label=str(data.get("label") or ""),
        spans=spans,
        peers=data.get("peer_predictions") or {},
    )


def _expected(data: dict[str, Any]) -> str:
    if "hallucinated" in data:
        return "flag" if data["hallucinated"] else "pass"
    if data["expect"] not in _EXPECTED:
        raise ValueError(f"expect is {data['expect']!r}, and not one of {', '.join(_EXPECTED)}")
    return str(data["expect"])
