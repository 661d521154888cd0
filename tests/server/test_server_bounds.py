"""Who is served, how much, and what becomes of work that nobody waits for."""

import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from sooth_core import InputError
from sooth_core.server import Settings, admission
from sooth_core.server.running import bind
from sooth_core.testing import ScriptedJudge
from tests.adapters.shop import BAD, GOOD
from tests.server.canned import PATIENCE, Pause, completion
from tests.server.clients import PATHS, http, post, request

TOKEN = "a-token-of-the-server"
CHECK = {"answer": GOOD, "sources": GOOD}


class SlowJudge(ScriptedJudge):
    def __init__(self):
        super().__init__()
        self.go_on = threading.Event()

    def rule(self, case):
        self.go_on.wait(PATIENCE)
        return super().rule(case)


def start_request(url, path, body, length=None):
    """Sends a request, and gives the connection to close."""
    content, connection = json.dumps(body).encode(), socket.create_connection(("127.0.0.1", urlsplit(url).port))
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(content)}\r\n\r\n"
    connection.sendall(head.encode() + content)
    return connection


def wait_for_requests(url, count):
    deadline = time.monotonic() + PATIENCE
    while f"sooth_requests_in_progress {count}.0" not in http.get(f"{url}/metrics").text:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_with_a_token_only_the_health_check_is_open(serve, canned):
    upstream = canned()
    url = serve(upstream.url, settings={"token": TOKEN})
    for headers in ({}, {"X-Sooth-Token": TOKEN[:-1]}, {"Authorization": f"Bearer {TOKEN}"}):
        assert post(url, "openai", headers=headers).status_code == 401
        assert http.post(f"{url}/v1/verify", json=CHECK, headers=headers).status_code == 401
        assert http.get(f"{url}/metrics", headers=headers).status_code == 401
    assert http.get(f"{url}/healthz").json()["status"] == "ok" and not upstream.seen
    headers = {"X-Sooth-Token": TOKEN, "Host": "sooth.example"}
    assert http.post(f"{url}/v1/verify", json=CHECK, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "site.example"}, 403),
        ({"Origin": "https://site.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:8400", "Origin": "http://localhost:3000"}, 200),
        ({"Host": "[::1]:8400"}, 200),
    ],
)
def test_without_a_token_a_web_page_cannot_reach_in(serve, headers, status):
    assert http.post(f"{serve()}/v1/verify", json=CHECK, headers=headers).status_code == status


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_gets_a_413(serve, chunked):
    url, body = serve(settings={"max_body_bytes": 1000}), json.dumps({**CHECK, "sources": "a " * 1_000_000}).encode()
    response = http.post(f"{url}/v1/verify", content=iter([body]) if chunked else body)
    assert response.status_code == 413 and "1,000 bytes" in response.text
    assert http.post(f"{url}/v1/verify", json=CHECK).status_code == 200


def test_a_body_that_never_comes_gives_up_its_place(serve, monkeypatch):
    monkeypatch.setattr(admission, "BODY_SECONDS", 0.05)
    with start_request(serve(), "/v1/verify", CHECK, length=1000) as connection:
        assert connection.recv(12) == b"HTTP/1.1 408"


def test_a_full_queue_gives_a_503_and_the_health_check_still_answers(serve):
    judge = SlowJudge()
    url = serve(judge=judge, settings={"max_requests": 2})
    with ThreadPoolExecutor() as pool:
        waiting = [pool.submit(http.post, f"{url}/v1/verify", json=CHECK) for _ in range(2)]
        wait_for_requests(url, 2)
        refused, health = http.post(f"{url}/v1/verify", json=CHECK), http.get(f"{url}/healthz")
        judge.go_on.set()
    assert (refused.status_code, refused.headers["retry-after"], health.status_code) == (503, "1", 200)
    assert [each.result().status_code for each in waiting] == [200, 200]
    wait_for_requests(url, 0)
    assert http.post(f"{url}/v1/verify", json=CHECK).status_code == 200


def test_a_check_that_waits_for_a_thread_never_runs_once_its_client_has_left(serve):
    judge = SlowJudge()
    url, count = serve(judge=judge), 40  # More than a guard has threads.
    connections = [start_request(url, "/v1/verify", CHECK) for _ in range(count)]
    wait_for_requests(url, count)
    for connection in connections:
        connection.close()
    wait_for_requests(url, 0)
    judge.go_on.set()
    assert http.post(f"{url}/v1/verify", json=CHECK).status_code == 200
    assert len(judge.calls) < count
    assert f'sooth_requests_total{{route="/v1/verify",status="499"}} {count}.0' in http.get(f"{url}/metrics").text


@pytest.mark.parametrize("before", [[], [completion(BAD)]], ids=["the first attempt", "a retry"])
def test_a_client_that_leaves_closes_the_request_to_the_upstream(serve, canned, before):
    pause = Pause()
    url = serve(canned(*before, (pause, completion(GOOD))).url)
    with start_request(url, PATHS["openai"], request("openai")):
        assert pause.reached.wait(PATIENCE)
    assert pause.hung_up.wait(PATIENCE)


def test_a_check_that_takes_too_long_gives_a_504(serve):
    judge = SlowJudge()
    assert http.post(f"{serve(judge=judge, timeout=0.05)}/v1/verify", json=CHECK).status_code == 504
    judge.go_on.set()


def test_an_upstream_that_is_down_or_silent_gives_a_502_or_a_504(serve, canned):
    with bind("127.0.0.1", 0) as deaf:
        assert post(serve(f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"), "openai").status_code == 502
    silent = canned((Pause(), completion(GOOD)))
    assert post(serve(silent.url, settings={"upstream_timeout": 0.2}), "openai").status_code == 504


def test_a_proxy_in_the_environment_never_sees_a_key_in_plain_text(serve, canned, monkeypatch):
    other, upstream = canned(), canned(completion(GOOD))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", other.url.removesuffix("/v1"))
    assert (post(serve(upstream.url), "openai").status_code, other.seen) == (200, [])


def test_fifty_clients_at_once_each_get_their_own_report(serve):
    url = serve()
    bodies = [{"answer": f"Kit A{number} costs {40 + number % 10} euros.", "sources": GOOD} for number in range(50)]

    def check(body):
        return http.post(f"{url}/v1/verify", json=body).json()

    with ThreadPoolExecutor(50) as pool:
        together = list(pool.map(check, bodies))
    assert together == list(map(check, bodies))
    assert [report["answer"] for report in together] == [body["answer"] for body in bodies]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"upstream": "localhost:11434"}, "not an http"),
        ({"upstream": "http://localhost:port/v1"}, "not an http"),
        ({"upstream": "https://me:hunter2@localhost/v1"}, "user name"),
        ({"upstream": "http://localhost/v1/chat/completions"}, "base URL"),
        ({"token": "hunter2"}, "16 or more"),
        ({"max_requests": 0}, "max_requests"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is_quoted(settings, cause):
    with pytest.raises(InputError, match=cause) as raised:
        Settings(**settings)
    assert "hunter2" not in str(raised.value)
