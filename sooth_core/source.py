"""A text that an answer is checked against."""

from bisect import bisect_right
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal

Role = Literal["listed", "gathered", "background", "user"]
Speaker = Literal["document", "system", "user", "tool"]


@dataclass(frozen=True, slots=True)
class Call:
    """One call of a tool, with what came of it."""

    name: str
    arguments: str  # A JSON object on one line, with sorted keys.
    result: str
    failed: bool = False

    @property
    def heading(self) -> str:
        """The first line of the call's source. The result follows on the next."""
        return f"{self.name}({self.arguments}) {'failed' if self.failed else 'returned'}:"

    def as_source(self, turn: int | None = None) -> "Source":
        """The call as a text to check against."""
        return Source(
            f"{self.heading}\n{self.result}", self.name, role="gathered", speaker="tool", turn=turn, call=self
        )


@dataclass(frozen=True, slots=True)
class Source:
    """A text with a name.

    `role` says where it came from:

    - "listed": the caller's own list, so `[2]` can mean the second one.
    - "gathered": found by an adapter, so its place in the list means nothing.
    - "background": supports claims, but does not count as having sources (today's date).
    - "user": what the user said earlier. Like "background", but its questions support nothing.

    `pages` holds the offset at which each page starts, for a text that came in pages. `locators` names other parts
    of a file: each is the offset at which a part starts, and a name such as "slide 3" or "sheet Fares, row 4".

    A conversation is a list of sources in the order of its events. There `speaker` says whose words each holds, `turn`
    counts the user's messages up to and including it, and `call` is set for a tool's.
    """

    text: str
    name: str = ""
    role: Role = field(default="listed", kw_only=True)
    pages: tuple[int, ...] = field(default=(), kw_only=True, repr=False)
    locators: tuple[tuple[int, str], ...] = field(default=(), kw_only=True, repr=False)
    speaker: Speaker = field(default="document", kw_only=True, repr=False)
    turn: int | None = field(default=None, kw_only=True, repr=False)
    call: Call | None = field(default=None, kw_only=True, repr=False)

    def locator_at(self, offset: int) -> str | None:
        """The name of the part that holds this offset, if it has one."""
        count = bisect_right(self.locators, offset, key=itemgetter(0))
        return self.locators[count - 1][1] if count else None
