"""The node that checks the answer in a graph's state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Unpack

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda

from sooth_core import Guard, InputError
from sooth_core.adapters import (
    Adapter,
    AdapterOptions,
    Conversation,
    Decision,
    is_feedback,
    read_messages,
    run_blocking,
)
from sooth_core.adapters import langchain as shared
from sooth_langgraph._history import History
from sooth_langgraph._internals import has_channel, stored_record
from sooth_langgraph._routing import routes_here
from sooth_langgraph._tools import sort_tools, watch_tool_nodes

Update = dict[str, Any]

STRUCTURED = "structured_response"


def verify_node(
    guard: Guard | None = None, *, answer_key: str | None = None, **options: Unpack[AdapterOptions]
) -> Runnable[Any, Update]:
    """A node that checks the last answer against the tool results and documents in the state.

    `answer_key` names the answer's key in the state. By default the answer is "structured_response", else the last
    message, else a key such as "answer" or "generation".
    """
    adapter = Adapter(guard, **options)
    watch_tool_nodes()

    # `state` has no type of its own, because LangGraph would hide every key that the type leaves out.
    def verify(state: Any, config: RunnableConfig) -> Update:
        return run_blocking(_Visit(adapter, state, config, answer_key, blocking=True).run())

    async def averify(state: Any, config: RunnableConfig) -> Update:
        return await _Visit(adapter, state, config, answer_key, blocking=False).run()

    return RunnableLambda(verify, afunc=averify, name="verify")


@dataclass(frozen=True)
class _WithMessage:
    """A structured answer and the words that came with it, since the person may see either."""

    message: str
    data: Any


class _Visit:
    """One visit to the verify node."""

    def __init__(
        self, adapter: Adapter, state: Any, config: RunnableConfig, answer_key: str | None, *, blocking: bool
    ) -> None:
        self._guard, self._state, self._config = adapter.guard, state, config
        self._routes = routes_here(config)
        self._history = History(_value(state, "messages") or [], config)
        self._messages = self._history.messages
        texts = (_value(state, key) for key in shared.QUESTION_KEYS)
        self._question = next((text for text in texts if isinstance(text, str)), None)
        self._is_past = _holds_only_past_turns(state, self._messages)
        self._turn_id = (None if self._is_past else _turn_id(self._messages)) or self._question
        record = stored_record(config) or {}
        self._retry = record if record.get("feedback") and record["turn"] == self._turn_id else {}
        attempt = len(self._retry.get("reports", ())) + 1
        metadata = shared.run_metadata(config)
        self._turn = adapter.turn(metadata=metadata, intercepts=True, attempt=attempt, blocking=blocking)
        self._key = answer_key or self._find_answer_key()
        self._length = self._count_draft_messages()
        self._draft = self._messages[len(self._messages) - self._length :]

    async def run(self) -> Update:
        if self._key == "messages" and not self._length:
            return await self._pass_call_on()
        answer = self._messages[-1] if self._key == "messages" else _value(self._state, self._key)
        if answer is None:
            raise InputError(f"The state has no answer under {self._key!r}.")
        answer = checked = str(answer.text) if isinstance(answer, AIMessage) else answer
        prose = next((each.text for each in self._draft if isinstance(each, AIMessage)), "").strip()
        if not isinstance(answer, str) and prose and not prose.startswith(("{", "[")):
            checked = _WithMessage(prose, answer)
        words = await self._check_words_beside_calls()
        conversation = self._read(len(self._messages))
        read_only, unseen = sort_tools(self._messages)
        self._turn.read_only |= read_only
        self._turn.unreachable |= unseen | shared.tools_run_elsewhere(conversation, self._messages)
        can_retry = self._routes.retry and not shared.is_summarised(self._messages)
        decision = await self._turn.acheck(
            checked, conversation, self._state, can_retry=can_retry, other_types=(type(answer),)
        )
        return self._update(replace(decision, answer=answer) if decision.unchanged else decision, answer, words)

    async def _pass_call_on(self) -> Update:
        """A graph may send every message of its model this way, and so have its words checked before the call runs."""
        update: Update = {"sooth": {**self._retry, "action": "skip"} if self._retry else None}
        if isinstance(last := self._messages[-1], AIMessage) and (text := await self._words(-1)) != last.text:
            update["messages"] = self._history.with_last_words(text)
        return update

    async def _check_words_beside_calls(self) -> dict[str, str]:
        """What is left of those that have a flagged claim, by the id of the message's first call."""
        words = dict(self._retry.get("words", {}))
        retries = self._history.retries()
        start = max(shared.turn_start(self._messages), max(retries, default=-1) + 1)
        for at in range(start, len(self._messages) - self._length):
            message = self._messages[at]
            if (
                isinstance(message, AIMessage)
                and message.tool_calls
                and (text := await self._words(at)) != message.text
            ):
                words[str(message.tool_calls[0]["id"])] = text
        return words

    async def _words(self, at: int) -> str:
        text = str(self._messages[at].text)
        if not text.strip():
            return text
        return await self._turn.acheck_beside_call(text, self._read(at % len(self._messages) + 1), self._state)

    def _read(self, count: int) -> Conversation:
        """The first messages as a conversation. The results within a draft only echo it."""
        drafts = self._history.retries() | set(range(len(self._messages) - self._length, len(self._messages)))
        messages = [each for at, each in enumerate(self._messages[:count]) if each.type != "tool" or at not in drafts]
        if self._key == STRUCTURED:
            echoes = [each.name for each in self._draft if isinstance(each, ToolMessage)]
            messages = shared.without_results(
                messages, {type(_value(self._state, STRUCTURED)).__name__, *filter(None, echoes)}
            )
        conversation = Conversation()
        if not self._is_past and not any(each.type == "human" and each.text == self._question for each in messages):
            conversation.add_user(self._question)
        read_messages(messages, conversation)
        if self._is_past:
            conversation.add_user(self._question)
        for key in shared.DOCUMENT_KEYS:
            conversation.add_documents(None if key == self._key else _value(self._state, key))
        return conversation

    def _update(self, decision: Decision, draft: Any, words: dict[str, str]) -> Update:
        record = shared.state_record(decision, self._retry.get("reports", ()))
        record |= {"turn": self._turn_id, "answer_key": self._key}
        update: Update = {"sooth": record}
        if has_channel(self._config, shared.DRAFT_KEY):
            update[shared.DRAFT_KEY] = shared.rerouted_draft(decision)
        history, length = self._history, self._length
        if decision.action == "retry":
            record |= {"feedback": decision.answer, "words": words}
            messages = history.with_feedback(decision.answer, length, self._turn.read_only) if self._messages else []
        elif decision.unchanged:
            messages = history.cleaned(words=words)
        else:
            stand_in = AIMessage(shared.text_of(decision.answer), name=self._draft[0].name if length else None)
            for key in {self._key, *shared.ANSWER_KEYS} - {"messages"}:  # A graph may keep the draft in several places.
                held = _value(self._state, key)
                if key == self._key or (isinstance(held, str | AIMessage) and shared.text_of(held) == draft):
                    update[key] = stand_in if isinstance(held, AIMessage) else decision.answer
            # The node that takes over should find the user's question last, not an apology.
            handed_on = decision.action == "reroute" and not self._guard.fallback and self._routes.reroute
            messages = history.cleaned(
                drop_last=length, add=stand_in if length and not handed_on else None, words=words
            )
        return {**update, "messages": messages} if messages else update

    def _find_answer_key(self) -> str:
        if _value(self._state, STRUCTURED) is not None:
            return STRUCTURED
        if self._messages and isinstance(self._messages[-1], AIMessage) and not self._is_past:
            return "messages"
        for key in shared.ANSWER_KEYS:
            if _value(self._state, key) is not None:
                return key
        if self._messages and isinstance(self._messages[-1], ToolMessage):
            return "messages"
        raise InputError("The state holds no answer: its last message is not the model's. Name one with answer_key=.")

    def _count_draft_messages(self) -> int:
        """A text answer is one message. A structured one can be a tool call and its echo."""
        messages = [] if self._is_past and self._key != "messages" else self._messages
        if messages and isinstance(messages[-1], AIMessage):
            return int(self._key == STRUCTURED or not messages[-1].tool_calls)
        if self._key == STRUCTURED and len(messages) > 1 and isinstance(messages[-1], ToolMessage):
            return 2 if isinstance(messages[-2], AIMessage) else 0
        return 0


def _holds_only_past_turns(state: Any, messages: Sequence[BaseMessage]) -> bool:
    """Whether the question and the answer have keys of their own, and are not yet among the messages."""
    question, answer = _value(state, "question"), _value(state, "answer") or _value(state, "generation")
    start = shared.turn_start(messages)
    if not (start and isinstance(question, str) and isinstance(answer, str)):
        return False
    return question not in messages[start - 1].text and all(answer != each.text for each in messages[start:])


def _turn_id(messages: Sequence[BaseMessage]) -> str | None:
    """What tells this turn from the last, so that a run that died in mid-retry leaves no count behind."""
    asked = [message for message in messages if message.type == "human" and not is_feedback(message.text)]
    return f"{len(asked)}:{asked[-1].id}" if asked else None


def _value(state: Any, key: str) -> Any:
    return state.get(key) if isinstance(state, Mapping) else getattr(state, key, None)
