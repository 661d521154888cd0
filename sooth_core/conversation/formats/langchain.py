"""LangChain's messages and standard blocks, as objects or in any of the dicts that it writes for them."""

from sooth_core.conversation.formats import anthropic, gemini, openai
from sooth_core.conversation.formats.reader import Reader
from sooth_core.conversation.values import Fields, content_text, entries, fields_of, first, type_of

ROLES = {
    "system": "system", "human": "user", "ai": "assistant", "tool": "tool", "function": "function",
    "chat": None, "remove": "assistant",
}  # fmt: skip
_WITHOUT_SUPPORT = ("mcp_list_tools", "advisor")  # A list of tools, and another model's words.
_ECHO = "Returning structured response:"  # How an agent's own structured answer comes back as a tool message.


def as_chat_message(item: Fields) -> Fields | None:
    """A LangChain message with the "role" that its type stands for. None for anything else."""
    if "type" not in item:
        return None
    if item.get("lc") and type_of(item) == "constructor":
        item = fields_of(item.get("kwargs"))
    elif item.keys() == {"type", "data"} and "additional_kwargs" in fields_of(item["data"]):
        item = {**fields_of(item["data"]), "type": item["type"]}
    kind = type_of(item).removesuffix("MessageChunk").lower()
    if kind not in ROLES or "content" not in item:
        return None
    marks = {"human", "ai"} & {kind} or item.keys() & {"additional_kwargs", "tool_call_id", "role"}
    if not marks and not (kind == "system" and item.keys() <= {"type", "content", "id"}):
        return None
    return {**item, "role": ROLES[kind] or item.get("role")}


def is_models_own(message: Fields) -> bool:
    """Whether a message repeats the model's words under another role: a summary of the history, or its own answer."""
    if message.get("role") in ("tool", "function"):
        return content_text(message.get("content")).startswith(_ECHO)
    return "lc_source" in fields_of(message.get("additional_kwargs"))


def read_artifact(reader: Reader, message: Fields) -> None:
    """Adds the documents that a retriever attached to its result, where the result does not hold their text."""
    artifact = message.get("artifact")
    if not isinstance(artifact, list | tuple):
        return
    text = content_text(message.get("content"))
    pages = [(item, fields_of(item).get("page_content")) for item in artifact]
    reader.conversation.add_documents([item for item, page in pages if isinstance(page, str) and page not in text])


def read_block(reader: Reader, block: Fields, provider: object) -> None:
    """Reads one of LangChain's standard blocks in the model's reply."""
    kind, extras = type_of(block), fields_of(block.get("extras"))
    if kind in ("tool_call", "server_tool_call"):
        name = extras.get("tool_name") or block.get("name")  # Every hosted MCP call is named "remote_mcp".
        reader.call(block.get("id"), name, block.get("args") or extras.get("arguments"))
        if block.get("results") is not None:
            reader.early_results[str(block.get("id"))] = block["results"]
    elif kind == "server_tool_result":
        _read_server_result(reader, block, extras)
    elif kind == "text" and provider == "anthropic":  # For other providers, "cited_text" is the model's own sentence.
        anthropic.read_citations(reader, entries(block, "annotations"))


def read_extras(reader: Reader, message: Fields) -> None:
    """Reads what LangChain keeps beside a reply's content."""
    extra = fields_of(message.get("additional_kwargs"))
    for item in entries(extra, "tool_outputs"):
        openai.read_item(reader, item)
    for call in entries(message, "invalid_tool_calls"):
        reader.call(call.get("id"), call.get("name") or "tool", call.get("args"))
    if not message.get("tool_calls"):
        openai.read_chat_calls(reader, extra)
    gemini.read_grounding(reader, fields_of(message.get("response_metadata")))


def _read_server_result(reader: Reader, block: Fields, extras: Fields) -> None:
    name, arguments = reader.take_call(block.get("tool_call_id"))
    output = reader.early_results.pop(str(block.get("tool_call_id")), first({**extras, **block}, "error", "output"))
    result, failed = anthropic.server_result(output)
    failed = failed or block.get("status") == "error" or bool(extras.get("error"))
    has_no_text = output is None or fields_of(output).keys() == {"sources"}  # Sources are addresses alone.
    is_openais = f"{name}_call" in openai.HOSTED
    if name and is_openais and has_no_text and not failed:
        openai.note_missing_results(reader, name)
    elif name not in _WITHOUT_SUPPORT:
        if is_openais and isinstance(result, list):
            result = [openai.without_ranking(fields_of(item)) for item in result]
        reader.conversation.add_tool_result(name, arguments, result, failed=failed)
