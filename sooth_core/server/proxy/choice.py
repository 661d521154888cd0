"""Guards one choice of a response: checks its replies, asks again, and says what the client gets."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic

from sooth_core._utils.forks import cached_property
from sooth_core.adapters import Conversation, Decision, Gate, Replay, Turn, read_messages
from sooth_core.report import Report
from sooth_core.server.proxy.api import Api
from sooth_core.server.proxy.replies import R, Settled
from sooth_core.server.proxy.resuming import marked, unanswered_calls
from sooth_core.server.wire import HTTPError, Json

MAX_REPLAYS = 3  # Replies in one request that do nothing but repeat calls. A model that goes on is stuck.

Show = Callable[[str, Sequence[R]], Awaitable[None]]
Ask = Callable[[Json], Awaitable[None]]


class Choice(Generic[R]):
    """Give each reply to `follow`, as often as it grows. Then call `settle`.

    `show` gets all the text that has passed so far. Without it, nothing is checked before a reply is whole.
    """

    def __init__(self, api: Api[R], turn: Turn, conversation: Conversation, show: Show[R] | None) -> None:
        self._api, self._turn, self._conversation, self._show = api, turn, conversation, show
        self._replies: list[R] = []
        self._added: list[Json] = []  # Drafts, feedback and replayed results, which only the upstream sees.
        self._gate: Gate | None = None
        self._fed = self._noted = 0  # How much of the last reply's text and evidence has been used.
        turn.unreachable |= api.provider_tools(api.messages)

    async def follow(self, reply: R) -> None:
        """Takes in what is new in a reply, and shows the sentences that this frees."""
        if not self._replies or reply is not self._replies[-1]:
            self._replies.append(reply)
            self._fed = self._noted = 0
        if evidence := reply.evidence[self._noted :]:
            self._noted = len(reply.evidence)
            self._turn.unreachable |= self._api.provider_tools(evidence)
            read_messages(evidence, self._conversation)
        # What holds a reply is dropped from a retry's anyway.
        if self._show and len(reply.text) > self._fed and (self._added or not reply.held):
            self._gate = self._gate or self._turn.gate(self._conversation)
            if await self._feed(self._gate):
                await self._show(self._gate.text, self._replies)

    async def settle(self, ask: Ask, reports: Sequence[Report]) -> Settled[R]:
        """`ask` sends a body upstream, and gives its reply to `follow`. `reports` gains the guard's reports."""
        replays_left = MAX_REPLAYS
        while True:
            reply = self._replies[-1]
            replays = [self._replay(call.name, call.arguments) for call in reply.calls]
            if reply.paused or None in replays:
                fresh = [call.data for call, replay in zip(reply.calls, replays, strict=True) if replay is None]
                return await self._hand_over(fresh, reports)
            if replays:
                if not replays_left:
                    return await self._stop("The model kept repeating a call that had already worked.")
                replays_left -= 1
                self._added += self._api.with_results(reply, list(filter(None, replays)))
                if self._gate:
                    self._gate.restart()
            else:
                text, decision = await self._check()
                if decision.action != "retry":
                    return self._settled(text, decision)
                self._added += self._api.with_feedback(reply, decision.answer)
                if self._show and self._gate:
                    await self._show(self._gate.text, self._replies)
            try:
                await ask(self._api.retry_body(self._added))
            except HTTPError as error:
                if self._api.streams or not (error.status in (408, 429) or error.status >= 500):
                    return await self._stop(f"The retry failed. {error}")
                # The client will try again. The error's own text may quote the draft.
                raise HTTPError(error.status, error.code, str(error), _about_waiting(error.headers)) from None

    async def _check(self) -> tuple[str, Decision]:
        if self._gate:
            await self._feed(self._gate)
            _, decision = await self._gate.afinish()
            return self._gate.text, decision
        decision = await self._turn.acheck(self._whole_text(), self._conversation)
        return self._without_prefill(decision.answer), decision

    async def _hand_over(self, calls: list[Json], reports: Sequence[Report]) -> Settled[R]:
        """The client runs the calls. There is a report on the words beside them only if those did not pass."""
        before = len(reports)
        if self._gate:
            await self._feed(self._gate)
            await self._gate.afinish_beside_call()
            text = self._gate.text
        else:
            text = self._without_prefill(await self._turn.acheck_beside_call(self._whole_text(), self._conversation))
        outcome, action = "tool_call", "pass"
        for report in reports[before:]:
            outcome, action = str(report.outcome), str(report.action)
        if self._added:
            calls = [marked(call, self._turn.attempt) for call in calls]
        return Settled(self._replies, text, calls, outcome, action, self._turn.attempt)

    async def _stop(self, reason: str) -> Settled[R]:
        decision = await self._turn.astop(reason, self._conversation)
        shown = self._gate.text if self._gate else ""
        return self._settled(f"{shown}\n\n{decision.answer}" if shown else decision.answer, decision)

    def _settled(self, text: str, decision: Decision) -> Settled[R]:
        return Settled(self._replies, text, (), str(decision.report.outcome), decision.action, self._turn.attempt)

    async def _feed(self, gate: Gate) -> str:
        text, start = self._replies[-1].text, self._fed
        self._fed = len(text)
        return await gate.afeed(text[start:])

    def _replay(self, name: str, arguments: object) -> Replay | None:
        return self._turn.replay(name, arguments, self._ledger) if self._turn.retrying else None

    @cached_property
    def _ledger(self) -> Conversation:
        return unanswered_calls(self._api.messages[:-1] if self._api.prefill else self._api.messages)

    def _whole_text(self) -> str:
        """A figure means nothing without the words that it continues. Some providers repeat those, and some do not."""
        return self._api.prefill + self._replies[-1].text.removeprefix(self._api.prefill)

    def _without_prefill(self, text: str) -> str:
        return self._replies[-1].text if text == self._whole_text() else text.removeprefix(self._api.prefill)


def _about_waiting(headers: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if not name.lower().startswith("content-")}
