"""A callback that adds to a conversation what a run retrieved, ran and showed to its model."""

import json
from collections.abc import Sequence
from dataclasses import replace
from threading import RLock
from typing import Any, NamedTuple
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.outputs import LLMResult

from sooth_core.adapters import Conversation, as_text, is_feedback, read_messages
from sooth_core.adapters.langchain import is_read_only, turn_start

_SHORTEST_CLAIM = 12  # Characters. Cutting a shorter reply, such as a router's "yes", out of a prompt would maim it.


class ModelRun(NamedTuple):
    """How a model announced its run."""

    serialized: dict[str, Any]
    name: str | None
    tags: list[str]
    metadata: dict[str, Any]


class Recorder(BaseCallbackHandler):
    """A template can put anything in a prompt, so this sorts out whose words it holds.

    Attributes:
        model_run: That of the last model to start.
        ran: The tools that ran.
        read_only: Those of them that are marked as read-only.
        users_texts: The input's other fields. In a user's message they are the user's words, and not the template's.
        input_has_feedback: Whether the chain's input is now more than the user's words.
    """

    run_inline = True

    def __init__(self, conversation: Conversation) -> None:
        self.model_run: ModelRun | None = None
        self.ran: set[str] = set()
        self.read_only: set[str] = set()
        self.users_texts: list[str] = []
        self.input_has_feedback = False
        self._conversation = conversation
        self._known: set[tuple[str, str]] = set()
        self._unsupporting: list[str] = []  # What models wrote earlier in the chain, and our feedback.
        self._calls: dict[UUID, tuple[str, Any]] = {}
        self._lock = RLock()  # The branches of a chain run on several threads.

    def know(self, messages: Sequence[BaseMessage]) -> None:
        """Notes messages that are not to be read again when a prompt repeats them."""
        self._known.update(map(_identity, messages))

    def ignore(self, text: str) -> None:
        """Notes words that support nothing, in whatever prompt they turn up."""
        if len(text := text.strip()) >= _SHORTEST_CLAIM:
            self._unsupporting.append(text)

    def was_written(self, text: str) -> bool:
        """Whether a model in this call wrote the text, as prose or inside JSON."""
        escaped = json.dumps(text, ensure_ascii=False)[1:-1]
        return any(text in written or escaped in written for written in self._unsupporting)

    def read_prompt(self, prompt: Sequence[BaseMessage]) -> None:
        """Adds what is new in a prompt. None of it starts a turn."""
        with self._lock:
            start = turn_start(prompt)
            past = max((at + 1 for at in range(start) if isinstance(prompt[at], AIMessage | ToolMessage)), default=0)
            for message in filter(self._is_new, prompt):
                if isinstance(message, SystemMessage):
                    self._read_system(message)
            self._add_earlier(self._unread(prompt[:past]), turn=0)
            self._read_request([each for each in prompt[past:start] if isinstance(each, HumanMessage)])
            read_messages(self._unread(prompt[start:]), self._conversation)
            self.know(prompt)

    def on_retriever_end(self, documents: Sequence[Document], **kwargs: Any) -> None:
        with self._lock:
            self._conversation.add_documents(list(documents))

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, *, run_id: UUID, **kwargs: Any) -> None:
        name = serialized.get("name") or "tool"
        self._calls[run_id] = (name, kwargs.get("inputs") or input_str)
        self.ran.add(name)
        if is_read_only(kwargs.get("metadata")):
            self.read_only.add(name)

    def on_tool_end(self, output: Any, *, run_id: UUID, **kwargs: Any) -> None:
        name, arguments = self._calls.pop(run_id)
        with self._lock:
            if isinstance(output, ToolMessage):
                self._conversation.open_calls[output.tool_call_id] = [(name, arguments)]
                read_messages([output], self._conversation)
                self.know([output])
            else:
                self._conversation.add_tool_result(name, arguments, output)

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            self._conversation.add_tool_result(*self._calls.pop(run_id), str(error), failed=True)
            self._known.add(("tool", str(kwargs.get("tool_call_id"))))

    def on_chat_model_start(self, serialized: dict[str, Any], messages: list[list[BaseMessage]], **kwargs: Any) -> None:
        self.model_run = ModelRun(
            serialized, kwargs.get("name"), kwargs.get("tags") or [], kwargs.get("metadata") or {}
        )
        for prompt in messages:
            self.read_prompt(prompt)

    def on_llm_start(self, serialized: dict[str, Any], prompts: list[str], **kwargs: Any) -> None:
        self.on_chat_model_start(serialized, [[HumanMessage(prompt)] for prompt in prompts], **kwargs)

    def on_llm_end(self, response: LLMResult, **kwargs: Any) -> None:
        for generation in (each for generations in response.generations for each in generations):
            self.ignore(generation.text)
            if isinstance(reply := getattr(generation, "message", None), AIMessage):
                self.read_reply(reply)
                for call in reply.tool_calls:
                    self.ignore(as_text(call["args"]))

    def read_reply(self, reply: AIMessage) -> None:
        """Adds the tools that the provider ran."""
        with self._lock:
            if self._is_new(reply):
                read_messages([reply], self._conversation)
                self.know([reply])

    def _is_new(self, message: BaseMessage) -> bool:
        return _identity(message) not in self._known and not is_feedback(message.text)

    def _unread(self, messages: Sequence[BaseMessage]) -> list[BaseMessage]:
        return [each for each in messages if self._is_new(each) and not isinstance(each, SystemMessage)]

    def _read_system(self, message: SystemMessage) -> None:
        question = self._conversation.question or ""
        text = _without(str(message.text), [*self._unsupporting, question if len(question) >= _SHORTEST_CLAIM else ""])
        self._conversation.add_system(message.content if text == message.text else text)

    def _read_request(self, messages: Sequence[HumanMessage]) -> None:
        """Where the question is found, the words around it are the developer's. Otherwise all may be the user's."""
        question = self._conversation.question
        is_template = bool(question) and any(str(question) in message.text for message in messages)
        for message in self._unread(messages):
            if "lc_source" in message.additional_kwargs:  # A model's summary of the history.
                continue
            text = _without(str(message.text), self._unsupporting)
            said = [each for each in self.users_texts if each in text] if is_template else [text]
            self._add_earlier([HumanMessage(each) for each in said], turn=self._conversation.turn)
            if is_template:
                documents = [event.text for event in self._conversation.events if event.speaker == "document"]
                before, _, after = _without(text, [*said, *documents]).rpartition(str(question))
                self._conversation.add_system(before + after)

    def _add_earlier(self, messages: Sequence[BaseMessage], turn: int) -> None:
        """Puts the messages' events before the question, which stays the user's last message."""
        events, found = self._conversation.events, read_messages(messages)
        at = max((at for at, event in enumerate(events) if event.speaker == "user"), default=len(events))
        events[at:at] = [replace(event, turn=turn) for event in found.events]
        for message in found.skipped:
            self._conversation.skip(message)


def _identity(message: BaseMessage) -> tuple[str, str]:
    if isinstance(message, ToolMessage):
        return "tool", message.tool_call_id
    if isinstance(message, AIMessage):
        return "ai", message.id or as_text([message.content, message.tool_calls])
    return message.type, str(message.text)


def _without(text: str, parts: Sequence[str]) -> str:
    for part in sorted(parts, key=len, reverse=True):
        text = text.replace(part, "")
    return text
