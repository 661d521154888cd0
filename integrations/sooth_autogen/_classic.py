"""A reply hook for classic AutoGen. It retries on a copy of the messages, so no draft enters the history."""

from contextlib import suppress
from typing import Any, Unpack

from autogen import Agent, ConversableAgent, GroupChatManager
from pydantic import BaseModel, ValidationError

from sooth_autogen._termination import split_termination
from sooth_core.errors import InputError
from sooth_core.guard.conversation import Conversation, SourceFinder, SourceOptions, as_text, content_text
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.guard import Guard, as_guard

Message = dict[str, Any]
Retries = dict[tuple[int, str], tuple[int, str]]  # Sender and tool call -> attempt and feedback.

_CODE_RESULT = "exitcode: "


def attach(agent: ConversableAgent, guard: Guard | None = None, **options: Unpack[SourceOptions]) -> ConversableAgent:
    """Check every answer that the agent's model gives from now on. This changes the agent, and returns it."""
    if not isinstance(agent, ConversableAgent):
        raise InputError(f"agent is {type(agent).__name__}, not a ConversableAgent. For AgentChat use GuardedAgent.")
    policy, finder = as_guard(guard), SourceFinder(**options)
    waiting: Retries = {}  # Retries that the model met with a tool call, until its result comes back.

    def sooth_reply(recipient: Any, messages: Any = None, sender: Any = None, config: Any = None) -> tuple[bool, Any]:
        turn = _Turn(recipient, messages, sender, finder, waiting)
        while draft := turn.draft(*recipient.generate_oai_reply(turn.prompt, sender)):
            if turn.settle(policy.decide(draft)):
                break
        return turn.reply is not None, turn.reply

    # By this name AutoGen knows to skip the function above in an async chat.
    async def a_sooth_reply(
        recipient: Any, messages: Any = None, sender: Any = None, config: Any = None
    ) -> tuple[bool, Any]:
        turn = _Turn(recipient, messages, sender, finder, waiting)
        while draft := turn.draft(*await recipient.a_generate_oai_reply(turn.prompt, sender)):
            if turn.settle(await policy.adecide(draft)):
                break
        return turn.reply is not None, turn.reply

    position = _model_position(agent)
    agent.register_reply([Agent, None], sooth_reply, position=position)
    agent.register_reply([Agent, None], a_sooth_reply, position=position, ignore_async_in_sync_chat=True)
    return agent


def _model_position(agent: ConversableAgent) -> int:
    """Just before the model's own reply. Any earlier would jump ahead of termination, human input and tools."""
    names = [getattr(entry["reply_func"], "__name__", "") for entry in agent._reply_func_list]
    if "sooth_reply" in names:
        raise InputError(f"The agent {agent.name!r} has a guard already.")
    if "a_generate_oai_reply" not in names:
        raise InputError(f"The agent {agent.name!r} does not reply through a model, so there is nothing to guard.")
    return names.index("a_generate_oai_reply")


class _Turn:
    """One reply of the agent, with its retries."""

    def __init__(self, agent: Any, messages: Any, sender: Any, finder: SourceFinder, waiting: Retries) -> None:
        self.reply: Any = None
        self._agent, self._sender, self._finder, self._waiting = agent, sender, finder, waiting
        self._messages: list[Message] = agent.chat_messages[sender] if messages is None else messages
        self.prompt = list(self._messages)
        self._attempt, self._feedback = 1, ""
        if len(self._messages) > 1 and (resumed := waiting.pop(self._key(self._messages[-2]), None)):
            self._attempt, self._feedback = resumed
            self.prompt.append({"role": "user", "content": self._feedback})

    def draft(self, final: bool, reply: Any) -> Draft | None:
        """None when the model only calls tools."""
        self.reply = reply if final else None
        if isinstance(reply, dict) and (reply.get("tool_calls") or reply.get("function_call")):
            if self._feedback:
                self._waiting[self._key(reply)] = (self._attempt, self._feedback)
            return None
        if self.reply is None:
            return None
        conversation = self._conversation()
        return Draft(
            answer=self._typed(split_termination(_text(reply))[0]),
            sources=lambda: self._finder.sources(conversation, self._messages),
            question=conversation.question,
            attempt=self._attempt,
            metadata={"agent": self._agent.name},
        )

    def settle(self, decision: Decision) -> bool:
        """False when the model is to be called again."""
        if decision.action == "retry":
            self._attempt, self._feedback = self._attempt + 1, decision.answer
            self.prompt.append({"role": "assistant", "content": _text(self.reply)})
            self.prompt.append({"role": "user", "content": self._feedback})
            return False
        if not decision.unchanged:
            self.reply = _text(decision.answer) + split_termination(_text(self.reply))[1]
        return True

    def _conversation(self) -> Conversation:
        conversation = Conversation()
        conversation.add_system(content_text(self._agent.system_message))
        # The words of other agents arrive as a user's, so those that have a model are left out by name.
        others = self._sender.groupchat.agents if isinstance(self._sender, GroupChatManager) else [self._sender]
        models = {other.name for other in others if getattr(other, "client", None) is not None}
        unrolled = (part for message in self._messages for part in message.get("tool_responses") or [message])
        own_words = (m for m in unrolled if m.get("role") != "user" or m.get("name") not in models)
        conversation.add_chat_messages(map(_code_as_tool, own_words), error_prefixes=("Error: ", "Execution failed"))
        return conversation

    def _typed(self, text: str) -> Any:
        """Under a `response_format` the text is a model's JSON, and only such JSON may replace it."""
        schema = getattr(self._agent.llm_config, "response_format", None)
        if isinstance(schema, type) and issubclass(schema, BaseModel):
            with suppress(ValidationError):
                return schema.model_validate_json(text)
        return text

    def _key(self, message: Message) -> tuple[int, str]:
        return id(self._sender), as_text(message.get("tool_calls") or message.get("function_call"))


def _code_as_tool(message: Message) -> Message:
    """A code executor reports as a user does."""
    text = content_text(message.get("content"))
    if message.get("role") != "user" or not text.startswith(_CODE_RESULT):
        return message
    failed = "" if text.startswith(f"{_CODE_RESULT}0") else "Execution failed. "
    return {"role": "tool", "name": "run_code", "content": failed + text}


def _text(reply: Any) -> str:
    return content_text(reply["content"]) if isinstance(reply, dict) and "content" in reply else as_text(reply)
