"""The node that pauses for a person."""

from collections.abc import Callable
from typing import Any, TypedDict

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig
from langgraph.types import interrupt

from sooth_core import InputError, Report
from sooth_core.adapters.langchain import DRAFT_KEY
from sooth_langgraph._history import History
from sooth_langgraph._verify import STRUCTURED


class ReviewInput(TypedDict, total=False):
    """LangGraph adds these keys to the graph, and not to its output. So the draft is kept only where it is reviewed."""

    messages: Any
    sooth: Any
    sooth_draft: Any


def review_node() -> Callable[..., dict[str, Any]]:
    """A node to reroute to, which pauses for a person. Resume with True to approve, False to block, or a new text.

    It is a node of its own because LangGraph runs a paused node again from its start.
    """

    def review(state: ReviewInput, config: RunnableConfig) -> dict[str, Any]:
        record = state.get("sooth")
        if not record or record["action"] != "reroute":
            raise InputError('The review node has nothing to review. Reach it by router(reroute=...) and "reroute".')
        key = record.get("answer_key", "messages")
        if key == STRUCTURED or not isinstance(record["answer"], str):
            raise InputError("The review node handles text. For a structured answer, call interrupt() in your own.")
        stored = state.get("sooth_draft") or record["reports"][-1]
        report = Report.from_dict(stored)
        flagged = [verdict.text for verdict in report.flagged]
        reply = interrupt({"answer": report.answer, "flagged": flagged, "report": stored})
        if not isinstance(reply, bool | str):
            raise InputError(f"Resume with True, False or the text to send, not {type(reply).__name__}.")
        answer = report.answer if reply is True else reply or record["answer"]
        update = {
            "sooth": {**record, "action": "block" if reply is False else "allow", "answer": answer},
            DRAFT_KEY: None,
        }
        if key != "messages":
            return {**update, key: answer}
        history = History(state["messages"], config)
        stand_in = bool(history.messages) and history.messages[-1].text == record["answer"]
        return {**update, "messages": history.cleaned(drop_last=int(stand_in), add=AIMessage(answer))}

    return review
