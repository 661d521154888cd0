"""Tells which language a text is in: by its function words, and by a classifier where those cannot tell."""

import re
from functools import cache
from typing import Any

from sooth_core._utils.forks import fork_lock
from sooth_core.errors import CheckError
from sooth_core.lang.script import HAS_HAN, words_in
from sooth_core.lang.table import listed
from sooth_core.lang.words import FUNCTION_WORDS, SEARCH_STOP_WORDS

_CLASSIFYING = fork_lock()  # The classifier multiplies through OpenBLAS.
_SAMPLE_CHARS = 1500
_MIN_WORDS = 3
_MIN_PROBABILITY = 0.9
_MAX_ENGLISH_PROBABILITY = 0.002
_SHORT_WORDS = 4
_MIN_SHORT_PROBABILITY = 0.7
_MAX_SHORT_ENGLISH_PROBABILITY = 0.003
_VOTERS = {code: frozenset(word for word in common if len(word) > 1) for code, common in FUNCTION_WORDS.items()}
_SHARED_WITH_OTHERS = listed(
    "a all also am an as at d do for had has he her i in is m me my of on or over re s so t to ve was we will"
)
_ONLY_ENGLISH = (SEARCH_STOP_WORDS - _SHARED_WITH_OTHERS) | listed("yes not thanks please hello sorry")
_FRAMING = _ONLY_ENGLISH | listed("is at on in to of")
_NOT_WORDS = re.compile(r"`[^`]*+`|(?<!\S)(?=\S{0,100}?[\d_/@=])\S++")
_LATIN_LABEL = re.compile(r"[A-Za-z ]{3,30}: (?:\S++ ?){1,6}(?<![.!])$")
_TRANSLITERATED = re.compile(r"\([A-Z][a-z]+(?: [A-Za-z]+)+\)")
_ASIAN_SENTENCE = re.compile("[。！？的是了がはをで]")
_RELATIVES = {"id": "ms jv", "es": "gl an ext", "de": "lb", "fr": "oc", "zh": "wuu yue", "en": "pcm"}
_READ_AS = {relative: code for code, relatives in _RELATIVES.items() for relative in relatives.split()}


def guess_language(text: str, default: str = "en") -> str:
    """Returns the nearest of the languages that have a file here. It never loads the classifier."""
    sample = text[:_SAMPLE_CHARS]
    words = words_in(sample)
    if not sample.isascii() and len(HAS_HAN.findall(sample)) > len(words):
        return "zh"
    votes = {code: sum(map(voters.__contains__, words)) for code, voters in _VOTERS.items()}
    best = max(votes, key=votes.__getitem__)
    margin = 1 if len(words) > 12 else 0
    return best if votes[best] > votes.get(default, 0) + margin else default


def language_of(text: str) -> str | None:
    """Returns the ISO 639 code of any language, or None where the text is too short, or all names and figures.

    Function words cannot tell Portuguese from Spanish, so all but plain English goes to the classifier.
    """
    sample = text[:_SAMPLE_CHARS]
    words = re.findall(r"[^\W\d_]+", _NOT_WORDS.sub(" ", sample))
    if _is_in_another_script(sample):
        return "en" if _only_names_are_foreign(sample, words) else _classify(sample)[0]
    min_english_share = 0.03 if sample.isascii() else 0.1
    if sum(word.lower() in _ONLY_ENGLISH for word in words) > min_english_share * len(words):
        return "en"
    if len(words) < _MIN_WORDS or sum(word.islower() for word in words) < 2:
        return None
    language, probability, english = _classify(" ".join(words))
    is_sure = probability >= _MIN_PROBABILITY and english < _MAX_ENGLISH_PROBABILITY
    if len(words) <= _SHORT_WORDS and sample.endswith((".", "!")):  # A short sentence spreads over related languages.
        is_sure = probability >= _MIN_SHORT_PROBABILITY and english < _MAX_SHORT_ENGLISH_PROBABILITY
    elif len(words) == _MIN_WORDS:
        is_sure = False
    return language if is_sure or language == "en" else None


def _is_in_another_script(text: str) -> bool:
    """Says whether most letters are not Latin. A Chinese, Japanese or Korean character counts as three."""
    letters = [letter for letter in text if letter.isalpha()]
    alphabetic = sum("\u0370" <= letter < "\u2e80" for letter in letters)
    ideographic = sum(letter >= "\u2e80" for letter in letters)
    return len(letters) > 1 and alphabetic + 3 * ideographic > 0.6 * len(letters)


def _only_names_are_foreign(text: str, words: list[str]) -> bool:
    """Says whether it is English around a name or an address, as in "It is at 南京东路"."""
    is_framed = sum(word.lower() in _FRAMING for word in words) >= len(words) / 6 or _LATIN_LABEL.match(text)
    is_framed = is_framed or _TRANSLITERATED.search(text)
    return bool(words and is_framed) and not _ASIAN_SENTENCE.search(text)


def _classify(text: str) -> tuple[str, float, float]:
    """Returns the likeliest language, its probability and that of English. Close relatives count as one language."""
    totals: dict[str, float] = {}
    with _CLASSIFYING:
        ranked = _identifier().rank(text)
    for code, probability in ranked:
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
