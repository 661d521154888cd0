"""Gemini's parts, and the passages that its answers are grounded in."""

from sooth_core.conversation.formats.openai import OWN_SEARCH
from sooth_core.conversation.formats.reader import Reader
from sooth_core.conversation.values import Fields, entries, fields_of, first


def read_part(reader: Reader, part: Fields) -> None:
    """Reads a part of the model's reply: a call, or what its code printed."""
    if call := fields_of(first(part, "function_call", "functionCall")):
        reader.call(call.get("id"), call.get("name"), call.get("args"))
    elif ran := first(part, "code_execution_result", "codeExecutionResult"):
        result = {"output": ran, "outcome": part.get("outcome")} if isinstance(ran, str) else fields_of(ran)
        failed = any(word in str(result.get("outcome")).upper() for word in ("FAILED", "DEADLINE"))
        reader.conversation.add_tool_result("code_execution", None, result.get("output"), failed=failed)


def read_result_part(reader: Reader, part: Fields) -> bool:
    """Reads a part of a user's message if it is a tool's result, and says whether it was."""
    if result := fields_of(first(part, "function_response", "functionResponse")):
        reader.result(result.get("id"), result.get("response"), name=result.get("name"))
    return bool(result)


def read_grounding(reader: Reader, candidate: Fields) -> None:
    """Adds the retrieved passages. The "supports" beside them quote the model's own sentences, so they are left out."""
    grounding = fields_of(first(candidate, "grounding_metadata", "groundingMetadata"))
    for chunk in [*entries(grounding, "grounding_chunks"), *entries(grounding, "groundingChunks")]:
        found = fields_of(first(chunk, "retrieved_context", "retrievedContext", "maps", "web"))
        if found.get("text"):
            reader.passage(found["text"], first(found, "title", "uri"))
        else:
            reader.no_text("search", OWN_SEARCH)
