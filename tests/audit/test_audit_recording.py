import asyncio
import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import pytest

from sooth_core import Guard, InputError, Source, Verifier
from sooth_core.audit import audit, read_audited
from sooth_core.audit.rows import BadRow, Row, read_rows
from sooth_core.testing import ScriptedJudge
from tests.adapters import shop
from tests.adapters.drivers.langchain import Middleware
from tests.audit.traffic import BAD, GOOD, SOURCE, lines, scripted


@pytest.fixture
def path(tmp_path):
    return tmp_path / "logs" / "traffic.jsonl"


def audited(path, verifier):
    audit(path, path.with_name("out.jsonl"), verifier=verifier, workers=1)
    return [item.report for item in read_audited(path.with_name("out.jsonl"))]


def without_action(reports):
    return [replace(report, attempt=None, action=None, calls=()) for report in reports]


def test_nothing_is_written_unless_asked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Guard(verifier=scripted()).run(lambda _: GOOD, SOURCE)
    assert not list(tmp_path.iterdir())


def test_an_audit_of_the_record_gives_the_guards_reports(path):
    reports = []
    guard = Guard(verifier=scripted(), record=path, on_report=reports.append, on_no_sources="allow")
    paged = Source(f"Intro.\n{SOURCE}", "guide.pdf", pages=(0, 7), locators=((7, "slide 2"),))
    said = Source(SOURCE, "user", role="user")
    guard.run(lambda feedback: GOOD if feedback else BAD, [paged, said], question="Where?", metadata={"n": 1})
    guard.run(lambda _: GOOD, [said])
    guard.run(lambda _: "", [SOURCE])
    guard.run(lambda _: shop.Offer(product="lamp", price_in_euros=45), {"product": "lamp", "price_in_euros": 45})
    asyncio.run(guard.arun(lambda _: f"{GOOD} [2]", ["Other.", {"text": SOURCE, "title": "Guide"}]))
    list(guard.stream([GOOD, " ", GOOD], SOURCE))
    assert [report.outcome for report in reports[:4]] == ["fail", "pass", "unchecked", "no_claims"]
    assert audited(path, scripted()) == without_action(reports)
    assert [line["action"] for line in lines(path)] == [report.action for report in reports]
    assert path.stat().st_mode & 0o077 == 0


def test_a_langchain_agent_on_trial_feeds_an_audit(path):
    reports = []
    guard = Guard(on_flag="allow", record=path, on_report=reports.append)
    for answer in (shop.GOOD, shop.BAD):
        Middleware(shop.Script(shop.LOOK_UP, answer), guard).chat().ask(shop.QUESTION)
    assert [report.outcome for report in reports] == ["pass", "fail"]
    assert audited(path, Verifier()) == without_action(reports)


def test_the_sources_are_read_once_and_odd_metadata_is_kept_as_text(path):
    sources = [[SOURCE], ["Changed."]]
    guard = Guard(verifier=scripted(), record=path)
    guard.run(lambda _: GOOD, lambda: sources.pop(0), metadata={"day": date(2030, 1, 2), (1, 2): {(3,): 4}})
    [row] = read_rows(path)
    assert (row.sources[0].text, row.metadata) == (SOURCE, {"day": "2030-01-02", "(1, 2)": {"(3,)": 4}})


def test_an_answer_that_could_not_be_checked_is_recorded(path):
    release = threading.Event()
    down = Guard(verifier=Verifier(judge=ScriptedJudge(default=OSError("down"))), on_flag="allow", record=path)
    down.run(lambda _: BAD, SOURCE)
    down.run(lambda _: BAD, [b"bytes"])
    replace(down, timeout=0.01).run(lambda _: BAD, lambda: release.wait() and [SOURCE])
    release.set()
    assert [type(row) for row in read_rows(path)] == [Row, BadRow, BadRow]
    assert audited(path, scripted())[0].outcome == "fail"


def test_a_failure_to_record_changes_no_answer(path, caplog):
    path.parent.touch()
    guard = Guard(verifier=scripted(), record=path)
    assert guard.run(lambda _: GOOD, SOURCE).answer == asyncio.run(guard.arun(lambda _: GOOD, SOURCE)).answer == GOOD
    assert caplog.text.count("could not be recorded") == 2


def test_a_torn_row_does_not_spoil_the_next(path):
    path.parent.mkdir()
    path.write_text('{"sooth_record": 1, "id": "a')
    Guard(verifier=scripted(), record=path).run(lambda _: GOOD, SOURCE)
    assert [type(row) for row in read_rows(path)] == [BadRow, Row]


def serve(guard):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda n: guard.run(lambda _: GOOD, SOURCE, metadata={"pad": "x" * 70_000}), range(20)))


def test_threads_and_processes_share_a_file(path):
    guard = Guard(verifier=scripted(), record=path)
    servers = [multiprocessing.get_context("spawn").Process(target=serve, args=(guard,)) for _ in range(2)]
    for server in servers:
        server.start()
    for server in servers:
        server.join()
    assert len({line["id"] for line in lines(path)}) == 40


@pytest.mark.parametrize("record", [True, "", ".", "traffic.csv", "traffic.jsonl.gz"])
def test_a_wrong_record_option_is_refused(record):
    with pytest.raises(InputError, match="record is"):
        Guard(record=record)
