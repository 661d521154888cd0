"""One guarded request, from the client to the upstream and back."""

import asyncio
import uuid
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from functools import partial
from typing import Generic

from starlette.requests import Request
from starlette.types import Send

from sooth_core.adapters import Adapter, Conversation
from sooth_core.errors import InputError
from sooth_core.server.metrics import Metrics
from sooth_core.server.proxy.api import Api, Reading, Writer
from sooth_core.server.proxy.choice import Choice
from sooth_core.server.proxy.events import EventStream
from sooth_core.server.proxy.replies import R, Settled, add_usage
from sooth_core.server.proxy.resuming import take_marks
from sooth_core.server.proxy.upstream import Upstream, UpstreamResponse, reading_reply, unreadable
from sooth_core.server.verifying import caller_metadata
from sooth_core.server.wire import Json, as_http_error, encode, json_response, parse_object

Write = Callable[[Sequence[Json]], Awaitable[None]]
OnEvent = Callable[[Json | None], Awaitable[None]]


class Exchange(Generic[R]):
    """Making one reads the request, which takes long if it has attachments. `run` answers it."""

    def __init__(
        self, kind: type[Api[R]], adapter: Adapter, upstream: Upstream, metrics: Metrics, request: Request
    ) -> None:
        self._adapter, self._upstream, self._metrics, self._request = adapter, upstream, metrics, request
        self._api = api = kind(parse_object(request.state.body))
        self._trial = adapter.guard.on_flag == "allow"
        reached = take_marks(api.messages)
        self._attempt = 1 if self._trial else reached
        self._conversation = self._read_conversation()
        self._content = encode(api.body)
        self._id = uuid.uuid4().hex
        self._metadata = {"request_id": self._id, "model": api.body.get("model"), **caller_metadata(request)}
        self._first = api.reading()
        self._choices: dict[int, Choice[R]] = {}
        self._usage: Json | None = None
        self._show: Callable[[int, str, Sequence[R]], Awaitable[None]] | None = None

    async def run(self, send: Send) -> None:
        """Sends the whole response. An error is raised only while nothing has been sent."""
        async with self._upstream.open(self._request, self._api.path, self._content) as response:
            headers = {**response.headers, "x-sooth-request-id": self._id}
            if self._api.streams:
                response.require_stream()
                async with EventStream(send, {**headers, "x-sooth-outcome": "pending"}) as stream:
                    await self._stream(response, stream)
                return
            first = await self._read_whole(response, self._first)
        await self._follow_first()
        choices = await self._settle()
        headers |= {f"x-sooth-{name}": value for name, value in _summary(choices).items()}
        answer = json_response(self._api.whole(first, choices, self._usage), headers=headers)
        await answer(self._request.scope, self._request.receive, send)

    def _read_conversation(self) -> Conversation:
        """A trial must not break the traffic that it watches."""
        try:
            if not self._trial:
                self._api.check_can_be_guarded()
            return self._api.conversation()
        except InputError as error:
            if not self._trial:
                raise
            conversation = Conversation()
            conversation.skip(str(error))
            return conversation

    async def _stream(self, response: UpstreamResponse, stream: EventStream) -> None:
        async def write(events: Sequence[Json]) -> None:
            await stream.write(b"".join(map(self._api.frame, events)))

        try:
            events, choices = await (self._watch if self._trial else self._hold)(response, write)
        except Exception as error:
            await write([{**as_http_error(error).body(), "type": "error"}])
            return
        await write([*events[:-1], *({**last, "sooth": _summary(choices)} for last in events[-1:])])
        await stream.write(self._api.end_of_stream)

    async def _hold(self, response: UpstreamResponse, write: Write) -> tuple[list[Json], dict[int, Settled[R]]]:
        """Writes sentences as they pass, and returns the events that end the stream."""
        writer: Writer[R] = self._api.writer(self._first)
        if self._api.splits:
            self._show = lambda index, text, replies: write(writer.show(index, text, replies))
        await self._read_stream(response, self._first, lambda _: self._follow_first())
        choices = await self._settle()
        return writer.end(choices, self._usage), choices

    async def _watch(self, response: UpstreamResponse, write: Write) -> tuple[list[Json], dict[int, Settled[R]]]:
        """Writes events as they come. The last ones wait, or the client would leave and cancel the check."""
        ending = []

        async def relay(event: Json | None) -> None:
            if event is not None and self._api.is_ending(event):
                ending.append(event)
            elif event is not None:
                await write([event])

        await self._read_stream(response, self._first, relay)
        await self._follow_first()
        return ending, await self._settle()

    async def _read_whole(self, response: UpstreamResponse, reading: Reading[R]) -> Json:
        data = await response.json()
        with reading_reply():
            reading.add_whole(data)
        self._finish_reading(reading)
        return data

    async def _read_stream(self, response: UpstreamResponse, reading: Reading[R], on_event: OnEvent) -> None:
        async with aclosing(response.events()) as events:
            async for event in events:
                with reading_reply():
                    reading.add_event(event)
                await on_event(event)
        self._finish_reading(reading)

    def _finish_reading(self, reading: Reading[R]) -> None:
        if not (reading.complete and reading.replies):
            raise unreadable("it ended before its message did")
        with reading_reply():
            reading.close()
        self._usage = add_usage(self._usage, reading.usage)

    async def _follow_first(self) -> None:
        for index, reply in self._first.replies.items():
            if index not in self._choices:
                metadata = {**self._metadata, "choice": index} if index else self._metadata
                turn = self._adapter.turn(metadata=metadata, intercepts=True, attempt=self._attempt)
                show = partial(self._show, index) if self._show else None
                self._choices[index] = Choice(self._api, turn, self._conversation.copy(), show)
            await self._choices[index].follow(reply)

    async def _settle(self) -> dict[int, Settled[R]]:
        tasks = {index: asyncio.create_task(self._settle_one(self._choices[index])) for index in sorted(self._choices)}
        try:
            return dict(zip(tasks, await asyncio.gather(*tasks.values()), strict=True))
        finally:
            for task in tasks.values():
                task.cancel()

    async def _settle_one(self, choice: Choice[R]) -> Settled[R]:
        with self._adapter.guard.collect() as reports:
            try:
                return await choice.settle(partial(self._ask_again, choice), reports)
            finally:
                for report in reports:
                    self._metrics.count(report)

    async def _ask_again(self, choice: Choice[R], body: Json) -> None:
        reading = self._api.reading()

        async def follow(_: Json | None = None) -> None:
            if reply := next(iter(reading.replies.values()), None):
                await choice.follow(reply)

        async with self._upstream.open(self._request, self._api.path, encode(body), is_retry=True) as response:
            if self._api.streams:
                await self._read_stream(response, reading, follow)
            else:
                await self._read_whole(response, reading)
        await follow()


def _summary(choices: dict[int, Settled[R]]) -> dict[str, str]:
    """Several choices give a list with commas, as headers do."""
    names = ("outcome", "action", "attempt")
    return {name: ", ".join(str(getattr(choice, name)) for choice in choices.values()) for name in names}
