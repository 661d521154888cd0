"""Labels from people: reviewing audited answers, and fitting a threshold to them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sooth_core.labels.fitting import calibrate

__all__ = ["calibrate"]


def __getattr__(name: str) -> Any:
    """Imports late, so that the command starts without loading the verifier."""
    if name != "calibrate":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from sooth_core.labels.fitting import calibrate

    return calibrate
