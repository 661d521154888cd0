"""The state of one task or kickoff, which the hooks and the guardrail share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from crewai import CrewOutput, TaskOutput
from crewai.context import capture_execution_context
from crewai.lite_agent_output import LiteAgentOutput
from crewai.utilities.string_utils import sanitize_tool_name

from sooth_core.adapters import Adapter, Decision, Gate, Replay, Turn, as_text
from sooth_crewai._sources import Sources
from sooth_crewai._stream import Stream
from sooth_crewai._wiring import adapters, is_ours

Output = TaskOutput | LiteAgentOutput

_OPENING_EVENTS = ("task_started", "lite_agent_execution_started")

runs: dict[str, "Run"] = {}  # By `run_id`.


class Run:
    """A task, or a kickoff if `task` is None. One with no guard is followed only for the tasks after it.

    Attributes:
        guards: The adapters of the guardrails of ours that it runs.
        schema: The Pydantic model that the output must fit.
        context: The outputs of earlier tasks, as the model got them.
        feedback: The last feedback, with all that a retry has lost.
        steps: The messages of the attempts so far, without drafts and feedback.
        settled: For each guard, its last decision and the text that this left.
        remember: Saves an answer to the crew's memory, which CrewAI would have done with the draft.
    """

    def __init__(self, agent: Any, task: Any, checks: Sequence[Any], schema: Any) -> None:
        self.agent, self.task, self.schema = agent, task, schema
        self.guards = [adapters[check] for check in checks if is_ours(check)]
        self.sources = Sources(agent)
        self.context = self.feedback = ""
        self.executor: Any = None
        self.steps: list[Any] = []
        self.settled: dict[Adapter, tuple[Decision, str]] = {}
        self.remember: Callable[[str], object] | None = None
        self.error: Exception | None = None  # Raised in a hook, where CrewAI would swallow it.
        self.retries_allowed: int = (task or agent).guardrail_max_retries
        self._turns: dict[Adapter, Turn] = {}
        # Another guardrail, or a person, could still reject what has passed ours.
        is_last_word = len(checks) == len(self.guards) == 1 and not schema and not (task and task.human_input)
        self.stream = Stream(partial(self._open_gate, self.guards[0]) if is_last_word else None)

    @property
    def hides_drafts(self) -> bool:
        """False with no guard, or with one that is only on trial."""
        return any(adapter.guard.on_flag != "allow" for adapter in self.guards)

    def turn(self, adapter: Adapter) -> Turn:
        """The turn of one guard."""
        if adapter not in self._turns:
            metadata = {"agent": self.agent.role} | ({"task_id": str(self.task.id)} if self.task else {})
            self._turns[adapter] = adapter.turn(metadata=metadata, intercepts=True)
        turn = self._turns[adapter]
        turn.read_only |= set(map(sanitize_tool_name, turn.read_only))
        turn.unreachable |= self.sources.hosted
        return turn

    def can_retry(self, adapter: Adapter) -> bool:
        """Whether CrewAI has a retry left."""
        return self.turn(adapter).attempt <= self.retries_allowed

    def replay(self, name: str, arguments: Any) -> Replay | None:
        """What the model gets in place of a call, if it must not run."""
        retrying = (turn for turn in self._turns.values() if turn.retrying)
        return next(filter(None, (turn.replay(name, arguments, self.sources.read()) for turn in retrying)), None)

    def _open_gate(self, adapter: Adapter) -> Gate:
        so_far = TaskOutput(description=self.task.description if self.task else "", agent=self.agent.role)
        turn = self.turn(adapter)
        return turn.gate(self.sources.read(), so_far, can_retry=self.can_retry(adapter), to_text=answer_text)


def run_id() -> str:
    """The event that opened this task or kickoff. A kickoff has no other id that both hooks and guardrail can see."""
    stack = capture_execution_context().event_id_stack
    return next((event_id for event_id, kind in reversed(stack) if kind in _OPENING_EVENTS), "")


def current_run() -> Run | None:
    """The run that the caller is part of."""
    return runs.get(run_id()) if runs else None


def answer_text(answer: Any) -> str:
    """The words of a replacement, which may be another crew's output."""
    return answer.raw if isinstance(answer, Output | CrewOutput) else as_text(answer)
