"""Turns bytes into text. Sources, answers and an audit's rows all come through here."""

import codecs
from contextlib import suppress
from pathlib import Path

from sooth_core.errors import InputError

# What programs save today. With rarer ones to choose from, chardet takes the € of a short file for a Hebrew letter.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1259))),
    *("big5", "euc-jp", "gb18030", "iso-2022-jp", "iso8859-2", "koi8-r", "mac-roman"),
)
# On the web and in email, these names stand for their supersets.
_SUPERSETS = {
    "ascii": "cp1252",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "iso8859-1": "cp1252",
    "shift_jis": "cp932",
}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_text(path: Path) -> str:
    """Returns a file's text."""
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error


def decode(raw: bytes, name: str, charset: str | None = None) -> str:
    """Returns the text with its own line ends. `charset` is the one that a server or the file declares, if any."""
    encoding = _declared(raw, charset) or encoding_of(raw, name)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError(
            f"{name} is cut short, or is not all in {encoding}: byte {error.start + 1:,} cannot be read. "
            "Save it as UTF-8 text."
        ) from error


def encoding_of(raw: bytes, name: str) -> str:
    """Returns the name of the encoding that these bytes are in."""
    import chardet

    raw = raw.replace(b"\x1b[", b"[")  # A log's colour codes would make it count as binary.
    found = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS, prefer_superset=True)
    if found["encoding"]:
        return found["encoding"]
    if found["mime_type"] in (None, "application/octet-stream"):
        raise InputError(f"{name} is not a text file, or its encoding is unknown. Save it as UTF-8 text.")
    raise InputError(f"{name} is not a text file: it is {found['mime_type']}.")


def _declared(raw: bytes, charset: str | None) -> str | None:
    """A byte-order mark is the file's own declaration, and a name that is no charset's declares nothing."""
    if charset and not raw.startswith(_MARKS):
        with suppress(LookupError, ValueError):
            "a".encode(charset)  # Python also has codecs such as "hex".
            encoding = codecs.lookup(charset).name
            return _SUPERSETS.get(encoding, encoding)
    return None
