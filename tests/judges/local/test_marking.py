import pytest

from sooth_core.judges.local.features import word_places
from sooth_core.judges.local.spans import doubtful_spans
from sooth_core.reading.claims import read_answer


@pytest.mark.parametrize(
    ("answer", "doubts", "marked"),
    [
        ("Tickets include a towel.", [-5, 3, -1, 3], ["include a towel"]),
        ("Fresh loaves are sold here daily.", [3, -5, -5, -5, -5, 3], ["Fresh", "daily"]),
        ("I've refunded it.", [-5, 3, 3, -5], ["I've refunded"]),
        ("It opens in June.", [-9, -9, -9, -4], ["June"]),
    ],
)
def test_whole_words_and_phrases_are_marked(answer, doubts, marked):
    (claim,) = read_answer(answer)[1]
    assert [answer[start:end] for start, end in doubtful_spans(claim, doubts, word_places(claim))] == marked
