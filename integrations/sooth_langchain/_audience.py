"""Keeps a model's own tokens from the callbacks that show them to a person, and gives those the checked text."""

import inspect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from langchain_core.callbacks import (
    AsyncCallbackHandler,
    AsyncCallbackManager,
    BaseCallbackHandler,
    CallbackManager,
    StreamingStdOutCallbackHandler,
)
from langchain_core.language_models import BaseLanguageModel
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, LLMResult
from langchain_core.runnables import RunnableConfig, RunnableSequence
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.config import patch_config, var_child_runnable_config

from sooth_langchain._chunks import last_chunk
from sooth_langchain._recorder import Recorder

_PASSED_ON = [f"on_{run}_{event}" for run in ("retriever", "tool") for event in ("start", "end", "error")]


def shows_tokens(handler: BaseCallbackHandler) -> bool:
    """Whether a callback is one of LangChain's streams, or takes tokens and is no tracer, which follows chains too."""
    if hasattr(handler, "tap_output_iter") or isinstance(handler, StreamingStdOutCallbackHandler):
        return True
    return _implements(handler, "on_llm_new_token") and not _implements(handler, "on_chain_start")


def without_displays(chain: Any) -> tuple[Any, list[BaseCallbackHandler]]:
    """A model or chain without the callbacks that its model was given to show tokens, and those callbacks."""
    update: dict[str, Any] = {}
    displays: list[BaseCallbackHandler] = []
    if isinstance(chain, BaseLanguageModel) and isinstance(chain.callbacks, list):
        displays = [each for each in chain.callbacks if shows_tokens(each)]
        update["callbacks"] = [each for each in chain.callbacks if each not in displays]
    elif isinstance(chain, RunnableBindingBase):
        update["bound"], displays = without_displays(chain.bound)
        if isinstance(own := chain.config.get("callbacks"), list):
            displays += filter(shows_tokens, own)
            update["config"] = {**chain.config, "callbacks": [each for each in own if each not in displays]}
    elif isinstance(chain, RunnableSequence):
        steps, found = zip(*map(without_displays, chain.steps), strict=True)
        update, displays = {"first": steps[0], "middle": list(steps[1:-1]), "last": steps[-1]}, sum(found, displays)
    return chain.model_copy(update=update) if displays else chain, displays


def _implements(handler: BaseCallbackHandler, name: str) -> bool:
    defaults = (getattr(BaseCallbackHandler, name), getattr(AsyncCallbackHandler, name))
    return getattr(type(handler), name, None) not in defaults


class Audience:
    """The callbacks of one step that show tokens. They see one run of the model, which says only what has passed."""

    def __init__(
        self, config: RunnableConfig, recorder: Recorder, history: Sequence[BaseMessage], *, hide: bool, blocking: bool
    ) -> None:
        self._config, self._recorder, self._history = config, recorder, list(history)
        self._manager = CallbackManager if blocking else AsyncCallbackManager
        self._callbacks = CallbackManager.configure(config.get("callbacks"))
        self.listeners = [each for each in self._callbacks.inheritable_handlers if hide and shows_tokens(each)]
        for listener in self.listeners:
            self._callbacks.remove_handler(listener)
            self._callbacks.add_handler(_SourcesOnly(listener, recorder))
        self._callbacks.add_handler(recorder)
        self._run: Any = None
        self.message_id = ""
        self._sent = ""

    @contextmanager
    def hidden(self, *handlers: BaseCallbackHandler) -> Iterator[RunnableConfig]:
        """Gives the config for the real runs. It is the context's too, since a bound model merges the two."""
        callbacks = self._callbacks.copy()
        for handler in handlers:
            callbacks.add_handler(handler)
        config = patch_config(self._config, callbacks=callbacks)
        token = var_child_runnable_config.set(config)
        try:
            yield config
        finally:
            var_child_runnable_config.reset(token)

    async def send(self, text: str, message_id: str | None = None) -> None:
        """Shows the next piece of the message."""
        if not text or not await self._start(message_id):
            return
        if not self._sent:
            await self._event("message-start", role="ai", id=self.message_id, message_id=self.message_id)
            await self._event("content-block-start", index=0, content={"type": "text", "text": ""})
        self._sent += text
        await self._event("content-block-delta", index=0, delta={"type": "text-delta", "text": text})
        await self._token(AIMessageChunk(content=text, id=self.message_id))

    async def close(self, message: AIMessage) -> AIMessage:
        """Shows the rest of the message. It comes back under the id of its pieces, so no stream shows it again."""
        if not await self._start(message.id):
            return message
        message = message.model_copy(update={"id": self.message_id})
        if self._sent:
            await self.send(str(message.text).removeprefix(self._sent))
            await self._event("content-block-finish", index=0, content={"type": "text", "text": self._sent})
            for index, call in enumerate(message.tool_calls, 1):
                await self._event("content-block-start", index=index, content={**call, "args": {}})
                await self._event("content-block-finish", index=index, content=call)
            usage = {"usage": message.usage_metadata} if message.usage_metadata else {}
            await self._event("message-finish", metadata=message.response_metadata, **usage)
        await self._token(last_chunk(message, self._sent))
        await _done(self._run.on_llm_end(LLMResult(generations=[[ChatGeneration(message=message)]])))
        self._run = None
        return message

    async def fail(self, error: Exception) -> None:
        """Ends a message that was begun."""
        if self._run:
            await _done(self._run.on_llm_error(error))

    async def _start(self, message_id: str | None) -> bool:
        """The run has the model's name and tags, by which people filter a stream."""
        model = self._recorder.model_run
        if self._run is None and self.listeners and model:
            manager = self._manager(
                self.listeners, parent_run_id=self._callbacks.parent_run_id, tags=model.tags, metadata=model.metadata
            )
            [self._run] = await _done(manager.on_chat_model_start(model.serialized, [self._history], name=model.name))
            self.message_id = message_id or str(uuid4())
        return self._run is not None

    async def _token(self, chunk: AIMessageChunk) -> None:
        await _done(self._run.on_llm_new_token(str(chunk.text), chunk=ChatGenerationChunk(message=chunk)))

    async def _event(self, event: str, **fields: Any) -> None:
        """For `stream_events(version="v3")`, which older releases lack."""
        if hasattr(self._run, "on_stream_event"):
            await _done(self._run.on_stream_event({"event": event, **fields}))


class _SourcesOnly(BaseCallbackHandler):
    """Passes on the events of retrievers and tools. Those of models and chains would hold the drafts."""

    ignore_chat_model = True

    def __init__(self, listener: BaseCallbackHandler, recorder: Recorder) -> None:
        self.run_inline = listener.run_inline
        self._listener, self._recorder = listener, recorder
        for name in (*_PASSED_ON, "on_custom_event"):
            setattr(self, name, getattr(listener, name))

    @property
    def ignore_retriever(self) -> bool:
        return self._recorder.input_has_feedback or self._listener.ignore_retriever

    @property
    def ignore_agent(self) -> bool:
        return self._recorder.input_has_feedback or self._listener.ignore_agent


async def _done(result: Any) -> Any:
    return await result if inspect.isawaitable(result) else result
