"""Tells which language a text is in. Plain English, the usual case, never loads the classifier."""

import re
from functools import cache
from typing import Any

from sooth_core.errors import CheckError
from sooth_core.evidence.terms import FUNCTION_WORDS

# Without the words that other languages in Latin script use too.
_ENGLISH = FUNCTION_WORDS - {
    "a",
    "all",
    "also",
    "am",
    "an",
    "as",
    "at",
    "d",
    "do",
    "for",
    "had",
    "has",
    "he",
    "i",
    "in",
}
_ENGLISH -= {
    "is",
    "m",
    "me",
    "of",
    "on",
    "or",
    "over",
    "re",
    "s",
    "so",
    "t",
    "to",
    "was",
    "we",
    "will",
    "ve",
    "her",
    "my",
}
_ENGLISH |= {"yes", "not", "thanks", "please", "hello", "sorry"}
_NOT_WORDS = re.compile(r"`[^`]*+`|(?<!\S)(?=\S{0,100}?[\d_/@=])\S++")
_SAMPLE = 1500
_LEAST_WORDS = 4
_LEAST_PROBABILITY = 0.9
_READ_AS = {
    "ms": "id",
    "jv": "id",
    "gl": "es",
    "an": "es",
    "ext": "es",
    "lb": "de",
    "oc": "fr",
    "wuu": "zh",
    "yue": "zh",
    "pcm": "en",
}


def language_of(text: str) -> str | None:
    """An ISO 639 code, or None where the text is too short, or too much names and figures, to tell."""
    text = text[:_SAMPLE]
    letters = [letter for letter in text if letter.isalpha()]
    if sum(3 if letter >= "\u2e80" else letter >= "\u0370" for letter in letters) > 0.6 * len(letters) > 1:
        return _classified(text)[0]
    words = re.findall(r"[^\W\d_]+", _NOT_WORDS.sub(" ", text))
    if sum(word.lower() in _ENGLISH for word in words) > (0.03 if text.isascii() else 0.1) * len(words):
        return "en"
    if len(words) < _LEAST_WORDS or sum(word.islower() for word in words) < 2:
        return None
    language, probability, english = _classified(" ".join(words))
    return "en" if language == "en" else language if probability >= _LEAST_PROBABILITY and english < 0.002 else None


def _classified(text: str) -> tuple[str, float, float]:
    """The likeliest language, its probability and that of English. Close relatives count as the covered language."""
    totals: dict[str, float] = {}
    for code, probability in _identifier().rank(text):
        language = _READ_AS.get(code, code)
        totals[language] = totals.get(language, 0) + probability
    best = max(totals, key=totals.__getitem__)
    return best, totals[best], totals["en"]


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    try:
        return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    except OSError as error:  # It unpacks itself through a temporary file.
        raise CheckError(
            f"Cannot unpack the language identifier: {error.strerror or error}. "
            "Set TMPDIR to a writable folder with 100 MB free."
        ) from error
