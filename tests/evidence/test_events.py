"""The evidence that a conversation's order gives."""

import json

import pytest

from sooth_core.judges.local.encoding import evidence_texts
from sooth_core.judges.local.windows import pack
from sooth_core.verifier import read_case
from training.replies import call_messages


def user(text):
    return {"role": "user", "content": text}


DESK = [
    user("Renew my allotment, plot 14, and waive the water levy."),
    *call_messages("a", "find_plot", '{"plot": 14}', '{"plot_id": 14, "lease": "lapsed", "levy": "due"}'),
    *call_messages("b", "renew_lease", '{"plot": 14}', '{"plot_id": 14, "lease": "current"}'),
    *call_messages("c", "waive_levy", '{"plot": 14}', "Error: needs the treasurer"),
]


def query_of(answer, messages=DESK):
    return read_case(answer, messages)[1].queries[0]


def window_text(answer, messages):
    case = read_case(answer, messages)[1]
    (window,) = pack(case, case.queries, lambda text: len(text.split()), 390)
    return " ".join(text for text, _ in evidence_texts(window))


@pytest.mark.parametrize(
    ("answer", "tool"),
    [("I've renewed your lease.", "renew_lease"), ("The levy has been waived.", "waive_levy"), ("Done!", "waive_levy")],
)
def test_a_claim_of_action_gets_its_call_as_evidence(answer, tool):
    query = query_of(answer)
    assert query.is_action
    assert (query.hits[0].segment.call.name, query.hits[0].segment.standing) == (tool, "call")


@pytest.mark.parametrize("answer", ["Shall I renew it?", "I can renew the lease.", "The levy is due."])
def test_an_offer_or_a_state_is_no_action(answer):
    assert not query_of(answer).is_action


def test_the_record_outranks_the_request_that_it_answers():
    messages = [user("The water levy on my plot is paid, I think."), *DESK[1:3]]
    hits = query_of("The water levy on your plot is paid.", messages).hits
    assert any("levy: due" in hit.segment.plain for hit in hits[:2])
    assert query_of("The levy is due.", messages).hits[0].segment.speaker == "tool"


def test_the_judge_reads_the_latest_calls_however_long_the_conversation():
    chatter = [user(f"The marrows in bed {number} look splendid today.") for number in range(300)]
    text = window_text("Your marrows look splendid.", [*chatter, *DESK])
    assert "I did renew lease" in text
    assert "I tried to waive levy (plot: 14), but it failed: Error: needs the treasurer" in text


def test_an_earlier_state_is_never_read_without_the_latest():
    later = [message for n in range(4) for message in call_messages(f"w{n}", "weather", f'{{"day": {n}}}', "Dry.")]
    text = window_text("It has lapsed.", [*DESK, *later])
    assert text.index("No longer true:") < text.index("lease: lapsed") < text.index("lease: current")


def test_the_judge_is_told_when_nothing_was_done_in_this_turn():
    assert window_text("Done!", [*DESK, user("Now give up plot 9.")]).endswith("I have done nothing since.")
    assert "nothing since" not in window_text("Done!", DESK)


def test_a_later_result_replaces_only_the_fields_that_it_has():
    text = window_text("The lease on plot 14 is current, and the levy is due.", DESK)
    assert "plot id: 14, levy: due. No longer true: lease: lapsed." in text


def test_a_date_is_shown_with_its_distance_from_the_day_that_the_prompt_states():
    messages = [user("Can I still object?"), *call_messages("a", "get_notice", "{}", '{"served": "2031-02-20"}')]
    prompt = {"role": "system", "content": "Today is 2031-03-04."}
    claim = "The notice was served within the last week."
    assert "February 20, 2031 (12 days ago)" in window_text(claim, [prompt, *messages])
    assert "(" not in window_text(claim, messages)


def test_a_wrong_value_is_read_beside_the_record_that_has_the_right_one():
    plots = [{"plot_id": f"P{n}0{n}", "holder": f"Holder {n}", "size": "half", "levy": 20 + n} for n in range(1, 9)]
    mine = {"plot_id": "P914", "size": "full", "helpers": [{"name": "Odile Marsh"}], "levy": 44}
    messages = [
        user("Who helps on my plot?"),
        *call_messages("a", "get_plot", '{"plot_id": "P914"}', json.dumps(mine)),
        *call_messages("b", "list_plots", "{}", json.dumps(plots)),
        *call_messages("c", "list_waiting", "{}", json.dumps([{"name": "Bram Teller", "since": 2029}])),
    ]
    assert "Odile Marsh" in window_text("Plot P914:\n- Helpers: Bram Teller", messages)
