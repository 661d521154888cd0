"""Checked streaming, for both products: the chunks of a model's replies go in, and what may be shown comes out."""

import re
from typing import Any

from sooth_autogen._termination import before_termination
from sooth_core.adapters import Conversation, Decision, Gate, Turn

_THINKING = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)


class Stream:
    """Checks each reply of one turn, whether or not it came in chunks.

    Attributes:
        is_live: Whether the model has sent a chunk, so that the reader expects the text in chunks too.
    """

    def __init__(self, turn: Turn) -> None:
        self.is_live = False
        self._turn = turn
        self._gate: Gate | None = None
        self._written = self._fed = ""

    async def feed(self, chunk: str, conversation: Conversation, context: Any) -> str:
        """Takes a chunk, and gives the text that it frees."""
        self.is_live = True
        self._written += chunk
        self._gate = self._gate or self._turn.gate(conversation, context)
        return await self._feed(self._gate, before_termination(_THINKING.sub("", self._written)).lstrip())

    async def finish(
        self, answer: Any, conversation: Conversation, context: Any, other_types: tuple[type, ...] = ()
    ) -> tuple[str, Decision]:
        """Decides on an answer, and gives the last text to show. That is "" for data."""
        gate, rest = await self._end(answer if isinstance(answer, str) else "")
        if gate:
            last, decision = await gate.afinish()
            return rest + last, decision
        decision = await self._turn.acheck(answer, conversation, context, other_types=other_types)
        return decision.answer if decision.action != "retry" and isinstance(decision.answer, str) else "", decision

    async def finish_beside_call(self, words: str, conversation: Conversation, context: Any) -> tuple[str, str]:
        """Checks the words beside a call. Gives the last text to show, and all that is left of the words."""
        if not words.strip():
            self.skip()
            return "", ""
        gate, rest = await self._end(words)
        self._gate = None
        if gate:
            return rest + await gate.afinish_beside_call(), gate.text
        checked = await self._turn.acheck_beside_call(words, conversation, context)
        return checked, checked

    def skip(self) -> None:
        """Drops a reply that nobody is to see."""
        self._written = self._fed = ""
        if self._gate:
            self._gate.restart()

    async def _end(self, text: str) -> tuple[Gate | None, str]:
        """Feeds the gate to the end of the reply, if it has released anything."""
        gate = self._gate = self._gate if self._gate and self._gate.text else None
        if gate and not text.strip().startswith(self._fed.rstrip()):
            self.skip()
        rest = await self._feed(gate, text.strip()) if gate else ""
        self._written = self._fed = ""
        return gate, rest

    async def _feed(self, gate: Gate, text: str) -> str:
        if not text.startswith(self._fed):
            return ""
        new, self._fed = text[len(self._fed) :], text
        return await gate.afeed(new)
