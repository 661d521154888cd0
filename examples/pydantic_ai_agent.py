"""A PydanticAI agent whose wrong first answer is caught, and corrected on a retry. It needs no API key."""

from pydantic_ai import Agent
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from sooth_core import Guard
from sooth_pydantic_ai import SoothCapability


def get_policy(topic: str) -> str:
    """Look up the shop's policy on a topic."""
    return "Items can be returned within 30 days of delivery. The customer pays for return shipping."


REPLIES = [
    ToolCallPart("get_policy", {"topic": "returns"}),
    TextPart("Items can be returned within 90 days."),
    TextPart("Items can be returned within 30 days."),
]

# A real model goes here: model = "provider:model"
model = FunctionModel(lambda messages, info: ModelResponse([REPLIES.pop(0)]))

guard = Guard()
agent = Agent(model, tools=[get_policy], capabilities=[SoothCapability(guard)])

with guard.collect() as reports:
    result = agent.run_sync("How long do I have to return an item?")

for report in reports:
    print(f"Attempt {report.attempt}: {report.action}\n{report}\n")
print("The person gets:", result.output)
