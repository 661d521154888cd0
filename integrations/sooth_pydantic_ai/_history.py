"""Reads a run's messages, and takes rejected drafts out of them."""

from collections.abc import Sequence
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.messages import (
    BaseToolCallPart,
    BaseToolReturnPart,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    RetryFeedbackPart,
    SystemPromptPart,
    TextContent,
    TextPart,
    ThinkingPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_core import to_jsonable_python

from sooth_core.guard.conversation import Conversation, as_text, content_text
from sooth_core.guard.feedback import is_feedback

_OUTPUT_RECEIPT = "Final result processed."  # The reply to the tool call by which a model gives a structured answer.


def read_conversation(ctx: RunContext[Any]) -> Conversation:
    conversation = Conversation()
    calls: dict[str, BaseToolCallPart] = {}
    for part in (part for message in ctx.messages for part in message.parts):
        if isinstance(part, SystemPromptPart):
            conversation.add_system(part.content)
        elif isinstance(part, UserPromptPart):
            items = [part.content] if isinstance(part.content, str) else part.content
            conversation.add_user(content_text([i.content if isinstance(i, TextContent) else i for i in items]))
        elif isinstance(part, BaseToolCallPart):
            calls[part.tool_call_id] = part
        elif isinstance(part, BaseToolReturnPart) and part.tool_name not in ctx.output_tools:
            result = part.model_response_str(wrap_if_error=False)
            if result != _OUTPUT_RECEIPT and not is_feedback(result):
                call = calls.get(part.tool_call_id)
                arguments = call.args_as_dict() if call else None
                conversation.add_tool_result(part.tool_name, arguments, result, failed=part.outcome != "success")
    # Unlike a system prompt, instructions hold for one request only.
    requests = [message for message in ctx.messages if isinstance(message, ModelRequest)]
    conversation.add_system(requests[-1].instructions if requests else None)
    return conversation


def count_retries(ctx: RunContext[Any]) -> int:
    """Ours only: `ctx.retry` also counts those that a schema or another validator asked for."""
    return sum(bool(_feedback_in(message)) for message in ctx.messages if message.run_id == ctx.run_id)


def drop_retries(messages: list[ModelMessage], run_id: str | None) -> None:
    """Remove each rejected draft and our feedback on it. Tool calls that came with a draft stay."""
    for index in range(len(messages) - 1, 0, -1):
        request, response = messages[index], messages[index - 1]
        feedback = _feedback_in(request) if request.run_id == run_id else []
        if feedback and isinstance(request, ModelRequest) and isinstance(response, ModelResponse):
            answered = {part.tool_call_id for part in feedback if isinstance(part, ToolReturnPart)}
            request.parts = [part for part in request.parts if part not in feedback]
            response.parts = _without_draft(response.parts, answered)
            if not request.parts:
                del messages[index]
            if not response.parts:
                del messages[index - 1]


def replace_draft(response: ModelResponse, answer: Any, output_tools: Sequence[str]) -> None:
    calls = [part for part in response.parts if isinstance(part, ToolCallPart) and part.tool_name in output_tools]
    for call in calls:  # The call stays, since the history has or will have its receipt.
        data = to_jsonable_python(answer)
        call.args = data if isinstance(data, dict) else {"response": data}
    texts = [part for part in response.parts if isinstance(part, TextPart)]
    for part in texts:  # Changed in place, because a streamed result has its own copy of the response but not of these.
        part.content = as_text(answer) if part is texts[-1] and not calls else ""
    response.parts = [*_without_draft(response.parts, set()), *(part for part in texts if part.content)]


def _without_draft(parts: Sequence[Any], call_ids: set[str]) -> list[Any]:
    worded = TextPart | ThinkingPart
    return [p for p in parts if not isinstance(p, worded) and getattr(p, "tool_call_id", None) not in call_ids]


def _feedback_in(message: ModelMessage) -> list[RetryFeedbackPart | ToolReturnPart]:
    parts = (part for part in message.parts if isinstance(part, RetryFeedbackPart | ToolReturnPart))
    return [part for part in parts if is_feedback(part.content)]
