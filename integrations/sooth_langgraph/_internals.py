"""What a node needs of the graph that runs it, where LangGraph has no public way to ask."""

import weakref
from collections.abc import Mapping
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.channels import BaseChannel, LastValue


def has_channel(config: RunnableConfig, key: str) -> bool:
    return key in _channels(config)


def has_reducer(config: RunnableConfig, key: str) -> bool:
    return not isinstance(_channels(config).get(key), LastValue)


def stored_record(config: RunnableConfig) -> dict[str, Any] | None:
    """The value under "sooth". A node's input lacks it unless the user's own state declares it."""
    channel = _channels(config).get("sooth")
    return channel.get() if channel and channel.is_available() else None


def outgoing_edges(config: RunnableConfig) -> list[Any]:
    """What leaves the running node: the function of each conditional edge, and the channel of each plain one."""
    bound = getattr(config.get("configurable", {}).get("__pregel_call"), "args", ())
    task = next((argument() for argument in bound if isinstance(argument, weakref.ref)), None)
    edges = []
    for writer in getattr(task, "writers", ()):
        if path := getattr(getattr(getattr(writer, "func", None), "__self__", None), "path", None):
            edges.append(getattr(path, "func", path))
        channels = (getattr(entry, "channel", "") for entry in getattr(writer, "writes", ()))
        edges += [channel for channel in channels if channel.startswith(("branch:to:", "join:"))]
    return edges


def keep_out_of_stream(config: RunnableConfig, message_id: str) -> None:
    """The message stream emits each message that a node returns, unless it has seen its id."""
    for handler in getattr(config.get("callbacks"), "handlers", ()):
        if hasattr(handler, "tap_output_iter") and isinstance(seen := getattr(handler, "seen", None), set):
            seen.add(message_id)


def _channels(config: RunnableConfig) -> Mapping[str, BaseChannel[Any, Any, Any]]:
    """Empty outside a graph."""
    bound = getattr(config.get("configurable", {}).get("__pregel_read"), "args", ())
    return next((argument for argument in bound if isinstance(argument, Mapping)), {})
