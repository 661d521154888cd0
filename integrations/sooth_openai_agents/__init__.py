"""A guard for the OpenAI Agents SDK."""

from sooth_core.adapters import needs_extra

with needs_extra("openai-agents"):
    from sooth_openai_agents._attach import attach

__all__ = ["attach"]
