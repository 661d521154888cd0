"""Rows in the forms that RAGAS 0.4 and DeepEval 4 write."""

import csv
import io
import json

import pytest

from sooth_core import Source
from sooth_core.audit.exports import contexts
from sooth_core.audit.rows import read_rows
from sooth_core.reading.inputs import as_sources

QUESTION, ANSWER = "Where is order 7?", "It left Hull today."
CONTEXTS = ["Orders ship daily.", "Returns are free."]
CALL = {"name": "track", "type": "FUNCTION", "output": {"from": "Hull"}, "inputParameters": {"order": 7}}
TRACKED = ("track", '{"order": 7}', {"from": "Hull"})


def as_csv(row, spell=json.dumps):
    writer = csv.writer(file := io.StringIO())
    writer.writerows([row, [spell(value) if isinstance(value, list) else value for value in row.values()]])
    return file.getvalue()


def read(tmp_path, content):
    (path := tmp_path / "rows").write_text(content, encoding="utf-8")
    [row] = read_rows(path)
    return row


def said(row):
    """The documents, the user's words and the calls that the row is checked against."""
    sources = as_sources(row.sources)
    calls = [
        (source.call.name, source.call.arguments, json.loads(source.call.result)) for source in sources if source.call
    ]
    return *([source.text for source in sources if source.speaker == who] for who in ("document", "user")), calls


GOLDEN = {
    "input": QUESTION,
    "actual_output": ANSWER,
    "expected_output": "It is on its way.",
    "retrieval_context": CONTEXTS,
    "context": None,
    "source_file": None,
    "tools_called": [CALL],
    "expected_tools": [{"name": "refund"}],
}
JOINED = GOLDEN | {"retrieval_context": "|".join(CONTEXTS)}
CASE = {"name": "a", "input": QUESTION, "actualOutput": ANSWER, "retrievalContext": CONTEXTS, "toolsCalled": [CALL]}
RUN = {"testFile": "test_shop.py", "testCases": [CASE], "conversationalTestCases": []}


@pytest.mark.parametrize(
    "content",
    [json.dumps([GOLDEN], indent=4), json.dumps(JOINED), as_csv(JOINED), json.dumps(RUN), json.dumps(RUN, indent=2)],
    ids=["json", "jsonl", "csv", "test run", "indented test run"],
)
def test_deepeval_gives_each_context_and_each_call(tmp_path, content):
    row = read(tmp_path, content)
    assert (row.question, row.answer) == (QUESTION, ANSWER)
    assert said(row) == (CONTEXTS, [QUESTION], [TRACKED])


def test_calls_alone_are_sources(tmp_path):
    row = {"input": QUESTION, "actual_output": ANSWER, "tools_called": [CALL]}
    assert said(read(tmp_path, as_csv(row))) == ([], [QUESTION], [TRACKED])
    assert "tools_called is not a list" in read(tmp_path, as_csv(row | {"tools_called": "track"})).error


TABLE = "| boat | fee |\n|---|---|\n|Tern|9|\n| Skua | 12 |"


@pytest.mark.parametrize(
    "parts",
    [
        ["One.", "Two.\n", "Three."],
        ["Home | Prices | Help", "Two."],
        [TABLE],
        [f"Fees:\n{TABLE}\nAsk us.", "Two."],
        ["One.", TABLE, "Two.", TABLE, TABLE],
    ],
)
def test_a_bar_inside_a_context_does_not_split_it(parts):
    assert contexts("|".join(parts)) == parts


def test_a_context_keeps_the_name_of_its_source():
    assert contexts("deepeval_source=terms.md,deepeval_context=Free.|Two.") == [Source("Free.", "terms.md"), "Two."]


def test_only_deepevals_columns_are_split_and_the_digest_is_that_of_the_cell(tmp_path):
    ours = read(tmp_path, json.dumps({"answer": "a", "sources": "b|c"}))
    theirs = read(tmp_path, json.dumps({"actual_output": "a", "context": "b|c"}))
    assert (ours.sources, theirs.sources, theirs.digest) == (["b|c"], ["b", "c"], ours.digest)


TURNS = [
    {"role": "user", "content": QUESTION, "retrieval_context": None, "tools_called": None},
    {"role": "assistant", "content": ANSWER, "retrieval_context": CONTEXTS[1:], "tools_called": [CALL]},
]


@pytest.mark.parametrize("write", [json.dumps, as_csv])
def test_a_deepeval_conversation_is_checked_on_its_last_reply(tmp_path, write):
    row = read(tmp_path, write({"scenario": "A late order", "turns": TURNS, "context": CONTEXTS[0]}))
    assert (row.answer, said(row)) == (ANSWER, (CONTEXTS, [QUESTION], [TRACKED]))


@pytest.mark.parametrize("write", [json.dumps, lambda row: as_csv(row, str)], ids=["jsonl", "csv"])
def test_a_ragas_conversation_gives_each_result_to_its_call(tmp_path, write):
    made = [{"name": "track", "args": {"order": 7}}, {"name": "stock", "args": {}}]
    messages = [
        {"content": QUESTION, "type": "human"},
        {"content": "", "type": "ai", "tool_calls": made},
        {"content": '{"from": "Hull"}', "type": "tool"},
        {"content": "3", "type": "tool"},
        {"content": ANSWER, "type": "ai"},
    ]
    row = read(tmp_path, write({"user_input": messages, "reference": "It is on its way."}))
    assert (row.answer, said(row)) == (ANSWER, ([], [QUESTION], [TRACKED, ("stock", "{}", 3)]))
