"""FG003: quoted words must stand in a source, whatever the marks, ellipses or closing punctuation."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Value
from sooth_core.checks.words import flatten, stems
from sooth_core.lang.script import HAS_HAN
from sooth_core.lang.words import LABEL_NOUNS, NAMING, REPORTING
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.QUOTE
NEAR_MISS = 70
LONG_QUOTE = 6  # Words. A shorter phrase is a quotation only where someone is said to have said it.
# A quotation of several sentences is cut into several claims, so one that is left open runs to the end.
_QUOTED = re.compile(
    r"„([^„“”\"]+)[“”\"]|“(?=\S)([^“”]+)(?:”|$)|«([^«»]+)»|»([^«»]+)«|「([^「」]+)」|『([^『』]+)』"
    r"|(?<![A-Za-z0-9.,!?])\"(?=\S)([^\"]+)(?:\"|$)"
    r"|(?<![\w.,])[‘'](?!s )(?=\w)((?:[^‘’']|(?<=\w)['’](?=\w)){1,400})['’](?!\w)"
)
_MARK = re.compile("[„“«「『\"‘']")
_GAP = re.compile(r"\.\s?\.\s?\.|…|\[[^\[\]]*\]")
_CHANGED_LETTERS = re.compile(r"\[(\w)\](?=\w)|(?<=\w)\[(\w{1,3})\]")


def check_quotes(statement: Statement) -> None:
    if statement.claim.shape in ("code", "field") or not _MARK.search(statement.claim.text):
        return
    for quote in _quotations(statement):
        spelt = _CHANGED_LETTERS.sub(lambda match: match[1] or "", quote.text)
        pieces = [flat for piece in _GAP.split(spelt) if (flat := flatten(piece))]
        found = [next(statement.sources.find(piece), None) for piece in pieces]
        words = sum(len(piece.split()) for piece in pieces) // (2 if HAS_HAN.search(spelt) else 1)
        if None in found:  # "Anymore" for "any more".
            squashed = {
                i: flatten(statement.sources.segments[i].plain).replace(" ", "") for i in list(statement.related)[:3]
            }
            found = [
                next((i for i in squashed if p.replace(" ", "") in squashed[i]), at)
                for p, at in zip(pieces, found, strict=True)
            ]
        if None not in found:
            if words > 1:
                statement.match(quote, [segment for segment in found if segment is not None])
        elif _is_worth_checking(quote, words, statement) and not all(
            piece in statement.question.flat for piece in pieces
        ):
            _report(quote, words, statement)


def _is_worth_checking(quote: Value, words: int, statement: Statement) -> bool:
    """One word in quotation marks is nearly always a term, unless someone is said to have used it."""
    if words > 1:
        return True
    is_said = not REPORTING.isdisjoint(flatten(quote.full_text[: quote.start]).split()[-4:])
    return is_said and quote.text.islower() and not all(map(statement.sources.has_word, stems(quote.text)))


def _quotations(statement: Statement) -> Iterator[Value]:
    text = re.sub(r"`[^`]*`", lambda span: " " * len(span.group()), statement.claim.text)
    for match in _QUOTED.finditer(text):
        yield Value(statement.claim.text, *match.span(match.lastindex or 0))


def _report(quote: Value, words: int, statement: Statement) -> None:
    before = flatten(quote.full_text[: quote.start]).split()
    after = flatten(quote.full_text[quote.end :]).split()
    is_label = (
        not NAMING.isdisjoint(before[-1:] if before[-2:] == ["called", "it"] else before[-2:])
        or not LABEL_NOUNS.isdisjoint(after[:1])
        or quote.text.istitle()
    )
    is_reported = not REPORTING.isdisjoint(before + after[:4])
    original = _nearest(quote, statement)
    is_translated = statement.language not in statement.sources.languages.values()
    if "question" in before[-2:]:
        return
    if is_reported:
        sure = words >= LONG_QUOTE or not is_label
    else:
        sure = not is_label and (original is not None or _borrows_words(quote, statement))
    if not sure and (is_label or words < LONG_QUOTE):
        return
    severity = Severity.CRITICAL if sure and not is_translated and statement.asserts(quote) else Severity.WARNING
    message = f'No source has the words "{quote.text}".' + (f' The source says "{original.text}".' if original else "")
    # Words that differ only at its edges may just mean that the quotation marks are out of place.
    is_altered = (
        original is not None
        and words > 3
        and " ".join(flatten(quote.text).split()[1:-1]) not in flatten(original.full_text)
    )
    fix = "Quote the source word for word, or drop the quotation marks."
    statement.report(CODE, severity, quote, message, fix, instead=original, conflict=is_altered)


def _borrows_words(quote: Value, statement: Statement) -> bool:
    """Whether it is part the source's wording and part not, as "best efforts" is of "reasonable efforts"."""
    words = stems(quote.text)
    shared = (words & statement.sources.words[index] for index in list(statement.related)[:2])
    return len(words) > 1 and any(len(words) <= 2 * len(common) < 2 * len(words) for common in shared)


def _nearest(quote: Value, statement: Statement) -> Value | None:
    """The source's own wording, where the quotation is close to it."""
    best, score = None, float(NEAR_MISS)
    for index in list(statement.related)[:8]:
        text = statement.sources.segments[index].plain
        found = fuzz.partial_ratio_alignment(quote.text.lower(), text.lower(), score_cutoff=score)
        if found and found.score > score and len(text) > 0.8 * len(quote.text):
            start, end = found.dest_start, min(found.dest_end, len(text))
            if not HAS_HAN.search(text):
                start, end = text.rfind(" ", 0, start + 1) + 1, (text + " ").find(" ", max(start, end - 1))
            wording = text[start:end].strip(' "“”.,')
            start = text.find(wording, start)
            best, score = Value(text, start, start + len(wording), segment=index), found.score
    return best
