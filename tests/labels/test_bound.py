"""The bound, on traffic whose true false-alarm rate at each threshold is known."""

import random
from statistics import fmean, stdev

import pytest

from benchmarks import conformal
from sooth_core.labels.conformal import Point, RateOutOfReach, TooFewLabels, fit_threshold, labels_needed
from tests.labels.support import traffic, write_audit


def good(cutoffs):
    return [Point(cutoff, False) for cutoff in cutoffs]


def reviews(count, labels=150):
    for seed in range(count):
        answers = [
            conformal.Answer(line, supports, bad, "passed" if supports >= 0.5 else "flagged", "")
            for line, (supports, bad) in enumerate(traffic(500, seed))
        ]
        yield conformal.reviewed(answers, labels, str(seed))


def is_within(values, rate):
    return fmean(values) <= rate + 3 * stdev(values) / len(values) ** 0.5


def test_even_labels_give_the_order_statistic_less_one_step():
    cutoffs = [step / 100 for step in range(1, 100)]
    assert fit_threshold(good(cutoffs), 0.05) == 0.0499
    assert fit_threshold(good(cutoffs[:-1]), 0.05) == 0.0399
    # At most 1 success in 99 has the chance 0.039, and at most 2 has 0.12.
    assert fit_threshold(good(cutoffs), 0.05, 0.95) == 0.0199


@pytest.mark.parametrize(
    ("rate", "certainty", "needed"),
    [(0.05, None, 19), (0.01, None, 99), (0.1, None, 9), (0.05, 0.95, 59), (0.01, 0.95, 299), (0.1, 0.95, 29)],
)
def test_the_number_of_labels_asked_for_is_the_least_that_works(rate, certainty, needed):
    assert labels_needed(rate, certainty) == needed
    assert fit_threshold(good([0.8] * needed), rate, certainty) == 0.7999
    with pytest.raises(TooFewLabels, match=f"at least {needed} good answers.* at least 1 more"):
        fit_threshold(good([0.8] * (needed - 1)) + [Point(0.1, True)] * 50, rate, certainty)


def test_the_bound_is_kept_and_tight_with_few_labels():
    rng = random.Random(0)
    rates = [fit_threshold(good(round(rng.uniform(0.01, 1), 4) for _ in range(39)), 0.05) for _ in range(4000)]
    rates = [(threshold - 0.01) / 0.99 for threshold in rates]
    assert is_within(rates, 0.05)
    assert fmean(rates) > 0.047


def test_ties_and_rounding_cannot_break_the_bound():
    """Every true probability here is stored as 0.7000, and half lie below that."""
    rng = random.Random(0)
    true = [rng.uniform(0.69995, 0.70005) for _ in range(200)]
    assert fit_threshold(good(round(value, 4) for value in true), 0.05) < min(true)


@pytest.mark.parametrize("rate", [0.05, 0.25])
def test_the_bound_holds_for_labels_sampled_at_unequal_rates(rate):
    rates = [fit_threshold(points, rate) ** 3 for points in reviews(400)]
    assert is_within(rates, rate)
    assert fmean(rates) > rate - 0.02  # Without the weights it is about a third of the rate.


def test_a_certain_fit_is_rarely_above_the_rate():
    above = [fit_threshold(points, 0.15, 0.9) ** 3 > 0.15 for points in reviews(400)]
    assert is_within(above, 0.1)
    assert fmean(above) > 0.02


def test_skipping_the_false_alarms_cannot_raise_the_threshold():
    points = good(step / 200 for step in range(1, 200))
    skipping = [Point(point.cutoff, None if point.cutoff < 0.2 else False) for point in points]
    assert fit_threshold(skipping, 0.05) <= fit_threshold(points, 0.05)


def test_answers_that_are_always_flagged_put_a_rate_out_of_reach():
    with pytest.raises(RateOutOfReach, match=r"No threshold.*10\.0% of the good.*can show is 0\.109"):
        fit_threshold(good([0.0] * 10 + [0.9] * 90), 0.05)
    assert fit_threshold(good([0.0] * 10 + [0.9] * 90), 0.109) == 0.8999
    with pytest.raises(RateOutOfReach, match=r"Too few labels.*4\.0% of the good.*about 9\d good answers"):
        fit_threshold(good([0.0] + [0.9] * 24), 0.05)


def test_the_benchmark_reads_an_audit_and_finds_the_bound_kept(tmp_path, capsys):
    audit = write_audit(tmp_path / "audit.jsonl", traffic(600), labelled=True)
    conformal.main([str(audit), "--splits", "150", "--rates", "0.1", "--review", "120"])
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines() if " | 10% | " in line]
    assert len(rows) == 4
    for cells in rows:
        mean, error = (float(part.strip("% ")) for part in cells[4].split("±"))
        assert 2 < mean <= 10 + 3 * error
