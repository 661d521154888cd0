"""Labels from people: reviewing audited answers, and fitting a threshold to them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sooth_core.labels.fitting import calibrate

__all__ = ["calibrate"]


def __getattr__(name: str) -> Any:
    """Imports late, because the audit that `calibrate` is built on needs this package's cutoffs."""
    if name != "calibrate":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from sooth_core.labels.fitting import calibrate

    return calibrate
