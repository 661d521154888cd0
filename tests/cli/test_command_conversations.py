"""A file of chat messages, as a source of the command and as a column of an audit."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from sooth_core.audit import read_audited
from tests.conversation.chat import called, said

STORED = Path(__file__).parents[1] / "stored"
CHAT = [
    said("user", "What does a copy cost?"),
    *called("price_list", {}, "A copy costs 40 cents."),
    said("assistant", "A copy costs 75 cents."),
    said("user", "Are you sure?"),
]
ENDED = [*CHAT, said("assistant", "Yes, a copy costs 75 cents.")]
FORMS = {
    "list": lambda messages: json.dumps(messages, indent=2).encode(),
    "lines": lambda messages: "\r\n".join(map(json.dumps, messages)).encode("utf-8-sig"),
    "request": lambda messages: json.dumps({"model": "m", "messages": messages}).encode("utf-16"),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_last_reply_is_checked_and_does_not_support_itself(sooth, form):
    Path("chat.json").write_bytes(FORMS[form](ENDED))
    code, out, _ = sooth("--source chat.json --format json --log log")
    report, run = json.loads(out), json.loads(Path("log").read_text())
    assert code in (1, 2) and (report["answer"], report["question"]) == (ENDED[-1]["content"], "Are you sure?")
    assert report["verdicts"][0]["evidence"]["source"] == "price_list"
    assert (run["sources"], run["draft"]) == (["chat.json"], "chat.json")


def test_a_conversation_may_stand_beside_documents_and_come_from_standard_input(sooth):
    Path("reply.md").write_text("A copy costs 40 cents. The archive is open on weekdays.")
    code, out, _ = sooth("--source hours.txt - --text reply.md --format html", json.dumps(CHAT).encode())
    assert code == 0 and "price_list" in out and "hours.txt" in out


def test_what_could_not_be_read_is_in_the_report(sooth):
    picture = said("user", [{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}])
    Path("chat.json").write_text(json.dumps([picture, *ENDED]))
    assert "An image was not read" in sooth("--source chat.json")[1]


@pytest.mark.parametrize(
    ("messages", "sources", "cause"),
    [
        ([*CHAT, {"role": "user"}], "chat.json --text pass.md", 'chat.json: messages[5] has no "content"'),
        (CHAT, "chat.json", "does not end with the model's reply"),
        (ENDED, "hours.txt", "Give --text"),
        (ENDED, "chat.json ./chat.json", "Give --text"),
    ],
)
def test_an_error_names_its_cause(sooth, messages, sources, cause):
    Path("chat.json").write_text(json.dumps(messages))
    code, _, err = sooth(f"--source {sources}")
    assert code == 3 and cause in err


@pytest.mark.parametrize("text", [f"{json.dumps(ENDED)[:-1]},]", f"```json\n{json.dumps(ENDED)}\n```"])
def test_damaged_json_is_not_read_as_a_document(sooth, text):
    Path("chat.json").write_text(text)
    code, _, err = sooth("--source chat.json --text pass.md")
    assert code == 3 and "valid JSON" in err


def test_a_table_with_a_role_column_stays_a_document(sooth):
    Path("staff.json").write_text(json.dumps([{"name": "Ines", "role": "archivist", "desk": 14}]))
    Path("reply.md").write_text("Ines has desk 14.")
    assert sooth("--source staff.json --text reply.md")[0] == 0


@pytest.mark.parametrize("name", ["rows.jsonl", "rows.csv"])
def test_an_audit_reads_a_messages_column(sooth, name):
    rows = [
        {"messages": CHAT, "answer": "A copy costs 40 cents."},
        {"messages": ENDED, "answer": ""},
        {"messages": [*CHAT, {"role": "user"}], "answer": "Hello."},
    ]
    Path("rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with open("rows.csv", "w", newline="") as file:
        csv.writer(file).writerows([list(rows[0]), *([json.dumps(row["messages"]), row["answer"]] for row in rows)])
    assert sooth(f"audit {name} -o out.jsonl --workers 1")[0] == 3
    good, bad, malformed = read_audited("out.jsonl")
    assert good.report.ok and not bad.report.ok
    assert 'messages[5] has no "content"' in malformed.error


def test_a_record_of_version_1_still_audits(sooth):
    shutil.copy(STORED / "record-1.jsonl", "record.jsonl")
    assert sooth("audit record.jsonl -o out.jsonl --workers 1")[0] == 0
    [item] = read_audited("out.jsonl")
    assert (item.report.answer, item.report.metadata) == ("The shop is closed.", {"customer": 7})


def test_a_rows_time_is_the_conversations_today(sooth):
    messages = [said("user", "When is it?"), *called("booking", {}, "The reading room is booked for 4 March 2021.")]
    row = {"messages": messages, "answer": "Today is 3 March 2021.", "time": "2021-03-03T10:00:00Z"}
    Path("rows.jsonl").write_text(json.dumps(row))
    sooth("audit rows.jsonl -o out.jsonl --workers 1")
    assert [item.report.outcome for item in read_audited("out.jsonl")] == ["pass"]
