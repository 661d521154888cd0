"""One call of a guarded chain: where its input has room for feedback, and which part of its output is the answer."""

from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    BaseMessage,
    HumanMessage,
    convert_to_messages,
    message_chunk_to_message,
)
from langchain_core.prompt_values import PromptValue
from langchain_core.runnables import AddableDict, RunnableConfig

from sooth_core import InputError
from sooth_core.adapters import Adapter, Conversation, Decision, read_messages
from sooth_core.adapters.langchain import ANSWER_KEYS, DOCUMENT_KEYS, QUESTION_KEYS, text_of, turn_start
from sooth_langchain._chunks import last_chunk
from sooth_langchain._step import Step, replacement

RETURNS_A_STATE = "The chain returns a graph's state. Guard its model, or use SoothMiddleware or verify_node."


class ChainCall:
    """For each attempt: `begin`, `add` each chunk, and `settle`. Once `is_settled`, `close`."""

    def __init__(self, adapter: Adapter, given: Any, config: RunnableConfig, *, blocking: bool) -> None:
        self.blocking, self.is_settled = blocking, False
        self.output: Any = None
        self._given = given
        self._fields: Mapping[str, Any] = given if isinstance(given, Mapping) else {}
        self._input_key = _input_key(self._fields)
        self._asked = self._sent = given[self._input_key] if self._input_key else given
        history = _as_messages(self._asked)
        self._conversation = Conversation()
        known = self._read_input(history)
        can_retry = bool(history) or (isinstance(self._asked, str) and bool(self._asked))
        self.step = Step(
            adapter, self._conversation, history, history, context=given, config=config, blocking=blocking,
            can_retry=can_retry,
        )  # fmt: skip
        self.step.recorder.know(known)
        self._note_other_fields()
        self._has_messages = bool(history)
        self._yielded, self._streamed_key = "", ""

    def begin(self) -> Any:
        """Starts an attempt, and gives the chain's input for it."""
        self.output = None
        self.step.begin()
        if self.step.turn.attempt == 1:
            return self._given
        if self._has_messages:
            self._sent = self.step.exchange.prompt
        self.step.recorder.input_has_feedback = True
        return {**self._fields, self._input_key: self._sent} if self._input_key else self._sent

    async def add(self, chunk: Any, *, live: bool) -> list[Any]:
        """Takes a chunk of the output, and gives the chunks that may be shown now."""
        self.output = chunk if self.output is None else _joined(self.output, chunk)
        if not self.step.hides:
            return [chunk]
        key = self._answer_key() if live and isinstance(chunk, AddableDict) else None
        part = chunk.get(key) if key else chunk
        if not (live and isinstance(part, str | AIMessageChunk) and (text := await self.step.feed(part))):
            return []
        self._yielded, self._streamed_key = self._yielded + text, key or ""
        piece = (
            text if isinstance(part, str) else AIMessageChunk(content=text, id=self.step.audience.message_id or part.id)
        )
        return [AddableDict({key: piece}) if key else piece]

    async def settle(self) -> None:
        """Checks the attempt. Unless the chain is to run again, `output` becomes what the person gets."""
        step, key = self.step, self._answer_key()
        if key:
            self._read_documents(self.output)
        draft = self.output[key] if key else self.output
        draft = message_chunk_to_message(draft) if isinstance(draft, BaseMessage) else draft
        if isinstance(draft, AIMessage) and draft.tool_calls:
            answer: Any = await step.check_call(draft)
            if answer is None and not step.is_stuck:
                return
            answer = answer or replacement(draft, (await step.give_up())[0])
        else:
            decision = await step.check(str(draft.text) if isinstance(draft, BaseMessage) else draft)
            if decision.action == "retry":
                self._send_back(draft, decision)
                return
            answer = self._in_form_of(draft, decision)
        self.output, self.is_settled = type(self.output)({**self.output, key: answer}) if key else answer, True
        if isinstance(self.output, dict) and step.turn.attempt > 1:  # It may repeat the input, with our feedback in it.
            self.output |= {name: self._asked for name, value in self.output.items() if value == self._sent}

    async def close(self) -> list[Any]:
        """The chunks that are left to show."""
        if not self.step.hides:
            return []
        key = self._streamed_key or self._answer_key()
        answer = rest = self.output[key] if key else self.output
        if isinstance(answer, str):
            await self.step.audience.close(AIMessage(answer))
            rest = answer.removeprefix(self._yielded)
        elif isinstance(answer, AIMessage):
            answer = await self.step.audience.close(answer)
            rest = last_chunk(answer, self._yielded)
        if not key:
            self.output = answer
            return [] if self._yielded and rest == "" else [rest]
        self.output = {**self.output, key: answer}
        return [AddableDict({**self.output, key: rest})]

    def _send_back(self, draft: Any, decision: Decision) -> None:
        if self._has_messages:
            self.step.exchange.add(
                [draft if isinstance(draft, AIMessage) else AIMessage(text_of(draft))], decision.answer
            )
        else:
            note = f"{decision.answer}\n\nThe answer that you gave:\n{decision.report.answer}"
            self.step.recorder.ignore(note)
            self._sent = f"{self._asked}\n\n{note}"

    def _in_form_of(self, draft: Any, decision: Decision) -> Any:
        if isinstance(draft, AIMessage):
            return self.step.final_message(draft, decision)
        if isinstance(draft, BaseMessage):
            return draft if decision.unchanged else replacement(draft, decision.answer)
        return text_of(decision.answer) if isinstance(draft, str) else decision.answer

    def _read_input(self, history: list[BaseMessage]) -> list[BaseMessage]:
        """Reads the input in the order of events, and gives its messages. A list without a user's is a scratchpad."""
        others = [_messages_in(value) for key, value in self._fields.items() if key != self._input_key]
        before = [each for messages in others if turn_start(messages) for each in messages]
        after = [each for messages in others if not turn_start(messages) for each in messages]
        asked = [HumanMessage(self._asked)] if isinstance(self._asked, str) else history
        messages = [*before, *asked, *after]
        read_messages(messages, self._conversation)
        self._read_documents(self._fields)
        return messages

    def _note_other_fields(self) -> None:
        for key, value in self._fields.items():
            if isinstance(value, str) and "history" in key:  # It has the model's words among the user's.
                self.step.recorder.ignore(value)
            elif isinstance(value, str) and value and key not in (self._input_key, *DOCUMENT_KEYS):
                self.step.recorder.users_texts.append(value)

    def _answer_key(self) -> str | None:
        """The answer's key in a dict that holds it beside the input and the documents. Any other dict is all answer."""
        if not isinstance(self.output, Mapping):
            return None
        if "messages" in self.output and any(isinstance(item, BaseMessage) for item in self.output["messages"]):
            raise InputError(RETURNS_A_STATE)
        known = (*self._fields, *QUESTION_KEYS)
        new = [key for key in self.output if key not in known and not self._holds_documents(key)]
        return new[0] if len(new) == 1 and new[0] in ANSWER_KEYS else None

    def _holds_documents(self, key: str) -> bool:
        """Under "sources" a model may also have written its own, and those are part of the answer."""
        value = self.output[key]
        if isinstance(value, list):
            return key in DOCUMENT_KEYS and all(hasattr(item, "page_content") for item in value)
        return key in DOCUMENT_KEYS and isinstance(value, str) and not self.step.recorder.was_written(value)

    def _read_documents(self, values: Mapping[str, Any]) -> None:
        for key in DOCUMENT_KEYS:
            self._conversation.add_documents(values.get(key))


def _input_key(fields: Mapping[str, Any]) -> str | None:
    """Where in a dict the user's words are, and so where feedback can go."""
    texts = [key for key, value in fields.items() if isinstance(value, str) and key not in DOCUMENT_KEYS]
    return next((key for key in (*QUESTION_KEYS, "messages") if key in fields), texts[0] if len(texts) == 1 else None)


def _as_messages(value: Any) -> list[BaseMessage]:
    if isinstance(value, str) or not isinstance(value, PromptValue | Sequence):
        return []
    try:
        return convert_to_messages(value)
    except (NotImplementedError, ValueError):  # A list of something else.
        return []


def _messages_in(value: Any) -> list[BaseMessage]:
    """LangChain would take each text of a list for a user's message."""
    return (
        [] if isinstance(value, list | tuple) and any(isinstance(item, str) for item in value) else _as_messages(value)
    )


def _joined(output: Any, chunk: Any) -> Any:
    """As in LangChain, a chunk that cannot be added to the last takes its place."""
    try:
        return output + chunk
    except TypeError:
        return chunk
