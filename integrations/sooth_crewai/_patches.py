"""Wraps the four places in CrewAI that have no hook. Outside a guarded run, each does just what it did before."""

import inspect
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from crewai import Task
from crewai.agents.agent_builder.base_agent_executor import BaseAgentExecutor
from crewai.agents.parser import AgentFinish
from crewai.events import LiteAgentExecutionErrorEvent, LLMStreamChunkEvent, TaskFailedEvent, crewai_event_bus
from crewai.events.types.llm_events import LLMThinkingChunkEvent

from sooth_crewai import _wiring as wiring
from sooth_crewai._run import current_run, run_id, runs

# A client hands only the text or the calls on. These methods are the last to hold the provider's whole response.
_RESPONSE_READERS = ("_extract_responses_token_usage", "_extract_anthropic_token_usage")


@cache
def install() -> None:
    """Wraps what is the same for every model."""
    _wrap(Task, "model_post_init", _keep_both_guardrails)
    _wrap(BaseAgentExecutor, "_save_to_memory", _remember_later)
    bus: type = type(crewai_event_bus)
    _wrap(bus, "emit", _follow_events)


def see_responses(llm: Any) -> None:
    """Lets a run see the tools that this client's provider runs."""
    for owner in type(llm).__mro__:
        for name in _RESPONSE_READERS:
            if name in vars(owner):
                _wrap(owner, name, _note_response)


@cache
def _wrap(owner: type, name: str, around: Callable[..., Any]) -> None:
    original = getattr(owner, name)

    @wraps(original)
    def wrapper(*arguments: Any, **named: Any) -> Any:
        return around(original, *arguments, **named)

    is_static = isinstance(inspect.getattr_static(owner, name), staticmethod)
    setattr(owner, name, staticmethod(wrapper) if is_static else wrapper)


def _keep_both_guardrails(original: Callable[..., None], task: Task, context: Any) -> None:
    original(task, context)
    wiring.keep_both(task)
    wiring.mark(task)


def _remember_later(original: Callable[..., None], executor: Any, output: AgentFinish) -> None:
    run = current_run()
    if run and run.hides_drafts and executor is run.executor:
        run.remember = lambda text: original(executor, AgentFinish(thought="", output=text, text=text))
    else:
        original(executor, output)


def _follow_events(original: Callable[..., Any], bus: Any, source: Any, event: Any) -> Any:
    """Forgets a run that failed, and holds chunks back. A handler would run too late for both."""
    if isinstance(event, TaskFailedEvent | LiteAgentExecutionErrorEvent):
        runs.pop(run_id(), None)
    run = current_run() if isinstance(event, LLMStreamChunkEvent | LLMThinkingChunkEvent) else None
    if run is None or not run.hides_drafts or getattr(event, "tool_call", None):
        return original(bus, source, event)
    if isinstance(event, LLMStreamChunkEvent):
        fields = {"call_id": event.call_id, "model": event.model, "from_task": run.task, "from_agent": run.agent}
        run.stream.send = lambda text: original(bus, source, LLMStreamChunkEvent(chunk=text, **fields))
        run.stream.feed(event.chunk)
    return None


def _note_response(original: Callable[..., Any], *arguments: Any) -> Any:
    if run := current_run():
        run.sources.add_response(arguments[-1])
    return original(*arguments)
