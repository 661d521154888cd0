"""A CrewAI guardrail, for a task or for an agent."""

from sooth_core.adapters import needs_extra

with needs_extra("crewai"):
    from sooth_crewai._guardrail import guardrail, was_stopped
    from sooth_crewai._hooks import install

install()  # Also where no guardrail is made, as in a program that only restores a checkpoint.

__all__ = ["guardrail", "was_stopped"]
