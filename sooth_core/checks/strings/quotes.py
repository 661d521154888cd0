"""FG003: quoted words must stand in a source, whatever the marks, ellipses or closing punctuation."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Value
from sooth_core.checks.words import flatten, has_phrase, stems
from sooth_core.lang.script import HAS_HAN
from sooth_core.lang.words import LABEL_NOUNS, NAMING, REPLYING, REPORTING
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.QUOTE
NEAR_MISS = 70
SAME_WORD = 85  # Percent of letters that a word shares with its misprint.
MAX_CUE_DISTANCE = 12  # Words.
LONG_QUOTE = 6  # Words. A shorter phrase is a quotation only where someone is said to have said it.
# A quotation of several sentences is cut into several claims, so one that is left open runs to the end.
_QUOTED = re.compile(
    r"„([^„“”\"]+)[“”\"]|“(?=\S)([^“”]+)(?:”|$)|«([^«»]+)»|»([^«»]+)«|「([^「」]+)」|『([^『』]+)』"
    r"|(?<![A-Za-z0-9.,!?])\"(?=\S)([^\"]+)(?:\"|$)"
    r"|(?<![\w.,])[‘'](?!s )(?=\w)((?:[^‘’']|(?<=\w)['’](?=\w)){1,400})['’](?!\w)"
)
_MARK = re.compile("[„“«「『\"‘']")
_DATA_BEFORE = re.compile(r"""(?:["'] ?: ?\[?|[={]|\w\()\s*$""")  # As in JSON or code.
_DATA_AFTER = re.compile(r":\s*[\"'{\[\d]")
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
        is_data = _DATA_AFTER.match(text, match.end()) or _DATA_BEFORE.search(text, 0, match.start())
        is_whole_reply = statement.claim.start + match.start() == 0 and not text[match.end() :].strip()
        if not is_data and not is_whole_reply:
            yield Value(statement.claim.text, *match.span(match.lastindex or 0))


def _report(quote: Value, words: int, statement: Statement) -> None:
    before = flatten(quote.full_text[: quote.start]).split()
    after = flatten(quote.full_text[quote.end :]).split()
    is_label = (
        not NAMING.isdisjoint(before[-1:] if before[-2:] == ["called", "it"] else before[-2:])
        or not LABEL_NOUNS.isdisjoint(after[:1])
        or quote.text.istitle()
        or quote.text.isupper()
        or "_" in quote.text
    )
    is_reported = not REPORTING.isdisjoint(before[-MAX_CUE_DISTANCE:] + after[:4])
    original = _nearest(quote, statement)
    is_translated = statement.language not in statement.sources.languages.values()
    if "question" in before[-2:]:
        return
    if original and _only_mends_spelling(quote, original):
        statement.match(quote, [original.segment])
        return
    is_near = original is not None or _borrows_words(quote, statement)
    sure = (is_reported or (original is not None and words >= LONG_QUOTE)) and (words >= LONG_QUOTE or not is_label)
    sure = sure and not has_phrase(" ".join(before[-4:]), REPLYING)
    if not sure and (is_label or (words < LONG_QUOTE and not is_near)):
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


def _only_mends_spelling(quote: Value, original: Value) -> bool:
    ours, theirs = flatten(quote.text).split(), flatten(original.text).split()
    if len(ours) != len(theirs):
        return False
    changed = [(a, b) for a, b in zip(ours, theirs, strict=True) if a != b]
    return all(a.isalpha() and a[:3] == b[:3] and fuzz.ratio(a, b) >= SAME_WORD for a, b in changed)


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
