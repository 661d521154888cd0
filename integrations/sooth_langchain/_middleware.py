"""Middleware for `create_agent`. It retries inside the model call, so no draft or feedback enters the state."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NotRequired, Unpack

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse, OmitFromInput
from langchain.agents.structured_output import AutoStrategy, ToolStrategy
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langgraph.types import Command

from sooth_core.guard.conversation import Conversation, SourceFinder, SourceOptions
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.guard import Guard, as_guard
from sooth_langchain._messages import (
    DOCUMENT_KEYS,
    earlier_reports,
    hidden_from_stream,
    read_messages,
    replacement_message,
    run_metadata,
    state_record,
    turn_of,
)

Request = ModelRequest[Any]
Response = ModelResponse[Any]


class GuardedState(AgentState[Any]):
    sooth: NotRequired[Annotated[dict[str, Any] | None, OmitFromInput]]


class SoothMiddleware(AgentMiddleware[GuardedState, Any, Any]):
    """Checks each final answer of an agent. List it last, so that it sees the prompt that the model sees."""

    state_schema = GuardedState

    def __init__(self, guard: Guard | None = None, **options: Unpack[SourceOptions]) -> None:
        super().__init__()
        self._guard = as_guard(guard)
        self._finder = SourceFinder(**options)

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> ExtendedModelResponse[Any]:
        call = _ModelCall(request, self._finder)
        while True:
            with _drafts_hidden(self._guard):
                response = handler(call.request)
            draft = call.draft(response)
            if result := call.finish(response, self._guard.decide(draft) if draft else None):
                return result

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> ExtendedModelResponse[Any]:
        call = _ModelCall(request, self._finder)
        while True:
            with _drafts_hidden(self._guard):
                response = await handler(call.request)
            draft = call.draft(response)
            if result := call.finish(response, await self._guard.adecide(draft) if draft else None):
                return result


class _ModelCall:
    """One step of the agent, with its retries."""

    def __init__(self, request: Request, finder: SourceFinder) -> None:
        self.request = request
        self._finder = finder
        self._turn = turn_of(request.state["messages"])
        stored: Any = request.state.get("sooth")
        self._record = stored if earlier_reports(stored, self._turn) else None
        if self._record:  # The model met our feedback with a tool call, and now has the result.
            self.request = request.override(messages=[*request.messages, HumanMessage(self._record["feedback"])])

    def draft(self, response: Response) -> Draft | None:
        """None when the model only calls tools."""
        answer = response.structured_response
        if answer is None:
            reply = next((message for message in response.result if isinstance(message, AIMessage)), None)
            if reply is None or reply.tool_calls:
                return None
            answer = str(reply.text)
        request, conversation = self.request, Conversation()
        conversation.add_system(request.system_prompt)
        read_messages(conversation, [*request.messages, *response.result], _answer_tools(request))
        for key in DOCUMENT_KEYS:
            conversation.add_documents(request.state.get(key))
        return Draft(
            answer=answer,
            sources=lambda: self._finder.sources(conversation, request),
            question=conversation.question,
            attempt=len(earlier_reports(self._record, self._turn)) + 1,
            metadata=run_metadata(ensure_config()),
        )

    def finish(self, response: Response, decision: Decision | None) -> ExtendedModelResponse[Any] | None:
        """None when the model is to be called again."""
        if decision is None:
            return ExtendedModelResponse(response, Command(update={"sooth": self._record}))
        self._record = state_record(decision, earlier_reports(self._record, self._turn), self._turn)
        if decision.action == "retry":
            messages: list[Any] = [*self.request.messages, *response.result, HumanMessage(decision.answer)]
            self.request = self.request.override(messages=messages)
            return None
        update: dict[str, Any] = {"sooth": self._record}
        if not decision.unchanged:
            structured = None if response.structured_response is None else decision.answer
            response = ModelResponse([replacement_message(decision.answer, response.result[0].name)], structured)
            if structured is None and self.request.response_format:  # The agent would ask again, without end.
                update["jump_to"] = "end"
        return ExtendedModelResponse(response, Command(update=update))


def _answer_tools(request: Request) -> set[str]:
    strategy = request.response_format
    if isinstance(strategy, AutoStrategy):
        strategy = ToolStrategy(strategy.schema)
    return {spec.name for spec in strategy.schema_specs} if isinstance(strategy, ToolStrategy) else set()


@contextmanager
def _drafts_hidden(guard: Guard) -> Iterator[None]:
    config = ensure_config()
    token = var_child_runnable_config.set(config if guard.on_flag == "allow" else hidden_from_stream(config))
    try:
        yield
    finally:
        var_child_runnable_config.reset(token)
