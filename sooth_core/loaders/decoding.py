"""Reads text files as people save them."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from sooth_core.errors import InputError

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# On the web, these names stand for their supersets.
_SUPERSETS = {"ascii": "cp1252", "iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932"}
_CONTROL = re.compile(r"[\x01-\x07\x0e-\x19\x1c-\x1f]")
_SAMPLE = 20_000


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error


def decode(raw: bytes, name: str, charset: str | None = None) -> str:
    """A byte-order mark decides, then the declared charset, then the bytes themselves. Line ends are kept."""
    marked = [encoding for mark, encoding in _MARKS.items() if raw.startswith(mark)]
    for encoding in marked[:1] or [*_declared(raw, charset), *(_wide(raw) if b"\0" in raw else ["utf-8", "cp1252"])]:
        try:
            text = raw.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        sample = text[:_SAMPLE]
        if "\0" in text or text.startswith("%PDF-") or len(_CONTROL.findall(sample)) > max(2, len(sample) / 20):
            break
        if encoding == "cp1252" and _is_misread(sample):
            raise InputError(f"{name} is in an unknown encoding, or mixes two. Save it as UTF-8 text.")
        return text
    raise InputError(f"{name} is not a text file, or its encoding is unknown. Save it as UTF-8 text.")


def _declared(raw: bytes, charset: str | None) -> list[str]:
    with suppress(LookupError, ValueError):
        encoding = codecs.lookup(charset or "").name
        if encoding == "utf-16":
            return _wide(raw) or ["utf-16-le"]
        encoding = _SUPERSETS.get(encoding, encoding)
        # Servers call UTF-8 "ISO-8859-1" by default, and hardly any other text is valid UTF-8 by chance.
        return ["utf-8", encoding] if encoding == "cp1252" else [encoding]
    return []


def _wide(raw: bytes) -> list[str]:
    """UTF-16 with no mark: in the right byte order it is all known characters, among them spaces or mostly ASCII."""
    fits = []
    for encoding in ("utf-16-le", "utf-16-be"):
        text = raw[:_SAMPLE].decode(encoding, "ignore")
        plain = len(re.findall(r"[ -~\t\r\n]", text))
        odd = sum(unicodedata.category(char) in ("Cc", "Cn", "Co") for char in text if not char.isspace())
        if odd <= len(text) / 200 and (plain > len(text) / 2 or re.search(r"[ \n。]", text)):
            fits.append((plain, encoding))
    return [max(fits)[1]] if fits else []


def _is_misread(text: str) -> bool:
    """Windows-1252 accepts nearly any bytes, but its languages have no words made of accented letters alone."""
    runs = [run for run in re.findall(r"[^\x00-\x7f]{4,}", text) if len(set(run)) > 2]
    return sum(map(len, runs)) > len(text) / 10
