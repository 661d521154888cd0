"""A loopback server that speaks both services' protocols. No test here may reach another host."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from stand_ins import AZURE, KEY, chat_reply, jev_reply

from sooth_core.judges import JevJudge, OpenAIJudge

ROUTES = {"/v1/chat/completions": chat_reply, "/v1/systemone": jev_reply, f"{AZURE}/chat/completions": chat_reply}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, raw = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        server.requests.append(body := json.loads(raw))
        prompt = "".join(message["content"] for message in body.get("messages", ()))
        server.sizes.append(len(prompt.encode() or raw))  # What the model reads.
        server.keys.append(self.headers["Authorization"])
        server.addressed.append((self.path, self.headers["api-key"]))
        if server.stall:
            server.closing.wait()
            return
        status = server.statuses.pop(0) if server.statuses else 200
        refusal = {"error": {"message": f"No luck with {self.headers['Authorization']}"}}
        reply = server.edit(ROUTES[urlsplit(self.path).path](body)) if status == 200 else refusal
        payload = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(payload)))
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 32

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.sizes, self.keys, self.addressed, self.statuses = [], [], [], [], []
        self.edit, self.stall, self.closing = lambda reply: reply, False, threading.Event()

    def jev(self, **options):
        return JevJudge(**{"base_url": self.url, "api_key": KEY} | options)

    def openai(self, **options):
        return OpenAIJudge("small:8b", **{"base_url": f"{self.url}/v1", "api_key": KEY} | options)

    def shown(self):
        """The question, passages and claims of each request."""
        return [body.get("state") or json.loads(body["messages"][-1]["content"]) for body in self.requests]


@pytest.fixture
def server(monkeypatch):
    server = Server()
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "TYPESAFE_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    monkeypatch.setenv("TYPESAFE_BASE_URL", server.url)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()


@pytest.fixture(params=["jev", "openai"])
def hosted(request, server):
    """Makes each service's judge in turn."""
    return getattr(server, request.param)
