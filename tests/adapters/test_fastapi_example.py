"""The example behind a real server, read by a real HTTP client."""

import runpy
import socket
import threading

import httpx2
import uvicorn

from tests.snippets import ROOT


def test_a_checked_sentence_arrives_while_the_model_still_writes_and_the_wrong_one_never_does(monkeypatch):
    example = runpy.run_path(str(ROOT / "examples/fastapi_streaming.py"))
    model, arrived, waits = example["ScriptedModel"], threading.Event(), []
    stream = model._stream

    def waiting_for_the_client(self, *arguments, **settings):
        for chunk in stream(self, *arguments, **settings):
            if chunk.text == " shipping.":
                waits.append(arrived.wait(60))
            yield chunk

    monkeypatch.setattr(model, "_stream", waiting_for_the_client)
    server, pieces = uvicorn.Server(uvicorn.Config(example["app"], log_level="warning")), []
    with socket.create_server(("127.0.0.1", 0)) as listening:
        url = f"http://127.0.0.1:{listening.getsockname()[1]}/chat"
        serving = threading.Thread(target=server.run, args=([listening],), daemon=True)
        serving.start()
        try:
            asked = {"thread": "1", "message": "How do returns work?"}
            with httpx2.stream("POST", url, json=asked, timeout=120, trust_env=False) as response:
                for piece in response.iter_text():
                    pieces.append(piece)
                    arrived.set()
        finally:
            server.should_exit = True
            serving.join()
    assert pieces == ["Items can be returned within 30 days.", " The customer pays for return shipping."]
    assert waits == [True, True]
