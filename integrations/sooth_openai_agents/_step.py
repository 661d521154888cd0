"""One call of a model, with the attempts that it takes. Drafts and feedback stay here, and never reach the runner."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from agents import AgentOutputSchemaBase, ModelBehaviorError

from sooth_core import FlaggedAnswer
from sooth_core.adapters import Decision, Gate, as_text
from sooth_openai_agents import _items as items
from sooth_openai_agents import _threads as threads
from sooth_openai_agents._run import GuardedRun

_MAX_REPEATS = 3  # How often a model may meet feedback with nothing but calls that have already worked.


class Step:
    """Send `request()` to the model and its output to `settle`, until that gives the output to store."""

    def __init__(self, run: GuardedRun, arguments: dict[str, Any], *, streams: bool) -> None:
        schema: AgentOutputSchemaBase | None = arguments["output_schema"]
        self._schema = schema if schema and not schema.is_plain_text() else None
        self._run, self._turn, self._arguments = run, run.turn, arguments
        self._input = items.as_input(arguments["input"])
        self._past = threads.recall(arguments.get("previous_response_id"))
        self._resumed = run.turn.retrying
        self._exchange: list[items.Item] = []
        self._hosted: list[Any] = []  # What the provider ran for the drafts.
        self._fed, self._repeats, self._is_changed = "", 0, False
        for given in ([*self._past.items, *items.as_input(run.offered)], self._input):
            run.read_input(arguments["system_instructions"], given, arguments["tools"])
        self._gate: Gate | None = (
            run.turn.gate(run.conversation, run.context()) if streams and not self._schema else None
        )

    def request(self) -> dict[str, Any]:
        """The arguments for the model. A chain of stored responses goes on from before any rejected word."""
        self._fed = ""
        if self._past.pending and not self._resumed:
            prompt = [*self._past.pending, *self._input, *self._exchange]
            return {**self._arguments, "input": prompt, "previous_response_id": self._past.anchor}
        if self._resumed or self._exchange:
            return {**self._arguments, "input": [*self._restored(), *self._exchange]}
        return self._arguments

    async def feed(self, chunk: str) -> str:
        """Takes a chunk of text, and gives what it frees."""
        self._fed += chunk
        return await self._gate.afeed(chunk) if self._gate else ""

    async def settle(self, output: Sequence[Any], *, goes_on: bool = False) -> tuple[str, list[Any] | None]:
        """The last text to stream, and the output to store, which is None if the model is to be asked again."""
        self._run.read_output(output)
        if items.calls(output) or goes_on:
            return await self._settle_calls(output)
        if not (texts := items.texts(output)):
            return "", list(output)  # A refusal, or nothing.
        written = texts[-1] if self._schema else "\n\n".join(texts)
        rest, decision = await self._check(written)
        if decision.action == "retry":
            self._exchange += [*items.as_input(output), {"role": "user", "content": decision.answer}]
            self._hosted += items.unbound(output, "")
            return rest, None
        text = written if decision.unchanged and self._schema else self._as_output(decision)
        rest = text if self._schema else rest
        if text.strip() == "\n\n".join(texts).strip() and not self._is_bound_to_a_draft:
            return rest, list(output)
        self._is_changed = True
        return rest, [*self._hosted, *items.unbound(output, text)]

    def close(self, response_id: str | None, stored: Sequence[Any]) -> None:
        """Notes what the response's id stands for."""
        if response_id:
            new = [*self._input, *items.as_input(stored)]
            threads.remember(response_id, self._past, new, is_clean=not (self._is_changed or self._is_bound_to_a_draft))

    @property
    def _is_bound_to_a_draft(self) -> bool:
        return self._resumed or bool(self._exchange)

    async def _check(self, written: str) -> tuple[str, Decision]:
        if self._gate:
            rest = await self._feed_to_the_end(self._gate, written)
            last, decision = await self._gate.afinish()
            return rest + last, decision
        answer = written
        with suppress(ModelBehaviorError):
            answer = self._schema.validate_json(written) if self._schema else written
        return "", await self._turn.acheck(answer, self._run.conversation, self._run.context())

    async def _settle_calls(self, output: Sequence[Any]) -> tuple[str, list[Any] | None]:
        calls, conversation = items.calls(output), self._run.conversation
        replays = [
            {"type": "function_call_output", "call_id": call.call_id, "output": replay.text}
            for call in calls
            if call.type == "function_call" and (replay := self._turn.replay(call.name, call.arguments, conversation))
        ]
        if replays and len(replays) == len(calls):
            return await self._repeat(output, replays)
        written = "\n\n".join(items.texts(output))
        if self._gate:
            rest = await self._feed_to_the_end(self._gate, written) + await self._gate.afinish_beside_call()
            words = self._gate.text
        else:
            rest = words = await self._turn.acheck_beside_call(written, conversation, self._run.context())
        self._is_changed = words.strip() != written.strip()
        checked = items.unbound(output, words, keep_thinking=True) if self._is_changed else list(output)
        if not self._is_bound_to_a_draft:
            return rest, checked
        replayed = {replay["call_id"] for replay in replays}
        stored = [
            *self._hosted,
            *items.unbound([each for each in output if getattr(each, "call_id", 0) not in replayed], words),
        ]
        if stored and (last := getattr(stored[-1], "call_id", None)):
            self._run.hidden[last] = len(stored), [*self._exchange, *items.as_input(checked), *replays]
        self._run.owed = replays
        return rest, stored

    async def _repeat(self, output: Sequence[Any], replays: list[items.Item]) -> tuple[str, list[Any] | None]:
        self._exchange += [*items.as_input(output), *replays]
        self._repeats += 1
        if self._gate:
            self._gate.restart()
        if self._repeats < _MAX_REPEATS:
            return "", None
        decision = await self._turn.astop("The model kept repeating a call that had worked.", self._run.conversation)
        shown = self._gate.text if self._gate else ""
        rest = f"\n\n{self._as_output(decision)}" if shown else self._as_output(decision)
        return rest, [*self._hosted, items.message(shown + rest)]

    async def _feed_to_the_end(self, gate: Gate, written: str) -> str:
        if not written.startswith(self._fed):
            gate.restart()
            self._fed = ""
        return await gate.afeed(written[len(self._fed) :])

    def _as_output(self, decision: Decision) -> str:
        """The text from which the SDK reads the decision's answer. It wraps data that is no object."""
        answer = getattr(decision.answer, "final_output", decision.answer)
        if self._schema is None:
            return as_text(answer)
        for text in (as_text(answer), as_text({"response": answer})):
            with suppress(ModelBehaviorError):
                self._schema.validate_json(text)
                return text
        raise FlaggedAnswer(decision.report)

    def _restored(self) -> list[items.Item]:
        """The input as the model had it, since its thinking is bound to that. A provider's chain holds it already."""
        if self._arguments.get("previous_response_id") and self._resumed:
            return [*self._run.owed, *self._input]
        prompt: list[items.Item] = []
        for item in self._input:
            prompt.append(item)
            if not str(item.get("type")).endswith("_output") and item.get("call_id") in self._run.hidden:
                count, in_full = self._run.hidden[item["call_id"]]
                prompt[-count:] = in_full
        return prompt
