"""The real command with the real model, and what it refuses at the start."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import server as benchmark
from sooth_core.cli.main import main, parser
from sooth_core.guard.policy import MESSAGE
from sooth_core.server.running import bind
from tests.adapters.shop import BAD, GOOD, WORSE
from tests.server.canned import PATIENCE, Pause, completion, reply
from tests.server.clients import KEY, AnthropicAgent, OpenAIAgent, http, request
from tests.snippets import ROOT, snippets


def test_the_command_guards_records_and_drains(canned, stack, tmp_path):
    pause, record, terms = Pause(), tmp_path / "traffic.jsonl", tmp_path / "terms.md"
    terms.write_text("The sofa costs 310 euros.")
    upstream = canned(
        completion(BAD),
        completion(GOOD),
        reply("anthropic", BAD, True),
        reply("anthropic", WORSE, True),
        completion("The lamp is number 7 in our charts."),
        (pause, completion(terms.read_text())),
    )
    flags = ["--port", "0", "--upstream", upstream.url, "--record", record, "--source", terms, "--ignore", "charts"]
    environment = {name: value for name, value in os.environ.items() if name != "SOOTH_SERVER_TOKEN"}
    command = [sys.executable, "-m", "sooth_core", "serve", *flags]
    process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment))
    stack.callback(process.kill)
    url = next(
        found[1] for line in process.stderr if (found := re.search(r"Listening on (http://127.0.0.1:\d+)", line))
    )

    report = http.post(f"{url}/v1/verify?key={KEY}", json={"answer": BAD, "sources": [GOOD]}).json()
    assert report["outcome"] == "fail"
    assert OpenAIAgent(url, False).ask() == GOOD
    assert AnthropicAgent(url, True).ask() == MESSAGE
    assert "charts" in OpenAIAgent(url, False).ask()
    with ThreadPoolExecutor() as pool:
        under_way = pool.submit(OpenAIAgent(url, False).ask, "What does the sofa cost?")
        assert pause.reached.wait(PATIENCE)
        process.send_signal(signal.SIGTERM)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1)
        pause.go_on.set()
    assert (under_way.result(), process.wait(PATIENCE)) == (terms.read_text(), 0)

    log, rows = process.stderr.read(), record.read_text()
    assert [json.loads(row)["action"] for row in rows.splitlines()] == [
        None,
        "retry",
        "pass",
        "retry",
        "block",
        *["pass"] * 2,
    ]
    assert upstream.seen[0].headers["authorization"] == f"Bearer {KEY}" and KEY not in log + rows
    assert "/v1/messages 200" in log and "Traceback" not in log and "euros" not in log


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--host 0.0.0.0", "SOOTH_SERVER_TOKEN"),
        ("--host ''", "SOOTH_SERVER_TOKEN"),
        ("--trial", "--upstream"),
        ("--upstream {url} --trial --on-flag block", "not allowed with"),
        ("--upstream {url} --retries -1", "retries"),
        ("--port {port}", "Cannot listen"),
        ("--port 70000", "Cannot listen"),
        ("--port 0 --record {notes}", "not a guard's record"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused_at_the_start(flags, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("SOOTH_SERVER_TOKEN", raising=False)
    monkeypatch.setattr("sooth_core.cli.serve._start_logging", lambda quiet: None)
    (notes := tmp_path / "notes.txt").write_text("My notes.")
    with bind("127.0.0.1", 0) as taken:
        taken.listen()
        port = taken.getsockname()[1]
        assert main(["serve", *shlex.split(flags.format(port=port, notes=notes, url=f"http://127.0.0.1:{port}"))]) == 3
    assert cause in capsys.readouterr().err and notes.read_text() == "My notes."


def test_the_docs_commands_parse_and_the_page_names_every_flag():
    page = (ROOT / "docs/server.md").read_text("utf-8")
    lines = re.findall(r"^sooth (.*)", page, re.MULTILINE)
    assert lines and all(parser().parse_args(shlex.split(line, comments=True)).run for line in lines)
    [serve] = (action.choices["serve"] for action in parser()._actions if "serve" in (action.choices or ()))
    assert not {flag for action in serve._actions[1:] for flag in action.option_strings} - set(
        re.findall(r"--[\w-]+", page)
    )


def test_the_docs_python_runs(serve, canned, monkeypatch, capsys):
    url, names = serve(canned(completion(BAD), completion(GOOD)).url), {}
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for snippet in snippets("docs/server.md"):
        snippet._replace(code=snippet.code.replace("http://127.0.0.1:8400", url)).run(names)
    assert capsys.readouterr().out == f"{GOOD}\n" and callable(names["app"])


def test_the_benchmark_runs_and_finds_equal_reports(tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("SOOTH_SERVER_TOKEN", raising=False)
    rows = [
        {"answer": GOOD, "sources": [GOOD], "expect": "pass"},
        {"answer": BAD, "messages": request("openai")["messages"], "expect": "flag"},
    ]
    (path := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    benchmark.main([str(path)])
    assert "2 of 2 reports equal" in capsys.readouterr().out
