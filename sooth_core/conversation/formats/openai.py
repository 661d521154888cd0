"""OpenAI's formats: the calls of a chat message, and the items of the Responses API."""

from sooth_core.conversation.formats.reader import Reader
from sooth_core.conversation.values import Fields, entries, fields_of, first, type_of
from sooth_core.errors import InputError

# The tools that OpenAI runs: where the item keeps its arguments and its results.
HOSTED = {
    "web_search_call": ("action", "results"),
    "file_search_call": ("queries", "results"),
    "code_interpreter_call": ("code", "outputs"),
}
_CALLS = {"function_call", "custom_tool_call", "computer_call", "local_shell_call", "shell_call", "apply_patch_call"}
_OUTPUTS = {f"{call}_output" for call in _CALLS}
_WITHOUT_SUPPORT = {
    "reasoning", "compaction", "compaction_trigger", "item_reference", "image_generation_call", "additional_tools",
    "mcp_list_tools", "mcp_approval_request", "mcp_approval_response", "tool_search_call", "tool_search_output",
    "program", "program_output",
}  # fmt: skip
ITEM_TYPES = {*HOSTED, *_CALLS, *_OUTPUTS, *_WITHOUT_SUPPORT, "mcp_call"}

OWN_SEARCH = "Search with a tool of your own, or pass the pages as sources."


def read_chat_calls(reader: Reader, message: Fields) -> None:
    """Reads the calls in an assistant's chat message."""
    for call in entries(message, "tool_calls"):
        called = fields_of(first(call, "function", "custom")) or call
        reader.call(call.get("id"), called.get("name"), first(called, "arguments", "input", "args"))
    if called := fields_of(message.get("function_call")):
        reader.call(None, called.get("name"), called.get("arguments"))
    if any(type_of(note) == "url_citation" for note in entries(message, "annotations")):
        reader.no_text("web search", OWN_SEARCH)


def read_item(reader: Reader, item: Fields) -> None:
    """Reads an item of the Responses API that is not a message. Other blocks are passed over."""
    kind, failed = type_of(item), item.get("status") == "failed"
    if kind in _CALLS:
        name = item.get("name") if kind in ("function_call", "custom_tool_call") else kind.removesuffix("_call")
        reader.call(first(item, "call_id", "id"), name, first(item, "arguments", "input", "action", "operation"))
    elif kind in _OUTPUTS:
        if "output" not in item and kind == "function_call_output":
            raise InputError('is a call\'s output with no "output".')
        failed = failed or (kind == "shell_call_output" and any(map(_exited_badly, entries(item, "output"))))
        reader.result(first(item, "call_id", "id"), item.get("output"), name=item.get("name"), failed=failed)
    elif kind == "mcp_call" and (failed or first(item, "error", "output") is not None):
        result, failed = item.get("error") or item.get("output"), failed or bool(item.get("error"))
        reader.conversation.add_tool_result(item.get("name"), item.get("arguments"), result, failed=failed)
    elif kind in HOSTED:
        _read_hosted(reader, item, failed=failed)


def note_missing_results(reader: Reader, tool: str) -> None:
    """Says how to get the results of one of OpenAI's own tools, such as "web_search"."""
    key = HOSTED[f"{tool}_call"][1]
    reader.no_text(tool.replace("_", " "), f'Ask for it with include=["{tool}_call.{key}"].')


def _read_hosted(reader: Reader, item: Fields, *, failed: bool) -> None:
    tool, (arguments_key, results_key) = type_of(item).removesuffix("_call"), HOSTED[type_of(item)]
    given = item.get(arguments_key)
    arguments = {key: value for key, value in fields_of(given).items() if value and key not in ("type", "sources")}
    if item.get(results_key) is None and not failed:
        note_missing_results(reader, tool)
        return
    results = [without_ranking(result) for result in entries(item, results_key)]
    arguments = arguments or ({arguments_key: given} if isinstance(given, str | list) else {})
    reader.conversation.add_tool_result(tool, arguments, results, failed=failed)


def without_ranking(result: Fields) -> Fields:
    """A hosted tool's result without its score and file id, which would support figures that no document holds."""
    if type_of(result) == "logs":
        return {"type": "text", "text": result.get("logs")}
    return {key: value for key, value in result.items() if value and key not in ("score", "file_id")}


def _exited_badly(output: Fields) -> bool:
    outcome = fields_of(output.get("outcome"))
    return type_of(outcome) == "timeout" or bool(outcome.get("exit_code"))
