"""Makes sources of the files that messages carry. A file that a message only points to is never fetched."""

import base64
import hashlib
import mimetypes
import re
from typing import Any
from urllib.parse import unquote_to_bytes

from sooth_core._utils.lru import LRUCache
from sooth_core.conversation.values import Fields, content_text, fields_of, first
from sooth_core.errors import InputError
from sooth_core.loaders.formats import as_source, kind_of
from sooth_core.loaders.problems import size_limit, too_large
from sooth_core.source import Source

_DATA_URL = re.compile(r"data:([^;,]*)([^,]*),")
_NESTED_KEYS = ("file", "source", "resource", "document", "inline_data", "inlineData", "extras", "metadata")
_MEDIA = ("image", "audio", "video")

# Every turn of a conversation carries its attachments again, and a PDF is slow to read. Weights are in characters.
_loaded: LRUCache[Source] = LRUCache(5_000_000)


def attachment_source(block: Fields) -> Source:
    """The document of a block, in any provider's spelling. Raises InputError if it holds none that can be read."""
    found = _flattened(block)
    name = str(first(found, "title", "filename", "name", "uri") or found.get("origin") or "attachment")
    media_type = str(first(found, "media_type", "mime_type", "mimeType", "mediaType") or "")
    if found.get("format") and not media_type:
        media_type = mimetypes.guess_type(f"file.{found['format']}")[0] or ""
    text = found.get("data") if found.get("type") == "text" else first(found, "text", "content")
    if text is not None:
        about = (found[key] for key in ("context", "origin") if isinstance(found.get(key), str))
        return Source("\n\n".join([content_text(text), *about]), name)
    data = first(found, "file_data", "base64", "data", "blob", "bytes", "url")
    if isinstance(data, str) and (url := _DATA_URL.match(data)):
        payload, media_type = data[url.end() :], url[1] or media_type
        data = payload if "base64" in url[2] else unquote_to_bytes(payload)
    elif data is None or data is found.get("url"):
        raise InputError(f"{name} was not read: the message points to it, and does not hold it.")
    return load_attachment(_decoded(data, name), name, media_type)


def load_attachment(data: bytes, name: str, media_type: str) -> Source:
    """The text of a file's bytes. Raises InputError if it has none."""
    media_type, limit = media_type.partition(";")[0].strip().lower(), size_limit(None)
    if media_type.startswith(_MEDIA):
        raise InputError(f"{name} ({media_type}) was not read: only text can be checked.")
    if len(data) > limit:
        raise too_large(name, limit)
    return _loaded.get(
        (hashlib.sha256(data).digest(), name, media_type, limit),
        lambda: as_source(data, name, kind_of(name, media_type), limit),
        lambda source: len(source.text) + len(name),
    )


def _flattened(block: Fields) -> dict[str, Any]:
    """Providers put the same few fields at different depths."""
    found = {key: value for key, value in block.items() if value is not None}
    if isinstance(found.get("source"), str):
        found["origin"] = found.pop("source")
    for key in (*_NESTED_KEYS, "source"):  # A source may lie inside a document.
        found |= {name: value for name, value in fields_of(found.pop(key, None)).items() if value is not None}
    return found


def _decoded(data: object, name: str) -> bytes:
    if isinstance(data, bytes | bytearray):
        return bytes(data)
    if not isinstance(data, str):
        raise InputError(f"{name} was not read: its data is {type(data).__name__}, not base64 or bytes.")
    try:
        return base64.b64decode("".join(data.split()) + "==", altchars=b"-_")
    except ValueError as error:
        raise InputError(f"{name} was not read: its data is not base64.") from error
