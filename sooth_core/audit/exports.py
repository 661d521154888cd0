"""Reads what RAGAS and DeepEval write in their own ways: joined contexts, tool calls and conversations."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from sooth_core.audit import cells
from sooth_core.errors import InputError
from sooth_core.source import Source

Message = dict[str, Any]

_NAMED = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.DOTALL)
_JOINING_BAR = re.compile(r"(?<! )\||\|(?! )")  # Prose has a space on both sides of one.
_DIVIDER = re.compile(r"^[ \t]*((?:\|[ \t]*:?-+:?[ \t]*)+\|)", re.MULTILINE)


def contexts(value: object) -> list[Any]:
    """The sources in one of DeepEval's context columns. Its CSV and JSON Lines join them with "|"."""
    items = cells.parse_sources(value)
    if isinstance(value, str) and items == [value]:
        items = [text for text in _split(value) if text.strip()]
    return [Source(named[2], named[1]) if (named := _named(item)) else item for item in items]


def conversation(fields: Mapping[str, Any]) -> list[Any]:
    """The messages of a row that holds a whole conversation, and none for any other row."""
    said = cells.parse_sources(fields.get("user_input"))
    if said and all(isinstance(item, dict) and {"type", "content"} <= item.keys() for item in said):
        return list(_ragas_messages(said))
    turns = cells.parse_sources(fields.get("turns"))
    if turns and all(isinstance(turn, dict) and "role" in turn for turn in turns):
        return [message for turn in turns for message in _turn_messages(turn)]
    return []


def calls(value: object) -> list[Message]:
    """The messages for DeepEval's `tools_called`. A call whose output was not kept has an empty result."""
    messages: list[Message] = []
    for number, call in enumerate(cells.parse_sources(value)):
        if not isinstance(call, dict) or not isinstance(call.get("name"), str):
            raise InputError('tools_called is not a list of calls, each with a "name".')
        arguments = _first(call, "inputParameters", "input_parameters", "args") or {}
        made = {"id": f"call-{number}", "name": call["name"], "args": arguments}
        result = _first(call, "output", "result")
        messages.append({"role": "assistant", "content": None, "tool_calls": [made]})
        messages.append({"role": "tool", "tool_call_id": made["id"], "content": "" if result is None else result})
    return messages


def _named(item: object) -> re.Match[str] | None:
    return _NAMED.fullmatch(item) if isinstance(item, str) else None


def _first(data: Mapping[str, Any], *keys: str) -> Any:
    return next((data[key] for key in keys if data.get(key) is not None), None)


def _ragas_messages(said: Sequence[Message]) -> Iterator[Message]:
    """A result has no name or id, and answers the earliest open call."""
    waiting: deque[str] = deque()
    for index, item in enumerate(said):
        message = {"role": item["type"], "content": item["content"]}
        if item["type"] == "tool" and waiting:
            message["tool_call_id"] = waiting.popleft()
        elif item["type"] == "ai":
            made = [call for call in cells.parse_sources(item.get("tool_calls")) if isinstance(call, dict)]
            message["tool_calls"] = [{**call, "id": f"call-{index}-{number}"} for number, call in enumerate(made)]
            waiting = deque(call["id"] for call in message["tool_calls"])
        yield message


def _turn_messages(turn: Message) -> Iterator[Message | Source]:
    """What a turn retrieved and called came before its words."""
    for item in contexts(_first(turn, "retrieval_context", "retrievalContext")):
        if isinstance(item, Source):
            yield Source(item.text, item.name, role="gathered")
        else:
            yield Source(str(item), "retrieval context", role="gathered")
    yield from calls(_first(turn, "tools_called", "toolsCalled"))
    yield from calls(_first(turn, "mcp_tools_called", "mcpToolsCalled"))
    yield {"role": turn["role"], "content": turn.get("content")}


def _split(text: str) -> list[str]:
    """DeepEval does not escape the bars that a context has, so those of a Markdown table are kept."""
    kept = {at for divider in _DIVIDER.finditer(text) for at in _table_bars(text, divider)}
    bars = [found.start() for found in _JOINING_BAR.finditer(text) if found.start() not in kept]
    return [text[start + 1 : end] for start, end in pairwise([-1, *bars, len(text)])]


def _table_bars(text: str, divider: re.Match[str]) -> Iterator[int]:
    """A table's first line may follow another context, and another may follow its last line."""
    count, start = divider[1].count("|"), divider.start()
    yield from _bars(text, text.rfind("\n", 0, max(start - 1, 0)) + 1)[-count:]
    while len(bars := _bars(text, start)) >= count and not text[start : bars[0]].strip():
        yield from bars[:count]
        start = text.find("\n", start) + 1
        if not start or len(bars) > count:
            break


def _bars(text: str, start: int) -> list[int]:
    end = text.find("\n", start)
    return [at for at in range(start, len(text) if end < 0 else end) if text[at] == "|"]
