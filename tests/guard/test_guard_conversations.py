"""`run` and `stream` take chat messages, and then know what has been done in the turn."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sooth_core import CheckError, Guard
from sooth_core.audit.rows import read_rows
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from tests.guard.scripted import BAD, GOOD, UNSURE, Model, ScriptedVerifier

ASKED = {"role": "user", "content": "Where is the shop?"}


def call(name, result=GOOD):
    return [
        {"role": "assistant", "tool_calls": [{"id": name, "function": {"name": name, "arguments": "{}"}}]},
        {"role": "tool", "tool_call_id": name, "content": result},
    ]


def guard(**options):
    return Guard(**{"verifier": ScriptedVerifier(), **options})


def test_a_block_names_the_calls_of_this_turn_only():
    result = guard().run(Model(BAD, BAD), [ASKED, *call("book")])
    assert (result.answer, [report.calls for report in result.reports]) == (MESSAGE_AFTER_CALLS, [("book",)] * 2)
    assert result.reports[0].question == ASKED["content"]
    assert guard(retries=0).run(Model(BAD), [ASKED, *call("book"), ASKED]).answer == MESSAGE
    assert list(guard().stream([GOOD, " ", BAD], [ASKED, *call("book")])) == [GOOD, f"\n\n{MESSAGE_AFTER_CALLS}"]


def test_a_message_of_ones_own_is_left_as_it_is():
    assert guard(retries=0, message="No.").run(Model(BAD), [ASKED, *call("book")]).answer == "No."


def test_an_outage_also_says_that_steps_were_taken():
    class Down:
        def verify(self, answer, sources, question=None):
            raise CheckError("down")

    assert guard(verifier=Down()).run(Model(GOOD), [ASKED, *call("book")]).answer == MESSAGE_AFTER_CALLS


@pytest.mark.parametrize("as_function", [False, True])
@pytest.mark.parametrize(
    ("result", "read_only", "runs"), [("Booked.", (), 1), ("Booked.", ["book"], 2), ("Error: full", (), 2)]
)
def test_a_generate_that_has_acted_is_not_called_again(as_function, result, read_only, runs):
    messages, model = [ASKED], Model(BAD, GOOD)

    def agent(feedback):
        messages.extend(call("book", result))
        return model(feedback)

    guard().run(agent, (lambda: messages) if as_function else messages, read_only_tools=read_only)
    assert len(model.feedback) == runs


def test_a_result_past_the_limit_is_named_and_the_rest_is_checked(monkeypatch):
    monkeypatch.setenv("SOOTH_MAX_SOURCE_BYTES", "1000")
    [report] = guard().run(Model(GOOD), [ASKED, *call("dump", "Lamp. " * 1000), *call("find")]).reports
    assert (report.action, report.calls) == ("pass", ("dump", "find"))
    assert "The result of dump was not read" in report.skipped[0]


def test_feedback_on_a_doubt_offers_no_passage_to_copy_and_vouches_for_nothing():
    model = Model(f"It opens at nine. {UNSURE}", GOOD)
    guard().run(model, [ASKED, *call("find")])
    feedback = model.feedback[1]
    assert f'Could not be confirmed: "{UNSURE}"' in feedback
    assert "read the rest against the sources too" in feedback
    assert not [word for word in ("ontradict", "Leeds") if word in feedback]


def test_a_check_that_times_out_in_the_queue_is_recorded_with_its_sources(tmp_path):
    queued, release = guard(timeout=0.01, record=tmp_path / "traffic.jsonl"), threading.Event()
    for _ in range(ThreadPoolExecutor()._max_workers):
        queued.workers.submit(release.wait)
    try:
        result = queued.run(Model(GOOD), [ASKED, *call("find")])
    finally:
        release.set()
    [row] = read_rows(tmp_path / "traffic.jsonl")
    assert (result.answer, queued.verifier.answers, row.question) == (MESSAGE_AFTER_CALLS, [], ASKED["content"])
    assert GOOD in row.sources[-1].text
