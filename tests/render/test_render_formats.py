"""What every format owes its reader, and the layouts of the text formats."""

import json
import re
import unicodedata
from dataclasses import replace
from datetime import date
from html.parser import HTMLParser

import pypdfium2
import pytest
from jsonschema import Draft202012Validator, ValidationError
from markdown_it import MarkdownIt
from samples import AWKWARD, STORED, TERMS, checked, filled_with, outage, with_every_option

from sooth_core import InputError, Report, verify
from sooth_core._utils.escaping import one_line
from sooth_core.render import FORMATS, render
from sooth_core.report_format import report_schema
from tests.snippets import run_snippets

VIEWS = (*FORMATS, "terminal", "notebook", "str")
COLOUR = re.compile("\x1b\\[[0-9;]*m")


def shown(report, view, sources=None):
    if view in ("notebook", "str"):
        return report._repr_html_() if view == "notebook" else str(report)
    made = render(report, view, sources=sources)
    if view == "pdf":
        return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(made)).replace("\r", "")
    return COLOUR.sub("", made) if view == "terminal" else made


class Elements(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, [name for name, _ in attributes]))


@pytest.mark.parametrize("view", VIEWS)
def test_evidence_gives_its_page(view):
    assert re.search(r'page"?:? 2', shown(checked(), view))


@pytest.mark.parametrize("view", VIEWS)
def test_a_check_that_did_not_run_says_so(view):
    text = shown(outage(), view)
    assert "The judge timed out." in text
    assert re.search("Not checked|unchecked", text)


@pytest.mark.parametrize("view", [*FORMATS, "terminal", "notebook"])
def test_a_structured_answer_names_its_fields(view):
    assert "$.total" in shown(checked({"total": 192.5}, {"total": 129.5}), view)


@pytest.mark.parametrize("answer", ["", "Hello!"])
@pytest.mark.parametrize("view", VIEWS)
def test_an_answer_without_claims_has_a_report(view, answer):
    assert re.search("(?i)no.claims|FAIL 0", shown(checked(answer), view))


@pytest.mark.parametrize("text", AWKWARD, ids=ascii)
@pytest.mark.parametrize("view", VIEWS)
def test_no_control_character_gets_through(view, text):
    report, source = filled_with(text)
    made = shown(report, view, source)
    assert {letter for letter in made if unicodedata.category(letter) in ("Cc", "Cs", "Cf", "Zl")} <= {"\n"}


@pytest.mark.parametrize("view", ["md", "plain", "json", "str"])
def test_no_workflow_command_gets_through(view):
    assert not re.search(r"(?m)^\s*::|##\[", shown(filled_with(AWKWARD[-1])[0], view))


@pytest.mark.parametrize("text", AWKWARD, ids=ascii)
@pytest.mark.parametrize("view", ["html", "notebook"])
def test_text_adds_no_element_or_attribute(view, text):
    def elements(text):
        report, source = filled_with(text)
        return Elements(shown(report, view, source)).found

    assert elements(text) == elements("".join(letter if letter in "\r\n" else "x" for letter in text))


@pytest.mark.parametrize("text", AWKWARD[:-1], ids=ascii)
def test_markdown_shows_text_as_it_was_written(text):
    tokens = MarkdownIt("gfm-like").parse(render(filled_with(text)[0], "md"))
    cells = [tokens[at + 1].children for at, token in enumerate(tokens) if token.type == "td_open"]
    assert len(cells) == 6
    assert [(part.type, part.content) for part in cells[1]] == [("text", one_line(text))]
    inline = [part.type for token in tokens for part in token.children or () if part.type != "text"]
    assert inline == ["strong_open", "strong_close", "code_inline"]


def test_markdown_escapes_dollars_only_where_they_could_make_mathematics():
    assert "| It is $5. |" in render(checked("It is $5."), "md")
    assert r"| It is \$5 or \$6. |" in render(checked("It is $5 or $6."), "md")


def test_plain_keeps_its_layout():
    assert render(Report.from_dict(STORED), "plain") == (
        "PASS 1  FAIL 1  REVIEW 1  UNCHECKABLE 1  (threshold 0.60)\n"
        "UNCHECKABLE 0.08  line 1  [uncheckable] Hello!\n"
        "FAIL        0.96  line 2  [contradicted] Entry costs £9.\n"
        "PASS        0.99  line 2  [supported] Lockers are free.\n"
        "REVIEW      0.94  line 2  [not_found] There is a sauna.\n"
    )


def test_markdown_keeps_its_layout():
    made = render(Report.from_dict(STORED), "md")
    assert made.startswith("# Sooth\n\n**PASS 1 · FAIL 1 · REVIEW 1 · UNCHECKABLE 1** — threshold 0.60\n\n| # | Claim")
    assert (
        "| 2 | Entry costs £9. | ❌ FAIL | ████████ 0.96 | reason: contradicted · supports 0.04 / contradicts 0.96 / "
        'not_found 0.00 · details 0.05 · missing #s: £9 | `lido.txt:1` "Entry costs £6." |\n'
    ) in made
    assert made.endswith("## Needs review\n\n- line 1: Hello!\n- line 2: There is a sauna.\n")


def test_the_terminal_marks_the_faulty_words_above_their_evidence(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    lines = render(checked(), "terminal").splitlines()
    at = next(at for at, line in enumerate(lines) if "FAIL" in line)
    assert lines[at].endswith("Entry costs \x1b[1;4;31m£9\x1b[0m.")
    assert lines[at + 1].endswith("Entry costs \x1b[1;4;32m£6\x1b[0m.")


def test_the_terminal_marks_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    made = render(checked(), "terminal")
    assert "\x1b[1;4m£9" in made
    assert not re.search("[\\[;]3\\dm", made)


def test_a_narrow_terminal_loses_no_text(monkeypatch):
    monkeypatch.setenv("COLUMNS", "44")
    claim = f"The [bold]sauna[/bold] :smile: {'门' * 50} {'long' * 30}"
    made = shown(checked(claim), "terminal")
    assert "".join(claim.split()) in "".join(made.split())
    assert max(len(line) + line.count("门") for line in made.splitlines()) <= 44


def test_a_notebook_gets_nothing_that_reaches_beyond_its_cell():
    found = Elements(checked()._repr_html_()).found
    assert {tag for tag, _ in found} == {"div", "span", "b", "u", "q", "br", "details", "summary"}
    assert {name for _, names in found for name in names} == {"class", "style", "title", "open"}


@pytest.mark.parametrize("text", AWKWARD, ids=ascii)
def test_json_reads_back_unchanged(text):
    report, _ = filled_with(text)
    assert Report.from_dict(json.loads(render(report, "json"))) == report


def test_json_holds_any_metadata():
    report = replace(checked(), metadata={"day": date(2026, 3, 3), (1, 2): [float("nan"), 1.5, True]})
    assert json.loads(render(report, "json"))["metadata"] == {"day": "2026-03-03", "(1, 2)": ["nan", 1.5, True]}


def test_reports_fit_the_schema():
    Draft202012Validator.check_schema(report_schema())
    real = [verify("Entry costs £9. Lockers are free. Thanks!", TERMS), verify({"total": 9}, {"total": 6})]
    scripted = [checked(), checked(""), checked(sources=[]), outage()]
    for data in (STORED, *(json.loads(render(report, "json")) for report in real + scripted)):
        Draft202012Validator(report_schema()).validate(data)


def test_the_schema_names_every_key():
    schema, data = report_schema(), with_every_option().to_dict()
    verdict = data["verdicts"][1]
    assert list(schema["properties"]) == list(data)
    for name, part in {"verdict": verdict, "evidence": verdict["evidence"], "finding": verdict["findings"][0]}.items():
        assert set(schema["$defs"][name]["properties"]) == set(part)
    Draft202012Validator(schema).validate(data)


@pytest.mark.parametrize("view", VIEWS)
def test_an_ignored_claim_and_a_skipped_source_are_shown_as_such(view):
    text = shown(with_every_option(), view)
    assert "scan.pdf has no text." in text
    assert re.search("(?i)ignored", text)
    assert not re.search("(?i)ignored|skipped:", shown(checked(), view))


@pytest.mark.parametrize("view", ["html", "terminal", "notebook", "pdf"])
def test_evidence_from_a_conversation_says_who_spoke_and_when(view):
    assert "tool, turn 3" in shown(with_every_option(), view)


def test_a_page_holds_the_lines_around_the_evidence_and_the_rest_only_when_asked():
    lines = [f"Locker {number} belongs to member M{number}x." for number in range(11)]
    lines[5] = "Entry costs £6."
    source = "\n".join(lines)
    report = checked("Entry costs £9.", source)
    assert re.findall(r"M(\d+)x", render(report, "html", sources=source)) == ["3", "4", "6", "7"]
    assert len(re.findall(r"M\d+x", render(report, "html", sources=source, whole_sources=True))) == 10


@pytest.mark.parametrize("change", [{"schema_version": 2}, {"risk": 2}, {"outcome": "ok"}, {"verdicts": [{}]}])
def test_the_schema_refuses_a_damaged_report(change):
    with pytest.raises(ValidationError):
        Draft202012Validator(report_schema()).validate(STORED | change)


def test_wrong_arguments_are_named():
    with pytest.raises(InputError, match=r"'rtf'.*md, plain"):
        render(checked(), "rtf")
    with pytest.raises(InputError, match="dict"):
        render(STORED, "md")


def test_the_snippets_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_snippets("docs/reports.md")
    assert "Returns are accepted within" in (tmp_path / "report.html").read_text("utf-8")
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
