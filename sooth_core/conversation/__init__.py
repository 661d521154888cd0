"""Reads an agent's messages as a sequence of events: prompts, user turns, calls and documents."""

from sooth_core.conversation.conversation import FEEDBACK_OPENING, NOT_RUN, Conversation
from sooth_core.conversation.detection import is_messages
from sooth_core.conversation.messages import last_answer, read_blocks, read_messages
from sooth_core.conversation.values import as_text, content_text

__all__ = [
    "FEEDBACK_OPENING",
    "NOT_RUN",
    "Conversation",
    "as_text",
    "content_text",
    "is_messages",
    "last_answer",
    "read_blocks",
    "read_messages",
]
