import asyncio
import json
from uuid import uuid4

from agents import (
    Agent,
    Model,
    ModelProvider,
    ModelResponse,
    RunConfig,
    Runner,
    SQLiteSession,
    Usage,
    function_tool,
    set_tracing_disabled,
)
from agents.models.openai_chatcompletions import OpenAIChatCompletionsModel
from agents.models.openai_responses import OpenAIResponsesModel
from openai import AsyncOpenAI
from openai.types.responses import Response, ResponseCompletedEvent, ResponseTextDeltaEvent

from sooth_openai_agents import attach
from tests.adapters import provider_replies
from tests.adapters.provider_rules import text_of
from tests.adapters.shop import PERSONA, QUESTION, TOOLS, Call, Offer, Script
from tests.adapters.streams import pulled

set_tracing_disabled(True)


class ScriptedModel(Model):
    """A reply may also be a list of the Responses API's items."""

    def __init__(self, script):
        self._script = script

    async def get_response(self, system_instructions, input, *others, **named):
        return ModelResponse(self._respond(system_instructions, input).output, Usage(requests=1), None)

    async def stream_response(self, system_instructions, input, *others, **named):
        response, place = self._respond(system_instructions, input), {"output_index": 0, "content_index": 0}
        for chunk in self._script.chunks(response.output_text):
            fields = {"delta": chunk, "item_id": "msg", "logprobs": [], "sequence_number": 0, **place}
            yield ResponseTextDeltaEvent(type="response.output_text.delta", **fields)
        yield ResponseCompletedEvent.model_construct(type="response.completed", response=response, sequence_number=0)

    def _respond(self, instructions, items):
        contents = [items] if isinstance(items, str) else (item.get("content") or item.get("output") for item in items)
        reply = self._script.reply("\n".join(map(text_of, [instructions, *contents])))
        *hosted, reply = reply if isinstance(reply, list) else [reply]
        reply = reply.model_dump_json() if isinstance(reply, Offer) else reply
        whole = provider_replies.response(
            uuid4().hex.translate(NO_DIGITS), "", *((reply.say, reply) if isinstance(reply, Call) else (reply, None))
        )
        return Response.construct(**{**whole, "output": [*hosted, *whole["output"][1:]], "usage": None})


NO_DIGITS = str.maketrans("0123456789", "ghijklmnop")  # So that no id holds a figure that a test looks for.


def real_model(provider):
    client = AsyncOpenAI(base_url=provider.base_url, api_key="none", max_retries=0)
    return (OpenAIResponsesModel if provider.kind == "responses" else OpenAIChatCompletionsModel)(
        provider.model, client
    )


def tool(function):
    return function_tool(function, failure_error_function=lambda context, error: f"An error occurred: {error}")


def build_agent(script, system=PERSONA, output=None, provider=None, name="clerk", **settings):
    model = real_model(provider) if provider else ScriptedModel(script)
    settings = {"tools": list(map(tool, TOOLS)), "model": model, **settings}
    return Agent(name=name, instructions=system, output_type=output, **settings)


class Chat:
    def __init__(self, agent, **settings):
        self._agent, self._settings, self.events = agent, settings, []
        self._session = SQLiteSession("chat")

    def ask(self, question):
        return asyncio.run(self.aask(question))

    async def aask(self, question):
        self.result = await Runner.run(self._agent, question, session=self._session, **self._settings)
        return self.result.final_output

    def stream(self, question):
        return pulled(self._deltas(question))

    def history(self):
        items = asyncio.run(self._session.get_items())
        return json.dumps(
            [text_of(item.get("content") or item.get("output")) or item.get("arguments") for item in items]
        )

    def kept(self):
        return str([asyncio.run(self._session.get_items()), self.result.raw_responses, self.result.to_input_list()])

    async def _deltas(self, question):
        self.result = Runner.run_streamed(self._agent, question, session=self._session, **self._settings)
        async for event in self.result.stream_events():
            if event.type == "raw_response_event":
                self.events.append(event.data)
                if isinstance(event.data, ResponseTextDeltaEvent):
                    yield event.data.delta


class Models(ModelProvider):
    def __init__(self, script):
        self._script = script

    def get_model(self, name):
        return ScriptedModel(self._script)


def another_model_for_one_run(script, guard):
    return Chat(attach(build_agent(Script()), guard), run_config=RunConfig(model=ScriptedModel(script))).ask(QUESTION)


def a_name_that_the_runs_provider_resolves(script, guard):
    agent = attach(build_agent(Script(), model="own-model"), guard)
    return Chat(agent, run_config=RunConfig(model_provider=Models(script))).ask(QUESTION)


def a_clone(script, guard):
    return Chat(attach(build_agent(Script()), guard).clone(model=ScriptedModel(script))).ask(QUESTION)


def after_a_handoff(script, guard):
    desk = build_agent(Script(Call("transfer_to_clerk")), name="desk", handoffs=[build_agent(script)])
    return "".join(Chat(attach(desk, guard)).stream(QUESTION))


def in_a_stored_conversation(script, guard):
    return asyncio.run(Runner.run(attach(build_agent(script), guard), QUESTION, conversation_id="conv_1"))


class Agents:
    intercepts, providers, lacks = True, ("openai", "responses"), ()
    risky_setups = (
        another_model_for_one_run,
        a_name_that_the_runs_provider_resolves,
        a_clone,
        after_a_handoff,
        in_a_stored_conversation,
    )

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, **options):
        self.agent = attach(build_agent(script, system, output, provider), guard, **options)

    def chat(self):
        return Chat(self.agent)


DRIVERS = [Agents]
