"""Reads a run's messages into a conversation. Parts are told apart by `part_kind`, since releases add classes."""

from collections.abc import Sequence
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.messages import (
    BaseToolCallPart,
    BinaryContent,
    FileUrl,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    NativeToolReturnPart,
    TextContent,
    TextPart,
    UploadedFile,
)

from sooth_core.adapters import Conversation, read_blocks, read_messages

# PydanticAI's own replies to a structured answer, and to the calls that it left out because of one.
_RECEIPTS = ("Final result processed.", "Output tool not used", "Tool not executed")


def read_conversation(ctx: RunContext[Any], messages: Sequence[ModelMessage]) -> Conversation:
    """All that may support an answer in a run's messages."""
    conversation = Conversation()
    # Unlike a system prompt, instructions hold for one request only.
    requests = [message for message in messages if isinstance(message, ModelRequest)]
    conversation.add_system(requests[-1].instructions if requests else None)
    calls: dict[str, BaseToolCallPart] = {}
    previous_run = None
    for message in messages:
        if isinstance(message, ModelResponse):
            calls |= {part.tool_call_id: part for part in message.parts if isinstance(part, BaseToolCallPart)}
            read_response(conversation, message)
        else:
            _read_request(conversation, message, calls, ctx, starts_run=message.run_id != previous_run)
        previous_run = message.run_id
    return conversation


def read_response(conversation: Conversation, response: ModelResponse) -> None:
    """Adds what the provider's own tools returned, and the passages that it quotes."""
    for call, result in response.native_tool_calls:
        _read_native_call(conversation, call.args_as_dict(), result)
    texts = (part for part in response.parts if isinstance(part, TextPart))
    sources = (source for part in texts for cited in getattr(part, "citations", None) or () for source in cited.sources)
    if passages := [{"cited_text": text, "title": source.title} for source in sources for text in source.excerpts]:
        read_blocks([{"type": "text", "text": "", "citations": passages}], conversation)


def output_tools(ctx: RunContext[Any]) -> set[str]:
    """The tools through which the model gives a structured answer."""
    tools = (ctx.tool_manager.tools if ctx.tool_manager else None) or {}
    return {name for name, tool in tools.items() if tool.tool_def.kind == "output"}


def _read_request(
    conversation: Conversation,
    request: ModelRequest,
    calls: dict[str, BaseToolCallPart],
    ctx: RunContext[Any],
    *,
    starts_run: bool,
) -> None:
    parts: list[Any] = list(request.parts)
    own = output_tools(ctx)
    results = [part for part in parts if _is_result(part) and part.tool_name not in own]
    # `ToolReturn(content=)` is sent as a user's prompt beside the results. So is the prompt of a run that resumes.
    extras = [part for part in parts if part.part_kind == "user-prompt"] if results else []
    if extras and starts_run and (request.run_id != ctx.run_id or extras[-1].content == ctx.prompt):
        extras.pop()
    attached = [block for part in extras for block in _blocks(part.content)]
    for part in parts:
        if any(part is result for result in results):
            call = calls.get(part.tool_call_id)
            _read_result(conversation, part, call.args if call else None, attached if len(results) == 1 else [])
        elif not any(part is extra for extra in extras):
            _read_prompt(conversation, part)
    if len(results) > 1:  # Nothing says which tool gave them.
        _add_documents(conversation, attached)


def _is_result(part: Any) -> bool:
    if part.part_kind not in ("tool-return", "retry-prompt") or part.tool_name is None:
        return False
    return not (isinstance(part.content, str) and part.content.startswith(_RECEIPTS))


def _read_result(conversation: Conversation, part: Any, arguments: Any, attached: list[dict[str, Any]]) -> None:
    if part.part_kind == "retry-prompt":
        conversation.add_tool_result(part.tool_name, arguments, part.content, failed=True)
        return
    text, files = part.model_response_str(wrap_if_error=False), [*_blocks(part.files), *attached]
    result = [*_blocks(text), *files] if files else text
    conversation.add_tool_result(part.tool_name, arguments, result, failed=part.outcome != "success")


def _read_prompt(conversation: Conversation, part: Any) -> None:
    if part.part_kind == "system-prompt":
        conversation.add_system(part.content)
    elif part.part_kind == "user-prompt":
        conversation.add_user(_blocks(part.content))
    elif part.part_kind == "capability" and part.source.source_kind == "operator":
        conversation.add_system(_blocks(part.model_content()))
    elif part.part_kind == "capability" and part.source.source_kind not in ("model", "imported", "user"):
        _add_documents(conversation, _blocks(part.model_content()))


def _add_documents(conversation: Conversation, blocks: list[dict[str, Any]]) -> None:
    for block in blocks:
        if "text" in block:
            conversation.add_documents(block["text"])
        else:
            conversation.add_system([block])  # Only its attachment is added, and no turn starts.


def _blocks(content: Any) -> list[dict[str, Any]]:
    blocks: list[dict[str, Any]] = []
    for item in [content] if isinstance(content, str | TextContent) else content:
        if isinstance(item, str | TextContent):
            blocks.append({"type": "text", "text": item if isinstance(item, str) else item.content})
        elif isinstance(item, BinaryContent):
            blocks.append({"type": "file", "data": item.data, "media_type": item.media_type, "title": item.identifier})
        elif isinstance(item, FileUrl):
            blocks.append({"type": "file", "url": item.url, "title": item.url})
        elif isinstance(item, UploadedFile):
            blocks.append({"type": "file", "file_id": item.file_id, "title": item.file_id})
    return blocks


def _read_native_call(conversation: Conversation, arguments: dict[str, Any], result: NativeToolReturnPart) -> None:
    """Puts the call back in its provider's form, which the kit knows how to read."""
    name, content = result.tool_name, result.content
    fields: dict[str, Any] = dict(content) if isinstance(content, dict) else {}
    if name.startswith("mcp_server"):
        if arguments.get("action") == "call_tool":
            output = fields.get("error") or fields.get("output") or fields.get("content")
            failed = bool(fields.get("error") or fields.get("is_error"))
            conversation.add_tool_result(arguments.get("tool_name"), arguments.get("tool_args"), output, failed=failed)
    elif name in ("web_search", "file_search") and "status" in fields:
        read_blocks([{**arguments, **fields, "type": f"{name}_call", "action": arguments}], conversation)
    elif name == "web_search" and isinstance(content, list) and any(map(_is_gemini_page, content)):
        grounding = {"grounding_chunks": [{"web": page} for page in content]}
        read_messages([{"role": "assistant", "content": "", "grounding_metadata": grounding}], conversation)
    elif name != "image_generation":
        call = {"type": "server_tool_use", "id": result.tool_call_id, "name": name, "input": arguments}
        returned = {"type": f"{name}_tool_result", "tool_use_id": result.tool_call_id, "content": content}
        read_blocks([call, {**returned, "is_error": result.outcome != "success"}], conversation)


def _is_gemini_page(page: object) -> bool:
    return isinstance(page, dict) and "uri" in page
