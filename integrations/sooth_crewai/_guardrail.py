"""The guardrail itself."""

import asyncio
import weakref
from collections.abc import Callable
from typing import Any, Unpack

from crewai import CrewOutput, TaskOutput
from crewai.lite_agent_output import LiteAgentOutput
from crewai.utilities.converter import convert_to_model
from pydantic import BaseModel

from sooth_core.errors import FlaggedAnswer
from sooth_core.guard.conversation import SourceFinder, SourceOptions, as_text, content_text
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.guard import Guard, as_guard
from sooth_crewai._runs import Run, current_run, end_run, guardrails, install_hooks

Output = TaskOutput | LiteAgentOutput

_stopped: set[int] = set()  # Outputs have no field for this, and cannot be hashed.


def guardrail(guard: Guard | None = None, **options: Unpack[SourceOptions]) -> Callable[[Any], tuple[bool, Any]]:
    """A function for `Task(guardrail=...)`, or for `Agent(guardrail=...)` with `agent.kickoff()`."""
    policy, finder = as_guard(guard), SourceFinder(**options)
    install_hooks()

    # CrewAI reads this function's source and signature, so it cannot be an object or a partial.
    def sooth_guardrail(output: Output) -> tuple[bool, Any]:
        run = current_run() or Run()
        answer = _answer(output, run)
        decision = policy.decide(_draft(answer, output, run, finder))
        if decision.action == "retry":
            run.attempt, run.feedback = run.attempt + 1, _with_sources(decision.answer, output.raw, run)
            return False, run.feedback
        end_run()
        _settle(output, run, answer, decision)
        return True, output if isinstance(output, TaskOutput) else output.raw

    guardrails.add(sooth_guardrail)
    return sooth_guardrail


def was_stopped(output: Output | CrewOutput) -> bool:
    """Whether a guard blocked or rerouted this output. It can serve as the condition of a `ConditionalTask`."""
    return any(id(each) in _stopped for each in (output.tasks_output if isinstance(output, CrewOutput) else [output]))


def _draft(answer: Any, output: Output, run: Run, finder: SourceFinder) -> Draft:
    if run.attempt == 1:
        ends_in_draft = bool(output.messages) and output.messages[-1]["role"] == "assistant"
        run.before_draft = output.messages[: len(output.messages) - ends_in_draft]
    conversation = run.read("\n".join(content_text(m.get("content")) for m in output.messages if m["role"] == "user"))
    metadata = {"agent": output.agent if isinstance(output, TaskOutput) else output.agent_role}
    return Draft(
        answer=answer,
        sources=lambda: finder.sources(conversation, output),
        question=conversation.question,
        attempt=run.attempt,
        # CrewAI retries an async kickoff through its sync path, which crashes.
        can_retry=run.attempt <= run.retries_allowed and not (run.task is None and _in_event_loop()),
        metadata=metadata | ({"task_id": str(run.task.id)} if run.task else {}),
        other_types=(dict,) if run.task and run.task.output_json else (),
    )


def _answer(output: Output, run: Run) -> Any:
    """CrewAI converts a first attempt only after the guardrail, and may have a model do it. So it is done here."""
    if output.pydantic or not (run.schema and run.task):
        return output.pydantic or output.raw
    if data := getattr(output, "json_dict", None):
        return run.schema.model_validate(data)
    return convert_to_model(output.raw, run.schema, None, run.agent, run.task.converter_cls)


def _with_sources(feedback: str, draft: str, run: Run) -> str:
    """A retry starts afresh, without the earlier tasks' outputs or any tool's result. A kickoff loses its draft too."""
    if run.task is None:
        feedback = f"{feedback}\n\nThe answer that you gave:\n{draft}"
    given = [*filter(None, [run.context]), *(result.as_source().text for result in run.conversation.tool_results)]
    return "\n\n".join([feedback, "What you had to work from:", *given]) if given else feedback


def _settle(output: Output, run: Run, checked: Any, decision: Decision) -> None:
    """Change the output in place: given a new text, CrewAI keeps the draft in `messages` and converts it unchecked."""
    answer = decision.answer
    if run.schema and isinstance(answer, dict):
        answer = run.schema.model_validate(answer)
    if run.schema and isinstance(answer, BaseModel):
        if isinstance(output, TaskOutput) and run.task and run.task.output_json:
            output.json_dict = answer.model_dump(mode="json")
        else:
            output.pydantic = answer
        if answer is not checked or not output.raw.strip().startswith("{") or not output.raw.strip().endswith("}"):
            output.raw = answer.model_dump_json()  # Any words around the JSON were not checked.
    elif not decision.unchanged:
        if run.schema:
            raise FlaggedAnswer(decision.report)
        output.raw = answer.raw if isinstance(answer, Output | CrewOutput) else as_text(answer)
    if run.attempt > 1 or not decision.unchanged:
        output.messages = [*run.before_draft, {"role": "assistant", "content": output.raw}]
        if run.task:
            run.agent.last_messages[:] = output.messages
    if decision.action in ("block", "reroute"):
        _stopped.add(id(output))
        weakref.finalize(output, _stopped.discard, id(output))


def _in_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
