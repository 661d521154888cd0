"""Any LLM as the judge, through a function from a prompt to a reply."""

import inspect
from collections.abc import Callable

from sooth_core.errors import CheckError, InputError
from sooth_core.judges.hosted.prompting import ask_model
from sooth_core.judges.hosted.requests import Limits, Request, rule_in_parts
from sooth_core.judges.hosted.service import brief
from sooth_core.judges.protocol import Case, Ruling, Score
from sooth_core.judges.validation import checked_threshold


class FunctionJudge:
    """`function` takes the text of a prompt and returns the text of an LLM's reply.

    It sets its own timeouts, and is called from as many threads as the verifier is. The judge pickles if it does.
    """

    def __init__(
        self,
        function: Callable[[str], str],
        *,
        name: str | None = None,
        threshold: float = 0.7,
        max_bytes: int = 60_000,
        max_claims: int = 20,
        max_parts: int = 8,
    ) -> None:
        if not callable(function):
            raise InputError(f"function is {type(function).__name__}. Give a function from a prompt to a reply.")
        if inspect.iscoroutinefunction(function):
            raise InputError("The judge's function is async. Give a plain one: `averify` runs it in a thread.")
        if name is not None and not (isinstance(name, str) and name.strip()):
            raise InputError(f"name is {name!r}. Give the text that reports should show.")
        # Never its repr, which for a partial or a client may show a key.
        self.name = name or f"function:{getattr(function, '__name__', type(function).__name__)}"
        self.threshold = checked_threshold(threshold)
        self._function = function
        self._limits = Limits(max_bytes=max_bytes, max_claims=max_claims, max_parts=max_parts)

    def __repr__(self) -> str:
        return f"FunctionJudge(name={self.name!r})"

    def rule(self, case: Case) -> Ruling:
        """Scores the case's claims, in as many prompts as it takes."""
        return rule_in_parts(case, self._limits, self._send)

    def _complete(self, instructions: str, material: str) -> str:
        reply: object = self._function(f"{instructions}\n\n{material}")
        if not isinstance(reply, str):
            raise CheckError(f"It returned {type(reply).__name__}, not the text of a reply.")
        return reply

    def _send(self, request: Request) -> list[Score]:
        try:
            return ask_model(self._complete, request)
        except Exception as error:
            why = str(error) if isinstance(error, CheckError) else f"{type(error).__name__}: {error}"
            raise CheckError(f"The judge {self.name} failed. {brief(why)}") from error
