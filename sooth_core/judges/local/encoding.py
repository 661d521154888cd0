"""Lays a window out as the model's input: evidence, the question, then the claims."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sooth_core.evidence.events import is_call_heading
from sooth_core.evidence.terms import WORD, content_terms, terms
from sooth_core.judges.local.elapsed import with_elapsed
from sooth_core.judges.local.features import (
    TIES,
    Aligner,
    Feature,
    Floats,
    Span,
    evidence_ties,
    segment_features,
    word_places,
)
from sooth_core.judges.local.windows import Window
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Segment
from sooth_core.reading.verbalising import spelt_dates
from sooth_core.report import Finding, Severity

_QUESTION_TOKENS = 72  # Of a longer question, the model reads the start and the end.
_CONTEXT_TOKENS = 40
_MAX_WORKINGS = 5
_WORKING_LENGTH = 70  # Characters.
_SPEAKERS = {"user": "The user said:", "system": "My instructions:"}
_STANDINGS = {"superseded": "No longer true:", "echo": "I wrote:"}
_STOPS = (".", "!", "?", ":", ";", "。", "！", "？", '."', ".”")


@dataclass(frozen=True, slots=True)
class Encoded:
    ids: NDArray[np.int64]
    features: Floats
    first: int  # The position of the first claim's first token.
    claims: Sequence[slice]  # Each claim's tokens, counted from `first`.
    places: Sequence[Span | None]  # Where the word of each token from `first` on stands in the answer.


class Encoder:
    def __init__(self, tokenizer_file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._open, self._close = self._tokenizer.encode("").ids
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is only text.

    def count_tokens(self, text: str) -> int:
        return len(self._tokens(text)[0])

    def encode(self, window: Window) -> Encoded:
        ids, rows = [self._open], [_blank(1)]

        def add(tokens: Sequence[int], features: Floats | None = None) -> None:
            ids.extend(tokens)
            rows.append(_blank(len(tokens)) if features is None else features)

        used = content_terms(" ".join(query.claim.plain for query in window.queries))
        ties = evidence_ties(window.queries)
        for text, segment in evidence_texts(window):
            tokens, words = self._tokens(text)
            echoed = np.array([*(word in used for word in terms(text)), False])
            features = _blank(len(tokens), Feature.ECHOED) * echoed[words][:, None]
            features[:, segment_features(segment, window.turn) if segment else [Feature.CALL]] = 1
            features[:, TIES] = ties.get(segment.index, 0) if segment else 0
            add(tokens, features)
        if window.question and not window.is_question_said:
            asked = self._ends(f"The user asks: {window.question}", _QUESTION_TOKENS)
            add(asked, _blank(len(asked), Feature.QUESTION))
        add([self._close])
        opening = window.queries[0].claim
        # What a user asserts must not stand on the claims' side, as if the answer said it.
        context = opening.context.removesuffix(window.question or "") if window.is_question_said else opening.context
        if context := context.removesuffix(TRAIL):
            add(self._ends(_stopped(context.replace(TRAIL, ": "), ":"), _CONTEXT_TOKENS))

        first, aligner = len(ids), Aligner(window)
        claims: list[slice] = []
        places: list[Span | None] = []
        previous, read = opening, spelt_dates(opening.context)
        for query in window.queries:
            claim = query.claim
            if claim.shape == "field" and claim.context != previous.context:
                add(lead := self._ends(f"{claim.context.replace(TRAIL, ' ')}:", _CONTEXT_TOKENS))
                places += [None] * len(lead)
            elif unread := [level for level in claim.context.split(TRAIL) if spelt_dates(level) not in read]:
                add(lead := self._ends(_stopped(": ".join(unread), ":"), _CONTEXT_TOKENS))  # Its claim is not here.
                places += [None] * len(lead)
            read += spelt_dates(f" {claim.context} {claim.plain}")
            tokens, words = self._tokens(_stopped(claim.plain, ":" if claim.shape in ("heading", "header") else "."))
            own = [*word_places(claim), None]
            features = np.vstack([aligner.features(query, own[:-1]), _blank(1)])[words]
            claims.append(slice(len(ids) - first, len(ids) - first + len(tokens)))
            places += [own[word] for word in words]
            add(tokens, features + _blank(len(tokens), Feature.CLAIM))
            previous = claim
        add([self._close])
        return Encoded(np.array(ids, np.int64), np.vstack(rows), first, claims, [*places, None])

    def _tokens(self, text: str) -> tuple[list[int], list[int]]:
        """Token ids, and the index of each token's word, which is -1 for punctuation."""
        encoding = self._tokenizer.encode(text.encode("utf-8", "replace").decode(), add_special_tokens=False)
        spans = [word.span() for word in WORD.finditer(text)]
        ends = [end for _, end in spans]
        words = [bisect_right(ends, start) for start, _ in encoding.offsets]
        inside = [at < len(spans) and spans[at][0] < end for at, (_, end) in zip(words, encoding.offsets, strict=True)]
        return encoding.ids, [at if found else -1 for at, found in zip(words, inside, strict=True)]

    def _ends(self, text: str, most: int) -> list[int]:
        tokens = self._tokens(text)[0]
        return tokens if len(tokens) <= most else tokens[: most // 3] + tokens[most // 3 - most :]


def evidence_texts(window: Window) -> Iterator[tuple[str, Segment | None]]:
    """Each segment, after its speaker and those levels of its context that the reader has not just seen.

    Between them stand notes on the calls that are not shown or were never made, and on derived figures.
    """
    if window.other_tools:
        yield f"Earlier I did: {', '.join(window.other_tools)}.", None
    for _, group in groupby(window.segments, key=lambda segment: segment.source_index):
        shown: list[str] = []
        previous: Segment | None = None
        for segment in group:
            levels = list(dict.fromkeys(segment.context.split(TRAIL))) if segment.context else []
            levels = levels[1:] if segment.call else levels  # The first is the call, which has just been shown.
            new = [level for level in levels if level not in shown and not (previous and level in previous.plain)]
            if not new and len(levels) < len(shown):
                new = levels[-1:]
            said = with_elapsed(_said(segment), window.today) if window.today else _said(segment)
            words = [_lead_in(segment, previous), f"{', '.join(new)}:" if new else "", said]
            yield " ".join(filter(None, words)), segment
            shown, previous = levels, segment
    if window.turn is not None and not any(segment.call and segment.turn == window.turn for segment in window.segments):
        yield "I have done nothing since.", None
    findings = (finding for query in window.queries for finding in query.checked.findings)
    worked = [
        f"{found.text} ({found.details['working'][:_WORKING_LENGTH]})" for found in findings if _shows_working(found)
    ]
    if worked:
        yield (
            f"I worked out: {'; '.join(dict.fromkeys(worked[:_MAX_WORKINGS]))}.",
            None,
        )


def _shows_working(finding: Finding) -> bool:
    return finding.severity is Severity.INFO and "working" in finding.details


def _lead_in(segment: Segment, previous: Segment | None) -> str:
    if previous is None and segment.speaker in _SPEAKERS:
        return _SPEAKERS[segment.speaker]
    if previous and previous.standing == segment.standing:
        return ""
    if segment.standing == "fact" and previous and previous.standing in _STANDINGS:
        return "Now:"
    return _STANDINGS.get(segment.standing, "")


def _said(segment: Segment) -> str:
    """A call is put as the agent would report it, which is how claims about it are worded."""
    if segment.call and is_call_heading(segment):
        call = segment.plain.rpartition(" ")[0]
        return f"I tried to {call}, but it failed:" if segment.call.failed else f"I did {call}."
    return _stopped(segment.plain, ".")


def _stopped(text: str, stop: str) -> str:
    return text if text.endswith(_STOPS) else text + stop


def _blank(tokens: int, feature: Feature | None = None) -> Floats:
    rows = np.zeros((tokens, len(Feature)), np.float32)
    if feature is not None:
        rows[:, feature] = 1
    return rows
