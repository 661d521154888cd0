from sooth_core.lang.guessing import guess_language

__all__ = ["guess_language"]
