"""A LangGraph node that checks an answer, a router for what follows, and a node that pauses for a person."""

from sooth_core._utils.extras import needs_extra

with needs_extra("langgraph"):
    import langgraph.graph  # noqa: F401

    from sooth_langgraph._nodes import review_node, verify_node
    from sooth_langgraph._routing import SoothState, router

__all__ = ["SoothState", "review_node", "router", "verify_node"]
