"""Keeps a `ToolNode` from repeating an action in a retry.

The verify node runs after the tools and cannot reach them, so the class itself is wrapped, once for the process. That
also holds in a subgraph, and in a run that another process resumes. A call is only ever changed where the messages
end in a verify node's retry. A tool that was not seen here counts as out of reach, and so allows no retry.
"""

from collections.abc import Mapping, Sequence
from functools import cache, wraps
from typing import Any

from cachetools import LRUCache
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langgraph.prebuilt import ToolNode

from sooth_core.adapters import Adapter, fork_lock, read_messages
from sooth_core.adapters.langchain import is_read_only, turn_start
from sooth_langgraph._history import FEEDBACK_MARK

_seen: LRUCache[tuple[str | None, str], bool] = LRUCache(10_000)  # By id and name: whether the tool is read-only.
_lock = fork_lock()


@cache
def watch_tool_nodes() -> None:
    """Wraps the two methods through which a `ToolNode` runs each call."""
    node: Any = ToolNode
    if not (hasattr(node, "_run_one") and hasattr(node, "_arun_one")):
        return
    run_one, arun_one = node._run_one, node._arun_one

    @wraps(run_one)
    def run(self: ToolNode, call: Mapping[str, Any], *arguments: Any, **options: Any) -> Any:
        return _answer(self, call, [*arguments, *options.values()]) or run_one(self, call, *arguments, **options)

    @wraps(arun_one)
    async def arun(self: ToolNode, call: Mapping[str, Any], *arguments: Any, **options: Any) -> Any:
        return _answer(self, call, [*arguments, *options.values()]) or await arun_one(self, call, *arguments, **options)

    node._run_one, node._arun_one = run, arun


def sort_tools(messages: Sequence[BaseMessage]) -> tuple[set[str], set[str]]:
    """Of the tools called in this turn, those that are marked as read-only, and those that ran in no `ToolNode`."""
    replies = (each for each in messages[turn_start(messages) :] if isinstance(each, AIMessage))
    with _lock:
        marks = [(call["name"], _seen.get((call["id"], call["name"]))) for each in replies for call in each.tool_calls]
    return {name for name, mark in marks if mark}, {name for name, mark in marks if mark is None}


def _answer(node: ToolNode, call: Mapping[str, Any], arguments: Sequence[Any]) -> ToolMessage | None:
    """The result of a call that must not run again."""
    state = next((each.state for each in arguments if hasattr(each, "state")), None)
    stored = state.get("messages") if isinstance(state, Mapping) else getattr(state, "messages", state)
    messages = [each for each in stored if isinstance(each, BaseMessage)] if isinstance(stored, list) else []
    if not any(each.type == "human" for each in messages):  # A retry would not show here.
        return None
    tool = node.tools_by_name.get(call["name"])
    read_only = tool is not None and is_read_only(tool.metadata, tool.args_schema)
    with _lock:
        _seen[call["id"], call["name"]] = read_only
    marks = [mark for each in messages[turn_start(messages) :] if (mark := each.response_metadata.get(FEEDBACK_MARK))]
    if read_only or not marks:
        return None
    turn = Adapter().turn(attempt=len(marks) + 1, read_only=marks[-1]["read_only"])
    if not (replay := turn.replay(call["name"], call["args"], read_messages(messages))):
        return None
    status = "error" if replay.refused else "success"
    return ToolMessage(replay.text, name=call["name"], tool_call_id=call["id"], status=status)
