"""Splits what a message or a tool gives into its text, its documents, and what cannot be read."""

import ast
import json
import re
from dataclasses import dataclass, field
from typing import Any

from sooth_core.conversation.attachments import attachment_source
from sooth_core.conversation.values import Fields, as_text, fields_of, first, parsed, type_of
from sooth_core.errors import InputError
from sooth_core.loaders.objects import plain_data
from sooth_core.source import Source

_TEXT_TYPES = {"text", "input_text", "output_text"}
_DOCUMENT_TYPES = {"document", "search_result", "text-plain", "file", "input_file", "media", "resource"}
_MEDIA_TYPES = {
    "image": "An image", "image_url": "An image", "input_image": "An image", "computer_screenshot": "An image",
    "audio": "A recording", "input_audio": "A recording", "video": "A video", "container_upload": "An uploaded file",
}  # fmt: skip
# Gemini's and Bedrock's blocks have no type, only one key that tells it.
_UNTYPED = {
    "text": "text", "json": "json", "document": "document", "image": "image", "video": "video",
    "inline_data": "file", "inlineData": "file", "file_data": "container_upload", "fileData": "container_upload",
}  # fmt: skip
_PAYLOAD_KEYS = {
    *_UNTYPED, "source", "data", "base64", "url", "image_url", "input_audio", "file", "file_id", "file_url", "resource",
}  # fmt: skip
_BLOCK_KEYS = {
    *_PAYLOAD_KEYS, "type", "id", "index", "title", "filename", "content", "context", "detail", "source_type",
    "media_type", "mime_type", "mimeType", "annotations", "citations", "cache_control", "extras", "metadata", "meta",
    "_meta",
}  # fmt: skip
_MCP_KEYS = {"content", "isError", "is_error", "structuredContent", "structured_content", "meta", "_meta"}

_ENCODED = re.compile(r"data:[\w.+/-]+;base64,[A-Za-z0-9+/=]+|(?<![A-Za-z0-9+/_-])[A-Za-z0-9+/_-]{500,}+={0,2}")
_BYTES_REPR = re.compile(r"""(?:bytearray\()?b['"].*\\x""")
_BINARY = "(binary data)"
_STRING = r"""('(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")"""
_LOGGED_TEXT = re.compile(
    rf"TextContent\(type='text', text={_STRING}|\{{'type': 'text', 'text': {_STRING}(?=}}|, 'annot)"
)
_LOGGED_OPENING = re.compile(
    r"CallToolResult\(|_?meta=|content=\[|\[?TextContent\(|(?:\{(?:'_?meta': None, )?'content': )?\[\{'type': 'text'"
)


@dataclass(slots=True)
class Content:
    """What one message or one result holds."""

    texts: list[str] = field(default_factory=list)
    documents: list[Source] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    failed: bool = False

    @property
    def text(self) -> str:
        """All its text, with nothing that is only encoded bytes."""
        return _ENCODED.sub(_without_base64, "\n".join(self.texts))


def read_content(content: Any) -> Content:
    """Reads a message's content: text, or a list of blocks."""
    found = Content()
    for block in content if isinstance(content, list | tuple) else [content]:
        if isinstance(block, str):
            found.texts.append(block)
        elif block is not None:
            _read_block(found, block)
    return found


def read_result(result: Any, what: str) -> Content:
    """Reads what a tool returned: text, data, blocks, or an MCP result, which may have been written out as text."""
    if isinstance(result, str):
        if logged := _logged_result(result):
            return logged
        written = parsed(result) if result.startswith(("[", "{")) and '"type"' in result else None
        return _read_wrapped(written) or Content([result])
    if isinstance(result, bytes | bytearray):
        return read_content({"type": "file", "data": result, "title": what})
    if result is None:
        return Content()
    return _read_wrapped(result) or Content([_data_text(result, what)])


def _read_wrapped(result: Any) -> Content | None:
    """The content of blocks or of an MCP result. None for data, whose own fields must all be kept."""
    if isinstance(result, list | tuple):
        return read_content(result) if any(map(_is_block, result)) else None
    if _is_block(result) and type_of(fields_of(result)):
        return read_content(result)
    given = {key: value for key, value in fields_of(result).items() if value is not None}
    blocks = given.get("content")
    if not isinstance(blocks, list) or not given.keys() <= _MCP_KEYS or not all(type_of(fields_of(b)) for b in blocks):
        return None
    found = read_content(blocks)
    found.failed = first(given, "isError", "is_error") is True
    structured = first(given, "structuredContent", "structured_content")
    if structured and not any(structured in (parsed(text), {"result": text}) for text in found.texts):
        found.texts.append(as_text(structured))
    return found


def _logged_result(text: str) -> Content | None:
    """An MCP result as `repr` writes it, where JSON stands escaped inside a string."""
    if not _LOGGED_OPENING.match(text):
        return None
    try:
        texts = [ast.literal_eval(found[1] or found[2]) for found in _LOGGED_TEXT.finditer(text)]
    except (SyntaxError, ValueError):
        return None
    return Content(texts, failed=bool(re.search(r"is_?error(?:=|': )True", text[-100:], re.I))) if texts else None


def _is_block(item: object) -> bool:
    block = {key: value for key, value in fields_of(item).items() if value is not None}
    known = _kind(block) in {*_TEXT_TYPES, *_DOCUMENT_TYPES, *_MEDIA_TYPES, "json"}
    if not type_of(block):
        return known and len(block) == 1 and "text" not in block and isinstance(next(iter(block.values())), dict | list)
    return known and block.keys() <= _BLOCK_KEYS and bool(block.keys() & _PAYLOAD_KEYS)


def _kind(block: Fields) -> str:
    return type_of(block) or next((kind for key, kind in _UNTYPED.items() if block.get(key) is not None), "")


def _read_block(found: Content, item: object) -> None:
    block = fields_of(item)
    kind = _kind(block)
    try:
        if kind in _TEXT_TYPES and isinstance(block.get("text"), str):
            found.texts.append(block["text"])
        elif kind in _DOCUMENT_TYPES:
            found.documents.append(attachment_source(block))
        elif kind in _MEDIA_TYPES:
            found.skipped.append(f"{_MEDIA_TYPES[kind]} was not read: only text can be checked.")
        elif not block.keys() & {"cachePoint"}:
            found.texts.append(_data_text(block.get("json", item), "A block"))
    except InputError as error:
        found.skipped.append(str(error))


def _data_text(data: object, what: str) -> str:
    plain = _without_bytes(plain_data(data, what, allow_bytes=True))
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _without_bytes(value: Any) -> Any:
    """Leaves out bytes, and the cipher text in which providers hand their search results back."""
    if isinstance(value, dict):
        hidden = ("encrypted_content", "encrypted_index", "encrypted_stdout")
        return {key: _without_bytes(item) for key, item in value.items() if key not in hidden}
    if isinstance(value, list):
        return [_without_bytes(item) for item in value]
    return _BINARY if isinstance(value, str) and _BYTES_REPR.match(value) else value


def _without_base64(found: re.Match[str]) -> str:
    """A long run of one kind of character, such as a gene or a rule of dashes, is text."""
    run = found[0]
    is_encoded = run.startswith("data:") or all(re.search(kind, run) for kind in ("[a-z]", "[A-Z]", "[0-9]"))
    return _BINARY if is_encoded else run
