"""An OpenAI Agents SDK agent whose wrong first answer is caught, and corrected on a retry. It needs no API key."""

from agents import Agent, Model, ModelResponse, Runner, Usage, function_tool, set_tracing_disabled
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage

from sooth_core import Guard
from sooth_openai_agents import attach

set_tracing_disabled(True)


@function_tool
def get_policy(topic: str) -> str:
    """Look up the shop's policy on a topic."""
    return "Items can be returned within 30 days of delivery. The customer pays for return shipping."


def message(text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return ResponseOutputMessage(id="msg", type="message", role="assistant", status="completed", content=content)


REPLIES = [
    ResponseFunctionToolCall(type="function_call", call_id="1", name="get_policy", arguments='{"topic": "returns"}'),
    message("Items can be returned within 90 days."),
    message("Items can be returned within 30 days."),
]


class ScriptedModel(Model):
    async def get_response(self, *request, **named):
        return ModelResponse(output=[REPLIES.pop(0)], usage=Usage(), response_id=None)

    def stream_response(self, *request, **named):
        raise NotImplementedError


model = ScriptedModel()  # A real model goes here: model = "its name"

guard = Guard()
clerk = attach(Agent(name="clerk", model=model, tools=[get_policy]), guard)

with guard.collect() as reports:
    result = Runner.run_sync(clerk, "How long do I have to return an item?")

for report in reports:
    print(f"Attempt {report.attempt}: {report.action}\n{report}\n")
print("The person gets:", result.final_output)
