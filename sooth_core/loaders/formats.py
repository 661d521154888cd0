"""Tells a file's format from its content, its declared type and its name, and makes a source of it."""

import re
from pathlib import PurePath

from sooth_core._utils.extras import needs_extra
from sooth_core.errors import InputError
from sooth_core.loaders.decoding import decode
from sooth_core.loaders.problems import size_limit, too_large
from sooth_core.source import Source

_SUFFIXES = {"htm": "html", "xhtml": "html", "tsv": "csv", "markdown": "md"}
_MEDIA_TYPES = {
    "application/pdf": "pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
    "application/xhtml+xml": "html",
    "text/csv": "csv",
    "text/html": "html",
    "text/tab-separated-values": "csv",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # Office also wraps an encrypted DOCX in this container.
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


def kind_of(path: str, media_type: str = "") -> str:
    """A declared type wins over a suffix, unless it says no more than "some bytes"."""
    suffix = PurePath(path).suffix[1:].lower()
    named = _SUFFIXES.get(suffix, suffix)
    if media_type in _MEDIA_TYPES:
        return _MEDIA_TYPES[media_type]
    is_text = media_type.startswith("text/") or media_type.endswith(("json", "yaml"))
    return "txt" if is_text and named != "csv" else named


def as_source(data: bytes, name: str, kind: str, max_bytes: int, charset: str | None = None) -> Source:
    if data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-") or (kind == "pdf" and b"%PDF-" in data[:1024]):
        with needs_extra("pdf", f"Reading {name}"):
            from sooth_core.loaders.pdf import read_pdf
        return read_pdf(data, name, max_bytes)
    if data.startswith(b"PK\3\4") and (kind == "docx" or b"word/document" in data):
        with needs_extra("docx", f"Reading {name}"):
            from sooth_core.loaders.word import read_docx
        return Source(read_docx(data, name, max_bytes), name)
    if data.startswith(_OLD_OFFICE):
        raise InputError(f"{name} is an old Office file, or has a password. Save it as DOCX, PDF or CSV without one.")
    if data.startswith(b"{\\rtf"):
        raise InputError(f"{name} is an RTF file. Save it as DOCX, PDF or text.")
    if kind in ("pdf", "docx") and data.strip():
        raise InputError(f"{name} is damaged, or is not a {kind.upper()} file: it does not start like one.")
    return Source(_text(data, name, kind, charset), name)


def _text(data: bytes, name: str, kind: str, charset: str | None) -> str:
    is_html = kind == "html" or (kind not in ("txt", "md") and _HTML.match(_opening(data)))
    if is_html and not charset and (meta := _META_CHARSET.search(data, 0, 4096)):
        # A tag that can be read as ASCII is not in UTF-16, whatever it says.
        charset = None if meta[1].lower().startswith(b"utf") else meta[1].decode()
    text = decode(data, name, charset)
    if not text.strip():
        raise InputError(f"{name} is blank: it is empty, or holds only white space.")
    if is_html:
        from sooth_core.loaders.html import read_html

        return read_html(text, name)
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
