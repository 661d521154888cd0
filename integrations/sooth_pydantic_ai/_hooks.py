"""The capability and the validator."""

from collections.abc import AsyncIterable, Awaitable, Callable
from copy import copy
from typing import Any, Self, TypeVar, Unpack

from pydantic_ai import AgentRunResult, ModelRetry, RunContext
from pydantic_ai.capabilities import AbstractCapability, WrapModelRequestHandler
from pydantic_ai.messages import AgentStreamEvent, ModelResponse
from pydantic_ai.models import Model, ModelRequestContext
from pydantic_ai.output import OutputContext
from pydantic_ai.toolsets import AbstractToolset

from sooth_core import Guard, InputError
from sooth_core.adapters import Adapter, AdapterOptions
from sooth_pydantic_ai._drafts import Withheld, without_drafts
from sooth_pydantic_ai._history import unbind
from sooth_pydantic_ai._ledger import Ledger, run_with_ledger
from sooth_pydantic_ai._run import GuardedRun
from sooth_pydantic_ai._streaming import CheckedModel

Output = TypeVar("Output")

# Releases with this hook can change the model after `wrap_model_request`, as a fallback does.
_ASKS_FOR_A_WRAPPER = hasattr(AbstractCapability, "get_wrapper_model")


class SoothCapability(AbstractCapability[Any]):
    """Guards all that an agent says: its output, its streams, and the words beside its tool calls."""

    def __init__(self, guard: Guard | None = None, **options: Unpack[AdapterOptions]) -> None:
        super().__init__()
        self._adapter = Adapter(guard, **options)
        self._run = GuardedRun(self._adapter)
        self._streaming: RunContext[Any] | None = None  # The context of this step, if its stream is held back.

    @classmethod
    def get_serialization_name(cls) -> None:
        """A guard holds functions, so it cannot be part of an agent's spec."""

    @property
    def has_wrap_run_event_stream(self) -> bool:
        """True would make PydanticAI stream every run."""
        return False

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        """Gives each run a copy, to keep its state on."""
        if ctx.realtime:
            raise InputError("A realtime session speaks before anything can be checked. Guard `agent.run` instead.")
        own = copy(self)
        own._run = GuardedRun(self._adapter)
        return own

    def get_wrapper_toolset(self, toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
        """Keeps a retry from repeating an action."""
        return Ledger(toolset, self._run)

    async def wrap_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, handler: WrapModelRequestHandler
    ) -> ModelResponse:
        """Notes whether the step is streamed."""
        run = self._run
        run.shown, run.streamed, run.withheld = "", None, Withheld()
        self._streaming = ctx if request_context.streaming and self._adapter.guard.on_flag != "allow" else None
        if self._streaming and ctx.in_durable_context:
            raise InputError("A durable workflow streams outside the guard. Run it without an event stream handler.")
        if self._streaming and not _ASKS_FOR_A_WRAPPER:
            request_context.model = CheckedModel(request_context.model, run, ctx)
        return await handler(request_context)

    def get_wrapper_model(self, model: Model) -> Model | None:
        """Holds a stream back."""
        return CheckedModel(model, self._run, self._streaming) if self._streaming else None

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        """Checks the words beside calls, unless a stream has, and gives the run a streamed response in full."""
        run = self._run
        if run.streamed is None and response.text and (response.tool_calls or response.native_tool_calls):
            await run.check_words(ctx, response, run.read(ctx, [*ctx.messages, response]))
        return run.withheld.filled(response)

    async def before_output_validate(self, ctx: RunContext[Any], *, output_context: OutputContext, output: Any) -> Any:
        """Gives `run_stream`, which validates before the step ends, the answer that its stream left out."""
        if output or ctx.partial_output:
            return output
        call = output_context.tool_call
        return self._run.withheld.restore(call.tool_call_id if call else None) or output

    async def after_output_process(self, ctx: RunContext[Any], *, output_context: OutputContext, output: Any) -> Any:
        """Checks the output, unless it is text that a stream has released."""
        run = self._run
        if run.shown and isinstance(output, str) and output.strip() in run.shown:
            return output
        if not ctx.partial_output:
            return await run.check_output(ctx, output)
        if self._adapter.guard.on_flag == "allow":
            return output
        raise ModelRetry("Not checked yet.")  # On a partial output this only leaves it out of the stream.

    async def wrap_run_event_stream(
        self, ctx: RunContext[Any], *, stream: AsyncIterable[AgentStreamEvent]
    ) -> AsyncIterable[AgentStreamEvent]:
        """Keeps a structured draft, and the feedback on it, out of the events."""
        is_held = self._adapter.guard.on_flag != "allow"
        async for event in without_drafts(stream, self._run.delivered if is_held else None):
            yield event

    async def after_run(self, ctx: RunContext[Any], *, result: AgentRunResult[Any]) -> AgentRunResult[Any]:
        """Cleans the messages of a run that ended with no answer to check, as when it waits for an approval."""
        self._run.tidy(result.all_messages(), ctx.run_id)
        return result


class _NotChecked(ModelRetry, InputError):
    """`stream_output` takes this to mean that a partial output is left out. `stream_text` lets it reach the caller."""


def output_validator(
    guard: Guard | None = None, **options: Unpack[AdapterOptions]
) -> Callable[[RunContext[Any], Output], Awaitable[Output]]:
    """A function for `agent.output_validator`. It sees only the end of a run, so a stream needs the capability."""
    adapter = Adapter(guard, **options)

    async def validate(ctx: RunContext[Any], output: Any) -> Any:
        if ctx.partial_output and adapter.guard.on_flag == "allow":
            return output
        if ctx.partial_output:
            raise _NotChecked("A validator cannot check stream_text(). Use Agent(capabilities=[SoothCapability()]).")
        assert ctx.tool_manager is not None  # A run has one from its first step.
        run = run_with_ledger(adapter, ctx.tool_manager)
        run.note_read_only(ctx.tools.values())
        if any(tool.defer for tool in ctx.tools.values()):  # The retry could go on in another run, out of reach.
            run.turn.unreachable |= ctx.tools.keys()
        await _check_earlier_words(run, ctx)
        return await run.check_output(ctx, output)

    return validate


async def _check_earlier_words(run: GuardedRun, ctx: RunContext[Any]) -> None:
    """Checks the words beside each call since the last attempt, against what was known when they were written."""
    changed = False
    messages = enumerate(ctx.messages)
    steps = [(at, each) for at, each in messages if isinstance(each, ModelResponse) and each.run_id == ctx.run_id]
    new, run.checked_steps = steps[run.checked_steps :], len(steps)
    for at, message in new:
        if changed:
            unbind(message)
        if message.text and (message.tool_calls or message.native_tool_calls):
            changed |= await run.check_words(ctx, message, run.read(ctx, ctx.messages[: at + 1]))
