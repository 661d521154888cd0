import asyncio
import random
import re

import pytest

from sooth_core import CheckError, FlaggedAnswer, Guard, InputError, Verifier
from sooth_core.checks.exact import ExactChecks
from sooth_core.evidence import progress
from sooth_core.guard.policy import MESSAGE
from sooth_core.guard.splitting import Splitter
from sooth_core.reading.claims import read_answer
from sooth_core.testing import ScriptedJudge
from tests.guard.scripted import BAD, GOOD, SOURCES, ScriptedVerifier
from tests.guard.test_guard_markdown import document


@pytest.fixture(params=["stream", "astream"])
def stream(request):
    """Gives the released pieces. `log` gains them, and each chunk as it is taken."""

    def stream(chunks, log=None, sources=SOURCES, **options):
        guard, released = Guard(**{"verifier": ScriptedVerifier(), **options}), []
        log = [] if log is None else log

        def taken():
            for chunk in chunks:
                log.append(("in", chunk))
                yield chunk

        def note(text):
            log.append(("out", text))
            released.append(text)

        async def ataken():
            for chunk in taken():
                yield chunk

        async def consume():
            async for text in guard.astream(ataken(), sources):
                note(text)

        if request.param == "astream":
            asyncio.run(consume())
        else:
            for text in guard.stream(taken(), sources):
                note(text)
        return released

    return stream


TEXT = (
    "# Shops\n\nDr. Lee runs 3.5 of them. [1] They cost approx. 40 euros [Source 2].\n\n"
    "Towns:\n- Leeds\n- Bath\n\n| Shop | Town |\n|---|---|\n| North | Leeds |\n\n```sh\nls\n```\n"
)


@pytest.mark.parametrize("size", [1, 3, 17, 1000])
def test_good_text_comes_out_unchanged_and_in_the_same_pieces_however_it_is_cut(stream, size):
    released = stream([TEXT[at : at + size] for at in range(0, len(TEXT), size)])
    assert "".join(released) == TEXT
    assert released[1:3] == ["\n\nDr. Lee runs 3.5 of them. [1]", " They cost approx. 40 euros [Source 2]."]


def test_a_sentence_is_released_while_the_model_still_writes(stream):
    log = []
    stream([GOOD, " Prices are", " low.", None], log)
    assert log[:4] == [("in", GOOD), ("in", " Prices are"), ("out", GOOD), ("in", " low.")]


def test_a_block_stops_the_stream_before_any_word_of_the_claim(stream):
    log = []
    assert stream([f"{GOOD} The shop ", "is in York. More text. ", "Never read."], log) == [GOOD, f"\n\n{MESSAGE}"]
    assert ("in", "Never read.") not in log


def test_the_last_sentence_is_checked_though_it_has_no_stop(stream):
    assert stream(["It is in ", "York"]) == [MESSAGE]


def test_a_long_stream_is_checked_in_windows_that_keep_its_heading_and_its_tables_header(stream):
    verifier, reports = ScriptedVerifier(), []
    head = "# Shops\n\n| Shop | Staff |\n|---|---|\n"
    text = head + "".join(f"| {number} | {number + 1} |\n" for number in range(200)) + "| York | 3 |"
    shown = "".join(stream(text.splitlines(keepends=True), verifier=verifier, on_report=reports.append))
    assert shown == text.rpartition("\n")[0] + f"\n\n{MESSAGE}"
    assert max(map(len, verifier.answers)) < len(text) / 5
    assert verifier.answers[-1].startswith(head)
    [report] = reports
    assert [(verdict.text, verdict.line) for verdict in report.flagged] == [("| York | 3 |", 205)]
    assert [text[verdict.start : verdict.end] for verdict in report.verdicts] == [v.text for v in report.verdicts]


def test_redaction_drops_a_sentence_that_leans_on_a_dropped_one(stream):
    assert "".join(stream(f"{GOOD} {BAD} It is old. Prices are low.", on_flag="redact")) == f"{GOOD} Prices are low."
    assert "".join(stream(f"Hello! {BAD}", on_flag="redact")) == f"Hello!\n\n{MESSAGE}"


def test_reroute_and_raise(stream):
    assert stream([BAD], on_flag="reroute", fallback=lambda report: "Ask Ann.") == ["Ask Ann."]
    log = []
    with pytest.raises(FlaggedAnswer):
        stream([f"{GOOD} {BAD}"], log, on_flag="raise")
    assert log[1:] == [("out", GOOD)]


def test_allow_holds_nothing_back_and_reports_once(stream):
    reports = []
    assert stream(["It is ", "in York."], on_flag="allow", on_report=reports.append) == ["It is ", "in York."]
    assert [report.outcome for report in reports] == ["fail"]


def test_json_is_held_until_it_is_whole(stream):
    assert stream('{"note": "Big. Old too.", "town": "Leeds"}') == ['{"note": "Big. Old too.", "town": "Leeds"}']
    assert stream('{"note": "Big. Old too.", "town": "York"}') == [MESSAGE]


def test_nothing_unchecked_is_released(stream):
    class Down:
        def verify(self, answer, sources, question=None):
            raise CheckError

    assert stream([GOOD], verifier=Down()) == [MESSAGE]
    assert stream([GOOD], sources=[]) == [MESSAGE]


def test_a_chunk_must_be_text(stream):
    with pytest.raises(InputError, match="A chunk is bytes"):
        stream([b"It is"])


def streamed_and_whole(answer, sources):
    """The verdicts of the real exact checks and search, both ways."""
    reports = []
    guard = Guard(verifier=Verifier(judge=ScriptedJudge()), retries=0, on_flag="annotate", on_report=reports.append)
    list(guard.stream(re.findall(r".{1,7}", answer, re.DOTALL), sources))
    guard.run(lambda feedback: answer, sources)
    return [report.verdicts for report in reports]


def test_a_total_is_worked_out_from_figures_far_above_it():
    sources = ["The lamp costs 45 euros.", "Opening hours vary. " * 9, "The desk costs 212 euros. Delivery is free."]
    answer = "The lamp costs 45 euros. The desk costs 212 euros. " + "Delivery is free. " * 30
    for total, is_flagged in ((257, False), (275, True)):
        streamed, whole = streamed_and_whole(f"{answer}That makes {total} euros in total.", sources)
        assert streamed == whole
        assert streamed[-1].flagged == is_flagged


@pytest.mark.parametrize(
    ("opening", "is_flagged"),
    [
        ("Your two items come to 257 euros:\n", False),
        ("Your two items come to 931 euros:\n", True),
        ("The total is 257 euros. These are the parts.\n", False),
        ("The total is 931 euros. These are the parts.\n", True),
        ("There are two items:\n", False),
    ],
)
def test_a_figure_is_held_against_the_lines_below_it(opening, is_flagged):
    sources = ["The lamp costs 45 euros.", "Opening hours vary. " * 9, "The desk costs 212 euros. Delivery is free."]
    answer = f"{opening}\n- Lamp: 45 euros\n- Desk: 212 euros\n\n" + "Delivery is free. " * 12
    streamed, whole = streamed_and_whole(answer, sources)
    assert [verdict.findings for verdict in streamed] == [verdict.findings for verdict in whole]
    assert streamed[0].flagged == is_flagged


def test_only_a_lead_in_with_a_count_or_an_amount_waits_for_its_list():
    items = "\n- It is big.\n- It is old.\n\nThat is all."
    chunks = [re.findall(r".", f"{lead_in}{items}", re.DOTALL) for lead_in in ("Some facts:", "Here are two facts:")]
    sizes = [[len(batch.claims) for batch in filter(None, map(Splitter().add, own))] for own in chunks]
    assert sizes == [[1, 1, 1], [3]]


@pytest.mark.parametrize("seed", range(12))
def test_a_stream_has_the_verdicts_and_evidence_of_the_whole_answer(seed):
    rng = random.Random(seed)
    shops = [{"shop": f"North {number}", "town": town} for number, town in enumerate(["Leeds", "Bath", "Hull"], 1)]
    streamed, whole = streamed_and_whole(
        "\n\n".join(document(rng) for _ in range(3)), [shops, "The shop 7 is in Bath."]
    )
    assert streamed == whole


@pytest.mark.parametrize(
    "line", ["The shop has 7 doors. ", "## Shops\n\nIt is big.\n\n", "- It is big.\n", "```\nls\n```\nIt lists.\n"]
)
def test_the_work_of_a_stream_grows_only_with_its_length(line, monkeypatch):
    read, checked = [], []
    monkeypatch.setattr(
        progress, "read_answer", lambda text, question: read.append(text) or read_answer(text, question)
    )
    check = ExactChecks.check
    monkeypatch.setattr(
        ExactChecks, "check", lambda *given, **named: checked.append(given[1].start) or check(*given, **named)
    )
    list(Guard(verifier=Verifier(judge=ScriptedJudge()), on_flag="annotate").stream([line] * 100, SOURCES))
    assert 100 <= len(set(checked)) <= len(checked) < len(set(checked)) + 40
    assert max(map(len, read)) < 25 * len(line)


def test_sources_that_change_during_a_stream_are_used_from_then_on():
    sources = ["The lamp costs 45 euros."]

    def chunks():
        yield "The lamp costs 45 euros. The desk "
        sources.append("The desk costs 212 euros.")
        yield "costs 212 euros. That makes 257 euros in total."

    shown = "".join(Guard(verifier=Verifier(judge=ScriptedJudge())).stream(chunks(), lambda: sources))
    assert shown.endswith("257 euros in total.")
