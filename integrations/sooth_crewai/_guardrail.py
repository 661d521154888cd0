"""The guardrail itself."""

import asyncio
from typing import Any, Unpack

from crewai import CrewOutput, TaskOutput

from sooth_core import Guard
from sooth_core.adapters import Adapter, AdapterOptions, read_messages
from sooth_crewai._deciding import clean_messages, decide, keep_steps, stopped, with_sources
from sooth_crewai._hooks import install
from sooth_crewai._run import Output, answer_text, current_run, run_id, runs
from sooth_crewai._wiring import Check, adapters


def guardrail(guard: Guard | None = None, **options: Unpack[AdapterOptions]) -> Check:
    """A function for `Task(guardrail=...)` or `Agent(guardrail=...)`."""
    adapter = Adapter(guard, **options)
    install()  # A program may have cleared CrewAI's hooks.

    # CrewAI reads this function's source and signature, so it cannot be an object or a partial.
    def sooth_guardrail(output: Output) -> tuple[bool, Any]:
        if (run := current_run()) is None or adapter not in run.guards:
            return _check_alone(adapter, output)
        # CrewAI retries an async kickoff through its sync path, which crashes.
        can_retry = run.can_retry(adapter) and not (run.task is None and _in_event_loop())
        draft = output.raw
        decision = decide(adapter, run, output, can_retry=can_retry)
        if decision.action == "retry":
            keep_steps(run, output)
            run.feedback = with_sources(decision.answer, draft, run)
            return False, run.feedback
        if run.task is None:
            keep_steps(run, output)
            clean_messages(run, output)
            run.stream.close(output.raw)
            del runs[run_id()]
        return True, output if isinstance(output, TaskOutput) else output.raw

    adapters[sooth_guardrail] = adapter
    return sooth_guardrail


def was_stopped(output: Output | CrewOutput) -> bool:
    """Whether a guard blocked or rerouted this output. It can serve as the condition of a `ConditionalTask`."""
    return any(id(each) in stopped for each in (output.tasks_output if isinstance(output, CrewOutput) else [output]))


def _check_alone(adapter: Adapter, output: Output) -> tuple[bool, Any]:
    """For a caller other than CrewAI, such as a guardrail of the user's own. No hook has followed the run."""
    decision = adapter.turn().check(output.raw, read_messages(output.messages), output, can_retry=False)
    return True, output if decision.unchanged else answer_text(decision.answer)


def _in_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
