"""The validator and the capability."""

from collections.abc import Awaitable, Callable
from copy import copy
from typing import Any, Self, TypeVar, Unpack

from pydantic_ai import AgentRunResult, DeferredToolRequests, ModelRetry, RunContext
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.messages import BinaryContent, ModelResponse
from pydantic_ai.output import OutputContext

from sooth_core.guard.conversation import SourceFinder, SourceOptions, as_text
from sooth_core.guard.decisions import Draft
from sooth_core.guard.guard import Guard, as_guard
from sooth_pydantic_ai._history import count_retries, drop_retries, read_conversation, replace_draft

Output = TypeVar("Output")


def output_validator(
    guard: Guard | None = None, **options: Unpack[SourceOptions]
) -> Callable[[RunContext[Any], Output], Awaitable[Output]]:
    """A function for `agent.output_validator`."""
    policy, finder = as_guard(guard), SourceFinder(**options)

    async def validate(ctx: RunContext[Any], output: Any) -> Any:
        return await _guard_output(policy, finder, ctx, output)

    return validate


class SoothCapability(AbstractCapability[Any]):
    """The validator as a capability. It also allows `run(output_type=...)`, and cleans the history of `run_stream`."""

    def __init__(self, guard: Guard | None = None, **options: Unpack[SourceOptions]) -> None:
        super().__init__()
        self._guard = as_guard(guard)
        self._finder = SourceFinder(**options)
        self._streamed_replacement: Any = None

    @classmethod
    def get_serialization_name(cls) -> None:
        """A guard holds functions, so it cannot be part of an agent's spec."""

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        return copy(self)

    async def after_output_process(self, ctx: RunContext[Any], *, output_context: OutputContext, output: Any) -> Any:
        answer = await _guard_output(self._guard, self._finder, ctx, output)
        if answer is not output and not ctx.partial_output and _is_streaming(ctx):
            self._streamed_replacement = answer
        return answer

    async def after_run(self, ctx: RunContext[Any], *, result: AgentRunResult[Any]) -> AgentRunResult[Any]:
        if self._streamed_replacement is not None:
            replace_draft(result.response, self._streamed_replacement, list(ctx.output_tools))
        return result


async def _guard_output(guard: Guard, finder: SourceFinder, ctx: RunContext[Any], output: Any) -> Any:
    if output is None or isinstance(output, BinaryContent | DeferredToolRequests):
        return output
    if ctx.partial_output:
        return output if guard.on_flag == "allow" else _withheld(output)
    conversation = read_conversation(ctx)
    decision = await guard.adecide(
        Draft(
            answer=output,
            sources=lambda: finder.sources(conversation, ctx),
            question=conversation.question,
            attempt=count_retries(ctx) + 1,
            can_retry=ctx.retry < ctx.max_retries and not _is_streaming(ctx),
            metadata={**(ctx.metadata or {}), "run_id": ctx.run_id, "conversation_id": ctx.conversation_id},
        )
    )
    if decision.action == "retry":
        raise ModelRetry(decision.answer)
    drop_retries(ctx.messages, ctx.run_id)
    if decision.unchanged:
        return output
    answer = decision.answer.output if isinstance(decision.answer, AgentRunResult) else decision.answer
    answer = as_text(answer) if isinstance(output, str) else answer
    if isinstance(response := ctx.messages[-1], ModelResponse):
        replace_draft(response, answer, list(ctx.output_tools))
    return answer


def _withheld(partial: Any) -> str:
    if isinstance(partial, str):
        return ""
    raise ModelRetry("Not checked yet.")  # On a partial output this only leaves it out of the stream.


def _is_streaming(ctx: RunContext[Any]) -> bool:
    """`run_stream` validates before it records the response, and cannot retry."""
    return not isinstance(ctx.messages[-1], ModelResponse)
