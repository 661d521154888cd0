"""The language of a short claim."""

import pytest

from sooth_core.lang.guessing import language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Dostawa jest bezpłatna.", "pl"),
        ("Это бесплатно.", "ru"),
        ("配送是免费的。", "zh"),
        ("他读了 The Name of the Rose 这本书。", "zh"),
        ("It is at 北京市东城区王府井大街20号.", "en"),
        ("Address: 北京市东城区王府井大街20号", "en"),
        ("Data roaming enabled.", "en"),
    ],
)
def test_a_short_sentence_has_a_language_and_a_foreign_name_does_not_change_it(text, language):
    assert language_of(text) == language
