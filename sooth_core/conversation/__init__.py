"""Reads an agent's messages as a sequence of events: prompts, user turns, calls and documents."""

from sooth_core.conversation.conversation import FEEDBACK_OPENING, Conversation
from sooth_core.conversation.values import as_text, content_text

__all__ = ["FEEDBACK_OPENING", "Conversation", "as_text", "content_text"]
