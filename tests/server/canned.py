"""An upstream on loopback whose responses are written out in full, for what a script cannot say."""

import json
import select
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from tests.adapters import provider_replies
from tests.adapters.shop import Script

PATIENCE = 60  # Seconds. Only a test that fails waits this long.


@dataclass
class Raw:
    body: Any
    status: int = 200
    headers: dict = field(default_factory=dict)


class Seen(NamedTuple):
    path: str
    headers: dict
    body: Any


class Pause:
    """Holds a response, or the rest of a stream, until the test lets it go or the proxy hangs up."""

    def __init__(self):
        self.reached, self.go_on, self.hung_up = threading.Event(), threading.Event(), threading.Event()

    def wait(self, connection):
        self.reached.set()
        while not self.go_on.is_set():
            if select.select([connection], [], [], 0.01)[0]:
                self.hung_up.set()
                raise ConnectionResetError


class Canned(ThreadingHTTPServer):
    """A response is a dict, a `Raw`, a list of events and pauses, or a pause and a response in a tuple."""

    def __init__(self, responses):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.responses, self.seen = list(responses), []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, *arguments):
        """The proxy hangs up in many tests."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        self.server.seen.append(Seen(self.path, {name.lower(): value for name, value in self.headers.items()}, body))
        response = self.server.responses.pop(0)
        if isinstance(response, tuple):
            response[0].wait(self.connection)
            response = response[1]
        if isinstance(response, list):
            self._start(200, {"Content-Type": "text/event-stream"})
            for event in response:
                self._send_event(event)
            return
        raw = response if isinstance(response, Raw) else Raw(response)
        self._start(raw.status, {"Content-Type": "application/json", **raw.headers})
        self.wfile.write((raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode())

    do_GET = do_POST

    def log_message(self, *arguments):
        pass

    def _start(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _send_event(self, event):
        if isinstance(event, Pause):
            event.wait(self.connection)
        else:
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n".encode())


def completion(text, **message):
    whole = provider_replies.chat_completion(1, text, None)
    whole["choices"][0]["message"] |= message
    return whole


def chunk(delta, finish_reason=None, index=0, **choice):
    choices = [{"index": index, "delta": delta, "finish_reason": finish_reason, **choice}]
    return {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": choices}


def message(*blocks, **fields):
    content = [{"type": "text", "text": block} if isinstance(block, str) else block for block in blocks]
    return {**provider_replies.anthropic_message(1, "", "", "", None), "content": content, **fields}


def reply(kind, text, streams=False):
    """A plain answer, with no thinking."""
    if kind == "openai":
        whole = completion(text)
        return [*provider_replies.chat_events(whole, Script().chunks), "[DONE]"] if streams else whole
    return events(message(text)) if streams else message(text)


def events(whole):
    """Streams a message of Anthropic's, with its text word by word."""
    listed = [{"type": "message_start", "message": {**whole, "content": [], "stop_reason": None}}]
    for index, block in enumerate(whole["content"]):
        empty, deltas = {}, []
        if block["type"] == "text":
            empty = {"text": "", **({"citations": []} if "citations" in block else {})}
            deltas = [{"type": "citations_delta", "citation": each} for each in block.get("citations", ())]
            deltas += [{"type": "text_delta", "text": word} for word in Script().chunks(block["text"])]
        elif block["type"] == "thinking":
            empty = {"thinking": "", "signature": ""}
            deltas = [{"type": f"{key}_delta", key: block[key]} for key in empty]
        elif "input" in block:
            empty, deltas = {"input": {}}, [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        listed.append({"type": "content_block_start", "index": index, "content_block": block | empty})
        listed += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        listed.append({"type": "content_block_stop", "index": index})
    ending = {"stop_reason": whole["stop_reason"], "stop_sequence": None}
    return [*listed, {"type": "message_delta", "delta": ending, "usage": whole["usage"]}, {"type": "message_stop"}]
