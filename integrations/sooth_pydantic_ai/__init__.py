"""Guards for PydanticAI: a capability, and an output validator for runs that are not streamed."""

from sooth_core.adapters import needs_extra

with needs_extra("pydantic-ai"):
    from sooth_pydantic_ai._hooks import SoothCapability, output_validator

__all__ = ["SoothCapability", "output_validator"]
