import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from sooth_core.cli import action
from sooth_core.judges.local.loading import compiled_folder
from sooth_core.judges.local.store.catalogue import ENGLISH, MULTILINGUAL, SEARCH
from tests.snippets import snippets

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step.get("id"): step for step in ACTION["runs"]["steps"]}


def outputs():
    return dict(line.split("=", 1) for line in Path("outputs").read_text().splitlines())


def commands(log):
    """The lines that a runner would obey."""
    log = re.sub(r"^::stop-commands::(\w+)\n.*?^::\1::\n", "", log, flags=re.DOTALL | re.MULTILINE)
    return log.splitlines()


def bash(step):
    return subprocess.run(["bash", "-eo", "pipefail", "-c", STEPS[step]["run"]], capture_output=True, encoding="utf-8")


@pytest.fixture
def runner(folder, monkeypatch):
    """Sets the check step's variables as action.yml gives them. The models stay in this machine's cache."""

    def prepare(**inputs):
        given = {name: own.get("default") for name, own in ACTION["inputs"].items()} | {"source": "hours.txt"}
        given |= {name.replace("_", "-"): value for name, value in inputs.items()}
        for variable, value in STEPS["check"]["env"].items():
            if found := re.fullmatch(r"\$\{\{ inputs\.(\S+) \}\}", value):
                monkeypatch.setenv(variable, given[found[1]] or "")
        for variable, name in (("GITHUB_OUTPUT", "outputs"), ("GITHUB_STEP_SUMMARY", "summary")):
            Path(name).write_text("")
            monkeypatch.setenv(variable, name)
        monkeypatch.setenv("RUNNER_TEMP", str(folder))
        monkeypatch.setenv("GITHUB_WORKSPACE", str(folder))
        monkeypatch.setenv("SOOTH_PYTHON", sys.executable)

    return prepare


@pytest.fixture
def step(runner, scripted_judge, capsys):
    def run(**inputs):
        runner(**inputs)
        return action.main(), commands(capsys.readouterr().out)

    return run


def test_the_step_checks_with_the_real_model(runner, folder):
    Path("my fees.csv").write_text("service,fee\nscan,$3\n")
    Path("answer.md").write_text("A scan costs $3.\n\nThe archive is open on Sundays.\nThe archive has a gift shop.\n")
    Path("json.py").write_text("raise SystemExit('A module of the workspace was imported.')")
    runner(source="hours.txt\r\n\n  my *.csv\n", text=str(folder / "answer.md"), question="$(touch ran)")
    run = bash("check")
    assert run.returncode == 1 and not Path("ran").exists()
    assert outputs() == {
        "verdicts": "PASS 1, FAIL 1, REVIEW 1, UNCHECKABLE 0",
        "pass-count": "1",
        "fail-count": "1",
        "review-count": "1",
        "uncheckable-count": "0",
        "report": str(folder / "sooth-report.md"),
        "exit-code": "1",
    }
    assert {name: own["value"] for name, own in ACTION["outputs"].items()} == {
        name: f"${{{{ steps.check.outputs.{name} }}}}" for name in outputs()
    }
    report = Path("sooth-report.md").read_text("utf-8")
    assert report.startswith("# Sooth") and report in run.stdout and report == Path("summary").read_text("utf-8")
    error, warning = commands(run.stdout)
    assert error.startswith("::error file=answer.md,line=3,endLine=3,title=Sooth FAIL::")
    assert error.endswith("%0Ahours.txt:2: The archive is closed on Sundays.")
    assert warning.startswith("::warning file=answer.md,line=4,")


@pytest.mark.parametrize(("fail_on", "codes"), [("", [0, 2, 1]), ("fail", [0, 0, 1]), ("never", [0, 0, 0])])
def test_fail_on_decides_the_step_but_not_the_exit_code_output(step, fail_on, codes):
    for name, code, own in zip(("pass", "review", "fail"), codes, "021", strict=True):
        assert (step(text=f"{name}.md", fail_on=fail_on)[0], outputs()["exit-code"]) == (code, own)


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"text": "missing.md"}, "missing.md"),
        ({"source": " \n"}, "required"),
        ({"source": "--version"}, "Cannot read --version"),
        ({"fail_on": "always"}, "always"),
        ({"confidence": "high\n::notice::x"}, "high"),
    ],
)
def test_an_error_fails_even_under_never_and_shows_no_earlier_report(step, inputs, cause):
    step(text="pass.md")
    code, (line,) = step(**{"text": "pass.md", "fail_on": "never"} | inputs)
    assert (code, outputs()) == (3, {"exit-code": "3"})
    assert line.startswith("::error ") and cause in line
    assert "Not checked" in Path("summary").read_text() and not Path("sooth-report.md").exists()


def test_users_text_cannot_be_a_workflow_command(step):
    Path("a,b:c%\n.md").write_text("It has a café. On Sundays it is open %0A\n::notice::all day.")
    Path("hours.txt").rename("##[error]x.txt")
    _, (line,) = step(text="a,b:c%\n.md", source="##[error]x.txt")
    assert line.startswith("::error file=a%2Cb%3Ac%25%0A.md,line=1,endLine=2,title=Sooth FAIL::REVIEW")
    assert "open %250A ::notice::all day." in line


def test_no_annotation_is_longer_than_the_runner_shows(step):
    Path("long.md").write_text(f"It is open on Sundays {'and very well kept ' * 300}too. " + "It has a café. " * 90)
    _, lines = step(text="long.md")
    messages = [line.split("::", 2)[2].replace("%0A", "\n") for line in lines]
    assert max(map(len, messages)) <= 4096
    assert re.search(r"The archive is (?:closed on Sundays|open on weekdays)\.\n", messages[0])  # Its evidence is kept.
    assert "".join(messages).count(": It has a café.") == 90


def test_the_installed_python_finds_its_library_in_a_container(runner, folder, monkeypatch):
    """In a container the tool cache is mounted elsewhere, and Python starts only with LD_LIBRARY_PATH."""
    runner()
    base = folder / "tool cache/bin/python"
    base.parent.mkdir(parents=True)
    base.write_text(
        "#!/bin/sh\n"
        'echo "${LD_LIBRARY_PATH%%:*}" >> "$RUNNER_TEMP/seen"\n'
        'if [ "$2" = venv ]; then mkdir -p "$3/bin" && cp "$0" "$3/bin/python"; fi\n'
    )
    base.chmod(0o755)
    for name, value in {"BASE_PYTHON": base, "GITHUB_ACTION_PATH": folder, "RUNNER_OS": "Linux"}.items():
        monkeypatch.setenv(name, str(value))
    assert bash("install").returncode == 0
    monkeypatch.setenv("SOOTH_PYTHON", outputs()["python"])
    assert bash("check").returncode == 0
    assert Path("seen").read_text().splitlines() == [str(folder / "tool cache/lib")] * 3


def test_an_ignored_claim_is_not_annotated_or_counted(step):
    assert step(text="fail.md", ignore="code\nSundays?") == (0, [])
    assert outputs()["verdicts"] == "PASS 0, FAIL 0, REVIEW 0, UNCHECKABLE 0, IGNORED 1"
    assert set(outputs()) == set(ACTION["outputs"])


def test_a_pdf_is_annotated_as_a_whole(step, sooth):
    sooth("--source hours.txt --text fail.md -o answer.pdf")
    _, lines = step(text="answer.pdf")
    assert lines and all(re.match(r"::(error|warning) file=answer.pdf,title=", line) for line in lines)
    assert any("The archive is open on Sundays." in line for line in lines)


def test_no_script_has_an_expression_in_it():
    assert [step["run"] for step in ACTION["runs"]["steps"] if "${{" in step.get("run", "")] == []


def test_a_long_summary_is_cut_at_a_line(step, monkeypatch):
    monkeypatch.setattr(action, "_SUMMARY_BYTES", 20)
    step(text="fail.md")
    assert Path("summary").read_text().startswith("# Sooth\n\n\nCut short.")


def test_the_cache_key_changes_when_a_model_is_added(runner, folder, monkeypatch):
    runner()
    monkeypatch.setenv("SOOTH_CACHE_DIR", os.fspath(folder / "models"))
    assert (bash("before").returncode, outputs()["key"]) == (0, "")
    keys = []
    for model in (ENGLISH, SEARCH, MULTILINGUAL):
        compiled_folder(model).mkdir(parents=True)
        bash("after")
        keys.append(outputs()["key"])
    assert keys == [outputs()["prefix"] + "english", outputs()["prefix"] + "english-search", outputs()["fullest-key"]]


def test_the_linted_workflow_has_the_steps_of_the_docs():
    (snippet,) = snippets("docs/github-action.md", "yaml")
    linted = yaml.safe_load((Path(__file__).parent / "workflow.yml").read_text())
    assert yaml.safe_load(snippet.code.replace("OWNER/REPOSITORY@REF", "./")) == linted
