"""Turns an answer into claims."""

import re
from collections.abc import Iterator

from sooth_core.errors import InputError
from sooth_core.limits import ANSWER_BYTES, CLAIMS, Budget
from sooth_core.reading.inputs import data_text, is_data
from sooth_core.reading.lines import LineNumbers
from sooth_core.reading.literals import find_literals
from sooth_core.reading.markup import citations, without_citations
from sooth_core.reading.parts import TRAIL, Part
from sooth_core.reading.pieces import Claim
from sooth_core.reading.prose import prose_parts
from sooth_core.reading.records import record_parts
from sooth_core.reading.verbalising import spelt_dates

_POINTS_BACK = re.compile(
    r"\b(?:it|its|they|them|their|he|she|his|her|him|this|that|these|those|both|there|then"
    r"|er|sie|es|il|elle|ils|elles|él|ella|ellos|dia|ia|mereka|ini|itu)\b|[他她它该其这]",
    re.IGNORECASE,
)
_SHORT_WORDS = 4  # An opening of so few words, such as "Yes." or "Tuesday", only makes sense after its question.


def read_answer(answer: object, question: str | None = None) -> tuple[str, list[Claim]]:
    """The answer as text (JSON, if it is data), and its pieces in order."""
    if isinstance(answer, str):
        text = answer
    elif is_data(answer) or isinstance(answer, int | float):
        text = data_text(answer, "The answer", ANSWER_BYTES)
    else:
        raise InputError(f"The answer is {type(answer).__name__}. Pass text, or data such as a dict or a model.")
    Budget(ANSWER_BYTES, "The answer takes").spend_text(text)
    Budget(ANSWER_BYTES, "The question takes").spend_text(question or "")
    lines, budget = LineNumbers(text), Budget(CLAIMS, "The answer holds")
    claims: list[Claim] = []
    for part in _parts(text):
        budget.spend(1)
        piece = text[part.start : part.end]
        claim = Claim(
            text=piece,
            start=part.start,
            end=part.end,
            line=lines.at(part.start),
            shape=part.shape,
            plain=spelt_dates(without_citations(part.plain) if part.shape == "row" else part.plain),
            context=_context(part, claims[-1] if claims else None, question),
            path=part.path,
            citations=() if part.shape in ("code", "field") else tuple(citations(piece, part.start)),
            fields=part.fields,
        )
        claims.append(claim)
    return text, claims


def _parts(text: str) -> Iterator[Part]:
    start = len(text) - len(text.lstrip())
    if text.startswith(("{", "["), start):
        node = next(find_literals(text, start, len(text)), None)
        if node and node.start == start and not text[node.end :].strip():
            return record_parts(text, node, each_field=True)
    return prose_parts(text, 0, len(text))


def _context(part: Part, previous: Claim | None, question: str | None) -> str:
    levels = list(part.trail)
    if previous is None:
        if question and (len(part.plain.split()) <= _SHORT_WORDS or _POINTS_BACK.search(part.plain)):
            levels.append(question)
    elif part.shape in ("sentence", "item") and _POINTS_BACK.search(part.plain):
        levels.append(previous.plain)
    return TRAIL.join(filter(None, levels))
