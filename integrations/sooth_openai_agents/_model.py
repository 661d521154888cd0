"""A model that gives the runner only what has been checked."""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import aclosing
from itertools import count
from typing import Any

from agents import ModelResponse, Usage
from agents.models.fake_id import FAKE_RESPONSES_ID
from openai.types import responses as events

from sooth_core import InputError
from sooth_openai_agents import _items as items
from sooth_openai_agents._run import GuardedRun
from sooth_openai_agents._step import Step

_PARAMETERS = ("system_instructions", "input", "model_settings", "tools", "output_schema", "handoffs", "tracing")
_ENDINGS = ("response.completed", "response.incomplete", "response.failed")
_WORDLESS = ("response.web_search_call.", "response.file_search_call.", "response.error", "error")


class CheckedModel:
    """Passes for the model that it wraps, and is that model outside a guarded run."""

    def __init__(self, model: Any, current_run: Callable[[], GuardedRun | None]) -> None:
        self._model, self._current_run = model, current_run

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._model)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    async def get_response(self, *positional: Any, **named: Any) -> Any:
        """Asks the model until an output is settled."""
        if (step := self._step(positional, named, streams=False)) is None:
            return await self._model.get_response(*positional, **named)
        usage, stored = Usage(), None
        while stored is None:
            response: ModelResponse = await self._model.get_response(**step.request())
            usage.add(response.usage)
            _, stored = await step.settle(response.output, goes_on=getattr(response, "end_turn", None) is False)
        step.close(response.response_id, stored)
        response.output, response.usage = stored, usage
        return response

    def stream_response(self, *positional: Any, **named: Any) -> Any:
        """Streams the sentences that pass, then the calls, and then the response as it is to be stored."""
        step = self._step(positional, named, streams=True)
        return self._model.stream_response(*positional, **named) if step is None else self._stream(step)

    async def _stream(self, step: Step) -> AsyncIterator[Any]:
        writer, stored = _Writer(), None
        usages: list[Any] = []
        while stored is None:
            end: Any = None
            done, item_id = [], None
            async with aclosing(self._model.stream_response(**step.request())) as stream:
                async for event in stream:
                    if event.type == "response.output_text.delta":
                        chunk = event.delta if item_id in (None, event.item_id) else f"\n\n{event.delta}"
                        item_id = event.item_id
                        for own in writer.text(await step.feed(chunk)):
                            yield own
                    elif event.type == "response.output_item.done":
                        done.append(event.item)
                    elif event.type in _ENDINGS:
                        end = event
                    elif event.type.startswith(_WORDLESS) or (event.type == "response.created" and not usages):
                        yield event
            if end is None or end.type != "response.completed":
                if end is not None:
                    yield _with_response(end, output=[])
                return
            usages.append(end.response.usage)
            rest, stored = await step.settle(end.response.output or done)
            for own in writer.text(rest):
                yield own
        step.close(None if end.response.id == FAKE_RESPONSES_ID else end.response.id, stored)
        for own in writer.close(stored):
            yield own
        yield _with_response(end, output=stored, usage=_total(usages))

    def _step(self, positional: Sequence[Any], named: dict[str, Any], *, streams: bool) -> Step | None:
        if (run := self._current_run()) is None:
            return None
        arguments = dict(zip(_PARAMETERS, positional, strict=False)) | named
        if arguments.get("conversation_id") and run.adapter.guard.on_flag != "allow":
            raise InputError(
                "With conversation_id, OpenAI stores each draft before it can be checked. "
                "Use session=OpenAIConversationsSession(conversation_id=...), which stores only what has passed."
            )
        return Step(run, arguments, streams=streams)


class _Writer:
    """The events of one message, and of the calls beside it. Reasoning is not checked, so it is not streamed."""

    def __init__(self) -> None:
        self._numbers = count()
        self._text = ""
        self._place: dict[str, Any] = {"item_id": FAKE_RESPONSES_ID, "output_index": 0, "content_index": 0}

    def text(self, text: str) -> Iterator[Any]:
        if text and not self._text:
            empty = items.message("")
            yield self._item(events.ResponseOutputItemAddedEvent, "added", empty.model_copy(update={"content": []}), 0)
            yield self._part(events.ResponseContentPartAddedEvent, "content_part.added", part=empty.content[0])
        if text:
            self._text += text
            yield self._part(events.ResponseTextDeltaEvent, "output_text.delta", delta=text, logprobs=[])

    def close(self, stored: Sequence[Any]) -> Iterator[Any]:
        if self._text:
            whole = items.message(self._text)
            yield self._part(events.ResponseTextDoneEvent, "output_text.done", text=self._text, logprobs=[])
            yield self._part(events.ResponseContentPartDoneEvent, "content_part.done", part=whole.content[0])
            yield self._item(events.ResponseOutputItemDoneEvent, "done", whole, 0)
        others = (item for item in stored if item.type not in ("message", "reasoning"))
        for index, item in enumerate(others, 1 if self._text else 0):
            yield self._item(events.ResponseOutputItemAddedEvent, "added", item, index)
            yield self._item(events.ResponseOutputItemDoneEvent, "done", item, index)

    def _item(self, kind: Any, stage: str, item: Any, index: int) -> Any:
        fields = {"item": item, "output_index": index, "sequence_number": next(self._numbers)}
        return kind.model_construct(type=f"response.output_item.{stage}", **fields)

    def _part(self, kind: Any, name: str, **fields: Any) -> Any:
        return kind(type=f"response.{name}", sequence_number=next(self._numbers), **self._place, **fields)


def _with_response(event: Any, **fields: Any) -> Any:
    return event.model_copy(update={"response": event.response.model_copy(update=fields)})


def _total(usages: Sequence[Any]) -> Any:
    """The last attempt's usage, with the tokens of all."""
    if not (known := [usage for usage in usages if usage]):
        return None
    names = ("input_tokens", "output_tokens", "total_tokens")
    return known[-1].model_copy(update={name: sum(getattr(usage, name) for usage in known) for name in names})
