"""Checked streaming: a model whose stream holds only what has passed. Its retries stay out of the run's messages."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from copy import copy
from dataclasses import replace
from datetime import datetime
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    ModelResponseStreamEvent,
    NativeToolCallPart,
    NativeToolReturnPart,
    PartDeltaEvent,
    PartEndEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ThinkingPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings
from pydantic_ai.usage import RequestUsage

from sooth_pydantic_ai import _history as history
from sooth_pydantic_ai._reading import output_tools, read_response
from sooth_pydantic_ai._run import GuardedRun, answer_text

Opener = Callable[[list[ModelMessage]], AbstractAsyncContextManager[StreamedResponse]]

_MAX_REFUSALS = 3
_TOO_LATE = "This call was not run, because the reader has seen the start of your answer. Finish it from what you have."


class CheckedModel(WrapperModel):
    """Stands around the model for one streamed step of a run."""

    def __init__(self, wrapped: Model, run: GuardedRun, ctx: RunContext[Any]) -> None:
        super().__init__(wrapped)
        self._run, self._ctx = run, ctx

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        prompt = [each for message in messages for each in self._in_full(message)]

        def open_stream(more: list[ModelMessage]) -> AbstractAsyncContextManager[StreamedResponse]:
            return self.wrapped.request_stream([*prompt, *more], model_settings, model_request_parameters, run_context)

        paused = messages[-1:] if isinstance(messages[-1], ModelResponse) else []  # The provider goes on from it.
        async with open_stream([]) as first:
            yield _CheckedStream(model_request_parameters, first, open_stream, self._run, self._ctx, paused)

    def _in_full(self, message: ModelMessage) -> list[ModelMessage]:
        calls = message.tool_calls if isinstance(message, ModelResponse) else []
        return self._run.hidden.get(calls[0].tool_call_id, [message]) if calls else [message]


class _CheckedStream(StreamedResponse):
    def __init__(
        self,
        parameters: ModelRequestParameters,
        first: StreamedResponse,
        open_stream: Opener,
        run: GuardedRun,
        ctx: RunContext[Any],
        paused: list[ModelMessage],
    ) -> None:
        super().__init__(parameters)
        self._inner, self._open, self._run, self._ctx = first, open_stream, run, ctx
        self._conversation = run.read(ctx, [*ctx.messages, *paused])
        self._is_text = parameters.output_mode not in ("native", "prompted")  # Data is checked once it is parsed.
        self._exchange: list[ModelMessage] = []  # The drafts and the feedback, which only the model reads.
        self._spent = RequestUsage()
        self._fed = self._shown = ""
        self._is_answering = False  # Whether a retry has to go on from text that was shown.
        self._stored: ModelResponse | None = None
        self._gate = run.turn.gate(self._conversation, ctx, can_retry=run.knows_all_calls(ctx), to_text=answer_text)

    @property
    def model_name(self) -> str:
        return self._inner.model_name

    @property
    def provider_name(self) -> str | None:
        return self._inner.provider_name

    @property
    def provider_url(self) -> str | None:
        return self._inner.provider_url

    @property
    def timestamp(self) -> datetime:
        return self._inner.timestamp

    @property
    def usage(self) -> RequestUsage:
        return self._spent + self._inner.usage if self._exchange else self._inner.usage

    def get(self) -> ModelResponse:
        return self._stored or super().get()

    async def close_stream(self) -> None:
        await self._inner.cancel()

    async def _get_event_iterator(self) -> AsyncIterator[ModelResponseStreamEvent]:
        async for event in self._released():
            yield event
        while not self.cancelled:
            response = self._inner.get()
            rest, reply = await self._finish(response)
            for event in self._text_events(rest):
                yield event
            if reply is None:
                stored = self._to_store(response)
                is_text_data = not self._is_text and not stored.tool_calls and stored.state != "suspended"
                self._run.withheld.take(stored, output_tools(self._ctx), is_text_data=is_text_data)
                for event in self._last_events(stored):
                    yield event
                self._stored = self._run.streamed = stored
                return
            spent = self.usage
            async with self._open([*self._exchange, response, reply]) as self._inner:
                self._exchange, self._spent = [*self._exchange, response, reply], spent
                async for event in self._released():
                    yield event

    async def _released(self) -> AsyncIterator[ModelResponseStreamEvent]:
        """Reads one attempt. Text is held from a provider's tool on, until all that it returned and cited is there."""
        self._fed, held = "", not self._is_text
        async for event in self._inner:
            part = event.part if isinstance(event, PartStartEvent | PartEndEvent) else None
            if isinstance(part, NativeToolCallPart | NativeToolReturnPart):
                held = True
                is_whole = isinstance(part, NativeToolReturnPart) or isinstance(event, PartEndEvent)
                if is_whole and not self._fed:
                    yield self._parts_manager.handle_part(vendor_part_id=None, part=part)
            elif not held and (chunk := _chunk(event)):
                self._fed += chunk
                for released in self._text_events(await self._gate.afeed(chunk)):
                    yield released

    async def _finish(self, response: ModelResponse) -> tuple[str, ModelRequest | None]:
        """The last text to show, and the request to go on with if the model is to be asked again."""
        run, gate, text = self._run, self._gate, history.text_of(response.parts)
        read_response(self._conversation, response)
        run.note_hosted_tools(self._ctx, self._conversation)
        if response.tool_calls and self._is_answering:
            return await self._refuse_calls(response)
        is_beside_call = bool(response.tool_calls) or response.state == "suspended"
        if not text.strip() or not (self._is_text or is_beside_call):
            return "", None
        if not text.startswith(self._fed):
            gate.restart()
            self._fed = ""
        rest = await gate.afeed(text[len(self._fed) :])
        if is_beside_call or not self.model_request_parameters.allow_text_output:
            return rest + await gate.afinish_beside_call(), None
        last, decision = await gate.afinish()
        if decision.action != "retry":
            return rest + last, None
        run.before_retry = self._conversation
        self._is_answering = bool(gate.text)
        return rest + last, self._request([UserPromptPart(decision.answer)])

    async def _refuse_calls(self, response: ModelResponse) -> tuple[str, ModelRequest | None]:
        """PydanticAI ends `run_stream` with the first response that has text, so no tool can run after that."""
        self._gate.restart()
        if sum(isinstance(each, ModelResponse) and bool(each.tool_calls) for each in self._exchange) >= _MAX_REFUSALS:
            decision = await self._run.turn.astop("The model kept calling tools in a retry.", self._conversation)
            response.parts = [TextPart(notice := f"\n\n{answer_text(decision.answer)}")]
            return notice, None
        results = []
        for call in response.tool_calls:
            replay = self._run.replay(self._ctx, call.tool_name, call.args)
            results.append(ToolReturnPart(call.tool_name, replay.text if replay else _TOO_LATE, call.tool_call_id))
        return "", self._request(results)

    def _to_store(self, response: ModelResponse) -> ModelResponse:
        run, text = self._run, history.text_of(response.parts)
        earlier = (part for message in self._exchange for part in message.parts)
        ran = [part for part in earlier if isinstance(part, NativeToolCallPart | NativeToolReturnPart)]
        stored = replace(response, parts=[*ran, *map(copy, response.parts)], usage=self.usage)
        if (self._is_text or response.tool_calls) and text.strip() != self._shown.strip():
            run.reword(stored, self._shown)
        if self._exchange or run.hidden:
            if stored.tool_calls:
                as_sent = replace(stored, parts=list(map(copy, stored.parts[len(ran) :])))
                run.hidden[stored.tool_calls[0].tool_call_id] = [*self._exchange, as_sent]
            history.unbind(stored)
        return stored

    def _text_events(self, text: str) -> Iterator[ModelResponseStreamEvent]:
        if text:
            self._shown += text
            self._run.shown += text
            yield from self._parts_manager.handle_text_delta(vendor_part_id="text", content=text)

    def _last_events(self, stored: ModelResponse) -> Iterator[ModelResponseStreamEvent]:
        """Thinking is not checked, so it is never streamed."""
        sent = (NativeToolCallPart, NativeToolReturnPart, ThinkingPart, *([TextPart] if self._shown else []))
        for part in stored.parts:
            if not isinstance(part, sent):
                yield self._parts_manager.handle_part(vendor_part_id=None, part=copy(part))

    def _request(self, parts: list[Any]) -> ModelRequest:
        asked = (message for message in reversed(self._ctx.messages) if isinstance(message, ModelRequest))
        return ModelRequest(parts, instructions=next(asked).instructions)


def _chunk(event: ModelResponseStreamEvent) -> str:
    if isinstance(event, PartStartEvent) and isinstance(event.part, TextPart):
        return event.part.content
    if isinstance(event, PartDeltaEvent) and isinstance(event.delta, TextPartDelta):
        return event.delta.content_delta
    return ""
