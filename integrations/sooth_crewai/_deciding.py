"""Decides on an output, and changes it in place to what the person gets."""

import re
import weakref
from typing import Any

from crewai import TaskOutput
from crewai.utilities.converter import convert_to_model
from pydantic import BaseModel

from sooth_core import FlaggedAnswer
from sooth_core.adapters import FEEDBACK_OPENING, Adapter, Decision, content_text
from sooth_crewai._run import Output, Run, answer_text

_THOUGHT = re.compile(r"\A.*?(?=^Action\s*\d*\s*:)", re.DOTALL | re.MULTILINE)

stopped: set[int] = set()  # The ids of outputs, which have no field for this and cannot be hashed.


def decide(adapter: Adapter, run: Run, output: Output, *, can_retry: bool) -> Decision:
    """Checks the output, unless it is the one that this guard has just let out."""
    if run.error:
        raise run.error
    decision, text = run.settled.get(adapter, (None, None))
    if decision is None or text != output.raw:
        decision = _check(adapter, run, output, can_retry)
    elif run.schema and not (output.pydantic or getattr(output, "json_dict", None)):
        _set_data(output, run, run.schema.model_validate_json(output.raw))
    if decision.action in ("block", "reroute"):
        stopped.add(id(output))
        weakref.finalize(output, stopped.discard, id(output))
    return decision


def with_sources(feedback: str, draft: str, run: Run) -> str:
    """A retry starts afresh, without the earlier tasks' outputs or any tool's result. A kickoff loses its draft too."""
    if run.task is None:
        feedback = f"{feedback}\n\nThe answer that you gave:\n{draft}"
    results = (event.text for event in run.sources.read().events if event.call)
    given = [*filter(None, [run.context]), *results]
    return "\n\n".join([feedback, "What you had to work from:", *given]) if given else feedback


def keep_steps(run: Run, output: Output) -> None:
    """Notes an attempt's messages. A retry's prompt quotes the draft, and a model's thoughts are not checked."""
    messages: list[Any] = list(output.messages)
    if messages and messages[-1]["role"] == "assistant" and not _calls_a_tool(messages[-1]):
        del messages[-1]
    if run.steps:
        feedback = (at for at, each in enumerate(messages) if FEEDBACK_OPENING in content_text(each.get("content")))
        messages = messages[max(feedback, default=len(messages)) + 1 :]
    for message in messages:
        is_action = message["role"] == "assistant" and isinstance(message.get("content"), str)
        run.steps.append({**message, "content": _THOUGHT.sub("", message["content"])} if is_action else message)


def clean_messages(run: Run, output: Output) -> None:
    """Leaves the steps and the final answer in each place where CrewAI keeps the messages."""
    output.messages = [*run.steps, {"role": "assistant", "content": output.raw}]
    if run.executor:
        run.executor.messages[:] = output.messages
    if run.task:
        run.agent.last_messages[:] = output.messages


def forget_draft(llm: Any) -> None:
    """Some of CrewAI's clients keep the last reply's id or thinking, and send it with the next request."""
    for name in ("reset_chain", "reset_reasoning_chain"):
        if reset := getattr(llm, name, None):
            reset()
    if getattr(llm, "_previous_thinking_blocks", None):
        llm._previous_thinking_blocks = []


def _check(adapter: Adapter, run: Run, output: Output, can_retry: bool) -> Decision:
    turn, conversation, answer = run.turn(adapter), run.sources.read(), _answer(output, run)
    other_types = (dict,) if run.task and run.task.output_json else ()
    decision = run.stream.finish(output.raw.strip())
    decision = decision or turn.check(answer, conversation, output, can_retry=can_retry, other_types=other_types)
    if not decision.unchanged:
        forget_draft(run.agent.llm)
    if decision.action != "retry":
        _settle(output, run, answer, decision)
        run.settled[adapter] = decision, output.raw
    return decision


def _answer(output: Output, run: Run) -> Any:
    """CrewAI converts a first attempt only after the guardrail, and may have a model do it. So it is done here."""
    if output.pydantic or not (run.schema and run.task):
        return output.pydantic or output.raw
    if data := getattr(output, "json_dict", None):
        return run.schema.model_validate(data)
    return convert_to_model(output.raw, run.schema, None, run.agent, run.task.converter_cls)


def _settle(output: Output, run: Run, checked: Any, decision: Decision) -> None:
    """Given a new text in place of the output, CrewAI keeps the draft in `messages` and converts it unchecked."""
    answer = decision.answer
    if run.schema and isinstance(answer, dict):
        answer = run.schema.model_validate(answer)
    if run.schema and isinstance(answer, BaseModel):
        _set_data(output, run, answer)
        if answer is not checked or not output.raw.strip().startswith("{") or not output.raw.strip().endswith("}"):
            output.raw = answer.model_dump_json()  # Any words around the JSON were not checked.
    elif run.schema and not decision.unchanged:
        raise FlaggedAnswer(decision.report)
    else:
        output.raw = answer_text(answer)


def _set_data(output: Output, run: Run, answer: BaseModel) -> None:
    if isinstance(output, TaskOutput) and run.task.output_json:
        output.json_dict = answer.model_dump(mode="json")
    else:
        output.pydantic = answer


def _calls_a_tool(message: Any) -> bool:
    text = content_text(message.get("content"))
    return bool(message.get("tool_calls")) or ("Observation:" in text and bool(_THOUGHT.match(text)))
