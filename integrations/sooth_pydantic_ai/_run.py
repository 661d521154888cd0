"""One guarded run of an agent."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_ai import AgentRunResult, DeferredToolRequests, ModelRetry, RunContext
from pydantic_ai.messages import BinaryContent, ModelMessage, ModelResponse
from pydantic_ai.tools import ToolDefinition

from sooth_core import SoothError
from sooth_core.adapters import Adapter, Conversation, Replay, as_text
from sooth_pydantic_ai import _history as history
from sooth_pydantic_ai._drafts import Withheld
from sooth_pydantic_ai._reading import output_tools, read_conversation


class GuardedRun:
    """The turn, and what has to be taken out of the run's messages when it ends.

    Attributes:
        before_retry: The conversation when the last retry began, in case a history processor cuts it.
        replayed: The ids of the calls that were answered and not run.
        hidden: For the id of a call made in a stream's retry, what the model had in place of the stored message.
        checked_steps: How many responses a validator has read for words beside calls.
        shown: The text that a stream has released in this step.
        streamed: That stream's response, which is not among the run's messages until the stream is over.
        withheld: The structured answer that was left out of it.
        delivered: The ids of the output calls that hold what the person gets.
    """

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.turn = adapter.turn(intercepts=True)
        self.replayed: set[str] = set()
        self.hidden: dict[str, list[ModelMessage]] = {}
        self.checked_steps = 0
        self.shown = ""
        self.streamed: ModelResponse | None = None
        self.withheld = Withheld()
        self.delivered: set[str] = set()
        self.before_retry = Conversation()
        self._reworded: set[str] = set()

    def read(self, ctx: RunContext[Any], messages: Sequence[ModelMessage]) -> Conversation:
        """The conversation in these messages of the run."""
        conversation = read_conversation(ctx, messages)
        self.turn.metadata = {**(ctx.metadata or {}), "run_id": ctx.run_id, "conversation_id": ctx.conversation_id}
        self.note_hosted_tools(ctx, conversation)
        return conversation

    def note_hosted_tools(self, ctx: RunContext[Any], conversation: Conversation) -> None:
        """Tells the turn which tools the provider ran."""
        asked = {call.tool_name for each in ctx.messages if isinstance(each, ModelResponse) for call in each.tool_calls}
        self.turn.unreachable |= {call.name for call in conversation.calls} - asked

    def note_read_only(self, tools: Iterable[ToolDefinition]) -> None:
        """Tells the turn which tools change nothing."""
        self.turn.read_only |= {tool.name for tool in tools if _is_read_only(tool)}

    def knows_all_calls(self, ctx: RunContext[Any]) -> bool:
        """False once a history processor has cut into this run, since a retry could then repeat what it hid."""
        steps = sum(isinstance(message, ModelResponse) and message.run_id == ctx.run_id for message in ctx.messages)
        return steps + is_streaming(ctx) >= ctx.run_step

    def replay(self, ctx: RunContext[Any], name: str, arguments: Any) -> Replay | None:
        """What the model gets in place of a call, if it must not run."""
        if not self.turn.retrying:
            return None
        known = (read_conversation(ctx, ctx.messages), self.before_retry)
        return next(filter(None, (self.turn.replay(name, arguments, each) for each in known)), None)

    async def check_words(self, ctx: RunContext[Any], response: ModelResponse, conversation: Conversation) -> bool:
        """Takes the flagged claims out of the words beside calls, and says whether there were any."""
        parts = history.parts_beside_calls(response)
        if not (text := history.text_of(parts)).strip():
            return False
        checked = await self.turn.acheck_beside_call(text, conversation, ctx)
        if checked != text:
            self.reword(response, checked, parts)
        return checked != text

    def reword(self, response: ModelResponse, text: str, among: Sequence[Any] | None = None) -> None:
        """Changes the words beside calls. The thinking behind a call has to stay until the run ends."""
        history.unbind(response, keep_thinking=bool(response.tool_calls))
        history.set_text(response, text, among)
        self._reworded |= {call.tool_call_id for call in response.tool_calls}

    async def check_output(self, ctx: RunContext[Any], output: Any) -> Any:
        """Gives what the person gets, or raises ModelRetry."""
        if output is None or isinstance(output, BinaryContent | DeferredToolRequests):
            return output
        response = self.streamed if is_streaming(ctx) else ctx.messages[-1]
        conversation = self.read(ctx, [*ctx.messages, response] if response and is_streaming(ctx) else ctx.messages)
        can_retry = ctx.retry < ctx.max_retries and not (is_streaming(ctx) or self.shown) and self.knows_all_calls(ctx)
        try:
            decision = await self.turn.acheck(output, conversation, ctx, can_retry=can_retry)
        except SoothError:
            if isinstance(response, ModelResponse):
                calls = {call.tool_call_id for call in response.tool_calls if call.tool_name in output_tools(ctx)}
                history.drop_draft(response, calls)
            self.tidy(ctx.messages, ctx.run_id)
            raise
        if decision.action == "retry":
            self.before_retry = conversation
            raise ModelRetry(decision.answer)
        self.tidy(ctx.messages, ctx.run_id)
        if ctx.tool_call_id:
            self.delivered.add(ctx.tool_call_id)
        if decision.unchanged:
            return output
        answer = answer_text(decision.answer) if isinstance(output, str) else decision.answer
        if isinstance(response, ModelResponse):
            history.replace_answer(response, answer, output_tools(ctx))
        return answer

    def tidy(self, messages: list[ModelMessage], run_id: str | None) -> None:
        """Removes drafts, feedback, and the thinking behind words that were taken out."""
        start = next((at for at, message in enumerate(messages) if message.run_id == run_id), len(messages))
        for message in messages[start:]:
            if isinstance(message, ModelResponse) and self._reworded & {
                call.tool_call_id for call in message.tool_calls
            }:
                history.unbind(message)
        history.drop_retries(messages, start, self.replayed)


def is_streaming(ctx: RunContext[Any]) -> bool:
    """Whether the response is not stored yet. `run_stream` validates at that point, and cannot retry."""
    return not isinstance(ctx.messages[-1], ModelResponse)


def answer_text(answer: Any) -> str:
    """The words of a replacement, which may be another agent's result."""
    return as_text(answer.output if isinstance(answer, AgentRunResult) else answer)


def _is_read_only(tool: ToolDefinition) -> bool:
    from_mcp = (tool.metadata or {}).get("annotations")
    if isinstance(from_mcp, dict) and from_mcp.get("readOnlyHint") is True:
        return True
    return getattr(getattr(tool, "annotations", None), "read_only", None) is True
