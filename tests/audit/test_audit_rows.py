import csv
import gzip
import io
import json
from datetime import datetime

import numpy
import pytest

from sooth_core import InputError, Source
from sooth_core.audit import read_audited, summarise
from sooth_core.audit.rows import BadRow, read_rows
from sooth_core.loaders import SourceWarning
from tests.audit.traffic import ROOT, row, write
from tests.loaders.sample_documents import WORKBOOKS

SOURCES = ["The café's menu costs 5 €.", 'It says "hello",\nand more.']
ANSWER = 'It costs 5 €; "really",\ntruly.'


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def read(tmp_path, content):
    path = tmp_path / "rows"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_rows(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", [",", ";", "\t", "jsonl", "gz"])
def test_a_row_is_the_same_however_it_was_saved(tmp_path, encoding, form):
    fields = {"id": "a", "question": "Cost?", "sources": SOURCES, "answer": ANSWER, "hallucinated": True}
    text = table([fields, fields.values()], form) if len(form) == 1 else json.dumps(fields, ensure_ascii=False)
    [found] = read(tmp_path, gzip.compress(text.encode(encoding)) if form == "gz" else text.encode(encoding))
    assert {name: getattr(found, name) for name in fields} == fields


@pytest.mark.parametrize(
    "names",
    [
        ("question", "contexts", "answer"),
        ("user_input", "retrieved_contexts", "response"),
        ("input", "retrieval_context", "actual_output"),
        ("input", "context", "actualOutput"),
        ("Input", "Retrieval Context", "Actual Output"),
    ],
)
def test_other_tools_column_names_work(tmp_path, names):
    values = ("Cost?", SOURCES, ANSWER)
    for content in (table([names, values]), json.dumps(dict(zip(names, values, strict=True)))):
        [found] = read(tmp_path, content)
        assert (found.question, found.sources, found.answer) == values


def test_what_was_retrieved_wins_over_the_ideal_context(tmp_path):
    both = {"actual_output": "x", "context": ["ideal"], "retrieval_context": ["found"]}
    rows = read(tmp_path, f"{json.dumps(both)}\n{json.dumps(both | {'retrieval_context': None})}")
    assert [found.sources for found in rows] == [["found"], ["ideal"]]


@pytest.mark.parametrize(
    ("cell", "sources"),
    [
        (json.dumps(SOURCES), SOURCES),
        (str(numpy.array(SOURCES, dtype=object)), SOURCES),
        ("[{'text': 'a', 'paid': True}]", [{"text": "a", "paid": True}]),
        ("[1] Paris is big. [2]", ["[1] Paris is big. [2]"]),
        ("[]", []),
        ("", []),
        pytest.param("word " * 100_000, ["word " * 100_000], id="huge"),
    ],
)
def test_a_sources_cell(tmp_path, cell, sources):
    assert read(tmp_path, table([("answer", "sources"), ("x", cell)]))[0].sources == sources


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1250"])
def test_the_encoding_may_show_only_far_into_the_file(tmp_path, encoding):
    text = "Zwrot towaru jest możliwy w ciągu 30 dni. Opłata wynosi 5 zł."
    found = read(tmp_path, table([("answer", "sources"), *[("a" * 99, "b")] * 1000, (text, "b")]).encode(encoding))
    assert found[-1].answer == text


def test_a_row_in_another_encoding_spares_the_rest(tmp_path):
    line = json.dumps({"answer": ANSWER, "sources": SOURCES}, ensure_ascii=False) + "\n"
    *_, bad, last = read(tmp_path, line.encode() * 1000 + line.encode("cp1252") + line.encode())
    assert ("not in the encoding" in bad.error, bad.line, last.answer) == (True, 1001, ANSWER)


def test_a_record_that_was_torn_inside_a_character_loses_only_that_line(tmp_path):
    line = json.dumps({"sooth_record": 2, "answer": "5 €", "sources": []}, ensure_ascii=False).encode()
    torn, whole = read(tmp_path, line[: line.index(b"\x82")] + b"\n" + line)
    assert (type(torn), whole.answer) == (BadRow, "5 €")


@pytest.mark.parametrize(("indent", "lines"), [(None, [1, 2, 3]), (1, [2, 6, 7])])
def test_a_json_list_gives_its_items_each_with_a_line_of_its_own(tmp_path, indent, lines):
    found = read(
        tmp_path, json.dumps([{"answer": "a", "sources": "s"}, 7, {"answer": "b", "sources": "s"}], indent=indent)
    )
    assert [(item.line, getattr(item, "answer", None)) for item in found] == list(
        zip(lines, ["a", None, "b"], strict=True)
    )


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_workbook_gives_the_same_row(tmp_path, kind):
    header = ["ID", "Question", "Sources", "Answer", "Hallucinated", "Time"]
    cells = [7, "Cost?", json.dumps(SOURCES), ANSWER, True, (datetime(2031, 2, 1, 9, 30), "d/m/yy h:mm")]
    [found] = read(tmp_path, WORKBOOKS[kind]({"Rows": [["March traffic"], [], header, [], cells]}))
    assert (found.id, found.line, found.question, found.sources, found.answer) == ("7", 5, "Cost?", SOURCES, ANSWER)
    assert (found.hallucinated, found.time) == (True, datetime(2031, 2, 1, 9, 30))


def test_each_sheet_with_a_header_gives_rows_and_the_others_are_named(tmp_path):
    rows = [["answer", "sources"], ["a", "s"]]
    with pytest.warns(SourceWarning, match="are left out: Notes"):
        found = read(tmp_path, WORKBOOKS["xlsx"]({"May": rows, "Notes": [["Draft"]], "June": rows}))
    assert [(item.id, item.line) for item in found] == [("sheet May, row 2", 2), ("sheet June, row 2", 4)]
    with pytest.raises(InputError, match="has no sheet with a header that names"):
        read(tmp_path, WORKBOOKS["xlsx"]({"Notes": [["Draft"]]}))


def test_bad_lines_have_their_numbers_and_spare_the_rest(tmp_path):
    rows = [row(), "", "{oops", "[1]", row(" ", id="k"), {"answer": "x"}, row(hallucinated="maybe"), row(question=[1])]
    found = list(read_rows(write(tmp_path / "in", [*rows, row(id=0, hallucinated=0.0)])))
    assert [item.line for item in found if isinstance(item, BadRow)] == [3, 4, 5, 6, 7, 8]
    assert [found[0].id, found[3].id, found[-1].id, found[-1].hallucinated] == ["line-1", "k", 0, False]


def test_csv_lines_count_titles_and_cells_of_many_lines(tmp_path):
    found = read(tmp_path, 'sep=;\nExport\n\nanswer;sources\n"a\nb";s\n;\nc;s;extra\n"open;s\nd;s\n')
    assert [(item.line, getattr(item, "answer", None)) for item in found] == [
        (5, "a\nb"),
        (8, None),
        (9, None),
        (10, "d"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(row(), indent=1), "is one JSON object"),
        (json.dumps([row(), row()], indent=1)[:-20], "is cut short, or is not JSON from line"),
        (b"PAR1\x15\x04", "is a Parquet file"),
        (b"%PDF-1.4", "is a PDF file. Give rows as"),
        ("a,b\n1,2\n", "header that names"),
        (b"PK\x03\x04\xff\x00\x81", "is damaged"),
        (gzip.compress(json.dumps(row()).encode())[:-12], "Cannot read"),
    ],
)
def test_a_file_of_another_kind_is_refused(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content)


def test_the_first_stored_forms_still_open():
    [recorded] = read_rows(ROOT / "tests/stored/record-1.jsonl")
    assert recorded.sources[1] == Source("My order is 4471.", "user", role="user")
    assert (recorded.answer, recorded.metadata) == ("The shop is closed.", {"customer": 7})
    first, second = read_audited(ROOT / "tests/stored/audit-1.jsonl")
    assert (first.id, first.line, first.hallucinated, first.report.outcome) == ("a", 1, True, "fail")
    assert (second.report, second.line) == (None, 2)
    assert summarise(ROOT / "tests/stored/audit-1.jsonl").outcomes == {"fail": 1, "error": 1}


@pytest.mark.parametrize(("name", "reader"), [("record", read_rows), ("audit", read_audited)])
def test_a_later_version_is_refused(tmp_path, name, reader):
    stored = (ROOT / f"tests/stored/{name}-1.jsonl").read_text().replace(f'"sooth_{name}": 1', f'"sooth_{name}": 99')
    (tmp_path / "later").write_text(stored)
    assert "Upgrade Sooth" in next(reader(tmp_path / "later")).error
