"""Anthropic's content blocks, and Bedrock's spelling of them."""

from typing import Any

from sooth_core.conversation.formats.reader import Reader
from sooth_core.conversation.values import Fields, entries, fields_of, first, type_of
from sooth_core.errors import InputError

_CALLS = {"tool_use", "server_tool_use", "mcp_tool_use"}
_WRITTEN_BY_MODELS = {"advisor_tool_result"}


def read_block(reader: Reader, block: Fields) -> None:
    """Reads a block of the model's reply: a call, the result of a tool that Anthropic ran, or quoted passages."""
    kind = type_of(block)
    if kind in _CALLS:
        reader.call(block.get("id"), block.get("name"), block.get("input") or block.get("partial_json"))
    elif call := fields_of(block.get("toolUse")):
        reader.call(call.get("toolUseId"), call.get("name"), call.get("input"))
    elif kind.endswith("_tool_result") and "tool_use_id" in block and kind not in _WRITTEN_BY_MODELS:
        result, failed = server_result(block.get("content"))
        name = kind.removesuffix("_tool_result")
        reader.result(block["tool_use_id"], result, name=name, failed=failed or block.get("is_error") is True)
    elif kind == "text":
        read_citations(reader, entries(block, "citations"))


def read_result_block(reader: Reader, block: Fields) -> bool:
    """Reads a block of a user's message if it is a tool's result, and says whether it was."""
    if type_of(block) == "tool_result":
        if not block.get("tool_use_id"):
            raise InputError('has a tool_result block with no "tool_use_id".')
        reader.result(block["tool_use_id"], block.get("content"), failed=block.get("is_error") is True)
        return True
    if result := fields_of(block.get("toolResult")):
        blocks = [{"type": "text", **part} if "text" in part else part for part in entries(result, "content")]
        reader.result(result.get("toolUseId"), blocks or None, failed=result.get("status") == "error")
        return True
    return False


def read_citations(reader: Reader, citations: list[Fields]) -> None:
    """Adds the passages that Anthropic copied from the sources. They are all that its web search shows of a page."""
    for citation in citations:
        reader.passage(citation.get("cited_text"), first(citation, "title", "document_title", "url", "source"))


def server_result(content: Any) -> tuple[Any, bool]:
    """What a provider's own tool returned, and whether that is a failure."""
    fields = fields_of(content)
    if type_of(fields) == "web_fetch_result":
        document = fields_of(fields.get("content"))
        return [{**document, "type": "document", "title": document.get("title") or fields.get("url")}], False
    return content, type_of(fields).endswith("_error") or bool(fields.get("return_code"))
