import json
import subprocess
import sys

import pytest

from sooth_core.checks.answer import check_answer
from sooth_core.checks.exact import ExactChecks, Match
from sooth_core.errors import InputError
from sooth_core.reading.claims import read_answer
from sooth_core.reading.sources import read_sources
from tests.snippets import run_snippets, snippets

CHUNKS = [{"text": "The barn is red."}, "A stall is $30 per night. You booked 4 nights."]


@pytest.mark.parametrize(("answer", "ok"), [("A stall is $30.", True), ("A stall is $37.", False)])
def test_ok_is_right_as_a_property_and_as_a_method(answer, ok):
    result = check_answer("How much?", CHUNKS, answer)
    assert result.ok() is ok
    assert bool(result.ok) is ok
    assert bool(result) is not ok


def test_the_result_is_sorted_counted_and_stored_by_severity():
    result = check_answer("", CHUNKS, "You pay $120 in total. It opened on 3 May.")
    assert result.summary() == "sooth: 1 critical, 0 warning, 1 info"
    assert str(result).splitlines()[1].startswith("[X] FG002 CRITICAL: No source gives 3 May.")
    stored = json.loads(json.dumps(result.to_dict()))
    assert stored["summary"] == {"critical": 1, "warning": 0, "info": 1}
    assert [finding["spans"] for finding in stored["findings"]] == [["3 May"], ["$120"]]


def test_findings_can_be_added():
    result = check_answer("", CHUNKS, "")
    result.extend([None, *check_answer("", [], "A stall is $37.").findings])
    assert [finding.text for finding in result.critical] == ["$37"]


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("", CHUNKS, "Hi"), {"mode": "hard"}, "mode"),
        ((CHUNKS, "", "Hi"), {}, "query"),
        (("", [b"x"], "Hi"), {}, "bytes"),
    ],
)
def test_bad_input_names_its_cause(arguments, options, cause):
    with pytest.raises(InputError, match=cause):
        check_answer(*arguments, **options)


def test_matches_point_into_the_answer_and_at_the_segments():
    answer, claims = read_answer("Hello. At thirty dollars a stall, you pay $120.")
    matches = ExactChecks(read_sources(CHUNKS), None).check(claims[1]).matches
    assert matches == (Match(10, 24, (1,), derived=False), Match(42, 46, (1, 2), derived=True))
    assert answer[42:46] == "$120"


def test_no_model_is_loaded():
    program = (
        "import sys; from sooth_core.checks.answer import check_answer; check_answer('', ['5 kg'], '5 g');"
        "print({'onnxruntime', 'tokenizers', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"


def test_a_structured_answers_rating_of_itself_is_no_invented_figure():
    assert check_answer("", ["The fee is $12."], {"fee": "$12", "confidence": 0.85}).ok
    assert not check_answer("", ["The fee is $12."], {"fee": "$12", "consumer_confidence": 0.85}).ok


def test_a_calls_arguments_are_read_with_the_units_in_their_keys():
    call = 'top_up({"card": "blue", "amount_cents": 1750}) returned:\n{"ok": true}'
    assert check_answer("", call, "I added $17.50 to the blue card.").ok
    assert not check_answer("", call, "I added $175 to the blue card.").ok


def test_the_page_shows_what_its_snippets_print(capsys):
    run_snippets("docs/exact-checks.md")
    assert capsys.readouterr().out == "".join(output.code for output in snippets("docs/exact-checks.md", ""))
