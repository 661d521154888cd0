from sooth_core.lang.guessing import language_of

__all__ = ["language_of"]
