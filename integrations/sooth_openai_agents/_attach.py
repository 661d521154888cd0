"""Puts a guard between an agent and whichever model a run gives it.

The SDK's guardrails can only raise, after the text has been streamed, and a `RunConfig` overrides `agent.model`. So the
two functions through which each step finds its model and its input are wrapped. Other runs pass through them unchanged.
"""

from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar, Unpack
from weakref import WeakKeyDictionary

from agents import Agent, RunContextWrapper
from agents.run_internal import run_loop

from sooth_core import Guard, InputError
from sooth_core.adapters import Adapter, AdapterOptions
from sooth_openai_agents._model import CheckedModel
from sooth_openai_agents._run import GuardedRun

AnyAgent = TypeVar("AnyAgent", bound=Agent[Any])

_ATTRIBUTE = "_sooth_adapter"

_runs: WeakKeyDictionary[RunContextWrapper[Any], GuardedRun] = WeakKeyDictionary()
_current: ContextVar[GuardedRun | None] = ContextVar("sooth_agents_run", default=None)


def attach(agent: AnyAgent, guard: Guard | None = None, **options: Unpack[AdapterOptions]) -> AnyAgent:
    """Checks all that the agent says from now on, and the agents that it hands off to. It returns the same agent.

    A clone has the same guard, until it is given another.
    """
    if not isinstance(agent, Agent):
        raise InputError(f"agent is {type(agent).__name__}, not an Agent of the OpenAI Agents SDK.")
    setattr(agent, _ATTRIBUTE, Adapter(guard, **options))
    _install()
    return agent


def _adapter_of(agent: Any) -> Adapter | None:
    return getattr(agent, _ATTRIBUTE, None)


@cache
def _install() -> None:
    loop: Any = run_loop
    get_model, filter_input, clone = loop.get_model, loop.maybe_filter_model_input, Agent.clone

    def get_checked_model(agent: Any, run_config: Any) -> Any:
        model = get_model(agent, run_config)
        return CheckedModel(model, _current.get) if _adapter_of(agent) or _runs else model

    async def note_run(*, agent: Any, context_wrapper: RunContextWrapper[Any], **others: Any) -> Any:
        run, adapter = _runs.get(context_wrapper), _adapter_of(agent)
        if adapter and (run is None or run.adapter is not adapter):
            run = _runs[context_wrapper] = GuardedRun(adapter, context_wrapper, _adapter_of, earlier=run)
        if run:
            run.turn.metadata = {"agent": agent.name}
            run.offered = list(others["input_items"])
        _current.set(run)
        return await filter_input(agent=agent, context_wrapper=context_wrapper, **others)

    def clone_with_guard(agent: Agent[Any], **changes: Any) -> Agent[Any]:
        cloned = clone(agent, **changes)
        if adapter := _adapter_of(agent):
            setattr(cloned, _ATTRIBUTE, adapter)
        return cloned

    loop.get_model, loop.maybe_filter_model_input = get_checked_model, note_run
    Agent.clone = clone_with_guard  # type: ignore[method-assign, assignment]
