"""Keeps a retry from repeating an action. The record of what was done is the conversation itself."""

from dataclasses import dataclass
from typing import Any

from sooth_core.conversation import NOT_RUN, Conversation
from sooth_core.conversation.values import arguments_json
from sooth_core.guard.actions import calls_this_turn


@dataclass(frozen=True, slots=True)
class Replay:
    """What the model gets in place of a call. A conversation knows `text` again, and takes it for no new event."""

    text: str
    refused: bool  # The arguments differ from those that ran, so mark the result as an error where that is possible.


def find_replay(conversation: Conversation, name: str, arguments: Any) -> Replay | None:
    """The answer to a call of a tool that has worked in this turn, or None if it has not."""
    worked = [call for call in calls_this_turn(conversation.events) if call.name == name and not call.failed]
    if not worked:
        return None
    asked = arguments_json(arguments)
    if equal := [call for call in worked if call.arguments == asked]:
        return Replay(f"{NOT_RUN}, because it has already worked. Its result was:\n{equal[-1].result}", refused=False)
    reason = "because the tool has already worked with other arguments, and could act twice. Answer from that call:"
    return Replay(f"{NOT_RUN}, {reason}\n{worked[-1].heading}\n{worked[-1].result}", refused=True)
