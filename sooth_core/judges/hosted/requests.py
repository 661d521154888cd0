"""Cuts a case into requests that fit a service's limits, and joins the replies into one ruling."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import TypeVar

from sooth_core.errors import CheckError, InputError
from sooth_core.judges.hosted.support import CONVERSATION_RULES
from sooth_core.judges.protocol import Case, Query, Ruling, Score
from sooth_core.judges.risk import doubt
from sooth_core.reading.pieces import Segment

logger = logging.getLogger("sooth")

_T = TypeVar("_T")
_MIN_BYTES = 8_000
_INSTRUCTION_BYTES = 2_400  # Kept free in each request.
_CONTEXT_BYTES = 1_000  # A claim's context may be the whole question, which the request has already.
_LABEL_LENGTH = 200  # Of a source's name or a heading, which every passage under it repeats.


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """The size and the claims of one request, and the parts of long sources that a claim is looked for in."""

    max_bytes: int
    max_claims: int
    max_parts: int

    def __post_init__(self) -> None:
        for name, least in (("max_bytes", _MIN_BYTES), ("max_claims", 1), ("max_parts", 1)):
            check_count(name, getattr(self, name), least)


class TooLong(CheckError):
    """A request was more than the model can read. About `fitting_bytes` would fit."""

    def __init__(self, message: str, fitting_bytes: int = 0) -> None:
        super().__init__(message)
        self.fitting_bytes = fitting_bytes


@dataclass(frozen=True, slots=True)
class Request:
    """Some claims, and the passages to judge them by."""

    queries: dict[str, Query]  # By the id that the model sees.
    segments: Sequence[Segment]  # In the order of the sources.
    question: str | None
    turn: int | None = None  # The turn that the answer belongs to. None outside a conversation.
    recent: frozenset[int] = frozenset()  # The indexes of the latest calls and messages.

    def data(self) -> dict[str, object]:
        """What the model is shown."""
        return {
            "question": self.question,
            **({} if self.turn is None else {"turn": self.turn}),
            "passages": [_passage(segment, self.recent) for segment in self.segments],
            "claims": [{"id": id, **claim_data(query)} for id, query in self.queries.items()],
        }


def check_count(name: str, value: object, least: int) -> None:
    """Raises InputError unless the option is a whole number of `least` or more."""
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise InputError(f"{name} is {value!r}. Give a whole number of {least} or more.")


def passage_id(segment: Segment) -> str:
    """The id by which the model cites a segment."""
    return f"s{segment.index + 1}"


def claim_data(query: Query) -> dict[str, str]:
    """A claim as the model is shown it."""
    context = _shortened(query.claim.context, _CONTEXT_BYTES)
    return {"text": query.claim.plain} | ({"context": context} if context else {})


def size(data: object) -> int:
    """The bytes that the data takes in a request."""
    return len(json.dumps(data, ensure_ascii=False).encode(errors="replace")) + len(", ")


def claim_size(query: Query) -> int:
    """The bytes that a claim takes in a request."""
    return size({"id": "c10000", **claim_data(query)})


def rule_in_parts(
    case: Case, limits: Limits, send: Callable[[Request], Sequence[Score]], cost: Callable[[Query], int] = claim_size
) -> Ruling:
    """Sources that fit in a request are sent whole.

    Longer ones go in parts, the closest passages first. Only a claim that is not found goes on to the next part.
    Every part has a conversation's latest events. Where `send` raises TooLong, it all starts again in smaller parts.
    """
    while True:
        try:
            return _rule_within(case, limits, send, cost)
        except TooLong as error:
            if limits.max_bytes == _MIN_BYTES:
                raise
            smaller = max(_MIN_BYTES, min(error.fitting_bytes, limits.max_bytes * 4 // 5))
            logger.warning("%s The check goes on with max_bytes=%d.", error, smaller)
            limits = replace(limits, max_bytes=smaller)


def _rule_within(
    case: Case, limits: Limits, send: Callable[[Request], Sequence[Score]], cost: Callable[[Query], int]
) -> Ruling:
    question = case.question and _shortened(case.question, limits.max_bytes // 8)
    if question != case.question:
        logger.warning("The question is over an eighth of max_bytes, so the judge reads only its start and its end.")
    room = limits.max_bytes - _INSTRUCTION_BYTES - size(question)
    turn = max((segment.turn for segment in case.segments if segment.turn is not None), default=None)
    if turn is not None:
        room -= size(CONVERSATION_RULES)
    recent = frozenset(segment.index for segment in case.recent)
    sizes = {segment.index: size(_passage(segment, recent)) for segment in case.segments}
    # The claims leave room for all of the passages, or else take half.
    claim_room = max(room - sum(sizes.values()), room // 2)
    numbered = [(f"c{number}", query) for number, query in enumerate(case.queries, 1)]
    scores: dict[str, Score] = {}
    partly_read: list[str] = []
    for group in _packed(numbered, lambda item: cost(item[1]), claim_room, "A claim", limits.max_claims):
        waiting = dict(group)
        left = room - sum(map(cost, waiting.values()))
        latest = _latest(case.recent, sizes, left // 4)
        left -= sum(sizes[index] for index in latest)
        ranked = [segment for segment in _closest_first(case.segments, waiting.values()) if segment.index not in latest]
        parts = list(_packed(ranked, lambda segment: sizes[segment.index], left, "A passage")) or [[]]
        for number, part in enumerate(islice(parts, limits.max_parts), 1):
            shown = sorted([*latest.values(), *part], key=lambda segment: segment.index)
            request = Request(dict(waiting), shown, question, turn, recent)
            for id, score in zip(request.queries, send(request), strict=True):
                if id not in scores or not score.leans_not_found:
                    scores[id] = score
                if not score.leans_not_found or number == limits.max_parts:
                    del waiting[id]
                    partly_read += [id] * (number < len(parts))
            if not waiting:
                break
    if partly_read:
        logger.warning(
            "The sources do not fit in max_bytes=%d, so the judge read only the closest passages for %d of %d claims.",
            *(limits.max_bytes, len(partly_read), len(numbered)),
        )
    ordered = [scores[id] for id, _ in numbered]
    return Ruling(ordered, doubt(ordered))


def _passage(segment: Segment, recent: frozenset[int]) -> dict[str, object]:
    """A field that says nothing of this passage is left out."""
    optional = {
        "from": None if segment.speaker == "document" else segment.speaker,
        "turn": segment.turn,
        "failed": True if segment.call and segment.call.failed else None,
        "standing": None if segment.standing == "fact" else segment.standing,
        "replaced_by": None if segment.successor is None else f"s{segment.successor + 1}",
        "replaced_only": sorted(segment.replaced) or None,
        "recent": True if segment.index in recent else None,
        "under": segment.context[-_LABEL_LENGTH:] or None,
    }
    about = {key: value for key, value in optional.items() if value is not None}
    return {"id": passage_id(segment), "source": segment.source[-_LABEL_LENGTH:], **about, "text": segment.plain}


def _latest(recent: Sequence[Segment], sizes: dict[int, int], room: int) -> dict[int, Segment]:
    """As many of the recent segments as fit, by index: the calls themselves, and then the newest first."""
    kept = {}
    for segment in sorted(recent, key=lambda segment: (segment.standing != "call", -segment.source_index)):
        if sizes[segment.index] <= room:
            kept[segment.index] = segment
            room -= sizes[segment.index]
    return kept


def _shortened(text: str, limit: int) -> str:
    """Its two ends. Only for text that explains a claim: never for a claim or a passage."""
    whole, half = text.encode(errors="replace"), limit // 2
    if len(whole) <= limit:
        return text
    return f"{whole[:half].decode(errors='ignore')} … {whole[-half:].decode(errors='ignore')}"


def _closest_first(segments: Sequence[Segment], queries: Iterable[Query]) -> list[Segment]:
    """Each claim's best hit, then each one's second best and so on, with the passages beside them. Then the rest."""
    by_index = {segment.index: segment for segment in segments}
    order: list[int] = []
    for rank in zip_longest(*(query.hits for query in queries)):
        found = [hit.segment.index for hit in rank if hit]
        found += [successor for index in found if index in by_index and (successor := by_index[index].successor)]
        order += [*found, *(index + step for index in found for step in (-1, 1))]
    return [by_index[index] for index in dict.fromkeys([*order, *by_index]) if index in by_index]


def _packed(
    items: Iterable[_T], cost: Callable[[_T], int], room: int, what: str, limit: int | None = None
) -> Iterator[list[_T]]:
    pack: list[_T] = []
    used = 0
    for item in items:
        if (needed := cost(item)) > room:
            raise CheckError(f"{what} needs {needed} bytes, and a request has {room} left for it. Raise max_bytes.")
        if used + needed > room or len(pack) == limit:
            yield pack
            pack, used = [], 0
        pack.append(item)
        used += needed
    if pack:
        yield pack
