"""Turns an answer into claims."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from sooth_core.errors import InputError
from sooth_core.limits import ANSWER_BYTES, CLAIMS, Budget
from sooth_core.reading.counting import refuse_too_many
from sooth_core.reading.inputs import data_text, is_data
from sooth_core.reading.lines import LineNumbers
from sooth_core.reading.literals import Node, escaped_offsets, find_literals, unescaped
from sooth_core.reading.markup import citations, without_citations
from sooth_core.reading.parts import TRAIL, Part, label
from sooth_core.reading.pieces import Claim
from sooth_core.reading.prose import prose_parts
from sooth_core.reading.records import record_parts
from sooth_core.reading.verbalising import spelt_dates

_POINTS_BACK = re.compile(
    r"\b(?:it|its|they|them|their|he|she|his|her|him|this|that|these|those|both|there|then"
    r"|er|sie|es|il|elle|ils|elles|él|ella|ellos|dia|ia|mereka|ini|itu)\b|[他她它该其这]",
    re.IGNORECASE,
)
_YES_OR_NO = dict.fromkeys("👍👌✅✔✓☑🆗💯", "Yes.") | dict.fromkeys("👎❌✖✗✘❎🚫⛔🙅", "No.")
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
    refuse_too_many([text], CLAIMS, "The answer holds")
    lines, budget = LineNumbers(text), Budget(CLAIMS, "The answer holds")
    claims: list[Claim] = []
    for found in _parts(text):
        budget.spend(1)
        part = found if claims else _spoken(found, question)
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
            return _data_parts(text, node)
    return prose_parts(text, 0, len(text))


def _data_parts(text: str, root: Node) -> Iterator[Part]:
    """A string of several lines, such as the "message" of a JSON reply, is read as the Markdown that it holds."""
    texts = {node.start: node for node in _leaves(root) if "\n" in (node.value or "").strip()}
    starts, done = sorted(texts), -1
    for part in record_parts(text, root, each_field=True):
        at = bisect_right(starts, part.start)
        node = texts[starts[at - 1]] if at else None
        if not node or part.end > node.end or node.value != unescaped(text[node.start + 1 : node.end - 1]):
            yield part
        elif node.start > done:
            done, moved = node.start, escaped_offsets(text, node.start + 1, node.end - 1)
            for inner in prose_parts(node.value, 0, len(node.value)):
                fields = tuple(replace(cell, start=moved(cell.start), end=moved(cell.end)) for cell in inner.fields)
                yield replace(inner, start=moved(inner.start), end=moved(inner.end), path=part.path, fields=fields)


def _leaves(node: Node) -> Iterator[Node]:
    if node.value is not None:
        yield node
    for child in node.children:
        yield from _leaves(child)


def _spoken(part: Part, question: str | None) -> Part:
    """A thumb or a tick in answer to a question says yes or no."""
    sign = part.plain.strip(" .!")
    word = _YES_OR_NO.get(sign[:1]) if not any(map(str.isalnum, sign)) else None
    return replace(part, plain=word) if word and re.search("[?？]", question or "") else part


def _context(part: Part, previous: Claim | None, question: str | None) -> str:
    levels = list(part.trail)
    if previous is None:
        if question and (len(part.plain.split()) <= _SHORT_WORDS or _POINTS_BACK.search(part.plain)):
            levels.append(question)
    elif part.shape in ("sentence", "item") and _POINTS_BACK.search(part.plain) and label(previous.plain) not in levels:
        levels.append(previous.plain)
    return TRAIL.join(filter(None, levels))
