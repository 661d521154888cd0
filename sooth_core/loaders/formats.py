"""Gives a file's bytes to the reader of its format, and makes a source of them."""

import re

from sooth_core._utils.extras import needs_extra
from sooth_core.errors import InputError
from sooth_core.loaders.decoding import decode
from sooth_core.loaders.detection import format_of, kind_of
from sooth_core.loaders.problems import Room, parsing, size_limit, too_large
from sooth_core.loaders.workbooks import WORKBOOKS, read_sheets
from sooth_core.source import Source

__all__ = ["as_source", "kind_of", "load_bytes"]

_HTML = re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.*?-->\s*+)*+<(?:!doctype html|html|head|body)[\s>]", re.I | re.S)
_META_CHARSET = re.compile(rb"""<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_SEP_LINE = re.compile(r'\A"?sep=[^\r\n]"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_PADDED_TITLE = re.compile(r'("[^"\r\n]*"|[^,;\t\r\n]*|[^;\t\r\n]*(?=[;\t]))([,;\t]*)(?:\r\n?|\n)')


def load_bytes(data: bytes | bytearray, name: str, *, max_bytes: int | None = None) -> Source:
    """The content of a file, such as an upload. Evidence and errors give `name`, whose suffix hints at the format."""
    max_bytes = size_limit(max_bytes)
    if not isinstance(data, bytes | bytearray | memoryview):
        raise InputError(f"The data of {name} is {type(data).__name__}, not bytes.")
    if len(data) > max_bytes:
        raise too_large(name, max_bytes)
    return as_source(bytes(data), str(name), kind_of(name), max_bytes)


def as_source(data: bytes, name: str, kind: str, max_bytes: int, charset: str | None = None) -> Source:
    """Reads a file of any format. `kind` is what `kind_of` gave, and `charset` the one that was declared."""
    return _source(data, Room(name, max_bytes), kind, charset)


def _source(data: bytes, room: Room, kind: str, charset: str | None) -> Source:
    found = format_of(data, room.name, kind)
    if found == "text":
        return Source(_text(data, room, kind, charset), room.name)
    with parsing(room.name, found):
        return _document(data, room, found)


def _document(data: bytes, room: Room, kind: str) -> Source:
    if kind in WORKBOOKS:
        from sooth_core.loaders.workbooks.text import workbook_source

        return workbook_source(read_sheets(data, kind, room), room)
    if kind == "eml":
        from sooth_core.loaders.mail import read_email

        return read_email(data, room, _source)
    with needs_extra(kind, f"Reading {room.name}"):
        if kind == "pdf":
            from sooth_core.loaders.pdf import read_pdf as read
        elif kind == "pptx":
            from sooth_core.loaders.slides import read_pptx as read
        else:
            from sooth_core.loaders.word import read_docx as read
    return read(data, room)


def _text(data: bytes, room: Room, kind: str, charset: str | None) -> str:
    name = room.name
    if kind == "xls":  # Web applications give this name to their tables in HTML or text, since Excel opens those too.
        kind = "html" if re.search(r"(?i)<table[\s>]", _opening(data)) else "csv"
    is_html = kind == "html" or (kind not in ("txt", "md") and _HTML.match(_opening(data)))
    if is_html and not charset and (meta := _META_CHARSET.search(data, 0, 4096)):
        # An editor leaves these two tags when it changes a page's encoding, so chardet checks them.
        charset = None if re.fullmatch(rb"(?i)utf.*|iso-8859-1", meta[1]) else meta[1].decode()
    text = decode(data, name, charset)
    if not text.strip():
        raise InputError(f"{name} is blank: it is empty, or holds only white space.")
    if is_html:
        from sooth_core.loaders.html import read_html

        if shown := read_html(text, room):
            return shown
        raise InputError(f"{name} shows no text. If scripts draw the page, save it from a browser and use that file.")
    return _without_padding(text) if kind == "csv" or _SEP_LINE.match(text) else text


def _opening(data: bytes) -> str:
    """Enough to see ASCII tags in any encoding."""
    return data[:4096].replace(b"\0", b"").decode("ascii", "ignore")


def _without_padding(text: str) -> str:
    """Spaces replace Excel's `sep=` line and the empty cells beside a title, so that offsets stay right."""
    text = _SEP_LINE.sub(lambda found: " " * len(found[0]), text)
    above, at = [], 0
    while title := _PADDED_TITLE.match(text, at):
        above += [title[1], " " * len(title[2]), text[title.end(2) : title.end()]]
        at = title.end()
    return "".join(above) + text[at:]
