import asyncio
import json
from types import SimpleNamespace

from autogen import Agent, ConversableAgent, GroupChat, GroupChatManager, OpenAIWrapper
from autogen.events.client_events import StreamEvent
from autogen.io import IOStream
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.base import TaskResult
from autogen_agentchat.messages import ModelClientStreamingChunkEvent
from autogen_core import FunctionCall
from autogen_core.models import ChatCompletionClient, CreateResult, RequestUsage

from sooth_autogen import GuardedAgent, attach
from sooth_core.adapters import content_text
from tests.adapters.providers import KINDS
from tests.adapters.shop import PERSONA, QUESTION, TOOLS, Call, Offer
from tests.adapters.streams import pulled

NO_SCHEMA = {"type": "object", "properties": {}}


class ClassicClient:
    total_usage_summary = actual_usage_summary = None

    def __init__(self, script):
        self._script, self.stream = script, False

    def create(self, messages, **settings):
        reply = self._script.reply("\n".join(str(message.get("content")) for message in messages))
        for chunk in self._script.chunks(getattr(reply, "say", reply)) if self.stream else ():
            IOStream.get_default().send(StreamEvent(content=chunk))
        if isinstance(reply, Call):
            function = {"name": reply.name, "arguments": json.dumps(reply.arguments)}
            call = {"id": self._script.call_id, "type": "function", "function": function}
            return {"role": "assistant", "content": reply.say or None, "tool_calls": [call]}
        return reply.model_dump_json() if isinstance(reply, Offer) else reply

    def extract_text_or_completion_object(self, response):
        return [response]


def classic_agent(script, name="clerk", system=PERSONA, provider=None, **settings):
    agent = ConversableAgent(name, system, llm_config=False, human_input_mode="NEVER", silent=True, **settings)
    agent.client = ClassicClient(script)
    if provider:
        config = {"api_type": provider.kind, "model": provider.model, "base_url": provider.base_url, "api_key": "none"}
        functions = [{"name": each.__name__, "description": each.__doc__, "parameters": NO_SCHEMA} for each in TOOLS]
        agent.client = OpenAIWrapper(
            config_list=[config], tools=[{"type": "function", "function": f} for f in functions]
        )
    if provider and provider.kind == "anthropic":
        drop_sampling(agent.client._clients[0]._client)
    return agent


def drop_sampling(anthropic):
    """AutoGen's clients were written for anthropic 0.x, and pass arguments that later releases refuse."""
    create, refused = anthropic.messages.create, ("temperature", "top_p", "top_k")
    anthropic.messages.create = lambda **request: create(**{k: v for k, v in request.items() if k not in refused})


def behind_a_reply_function(script, guard):
    agent = attach(classic_agent(script), guard)
    agent.register_reply([Agent, None], lambda own, messages, sender, config: own.generate_oai_reply(messages, sender))
    return ClassicChat(agent).ask(QUESTION)


def on_a_groups_manager(script, guard):
    return attach(GroupChatManager(GroupChat([classic_agent(script)]), llm_config=False), guard)


class Classic:
    intercepts, providers, lacks = True, KINDS, ()
    risky_setups = (behind_a_reply_function, on_a_groups_manager)

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, **options):
        self._settings = script, guard, system, output, provider, options

    def chat(self):
        script, guard, system, output, provider, options = self._settings
        agent = classic_agent(script, system=system, provider=provider)
        if output:
            agent.llm_config = SimpleNamespace(response_format=output)
        return ClassicChat(attach(agent, guard, **options), output)


class ClassicChat:
    def __init__(self, agent, output=None):
        self._agent, self._output = agent, output
        self._user = ConversableAgent(
            "customer",
            llm_config=False,
            human_input_mode="NEVER",
            silent=True,
            function_map={function.__name__: function for function in TOOLS},
            is_termination_msg=lambda message: not message.get("tool_calls"),
        )

    def ask(self, question):
        self._user.initiate_chat(self._agent, message=question, clear_history=False)
        return self._answer()

    async def aask(self, question):
        await self._user.a_initiate_chat(self._agent, message=question, clear_history=False)
        return self._answer()

    def stream(self, question):
        """The chat runs to its end first, so the log is written where a chunk is sent."""
        client, pieces = self._agent.client, []

        def send(event):
            if isinstance(event, StreamEvent):
                pieces.append(event.content.content)
                client._script.log.append(("out", pieces[-1]))

        client.stream = True
        with IOStream.set_default(SimpleNamespace(send=send, print=print)):
            self.ask(question)
        yield from pieces

    def history(self):
        return str([message.get("content") for message in self._agent.chat_messages[self._user]])

    def kept(self):
        return str([self._agent.chat_messages[self._user], self._user.chat_messages[self._agent]])

    def _answer(self):
        text = content_text(self._user.last_message(self._agent)["content"])
        return self._output.model_validate_json(text) if self._output else text


class ScriptedClient(ChatCompletionClient):
    model_info = capabilities = {  # noqa: RUF012
        "vision": False,
        "function_calling": True,
        "json_output": True,
        "structured_output": True,
        "family": "unknown",
    }

    def __init__(self, script):
        self._script = script

    async def create(self, messages, **settings):
        reply = self._script.reply("\n".join(str(message.content) for message in messages))
        thought = getattr(reply, "say", None) or None
        if isinstance(reply, Call):
            reply = [FunctionCall(self._script.call_id, json.dumps(reply.arguments), reply.name)]
        content = reply.model_dump_json() if isinstance(reply, Offer) else reply
        return CreateResult(
            content=content, finish_reason="stop", usage=self.total_usage(), cached=False, thought=thought
        )

    async def create_stream(self, messages, **settings):
        result = await self.create(messages)
        for chunk in self._script.chunks(result.content if isinstance(result.content, str) else result.thought or ""):
            yield chunk
        yield result

    async def close(self):
        pass

    def total_usage(self):
        return RequestUsage(0, 0)

    def count_tokens(self, messages, **settings):
        return 0

    actual_usage, remaining_tokens = total_usage, count_tokens


def real_client(provider):
    access = {"model": provider.model, "base_url": provider.base_url, "api_key": "none"}
    access["model_info"] = {**ScriptedClient.model_info, "multiple_system_messages": True}
    if provider.kind == "anthropic":
        from autogen_ext.models.anthropic import AnthropicChatCompletionClient

        client = AnthropicChatCompletionClient(**access)
        drop_sampling(client._client)
        return client
    from autogen_ext.models.openai import OpenAIChatCompletionClient

    return OpenAIChatCompletionClient(**access)


def assistant(script, name="clerk", system=PERSONA, provider=None, **settings):
    settings = {"tools": TOOLS, "reflect_on_tool_use": True, "max_tool_iterations": 5, **settings}
    client = real_client(provider) if provider else ScriptedClient(script)
    return AssistantAgent(name, client, system_message=system, **settings)


class AgentChat(Classic):
    providers, risky_setups = ("anthropic", "openai"), ()

    def chat(self):
        script, guard, system, output, provider, options = self._settings
        inner = assistant(script, system=system, provider=provider, output_content_type=output)
        return AgentChatChat(GuardedAgent(inner, guard, **options))


class AgentChatChat:
    def __init__(self, agent):
        self._agent, self.result = agent, None

    def ask(self, question):
        return asyncio.run(self.aask(question))

    async def aask(self, question):
        self.result = await self._agent.run(task=question)
        return self.result.messages[-1].content

    def stream(self, question):
        self._agent._agent._model_client_stream = True
        for item in pulled(self._agent.run_stream(task=question)):
            if isinstance(item, ModelClientStreamingChunkEvent):
                yield item.content
            elif isinstance(item, TaskResult):
                self.result = item

    def history(self):
        messages = asyncio.run(self._agent.save_state())["llm_context"]["messages"]
        return str([(message["content"], message.get("thought")) for message in messages])

    def kept(self):
        return str([self.result, asyncio.run(self._agent.save_state())])


DRIVERS = [Classic, AgentChat]
