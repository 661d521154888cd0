import asyncio
import json

from pydantic_ai import Agent, AgentRunResultEvent, ModelRetry
from pydantic_ai.messages import ModelResponse, PartDeltaEvent, PartStartEvent, TextPart, TextPartDelta, ToolCallPart
from pydantic_ai.models.function import DeltaToolCall, FunctionModel

from sooth_pydantic_ai import SoothCapability, output_validator
from tests.adapters import shop
from tests.adapters.installed import OPENAI_3
from tests.adapters.providers import KINDS
from tests.adapters.shop import PERSONA, QUESTION, Call, Offer, export, get_price, pay
from tests.adapters.streams import pulled


def scripted_model(script):
    """A reply may also be a list of PydanticAI's parts."""

    def parts(messages, info):
        reply = script.reply("\n".join(str(getattr(p, "content", "")) for m in messages for p in m.parts))
        if isinstance(reply, Offer):
            reply = (
                Call(info.output_tools[0].name, reply.model_dump()) if info.output_tools else reply.model_dump_json()
            )
        if isinstance(reply, Call):
            return [*([TextPart(reply.say)] if reply.say else []), ToolCallPart(reply.name, reply.arguments)]
        return reply if isinstance(reply, list) else [TextPart(reply)]

    async def respond(messages, info):
        return ModelResponse(parts(messages, info))

    async def stream(messages, info):
        for index, part in enumerate(parts(messages, info)):
            if isinstance(part, TextPart):
                for chunk in script.chunks(part.content):
                    yield chunk
            elif isinstance(part, ToolCallPart):
                yield {index: DeltaToolCall(part.tool_name, json.dumps(part.args))}
            else:
                yield {index: part}

    return FunctionModel(respond, stream_function=stream)


def real_model(provider):
    access = {"base_url": provider.base_url, "api_key": "none"}
    if provider.kind == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        settings = {"anthropic_thinking": {"type": "enabled", "budget_tokens": 1024}, "max_tokens": 2048}
        return AnthropicModel(provider.model, provider=AnthropicProvider(**access), settings=settings)
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    model = OpenAIResponsesModel if provider.kind == "responses" else OpenAIChatModel
    return model(provider.model, provider=OpenAIProvider(**access))


def refund(order: str) -> str:
    """Refund an order."""
    try:
        return shop.refund(order)
    except RuntimeError as error:
        raise ModelRetry(str(error)) from error


def build_agent(script, system=PERSONA, output=None, provider=None, **settings):
    settings = {"retries": {"output": 3}, "tools": [get_price, refund, pay, export], **settings}
    model = real_model(provider) if provider else scripted_model(script)
    return Agent(model, instructions=system, output_type=output or str, **settings)


class Chat:
    def __init__(self, agent):
        self._agent, self.messages, self.events = agent, [], []

    def ask(self, question):
        return self._note(self._agent.run_sync(question, message_history=self.messages))

    async def aask(self, question):
        return self._note(await self._agent.run(question, message_history=self.messages))

    def stream(self, question):
        return pulled(self._events(question))

    def stream_text(self, question):
        return pulled(self._deltas(question))

    def history(self):
        return words_of(self.messages)

    def kept(self):
        return str(self.messages)

    async def _events(self, question):
        async with self._agent.run_stream_events(question, message_history=self.messages) as events:
            async for event in events:
                self.events.append(event)
                if isinstance(event, AgentRunResultEvent):
                    self._note(event.result)
                elif isinstance(event, PartStartEvent) and isinstance(event.part, TextPart):
                    yield event.part.content
                elif isinstance(event, PartDeltaEvent) and isinstance(event.delta, TextPartDelta):
                    yield event.delta.content_delta

    async def _deltas(self, question):
        async with self._agent.run_stream(question, message_history=self.messages) as result:
            async for text in result.stream_text(delta=True, debounce_by=None):
                yield text
        self.messages = result.all_messages()

    def _note(self, result):
        self.messages = result.all_messages()
        return result.output


def words_of(messages):
    parts = (part for message in messages for part in message.parts)
    return str([getattr(part, "args", None) or getattr(part, "content", "") for part in parts])


def stream_text_with_a_validator(script, guard):
    async def run():
        async with Validator(script, guard).agent.run_stream(QUESTION) as result:
            return [text async for text in result.stream_text()]

    return asyncio.run(run())


def another_model_for_one_run(script, guard):
    async def run():
        agent = Capability(shop.Script(), guard).agent
        async with agent.run_stream(QUESTION, model=scripted_model(script)) as result:
            return [text async for text in result.stream_text(delta=True)]

    return asyncio.run(run())


class Capability:
    intercepts, lacks, risky_setups = True, (), (another_model_for_one_run,)
    providers = KINDS if OPENAI_3 else ("anthropic",)  # PydanticAI's OpenAI models need openai 3.

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, **options):
        self.agent = build_agent(script, system, output, provider, capabilities=[SoothCapability(guard, **options)])

    def chat(self):
        return Chat(self.agent)


class Validator(Capability):
    lacks, risky_setups = ("stream",), (stream_text_with_a_validator,)

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, **options):
        self.agent = build_agent(script, system, output, provider)
        self.agent.output_validator(output_validator(guard, **options))


DRIVERS = [Capability, Validator]
