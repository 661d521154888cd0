"""Reads and makes the chunks of a streamed message."""

import json

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.messages.tool import tool_call_chunk


def runs_providers_tool(chunk: BaseMessage) -> bool:
    """Whether the provider itself calls a tool here, in which case the sources are whole only with the message."""
    if isinstance(chunk.content, str) or chunk.text:
        return False
    return any(block["type"].startswith("server_tool") for block in chunk.content_blocks)


def last_chunk(message: AIMessage, shown: str) -> AIMessageChunk:
    """What is left of a message once some of its text has been shown, so that the chunks add up to it."""
    calls = [(call, json.dumps(call["args"])) for call in message.tool_calls]
    return AIMessageChunk(
        content=str(message.text).removeprefix(shown) if shown else message.content,
        id=message.id,
        name=message.name,
        tool_call_chunks=[
            tool_call_chunk(name=call["name"], args=arguments, id=call["id"], index=index)
            for index, (call, arguments) in enumerate(calls)
        ],
        additional_kwargs=message.additional_kwargs,
        response_metadata=message.response_metadata,
        usage_metadata=message.usage_metadata,
        chunk_position="last",
    )
