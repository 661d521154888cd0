"""What the formats' readers share: calls that wait for their results, and searches that a provider ran."""

from typing import Any

from sooth_core.conversation.conversation import Conversation
from sooth_core.conversation.values import content_text
from sooth_core.errors import InputError
from sooth_core.source import Source


class Reader:
    """Adds messages to a conversation. Its errors finish a sentence that starts with the message's name."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.early_results: dict[str, Any] = {}  # By id, where a call's own block holds what it found.
        self._waiting = conversation.open_calls

    def call(self, call_id: object, name: object, arguments: Any) -> None:
        """Notes a call. Formats without ids match a result to the earliest open call of its name."""
        if not isinstance(name, str) or not name:
            raise InputError("calls a tool and does not name it.")
        if call_id:
            self._waiting[str(call_id)] = [(name, arguments)]
        else:
            self._waiting.setdefault(name, []).append((name, arguments))

    def take_call(self, call_id: object, name: object = None) -> tuple[str | None, Any]:
        """The name and arguments of the call that a result answers. A trimmed history may have lost them."""
        waiting = self._waiting.get(str(call_id)) or self._waiting.get(str(name))
        if not waiting:
            return name if isinstance(name, str) else None, None
        return waiting[0] if str(call_id) in self._waiting else waiting.pop(0)

    def result(self, call_id: object, result: Any, *, name: object = None, failed: bool = False) -> None:
        """Adds the result of an earlier call."""
        self.conversation.add_tool_result(*self.take_call(call_id, name), result, failed=failed)

    def passage(self, text: object, name: object) -> None:
        """Adds a passage that the provider quotes from a source, unless that source is here."""
        quoted = content_text(text).strip()
        events = self.conversation.events
        if quoted and not any(quoted in event.text for event in events if event.speaker != "user"):
            self.conversation.add_source(Source(quoted, str(name or "search result"), role="gathered"))

    def no_text(self, tool: str, remedy: str) -> None:
        """Notes that the answer may rest on results that the provider kept to itself."""
        self.conversation.error = f"The provider's {tool} gave no text to check the answer against. {remedy}"
        self.conversation.skip(self.conversation.error)
