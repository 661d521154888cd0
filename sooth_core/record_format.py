"""The stored form of the sources in a guard's record. Any change but a new optional key needs a new version.

Version 1 has each source's name, role, text and pages. Version 2 keeps the order of a conversation, adds each source's
speaker, turn, call and locators, and has the guard's report beside them.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from sooth_core.source import Call, Role, Source, Speaker

RECORD_VERSION = 2
FIRST_KEYS = ("name", "role", "text", "pages")  # Those of version 1.

_CALL = re.compile(r"([^\n(]+)\((\{[^\n]*\})\) (returned|failed):\n")


class _Call(msgspec.Struct):
    """The name is the source's, and the result is its text after the heading."""

    arguments: str
    failed: bool


class _Source(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    role: Role
    text: str
    pages: tuple[int, ...] = ()
    locators: tuple[tuple[int, str], ...] = ()
    speaker: Speaker = "document"
    turn: int | None = None
    call: _Call | None = None


def source_to_dict(source: Source) -> dict[str, Any]:
    """Returns the stored form. An optional key is left out while it has its default."""
    stored: dict[str, Any] = {"name": source.name, "role": source.role, "text": source.text}
    if source.pages:
        stored["pages"] = list(source.pages)
    if source.locators:
        stored["locators"] = [list(locator) for locator in source.locators]
    if source.speaker != "document":
        stored["speaker"] = source.speaker
    if source.turn is not None:
        stored["turn"] = source.turn
    if source.call:
        stored["call"] = {"arguments": source.call.arguments, "failed": source.call.failed}
    return stored


def source_from_dict(data: object) -> Source | None:
    """Reads the stored form of either version. None for anything else, such as a record of the user's own."""
    try:
        stored = msgspec.convert(data, _Source)
    except (msgspec.ValidationError, UnicodeError):
        return None
    call = None
    if stored.call:
        call = Call(stored.name, stored.call.arguments, "", stored.call.failed)
        call = replace(call, result=stored.text.removeprefix(f"{call.heading}\n"))
    return Source(
        stored.text,
        stored.name,
        role=stored.role,
        pages=stored.pages,
        locators=stored.locators,
        speaker=stored.speaker,
        turn=stored.turn,
        call=call,
    )


def upgrade_sources(sources: Sequence[Source]) -> list[Source]:
    """Turns the sources of a record of version 1 into a conversation, if an adapter found them.

    That version kept the order of the user's messages and of the calls, but not how they alternated. The calls are put
    in the last turn.
    """
    read = [_with_speaker(source) for source in sources]
    if not any(source.speaker in ("system", "tool") for source in read):
        return list(sources)
    order = ("system", "document", "user", "tool")
    upgraded, turn = [], 0
    for source in sorted(read, key=lambda source: order.index(source.speaker)):
        if source.role == "user":
            turn += 1
        upgraded.append(replace(source, turn=turn))
    return upgraded


def _with_speaker(source: Source) -> Source:
    if source.role == "listed":
        return source
    if (found := _CALL.match(source.text)) and found[1] == source.name:
        return Call(source.name, found[2], source.text[found.end() :], found[3] == "failed").as_source()
    if source.role == "user" or source.name == "user":
        return replace(source, speaker="user")
    return replace(source, speaker="system") if source.name in ("system prompt", "today's date") else source
