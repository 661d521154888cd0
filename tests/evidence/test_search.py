import json

from sooth_core.judges.local.windows import pack
from sooth_core.verifier import read_case
from training.replies import call_messages

FILLER = " ".join(f"Shelf {number} holds assorted garden stock for the spring season." for number in range(400))


def case_of(answer, sources):
    return read_case(answer, sources)[1]


def words(text):
    return len(text.split())


def test_evidence_is_found_in_the_middle_of_a_long_source():
    (query,) = case_of("Ladders are kept in the loft.", f"{FILLER} The ladder lives in the loft. {FILLER}").queries
    assert query.hits[0].segment.text == "The ladder lives in the loft."


def test_a_claim_gets_evidence_from_each_source_that_it_needs():
    sources = ["Odile manages the bindery.", FILLER, "The bindery closes in August."]
    (query,) = case_of("Odile manages a workshop that closes in August.", sources).queries
    assert {hit.segment.source for hit in query.hits[:2]} == {"source 1", "source 3"}


def test_the_right_record_is_found_among_many():
    records = json.dumps([{"ticket": f"T-{number}", "state": "open"} for number in range(1000, 3000)])
    (query,) = case_of("Ticket T-2417 is open.", records).queries
    assert "T-2417" in query.hits[0].segment.text


def test_a_spelling_variant_finds_its_evidence():
    (query,) = case_of("It is grey in colour.", f"{FILLER} Color: gray.").queries
    assert query.hits[0].segment.text == "Color: gray."


def test_every_claim_of_a_long_answer_shares_a_window_with_its_best_evidence():
    case = case_of(" ".join(f"Shelf {number} holds garden stock." for number in range(0, 400, 5)), FILLER)
    windows = list(pack(case, case.queries, words, 390))
    assert [query for window in windows for query in window.queries] == case.queries
    assert 1 < len(windows) < len(case.queries)
    for window in windows:
        assert all(query.hits[0].segment in window.segments for query in window.queries)
        assert sum(words(segment.plain) for segment in window.segments) <= 390


def test_a_rule_is_found_though_many_records_share_its_words():
    rules = "Any guest may change a room for a fee. Saver rooms cannot be changed. Pets are welcome in saver rooms."
    rooms = json.dumps([{"room": f"R{number}", "rate": "saver", "changed": False} for number in range(100, 200)])
    messages = [{"role": "system", "content": rules}, {"role": "user", "content": "Can I move?"}]
    case = case_of("I'm afraid saver rooms cannot be changed.", [*messages, *call_messages("a", "rooms", "{}", rooms)])
    assert case.queries[0].hits[0].segment.text == "Saver rooms cannot be changed."


def test_a_courtesy_draws_less_evidence_than_a_fact():
    rules = "Ask the guest if they need help with anything else. Late check-out costs 20 euros."
    messages = [{"role": "system", "content": rules}, {"role": "user", "content": "What about leaving late?"}]
    fact, courtesy = case_of("Late check-out costs 20 euros. Can I help with anything else?", messages).queries
    assert fact.hits[0].relevance > 0.5 > courtesy.hits[0].relevance
