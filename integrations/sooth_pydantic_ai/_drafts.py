"""Keeps a structured answer out of a stream until it is checked. PydanticAI parses it only after it has streamed it."""

from collections.abc import AsyncIterable, AsyncIterator, Collection
from copy import copy
from dataclasses import replace
from typing import Any

from pydantic_ai.messages import (
    AgentStreamEvent,
    ModelResponse,
    OutputToolCallEvent,
    TextPart,
    ToolCallPart,
)

from sooth_core.adapters import is_feedback


class Withheld:
    """The parts of a streamed response that give a structured answer. The stream's own are left empty."""

    def __init__(self) -> None:
        self._parts: list[tuple[Any, Any]] = []  # Each empty part, and a full copy.

    def take(self, response: ModelResponse, output_tools: Collection[str], *, is_text_data: bool) -> None:
        """Empties the calls to output tools, and the text if it is the answer's JSON."""
        for part in response.parts:
            if isinstance(part, ToolCallPart) and part.tool_name in output_tools:
                self._parts.append((part, copy(part)))
                part.args = None
            elif isinstance(part, TextPart) and is_text_data:
                self._parts.append((part, copy(part)))
                part.content = ""

    def filled(self, response: ModelResponse) -> ModelResponse:
        """The response as the model wrote it."""
        full = {id(empty): own for empty, own in self._parts}
        return replace(response, parts=[full.get(id(part), part) for part in response.parts]) if full else response

    def restore(self, call_id: str | None) -> Any:
        """Fills the stream's parts, and returns what the model wrote in this call, or as text."""
        parts, self._parts = self._parts, []
        for empty, full in parts:
            vars(empty).update(vars(full))
        if call_id is None:
            return "".join(full.content for _, full in parts if isinstance(full, TextPart))
        return next((full.args for _, full in parts if getattr(full, "tool_call_id", None) == call_id), None)


async def without_drafts(
    stream: AsyncIterable[AgentStreamEvent], delivered: Collection[str] | None
) -> AsyncIterator[Any]:
    """The events without our feedback. With `delivered`, only the output calls of those ids keep their arguments."""
    event: Any  # Older releases lack some kinds.
    async for event in stream:
        if delivered is None:
            yield _without_feedback(event)
        elif isinstance(event, OutputToolCallEvent) and event.tool_call_id not in delivered:
            yield replace(event, part=replace(event.part, args=None))
        elif isinstance(rejected := getattr(event, "response", None), ModelResponse) and hasattr(event, "reason"):
            yield _without_feedback(replace(event, response=replace(rejected, parts=[])))
        else:
            yield _without_feedback(event)


def _without_feedback(event: Any) -> Any:
    for name in ("part", "reason"):
        part: Any = getattr(event, name, None)
        if is_feedback(getattr(part, "content", None)):
            return replace(event, **{name: replace(part, content="The answer is being written again.")})
    return event
