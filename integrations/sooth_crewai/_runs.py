"""Notes what each guarded task or kickoff was given: a guardrail receives only the output, and a retry starts afresh.

CrewAI's hooks serve the whole process, so these are registered once and pass over whatever has no guard of ours.
"""

import logging
import re
import weakref
from dataclasses import dataclass, field
from typing import Any

from crewai.context import capture_execution_context
from crewai.events import LiteAgentExecutionErrorEvent, TaskFailedEvent, crewai_event_bus
from crewai.hooks.contexts import StepContext
from crewai.hooks.dispatch import InterceptionPoint, get_hooks, register
from crewai.hooks.llm_hooks import LLMCallHookContext
from crewai.hooks.tool_hooks import ToolCallHookContext
from crewai.tools.tool_failure import ToolFailure
from crewai.utilities.i18n import I18N_DEFAULT
from crewai.utilities.string_utils import sanitize_tool_name

from sooth_core.guard.conversation import Conversation
from sooth_core.source import Source

logger = logging.getLogger("sooth")

guardrails: weakref.WeakSet[Any] = weakref.WeakSet()

_OPENING_EVENTS = ("task_started", "lite_agent_execution_started")
_MODEL_TOOLS = ("Delegate work to coworker", "Ask question to coworker", "Search memory", "Save to memory")
# A hook is not told that a call failed, so CrewAI's own wording has to say it.
_ERRORS = ("Error executing tool", "I encountered an error while", "Tool execution blocked by", "Tool not found")
_USED_UP = re.compile(r"Tool '[^']+' has reached its")


@dataclass
class Run:
    agent: Any = None
    task: Any = None
    context: str = ""  # The outputs of earlier tasks.
    schema: Any = None  # The Pydantic model that the output must fit.
    retries_allowed: int = 0
    attempt: int = 1
    feedback: str = ""  # For a kickoff, whose retry drops the feedback that it was given.
    before_draft: list[Any] = field(default_factory=list)  # The first attempt's messages. A retry's quote the draft.
    conversation: Conversation = field(default_factory=Conversation)
    calls: list[ToolCallHookContext] = field(default_factory=list)  # Read late, as other hooks may edit the results.

    def read(self, prompt: str) -> Conversation:
        """Add what the last attempt looked up."""
        calls, self.calls = self.calls, []
        for call in calls:
            if sanitize_tool_name(call.tool_name) not in map(sanitize_tool_name, _MODEL_TOOLS):
                result = str(call.tool_result).partition(_opening("tools"))[0].strip()  # A reminder of the format.
                refused = result.startswith(_ERRORS) or bool(_USED_UP.match(result))
                failed = refused or isinstance(call.raw_tool_result, ToolFailure)
                self.conversation.add_tool_result(call.tool_name, call.tool_input, result, failed=failed)
        for name in ("agent_knowledge_context", "crew_knowledge_context"):
            # A search that finds nothing leaves the last task's knowledge on the agent, but not in the prompt.
            if (knowledge := getattr(self.agent, name, None)) and knowledge in prompt:
                self.conversation.add_documents(Source(knowledge.removeprefix("Additional Information: "), "knowledge"))
        return self.conversation


_runs: dict[str, Run] = {}


def install_hooks() -> None:
    hooks: dict[InterceptionPoint, Any] = {
        InterceptionPoint.PRE_STEP: _start_task,
        InterceptionPoint.PRE_MODEL_CALL: _follow_kickoff,
        InterceptionPoint.POST_TOOL_CALL: _note_tool_call,
    }
    for point, hook in hooks.items():
        if hook not in get_hooks(point):
            register(point, hook)


def current_run() -> Run | None:
    return _runs.get(_run_id())


def end_run() -> None:
    _runs.pop(_run_id(), None)


def _forget_failed_run(source: Any, event: Any) -> None:
    _runs.pop(event.started_event_id, None)


crewai_event_bus.on(TaskFailedEvent)(_forget_failed_run)
crewai_event_bus.on(LiteAgentExecutionErrorEvent)(_forget_failed_run)


def _run_id() -> str:
    """The event that opened this task or kickoff. A kickoff has no other id that both hooks and guardrail can see."""
    stack = capture_execution_context().event_id_stack
    return next((event_id for event_id, kind in reversed(stack) if kind in _OPENING_EVENTS), "")


def _start_task(step: StepContext) -> None:
    if step.kind != "task":
        return
    task, listed = step.task, step.task.guardrails
    checks = list(listed) if isinstance(listed, list | tuple) and listed else [listed or task.guardrail]
    if not any(map(_is_ours, checks)):
        if _is_ours(getattr(step.agent, "guardrail", None)):
            logger.warning("A crew ignores Agent(guardrail=...), so this task is not checked. Give it to the Task.")
        return
    if not _is_ours(checks[-1]):
        logger.warning("An answer that a later guardrail retries is not checked again. List Sooth's guardrail last.")
    run = _start(step.agent, task.guardrail_max_retries, task.description)
    run.task, run.schema, run.context = task, task.output_pydantic or task.output_json, step.payload or ""
    if run.context:
        run.conversation.add_documents(Source(run.context, "earlier tasks (written by a model)"))


def _follow_kickoff(call: LLMCallHookContext) -> None:
    executor: Any = call.executor
    if call.task is not None or executor is None or not _is_ours(getattr(call.agent, "guardrail", None)):
        return
    if (run := current_run()) is None:
        asked = executor._kickoff_input
        run = _start(call.agent, call.agent.guardrail_max_retries, None)
        run.schema = executor.response_model
        # The request comes wrapped in CrewAI's own words and the agent's memories, so it is added apart.
        history = [m for m in call.messages if not _is_crewai_prompt(m, asked, call.agent.goal)]
        run.conversation.add_chat_messages(history, error_prefixes=_ERRORS)
        run.conversation.add_user(asked.partition(_opening("memory"))[0])
    elif run.feedback and not any(message.get("content") == run.feedback for message in call.messages):
        call.messages.append({"role": "user", "content": run.feedback})


def _is_crewai_prompt(message: Any, asked: str, goal: str) -> bool:
    wrapped = {"user": asked, "system": goal}.get(message["role"])
    return wrapped is not None and wrapped in str(message.get("content"))


def _note_tool_call(call: ToolCallHookContext) -> None:
    if run := current_run():
        run.calls.append(call)


def _start(agent: Any, retries_allowed: int, asked: str | None) -> Run:
    run = _runs[_run_id()] = Run(agent=agent, retries_allowed=retries_allowed)
    run.conversation.add_system(f"You are a {agent.role.strip().lower()}.\n{agent.backstory}")
    run.conversation.add_user(agent.goal)  # Inputs are filled into it, so it may hold the user's question.
    run.conversation.add_user(asked)
    return run


def _is_ours(check: Any) -> bool:
    return callable(check) and any(check is ours for ours in guardrails)


def _opening(template: str) -> str:
    """The fixed words that begin one of CrewAI's prompt templates."""
    return I18N_DEFAULT.slice(template).partition("{")[0].strip()
