import json
import os
import pty
import select
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

import pytest

from sooth_core import Verifier
from sooth_core.audit import audit as run_audit
from sooth_core.labels import review as reviewing
from sooth_core.labels import store
from sooth_core.labels.estimates import estimate_rates
from sooth_core.labels.sampling import Design
from sooth_core.labels.store import Labels, labels_beside, open_labels, read_labels
from sooth_core.testing import ScriptedJudge
from tests.labels.support import report, saved, shown, sooth, traffic, write_audit, write_lines

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def audit(tmp_path):
    return write_audit(tmp_path / "audit.jsonl", traffic(40))


def read_prompt(terminal):
    output = b""
    while not output.endswith(b"[q]uit > "):
        assert select.select([terminal], [], [], 120)[0], output
        output += os.read(terminal, 65536)
    return output.decode()


def test_labels_typed_in_a_terminal_survive_a_kill(audit, capsys):
    terminal, other_end = pty.openpty()
    command = [sys.executable, "-m", "sooth_core", "review", audit]
    with subprocess.Popen(command, stdin=other_end, stdout=other_end, stderr=other_end) as process:
        os.close(other_end)
        try:
            output = read_prompt(terminal)
            for key in (b"g\n", b"B\n"):
                os.write(terminal, key)
                output += read_prompt(terminal)
            assert sooth("review", audit) == 3
            assert "Another `sooth review`" in capsys.readouterr().err
        finally:
            process.kill()
            os.close(terminal)
    first, second, third = shown(output)
    assert "terms.md:3: The shop is open today." in output
    assert saved(audit) == {first: "good", second: "bad"}
    with labels_beside(audit).open("a") as file:
        file.write('{"id": "row-')
    assert sooth("review", audit, keys="g") == 0
    assert saved(audit) == {first: "good", second: "bad", third: "good"}


def test_undo_skip_and_quit(audit, capsys):
    assert sooth("review", audit, keys=["u", "g", "u", "b", "?", "", "s", "g", "q", "b"]) == 0
    output = capsys.readouterr().out
    first, second, third, fourth = dict.fromkeys(shown(output))
    assert "nothing to undo" in output
    assert saved(audit) == {first: "bad", second: "skipped", third: "good"}
    sooth("review", audit, keys="ub")
    assert shown(capsys.readouterr().out) == [fourth, third, fourth]
    sooth("review", audit, "--skipped", keys="bug")
    assert shown(capsys.readouterr().out) == [second, fourth, second, fourth]
    assert saved(audit) == {first: "bad", second: "good", third: "bad"}
    assert len(read_labels(labels_beside(audit)).sample()) == 3


def test_ctrl_c_ends_with_the_rates(audit, capsys, monkeypatch):
    keys = iter(["good"] * 20)

    def ask(_):
        for key in keys:
            return key
        raise KeyboardInterrupt

    monkeypatch.setattr("sooth_core.cli.review._ask", ask)
    assert sooth("review", audit, "--seed", "1") == 0
    assert "Good answers flagged" in capsys.readouterr().out
    assert len(saved(audit)) == 20


def test_a_whole_review_gives_the_true_rates(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(reviewing, "_HELD", 3)
    pairs = [(0.2, True)] * 3 + [(0.2, False)] + [(0.9, True)] + [(0.9, False)] * 7
    audit = write_audit(tmp_path / "audit.jsonl", pairs)
    sooth("review", audit, "--seed", "1", "--labels", tmp_path / "trial.jsonl", keys="s" * 12)
    order = [int(name[4:]) for name in shown(capsys.readouterr().out)]
    assert sorted(order) == list(range(1, 13))
    sooth("review", audit, "--seed", "1", keys=["b" if pairs[line - 1][1] else "g" for line in order])
    output = " ".join(capsys.readouterr().out.split())
    for rate in ("Answers that are bad 33.3%", "caught 75.0%", "Good answers flagged 12.5%", "Every answer has had"):
        assert rate in output
    assert list(read_labels(labels_beside(audit)).by_line.values())[-1].probability == 1


class Memory:
    def __init__(self, seed):
        self.labels = Labels(Design(str(seed)))
        self.add = self.labels.apply


def test_rates_and_recorded_probabilities_are_unbiased_wherever_the_reviewer_stops(tmp_path, monkeypatch):
    pairs = traffic(300)
    audited = list(reviewing.read_audited(write_audit(tmp_path / "audit.jsonl", pairs)))
    monkeypatch.setattr(reviewing, "read_audited", lambda _: audited)
    truth = {
        "bad": fmean(bad for _, bad in pairs),
        "false_alarms": fmean(supports < 0.5 for supports, bad in pairs if not bad),
        "caught": fmean(supports < 0.5 for supports, bad in pairs if bad),
    }
    results = {stop: [] for stop in (15, 60, 150)}
    covered = []
    for seed in range(400):
        review = reviewing.Review(tmp_path, Memory(seed))
        for count in range(1, 151):
            review.mark("bad" if pairs[review.current()[0].line - 1][1] else "good")
            labels = review.labels
            if count in results and (rates := estimate_rates(review.sizes, labels.sample(), intervals=False)):
                chances = [labels.design.probability(one.stratum, labels.reach) for one in labels.sample() if one.bad]
                weighted = sum(1 / chance for chance in chances) / len(pairs)
                results[count].append({name: rate.value for name, rate in rates.items()} | {"weighted": weighted})
            if count == 60 and seed < 40:
                rates = estimate_rates(review.sizes, labels.sample())
                covered += [rates[name].low <= value <= rates[name].high for name, value in truth.items()]
    for stop, runs in results.items():
        # A ratio has a bias that fades with the number of labels, so the two ratios are not tested at 15.
        for name in ("bad", "weighted", *(("false_alarms",) if stop > 15 else ()), *(("caught",) if stop > 60 else ())):
            values = [run[name] for run in runs]
            assert abs(fmean(values) - truth.get(name, truth["bad"])) < 3.5 * stdev(values) / len(values) ** 0.5
    assert fmean(covered) > 0.9


def test_users_text_cannot_act_on_the_terminal_or_pass_for_a_prompt(tmp_path, capsys):
    nasty = "Hi\x1b[2J\x9b1m\x07\u202e\ud800 there\r\n== forged (1 of 1 done) ==\n::error::x " + "long " * 400 + "END"
    audit = write_audit(tmp_path / "audit.jsonl", [(replace(report(0.2, nasty, nasty), question=nasty), None)])
    write_lines(audit, [json.loads(audit.read_text()) | {"id": "a\x1b]0;b"}])
    assert sooth("review", audit, keys="g") == 0
    output = capsys.readouterr().out
    assert all(letter.isprintable() or letter == "\n" for letter in output)
    assert shown(output) == ["a\\x1b]0;b"]
    assert output.count("END") == 4
    assert not any(line.lstrip().startswith("::") for line in output.splitlines())


def test_whole_sources_come_from_the_audits_input(tmp_path, capsys):
    row = {"id": "a", "sources": ["The shop is open.\nParking\x1b[1m is free."], "answer": "The shop is open."}
    rows, audit = write_lines(tmp_path / "rows.jsonl", [row, {"id": "b"}]), tmp_path / "audit.jsonl"
    run_audit(rows, audit, verifier=Verifier(judge=ScriptedJudge()), workers=1)
    assert sooth("review", audit, "--rows", rows, keys="v") == 0
    output = capsys.readouterr()
    assert "2 | Parking\\x1b[1m is free." in output.out
    assert "Left out 1 unchecked" in output.err
    assert not labels_beside(audit).exists()
    write_lines(rows, [row | {"sources": ["Other."]}])
    assert sooth("review", audit, "--rows", rows) == sooth("review", rows) == 3
    errors = capsys.readouterr().err
    assert "as it was audited" in errors
    assert "has not been audited" in errors


def test_labels_wait_while_rows_added_to_the_audit_catch_up(audit, capsys):
    sooth("review", audit, "--seed", "1", keys="g" * 20)
    write_audit(audit, traffic(40) + traffic(40, seed=1))
    sooth("review", audit, keys="g")
    assert "more labels will count" in capsys.readouterr().out
    sooth("review", audit, keys="g" * 39)
    assert len(read_labels(labels_beside(audit)).sample()) == 60


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace('"schema_version": 1', '"schema_version": 2'), "Upgrade Sooth"),
        (lambda text: text.replace('"good"', '"fine"'), "line 2 is damaged"),
        (lambda text: text.replace('"reach"', '"r"'), "missing required field `reach`"),
        (lambda text: text.replace('"digest": "d', '"digest": "x'), "another audit"),
        (lambda text: text.split("\n", 1)[1], "not a labels file"),
        (lambda text: text.replace('"passed_rate": 0.25', '"passed_rate": null'), "first line of"),
        (lambda text: "my notes", "not a labels file"),
    ],
)
def test_a_damaged_or_foreign_labels_file_is_refused_and_kept(audit, capsys, change, message):
    sooth("review", audit, keys="gg")
    path = labels_beside(audit)
    path.write_text(before := change(path.read_text()))
    assert sooth("review", audit, keys="g") == 3
    assert message in capsys.readouterr().err
    assert path.read_text() == before


def test_the_sampling_cannot_change_midway(audit, capsys):
    sooth("review", audit, keys="g")
    assert sooth("review", audit, "--passed-rate", "1") == 3
    assert "begun with --passed-rate 0.25" in capsys.readouterr().err


def test_a_file_saved_by_a_windows_editor_can_be_added_to(audit):
    sooth("review", audit, keys="gb")
    path = labels_beside(audit)
    path.write_bytes(path.read_text().strip().replace("\n", "\r\n").encode("utf-16"))
    sooth("review", audit, keys="s")
    assert list(saved(audit).values()) == ["good", "bad", "skipped"]


def test_the_first_labels_format_still_opens(tmp_path):
    path = tmp_path / "labels.jsonl"
    path.write_bytes((STORED / "labels-1.jsonl").read_bytes())
    with open_labels(path, Design("unused")) as file:
        labels = file.labels
    assert labels.design == Design("1", 0.25)
    assert [(label.id, label.label) for label in labels.sample()] == [
        ("row-6", "bad"),
        ("row-8", "good"),
        ("row-12", "skipped"),
        ("row-10", "bad"),
    ]
    assert labels.design.probability(store.PASSED, labels.reach) == pytest.approx(0.157185)
