"""The words around a value, which say what it stands for where no record does."""

import re

from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity, Setting, Value
from sooth_core.checks.words import CLAUSE_REACH, clause_around, clauses, stems
from sooth_core.lang.calendar import MONTHS, QUARTER_ORDINALS
from sooth_core.lang.script import LETTER

_HEDGES = stems("under above below fewer less least nearly almost roughly around approximately")
_MONTHS = stems(" ".join(MONTHS))
_COMPARED = re.compile(r"\b(?:than|unlike|as \w+ as) .*", re.IGNORECASE)
_QUARTER = re.compile(r"\b(first|second|third|fourth)[ -]quarter", re.IGNORECASE | re.ASCII)
_LABEL = re.compile(rf"\b(?:(?:19|20)\d\d|Q[1-4]|[A-ZÀ-Þ]{LETTER}*)\b|(?<!\d)(?:19|20)\d\d(?=年)")


def setting(value: Value, statement: Statement) -> Setting:
    """Returns the words around a value of the claim or of a source."""
    if value.setting is None:
        value.setting = _setting(value, statement)
    return value.setting


def _labels(text: str) -> frozenset[str]:
    return stems(" ".join(_LABEL.findall(text)))


def is_period(label: str) -> bool:
    """Whether a label is a year, a quarter or a month, and no name."""
    return label[-1].isdigit() or label in _MONTHS


def _setting(value: Value, statement: Statement) -> Setting:
    clause = " ; ".join(clause_around(value.full_text, value.start, value.end))
    if "uarter" in clause:
        clause = _QUARTER.sub(lambda name: f"Q{QUARTER_ORDINALS[name[1].lower()]}", clause)
    qualifiers = value.text.split()[1:-1] if isinstance(value, Quantity) and value.amount.dimension == "time" else []
    words, labels = stems(f"{clause} {' '.join(qualifiers)}") - _HEDGES, _labels(clause) - _HEDGES
    # In "In 2024, Acme grew and hired 40", the last clause is about Acme and 2024 too.
    earlier = clauses(value.full_text[max(0, value.start - 2 * CLAUSE_REACH) : value.start])[-2::-1]
    if value.segment < 0 and not any(not is_period(label) for label in _labels(value.full_text[: value.start])):
        earlier.append(statement.claim.context.rpartition(" > ")[2])
    has_subject = False
    for text in earlier:
        # A clause that repeats another's words has a subject of its own.
        has_subject = has_subject or not words.isdisjoint(stems(text))
        kinds = {is_period(label) for label in labels} | ({False} if has_subject else set())
        labels |= {label for label in _labels(_COMPARED.sub("", text)) if is_period(label) not in kinds}
    if value.segment < 0:
        cells = statement.claim.fields
        labels |= stems(f"{value.key} {cells[0].value if len(cells) > 1 else ''}")
        return Setting(words | labels, words | stems(value.key), labels, statement.words)
    sources = statement.sources
    segment = sources.segments[value.segment]
    names = [field.value for field in segment.fields if field.key != value.key and _is_name(field.value)]
    labels |= stems(" ".join([value.key, *names, segment.context if segment.path else ""]))
    return Setting(
        words | labels,
        words | (labels if value.key else words),
        labels,
        sources.words[value.segment] | sources.context_words[value.segment],
    )


def _is_name(text: str) -> bool:
    return len(text) <= 60 and (text[:1].isalpha() or bool(_LABEL.fullmatch(text)))


def word_before(value: Value) -> str:
    """Returns the short word before a value, in lower case."""
    return "".join(value.full_text[max(0, value.start - 8) : value.start].lower().split()[-1:])
