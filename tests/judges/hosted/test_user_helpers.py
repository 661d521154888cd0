"""`sooth_core.testing`, and the snippets on the pages about it and about judges."""

import re
import subprocess
import sys

import pytest
from stand_ins import KEY, POOL, llm

from sooth_core import InputError, Source, Verifier
from sooth_core.testing import ScriptedJudge, assert_grounded
from tests.snippets import snippets

SCRIPTED = Verifier(judge=ScriptedJudge({"Dogs": "FAIL", "sauna": "review"}))


def failure(*arguments, verifier=SCRIPTED, **options):
    with pytest.raises(AssertionError) as caught:
        assert_grounded(*arguments, verifier=verifier, **options)
    return str(caught.value)


def test_the_local_model_is_the_default():
    assert assert_grounded("Lockers are free.", POOL).judge.startswith("local")
    assert "Dogs are not allowed inside." in failure("Dogs are welcome inside.", POOL, verifier=None)


def test_a_failure_shows_each_bad_claim_and_its_evidence():
    message = failure("Lockers are free.\nDogs may come.\nAdult tickets cost £9.", Source(POOL, "lido.txt"))
    _, dogs, tickets = message.split("\n\n")
    assert dogs == "FAIL (contradicted), line 2: Dogs may come.\n    lido.txt:3: Dogs are not allowed inside."
    assert "says £6, not £9" in tickets and tickets.endswith("lido.txt:2: Adult tickets cost £6.")
    assert "Lockers" not in message


def test_messages_are_sources_and_what_was_not_read_is_named():
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    messages = [{"role": "system", "content": POOL}, {"role": "user", "content": ["May dogs come?", picture]}]
    assert assert_grounded("Lockers are free.", messages, verifier=SCRIPTED).question == "May dogs come?"
    assert "An image was not read" in failure("Dogs may come.", messages)


def test_review_fails_unless_it_is_allowed():
    assert "REVIEW (not_found)" in failure("There is a sauna.", POOL)
    assert assert_grounded("There is a sauna.", POOL, verifier=SCRIPTED, allow_review=True).outcome == "review"
    assert "sauna" not in failure("There is a sauna. Dogs may come.", POOL, allow_review=True)


def test_an_unchecked_answer_always_fails():
    assert "no sources" in failure("Lockers are free.", [], allow_review=True)
    down = Verifier(judge=ScriptedJudge(default=OSError("no route")))
    assert "no route" in failure("Lockers are free.", POOL, verifier=down, allow_review=True)


def test_a_failure_holds_no_terminal_escape_or_forged_line():
    message = failure("Dogs \x1b[2J may come.", Source(POOL, "a\n::error::b"))
    assert "\x1b" not in message and "\n::" not in message


def test_it_fails_with_assertions_switched_off():
    program = (
        "from sooth_core import Verifier; from sooth_core.testing import *;"
        "assert_grounded('It is red.', 'It is blue.', verifier=Verifier(judge=ScriptedJudge(default='FAIL')))"
    )
    done = subprocess.run([sys.executable, "-O", "-c", program], capture_output=True, text=True)
    assert done.returncode == 1 and "AssertionError: The answer is not grounded" in done.stderr


@pytest.mark.parametrize("script", [{"a": "maybe"}, {"a": 7}, {"a": None}, ["PASS"], {1: "PASS"}])
def test_a_bad_script_is_refused(script):
    with pytest.raises(InputError):
        ScriptedJudge(script)


@pytest.mark.parametrize("page", ["judges.md", "testing.md"])
def test_the_snippets_run(server, monkeypatch, page):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("TYPESAFE_API_KEY", KEY)
    for snippet in snippets(f"docs/{page}"):
        names = {"ask_my_model": llm}
        snippet._replace(code=re.sub(r"http://[\w.:]+", server.url, snippet.code)).run(names)
        tests = [value for name, value in names.items() if name.startswith("test_")]
        verifiers = [value for value in names.values() if isinstance(value, Verifier)]
        assert tests or verifiers
        for test in tests:
            test()
        assert all(verifier.verify("Lockers are free.", POOL).ok for verifier in verifiers)
