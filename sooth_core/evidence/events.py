"""The evidence that a conversation's order gives: its latest events, and the call behind a claim of action."""

from bisect import bisect_right
from collections.abc import Sequence

from sooth_core.evidence.index import segment_terms
from sooth_core.evidence.terms import content_terms
from sooth_core.lang.patterns import ACTION
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.verbalising import key_words

RECENT_CALLS = 2
_SHORT_RESULT = 140  # Characters. So short a result is part of how its call went.
_ARGUMENTS = 600  # Characters.
_NAME_WEIGHT = 3  # Of a word in a tool's name, against one in its arguments.


def reports_action(claim: Claim) -> bool:
    """Whether the claim says that something was done."""
    return claim.shape in ("sentence", "item", "heading") and bool(ACTION.search(claim.plain))


def is_call_heading(segment: Segment) -> bool:
    """Whether the segment names a call and its outcome. It is the first of its source."""
    return segment.standing == "call" and not segment.context


def outcome_of(segments: Sequence[Segment], heading: Segment) -> Segment | None:
    """The first segment of a call's result."""
    for index in range(heading.index + 1, len(segments)):
        if segments[index].source_index != heading.source_index:
            break
        if segments[index].standing != "call":
            return segments[index]
    return None


class Events:
    """The calls and the user's messages among some segments."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self._calls = [segment for segment in segments if is_call_heading(segment)]
        said = [segment for segment in segments if segment.speaker == "user"]
        self.turn = max((segment.turn for segment in segments if segment.turn is not None), default=None)
        self.is_conversation = self.turn is not None
        recent = [segment for segment in said if segment.source_index == said[-1].source_index]
        for call in self._calls[-RECENT_CALLS:]:
            recent.append(call)
            is_brief = call.call and (call.call.failed or len(call.call.result) <= _SHORT_RESULT)
            if is_brief and (outcome := outcome_of(segments, call)):
                recent.append(outcome)
        self.recent = tuple(sorted(recent, key=lambda segment: segment.index)) if self.is_conversation else ()
        arguments = (call.call.arguments[:_ARGUMENTS] for call in self._calls[-RECENT_CALLS:] if call.call)
        # The long numbers in the latest calls, which identify what they were made on.
        self.objects = {word for word in content_terms(" ".join(arguments)) if word.isdigit() and len(word) > 4}

    def calls_after(self, segment: Segment) -> int:
        """How many calls were made after the segment."""
        return len(self._calls) - bisect_right(self._calls, segment.index, key=lambda call: call.index)

    def call_behind(self, claim: Claim) -> Segment | None:
        """The call that best fits a claim of action. Of calls that fit alike, that is the latest."""
        words = content_terms(claim.plain)
        tools = {call.call.name for call in self._calls if call.call}
        named = {tool: len(words & content_terms(key_words(tool))) for tool in tools}

        def fit(call: Segment) -> int:
            return _NAME_WEIGHT * (named[call.call.name] if call.call else 0) + len(words & segment_terms(call))

        best = max(reversed(self._calls), key=fit, default=None)
        return best if best and (fit(best) or len(words) <= 2) else None
