"""Middleware for `create_agent`. It retries inside the model call, so no draft or feedback enters the state."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NotRequired, Unpack

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse, OmitFromInput
from langchain.agents.structured_output import AutoStrategy, ToolStrategy
from langchain_core.messages import AIMessage
from langchain_core.runnables.config import ensure_config
from langgraph.types import Command

from sooth_core import Guard
from sooth_core.adapters import Adapter, AdapterOptions, Decision, read_messages, run_blocking
from sooth_core.adapters import langchain as shared
from sooth_langchain._audience import without_displays
from sooth_langchain._step import Step, replacement
from sooth_langchain._tap import AsyncTap, Tap

Request = ModelRequest[Any]
Response = ModelResponse[Any]
Result = ExtendedModelResponse[Any]


class GuardedState(AgentState[Any]):
    sooth: NotRequired[Annotated[dict[str, Any] | None, OmitFromInput]]
    sooth_draft: NotRequired[Annotated[dict[str, Any] | None, OmitFromInput]]


class SoothMiddleware(AgentMiddleware[GuardedState, Any, Any]):
    """Checks all that an agent's model says, and streams each sentence once it has passed."""

    state_schema = GuardedState

    def __init__(self, guard: Guard | None = None, **options: Unpack[AdapterOptions]) -> None:
        super().__init__()
        self._adapter = Adapter(guard, **options)

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Result:
        async def call(request: Request) -> Response:
            return handler(request)

        return run_blocking(_ModelCall(self._adapter, request, blocking=True).run(call))

    async def awrap_model_call(self, request: Request, handler: Callable[[Request], Awaitable[Response]]) -> Result:
        return await _ModelCall(self._adapter, request, blocking=False).run(handler)


class _ModelCall:
    """One step of the agent, with its retries."""

    def __init__(self, adapter: Adapter, request: Request, *, blocking: bool) -> None:
        self._request, self._blocking, config = request, blocking, ensure_config()
        # The state has all of this turn's calls, even where other middleware has trimmed the request.
        history = list(request.state["messages"])
        conversation = read_messages(shared.without_results(history, _answer_tools(request)))
        for key in shared.DOCUMENT_KEYS:
            conversation.add_documents(request.state.get(key))
        self._step = step = Step(
            adapter, conversation, history, request.messages, context=request, config=config, blocking=blocking
        )
        step.recorder.read_prompt([*filter(None, [request.system_message]), *step.exchange.prompt])
        tools = (tool for tool in request.tools if not isinstance(tool, dict))
        step.turn.read_only |= {tool.name for tool in tools if shared.is_read_only(tool.metadata, tool.args_schema)}
        self._record: Any = request.state.get("sooth") if step.turn.retrying else None
        is_nested = "|" in config["metadata"].get("langgraph_checkpoint_ns", "")
        self._hands_on = is_nested and adapter.guard.fallback is None
        self._update: dict[str, Any] = {}
        if step.hides:
            model, displays = without_displays(request.model)
            self._request = request.override(model=model)
            step.audience.listeners += displays

    async def run(self, handler: Callable[[Request], Awaitable[Response]]) -> Result:
        response = None
        try:
            while response is None:
                response = await self._settle(await self._ask(handler))
        except Exception as error:
            await self._step.audience.fail(error)
            raise
        close = self._step.audience.close
        result = [await close(each) if isinstance(each, AIMessage) else each for each in response.result]
        update = {**self._update, "sooth": self._record}
        return ExtendedModelResponse(ModelResponse(result, response.structured_response), Command(update=update))

    async def _ask(self, handler: Callable[[Request], Awaitable[Response]]) -> Response:
        step, taps = self._step, []
        step.begin()
        if step.audience.listeners and not self._request.response_format:
            taps.append((Tap if self._blocking else AsyncTap)(step))
        prompt: list[Any] = step.exchange.prompt
        with step.audience.hidden(*taps):
            return await handler(self._request.override(messages=prompt))

    async def _settle(self, response: Response) -> Response | None:
        """What to store, or None if the model is to be asked again."""
        step, data = self._step, response.structured_response
        reply = next((each for each in reversed(response.result) if isinstance(each, AIMessage)), None)
        if reply is None:
            return response
        step.recorder.read_reply(reply)
        if reply.tool_calls and data is None:
            if stored := await step.check_call(reply):
                return _with_reply(response, reply, stored)
            return self._stopped(reply, *await step.give_up()) if step.is_stuck else None
        decision = await step.check(str(reply.text) if data is None else data)
        if decision.action == "retry":
            self._note(decision)
            step.exchange.add(response.result, decision.answer)
            return None
        if not decision.unchanged:
            return self._stopped(reply, decision.answer, decision, is_data=data is not None)
        self._note(decision)
        if data is None:
            return _with_reply(response, reply, step.final_message(reply, decision))
        if reply.tool_calls:
            return _with_reply(response, reply, await step.check_call(reply, is_last=True) or reply)
        return response if step.turn.attempt == 1 else _with_reply(response, reply, shared.unbound(reply))

    def _stopped(self, reply: AIMessage, answer: Any, decision: Decision, *, is_data: bool = False) -> Response:
        self._note(decision)
        if self._request.response_format and not is_data:  # The agent would ask again, without end.
            self._update["jump_to"] = "end"
        return ModelResponse([replacement(reply, answer)], answer if is_data else None)

    def _note(self, decision: Decision) -> None:
        self._record = shared.state_record(decision, self._record["reports"] if self._record else [])
        if self._hands_on:  # An enclosing graph takes the key only if it has a node that reviews drafts.
            self._update[shared.DRAFT_KEY] = shared.rerouted_draft(decision)


def _with_reply(response: Response, reply: AIMessage, stored: AIMessage) -> Response:
    return ModelResponse([stored if each is reply else each for each in response.result], response.structured_response)


def _answer_tools(request: Request) -> set[str]:
    strategy = request.response_format
    if isinstance(strategy, AutoStrategy):
        strategy = ToolStrategy(strategy.schema)
    return {spec.name for spec in strategy.schema_specs} if isinstance(strategy, ToolStrategy) else set()
