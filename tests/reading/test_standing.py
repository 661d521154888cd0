"""What each segment of a conversation can support."""

import json

import pytest

from sooth_core import Source
from sooth_core.reading.sources import read_sources
from sooth_core.reading.standing import by_standing
from sooth_core.source import Call


def call(name, arguments, result, failed=False):
    text = result if isinstance(result, str) else json.dumps(result)
    return Call(name, json.dumps(arguments), text, failed).as_source(turn=1)


def standing_of(words, *sources):
    return [segment.standing for segment in read_sources(sources) if words in segment.plain]


def test_a_later_result_about_the_same_thing_supersedes_the_earlier_one():
    segments = read_sources(
        [
            call("get_pass", {"id": 12}, {"pass_id": 12, "state": "active"}),
            call("freeze_pass", {"id": 12}, {"pass_id": 12, "state": "frozen"}),
        ]
    )
    (old,) = (segment for segment in segments if segment.standing == "superseded")
    assert "active" in old.plain
    assert "frozen" in segments[old.successor].plain


def test_a_record_in_a_list_is_superseded_by_a_result_about_it_alone():
    listed = call("list_passes", {}, [{"id": "P-1", "state": "active"}, {"id": "P-2", "state": "unpaid"}])
    later = call("freeze", {"id": "P-1"}, {"id": "P-1", "state": "frozen"})
    assert standing_of("active", listed, later) == ["superseded"]
    assert standing_of("unpaid", listed, later) == ["fact"]


def test_an_equal_call_supersedes_only_the_lines_that_changed():
    calls = call("status", {}, "Door: open\nLight: on"), call("status", {}, "Door: shut\nLight: on")
    assert standing_of("open", *calls) == ["superseded"]
    assert standing_of("Light", *calls) == ["fact", "fact"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"voucher": "V-101"}, {"voucher": "V-102"}),
        ([{"id": 1, "name": "V-101"}], [{"id": 2, "name": "V-102"}]),
    ],
)
def test_equal_calls_can_make_two_things_or_give_two_pages(first, second):
    assert standing_of("V-101", call("next", {}, first), call("next", {}, second)) == ["fact"]


def test_a_failure_supersedes_nothing():
    assert standing_of("open", call("status", {}, "Door: open"), call("status", {}, "Door: error", True)) == ["fact"]


@pytest.mark.parametrize("note", ["The kiln reaches its heat by noon", "The kiln reaches its heat by noon. " * 9])
def test_arguments_and_their_echo_are_no_facts(note):
    assert set(standing_of("kiln", call("jot", {"note": note}, f"Noted: {note}"))) == {"call", "echo"}


def test_a_record_that_repeats_short_arguments_is_the_new_state():
    assert standing_of("Quay", call("move", {"to": "4 Quay Row"}, {"address": "4 Quay Row"})) == ["call", "fact"]


def test_the_items_under_a_rule_are_conditions():
    rule = "Entry is free if either holds:\n- It is raining\n\nWe sell:\n- Umbrellas"
    assert standing_of("raining", rule) == ["condition"]
    assert standing_of("Umbrellas", rule) == ["fact"]


@pytest.mark.parametrize(
    ("source", "standing"),
    [
        ("This page has been superseded.\n\nEntry costs £4.", "superseded"),
        ("# Prices (archived)\n\nEntry costs £4.", "superseded"),
        (Source("Entry costs £4.", "prices (obsolete).md"), "superseded"),
        ("Entry costs ~~£4~~ £6.", "superseded"),
        ("This page supersedes the 2019 list.\n\nEntry costs £4.", "fact"),
        ("Archived letters can be seen on request.\n\nEntry costs £4.", "fact"),
    ],
)
def test_a_document_can_say_that_it_is_out_of_date(source, standing):
    assert standing_of("£4", source) == [standing]


def test_a_tool_may_have_spaces_in_its_name():
    heading, result = read_sources(call("Search the shelves", {"for": "twine"}, "Aisle 9."))
    assert (heading.standing, result.plain, result.speaker) == ("call", "Aisle 9.", "tool")


PAYMENTS = call("list_payments", {}, [{"id": 6, "amount": 50.0, "day": 1}, {"id": 7, "amount": 1100.0, "day": 4}])


@pytest.mark.parametrize("others", [{}, {"day": 4.0, "note": None}, {"note": "a long reason " * 12}])
def test_an_update_that_is_only_acknowledged_replaces_the_fields_that_it_sets(others):
    segments = read_sources([PAYMENTS, call("update_payment", {"id": 7, "amount": 1200} | others, {"message": "ok"})])
    (old,) = (segment for segment in segments if segment.standing == "superseded")
    assert "1200" in segments[old.successor].plain
    assert [(part.plain, part.standing) for part in by_standing(segments, old.index)] == [
        ("id: 7, day: 4", "fact"),
        ("amount: 1100.0", "superseded"),
    ]


def test_two_updates_replace_the_fields_of_both():
    calls = call("set_amount", {"id": 7, "amount": 1200}, "ok"), call("setDay", {"id": 7, "day": 9}, "ok")
    assert [segment.replaced for segment in read_sources([PAYMENTS, *calls]) if segment.replaced] == [{"amount", "day"}]


@pytest.mark.parametrize(
    "later",
    [
        call("update_payment", {"id": 7, "amount": 1200}, "No such right", failed=True),
        call("update_payment", {"id": 7, "amount": 1200}, "Queued for approval"),
        call("preview_change", {"id": 7, "amount": 1200}, "ok"),
        call("create_payment", {"id": 7, "amount": 1200}, "ok"),
        call("update_payment", {"id": 8, "day": 4, "amount": 1200}, "ok"),
    ],
)
def test_a_call_that_changed_no_such_record_replaces_nothing(later):
    assert standing_of("1100", PAYMENTS, later) == ["fact"]
