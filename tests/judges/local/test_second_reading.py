"""How an unsure claim's second reading takes over from its first."""

import numpy as np
import pytest

from sooth_core import Verifier
from sooth_core.judges.local.model import Model, Reading


def reading(doubt):
    return Reading(np.array([0, -9, doubt, 5, 5], np.float32), ())


@pytest.fixture
def support(monkeypatch):
    """The claim's probability, when its first and its second reading have these log-odds against it."""
    verifier = Verifier()

    def of(first, second):
        readings = iter([reading(first), reading(second)])
        monkeypatch.setattr(Model, "_read", lambda *_: iter([next(readings)]))
        (verdict,) = verifier.verify("The gate is blue.", "The gate was painted blue.").verdicts
        return verdict.probabilities["supports"]

    return of


@pytest.mark.parametrize("second", [-4, 5])
def test_rounding_in_the_first_reading_makes_no_jump_in_the_probability(support, second):
    found = [support(first, second) for first in np.arange(-1, 4.5, 0.02)]
    assert max(found) - min(found) > 0.5
    assert np.abs(np.diff(found)).max() < 0.1


def test_the_second_reading_decides_an_unsure_claim_and_no_sure_one(support):
    assert support(1.2, -4) == support(2.3, -4) == support(-4, 5) > 0.9
    assert support(1.2, 5) == support(5, -4) < 0.4
