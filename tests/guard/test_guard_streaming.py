import asyncio

import pytest

from sooth_core import CheckError, FlaggedAnswer, Guard, InputError
from sooth_core.guard.policy import MESSAGE
from tests.guard.scripted import BAD, GOOD, SOURCES, ScriptedVerifier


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
