"""The state of one run: its turn, and what its models have been given."""

import re
import weakref
from collections.abc import Callable, Sequence
from typing import Any

from agents import RunContextWrapper

from sooth_core import InputError
from sooth_core.adapters import Adapter, Conversation, as_text, read_messages
from sooth_openai_agents._items import Item, as_input

_HANDED_OFF = re.compile(r'\{"assistant": ".*"\}')  # The SDK's reply to a handoff, which is no action.
_AGENTS_WORDS = "(the words of an agent that has no guard)"


class GuardedRun:
    """It reads each item once, so it still knows a call that an input filter has since taken out.

    Attributes:
        hidden: For the last call of a step in a retry, how many items were stored, and what the model had instead.
        offered: This step's input, before any filter.
        owed: The results of that step's repeated calls, which a chain of stored responses still waits for.
    """

    def __init__(
        self,
        adapter: Adapter,
        context: RunContextWrapper[Any],
        guard_of: Callable[[Any], Adapter | None],
        earlier: "GuardedRun | None",
    ) -> None:
        self.adapter = adapter
        self.turn = adapter.turn(intercepts=True)
        self.context = weakref.ref(context)  # The run is kept for as long as its context is.
        self.conversation: Conversation = earlier.conversation if earlier else Conversation()
        self.hidden: dict[str, tuple[int, list[Item]]] = {}
        self.offered: list[Item] = []
        self.owed: list[Item] = []
        self._guard_of = guard_of
        self._known: set[str] = earlier._known if earlier else set()
        self._names: dict[str, str] = earlier._names if earlier else {}  # Of function calls, by id.
        self._unchecked: set[str] = set()

    def read_input(self, instructions: str | None, items: Sequence[Item], tools: Sequence[Any]) -> None:
        """Adds what is new in a model's input."""
        for tool in tools:
            hints = getattr(tool, "_mcp_annotations", None)
            if getattr(hints, "readOnlyHint", None) or getattr(hints, "read_only_hint", None):
                self.turn.read_only.add(tool.name)
            if getattr(tool, "_is_agent_tool", False) and not self._guard_of(tool._agent_instance):
                self._unchecked.add(tool.name)
        self.conversation.add_system(instructions)
        keys = [_key(item) for item in items]
        is_first = not self._known
        new = (item for item, key in zip(items, keys, strict=True) if key not in self._known)
        self._read([item for item in new if is_first or "role" in item or str(item.get("type")).endswith("_output")])
        self._known.update(keys)

    def read_output(self, output: Sequence[Any]) -> None:
        """Adds a model's calls, and the results of those that the provider ran."""
        items = as_input(output)
        self._read(items)
        self._known.update(map(_key, items))

    def _read(self, items: Sequence[Item]) -> None:
        for item in items:
            if item.get("type") == "function_call":
                self._names[item["call_id"]] = item["name"]
            elif item.get("type") == "function_call_output":
                if isinstance(item["output"], str) and _HANDED_OFF.fullmatch(item["output"]):
                    continue
                if self._names.get(item["call_id"]) in self._unchecked:
                    item = {**item, "output": _AGENTS_WORDS}
            try:
                read_messages([item], self.conversation)
            except InputError:  # The SDK gains kinds of items faster than they can be learnt.
                self.conversation.skip(f"An item of the type {item.get('type')} was not read.")
        self.turn.unreachable |= {call.name for call in self.conversation.calls} - set(self._names.values())


def _key(item: Item) -> str:
    return f"{item.get('type')} {item['call_id']}" if item.get("call_id") else as_text(item)
