"""Wraps a chain, since a step piped after it would see the answer and none of its sources."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, Unpack

from langchain_core.callbacks import CallbackManager
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langchain_core.runnables.config import patch_config

from sooth_core.errors import InputError
from sooth_core.guard.conversation import Conversation, SourceFinder, SourceOptions
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.guard import Guard, as_guard
from sooth_langchain._messages import (
    ANSWER_KEYS,
    DOCUMENT_KEYS,
    QUESTION_KEYS,
    hidden_from_stream,
    read_messages,
    replacement_message,
    run_metadata,
)
from sooth_langchain._recorder import Recorder

Input = TypeVar("Input")
Output = TypeVar("Output")


def guarded(
    chain: Runnable[Input, Output], guard: Guard | None = None, **options: Unpack[SourceOptions]
) -> Runnable[Input, Output]:
    """The same chain, with its answer checked against what it retrieved, ran and was given."""
    if not isinstance(chain, Runnable):
        raise InputError(f"chain is {type(chain).__name__}, not a Runnable. Write guarded(chain, guard).")
    policy, finder = as_guard(guard), SourceFinder(**options)

    def invoke(given: Any, config: RunnableConfig) -> Any:
        call = _ChainCall(given, config, finder)
        while draft := call.draft(chain.invoke(call.input, call.config)):
            if call.settle(policy.decide(draft)):
                break
        return call.output

    async def ainvoke(given: Any, config: RunnableConfig) -> Any:
        call = _ChainCall(given, config, finder)
        while draft := call.draft(await chain.ainvoke(call.input, call.config)):
            if call.settle(await policy.adecide(draft)):
                break
        return call.output

    return RunnableLambda(invoke, afunc=ainvoke, name="guarded")


class _ChainCall:
    """One call of the chain, with its retries."""

    def __init__(self, given: Any, config: RunnableConfig, finder: SourceFinder) -> None:
        self.input = self._given = given
        self.output: Any = None
        self._finder = finder
        self._attempt = 1
        self._conversation = Conversation()
        self._input_key = _input_key(given)
        asked = given[self._input_key] if self._input_key else given
        self._asked = asked if isinstance(asked, str) else _as_messages(asked)
        read_messages(self._conversation, [HumanMessage(asked)] if isinstance(asked, str) else _as_messages(asked))
        self._question = self._conversation.question
        self._read_documents(given)
        self._recorder = Recorder(self._conversation, self._question)
        callbacks = CallbackManager.configure(hidden_from_stream(config)["callbacks"])
        callbacks.add_handler(self._recorder)
        self.config = patch_config(config, callbacks=callbacks)

    def draft(self, output: Any) -> Draft | None:
        """None when the model only calls tools."""
        self.output = output
        key = self._answer_key()
        answer = output[key] if key else output
        if isinstance(answer, AIMessage) and answer.tool_calls:
            return None
        if key:
            self._read_documents(output)
        return Draft(
            answer=str(answer.text) if isinstance(answer, BaseMessage) else answer,
            sources=lambda: self._finder.sources(self._conversation, self._given),
            question=self._question,
            attempt=self._attempt,
            can_retry=bool(self._asked),
            metadata=run_metadata(self.config),
        )

    def settle(self, decision: Decision) -> bool:
        """False when the chain is to run again."""
        if decision.action == "retry":
            self._ask_again(decision.report.answer, decision.answer)
            return False
        if not decision.unchanged:
            key = self._answer_key()
            answer = _in_form_of(self.output[key] if key else self.output, decision.answer)
            self.output = {**self.output, key: answer} if key else answer
        if isinstance(self.output, dict) and self._attempt > 1:  # It may repeat the input, with our feedback in it.
            sent, given = (each[self._input_key] if self._input_key else each for each in (self.input, self._given))
            self.output = {key: given if value == sent else value for key, value in self.output.items()}
        return True

    def _ask_again(self, draft: str, feedback: str) -> None:
        self._attempt += 1
        asked: str | list[BaseMessage]
        if isinstance(self._asked, str):
            note = f"{feedback}\n\nThe answer that you gave:\n{draft}"
            self._recorder.ignore(note)
            asked = f"{self._asked}\n\n{note}"
        else:
            asked = [*self._asked, AIMessage(draft), HumanMessage(feedback)]
        self.input = {**self._given, self._input_key: asked} if self._input_key else asked

    def _answer_key(self) -> str | None:
        """The answer's key in a dict that holds it beside the input and the documents. Any other dict is all answer."""
        if not isinstance(self.output, Mapping):
            return None
        if "messages" in self.output and any(isinstance(item, BaseMessage) for item in self.output["messages"]):
            raise InputError("The chain returns a graph's state. Guard it with SoothMiddleware or verify_node.")
        given = self._given if isinstance(self._given, Mapping) else {}
        new = [key for key in self.output if key not in (*given, *QUESTION_KEYS) and not self._holds_documents(key)]
        return new[0] if len(new) == 1 and new[0] in ANSWER_KEYS else None

    def _holds_documents(self, key: str) -> bool:
        """Under "sources" a model may also have written its own, and those are part of the answer."""
        value = self.output[key]
        if isinstance(value, list):
            return key in DOCUMENT_KEYS and all(hasattr(item, "page_content") for item in value)
        return key in DOCUMENT_KEYS and isinstance(value, str) and not self._recorder.was_written(value)

    def _read_documents(self, values: Any) -> None:
        for key in DOCUMENT_KEYS if isinstance(values, Mapping) else ():
            self._conversation.add_documents(values.get(key))


def _input_key(given: Any) -> str | None:
    """Where in a dict the user's words are, and so where feedback can go."""
    if not isinstance(given, Mapping):
        return None
    texts = [key for key, value in given.items() if isinstance(value, str) and key not in DOCUMENT_KEYS]
    return next((key for key in (*QUESTION_KEYS, "messages") if key in given), texts[0] if len(texts) == 1 else None)


def _as_messages(value: Any) -> list[BaseMessage]:
    try:
        return convert_to_messages(value) if isinstance(value, PromptValue | Sequence) else []
    except (NotImplementedError, ValueError):  # A list of something else.
        return []


def _in_form_of(draft: Any, answer: Any) -> Any:
    if isinstance(draft, BaseMessage):
        return replacement_message(answer, draft.name)
    return str(replacement_message(answer).text) if isinstance(draft, str) else answer
