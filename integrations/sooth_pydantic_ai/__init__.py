"""Guards for PydanticAI: an output validator, and the same as a capability."""

from sooth_core._utils.extras import needs_extra

with needs_extra("pydantic-ai"):
    from sooth_pydantic_ai._hooks import SoothCapability, output_validator

__all__ = ["SoothCapability", "output_validator"]
