"""AutoGen's agents end a chat with a word. It is no claim, and a replacement must keep it or the chat runs on."""

import re

_WORD = "TERMINATE"
_TERMINATE = re.compile(rf"\s*\b{_WORD}\W{{0,3}}\Z")
_CAPITALS = re.compile(r"\s*\b([A-Z]+)\Z")


def split_termination(text: str) -> tuple[str, str]:
    """The answer, and the ending to put after whatever takes its place."""
    found = _TERMINATE.search(text, max(len(text) - 100, 0))
    return (text[: found.start()], f"\n\n{_WORD}") if found else (text, "")


def before_termination(text: str) -> str:
    """A text that is still being written, without an end that may become the word."""
    found = _CAPITALS.search(text, max(len(text) - 100, 0))
    return text[: found.start()] if found and _WORD.startswith(found[1]) else split_termination(text)[0]
