"""Edits a graph's messages so that rejected words and our feedback do not outlive their turn."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any
from uuid import uuid4

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    RemoveMessage,
    ToolMessage,
    convert_to_messages,
)
from langchain_core.runnables import RunnableConfig
from langgraph.types import Overwrite

from sooth_core.adapters.langchain import UNANSWERED, unanswered_calls, unbound
from sooth_langgraph._internals import has_reducer, keep_out_of_stream

# On our feedback: how many of the messages before it belong to the draft, and which tools may run again.
FEEDBACK_MARK = "sooth_feedback"


class History:
    """A state's messages. Each method that edits them gives the update for the graph."""

    def __init__(self, stored: Sequence[Any], config: RunnableConfig) -> None:
        self.messages = convert_to_messages(stored)
        self._config = config
        self._whole: Callable[[list[BaseMessage]], Any] = Overwrite if has_reducer(config, "messages") else list
        # `add_messages` gives each message an id. Any other reducer would take a RemoveMessage for one more message.
        self._by_id = self._whole is Overwrite and all(isinstance(each, BaseMessage) and each.id for each in stored)

    def retries(self) -> set[int]:
        """The indexes of the rejected drafts, and of the feedback on them."""
        marks = ((at, message.response_metadata.get(FEEDBACK_MARK)) for at, message in enumerate(self.messages))
        return {index for at, mark in marks if mark for index in range(max(at - mark["length"], 0), at + 1)}

    def with_feedback(self, feedback: str, draft_length: int, read_only: Collection[str]) -> Any:
        """Adds the feedback, after a result for each of the draft's calls that lacks one."""
        unanswered = unanswered_calls(self.messages[len(self.messages) - draft_length :])
        added: list[BaseMessage] = [ToolMessage(UNANSWERED, tool_call_id=call, status="error") for call in unanswered]
        mark = {"length": draft_length + len(added), "read_only": sorted(read_only)}
        added.append(HumanMessage(feedback, response_metadata={FEEDBACK_MARK: mark}))
        for message in added:
            message.id = str(uuid4())
            keep_out_of_stream(self._config, message.id)
        return added if self._by_id else self._whole([*self.messages, *added])

    def with_last_words(self, text: str) -> Any:
        """Replaces the words beside the call that is about to run."""
        edited = unbound(self.messages[-1], text, keep_thinking=True)
        return [edited] if self._by_id else self._whole([*self.messages[:-1], edited])

    def cleaned(self, *, drop_last: int = 0, add: BaseMessage | None = None, words: Mapping[str, str] = {}) -> Any:
        """Removes every retry and the last messages. `words` go beside calls, by the first call's id.

        The update is empty when nothing changes.
        """
        dropped = self.retries() | set(range(len(self.messages) - drop_last, len(self.messages)))
        edited: dict[int, BaseMessage] = {}
        first = min(dropped, default=len(self.messages))
        for at, message in enumerate(self.messages):
            if isinstance(message, AIMessage) and at not in dropped:
                text = words.get(str(message.tool_calls[0]["id"])) if message.tool_calls else None
                if text is not None or edited or at > first:  # What follows a change was bound to the old history.
                    edited[at] = unbound(message, text)
        # The message stream never emits an id twice, so a replacement needs a new one.
        added = [add.model_copy(update={"id": str(uuid4())})] if add else []
        if self._by_id or not (dropped or edited or added):
            return [*(RemoveMessage(str(self.messages[at].id)) for at in sorted(dropped)), *edited.values(), *added]
        kept = (edited.get(at, message) for at, message in enumerate(self.messages) if at not in dropped)
        return self._whole([*kept, *added])
