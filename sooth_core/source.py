"""A text that an answer is checked against."""

from dataclasses import dataclass, field
from typing import Literal

Role = Literal["listed", "gathered", "background", "user"]


@dataclass(frozen=True, slots=True)
class Source:
    """A text with a name.

    `role` says where it came from:

    - "listed": the caller's own list, so `[2]` can mean the second one.
    - "gathered": found by an adapter, so its place in the list means nothing.
    - "background": supports claims, but does not count as having sources (today's date).
    - "user": what the user said earlier. Like "background", but its questions support nothing.

    `pages` holds the offset at which each page starts, for a text that came in pages.
    """

    text: str
    name: str = ""
    role: Role = field(default="listed", kw_only=True)
    pages: tuple[int, ...] = field(default=(), kw_only=True, repr=False)
