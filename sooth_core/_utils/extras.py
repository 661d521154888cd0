"""A missing library names the extra that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sooth_core.errors import InputError


class MissingExtra(InputError, ModuleNotFoundError):
    """An optional library is not installed. Around an import, it can be caught as an ImportError."""


@contextmanager
def needs_extra(extra: str, user: str = "This adapter") -> Iterator[None]:
    """Turns a failed import into a MissingExtra. `user` says what needs it, as the subject of a sentence."""
    try:
        yield
    except MissingExtra:
        raise
    except ModuleNotFoundError as error:
        missing = MissingExtra(
            f"{user} needs {error.name}, which is not installed. Run: pip install 'sooth-core[{extra}]'"
        )
        missing.name = error.name
        raise missing from error
