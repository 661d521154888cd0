"""A chat endpoint that streams each sentence once it has passed. It needs no API key.

pip install fastapi uvicorn
uvicorn --app-dir examples fastapi_streaming:app
curl -N localhost:8000/chat --json '{"thread": "1", "message": "How do returns work?"}'
"""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel

from sooth_core import Guard, Verifier
from sooth_langchain import SoothMiddleware


def get_policy(topic: str) -> str:
    """Look up the shop's policy on a topic."""
    return "Items can be returned within 30 days of delivery. The customer pays for return shipping."


class ScriptedModel(BaseChatModel):
    """Looks the policy up, gets it wrong, and then gets it right."""

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **settings):
        return self

    def _reply(self, messages):
        if messages[-1].type == "tool":
            return AIMessage("Items can be returned within 30 days. The shop pays for return shipping.")
        if "The shop pays" in messages[-1].text:
            return AIMessage("Items can be returned within 30 days. The customer pays for return shipping.")
        return AIMessage("", tool_calls=[{"name": "get_policy", "args": {"topic": "returns"}, "id": "1"}])

    def _generate(self, messages, stop=None, run_manager=None, **settings):
        return ChatResult(generations=[ChatGeneration(message=self._reply(messages))])

    def _stream(self, messages, stop=None, run_manager=None, **settings):
        reply = self._reply(messages)
        for word in re.findall(r"\s*\S+", reply.text):
            yield ChatGenerationChunk(message=AIMessageChunk(content=word))
        yield ChatGenerationChunk(message=AIMessageChunk(content="", tool_calls=reply.tool_calls))


# A real model goes here: model = "provider:model"
model = ScriptedModel()

verifier = Verifier()
guard = Guard(verifier=verifier, on_report=lambda report: print(f"Attempt {report.attempt}: {report.action}"))
agent = create_agent(model, [get_policy], middleware=[SoothMiddleware(guard)], checkpointer=InMemorySaver())


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    verifier.warm_up()  # Otherwise the first person waits for the model to load.
    yield


app = FastAPI(lifespan=lifespan)


class Question(BaseModel):
    thread: str
    message: str


@app.post("/chat")
async def chat(question: Question) -> StreamingResponse:
    async def sentences() -> AsyncIterator[str]:
        asked, config = {"messages": [("user", question.message)]}, {"configurable": {"thread_id": question.thread}}
        async for message, _ in agent.astream(asked, config, stream_mode="messages"):
            if isinstance(message, AIMessage) and message.text:
                yield message.text

    return StreamingResponse(sentences(), media_type="text/plain")


if __name__ == "__main__":
    from fastapi.testclient import TestClient

    with TestClient(app) as client:
        print("The person gets:", client.post("/chat", json={"thread": "1", "message": "How do returns work?"}).text)
