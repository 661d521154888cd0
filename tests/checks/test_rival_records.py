"""A value that only another record has gets a warning, which cites the cell that is more likely meant."""

import json

import pytest

from sooth_core import check_answer

RULES = "You help a ferry line's guests. A cabin is inside, outside or suite."
BOOKINGS = [
    {"booking_id": "KP41Z", "cabin": "inside", "breakfast": True, "port": "Bergen", "created": "2031-03-04"},
    {"booking_id": "LM72Q", "cabin": "outside", "breakfast": False, "port": "Molde", "created": "2031-03-09"},
]
SAILINGS = [
    {"sailing_id": "FX12", "prices": {"deck": 40, "upper_deck": 65}},
    {"sailing_id": "FX47", "prices": {"deck": 52, "upper_deck": 81}},
]


def call(name, arguments, result):
    function = {"name": name, "arguments": json.dumps(arguments)}
    key = f"{name}{arguments}"
    return [
        {"role": "assistant", "content": None, "tool_calls": [{"id": key, "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": key, "content": result if isinstance(result, str) else json.dumps(result)},
    ]


def conversation(*last):
    return [
        {"role": "system", "content": RULES},
        {"role": "user", "content": "Show my bookings."},
        *call("list_bookings", {}, BOOKINGS),
        {"role": "assistant", "content": "You have two."},
        {"role": "user", "content": "Go on."},
        *last,
    ]


FETCHED = conversation(*call("get_booking", {"booking_id": "KP41Z"}, BOOKINGS[0]))
FAILED = conversation(*call("get_invoice", {"booking_id": "KP41Z"}, "Error: service unavailable"))
SEARCHED = conversation(*call("search_sailings", {}, SAILINGS))


def doubts(answer, sources):
    return [finding for finding in check_answer(None, sources, answer).findings if finding.severity != "info"]


@pytest.mark.parametrize(
    ("sources", "answer", "right", "wrong", "cell"),
    [
        (FETCHED, "Good news, we will meet you in {}.", "Bergen", "Molde", "Bergen"),
        (FETCHED, "Everything was booked on {}.", "March 4", "March 9", "2031-03-04"),
        (FETCHED, "We have you in the {}.", "inside", "suite", "inside"),
        (FETCHED, "We see that you travel {} breakfast.", "with", "without", "true"),
        (FAILED, "I was unable to load the invoice of {}.", "KP41Z", "LM72Q", "KP41Z"),
        (SEARCHED, "On the upper deck:\n- FX12\n  - Price: {}", "$65", "$40", "65"),
    ],
)
def test_a_value_of_another_record_is_doubted(sources, answer, right, wrong, cell):
    assert doubts(answer.format(right), sources) == []
    (finding,) = doubts(answer.format(wrong), sources)
    assert wrong in finding.text
    assert finding.severity == "warning"
    assert finding.source_value.lower() == cell.lower()
    assert cell in finding.evidence.text


@pytest.mark.parametrize(
    "answer",
    [
        "Let me look at LM72Q next.",
        "Would you like to sail from Molde?",
        "Only a suite has a balcony.",
        "We meet you in Bergen, and later in Molde.",
        "LM72Q sails from Molde.",
    ],
)
def test_a_line_that_turns_to_something_else_is_not_doubted(answer):
    assert doubts(answer, FETCHED) == []


def test_existing_records_are_not_the_one_just_made():
    old = [{"title": "Glazing", "end_time": "2031-05-19 11:30"}, {"title": "Firing", "end_time": "2031-05-19 09:00"}]
    new = {"title": "Lunch", "start_time": "2031-05-19 12:00", "end_time": "2031-05-19 13:00"}
    sources = conversation(*call("list_events", {}, old), *call("create_event", {"title": "Lunch"}, new))
    answer = "Lunch:\n- Your existing appointments that day end at {}"
    assert [finding for finding in doubts(answer.format("11:30 AM"), sources) if finding.severity == "critical"] == []
    assert doubts(answer.format("10:45 AM"), sources)


def test_a_block_that_gives_a_new_value_may_be_a_plan():
    def severities(label):
        answer = f"Booking KP41Z:\n- {label}: Wen Tao\n- Breakfast: no"
        return [finding.severity for finding in doubts(answer, FETCHED) if finding.text == "no"]

    assert severities("Guest") == ["critical"]
    assert severities("New guest") == ["warning"]
