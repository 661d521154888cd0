"""Reads an email: its subject, who sent it to whom and when, its body, and then each attachment."""

import codecs
import email.policy
from collections.abc import Callable, Iterator
from contextlib import suppress
from email import errors
from email.message import EmailMessage
from email.utils import parsedate_to_datetime
from typing import cast

from sooth_core.errors import InputError
from sooth_core.loaders.decoding import decode
from sooth_core.loaders.detection import kind_of
from sooth_core.loaders.html import read_html
from sooth_core.loaders.layout import Located, joined, tidy
from sooth_core.loaders.problems import Room, damaged, warn
from sooth_core.source import Source

Load = Callable[[bytes, Room, str, str | None], Source]  # Takes a file's bytes, room, kind and charset.

_PEOPLE = ("From", "To", "Cc")
_SIGNATURES = ("pgp-signature", "pkcs7-signature", "x-pkcs7-signature")
_MAX_DEPTH = 20  # Emails inside emails.


def read_email(data: bytes, room: Room, load: Load) -> Source:
    """`load` reads an attachment."""
    message = email.message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip(), policy=email.policy.default)
    has_lost_parts = message.get_content_maintype() == "multipart" and not message.is_multipart()
    if has_lost_parts or not any(key in message for key in (*_PEOPLE, "Subject", "Content-Type")):
        raise damaged(room.name, "eml")
    reader = _Reader(room, load)
    reader.add_message(message, "", 0)
    if any(isinstance(defect, errors.CloseBoundaryNotFoundDefect) for defect in message.defects):
        warn(f"{room.name} is cut short, so its last part may not be whole.")
    source = reader.text.source(room.name)
    if not source.text:
        raise InputError(f"{room.name} is blank: it has no headers or text to read.")
    return source


class _Reader:
    def __init__(self, room: Room, load: Load) -> None:
        self.text = Located()
        self._room, self._load = room, load

    def add_message(self, message: EmailMessage, prefix: str, depth: int) -> None:
        self.text.add(_heading(message), f"{prefix}headers")
        for number, part in enumerate(_leaves(message), 1):
            label = tidy(part.get_filename() or f"part {number}")
            if part.get_content_type() in ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"):
                raise InputError(f"{self._room.name} is encrypted or sealed. Open it, and save its text.")
            if _is_body(part):
                self.text.add(self._body(part), f"{prefix}body")
            elif part.get_content_type() == "message/rfc822" and depth < _MAX_DEPTH:
                self.add_message(cast(EmailMessage, part.get_payload(0)), f"{prefix}attached email, ", depth + 1)
            elif not _is_decoration(part):
                self._add_attachment(part, label, f"{prefix}attachment {label}")

    def _body(self, part: EmailMessage) -> str:
        text = decode(_payload(part, self._room.name), self._room.name, part.get_content_charset())
        if part.get_content_subtype() == "html":
            return read_html(text, self._room)
        text = text.replace("\r\n", "\n")
        if str(part.get_param("format")).lower() == "flowed":  # A space before a line break says that it only wraps.
            text = text.replace("\n-- \n", "\n--\n").replace(" \n", "" if part.get_param("delsp") == "yes" else " ")
        return text.strip()

    def _add_attachment(self, part: EmailMessage, label: str, locator: str) -> None:
        kind = kind_of(label, part.get_content_type())
        try:
            source = self._load(_payload(part, label), self._room.shared_with(label), kind, part.get_content_charset())
        except InputError as error:
            warn(f"{self._room.name}: an attachment was left out. {error}")
            return
        self.text.add(f"# {label}", locator)
        parts = source.locators or [(start, f"page {number}") for number, start in enumerate(source.pages, 1)]
        starts = [0, *(start for start, _ in parts)]
        names = [locator, *(f"{locator}, {name}" for _, name in parts)]
        for start, end, name in zip(starts, [*starts[1:], len(source.text)], names, strict=True):
            self.text.add(source.text[start:end], name, gap="" if start else "\n\n")


def _heading(message: EmailMessage) -> str:
    lines = [f"- {key}: {tidy(str(message[key]))}" for key in _PEOPLE if message[key]]
    with suppress(ValueError):
        lines.append(f"- Date: {parsedate_to_datetime(str(message['Date'])):%A, %Y-%m-%d %H:%M %Z}".rstrip())
    return joined([f"# {tidy(str(message['Subject']))}" if message["Subject"] else "", "\n".join(lines)])


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    """Of the alternatives of a body, HTML keeps the tables, and the plain one may only say where to look."""
    inner = cast(list[EmailMessage], list(part.iter_parts())) if part.get_content_maintype() == "multipart" else []
    if not inner or part.get_content_subtype() == "encrypted":
        yield part
        return
    if part.get_content_subtype() == "alternative":
        bodies = [one for one in inner if one.is_multipart() or _is_body(one)]
        inner = sorted(bodies, key=lambda one: one.get_content_subtype() != "plain")[-1:] or inner
    for one in inner:
        yield from _leaves(one)


def _is_body(part: EmailMessage) -> bool:
    return part.get_content_type() in ("text/plain", "text/html") and not (part.is_attachment() or part.get_filename())


def _is_decoration(part: EmailMessage) -> bool:
    """A logo in the body, a saved page's style sheet, or a signature."""
    is_embedded = not part.is_attachment() and ("Content-ID" in part or "Content-Location" in part)
    is_look = part.get_content_maintype() in ("image", "font") or part.get_content_subtype() == "css"
    return (is_embedded and is_look) or part.get_content_subtype() in _SIGNATURES


def _payload(part: EmailMessage, name: str) -> bytes:
    if encoding := part["Content-Transfer-Encoding"]:  # Python does not know one with a space or a comment after it.
        part.replace_header("Content-Transfer-Encoding", encoding.cte)
    payload = part.get_payload(decode=True)
    if not isinstance(payload, bytes) or part.get_content_maintype() == "multipart":
        raise InputError(f"{name} is {part.get_content_type()}, which is not read.")
    if any(isinstance(defect, errors.InvalidBase64LengthDefect) for defect in part.defects):
        raise InputError(f"{name} is damaged or cut short: its base64 cannot be read.")
    return payload
