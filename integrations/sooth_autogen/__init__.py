"""Guards for AutoGen: `attach` for a classic `ConversableAgent`, and `GuardedAgent` for AgentChat."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from sooth_core.adapters import needs_extra

if TYPE_CHECKING:
    from sooth_autogen._agentchat import GuardedAgent
    from sooth_autogen._classic import attach

__all__ = ["GuardedAgent", "attach"]

_MODULES = {"attach": "sooth_autogen._classic", "GuardedAgent": "sooth_autogen._agentchat"}

with needs_extra("autogen"):
    if not find_spec("autogen_agentchat") and not find_spec("autogen"):
        raise ModuleNotFoundError(name="autogen")


def __getattr__(name: str) -> Any:
    """Import late, because the two are separate products and most people have only one."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    with needs_extra("autogen"):
        return getattr(import_module(_MODULES[name]), name)
