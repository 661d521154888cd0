"""What an adapter keeps of its user's arguments."""

from collections.abc import Collection, Mapping
from typing import Any, TypedDict

from sooth_core.adapters.finding import SourceFinder
from sooth_core.adapters.turn import Turn
from sooth_core.errors import InputError
from sooth_core.guard.actions import tool_names
from sooth_core.guard.guard import Guard


class AdapterOptions(TypedDict, total=False):
    """The options that every adapter takes, for `**options: Unpack[AdapterOptions]`."""

    sources: Any  # More sources, or a function that gives them from the framework's context.
    find_sources: bool  # False: check against `sources` alone.
    ignore_tools: Collection[str]  # Tools whose results a model wrote, such as another agent.
    read_only_tools: Collection[str]  # Tools that change nothing, and so may run again in a retry.


class Adapter:
    """A guard with an adapter's options. It keeps no state of a run, so make one and share it."""

    def __init__(
        self,
        guard: Guard | None = None,
        *,
        sources: Any = None,
        find_sources: bool = True,
        ignore_tools: Collection[str] = (),
        read_only_tools: Collection[str] = (),
    ) -> None:
        if guard is not None and not isinstance(guard, Guard):
            raise InputError(f"guard is {type(guard).__name__}, not a Guard. Pass Guard(...), or leave it out.")
        self.guard = guard or Guard()
        self._finder = SourceFinder(sources, find=find_sources, ignore_tools=tool_names("ignore_tools", ignore_tools))
        self._read_only = tool_names("read_only_tools", read_only_tools)

    def turn(
        self,
        *,
        metadata: Mapping[str, Any] | None = None,
        intercepts: bool = False,
        read_only: Collection[str] = (),
        attempt: int = 1,
        blocking: bool = False,
    ) -> Turn:
        """Starts the state of one turn: a person's message, and all attempts at answering it.

        Args:
            metadata: The framework's ids, for each report.
            intercepts: Whether the adapter asks `Turn.replay` before every call of a tool. If not, nothing is retried
                once a tool that is not read-only has worked.
            read_only: The tools that the framework marks as read-only.
            attempt: Where to resume, for a framework that can store a number between steps and no object.
            blocking: Makes the turn's async methods work in the caller's thread and never suspend, so that an adapter
                can write its logic once, as a coroutine, and give that to `run_blocking` for its sync hook.
        """
        return Turn(
            self.guard,
            self._finder,
            metadata=metadata or {},
            intercepts=intercepts,
            read_only=self._read_only | frozenset(read_only),
            attempt=attempt,
            blocking=blocking,
        )
