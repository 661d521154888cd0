import json
from html.parser import HTMLParser

import pytest

from sooth_core import verify
from sooth_core.audit import audit, read_audited
from sooth_core.audit.rates import Rate
from sooth_core.audit.summary import THRESHOLDS
from sooth_core.cli import audit as command
from sooth_core.cli.main import main
from tests.audit.traffic import BAD, GOOD, SOURCE, UNSURE, row, scripted, write
from tests.snippets import run_snippets

LABELLED = [
    *[row(GOOD, hallucinated=False)] * 3,
    row(UNSURE, hallucinated=False, id="unsure"),
    row(BAD, hallucinated=True, id="bad"),
    row(GOOD, hallucinated=True),
    row(GOOD, sources=[], id="bare"),
    row("It is broken.", hallucinated=True, id="choked"),
]


def summary_of(folder, rows, **options):
    source = write(folder / "in.jsonl", rows)
    return audit(source, folder / f"out{options}.jsonl", verifier=scripted(**options), workers=1)


@pytest.mark.parametrize(
    ("count", "total", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))]
)
def test_intervals_are_wilsons(count, total, interval):
    assert Rate(count, total).interval == pytest.approx(interval, abs=1e-4)


def test_what_could_not_be_checked_never_counts_as_passed(tmp_path):
    summary = summary_of(tmp_path, LABELLED)
    assert summary.outcomes == {"pass": 4, "review": 1, "fail": 1, "unchecked": 1, "error": 1}
    assert summary.rates() == {"flagged": Rate(3, 7), "caught": Rate(1, 2), "false_alarms": Rate(1, 4)}
    assert summary.rates("fail") == {"flagged": Rate(2, 7), "caught": Rate(1, 2), "false_alarms": Rate(0, 4)}
    assert [item.id for item in summary.worst] == ["bad", "unsure", "bare"]
    assert summary.reasons.total() == 3
    assert "False alarms  25.0% (4.6% to 69.9%), 1 of 4 good answers" in str(summary)
    assert "line 8 (id choked): The judge choked." in str(summary)


@pytest.mark.parametrize("threshold", [0.3, 0.55, 0.56, 0.7, 1.0])
def test_the_plot_shows_what_an_audit_at_another_threshold_finds(tmp_path, threshold):
    plotted = summary_of(tmp_path, LABELLED).trade_off()
    at = THRESHOLDS.index(threshold)
    assert {name: rates[at] for name, rates in plotted.items()} == summary_of(
        tmp_path, LABELLED, threshold=threshold
    ).rates()


def test_a_summary_of_nothing_but_errors(tmp_path):
    summary = summary_of(tmp_path, ["{oops"])
    assert summary.rates() == {}
    assert "not JSON" in str(summary)
    assert "not JSON" in summary.to_html()


def test_users_text_stays_text(tmp_path):
    odd = "<script>x</script><img src=x>\x1b[2J\ud83d\u2028"
    rows = [row("It is closed & <kbd>shut\x1b.", id=odd, question=odd, sources=[{"text": SOURCE, "name": odd}])]
    summary = summary_of(tmp_path, [*rows, {"id": odd}])
    tags, parser, page = set(), HTMLParser(), summary.to_html()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(page.encode().decode())
    assert {"svg", "mark", "blockquote"} <= tags
    assert not tags & {"script", "img", "kbd"}
    assert "\x1b" not in page + str(summary)
    assert [item.id for item in read_audited(tmp_path / "out{}.jsonl")] == [odd, odd]


def test_the_command_with_the_real_model_and_two_workers(tmp_path, capsys):
    rows = [
        row(answer, sources=["The lamp costs 45 euros."], question="What does the lamp cost?", hallucinated=bad)
        for answer, bad in [("The lamp costs 45 euros.", False), ("The lamp costs 79 euros.", True)]
    ]
    source, out, page = write(tmp_path / "in.jsonl", rows), tmp_path / "out.jsonl", tmp_path / "page.html"
    arguments = ["audit", str(source), "-o", str(out), "--html", str(page), "--workers", "2"]
    assert main(arguments) == 0
    assert "2/2 rows" in capsys.readouterr().err
    expected = [verify(item["answer"], item["sources"], item["question"]).outcome for item in rows]
    assert [item.report.outcome for item in read_audited(out)] == expected == ["pass", "fail"]
    assert 'class="caught"' in page.read_text("utf-8")
    assert main([*arguments, "--format", "json"]) == 0
    printed = capsys.readouterr()
    assert "Resuming: 2 of 2" in printed.err
    assert json.loads(printed.out)["rates"]["review"]["caught"]["share"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("in.jsonl -o out.jsonl", "line 2: The line is not JSON"),
        ("in.jsonl -o out.jsonl --html in.jsonl", "would overwrite"),
        ("in.jsonl -o out.jsonl --html out.jsonl", "would overwrite"),
        ("in.jsonl -o out.jsonl --html mine.html", "not an audit's page"),
        ("in.jsonl -o out.jsonl --workers 0", "1 or more"),
        ("in.jsonl -o nowhere/out.jsonl", "folder does not exist"),
        ("in.jsonl -o .", "not a plain file"),
        ("absent.jsonl -o out.jsonl", "Cannot read absent.jsonl"),
        ("empty.jsonl -o out.jsonl", "has no rows"),
    ],
)
def test_the_command_names_what_is_wrong(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "make_verifier", lambda *_, **__: scripted())
    write(tmp_path / "in.jsonl", [row(), "{oops"])
    write(tmp_path / "empty.jsonl", [])
    write(tmp_path / "mine.html", ["<p>Mine"])
    assert main(["audit", "--workers", "1", *arguments.split()]) == 3
    assert cause in capsys.readouterr().err


def test_the_pages_snippets_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sooth_core.audit.pool.default_workers", lambda: 1)
    names = {"__name__": "__main__", "generate": lambda _: GOOD, "sources": [SOURCE], "question": "Where is it?"}
    run_snippets("docs/audit.md", **names)
    assert "0.0% (0.0% to 79.3%), 0 of 1" in capsys.readouterr().out
