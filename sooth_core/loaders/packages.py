"""Opens the zip of XML parts that an Office or OpenDocument file is, and finds its way among their elements."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from sooth_core.errors import InputError
from sooth_core.loaders.problems import Room

Element = Any  # Of lxml, which has no types.

# Strict Open XML differs in its namespaces, and the libraries know only the usual ones.
_STRICT = re.compile(rb"""(?<=["'])http://purl\.oclc\.org/ooxml/(\w+)/""")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
# Templates, shows and files with macros hold the same parts, but the libraries refuse their types.
_MAIN_TYPES = {
    rb"(?:ms-word|[\w-]+\.wordprocessingml)": b"wordprocessingml.document",
    rb"(?:ms-powerpoint|[\w-]+\.presentationml)": b"presentationml.presentation",
}
# Deleted and moved text, formatting, and the copy of a shape that is kept for old versions of Office.
_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "Fallback"}


def unpacked(data: bytes, room: Room) -> io.BytesIO:
    """Returns a copy with the XML unpacked under the limit and the pictures emptied. A zip's stated sizes may lie."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        for name, entry in {entry.filename.replace("\\", "/"): entry for entry in packed.infolist()}.items():
            content = b""
            if name.lower().endswith((".xml", ".rels")) or name == "mimetype":
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile("Office uses no other method, and zipfile unpacks others with no limit.")
                room.spend(entry.file_size, "xml")
                with packed.open(entry) as part:
                    content = _usual(name, part.read(entry.file_size))
                if b"<!ENTITY" in content.replace(b"\0", b""):
                    raise InputError(f"{room.name} declares XML entities, which Office never does. Save it again.")
            plain.writestr(name, content)
    return copy


def _usual(name: str, content: bytes) -> bytes:
    if name == "[Content_Types].xml":
        for family, usual in _MAIN_TYPES.items():
            main = b"vnd.openxmlformats-officedocument." + usual + b".main+xml"
            content = re.sub(rb"vnd\." + family + rb"\.[\w.]{1,40}\.main\+xml", main, content)
    return _STRICT.sub(_USUAL, content) if b"purl.oclc.org" in content else content


def tag_of(element: Element) -> str:
    """Returns an element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str | None:
    """Returns an attribute's value, in whatever namespace it is."""
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if key.rpartition("}")[2] == name), None)


def child(element: Element | None, *path: str) -> Element | None:
    """Returns the first element down this path of names."""
    return None if element is None else element.find("/".join(f"{{*}}{step}" for step in path))


def within(parent: Element, *tags: str) -> Iterator[Element]:
    """Yields the nearest such elements, through wrappers such as groups, content controls and tracked insertions."""
    for inner in parent:
        if tag_of(inner) in tags:
            yield inner
        elif tag_of(inner) not in _UNSEEN:
            yield from within(inner, *tags)
