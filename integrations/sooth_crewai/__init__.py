"""A CrewAI guardrail, for a task or for `agent.kickoff()`."""

from sooth_core._utils.extras import needs_extra

with needs_extra("crewai"):
    from sooth_crewai._guardrail import guardrail, was_stopped

__all__ = ["guardrail", "was_stopped"]
