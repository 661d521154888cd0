"""The HTTP service behind `sooth serve`: checks over HTTP, and a proxy that guards a model's replies."""

from sooth_core._utils.extras import needs_extra

with needs_extra("server", "The server"):
    from sooth_core.server.app import create_app
    from sooth_core.server.running import serve
    from sooth_core.server.settings import Settings

__all__ = ["Settings", "create_app", "serve"]
