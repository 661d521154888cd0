"""Packs neighbouring claims and their evidence into windows, each of which the model reads in one pass."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain, zip_longest

from sooth_core.conversation.clock import TODAY
from sooth_core.evidence.events import is_call_heading, outcome_of
from sooth_core.evidence.ranking import Hit
from sooth_core.evidence.rivalry import like_rows
from sooth_core.evidence.terms import content_terms
from sooth_core.judges.protocol import Case, Query
from sooth_core.lang.patterns import OVER_ROWS, RELATIVE_TIME
from sooth_core.lang.words import YES_OR_NO
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Segment
from sooth_core.reading.standing import by_standing
from sooth_core.reading.verbalising import key_words
from sooth_core.report import FindingCode

# In tokens.
EVIDENCE_ALONE = 230
CLAIMS = 150
NEEDED = 125  # Of its best evidence, each claim is sure to get this much.
_NEEDED_IF_STRONG = 220  # The same in a conversation, for its strong hits.
_USER_MESSAGE = 50  # Of the user's latest message, every window gets this much. The search finds the rest.
_FOR_EACH_CLAIM = 45  # A conversation always has more to fill a window with, so there the room goes by the claims.
_SMALL_CASE = 24  # Segments. So few are all read, since one may support a claim in quite other words.
_MAX_OTHER_TOOLS = 5
_FARTHEST = 11  # Segments from a hit.
# Relevances. A conversation shares some word with any claim, so there a hit below the last is left out.
_STRONG = 0.3
_LIKELY = 0.12
_POSSIBLE = 0.025
_RIVAL_SHARE = 0.3  # Of a hit's relevance, for the rule or row beside it.
_SPARE_SHARE = 0.02  # The same, for what only takes room that would else stay empty.
_QUESTION = re.compile(r"(?:^|(?<=[.!?] ))(?:[^.!?]|\.(?! )){1,200}\?")


@dataclass(frozen=True, slots=True)
class Window:
    """What the model reads in one pass."""

    queries: Sequence[Query]
    segments: Sequence[Segment]  # In the order of the sources.
    question: str | None
    is_question_said: bool = False  # It is the user's latest message, which is among the segments.
    turn: int | None = None  # The present turn of a conversation.
    other_tools: Sequence[str] = ()  # Those that worked earlier, and that no segment here shows.
    today: date | None = None  # Where a claim turns on it.

    def bare(self) -> "Window":
        """The same claims with no evidence. Only what asserts nothing is supported there."""
        return Window(self.queries, (), self.question, is_question_said=True, turn=self.turn)


def pack(
    case: Case, queries: Sequence[Query], count_tokens: Callable[[str], int], room: int, *, alone: bool = False
) -> Iterator[Window]:
    """The windows for these queries, in order, each with `room` tokens of evidence.

    With `alone`, each claim gets a smaller window to itself.
    """
    packer = _Packer(case, count_tokens, room)
    group: list[Query] = []
    needed, words = packer.pinned, 0
    for query in map(_with_question, queries):
        own, length = packer.needed(query), count_tokens(query.claim.plain)
        if group and (alone or words + length > CLAIMS or packer.size(needed | own) > room):
            yield packer.window(group, needed, alone=alone)
            group, needed, words = [], packer.pinned, 0
        group.append(query)
        needed |= own
        words += length
    if group:
        yield packer.window(group, needed, alone=alone)


def may_be_idle(query: Query) -> bool:
    """Whether a claim could be a greeting, an offer or a request: a sentence with no value that reports no action.

    Advice such as "Use the Reader role" looks as idle, so one that a result or a rule bears on is none.
    """
    hits = (hit for hit in query.hits if hit.segment.speaker != "user")
    is_borne_on = any(hit.relevance >= (_STRONG if hit.segment.speaker == "system" else _LIKELY) for hit in hits)
    has_values = query.checked.matches or any(own.code != FindingCode.LOW_OVERLAP for own in query.checked.findings)
    return query.claim.shape == "sentence" and not (has_values or is_borne_on or query.is_action)


def one_for_each(case: Case, query: Query, hits: Iterable[Hit], count_tokens: Callable[[str], int]) -> Iterator[Window]:
    """For each hit, a window that has the claim beside that alone."""
    packer, asked = _Packer(case, count_tokens, EVIDENCE_ALONE), _with_question(query)
    return (packer.lone_window(asked, hit) for hit in hits)


def _with_question(query: Query) -> Query:
    """A bare "Yes." has no words to hold against the evidence, so the question that it answers becomes part of it."""
    claim = query.claim
    if claim.plain.rstrip(".!").lower() not in YES_OR_NO or len(asked := _QUESTION.findall(claim.context)) != 1:
        return query
    return replace(query, claim=replace(claim, plain=f"{asked[0].strip()} {claim.plain}", context=""))


def _is_alike(one: Segment, other: Segment) -> bool:
    """Whether two rules are worded alike, as the cases of one table are."""
    ours, theirs = content_terms(one.plain), content_terms(other.plain)
    return one.context == other.context and 3 * len(ours & theirs) >= len(ours | theirs)


class _Packer:
    """Chooses the segments of one case's windows, by their indexes."""

    def __init__(self, case: Case, count_tokens: Callable[[str], int], room: int) -> None:
        self._case, self._count_tokens, self._room = case, count_tokens, room
        self._sizes: dict[int, int] = {}
        self._calls = {segment.source_index: segment for segment in case.segments if is_call_heading(segment)}
        self._turn = max((segment.turn for segment in case.segments if segment.turn is not None), default=None)
        said = [segment for segment in case.recent if segment.speaker == "user"]
        self._is_question_said = bool(said) and all(segment.text in (case.question or "") for segment in said)
        ends_first = chain(*zip_longest(said[::-1], said))
        latest = self._filled(frozenset(), (segment.index for segment in ends_first if segment), _USER_MESSAGE)
        calls = [segment for segment in case.recent if segment.speaker != "user"]
        # Of an earlier turn's calls, only the last is shown to every claim.
        fresh = (own for own in calls if own.turn == self._turn or own.source_index == calls[-1].source_index)
        self.pinned = latest | {segment.index for segment in fresh}

    def size(self, indexes: Iterable[int]) -> int:
        return sum(map(self._size, indexes))

    def needed(self, query: Query) -> frozenset[int]:
        """The best hit, and the likely ones after it that fit."""
        hits = self._possible(query)
        if not hits:
            return frozenset()
        best = self.pinned | self._with_setting(hits[0].segment.index)
        likely = (hit.segment.index for hit in hits[1:] if hit.relevance >= _LIKELY)
        if self._turn is not None:
            strong = (hit.segment.index for hit in hits[1:] if hit.relevance >= _STRONG)
            best = self._filled(best, strong, self.size(self.pinned) + _NEEDED_IF_STRONG)
        return self._filled(best, likely, self.size(self.pinned) + NEEDED)

    def window(self, group: Sequence[Query], needed: frozenset[int], *, alone: bool) -> Window:
        room = EVIDENCE_ALONE if alone else self._room
        if self._turn is not None and alone:
            room += self.size(self.pinned)
        elif self._turn is not None:
            room = min(self._room, self.size(self.pinned) + NEEDED + _FOR_EACH_CLAIM * len(group))
        chosen = self._filled(needed, self._wanted(group), room)
        segments = self._shown(chosen)
        tools = self._other_tools(segments)
        today = self._case.today if any(RELATIVE_TIME.search(query.claim.plain) for query in group) else None
        return Window(group, segments, self._case.question, self._is_question_said, self._turn, tools, today)

    def lone_window(self, query: Query, hit: Hit) -> Window:
        return Window([query], self._shown(self._with_setting(hit.segment.index)), None, turn=self._turn)

    def _shown(self, chosen: Iterable[int]) -> list[Segment]:
        return [part for index in sorted(chosen) for part in by_standing(self._case.segments, index)]

    def _other_tools(self, segments: Sequence[Segment]) -> list[str]:
        if self._turn is None:
            return []
        shown = {segment.call.name for segment in segments if segment.call and not segment.call.failed}
        worked = [call for heading in self._calls.values() if (call := heading.call) and not call.failed]
        latest_first = dict.fromkeys(call.name for call in reversed(worked) if call.name not in shown)
        return [key_words(name)[-40:] for name in list(latest_first)[:_MAX_OTHER_TOOLS][::-1]]

    def _size(self, index: int) -> int:
        if index not in self._sizes:
            segment = self._case.segments[index]
            self._sizes[index] = self._count_tokens(f"{segment.context.rpartition(TRAIL)[2][:24]} {segment.plain}")
        return self._sizes[index]

    def _with_setting(self, index: int) -> frozenset[int]:
        """A segment would mislead without the call that gave it, or the latest result that replaced it."""
        latest = segment = self._case.segments[index]
        while latest.successor is not None:
            latest = self._case.segments[latest.successor]
        calls = [call for each in (segment, latest) if (call := self._calls.get(each.source_index))]
        errors = [outcome_of(self._case.segments, call) for call in calls if call.call and call.call.failed]
        return frozenset(each.index for each in (segment, latest, *calls, *errors) if each)

    def _filled(self, chosen: frozenset[int], wanted: Iterable[int], room: int) -> frozenset[int]:
        room -= self.size(chosen)
        for index in wanted:
            if room < 8:
                break
            new = self._with_setting(index) - chosen
            if (size := self.size(new)) <= room:
                chosen, room = chosen | new, room - size
        return chosen

    def _wanted(self, group: Sequence[Query]) -> Iterator[int]:
        """What to fill spare room with. The rest of the hits come first, then what stands around them."""
        segments = self._case.segments
        relevance: defaultdict[int, float] = defaultdict(float)
        for hit in chain(*map(self._possible, group)):
            relevance[hit.segment.index] += hit.relevance
        for index, share in chain(*map(self._rivals, group)) if self._turn is not None else ():
            relevance[index] += share
        found = sorted(relevance, key=lambda index: -relevance[index] / self._size(index) ** 0.5)
        if self._turn is not None:
            yield from found
            return
        best = [hits[0].segment.index for query in group if (hits := query.hits) and hits[0].relevance >= _LIKELY]
        yield from chain(found[: 3 * len(group)], self._beside(best, 1), found)
        for distance in range(1, _FARTHEST + 1):
            yield from self._beside(found, distance)
        if len(segments) <= _SMALL_CASE:
            yield from (segment.index for segment in segments if segment.source != TODAY)

    def _possible(self, query: Query) -> Sequence[Hit]:
        return query.hits if self._turn is None else [hit for hit in query.hits if hit.relevance >= _POSSIBLE]

    def _rivals(self, query: Query) -> Iterator[tuple[int, float]]:
        """The segments that could belie a claim, each with a relevance.

        A wrong claim finds the rule or row that it took its words from, and the right one is often next to that. One
        about a list, such as "the cheapest" or "no other", needs the rows around the one that it names.
        """
        segments, is_over_rows = self._case.segments, OVER_ROWS.search(query.claim.plain)
        for hit in (hit for hit in query.hits[:3] if hit.relevance >= _LIKELY):
            own, share = hit.segment, _RIVAL_SHARE
            if own.speaker == "system":
                near = ((at, distance) for distance in (1, 2, 3) for at in self._beside([own.index], distance))
                found = [(at, distance) for at, distance in near if _is_alike(segments[at], own)]
            elif is_call_heading(own):
                first = outcome_of(segments, own) if is_over_rows else None
                found = [(first.index, 1), *like_rows(segments, first.index)] if first else []
            elif own.fields:
                found, share = list(like_rows(segments, own.index)), share if is_over_rows else _SPARE_SHARE
            else:
                found = [(at, 1) for at in self._beside([own.index], 1) if own.speaker != "user"]
                share = _SPARE_SHARE
            yield from ((at, hit.relevance * share / distance**0.5) for at, distance in found if distance <= 3)

    def _beside(self, indexes: Sequence[int], distance: int) -> Iterator[int]:
        segments = self._case.segments
        for index in indexes:
            for near in (index - distance, index + distance):
                if 0 <= near < len(segments) and segments[near].source_index == segments[index].source_index:
                    yield near
