"""Judges say how likely it is that the sources support each claim."""

from importlib import import_module
from typing import TYPE_CHECKING

from sooth_core.judges.local.judge import LocalJudge
from sooth_core.judges.protocol import Case, Judge, Query, Ruling, Score

if TYPE_CHECKING:
    from sooth_core.judges.hosted.function import FunctionJudge
    from sooth_core.judges.hosted.jev import JevJudge
    from sooth_core.judges.hosted.openai import OpenAIJudge

__all__ = ["Case", "FunctionJudge", "JevJudge", "Judge", "LocalJudge", "OpenAIJudge", "Query", "Ruling", "Score"]

_HOMES = {"FunctionJudge": "function", "JevJudge": "jev", "OpenAIJudge": "openai"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.hosted.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
