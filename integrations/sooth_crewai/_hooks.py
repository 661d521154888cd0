"""Follows each guarded task and kickoff. CrewAI's hooks serve the whole process, so these pass over all other work."""

from typing import Any

from crewai import TaskOutput
from crewai.agents.parser import AgentAction
from crewai.hooks.contexts import StepContext
from crewai.hooks.dispatch import InterceptionPoint, get_hooks, register
from crewai.hooks.llm_hooks import LLMCallHookContext
from crewai.hooks.tool_hooks import ToolCallHookContext
from crewai.utilities.agent_utils import format_answer

from sooth_crewai import _patches as patches
from sooth_crewai import _wiring as wiring
from sooth_crewai._deciding import clean_messages, decide, keep_steps
from sooth_crewai._run import Run, current_run, run_id, runs
from sooth_crewai._sources import BLOCKED


def install() -> None:
    """Registers the hooks that are not registered."""
    hooks: dict[InterceptionPoint, Any] = {
        InterceptionPoint.PRE_STEP: _start_task,
        InterceptionPoint.POST_STEP: _end_task,
        InterceptionPoint.PRE_MODEL_CALL: _before_model,
        InterceptionPoint.POST_MODEL_CALL: _after_model,
        InterceptionPoint.PRE_TOOL_CALL: _before_tool,
        InterceptionPoint.POST_TOOL_CALL: _after_tool,
    }
    for point, hook in hooks.items():
        if hook not in get_hooks(point):
            register(point, hook)
    patches.install()


def _start_task(step: StepContext) -> None:
    if step.kind != "task":
        return
    task, agent = step.task, step.agent
    checks, crew = wiring.wire(task, agent, _recheck), wiring.members(agent)
    if not any(map(wiring.is_ours, checks)) and not any(map(wiring.is_guarded, crew)):
        return
    for owner in (task, *crew):
        wiring.mark(owner)
    run = runs[run_id()] = Run(agent, task, checks, task.output_pydantic or task.output_json)
    run.context = step.payload or ""
    run.sources.add_task(task, run.context)
    executor = agent.agent_executor  # It copied the hooks when it was made, which may have been before ours.
    if executor and _before_model not in executor.before_llm_call_hooks:
        executor.before_llm_call_hooks.append(_before_model)
        executor.after_llm_call_hooks.append(_after_model)


def _recheck(output: TaskOutput) -> tuple[bool, Any]:
    if run := current_run():
        for adapter in run.guards:
            decide(adapter, run, output, can_retry=False)
    return True, output


def _end_task(step: StepContext) -> None:
    if step.kind != "task" or not (run := runs.pop(run_id(), None)):
        return
    output, decisions = step.payload, [decision for decision, _ in run.settled.values()]
    if run.hides_drafts:
        keep_steps(run, output)
        clean_messages(run, output)
        run.stream.close(output.raw)
    passed = bool(decisions) and all(decision.action == "pass" for decision in decisions)
    run.sources.hand_on(output, passed=passed)
    if run.remember and not any(decision.action in ("block", "reroute") for decision in decisions):
        run.remember(output.raw)


def _before_model(call: LLMCallHookContext) -> None:
    executor: Any = call.executor
    if executor is None:
        return
    run = current_run() or (_start_kickoff(call, executor) if call.task is None else None)
    is_stray = wiring.is_guarded(call.task) and (run is None or run.task is not call.task)
    if is_stray or (run is None and wiring.is_guarded(call.agent)):
        raise wiring.Unguarded("`agent.execute_task` runs no guardrail. Use `task.execute_sync()` or a Crew.")
    if run is None:
        return
    patches.see_responses(call.llm)
    if call.agent is not run.agent:  # A coworker.
        return
    run.executor = executor
    if run.task is None and run.feedback and not any(each.get("content") == run.feedback for each in call.messages):
        call.messages.append({"role": "user", "content": run.feedback})  # A kickoff's retry drops it.
    run.sources.add_prompt(call.messages)
    run.sources.read()
    is_native = getattr(getattr(executor, "state", None), "use_native_tools", False)
    run.stream.begin(needs_marker=bool(executor.tools) and not is_native)


def _start_kickoff(call: LLMCallHookContext, executor: Any) -> Run | None:
    wiring.require_guard(call.agent)
    if not wiring.is_guarded(call.agent):
        return None
    wiring.mark(call.agent)
    run = runs[run_id()] = Run(call.agent, None, [call.agent.guardrail], executor.response_model)
    run.sources.add_kickoff(call.messages, executor._kickoff_input)
    return run


def _after_model(call: LLMCallHookContext) -> str | None:
    """With `human_input`, a person reads each answer before any guardrail does, so it is checked here."""
    if not (run := current_run()) or call.executor is None or call.executor is not run.executor:
        return None
    run.stream.pause()
    if not (run.task and run.task.human_input) or isinstance(reply := format_answer(call.response or ""), AgentAction):
        return None
    output = TaskOutput(description=run.task.description, agent=run.agent.role, raw=str(reply.output))
    try:
        for adapter in run.guards:
            decide(adapter, run, output, can_retry=False)
    except Exception as error:
        run.error, output.raw = error, "The guard stopped this answer."
    if output.raw == reply.output:
        return None
    return f"Final Answer: {output.raw}" if "Final Answer:" in str(call.response) else output.raw


def _before_tool(call: ToolCallHookContext) -> bool | None:
    if run := current_run():
        run.stream.end_step()
    return False if run and run.replay(call.tool_name, call.tool_input) else None


def _after_tool(call: ToolCallHookContext) -> str | None:
    if (run := current_run()) is None:
        return None
    if str(call.tool_result).startswith(BLOCKED) and (replay := run.replay(call.tool_name, call.tool_input)):
        return replay.text
    run.sources.add_call(call)
    return None
