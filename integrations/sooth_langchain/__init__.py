"""Guards for LangChain: `SoothMiddleware` for `create_agent`, and `guarded` for any Runnable."""

from typing import TYPE_CHECKING, Any

from sooth_core.adapters import needs_extra

with needs_extra("langchain"):
    from sooth_langchain._runnable import guarded

if TYPE_CHECKING:
    from sooth_langchain._middleware import SoothMiddleware

__all__ = ["SoothMiddleware", "guarded"]


def __getattr__(name: str) -> Any:
    """Import the middleware late, because `guarded` needs langchain-core alone."""
    if name != "SoothMiddleware":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    with needs_extra("langchain"):
        from sooth_langchain._middleware import SoothMiddleware
    return SoothMiddleware
