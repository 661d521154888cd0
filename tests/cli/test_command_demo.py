import json
import subprocess
import sys

import pytest

from sooth_core import Verifier
from sooth_core.cli.replay import CASES, documents, stored_report


def substance(report):
    """Probabilities differ between CPUs."""
    places = [v.evidence and (v.evidence.source, v.evidence.start, v.evidence.text) for v in report.verdicts]
    return report.answer, report.judge, report.threshold, [(v.text, v.kind, v.reason) for v in report.verdicts], places


@pytest.mark.parametrize("case", CASES)
def test_the_replay_is_what_a_live_check_gives(case):
    live = Verifier(languages=[case]).verify(*documents(case))
    assert substance(stored_report(case)) == substance(live), "Run scripts/record_demo.py."


@pytest.mark.parametrize(("case", "wrong"), [("en", [4, 6, 8]), ("id", [5, 7, 8])])
def test_the_replay_flags_the_lines_that_were_written_wrong(case, wrong):
    assert [verdict.line for verdict in stored_report(case).flagged] == wrong


@pytest.mark.parametrize(("line", "case"), [("demo", "en"), ("demo --case id", "id")])
def test_the_demo_says_that_it_is_a_replay(sooth, line, case):
    code, out, err = sooth(f"{line} --format json")
    first, second = err.splitlines()
    assert (code, json.loads(out)["answer"]) == (1, documents(case)[0])
    assert first.startswith(f"demo[{case}]: ") and "replay" in first
    assert CASES[case].source in second


@pytest.mark.parametrize("line", ["demo --log log", "--log log demo"])
def test_the_demo_refuses_an_option_of_a_live_check(sooth, folder, line):
    code, _, err = sooth(line)
    assert code == 3 and "--log" in err
    assert not (folder / "log").exists()


def test_the_demo_needs_no_model_and_no_network():
    absent = "dict.fromkeys(['onnxruntime', 'huggingface_hub', 'numpy', 'socket'])"
    program = f"import sys; sys.modules.update({absent}); from sooth_core.cli.main import main; exit(main(['demo']))"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert run.returncode == 1 and run.stdout.startswith(b"# Sooth")
