"""Checked streaming: takes the chunks that a model writes, and sends on the sentences that have passed."""

from collections.abc import Callable

from sooth_core.adapters import Decision, Gate

_FINAL_ANSWER = "Final Answer:"
_THOUGHTS = ("Thought", "Action", _FINAL_ANSWER)


class Stream:
    """The answer of one run. With no `open_gate`, nothing is sent before `close`.

    Attributes:
        send: Puts a text on the stream. It is None until a model has streamed something.
    """

    def __init__(self, open_gate: Callable[[], Gate] | None) -> None:
        self.send: Callable[[str], object] | None = None
        self._open_gate = open_gate
        self._gate: Gate | None = None
        self._written: str | None = None  # The reply so far, while the run's own agent is writing one.
        self._needs_marker = False
        self._fed = self._shown = ""

    def begin(self, *, needs_marker: bool) -> None:
        """The agent starts a reply. Without native calls, only what follows "Final Answer:" is an answer."""
        self.end_step()
        self._written, self._needs_marker = "", needs_marker

    def feed(self, chunk: str) -> None:
        """Takes a chunk. Those of a coworker or a planner are dropped."""
        if self._written is None or self._open_gate is None:
            return
        self._written += chunk
        answer = self._answer(self._written)
        if answer and answer.startswith(self._fed):
            self._gate = self._gate or self._open_gate()
            new, self._fed = answer[len(self._fed) :], answer
            self._show(self._gate.feed(new))

    def pause(self) -> None:
        """The reply is complete, and may be the answer."""
        self._written = None

    def end_step(self) -> None:
        """The reply was no answer, so its words stand beside a call."""
        self.pause()
        gate, fed, self._fed = self._gate, self._fed, ""
        if gate and fed:
            self._show(gate.finish_beside_call())
            self._show("\n\n" if gate.text else "")
            self._gate, self._shown = None, ""

    def finish(self, answer: str) -> Decision | None:
        """Decides on an answer whose start has been shown. None if nothing has."""
        gate, fed, self._fed = self._gate, self._fed.rstrip(), ""
        if gate is None or not gate.text:
            self._gate = None
            return None
        if fed != answer:
            gate.restart()
            self._show(gate.feed(answer))
        rest, decision = gate.finish()
        self._show(rest)
        return decision

    def close(self, answer: str) -> None:
        """Sends what the person has not seen of the final answer."""
        self._show(answer.removeprefix(self._shown) if answer.startswith(self._shown) else f"\n\n{answer}")

    def _answer(self, written: str) -> str:
        start = written.lstrip().lstrip("`\n")
        if self._needs_marker or any(each.startswith(start) or start.startswith(each) for each in _THOUGHTS):
            return written.partition(_FINAL_ANSWER)[2].lstrip()
        return written.lstrip()

    def _show(self, text: str) -> None:
        if text and self.send:
            self._shown += text
            self.send(text)
