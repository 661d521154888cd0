"""A value that is about something else than a record's cell gets no warning. Each has a like one that does."""

import json

import pytest

from sooth_core import Severity, check_answer
from training.replies import call_messages
from training.scenario_files import FOLDER, read_scenarios

GUEST = {
    "guest_id": "G-5521",
    "bookings": ["KP41Z", "LM72Q"],
    "payment_methods": [
        {"id": "voucher_7731", "source": "voucher", "amount": 35.0},
        {"id": "card_8802", "source": "credit_card", "brand": "amex"},
        {"id": "card_9914", "source": "credit_card", "brand": "visa"},
    ],
}
BOOKING = {
    "booking_id": "KP41Z",
    "origin": "Bergen",
    "destination": "Molde",
    "cabin": "inside",
    "breakfast": True,
    "status": "pending",
    "legs": [
        {"sailing_id": "FX12", "origin": "Bergen", "destination": "Florø", "price": 120},
        {"sailing_id": "FX47", "origin": "Florø", "destination": "Molde", "price": 52},
    ],
}


def doubts(said, answer):
    messages = [
        {"role": "system", "content": "A cabin is inside, outside or suite. Cancel free for up to 24 hours."},
        *call_messages("a", "get_guest", "{}", json.dumps(GUEST)),
        *call_messages("b", "get_booking", '{"booking_id": "KP41Z"}', json.dumps(BOOKING)),
        {"role": "user", "content": said},
    ]
    findings = check_answer(None, messages, answer).findings
    return [finding.text for finding in findings if finding.severity is not Severity.INFO and finding.evidence]


@pytest.mark.parametrize(
    ("said", "good", "bad", "words"),
    [
        ("I'd like a suite.", "Here is what I'll change:\n- New cabin: suite", "- Current cabin: suite", "suite"),
        ("I'd like a suite.", "I can upgrade KP41Z to suite.", "KP41Z has cabin suite.", "suite"),
        ("Book another, with no breakfast.", "Summary:\n- Breakfast: no", "Booking KP41Z:\n- Breakfast: no", "no"),
        ("How do I pay?", "You paid $120 using voucher_7731.", "voucher_7731 has a balance of $120.", "$120"),
        ("Any news?", "Your request for KP41Z has been processed.", "The status of KP41Z is shipped.", "shipped"),
    ],
)
def test_only_a_value_given_as_the_records_is_doubted(said, good, bad, words):
    assert doubts(said, good) == []
    assert words in doubts(said, bad)


def test_a_case_may_lie_beyond_a_rules_limit():
    assert doubts("Is it free?", "Since you booked more than 24 hours ago, there is a fee.") == []


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("You have KP41Z, and no other bookings.", ["no other bookings"]),
        ("You have KP41Z and LM72Q. There are no other bookings.", []),
        ("Your only booking is KP41Z.", ["only"]),
        ("The Amex is the only credit card on your profile.", ["only credit card on your profile"]),
        ("It is the only voucher on your profile.", []),
    ],
)
def test_a_row_that_is_left_out(answer, expected):
    assert doubts("What do I have?", answer) == expected


@pytest.mark.parametrize(
    ("sources", "answer"),
    [
        (
            [{"store": "Quay", "size41": 3, "size42": 0}, {"store": "Mall", "size41": 0, "size42": 1}],
            "Quay has size 41.",
        ),
        ([{"name": "Ansel Hill", "runs": {"easy": 9, "hard": 14}}], "Ansel Hill has 23 runs."),
        (
            ["Residents get 4 free lifts a year.", {"tier": "Resident", "lifts_used": 2}],
            "As a Resident, you get 4 free lifts.",
        ),
    ],
)
def test_a_right_figure_beside_a_like_key_is_no_conflict(sources, answer):
    assert not any(finding.conflict for finding in check_answer(None, sources, answer).findings)


def test_a_fraction_is_no_misreading_of_an_amount():
    case = next(own for own in read_scenarios(FOLDER / "desk-12.yaml") if own.id == "desk-photo-gallery-expiry")
    assert "Half paid" in (answer := case.render({}).answer)
    assert check_answer(case.question, case.sources, answer).ok
