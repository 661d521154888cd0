"""The router, and how the verify node learns which routes exist.

A node cannot see the graph's edges, yet it must not ask for a retry that nothing will carry out. LangGraph adds a
router's input keys to the graph's channels, so the router declares an empty key per route, and the node looks for it.
"""

from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict

from langgraph.constants import END
from langgraph.graph import MessagesState

from sooth_core import InputError

RETRY_ROUTE = "sooth_retry_route"
REROUTE_ROUTE = "sooth_reroute_route"


class SoothState(MessagesState):
    """`MessagesState` with the guard's action and reports under "sooth". Use it as it is, or as a base."""

    sooth: NotRequired[dict[str, Any] | None]


def router(
    *, retry: str | None = None, reroute: str | None = None, passed: str = END, blocked: str = END
) -> Callable[[Any], str]:
    """A path for `add_conditional_edges` that leaves the verify node.

    Args:
        retry: The node that wrote the answer. Without it nothing is retried.
        reroute: The node that takes over on `on_flag="reroute"`.
        passed: Where an answer goes that the person may see: one that passed, or was allowed, redacted or annotated.
        blocked: Where the graph goes once an answer has been replaced.
    """
    targets = {"retry": retry or blocked, "reroute": reroute or blocked, "block": blocked}

    def route(state: Any) -> str:
        if "sooth" not in state:
            raise InputError("The router found no report. Its edge must start at a verify_node.")
        return targets.get((state["sooth"] or {}).get("action", ""), passed)

    keys = ["sooth", *([RETRY_ROUTE] if retry else []), *([REROUTE_ROUTE] if reroute else [])]
    route.__annotations__ = {
        "state": TypedDict("SoothRoutes", dict.fromkeys(keys, Any)),  # type: ignore[operator]
        "return": Literal[
            (passed, *targets.values())
        ],  # From this, LangGraph draws the edges and finds a misspelt one.
    }
    return route
