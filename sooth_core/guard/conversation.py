"""What counts as support in a conversation. Adapters translate their framework's messages into these calls."""

import dataclasses
import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, TypedDict

from sooth_core._utils.jsonable import to_jsonable
from sooth_core.errors import InputError
from sooth_core.guard.feedback import OPENING
from sooth_core.guard.prompts import first_stated_fact, only_instructs
from sooth_core.reading.sources import as_sources
from sooth_core.source import Role, Source


class SourceOptions(TypedDict, total=False):
    """The options of every adapter."""

    sources: Any  # More sources, or a function that gives them from the framework's context.
    find_sources: bool  # False: check against `sources` alone.
    ignore_tools: Collection[str]  # Tools whose results a model wrote, such as another agent.


@dataclasses.dataclass(frozen=True, slots=True)
class ToolResult:
    name: str
    arguments: str
    result: str
    failed: bool

    def as_source(self) -> Source:
        heading = f"{self.name}({self.arguments}) {'failed' if self.failed else 'returned'}:"
        return Source(f"{heading}\n{self.result}", self.name, role="gathered")


class Conversation:
    """Everything that may support an answer. There is no way to add what a model said."""

    def __init__(self) -> None:
        self.question: str | None = None
        self.tool_results: list[ToolResult] = []
        self.documents: list[Source] = []
        self._prompts: dict[str, Source] = {}

    def add_system(self, text: str | None) -> None:
        if text and (text := text.strip()):
            role: Role = "background" if only_instructs(text) else "gathered"
            self._prompts[text] = Source(text, "system prompt", role=role)

    def add_user(self, text: str | None) -> None:
        if text and (text := text.partition(OPENING)[0].strip()):
            self._prompts.setdefault(text, Source(text, "user", role="user"))
            self.question = text

    def add_tool_result(self, name: str | None, arguments: Any, result: Any, *, failed: bool = False) -> None:
        """A call's later result replaces its earlier one, but a failure does not undo what had succeeded."""
        new = ToolResult(name or "tool", _arguments_as_json(arguments), as_text(result), failed)

        def replaced(old: ToolResult) -> bool:
            same_call = arguments is not None and (old.name, old.arguments) == (new.name, new.arguments)
            return old == new or (same_call and (old.failed or not failed))

        self.tool_results = [*(old for old in self.tool_results if not replaced(old)), new]

    def add_documents(self, documents: Any) -> None:
        """Anything that is no source is passed over: a state's "context", for one, can hold whatever it likes."""
        with suppress(InputError):
            self.documents += as_sources(documents)

    def add_chat_messages(self, messages: Iterable[Mapping[str, Any]], *, error_prefixes: tuple[str, ...]) -> None:
        """Read messages in the form of OpenAI's chat API, which tells of a failed call only in its text."""
        calls: dict[str | None, Mapping[str, Any]] = {}
        for message in messages:
            role, text = message.get("role"), content_text(message.get("content"))
            calls |= {call.get("id"): call.get("function", {}) for call in message.get("tool_calls") or ()}
            if message.get("function_call"):
                calls[None] = message["function_call"]
            if role in ("system", "developer"):
                self.add_system(text)
            elif role == "user":
                self.add_user(text)
            elif role in ("tool", "function"):
                call = calls.get(message.get("tool_call_id"), {})
                name = call.get("name") or message.get("name")
                self.add_tool_result(name, call.get("arguments"), text, failed=text.startswith(error_prefixes))

    @property
    def prompts(self) -> list[Source]:
        return list(self._prompts.values())


class SourceFinder:
    """Joins what an adapter found to what its user gave."""

    def __init__(self, *, sources: Any = None, find_sources: bool = True, ignore_tools: Collection[str] = ()) -> None:
        if sources is None and not find_sources:
            raise InputError("With find_sources=False nothing can support an answer. Give sources= as well.")
        self._given = sources if callable(sources) else as_sources(sources)
        self._find = find_sources
        self._ignored = frozenset([ignore_tools] if isinstance(ignore_tools, str) else ignore_tools)

    def sources(self, conversation: Conversation, context: Any) -> list[Source]:
        given = as_sources(self._given(context)) if callable(self._given) else self._given
        if not self._find:
            return [*given, _today()]
        results = (result.as_source() for result in conversation.tool_results if result.name not in self._ignored)
        found = [*conversation.documents, *results]
        if found:  # How the model numbered all these is unknown, so "[2]" no longer means the second one given.
            given = list(dict.fromkeys(map(_unnumbered, [*given, *found])))
        sources = [*given, *conversation.prompts]
        if not any(source.role in ("listed", "gathered") for source in sources):
            sources += first_stated_fact(sources)
        return [*sources, _today()]


def source_reader(sources: Any) -> Callable[[], list[Source]]:
    """Sources that can be read again for each attempt, whatever form they came in."""
    if callable(sources):
        return lambda: as_sources(sources())
    kept = as_sources(sources) if isinstance(sources, Iterator) else sources
    return lambda: as_sources(kept)


def content_text(content: Any) -> str:
    """The text of a message whose content may be a list of blocks. Images and files are left out."""
    if not isinstance(content, list | tuple):
        return "" if content is None else as_text(content)
    parts = (block.get("text") if isinstance(block, Mapping) else block for block in content)
    return "\n".join(part for part in parts if isinstance(part, str))


def as_text(value: Any) -> str:
    """Text as it is, and anything else as JSON."""
    return value if isinstance(value, str) else json.dumps(to_jsonable(value, allow_nan=True), ensure_ascii=False)


def _arguments_as_json(arguments: Any) -> str:
    """One spelling for equal arguments, on one line."""
    text = as_text(arguments or {})
    try:
        parsed = json.loads(text)
    except ValueError:
        parsed = text
    return json.dumps(parsed if isinstance(parsed, dict) else {"input": parsed}, ensure_ascii=False, sort_keys=True)


def _unnumbered(source: Source) -> Source:
    return dataclasses.replace(source, role="gathered") if source.role == "listed" else source


def _today() -> Source:
    today = date.today()
    return Source(f"Today is {today:%A}, {today.day} {today:%B %Y}.", "today's date", role="background")
