"""What a hosted judge is shown of a conversation."""

import json

from stand_ins import POOL

from sooth_core import Verifier
from tests.conversation.chat import called, said


def passages_with(data, words):
    return [passage for passage in data["passages"] if words in passage["text"]]


def test_a_judge_sees_who_said_what_and_when(server, hosted):
    messages = [
        said("system", POOL),
        said("user", "Please rent me a locker."),
        *called("rent_locker", {"size": "small"}, "Error: none is left."),
        said("assistant", "Towels are gold."),
        said("user", "I can see an empty one."),
    ]
    Verifier(judge=hosted()).verify("Lockers cost nothing.", messages)
    [data] = server.shown()

    def about(words):
        [passage] = passages_with(data, words)
        return passage["from"], passage["turn"], passage.get("failed", False)

    assert about("Lockers are free") == ("system", 0, False)
    assert about("none is left") == ("tool", 1, True)
    assert about("an empty one") == ("user", 2, False)
    assert data["turn"] == 2
    assert "Towels" not in json.dumps(data)
    assert "events of a conversation" in json.dumps(server.requests)


def test_documents_come_without_a_conversations_fields_and_rules(server, hosted):
    Verifier(judge=hosted()).verify("Lockers cost nothing.", POOL)
    assert {key for passage in server.shown()[0]["passages"] for key in passage} == {"id", "source", "text"}
    assert "events of a conversation" not in json.dumps(server.requests)


def test_a_replaced_result_names_the_later_one(server, hosted):
    messages = [
        said("user", "How is locker L7?"),
        *called("get_locker", {"id": "L7"}, {"id": "L7", "state": "jammed"}),
        *called("get_locker", {"id": "L7"}, {"id": "L7", "state": "mended"}),
    ]
    Verifier(judge=hosted()).verify("It works again.", messages)
    [earlier], [later] = (passages_with(server.shown()[0], state) for state in ("jammed", "mended"))
    assert earlier["replaced_by"] == later["id"]


def test_a_record_that_a_call_changed_names_the_fields(server, hosted):
    messages = [
        said("user", "Move locker L7 to Noor."),
        *called("get_locker", {"id": "L7"}, {"id": "L7", "holder": "Bo", "size": "tall"}),
        *called("update_locker", {"id": "L7", "holder": "Noor"}, {"ok": True}),
    ]
    Verifier(judge=hosted()).verify("The tall locker is Noor's.", messages)
    assert passages_with(server.shown()[0], "size: tall")[0]["replaced_only"] == ["holder"]


def test_every_part_of_a_long_conversation_has_its_latest_call(server, hosted):
    shelves = " ".join(f"Shelf {number} holds crates of syrup." for number in range(400))
    messages = [said("system", shelves), said("user", "Go on."), *called("open_gate", {}, "")]
    Verifier(judge=hosted(max_bytes=14_000, max_parts=3)).verify("There is a sauna by the shelf.", messages)
    assert len(server.sizes) == 3 and max(server.sizes) <= 14_000
    assert all(passages_with(data, "gate") for data in server.shown())


def test_a_row_that_matches_a_record_whole_is_not_sent(server, hosted):
    records = [{"id": "LK-4471", "size": "small", "price": 16}, {"id": "LK-5902", "size": "large", "price": 29}]
    answer = "| ID | Size | Price |\n|---|---|---|\n| LK-4471 | small | 16 |\n\nThere is a sauna."
    report = Verifier(judge=hosted()).verify(answer, json.dumps(records))
    [row] = [verdict for verdict in report.verdicts if "LK-4471" in verdict.text]
    assert row.kind == "PASS" and "LK-4471" in row.evidence.text
    assert "LK-4471" not in " ".join(claim["text"] for claim in server.shown()[0]["claims"])
    assert report.outcome == "review"
