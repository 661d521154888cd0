"""A server on loopback that speaks a provider's API to its real client, and refuses the histories that it would."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.adapters import provider_replies as replies
from tests.adapters import provider_rules as rules
from tests.adapters.shop import Call, Offer

KINDS = ("anthropic", "openai", "responses")


class Provider:
    """Replies from a `shop.Script`, with a thinking block or a reasoning item that repeats the reply's words.

    Use it in a `with` block. Give `base_url`, `model` and any key to the client. `requests` has the body of each
    request, and `refusals` the reason for each 400. A script's prompt is what the model would read: with the Responses
    API, that includes what `previous_response_id` and the items' ids stand for.
    """

    def __init__(self, kind, script):
        self.kind, self.script = kind, script
        self.model = {"anthropic": "claude-sonnet-4-5", "openai": "gpt-4.1", "responses": "gpt-5"}[kind]
        self.requests, self.refusals = [], []
        self._items, self._threads = {}, {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.base_url = f"http://127.0.0.1:{self._server.server_port}" + ("" if kind == "anthropic" else "/v1")

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def answer(self, path, body):
        """The whole reply, and the function that makes a stream of it."""
        self.requests.append(body)
        answer = {"messages": self._anthropic, "completions": self._chat, "responses": self._responses}
        return answer[path.partition("?")[0].rpartition("/")[2]](body, len(self.requests))

    def _anthropic(self, body, number):
        messages = body["messages"]
        rules.check_anthropic(messages)
        thoughts = [block.get("thinking") for message in messages for block in rules.blocks_of(message)]
        thinking, text, call = self._reply([body.get("system"), *(each["content"] for each in messages), *thoughts])
        signature = rules.signature(messages, thinking)
        return replies.anthropic_message(number, thinking, signature, text, call), replies.anthropic_events

    def _chat(self, body, number):
        rules.check_chat(body["messages"])
        _, text, call = self._reply(message.get("content") for message in body["messages"])
        return replies.chat_completion(number, text, call), replies.chat_events

    def _responses(self, body, number):
        previous = body.get("previous_response_id")
        rules.require(previous is None or previous in self._threads, f"Previous response {previous} was not found")
        given = [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]
        items = [*self._threads.get(previous, []), *given]
        rules.check_responses(items, self._items)
        read = [*items, *(self._items[item["id"]][0] for item in items if item.get("id") in self._items)]
        contents = (item.get("content") or item.get("output") or item.get("summary") for item in read)
        whole = replies.response(number, *self._reply([body.get("instructions"), *contents]))
        self._items |= {item["id"]: (item, whole["output"]) for item in whole["output"]}
        self._threads[whole["id"]] = [*items, *whole["output"]]
        return whole, replies.response_events

    def _reply(self, contents):
        reply = self.script.reply("\n".join(filter(None, map(rules.text_of, contents))))
        if isinstance(reply, Offer):
            reply = reply.model_dump_json()
        text, call = (reply.say, reply) if isinstance(reply, Call) else (reply, None)
        return f"I will say: {text or 'nothing yet'}", text, call


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        provider = self.server.provider
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            whole, events = provider.answer(self.path, body)
        except rules.Refusal as refusal:
            provider.refusals.append(str(refusal))
            self._send(400, {"type": "error", "error": {"type": "invalid_request_error", "message": str(refusal)}})
            return
        if not body.get("stream"):
            self._send(200, whole)
            return
        self._start(200, "text/event-stream")
        for event in events(whole, provider.script.chunks):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        if events is replies.chat_events:
            self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *arguments):
        pass

    def _start(self, status, content_type):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.end_headers()

    def _send(self, status, data):
        self._start(status, "application/json")
        self.wfile.write(json.dumps(data).encode())
