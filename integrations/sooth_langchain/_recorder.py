"""A callback that notes what one call of a chain retrieved, ran and showed to its model."""

import json
from collections.abc import Sequence
from threading import Lock
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.documents import Document
from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.outputs import LLMResult

from sooth_core.guard.conversation import Conversation, as_text
from sooth_langchain._messages import read_messages, read_tool_message

_SHORTEST_CLAIM = 12  # Characters. Cutting a shorter reply, such as a router's "yes", out of a prompt would maim it.


class Recorder(BaseCallbackHandler):
    run_inline = True

    def __init__(self, conversation: Conversation, question: str | None) -> None:
        self._conversation = conversation
        self._question = question
        self._unsupporting: list[str] = []  # What models wrote earlier in the chain, and our feedback.
        self._calls: dict[UUID, tuple[str | None, Any]] = {}
        self._lock = Lock()  # The branches of a chain run on several threads.

    def ignore(self, text: str) -> None:
        if len(text := text.strip()) >= _SHORTEST_CLAIM:
            self._unsupporting.append(text)

    def was_written(self, text: str) -> bool:
        """Whether a model in this call wrote the text, as prose or inside JSON."""
        escaped = json.dumps(text, ensure_ascii=False)[1:-1]
        return any(text in written or escaped in written for written in self._unsupporting)

    def on_retriever_end(self, documents: Sequence[Document], **kwargs: Any) -> None:
        self._conversation.add_documents(list(documents))

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, *, run_id: UUID, **kwargs: Any) -> None:
        self._calls[run_id] = (serialized.get("name"), kwargs.get("inputs") or input_str)

    def on_tool_end(self, output: Any, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            if isinstance(output, ToolMessage):
                read_tool_message(self._conversation, output, *self._calls.pop(run_id))
            else:
                self._conversation.add_tool_result(*self._calls.pop(run_id), output)

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            self._conversation.add_tool_result(*self._calls.pop(run_id), str(error), failed=True)

    def on_chat_model_start(self, serialized: dict[str, Any], messages: list[list[BaseMessage]], **kwargs: Any) -> None:
        with self._lock:
            for prompt in messages:
                read_messages(self._conversation, map(self._without_model_text, prompt))

    def on_llm_start(self, serialized: dict[str, Any], prompts: list[str], **kwargs: Any) -> None:
        self.on_chat_model_start(serialized, [[HumanMessage(prompt)] for prompt in prompts])

    def on_llm_end(self, response: LLMResult, **kwargs: Any) -> None:
        for generations in response.generations:
            for generation in generations:
                self.ignore(generation.text)
                for call in getattr(getattr(generation, "message", None), "tool_calls", ()):
                    self.ignore(as_text(call["args"]))

    def _without_model_text(self, message: BaseMessage) -> BaseMessage:
        """A template can put anything in a prompt, and only the developer's and the user's words support a claim."""
        if not isinstance(message, SystemMessage | HumanMessage):
            return message
        text = str(message.text)
        for written in sorted(self._unsupporting, key=len, reverse=True):
            text = text.replace(written, "")
        if isinstance(message, SystemMessage) and self._question and len(self._question) >= _SHORTEST_CLAIM:
            text = text.replace(self._question, "")
        return message.model_copy(update={"content": text})
