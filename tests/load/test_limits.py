"""Input past a limit is refused whole, with the limit and its setting named."""

import json
import subprocess
import sys

import pytest

from sooth_core import Guard, InputError, Verifier, check_answer
from sooth_core.testing import ScriptedJudge

VERIFIER = Verifier(judge=ScriptedJudge())
FACT = "The gate is blue."


def nested(levels):
    data = {"gate": "blue"}
    for _ in range(levels):
        data = {"inside": data}
    return data


@pytest.mark.parametrize(
    ("variable", "least", "check"),
    [
        ("SOOTH_MAX_SOURCE_BYTES", 300, (FACT, ["é" * 100, "x" * 100])),
        ("SOOTH_MAX_SEGMENTS", 3, (FACT, [f"{FACT} {FACT}", FACT])),
        ("SOOTH_MAX_ANSWER_BYTES", 17, (FACT, FACT)),
        ("SOOTH_MAX_ANSWER_BYTES", 30, (FACT, FACT, "?" * 30)),
        ("SOOTH_MAX_CLAIMS", 3, (f"{FACT} " * 3, FACT)),
        ("SOOTH_MAX_NESTING", 250, (FACT, nested(250))),
        ("SOOTH_MAX_NESTING", 250, (FACT, json.dumps(nested(250)))),
        ("SOOTH_MAX_NESTING", 5, (nested(5), FACT)),
    ],
)
def test_each_limit_takes_exactly_as_much_as_it_says(monkeypatch, variable, least, check):
    monkeypatch.setenv(variable, str(least))
    assert VERIFIER.verify(*check).verdicts
    monkeypatch.setenv(variable, str(least - 1))
    with pytest.raises(InputError, match=f"more than {least - 1} .*{variable}"):
        VERIFIER.verify(*check)


@pytest.mark.parametrize("setting", ["0", "-1", "many", "1.5", "251"])
def test_a_setting_that_makes_no_sense_is_named(monkeypatch, setting):
    monkeypatch.setenv("SOOTH_MAX_NESTING", setting)
    with pytest.raises(InputError, match=f"SOOTH_MAX_NESTING is '{setting}'"):
        VERIFIER.verify(FACT, FACT)


def test_the_limits_hold_for_files_folders_the_guard_and_the_exact_checks(monkeypatch, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(FACT * 10)
    monkeypatch.setenv("SOOTH_MAX_SOURCE_BYTES", "200")
    assert VERIFIER.verify(FACT, tmp_path / "a.txt").ok
    (large := tmp_path / ".large.txt").write_text(FACT * 20)
    for attempt in (
        lambda: VERIFIER.verify(FACT, tmp_path),
        lambda: VERIFIER.verify(FACT, large),
        lambda: check_answer(None, FACT * 20, FACT),
        lambda: Guard(verifier=VERIFIER).run(lambda _: FACT, FACT * 20),
    ):
        with pytest.raises(InputError, match=r"200 bytes.*SOOTH_MAX_SOURCE_BYTES"):
            attempt()


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ("'A.', 'word ' * 20_000_000", "50,000,000 bytes"),
        ("'A.', itertools.repeat('word ' * 1000)", "50,000,000 bytes"),
        ("'A.', itertools.repeat('')", "50,000,000 bytes"),
        ("'A.', {'all': functools.reduce(lambda half, _: [half, half], range(60), 'word')}", "50,000,000 bytes"),
        ("'A.', '[' * 1_000_000", "100 levels"),
        ("'word ' * 1_000_000, 'A.'", "2,000,000 bytes"),
        ("'It is. ' * 200_000, 'A.'", "2,000 claims"),
        (r"'- a\n' * 400_000, 'A.'", "2,000 claims"),
        (r"'|a|b|\n|-|-|\n' + '|1|2|\n' * 300_000, 'A.'", "2,000 claims"),
        (r"'A.', '- a\n' * 1_100_000", "1,000,000 sentences"),
        (r"'A.', ['a,b\n' + 'x,2\n' * 600_000] * 2", "1,000,000 sentences"),
        ("""'A.', '[' + '{"a":1},' * 1_100_000 + '1]'""", "1,000,000 sentences"),
    ],
)
def test_the_default_limits_refuse_before_memory_runs_out(arguments, limit):
    program = f"""
import functools, itertools, resource
from sooth_core import verify
resource.setrlimit(resource.RLIMIT_DATA, (800_000_000, 800_000_000))
verify({arguments})
"""
    error = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr.splitlines()[-1]
    assert "InputError" in error and limit in error


def test_the_lines_of_a_code_block_are_not_counted_as_items():
    assert VERIFIER.verify("```yaml\n" + "- a\n" * 21_000 + "```", FACT).verdicts
