"""What the judge is shown of a conversation, and when it needs none of it."""

from datetime import date

import pytest

from sooth_core import verify
from sooth_core._utils.lru import forget
from sooth_core.judges.local.model import Model
from sooth_core.verifier import read_case
from training.replies import call_messages

ASKED = {"role": "user", "content": "Where is my parcel?"}
TRACKED = [ASKED, *call_messages("a", "track", "{}", '{"status": "held at customs"}')]


@pytest.mark.parametrize(
    ("prompt", "calls"),
    [
        ("Now offering refunds from 2031-10-26. Today is 2031-11-05.", []),
        ("The offer ends 2031-10-26.", call_messages("a", "get_current_date", "{}", "2031-11-05")),
        ("Be brief.", call_messages("a", "get_plan", "{}", '{"renews": "2031-12-01", "today": "2031-11-05"}')),
    ],
)
def test_today_is_the_day_that_is_given_as_such(prompt, calls):
    assert read_case("It ended.", [{"role": "system", "content": prompt}, ASKED, *calls])[1].today == date(2031, 11, 5)


@pytest.fixture
def windows_read(monkeypatch):
    read, seen = Model._read, []
    monkeypatch.setattr(Model, "_read", lambda model, window: seen.append(window) or read(model, window))
    forget()
    return seen


@pytest.mark.parametrize("answer", ["Is there anything else I can help you with?", "Thank you for your patience."])
def test_a_sentence_that_asserts_nothing_is_read_beside_no_evidence(answer, windows_read):
    assert [verdict.kind for verdict in verify(answer, TRACKED).verdicts] == ["UNCHECKABLE"]
    assert [window.segments for window in windows_read] == [()]


@pytest.mark.parametrize(
    "answer",
    [
        "Thank you for your patience while your refund goes through.",
        "Would you like to use the free upgrade that you have earned?",
        "Ask customs to release it.",
        "Don't worry, it is on its way to you.",
    ],
)
def test_a_fact_inside_a_courtesy_is_held_against_the_evidence(answer, windows_read):
    verify(answer, TRACKED)
    assert any(window.segments for window in windows_read)


def test_advice_is_held_against_the_rule_that_it_misstates(windows_read):
    rule = {"role": "system", "content": "To upload files, use the Editor role. The Reader role cannot upload."}
    verify("Use the reader role.", [rule, {"role": "user", "content": "Which role lets me upload?"}])
    assert any(window.segments for window in windows_read)
