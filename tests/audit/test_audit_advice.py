"""What a summary tells a team to do next: rates over time and by metadata, retries, and groups with their rules."""

import json
import random
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from sooth_core import Guard, Verifier
from sooth_core.audit import audit, read_audited, summarise
from sooth_core.audit.groups import Groups
from sooth_core.audit.rates import Rate
from sooth_core.cli.main import main
from sooth_core.labels import calibrate
from sooth_core.testing import ScriptedJudge
from tests.audit.traffic import BAD, GOOD, ROOT, SOURCE, row, scripted, write
from tests.labels.support import report

DOUBTS_ALL = ScriptedJudge(default="REVIEW")


def summary_of(folder, rows, verifier=None, **options):
    source = write(folder / "in.jsonl", rows)
    return audit(source, folder / "out.jsonl", verifier=verifier or scripted(), workers=1, **options)


def groups_of(texts):
    groups, [verdict] = Groups(), report(0.1).verdicts
    for text in texts:
        groups.add(replace(verdict, text=text), None)
    return groups.largest(50)


@pytest.fixture
def record(tmp_path):
    """Four answers: one passes, two are mended by a retry, and one is blocked."""
    guard = Guard(verifier=Verifier(judge=ScriptedJudge({"closed": "FAIL", "Sorry": "UNCHECKABLE"})), retries=1)
    guard = replace(guard, record=tmp_path / "record.jsonl")
    for answers in ([GOOD], [BAD, GOOD], [BAD, "Sorry about that."], [BAD, BAD]):
        guard.run(lambda feedback, answers=answers: answers[feedback is not None], SOURCE)
    return guard.record


def test_a_record_is_summed_up_with_no_model(record):
    absent = "dict.fromkeys(['onnxruntime', 'huggingface_hub', 'tokenizers'])"
    program = f"import sys; sys.modules.update({absent}); from sooth_core.cli.main import main; exit(main())"
    page = record.with_name("page.html")
    arguments = ["summary", record, "--format", "json", "--html", page]
    printed = json.loads(subprocess.check_output([sys.executable, "-c", program, *arguments]))
    assert printed["actions"] == {"pass": 3, "retry": 3, "block": 1}
    assert printed["retries"] == {"succeeded": {"2": Rate(2, 3).to_dict()}, "without_claims": 1}
    assert "Retries that succeeded" in page.read_text() and page.stat().st_mode & 0o077 == 0


def test_an_audit_of_a_record_has_the_records_summary(record):
    verifier = Verifier(judge=ScriptedJudge({"closed": "FAIL", "Sorry": "UNCHECKABLE"}))
    audited, recorded = audit(record, record.with_name("out.jsonl"), verifier=verifier, workers=1), summarise(record)
    for key in ("outcomes", "rates", "over_time", "retries", "groups"):
        assert audited.to_dict()[key] == recorded.to_dict()[key]


def test_a_record_that_outlasts_its_settings_says_so(record):
    assert "other settings" not in str(summarise(record))
    Guard(verifier=scripted(threshold=0.9), record=record).run(lambda _: GOOD, SOURCE)
    assert "threshold 0.9 (other settings in earlier rows)" in str(summarise(record))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("old.jsonl", "recorded without its verdicts. Run `sooth audit`"),
        ("rows.jsonl", "has not been audited"),
        ("empty.jsonl", "has no verdicts"),
        ("record.jsonl --html record.jsonl", "would overwrite"),
        ("record.jsonl --html old.jsonl", "holds a guard's record"),
    ],
)
def test_the_command_names_what_is_wrong(record, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(record.parent)
    shutil.copy(ROOT / "tests/stored/record-1.jsonl", "old.jsonl")
    write(record.with_name("rows.jsonl"), [row()])
    write(record.with_name("empty.jsonl"), [])
    assert main(["summary", *arguments.split()]) == 3
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("later", "period", "names"),
    [
        ("2030-03-04T13:59:00+02:00", "hour", ["2030-03-04 09:00", "2030-03-04 11:00"]),
        ("2030-03-09T23:30:00-05:00", "day", ["2030-03-04", "2030-03-10"]),
        ("2030-06-01", "week", ["2030-W10", "2030-W22"]),
        (1_950_000_000, "month", ["2030-03", "2031-10"]),
    ],
)
def test_rates_over_time(tmp_path, later, period, names):
    rows = [row(BAD, time=later), row(BAD, time="2030-03-04T09:10:00Z"), row(time="2030-03-04 09:50"), row(BAD)]
    summary = summary_of(tmp_path, rows)
    assert list(summary.over_time.rates().items()) == list(zip(names, [Rate(1, 2), Rate(1, 1)], strict=True))
    assert f"Flagged by {period}" in str(summary) and names[1] in summary.to_html()


def test_rates_by_each_key_that_has_a_few_values_or_is_asked_for(tmp_path):
    rows = [
        row(BAD if n % 4 == 1 else GOOD, metadata={"prompt": {"version": n % 2}, "user": f"u{n}", "app": "shop"})
        for n in range(40)
    ]
    assert summary_of(tmp_path, [*rows, row(BAD)]).by_metadata.rates() == {
        "prompt.version": {"1": Rate(10, 20), "(none)": Rate(1, 1), "0": Rate(0, 20)},
        "app": {"shop": Rate(10, 40), "(none)": Rate(1, 1)},
    }
    summary = summarise(tmp_path / "out.jsonl", by="user")
    assert list(summary.by_metadata.rates()) == ["user"]
    assert "Flagged by user (the 30 of 41 with the most)" in str(summary)


def test_claims_that_are_alike_form_a_group_whose_rule_is_narrow():
    shipped = [f"Order {order} is on its way to {name}." for order, name in [("A-17", "Ines"), ("B-2209", "Bo")] * 2]
    phone = ["If it's urgent, call 0113 496 0000 (free)."] * 3
    first, second = groups_of([*shipped, "The shop has a garden.", *phone, "Order C-1 was lost in the post."])
    assert (first.count, first.rule) == (4, r"^Order.{0,10} is on its way to.{0,10}\.$")
    assert second.count == 3 and re.search(second.rule, phone[0])
    assert not re.search(second.rule, phone[0].replace("496", "497"))


def test_rows_that_share_only_their_form_are_no_group():
    assert not groups_of(["| 1 | 30 | 4.00 |", "| 2 | 31 | 9.50 |", "Total: 3", "Total: 4"])


def test_any_groups_rule_fits_all_its_claims():
    words = ["the", "parcel", "it's", "a.b", "(x)", "$4.50", "7", "退款", "é", "\\", "*", "\n", " ", "\x1b", "\u202e"]
    grouped = 0
    for seed in range(200):
        rng = random.Random(seed)
        base, texts = rng.choices(words, k=rng.randint(4, 40)), []
        for _ in range(6):
            edited = [rng.choice(words) * rng.randint(0, 3) if rng.random() < 0.15 else word for word in base]
            texts.append(" ".join(edited))
        for group in groups_of(texts):
            assert sum(bool(re.search(group.rule, text)) for text in texts) >= group.count, seed
            assert group.rule.isprintable() and "'" not in group.rule and group.rule.count(".{0,") <= 5, seed
            grouped += group.count
    assert grouped > 600


def test_a_frequent_claim_is_counted_whole_among_very_many_others():
    rng = random.Random(0)
    others = ["".join(rng.choices("abcdefghijklmnop ", k=30)) for _ in range(1500)]
    texts = [text for number, other in enumerate(others) for text in [other, *[BAD] * (number % 100 == 0)]]
    assert [group.count for group in groups_of(texts)] == [15]


@pytest.mark.parametrize(
    "answers",
    [
        ["We're glad that order A-17 came.", "We're glad that order B-2209 came."],
        ["您的订单A17已经发货。", "您的订单B2209已经发货。"],
        [{"items": [{"the note": "It is soft."}, {"the note": "It is warm."}]}],
    ],
)
def test_the_option_that_a_summary_shows_clears_its_group(tmp_path, capsys, answers):
    summary = summary_of(tmp_path, [*map(row, answers), row(BAD)], Verifier(judge=DOUBTS_ALL))
    [option] = re.findall(r"^ +(--ignore .*)", str(summary), re.MULTILINE)
    assert main(["summary", str(tmp_path / "out.jsonl"), "--format", "json", *shlex.split(option)]) == 0
    assert json.loads(capsys.readouterr().out)["rates"]["review"]["flagged"]["count"] == 1


def test_ignoring_holds_alike_in_a_guard_an_audit_a_summary_and_a_calibration(tmp_path):
    rule = re.compile("closed")
    rows = [row(f"{GOOD} {BAD}"), row(BAD), row(BAD, sources=[])] * 7
    rows = [each | {"hallucinated": False} for each in rows]
    guard = Guard(verifier=scripted(ignore=rule))
    guarded = [guard.run(lambda _, each=each: each["answer"], each["sources"]) for each in rows]
    assert [result.answer for result in guarded] == [each["answer"] for each in rows]
    ignoring = summary_of(tmp_path, rows, scripted(ignore=rule))
    assert [item.report.outcome for item in read_audited(tmp_path / "out.jsonl")] == [
        result.reports[0].outcome for result in guarded
    ]
    assert audit(tmp_path / "in.jsonl", tmp_path / "plain.jsonl", verifier=scripted(), workers=1).outcomes["fail"]
    assert summarise(tmp_path / "plain.jsonl", ignore=rule).to_dict() == ignoring.to_dict()
    assert calibrate(tmp_path / "plain.jsonl", ignore=rule) == calibrate(tmp_path / "out.jsonl")


def test_metadata_and_rules_stay_text_on_the_page(tmp_path):
    odd = "<kbd>\x1b[2J"
    rows = [row(f"It is closed {odd} now.", metadata={odd: f"{odd}{n % 2}"}) for n in range(4)]
    summary = summary_of(tmp_path, rows)
    assert summary.groups and summary.by_metadata.rates()
    assert "<kbd>" not in summary.to_html() and "\x1b" not in summary.to_html() + str(summary)
