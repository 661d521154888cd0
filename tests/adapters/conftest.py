from threading import Lock

import pytest

from sooth_core import Guard
from sooth_core.verifier import default_verifier
from tests.adapters.shop import PAYMENTS

_reports = {}
_one_at_a_time = Lock()


class NotingVerifier:
    """The real verifier. It notes what it was given, and never repeats a check that any test has made."""

    def __init__(self):
        self.checks = []

    def verify(self, answer, sources, question=None):
        self.checks.append((answer, sources))
        key = (repr(answer), tuple(sources), question)
        with _one_at_a_time:
            if key not in _reports:
                _reports[key] = default_verifier().verify(answer, sources, question=question)
        return _reports[key]

    @property
    def last_sources(self):
        return "\n".join(source.text for source in self.checks[-1][1])


@pytest.fixture(autouse=True)
def no_payments():
    PAYMENTS.clear()


@pytest.fixture
def verifier():
    return NotingVerifier()


@pytest.fixture
def make_guard(verifier):
    return lambda **options: Guard(**{"verifier": verifier, **options})
