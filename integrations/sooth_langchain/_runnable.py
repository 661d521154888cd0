"""Wraps a chain, since a step piped after it would see the answer and none of its sources."""

from collections.abc import AsyncGenerator, AsyncIterator, Collection, Iterator, Sequence
from contextlib import aclosing
from typing import Any, TypeVar, Unpack

from langchain_core.output_parsers import BaseOutputParser, StrOutputParser
from langchain_core.runnables import Runnable, RunnableConfig, RunnableSequence
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.history import RunnableWithMessageHistory
from langchain_core.tools import BaseTool

from sooth_core import Guard, InputError
from sooth_core.adapters import Adapter, AdapterOptions, run_blocking
from sooth_core.adapters.langchain import is_read_only
from sooth_langchain._audience import without_displays
from sooth_langchain._chain_call import RETURNS_A_STATE, ChainCall

Input = TypeVar("Input")
Output = TypeVar("Output")

_END = object()


def guarded(
    chain: Runnable[Input, Output], guard: Guard | None = None, **options: Unpack[AdapterOptions]
) -> "Guarded[Input, Output]":
    """The same model or chain, with all that it says checked against what it retrieved, ran and was given."""
    if not isinstance(chain, Runnable):
        raise InputError(f"chain is {type(chain).__name__}, not a Runnable. Write guarded(chain, guard).")
    steps = list(_steps(chain))
    if any(isinstance(step, RunnableWithMessageHistory) for step in steps):
        raise InputError("The chain would save rejected drafts. Write RunnableWithMessageHistory(guarded(chain), ...).")
    outputs = getattr(steps[-1], "output_channels", ())
    if isinstance(outputs, list) and "messages" in outputs:
        raise InputError(RETURNS_A_STATE)
    return Guarded(chain, Adapter(guard, **options))


class Guarded(Runnable[Input, Output]):
    """What `guarded` returns. Its stream gives each sentence once it has passed."""

    name = "guarded"

    def __init__(self, chain: Runnable[Input, Output], adapter: Adapter, read_only: Collection[str] = ()) -> None:
        self._chain, self._adapter, self._read_only = chain, adapter, read_only
        self._quiet: Runnable[Input, Output]
        self._quiet, self._displays = (chain, []) if adapter.guard.on_flag == "allow" else without_displays(chain)
        self._streams = all(map(_streams_its_output, _steps(chain)))

    @property
    def InputType(self) -> Any:
        return self._chain.InputType

    @property
    def OutputType(self) -> Any:
        return self._chain.OutputType

    def bind_tools(self, tools: Sequence[Any], **options: Any) -> "Guarded[Input, Output]":
        """The guarded model, with these tools."""
        model: Any = self._chain
        read_only = [
            each.name for each in tools if isinstance(each, BaseTool) and is_read_only(each.metadata, each.args_schema)
        ]
        return Guarded(model.bind_tools(tools, **options), self._adapter, read_only)

    def with_structured_output(self, *arguments: Any, **options: Any) -> "Guarded[Input, Any]":
        """The guarded model, giving data."""
        model: Any = self._chain
        return Guarded(model.with_structured_output(*arguments, **options), self._adapter)

    def invoke(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Output:
        def invoke(given: Any, run_manager: Any, config: RunnableConfig) -> Any:
            return run_blocking(self._whole(self._call(given, config, blocking=True), kwargs))

        return self._call_with_config(invoke, input, config)

    async def ainvoke(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Output:
        async def ainvoke(given: Any, run_manager: Any, config: RunnableConfig) -> Any:
            return await self._whole(self._call(given, config, blocking=False), kwargs)

        return await self._acall_with_config(ainvoke, input, config)

    def stream(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Iterator[Output]:
        def stream(inputs: Iterator[Any], run_manager: Any, config: RunnableConfig) -> Iterator[Any]:
            call = self._call(next(inputs), config, blocking=True)
            pieces = self._pieces(call, kwargs, live=True)
            try:
                while (piece := run_blocking(_next(pieces))) is not _END:
                    yield piece
            finally:
                run_blocking(pieces.aclose())

        return self._transform_stream_with_config(iter([input]), stream, config)

    def astream(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> AsyncIterator[Output]:
        async def inputs() -> AsyncIterator[Input]:
            yield input

        def astream(_: AsyncIterator[Any], run_manager: Any, config: RunnableConfig) -> AsyncIterator[Any]:
            return self._pieces(self._call(input, config, blocking=False), kwargs, live=True)

        return self._atransform_stream_with_config(inputs(), astream, config)

    def _call(self, given: Any, config: RunnableConfig, *, blocking: bool) -> ChainCall:
        call = ChainCall(self._adapter, given, config, blocking=blocking)
        call.step.audience.listeners += self._displays
        call.step.turn.read_only.update(self._read_only)
        return call

    async def _whole(self, call: ChainCall, kwargs: dict[str, Any]) -> Any:
        async for _ in self._pieces(call, kwargs, live=bool(call.step.audience.listeners)):
            pass
        return call.output

    async def _pieces(self, call: ChainCall, kwargs: dict[str, Any], *, live: bool) -> AsyncGenerator[Any]:
        """Runs the chain until an attempt settles the turn, and yields the output as it may be shown."""
        live = live and self._streams
        try:
            while not call.is_settled:
                async with aclosing(self._chunks(call, call.begin(), kwargs, live=live)) as chunks:
                    async for chunk in chunks:
                        for piece in await call.add(chunk, live=live):
                            yield piece
                await call.settle()
        except Exception as error:
            await call.step.audience.fail(error)
            raise
        for piece in await call.close():
            yield piece

    async def _chunks(self, call: ChainCall, given: Any, kwargs: dict[str, Any], *, live: bool) -> AsyncGenerator[Any]:
        chain, hidden = self._quiet, call.step.audience.hidden
        chunks: Any
        with hidden() as config:
            if live:
                chunks = (chain.stream if call.blocking else chain.astream)(given, config, **kwargs)
            elif call.blocking:
                chunks = iter([chain.invoke(given, config, **kwargs)])
            else:
                chunks = iter([await chain.ainvoke(given, config, **kwargs)])
        while True:
            with hidden():
                chunk = next(chunks, _END) if isinstance(chunks, Iterator) else await _next(chunks)
            if chunk is _END:
                return
            yield chunk


async def _next(pieces: AsyncIterator[Any]) -> Any:
    return await anext(pieces, _END)


def _steps(chain: Runnable[Any, Any]) -> Iterator[Runnable[Any, Any]]:
    """The chain and those that it is made of, in the order in which they run."""
    yield chain
    if isinstance(chain, RunnableBindingBase):
        yield from _steps(chain.bound)
    for step in chain.steps if isinstance(chain, RunnableSequence) else ():
        yield from _steps(step)


def _streams_its_output(step: Runnable[Any, Any]) -> bool:
    """Whether the chunks add up to what `invoke` gives. A graph streams its steps, and a parser of data its guesses."""
    if isinstance(step, BaseOutputParser):
        return isinstance(step, StrOutputParser)
    return type(step).stream.__module__.startswith(("langchain_core.", "langchain.chat_models.", __name__))
