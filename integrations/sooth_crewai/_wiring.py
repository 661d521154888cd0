"""Finds the guards of a task or an agent, and mends or refuses the set-ups in which CrewAI would leave one out."""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from crewai.hooks.dispatch import HookAborted

from sooth_core import InputError
from sooth_core.adapters import Adapter

Check = Callable[[Any], tuple[bool, Any]]

adapters: WeakKeyDictionary[Check, Adapter] = WeakKeyDictionary()  # Each guardrail of ours.


class Unguarded(HookAborted, InputError):
    """The guard would not run. CrewAI swallows every other kind of error that a hook raises."""


def is_ours(check: Any) -> bool:
    """Whether `guardrail()` made this function."""
    return any(check is ours for ours in list(adapters))


def checks_of(owner: Any) -> list[Any]:
    """The guardrails that a task or an agent was given, in order."""
    listed = getattr(owner, "guardrails", None)
    given = [*(listed if isinstance(listed, list | tuple) else [listed]), getattr(owner, "guardrail", None)]
    return [check for check in given if check]


def is_guarded(owner: Any) -> bool:
    """Whether a task or an agent was given a guardrail of ours."""
    return any(map(is_ours, checks_of(owner)))


def members(agent: Any) -> list[Any]:
    """The tasks and agents of an agent's crew."""
    crew = getattr(agent, "crew", None)
    return [*getattr(crew, "tasks", ()), *getattr(crew, "agents", ())]


def keep_both(task: Any) -> None:
    """A new task that has `guardrails=` is about to discard its `guardrail=`."""
    if task.guardrails and is_ours(task.guardrail):
        task.guardrails = list(dict.fromkeys(checks_of(task)))


def mark(owner: Any) -> None:
    """Leaves a note that survives a checkpoint, which no function does."""
    if is_guarded(owner):
        owner.security_config.fingerprint.metadata[f"sooth:{owner.id}"] = True


def require_guard(owner: Any) -> None:
    """Raises for a task or an agent that had a guard before it was saved, and has none now."""
    if f"sooth:{owner.id}" in owner.security_config.fingerprint.metadata and not is_guarded(owner):
        kind = type(owner).__name__.lower()
        raise Unguarded(f"This {kind} lost its guard in a checkpoint. Set `{kind}.guardrail = guardrail(guard)` again.")


def wire(task: Any, agent: Any, recheck: Check) -> list[Any]:
    """Makes the task run each guard that was meant for it, and gives all the guardrails that it will run.

    A crew ignores an agent's guardrail, and one that was assigned after the task was made. `recheck` comes last, since
    no guardrail sees the answer that a later one has changed or retried.
    """
    crew = getattr(agent, "crew", None)
    agents = [agent, *(crew.agents if agent is getattr(crew, "manager_agent", None) and crew else ())]
    for owner in (task, *agents):
        require_guard(owner)
    running = [check for check in (*task._guardrails, task._guardrail) if check and check is not recheck]
    inherited = [each.guardrail for each in agents if is_guarded(each)][:1]
    meant = list(filter(is_ours, checks_of(task))) or inherited
    if not meant:
        return running
    running += [check for check in meant if check not in running]
    if running != [task._guardrail]:
        task.guardrails = task._guardrails = running if is_ours(running[-1]) else [*running, recheck]
        task.guardrail = task._guardrail = None
    return running
