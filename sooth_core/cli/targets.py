"""Tells what a file holds from its start, so that no command writes over a file of another kind."""

import re
from collections.abc import Collection
from enum import StrEnum
from pathlib import Path

from sooth_core._utils.files import writing
from sooth_core.errors import InputError


class FileKind(StrEnum):
    """What a file holds, in the words of an error message."""

    EMPTY = "nothing"
    REPORT = "a report"
    LOG = "a log"
    RECORD = "a guard's record"
    AUDIT = "an audit"
    AUDIT_PAGE = "an audit's page"
    LABELS = "labels"
    PROFILE = "a profile"
    DATA = "data that Sooth did not write"
    DOCUMENT = "a document that Sooth did not write"
    TEXT = "text that Sooth did not write"


_HEAD_BYTES = 16_384
_DATA_SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson", ".yaml", ".yml")
_OPENINGS = {
    FileKind.RECORD: r'\{\s*"sooth_record"',
    FileKind.AUDIT: r'\{\s*"sooth_audit"',
    FileKind.LABELS: r'\{[^\n]*"format":\s*"sooth-labels"',
    FileKind.PROFILE: r'\{.{0,2000}"format":\s*"sooth-profile"',
    FileKind.LOG: r'\{\s*"model":[^\n]*"draft":',
    FileKind.AUDIT_PAGE: r'<!doctype html>.{0,100}<meta name="generator" content="sooth audit">',
    FileKind.REPORT: r'\{\s*"summary":\s*\{\s*"pass"|# Sooth\n|PASS \d+  FAIL|<!doctype html>.{0,600}<title>Sooth: ',
    FileKind.DATA: r'\{\s*"|\[\s*[{\["]',
    FileKind.DOCUMENT: r"(?i:<!doctype|<html|<\?xml)|.*[\x00-\x08]",
}


def require_kind(path: Path, wanted: FileKind, *, also: Collection[FileKind] = ()) -> None:
    """Refuses a file that exists, unless it is empty or of one of these kinds."""
    if path.is_file() and (kind := kind_of(path)) not in (FileKind.EMPTY, wanted, *also):
        raise InputError(f"{path} holds {kind}, and is not {wanted}. Choose another file, or delete it.")


def kind_of(path: Path) -> FileKind:
    """Returns what a file holds."""
    with writing(path), path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    if head.startswith(b"%PDF-"):
        return FileKind.REPORT if b"/Title(Sooth: " in path.read_bytes() else FileKind.DOCUMENT
    encoding = "utf-16" if head.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    text = head.decode(encoding, "replace").replace("\r\n", "\n").lstrip("\0 \t\n")  # A crash can leave zeros.
    if not text:
        return FileKind.EMPTY
    for kind, opening in _OPENINGS.items():
        if re.match(opening, text, re.DOTALL):
            return kind
    return FileKind.DATA if path.suffix.lower() in _DATA_SUFFIXES else FileKind.TEXT
