"""The answer and the sources that a command line names."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from sooth_core.cli import console
from sooth_core.errors import InputError
from sooth_core.limits import SOURCE_BYTES
from sooth_core.loaders.decoding import decode, read_text
from sooth_core.source import Source

if TYPE_CHECKING:
    from sooth_core.conversation import Conversation

STANDARD = "-"  # Standard input, or standard output after -o.
# Any other answer is checked as it is written, so that its lines are the file's.
DOCUMENTS = (".pdf", ".docx", ".pptx", ".xlsx", ".xls", ".ods", ".eml")


@dataclass(frozen=True, slots=True)
class Inputs:
    """What a command line names, read."""

    answer: str
    draft: str  # The name of the answer's file.
    sources: list["Source | Conversation"]
    names: list[str]  # Of the sources.
    files: list[str | int]  # The paths and descriptors that were read, which no output may replace.


def read_inputs(text: str | None, locations: Sequence[str]) -> Inputs:
    """Reads the answer at `text`, and the sources at `locations`. With no `text`, a conversation ends in the answer."""
    from sooth_core.cli.chats import as_conversation, last_reply

    if [text, *locations].count(STANDARD) > 1:
        raise InputError("Standard input can be read only once. Give - to --text or to one --source.")
    answer = _answer(text) if text else ""
    sources = [source for location in locations for source in _sources(location)]
    files: list[str | int] = [source.name for source in sources]
    files += [0] if STANDARD in (text, *locations) else []
    if text:
        files += [] if text == STANDARD else [text]
        sources = _without_answer(sources, text, locations)
    else:
        answer, text = last_reply(sources)
    return Inputs(answer, text, list(map(as_conversation, sources)), [source.name for source in sources], files)


def same_file(first: str | int, second: str | int) -> bool:
    """Sees through links. False where either does not exist."""
    try:
        return os.path.samestat(os.stat(first), os.stat(second))
    except (OSError, ValueError):
        return False


def _answer(text: str) -> str:
    if text == STANDARD:
        answer = decode(_standard_input(), "Standard input")
    elif text.lower().endswith(DOCUMENTS):
        from sooth_core.loaders import load_file

        answer = load_file(text).text
    else:
        answer = read_text(Path(text))
    if not answer.strip():
        raise InputError(f"{'Standard input' if text == STANDARD else text} is blank.")
    return answer


def _sources(location: str) -> list[Source]:
    from sooth_core.loaders import load_bytes, load_sources

    if location == STANDARD:
        return [load_bytes(_standard_input(), "stdin")]
    sources = load_sources(location)
    # A file keeps its name as typed, such as ./terms.md, since scripts look for that name in reports.
    return [replace(sources[0], name=location)] if os.path.isfile(location) else sources


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    return sys.stdin.buffer.read(SOURCE_BYTES.value + 1)  # The loader refuses one byte too many.


def _without_answer(sources: list[Source], text: str, locations: Sequence[str]) -> list[Source]:
    """A folder or a glob may hold the answer too, and an answer that is its own source always passes."""
    others = [source for source in sources if not same_file(source.name, 0 if text == STANDARD else text)]
    if len(others) == len(sources):
        return sources
    if others:
        console.tell("note", "The answer is among the sources, and is left out of them.")
        return others
    if not any(same_file(location, text) for location in locations):
        raise InputError(f"The only source in {', '.join(locations)} is the answer itself.")
    console.tell("note", "The answer is checked against itself.")
    return sources
