"""Reads and edits the items of the Responses API, which the SDK uses for every provider."""

from collections.abc import Sequence
from typing import Any

from agents.models.fake_id import FAKE_RESPONSES_ID
from openai.types.responses import ResponseOutputMessage, ResponseOutputText

Item = dict[str, Any]

# What the SDK has to answer. The provider runs every other kind of call itself.
_CALLS = (
    "function_call", "custom_tool_call", "computer_call", "local_shell_call", "shell_call", "apply_patch_call",
    "mcp_approval_request",
)  # fmt: skip


def as_input(items: str | Sequence[Any]) -> list[Item]:
    """A model's input or output as a list of input items."""
    if isinstance(items, str):
        return [{"role": "user", "content": items}]
    listed: Sequence[Any] = items
    return [item if isinstance(item, dict) else item.model_dump(exclude_unset=True) for item in listed]


def texts(output: Sequence[Any]) -> list[str]:
    """The text of each message that has any."""
    messages = (item for item in output if item.type == "message")
    joined = ("".join(part.text for part in message.content if part.type == "output_text") for message in messages)
    return [text for text in joined if text.strip()]


def calls(output: Sequence[Any]) -> list[Any]:
    """The calls that wait for a result."""
    answered = {getattr(item, "call_id", "") for item in output if item.type.endswith("_output")}
    return [item for item in output if item.type in _CALLS and getattr(item, "call_id", None) not in answered]


def message(text: str) -> ResponseOutputMessage:
    """A message of the model's that no provider has stored. The SDK does not send its id."""
    content = [ResponseOutputText(type="output_text", text=text, annotations=[])]
    return ResponseOutputMessage(
        id=FAKE_RESPONSES_ID, type="message", role="assistant", status="completed", content=[*content]
    )


def unbound(output: Sequence[Any], text: str, *, keep_thinking: bool = False) -> list[Any]:
    """An output that a provider accepts whatever precedes it, with `text` in place of its words.

    OpenAI wants each item that has an id to come with its reasoning, so that stays only for the items that need their
    ids. Other providers bind their thinking to the messages before it, so keep it only if those stay as they were.
    """
    kept, reasoning = [], None
    for item in output:
        if item.type == "reasoning":
            reasoning = item
            if keep_thinking and item.id == FAKE_RESPONSES_ID:
                kept.append(item)
        elif item.type == "function_call":
            kept.append(item.model_copy(update={"id": FAKE_RESPONSES_ID}))
        elif item.type != "message":
            kept += [reasoning, item] if reasoning and reasoning.id != FAKE_RESPONSES_ID else [item]
            reasoning = None
    if not text.strip():
        return kept
    at = next((at for at, item in enumerate(kept) if item in calls(kept)), len(kept))
    if at and kept[at - 1].type == "reasoning" and kept[at - 1].id != FAKE_RESPONSES_ID:
        at -= 1  # Nothing may come between OpenAI's reasoning and its item.
    return [*kept[:at], message(text), *kept[at:]]
