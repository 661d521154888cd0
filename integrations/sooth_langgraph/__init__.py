"""A LangGraph node that checks an answer, a router for what follows, and a node that pauses for a person."""

from sooth_core.adapters import needs_extra

with needs_extra("langgraph"):
    import langgraph.graph  # noqa: F401

    from sooth_langgraph._review import review_node
    from sooth_langgraph._routing import SoothState, router
    from sooth_langgraph._verify import verify_node

__all__ = ["SoothState", "review_node", "router", "verify_node"]
