"""Guards a classic AutoGen agent in place."""

import asyncio
from types import MethodType
from typing import Any, Unpack

from autogen import Agent, ConversableAgent

from sooth_autogen._reply import Memory, Reply
from sooth_core import Guard, InputError
from sooth_core.adapters import Adapter, AdapterOptions


def attach(agent: ConversableAgent, guard: Guard | None = None, **options: Unpack[AdapterOptions]) -> ConversableAgent:
    """Checks every reply that the agent's model gives from now on. This changes the agent, and returns it."""
    if not isinstance(agent, ConversableAgent):
        raise InputError(f"agent is {type(agent).__name__}, not a ConversableAgent. For AgentChat use GuardedAgent.")
    adapter, memory, position = Adapter(guard, **options), Memory(), _model_position(agent)

    def sooth_reply(
        recipient: Any, messages: Any = None, sender: Any = None, config: Any = None, **settings: Any
    ) -> tuple[bool, Any]:
        client = recipient.client if config is None else config
        if client is None:
            return False, None
        history = recipient.chat_messages[sender] if messages is None else messages
        reply = Reply(adapter, memory, recipient, sender, history).write(client, settings)
        return reply is not None, reply

    # By this name AutoGen knows to skip the function above in an async chat. Its clients all block.
    async def a_sooth_reply(recipient: Any, *arguments: Any, **named: Any) -> tuple[bool, Any]:
        return await asyncio.to_thread(sooth_reply, recipient, *arguments, **named)

    agent.register_reply([Agent, None], sooth_reply, position=position)
    agent.register_reply([Agent, None], a_sooth_reply, position=position, ignore_async_in_sync_chat=True)
    # A reply function of the user's runs first, and reaches the model through these.
    agent.generate_oai_reply = MethodType(sooth_reply, agent)  # type: ignore[method-assign]
    agent.a_generate_oai_reply = MethodType(a_sooth_reply, agent)  # type: ignore[method-assign]
    return agent


def _model_position(agent: ConversableAgent) -> int:
    """Just before the model's own reply. Any earlier would jump ahead of termination, human input and tools."""
    functions = [entry["reply_func"] for entry in agent._reply_func_list]
    names = [getattr(function, "__name__", "") for function in functions]
    if "sooth_reply" in names:
        raise InputError(f"The agent {agent.name!r} has a guard already.")
    position = names.index("a_generate_oai_reply") if "a_generate_oai_reply" in names else None
    if position is None or any(_answers_itself(agent, function) for function in functions[:position]):
        raise InputError(
            f"The agent {agent.name!r} does not answer through its own model, so a guard would never run. "
            "Attach one to each agent that writes its answers, or call it inside guard.run."
        )
    return position


def _answers_itself(agent: ConversableAgent, function: Any) -> bool:
    """Whether one of AutoGen's special agents, such as a group's manager, replies with this method of its own."""
    name, is_autogens = getattr(function, "__name__", ""), getattr(function, "__module__", "").startswith("autogen.")
    return is_autogens and hasattr(type(agent), name) and not hasattr(ConversableAgent, name)
