"""Checked streaming for adapters."""

from collections.abc import Callable
from typing import Any

from sooth_core.guard.calling import BLOCKING, Runner, run_blocking
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.guard import Guard
from sooth_core.guard.streaming import SentenceGate


class Gate:
    """Takes one message of a model chunk by chunk, and gives back the text that may be shown. `Turn.gate` makes one.

    Sentences come out as they pass. From the first that does not, text is held until the message ends. End it with
    `finish` if it is the answer, or with `finish_beside_call` if it calls a tool. Then store `text` as the message.
    """

    def __init__(
        self,
        guard: Guard,
        drafts: Callable[[], Draft],
        on_decision: Callable[[Decision], None],
        runner: Runner,
        to_text: Callable[[Any], str],
    ) -> None:
        self._gate = SentenceGate(guard, drafts(), to_text)
        self._drafts, self._on_decision, self._runner = drafts, on_decision, runner

    @property
    def text(self) -> str:
        """All that the gate has given out, which is what the person has seen."""
        return self._gate.shown

    def feed(self, chunk: str | None) -> str:
        """Takes a chunk, and gives the text that it frees, which is often ""."""
        return "".join(run_blocking(self._gate.feed(BLOCKING, chunk)))

    async def afeed(self, chunk: str | None) -> str:
        """Does what `feed` does, and keeps the event loop free."""
        return "".join(await self._gate.feed(self._runner, chunk))

    def restart(self) -> None:
        """Drops what is held, because the model starts its message again, as after a broken connection."""
        self._gate.restart()

    def finish(self) -> tuple[str, Decision]:
        """Ends the answer, and gives the last text to show, with a block's message in it, and the decision.

        On a retry, send `decision.answer` to the model and feed this same gate its next attempt. The feedback asks it
        to start with what was shown, and the gate does not show that again.
        """
        return run_blocking(self._finish(BLOCKING))

    async def afinish(self) -> tuple[str, Decision]:
        """Does what `finish` does, and keeps the event loop free."""
        return await self._finish(self._runner)

    def finish_beside_call(self) -> str:
        """Ends a message that calls a tool, and gives the last text to show, without its flagged claims."""
        return run_blocking(self._finish_beside_call(BLOCKING))

    async def afinish_beside_call(self) -> str:
        """Does what `finish_beside_call` does, and keeps the event loop free."""
        return await self._finish_beside_call(self._runner)

    async def _finish(self, runner: Runner) -> tuple[str, Decision]:
        self._gate.draft = self._drafts()
        pieces, decision = await self._gate.finish(runner)
        self._on_decision(decision)
        self._gate.draft = self._drafts()
        return "".join(pieces), decision

    async def _finish_beside_call(self, runner: Runner) -> str:
        self._gate.draft = self._drafts()
        return "".join(await self._gate.finish_beside_call(runner))
