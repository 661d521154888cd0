"""The router, and how the verify node learns of it, since it must not ask for a retry that nothing will carry out."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.constants import END
from langgraph.graph import MessagesState

from sooth_core import InputError
from sooth_langgraph._internals import outgoing_edges


class Routes(NamedTuple):
    """The kinds of route that lead from a verify node."""

    retry: bool = False
    reroute: bool = False


class SoothState(MessagesState):
    """`MessagesState` with the guard's action and reports under "sooth". Use it as it is, or as a base."""

    sooth: NotRequired[dict[str, Any] | None]


class _RouterInput(TypedDict):
    """LangGraph adds this key to the graph, so the user's state need not declare it."""

    sooth: Any


def routes_here(config: RunnableConfig) -> Routes:
    """The routes of the running node. It has none if no router follows it, and then blocks."""
    edges = outgoing_edges(config)
    routes = next((edge.sooth_routes for edge in edges if hasattr(edge, "sooth_routes")), Routes())
    if routes.retry and len(edges) > 1:
        raise InputError(
            "The verify node has an edge beside its router, which would pass on rejected drafts. "
            "Remove that edge, and name its target as router(passed=...)."
        )
    return routes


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

    # From the return type, LangGraph draws the edges and finds a misspelt one.
    route.__annotations__ = {"state": _RouterInput, "return": Literal[(passed, *targets.values())]}
    route.sooth_routes = Routes(retry=bool(retry), reroute=bool(reroute))  # type: ignore[attr-defined]
    return route
