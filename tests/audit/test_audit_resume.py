import os
import threading
import tracemalloc

import pytest

from sooth_core import CheckError, InputError, Verifier
from sooth_core.audit import audit, pool
from sooth_core.audit.rows import read_rows
from sooth_core.judges.local.onnx import runtime
from sooth_core.testing import ScriptedJudge
from tests.audit import traffic
from tests.audit.traffic import BAD, GOOD, SCRIPT, lines, mixed, row, scripted, uninterrupted, wait_for, write


def run(folder, verifier=None, **options):
    return audit(folder / "in.jsonl", folder / "out.jsonl", verifier=verifier or scripted(), **{"workers": 1} | options)


def test_a_killed_audit_leaves_no_worker_and_resumes_with_each_row_once(tmp_path):
    write(tmp_path / "in.jsonl", [*mixed(7), "{oops", row("The shop is slow."), *mixed(50)])
    out = tmp_path / "out.jsonl"
    (tmp_path / "hold").touch()
    process = traffic.start(tmp_path)
    try:
        wait_for(lambda: out.exists() and out.read_bytes().count(b"\n") == 8)
        wait_for(lambda: len(traffic.workers(tmp_path)) == 2)
        with pytest.raises(InputError, match="Another audit"):
            run(tmp_path)
    finally:
        process.kill()
        process.wait()
    wait_for(lambda: not any(map(traffic.is_running, traffic.workers(tmp_path))))
    judge = ScriptedJudge(SCRIPT)
    assert run(tmp_path, Verifier(judge=judge)).rows == 59
    assert len(judge.calls) == 51
    assert out.read_bytes() == uninterrupted(tmp_path)


@pytest.mark.parametrize("kept", [0, 5, 40, "a line but its end", "a line", "a line and a bit", "zeros"])
def test_a_torn_last_line_is_checked_again(tmp_path, kept):
    write(tmp_path / "in.jsonl", mixed(3))
    whole = uninterrupted(tmp_path)
    end = whole.index(b"\n") + 1
    cut = {"a line but its end": end - 1, "a line": end, "a line and a bit": end + 99, "zeros": end}.get(kept, kept)
    (tmp_path / "out.jsonl").write_bytes(whole[:cut] + b"\0" * 9 * (kept == "zeros"))
    run(tmp_path)
    assert (tmp_path / "out.jsonl").read_bytes() == whole


def test_a_worker_that_dies_costs_no_row_but_one_that_always_kills_it(tmp_path):
    write(tmp_path / "in.jsonl", [row("It is fatal."), *mixed(5), row("It is always fatal."), *mixed(40)])
    assert traffic.run_in(tmp_path).outcomes["error"] == 1
    found = lines(tmp_path / "out.jsonl")
    assert [line["line"] for line in found] == list(range(1, 48))
    assert "worker died" in found[6]["error"]


def test_workers_read_only_a_little_ahead(tmp_path):
    rows = read_rows(write(tmp_path / "in.jsonl", mixed(500)))
    results = pool.check_rows(scripted(), rows, 500, 2)
    next(results)
    results.close()
    assert len(list(rows)) > 450


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: rows[:-1],
        lambda rows: [row(), *rows],
        lambda rows: [*rows[:2], "{oops"],
        lambda rows: [*rows[:2], rows[2] | {"sources": ["Other."]}],
        lambda rows: [*rows[:2], rows[2] | {"hallucinated": True}],
    ],
)
def test_other_input_is_refused(tmp_path, change):
    write(tmp_path / "in.jsonl", mixed(3))
    run(tmp_path)
    before = (tmp_path / "out.jsonl").read_bytes()
    write(tmp_path / "in.jsonl", change(mixed(3)))
    with pytest.raises(InputError, match="other input"):
        run(tmp_path)
    assert (tmp_path / "out.jsonl").read_bytes() == before


@pytest.mark.parametrize("other", [scripted(threshold=0.9), Verifier(judge=ScriptedJudge(name="other"))])
def test_other_settings_are_refused(tmp_path, other):
    write(tmp_path / "in.jsonl", mixed(3))
    run(tmp_path)
    with pytest.raises(InputError, match="other settings"):
        run(tmp_path, other)


def test_mended_and_appended_rows_are_checked_and_no_others(tmp_path):
    write(tmp_path / "in.jsonl", [row(), "{oops", row()])
    run(tmp_path)
    write(tmp_path / "in.jsonl", [row(), row(BAD), row(), row(BAD)])
    judge = ScriptedJudge(SCRIPT)
    run(tmp_path, Verifier(judge=judge))
    assert judge.calls == [[BAD], [BAD]]
    assert (tmp_path / "out.jsonl").read_bytes() == uninterrupted(tmp_path)


@pytest.mark.parametrize("content", [b"notes", b"notes\n", b'{"id": 1}\n', b"\0\0\0", b'{"sooth_audit": 2}\n'])
def test_a_foreign_file_is_left_alone(tmp_path, content):
    write(tmp_path / "in.jsonl", mixed(1))
    (tmp_path / "out.jsonl").write_bytes(content)
    with pytest.raises(InputError, match="cannot be resumed"):
        run(tmp_path)
    assert (tmp_path / "out.jsonl").read_bytes() == content


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_the_input_is_never_the_output(tmp_path, link):
    link(write(tmp_path / "in.jsonl", mixed(1)), tmp_path / "out.jsonl")
    with pytest.raises(InputError, match="would overwrite"):
        run(tmp_path)


def test_an_outage_stops_the_audit_and_is_not_final(tmp_path):
    write(tmp_path / "in.jsonl", mixed(30))
    with pytest.raises(CheckError, match="judge is not working"):
        run(tmp_path, Verifier(judge=ScriptedJudge(default=ConnectionError("down"))))
    assert [line["outcome"] for line in lines(tmp_path / "out.jsonl")] == ["error"] * 10
    run(tmp_path)
    assert (tmp_path / "out.jsonl").read_bytes() == uninterrupted(tmp_path)


def test_rows_that_the_judge_cannot_take_do_not_stop_the_rest(tmp_path):
    write(tmp_path / "in.jsonl", [*[row("It is broken.")] * 12, row(GOOD)])
    assert run(tmp_path).outcomes == {"error": 12, "pass": 1}


def test_a_pipe_can_be_audited(tmp_path):
    os.mkfifo(tmp_path / "in.jsonl")
    threading.Thread(target=write, args=(tmp_path / "in.jsonl", mixed(3)), daemon=True).start()
    assert run(tmp_path).outcomes == {"pass": 1, "fail": 1, "review": 1}


def test_memory_does_not_grow_with_the_rows(tmp_path):
    def peak(count):
        write(tmp_path / "in.jsonl", [row(BAD, metadata={"note": "x" * 20_000})] * count)
        tracemalloc.start()
        try:
            assert run(tmp_path).rows == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    scripted().warm_up()
    few = peak(60)
    assert peak(240) < few * 1.5


@pytest.mark.parametrize(("limit", "expected"), [("max", 3), (str(2**31), 2), (str(2**28), 1)])
def test_workers_fit_the_cores_and_the_memory(tmp_path, monkeypatch, limit, expected):
    monkeypatch.setattr(runtime, "usable_cores", lambda: 3)
    (tmp_path / "sys/fs/cgroup").mkdir(parents=True)
    (tmp_path / "sys/fs/cgroup/memory.max").write_text(limit + "\n")
    assert pool.default_workers(tmp_path) == expected
