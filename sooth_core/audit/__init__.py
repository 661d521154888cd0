"""Checking past answers in bulk."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sooth_core.audit.rows import read_audited
    from sooth_core.audit.run import audit
    from sooth_core.audit.summary import Summary, summarise

__all__ = ["Summary", "audit", "read_audited", "summarise"]

_HOMES = {"Summary": "summary", "audit": "run", "read_audited": "rows", "summarise": "summary"}


def __getattr__(name: str) -> Any:
    """Imports late, so that reading rows loads none of the engines."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
