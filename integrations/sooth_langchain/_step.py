"""One guarded step of a model or a chain: its sources, its attempts, and what of it is shown."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.runnables import RunnableConfig

from sooth_core.adapters import Adapter, Conversation, Decision, Gate
from sooth_core.adapters.langchain import is_summarised, run_metadata, text_of, tools_run_elsewhere, unbound
from sooth_langchain._audience import Audience
from sooth_langchain._chunks import runs_providers_tool
from sooth_langchain._exchange import Exchange
from sooth_langchain._recorder import Recorder

_MAX_REPEATS = 3  # How often a model may meet feedback with nothing but calls that have already worked.


class Step:
    """`history` is the stored messages, which `conversation` has read, and `prompt` what the model gets of them.

    A call that must not run again is answered here, so it never reaches the tools or whoever approves their calls.
    """

    def __init__(
        self,
        adapter: Adapter,
        conversation: Conversation,
        history: Sequence[BaseMessage],
        prompt: Sequence[BaseMessage],
        *,
        context: Any,
        config: RunnableConfig,
        blocking: bool,
        can_retry: bool = True,
    ) -> None:
        self.exchange = Exchange(history, prompt)
        self.turn = adapter.turn(
            metadata=run_metadata(config), intercepts=True, attempt=self.exchange.attempt, blocking=blocking
        )
        self.recorder = Recorder(conversation)
        self.recorder.know([*history, *self.exchange.hidden_results])
        self.hides = adapter.guard.on_flag != "allow"
        self.audience = Audience(config, self.recorder, history, hide=self.hides, blocking=blocking)
        self._conversation, self._history, self._context = conversation, history, context
        self._can_retry = can_retry and not is_summarised(history)
        self._gate: Gate | None = None
        self._fed, self._paused, self._repeats = "", False, 0

    @property
    def shown(self) -> str:
        """The text that has been released."""
        return self._gate.text if self._gate else ""

    @property
    def is_stuck(self) -> bool:
        """Whether the model keeps asking for calls that will not run again."""
        return self._repeats >= _MAX_REPEATS

    def begin(self) -> None:
        """Notes that the model starts a message."""
        self._fed, self._paused = "", False
        self.recorder.know(self.exchange.hidden_results)
        if self._gate and self.shown:
            self._gate.restart()
        else:
            self._gate = None

    async def feed(self, chunk: str | BaseMessage) -> str:
        """Takes a chunk of the message, and shows and returns the text that it frees."""
        self._paused |= isinstance(chunk, BaseMessage) and runs_providers_tool(chunk)
        if self._paused or not (text := text_of(chunk)):
            return ""
        if self._gate is None:
            self._note_tools()
            self._gate = self.turn.gate(self._conversation, self._context, can_retry=self._can_retry, to_text=text_of)
        self._fed += text
        freed = await self._gate.afeed(text)
        await self.audience.send(freed, getattr(chunk, "id", None))
        return freed

    async def check(self, answer: Any) -> Decision:
        """Decides on the whole answer. If some of a text has been shown, the decision's answer starts with that."""
        self._note_tools()
        if isinstance(answer, str) and (gate := await self._fed_to_the_end(answer)):
            return (await gate.afinish())[1]
        can_retry = self._can_retry and not self.shown
        return await self.turn.acheck(answer, self._conversation, self._context, can_retry=can_retry)

    async def give_up(self) -> tuple[str, Decision]:
        """Ends a turn that is stuck, and gives its text."""
        decision = await self.turn.astop("The model kept repeating a call that had worked.", self._conversation)
        return "\n\n".join(filter(None, [self.shown, text_of(decision.answer)])), decision

    async def check_call(self, reply: AIMessage, *, is_last: bool = False) -> AIMessage | None:
        """The message to store for one that calls tools. None if the model is to be asked again."""
        replays = {
            call["id"]: ToolMessage(
                replay.text, tool_call_id=call["id"], status="error" if replay.refused else "success"
            )
            for call in reply.tool_calls
            if (replay := self.turn.replay(call["name"], call["args"], self._conversation))
        }
        if len(replays) == len(reply.tool_calls):
            self._repeats += 1
            self.exchange.add([reply, *replays.values()])
            return None
        text = str(reply.text)
        if gate := await self._fed_to_the_end(text):
            await gate.afinish_beside_call()
        checked = self.shown or await self.turn.acheck_beside_call(text, self._conversation, self._context)
        if checked != text:
            reply = unbound(reply, checked, keep_thinking=True)
        if self.turn.attempt == 1:
            return reply
        stored = unbound(reply)
        stored.tool_calls = [call for call in reply.tool_calls if call["id"] not in replays]
        return stored if is_last else self.exchange.mark(stored, [reply, *replays.values()], self.turn.attempt)

    def final_message(self, reply: AIMessage, decision: Decision) -> AIMessage:
        """The message to store for a text answer."""
        if not decision.unchanged:
            return replacement(reply, decision.answer)
        if decision.answer != reply.text:  # Its start was shown from an earlier attempt.
            return unbound(reply, decision.answer)
        return reply if self.turn.attempt == 1 else unbound(reply)

    async def _fed_to_the_end(self, text: str) -> Gate | None:
        """The gate, if it has released anything. Otherwise the text is checked in one go."""
        if self._gate is None or not self.shown:
            return None
        if not text.startswith(self._fed):
            self.begin()
        await self._gate.afeed(text[len(self._fed) :])
        return self._gate

    def _note_tools(self) -> None:
        self.turn.read_only |= self.recorder.read_only
        self.turn.unreachable |= self.recorder.ran | tools_run_elsewhere(self._conversation, self._history)


def replacement(draft: BaseMessage, answer: Any) -> AIMessage:
    """A new message, since a draft's other fields can hold its words too."""
    return AIMessage(text_of(answer), name=draft.name, usage_metadata=getattr(draft, "usage_metadata", None))
