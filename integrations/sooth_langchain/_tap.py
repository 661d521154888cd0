"""Callbacks that get the tokens of a model which somebody else invokes."""

from collections.abc import AsyncIterator, Iterator
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import BaseMessage

from sooth_core.adapters import run_blocking
from sooth_langchain._step import Step


class Tap(BaseCallbackHandler):
    """Makes the model stream, and feeds its tokens to the step. Other middleware may call models of its own."""

    run_inline = raise_error = True

    def __init__(self, step: Step) -> None:
        self._step = step
        self._run_id: UUID | None = None

    def tap_output_iter(self, run_id: UUID, output: Iterator[Any]) -> Iterator[Any]:
        """By this method and the next, a model knows that somebody wants its tokens."""
        return output

    def tap_output_aiter(self, run_id: UUID, output: AsyncIterator[Any]) -> AsyncIterator[Any]:
        return output

    def on_chat_model_start(
        self, serialized: dict[str, Any], messages: list[list[BaseMessage]], *, run_id: UUID, **kwargs: Any
    ) -> None:
        ours = [each.text for each in self._step.exchange.prompt[-1:]]
        if [each.text for each in messages[0][-1:]] == ours and "nostream" not in (kwargs.get("tags") or ()):
            self._run_id = run_id
            self._step.begin()

    def on_llm_new_token(self, token: Any, *, chunk: Any = None, run_id: UUID, **kwargs: Any) -> Any:
        run_blocking(self._feed(chunk, run_id))

    async def _feed(self, chunk: Any, run_id: UUID) -> None:
        if run_id == self._run_id and hasattr(chunk, "message"):
            await self._step.feed(chunk.message)


class AsyncTap(Tap):
    """The same, for an agent that runs on an event loop."""

    async def on_llm_new_token(self, token: Any, *, chunk: Any = None, run_id: UUID, **kwargs: Any) -> None:
        await self._feed(chunk, run_id)
