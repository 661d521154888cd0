"""Short seeded runs of benchmarks/fuzz.py and benchmarks/scale.py."""

import cProfile
import pstats
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import fuzz, scale
from sooth_core import InputError, Verifier
from sooth_core._utils.lru import forget
from sooth_core.testing import ScriptedJudge

SCRIPTED = Verifier(judge=ScriptedJudge())
TEXT = st.text() | st.lists(st.sampled_from(fuzz.PIECES)).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(TEXT, TEXT, st.none() | TEXT)
def test_any_text_gives_a_report(answer, source, question):
    fuzz.check(SCRIPTED, answer, source, question)


def test_random_text_through_the_readers():
    assert list(fuzz.failures(SCRIPTED, seed=1, cases=500)) == []


def test_random_text_through_the_real_model():
    assert list(fuzz.failures(Verifier(), seed=2, cases=20)) == []


def test_the_fuzzer_objects_to_a_verifier_that_refuses_or_finds_nothing():
    def refuse(*_):
        raise InputError("Refused.")

    assert "Refused." in next(fuzz.failures(SimpleNamespace(verify=refuse), seed=1, cases=4))
    blind = SimpleNamespace(verify=lambda *_: SCRIPTED.verify("", "A source."))
    assert list(fuzz.failures(blind, seed=1, cases=4)) == ["Only 0 of 4 answers got a verdict."]


def calls(answer, source):
    """Counts steps and not seconds, so a busy machine changes nothing. Time inside a pattern is the benchmark's job."""
    forget()
    with cProfile.Profile() as profile:
        assert SCRIPTED.verify(answer, source).verdicts
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("name", scale.SHAPES)
def test_work_grows_no_faster_than_the_source(name):
    shape = scale.SHAPES[name]
    small, large = (calls(shape.claims[1], shape.source(size, 0.5)) for size in (10_000, 100_000))
    assert large < 13 * small


@pytest.mark.parametrize("depth", scale.DEPTHS)
@pytest.mark.parametrize("name", scale.SHAPES)
def test_buried_evidence_is_found(name, depth):
    shape = scale.SHAPES[name]
    report = Verifier().verify(" ".join(shape.claims), shape.source(30_000, depth))
    assert [verdict.flagged for verdict in report.verdicts] == [False, True]
    assert "Harlow" in report.verdicts[0].evidence.text


def test_growth_times_no_text_twice_so_that_a_cache_cannot_hide_slow_work():
    texts = []
    fuzz.growth(texts.append, "", "ab", 100)
    assert len(set(texts)) == len(texts) == 4


def test_a_row_of_the_answer_costs_no_more_beside_a_long_table():
    def table(rows):
        source = [{"sku": f"AB-{row:04}", "price": 10 + row * 3.25} for row in range(rows)]
        lines = [f"| {row['sku']} | ${row['price']:.2f} | ${row['price'] * 1.07:.2f} |" for row in source[:10]]
        return calls("\n".join(["| SKU | Price | With tax |", "|---|---|---|", *lines]), [source])

    def reading(rows):
        return calls("It is blue.", [[{"sku": f"AB-{row:04}", "price": 10 + row * 3.25} for row in range(rows)]])

    small, large = (table(rows) - reading(rows) for rows in (200, 2000))
    assert large < 2 * small
