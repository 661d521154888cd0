"""The verify node and the review node."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Unpack

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.types import interrupt

from sooth_core.errors import InputError
from sooth_core.guard.conversation import Conversation, SourceFinder, SourceOptions
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.guard import Guard, as_guard
from sooth_core.report import Report
from sooth_langchain._messages import (
    ANSWER_KEYS,
    DOCUMENT_KEYS,
    QUESTION_KEYS,
    earlier_reports,
    read_messages,
    replacement_message,
    run_metadata,
    state_record,
    turn_of,
)
from sooth_langgraph._channels import has_channel, stored_record
from sooth_langgraph._history import History
from sooth_langgraph._routing import REROUTE_ROUTE, RETRY_ROUTE

Update = dict[str, Any]

_STRUCTURED = "structured_response"


def verify_node(
    guard: Guard | None = None, *, answer_key: str | None = None, **options: Unpack[SourceOptions]
) -> Runnable[Any, Update]:
    """A node that checks the last answer against the tool results and documents in the state.

    `answer_key` names the answer's key in the state. By default the answer is "structured_response", else the last
    message, else a key such as "answer" or "generation".
    """
    policy, finder = as_guard(guard), SourceFinder(**options)

    # `state` has no type of its own, because LangGraph would hide every key that the type leaves out.
    def verify(state: Any, config: RunnableConfig) -> Update:
        step = _Step(state, config, answer_key)
        draft = step.draft(finder)
        return step.update(policy.decide(draft) if draft else None, keep_answer=policy.fallback is not None)

    async def averify(state: Any, config: RunnableConfig) -> Update:
        step = _Step(state, config, answer_key)
        draft = step.draft(finder)
        return step.update(await policy.adecide(draft) if draft else None, keep_answer=policy.fallback is not None)

    return RunnableLambda(verify, afunc=averify, name="verify")


def review_node() -> Runnable[Any, Update]:
    """A node to reroute to, which pauses for a person. Resume with True to approve, False to block, or a new text.

    It is a node of its own because LangGraph runs a paused node again from its start.
    """

    def review(state: Any, config: RunnableConfig) -> Update:
        record = stored_record(config)
        if not record or record["action"] != "reroute":
            raise InputError('The review node has nothing to review. Reach it by router(reroute=...) and "reroute".')
        report = Report.from_dict(record["reports"][-1])
        key = record.get("answer_key", "messages")
        if key == _STRUCTURED or not isinstance(record["answer"], str):
            raise InputError("The review node handles text. For a structured answer, call interrupt() in your own.")
        flagged = [verdict.text for verdict in report.flagged]
        reply = interrupt({"answer": report.answer, "flagged": flagged, "report": record["reports"][-1]})
        if not isinstance(reply, bool | str):
            raise InputError(f"Resume with True, False or the text to send, not {type(reply).__name__}.")
        answer = reply if isinstance(reply, str) else report.answer if reply else record["answer"]
        update = {"sooth": {**record, "action": "block" if reply is False else "allow", "answer": answer}}
        if key != "messages":
            return {**update, key: answer}
        history = History(_value(state, "messages"), config)
        stand_in = bool(history.messages) and history.messages[-1].text == record["answer"]
        return {**update, "messages": history.cleaned(drop_last=int(stand_in), add=AIMessage(answer))}

    return RunnableLambda(review, name="review")


@dataclass(frozen=True)
class _WithMessage:
    """A structured answer and the words that came with it, since the person may see either."""

    message: str
    data: Any


class _Step:
    """One visit to the verify node."""

    def __init__(self, state: Any, config: RunnableConfig, answer_key: str | None) -> None:
        self._state = state
        self._config = config
        self._history = History(_value(state, "messages") or [], config)
        self._question = next((text for key in QUESTION_KEYS if isinstance(text := _value(state, key), str)), None)
        self._turn = turn_of(self._history.messages) or self._question
        self._record = stored_record(config)
        self._earlier = earlier_reports(self._record, self._turn)
        self._answer: Any = None
        self._key = answer_key or self._find_answer_key()
        self._draft_length = self._count_draft_messages()

    def draft(self, finder: SourceFinder) -> Draft | None:
        """None when the model only called tools."""
        messages = self._history.messages
        if self._key == "messages" and not self._draft_length:
            return None
        answer = str(messages[-1].text) if self._key == "messages" else _value(self._state, self._key)
        if answer is None:
            raise InputError(f"The state has no answer under {self._key!r}.")
        conversation = Conversation()
        conversation.add_user(self._question)
        echoes = [type(answer).__name__, *(m.name or "" for m in self._draft_messages() if isinstance(m, ToolMessage))]
        read_messages(conversation, messages, echoes if self._key == _STRUCTURED else ())
        for key in DOCUMENT_KEYS:
            conversation.add_documents(None if key == self._key else _value(self._state, key))
        self._answer = checked = str(answer.text) if isinstance(answer, AIMessage) else answer
        prose = next((m.text for m in self._draft_messages() if isinstance(m, AIMessage)), "").strip()
        if not isinstance(checked, str) and prose and not prose.startswith(("{", "[")):
            checked = _WithMessage(prose, checked)
        return Draft(
            answer=checked,
            other_types=(type(self._answer),),
            sources=lambda: finder.sources(conversation, self._state),
            question=conversation.question,
            attempt=len(self._earlier) + 1,
            can_retry=has_channel(self._config, RETRY_ROUTE),
            metadata=run_metadata(self._config),
        )

    def update(self, decision: Decision | None, *, keep_answer: bool) -> Update:
        if decision is None:
            return {"sooth": {**self._record, "action": "skip"} if self._record and self._earlier else None}
        if decision.unchanged:
            decision = replace(decision, answer=self._answer)
        update: Update = {"sooth": {**state_record(decision, self._earlier, self._turn), "answer_key": self._key}}
        history, length = self._history, self._draft_length
        if decision.action == "retry":
            messages = history.with_feedback(decision.answer, length) if history.messages else []
        elif decision.unchanged:
            messages = history.cleaned()
        else:
            replacement = replacement_message(decision.answer, history.messages[-length].name if length else None)
            for key in {self._key, *ANSWER_KEYS} - {"messages"}:  # A graph may keep the draft in several places.
                held = _value(self._state, key)
                if key == self._key or (isinstance(held, str) and held == self._answer):
                    update[key] = replacement if isinstance(held, AIMessage) else decision.answer
            # The node that takes over should find the user's question last, not an apology.
            handed_on = decision.action == "reroute" and not keep_answer and has_channel(self._config, REROUTE_ROUTE)
            messages = history.cleaned(drop_last=length, add=replacement if length and not handed_on else None)
        return {**update, "messages": messages} if messages else update

    def _find_answer_key(self) -> str:
        if _value(self._state, _STRUCTURED) is not None:
            return _STRUCTURED
        if self._history.messages and isinstance(self._history.messages[-1], AIMessage | ToolMessage):
            return "messages"
        for key in ANSWER_KEYS:
            if _value(self._state, key) is not None:
                return key
        raise InputError("The state holds no answer: its last message is not the model's. Name one with answer_key=.")

    def _count_draft_messages(self) -> int:
        """A text answer is one message. A structured one can be a tool call and its echo."""
        messages = self._history.messages
        if messages and isinstance(messages[-1], AIMessage):
            return int(self._key == _STRUCTURED or not messages[-1].tool_calls)
        if self._key == _STRUCTURED and len(messages) > 1 and isinstance(messages[-1], ToolMessage):
            return 2 if isinstance(messages[-2], AIMessage) else 0
        return 0

    def _draft_messages(self) -> list[Any]:
        return self._history.messages[len(self._history.messages) - self._draft_length :]


def _value(state: Any, key: str) -> Any:
    return state.get(key) if isinstance(state, Mapping) else getattr(state, key, None)
