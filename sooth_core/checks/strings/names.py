"""FG005 and FG007: names that no source has, and claims that share few words with the sources. Both only warn."""

import re

from sooth_core.checks.statement import Statement
from sooth_core.checks.support import may_report_call
from sooth_core.checks.values import Value
from sooth_core.checks.words import blank, flatten, is_function_word, stems
from sooth_core.lang.script import LETTER
from sooth_core.report import FindingCode, Severity

LOW_OVERLAP = 0.25
FEWEST_WORDS = 5
_NAME = re.compile(rf"(?<=[a-zß-ÿ,] )[A-ZÀ-Þ]{LETTER}+(?:[ -][A-ZÀ-Þ]{LETTER}+)*")


def check_names(statement: Statement) -> None:
    # German gives every noun a capital, and so do headings.
    if statement.language == "de" or statement.claim.shape in ("heading", "header", "code"):
        return
    text = blank(statement.text, [(value.start, value.end) for value in statement.values.all()])
    for match in _NAME.finditer(text):
        name = Value(statement.text, *match.span())
        if text[match.end() :].lstrip()[:1] == ":":
            continue
        if not all(_is_known(word, statement) for word in match.group().split()):
            message = f"No source names {name.text}."
        elif _is_models_own(name, statement):
            message = f"Only the model's own call names {name.text}."
        else:
            continue
        statement.report(
            FindingCode.NAME, Severity.WARNING, name, message, "Use a name from the sources, or leave it out."
        )


def _is_models_own(name: Value, statement: Statement) -> bool:
    words = stems(name.text)
    is_own = bool(words) and all(map(statement.sources.is_models_own, words))
    return is_own and words.isdisjoint(statement.question.words) and not may_report_call(statement)


def _is_known(word: str, statement: Statement) -> bool:
    if is_function_word(word) or all(
        statement.sources.has_word(s) or s in statement.question.words for s in stems(word)
    ):
        return True
    return next(statement.sources.find(flatten(word)), None) is not None


def check_overlap(statement: Statement) -> None:
    words = statement.words
    if len(words) < FEWEST_WORDS or statement.language not in statement.sources.languages.values():
        return
    share = sum(statement.sources.has_word(word) or word in statement.question.words for word in words) / len(words)
    if share < LOW_OVERLAP and not statement.matches and not statement.claim.text.endswith("?"):
        whole = Value(statement.text, 0, len(statement.text))
        message = f"Only {share:.0%} of this claim's words are in the sources."
        statement.report(
            FindingCode.LOW_OVERLAP, Severity.WARNING, whole, message, "Check that a source says this.", overlap=share
        )
