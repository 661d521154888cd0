"""The caches save work, stay bounded and change no result."""

from itertools import islice

from sooth_core import Source, Verifier
from sooth_core._utils.lru import LRUCache, forget
from sooth_core.evidence import corpus
from sooth_core.judges.local.model import Model
from sooth_core.testing import ScriptedJudge
from training.scenario_files import FOLDER, read_scenarios

SOURCE = "The pool opens at 7 am. A swim costs £4."


def counting(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(name) or real(*arguments))
    return calls


def test_a_retry_reads_neither_its_sources_nor_an_unchanged_window_again(monkeypatch):
    verifier = Verifier()
    verifier.warm_up()
    forget()
    reads, passes = counting(monkeypatch, corpus, "segments_of"), counting(monkeypatch, Model, "logits")
    first = verifier.verify("A swim costs £5.", SOURCE)
    assert verifier.verify("A swim costs £5.", SOURCE) == first
    assert (first.ok, len(reads), len(passes)) == (False, 1, 1)
    assert verifier.verify("A swim costs £4.", SOURCE).ok
    assert (len(reads), len(passes)) == (1, 2)


def test_earlier_answers_leave_no_trace_in_later_reports():
    verifier = Verifier(judge=ScriptedJudge())
    for scenario in [*islice(read_scenarios(FOLDER / "bind-01.yaml"), 8), *read_scenarios(FOLDER / "agent-01.yaml")]:
        checks = [(variant.answer, scenario.sources, scenario.question) for variant in scenario.variants()]
        in_a_row = verifier.verify_many(checks)
        assert in_a_row == [forget() or verifier.verify(*check) for check in checks]


def test_the_same_text_under_another_name_role_or_paging_is_another_source():
    verify = Verifier(judge=ScriptedJudge()).verify
    sources = [Source(SOURCE, "a"), Source(SOURCE, "b"), Source(SOURCE, "b", pages=(0, 20))]
    found = [verify("A swim costs £4.", source).verdicts[0].evidence for source in sources]
    assert [(evidence.source, evidence.page) for evidence in found] == [("a", None), ("b", None), ("b", 2)]
    assert verify("A swim costs £4.", Source(SOURCE, "b", role="user")).outcome == "unchecked"


def test_a_source_that_the_caller_changes_is_read_afresh():
    verify, record = Verifier(judge=ScriptedJudge()).verify, {"swim_price_gbp": 4}
    assert verify("A swim costs £4.", record).ok
    record["swim_price_gbp"] = 55
    assert not verify("A swim costs £4.", record).ok


def test_the_least_recent_value_goes_first_and_a_heavy_one_is_not_kept():
    recent, made = LRUCache(10), []
    for key in ["aaaa", "bbbb", "aaaa", "cccc", "aaaa", "bbbb", "x" * 11, "x" * 11, "bbbb"]:
        assert recent.get(key, lambda key=key: made.append(key) or key, len) == key
    assert made == ["aaaa", "bbbb", "cccc", "bbbb", "x" * 11, "x" * 11]
