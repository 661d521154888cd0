"""Tells a file's format from its content, its declared type and its name."""

import io
import re
import zipfile
from pathlib import PurePath

from sooth_core.errors import InputError
from sooth_core.loaders.problems import damaged, encrypted, parsing

_SUFFIXES = {
    **dict.fromkeys(("htm", "xhtml"), "html"),
    **dict.fromkeys(("docm", "dotx", "dotm"), "docx"),
    **dict.fromkeys(("xlsm", "xltx", "xltm"), "xlsx"),
    **dict.fromkeys(("pptm", "potx", "ppsx", "ppsm"), "pptx"),
    **dict.fromkeys(("mht", "mhtml"), "eml"),
    "markdown": "md",
    "ots": "ods",
    "tsv": "csv",
}
_OFFICE = "application/vnd.openxmlformats-officedocument."
_MEDIA_TYPES = {
    "application/pdf": "pdf",
    "application/vnd.ms-excel": "xls",
    "application/vnd.oasis.opendocument.spreadsheet": "ods",
    "application/xhtml+xml": "html",
    f"{_OFFICE}presentationml.presentation": "pptx",
    f"{_OFFICE}spreadsheetml.sheet": "xlsx",
    f"{_OFFICE}wordprocessingml.document": "docx",
    "message/rfc822": "eml",
    "text/csv": "csv",
    "text/html": "html",
    "text/tab-separated-values": "csv",
}
_ZIPPED = ("docx", "pptx", "xlsx", "ods")
# A zip's format shows in the names of its parts, or in the type that stands at its start.
_PARTS = {
    r"word/document\d*\.xml": "docx",
    r"ppt/presentation\.xml": "pptx",
    r"xl/workbook\.xml": "xlsx",
    r"xl/workbook\.bin": "xlsb",
    r"Index(?:/Document\.iwa|\.zip)": "iwork",
}
_ZIP_TYPES = {"opendocument.spreadsheet": "ods", "opendocument.text": "odt", "opendocument.presentation": "odp"}
_ZIP_TYPES["epub+zip"] = "epub"
# That of an old Office file shows in the names of its streams. One can embed another, so the suffix decides first.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_STREAMS = {"msg": "__substg1.0_", "ppt": "PowerPoint Document", "doc": "WordDocument", "xls": "Workbook"}
_OPENINGS = {
    rb"\{\\rtf": "rtf",
    rb"\x1f\x8b": "gzip",
    rb"PAR1\x15": "parquet",
    rb"SQLite format 3\0": "sqlite",
    rb"From \S+ +\w{3} \w{3} [ \d]\d [^\n]*\n[\w-]+: ": "mbox",
    rb"(?s)\W*<\?xml.{0,300}<Workbook[^>]*urn:schemas-microsoft-com:office:spreadsheet": "xml2003",
}
_EMAIL = re.compile(rb"(?i)(?:[!-9;-~]++:[^\n]*+\n(?:[ \t][^\n]*+\n)*+){1,200}?MIME-Version: *1\.0")
# Each with what to do about it.
_UNREAD = {
    "doc": ("an old Word file (DOC)", "Save it as DOCX or PDF."),
    "epub": ("an EPUB book", "Convert it to HTML or PDF."),
    "gzip": ("a gzip archive", "Unpack it."),
    "iwork": ("a Pages, Numbers or Keynote file", "Export it as DOCX, XLSX, PPTX or PDF."),
    "mbox": ("a mailbox (mbox)", "Save its emails as EML files."),
    "msg": ("an Outlook email (MSG)", "Save it as EML or PDF."),
    "odp": ("an OpenDocument presentation (ODP)", "Save it as PPTX or PDF."),
    "odt": ("an OpenDocument text (ODT)", "Save it as DOCX or PDF."),
    "parquet": ("a Parquet file", "Export it as CSV or JSON Lines."),
    "ppt": ("an old PowerPoint file (PPT)", "Save it as PPTX or PDF."),
    "rtf": ("an RTF file", "Save it as DOCX, PDF or text."),
    "sqlite": ("an SQLite database", "Export its tables as CSV."),
    "xlsb": ("a binary workbook (XLSB)", "Save it as XLSX."),
    "xml2003": ("an Excel 2003 XML workbook", "Save it as XLSX."),
    "zip": ("a zip archive", "Unpack it, and give the folder."),
}


def kind_of(path: str, media_type: str = "") -> str:
    """Returns the format that a name hints at. A declared type wins, unless it says no more than "some bytes"."""
    suffix = PurePath(path).suffix[1:].lower()
    named = _SUFFIXES.get(suffix, suffix)
    if media_type in _MEDIA_TYPES:
        return _MEDIA_TYPES[media_type]
    is_text = media_type.startswith("text/") or media_type.endswith(("json", "yaml"))
    return "txt" if is_text and named not in ("csv", "eml") else named


def is_container(opening: bytes) -> bool:
    """Whether a file that starts so is a document or a workbook, whose format shows only in the whole of it."""
    return opening.startswith((b"PK\3\4", _OLD_OFFICE, b"%PDF-"))


def format_of(data: bytes, name: str, hint: str) -> str:
    """Returns "pdf", "docx", "pptx", "xlsx", "xls", "ods", "eml" or "text". Raises InputError for any other format."""
    found = _format(data, name, hint)
    if found in _UNREAD:
        what, remedy = _UNREAD[found]
        raise InputError(f"{name} is {what}, which Sooth does not read. {remedy}")
    return found


def _format(data: bytes, name: str, hint: str) -> str:
    if data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-") or (hint == "pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if data.startswith(b"PK\3\4"):
        with parsing(name, hint if hint in _ZIPPED else "zip"):
            return _zip_format(data, name, hint)
    if data.startswith(_OLD_OFFICE):
        return _old_office_format(data, name, hint)
    for opening, found in _OPENINGS.items():
        if re.match(opening, data[:1024]) and (found, hint) != ("mbox", "eml"):  # Some programs keep that first line.
            return found
    if hint in ("pdf", *_ZIPPED) and data.strip():
        raise damaged(name, hint)
    is_email = hint == "eml" or (hint not in ("md", "yaml", "yml") and _EMAIL.match(data, 0, 65_536))
    return "eml" if is_email and data.strip() else "text"


def _zip_format(data: bytes, name: str, hint: str) -> str:
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        names = [part.replace("\\", "/") for part in packed.namelist()]
        if "encrypted-package" in names or any(entry.flag_bits & 1 for entry in packed.infolist()):
            raise encrypted(name)
    for pattern, found in _PARTS.items():
        if any(re.fullmatch(pattern, part) for part in names):
            return found
    for media_type, found in _ZIP_TYPES.items():
        if "mimetype" in names and media_type.encode() in data[:200]:
            return found
    return hint if hint in _ZIPPED else "zip"


def _old_office_format(data: bytes, name: str, hint: str) -> str:
    if "EncryptedPackage".encode("utf-16-le") in data:  # Office wraps an encrypted file of a new format in an old one.
        raise encrypted(name)
    found = [kind for kind, stream in _STREAMS.items() if stream.encode("utf-16-le") in data]
    if hint == "xls" and not found:  # Excel 95 gives its stream another name.
        return hint
    if not found:
        raise InputError(f"{name} is damaged, or is an old Office file of a kind that Sooth does not read.")
    return hint if hint in found else found[0]
