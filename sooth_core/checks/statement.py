"""A claim as the checks see it, and what they make of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sooth_core._utils.forks import cached_property
from sooth_core.checks.extract.notation import plain_notation
from sooth_core.checks.extract.scales import apply_scale, scale_in, with_scale
from sooth_core.checks.extract.scan import apply_key, scan
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.stance import is_denied, is_supposed
from sooth_core.checks.values import Value, Values
from sooth_core.checks.words import any_of, blank, flatten, mentions, stems
from sooth_core.lang.calendar import MONTHS
from sooth_core.lang.guessing import guess_language
from sooth_core.lang.numerals import POINTERS
from sooth_core.lang.words import ASKS_AMOUNT, CALCULATION_WORDS, LEADING, SUPPOSITIONS
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Claim
from sooth_core.report import Finding, Severity

MAX_SEGMENTS = 3
MAX_NEARBY = 400
_POINTER = re.compile(
    rf"\b(?:{'|'.join(sorted(POINTERS))}) #?\d\d?(?:(?:, ?| ?[&–-] ?|,? and |,? or )\d\d?)*(?![\d%]|[.,]\d)"
    rf"|(?<![\w)])\(\d\)|(?:(?<=[:;,.] )\d|^\W*\d\d?)[.)](?= (?!(?:{any_of(MONTHS.keys() - {'may'})})\b))|<!--.*?-->"
    r"|\b24/7(?:/365)?\b|\b\d+-word\b|(?<=in )\d+ words\b",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r".{1,600}?(?:[.?!](?= )|[。？！]|$)|.{1,600}(?= )|.{1,600}", re.MULTILINE)
_DIGIT = re.compile(r"\d")
_SELF_RATING = re.compile(r"(?:answer_?)?(?:confidence|certainty)(?:_?(?:score|level|pct|percent))?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Match:
    """A value of a claim that the sources give or, if `derived`, may lead to. The offsets point into the answer."""

    start: int
    end: int
    segments: tuple[int, ...]
    derived: bool = False


class Question:
    """What the user asked. Its values are not invented, but those that it asks to have confirmed support nothing."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.language = guess_language(text)
        self.words = stems(text)
        self.asks_amount = mentions(text, ASKS_AMOUNT)
        self.flat = f" {flatten(text)} "
        self.stated, self.suggested = Values(), Values()
        for sentence in _SENTENCE.findall(text):
            is_leading = mentions(sentence.replace("’", "'"), LEADING)
            (self.suggested if is_leading else self.stated).extend(scan(sentence, self.language))
        self.has_figures = any(quantity.form != "implied" for quantity in self.stated.quantities)


@dataclass
class Statement:
    claim: Claim
    sources: SourceIndex
    question: Question
    following: Sequence[Claim] = ()  # The next claims, as far as they are written.
    findings: list[Finding] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        """The claim without its citations, step numbers and emphasis, at the same offsets."""
        start = self.claim.start
        marks = [(citation.start - start, citation.end - start) for citation in self.claim.citations]
        text = plain_notation(self.claim.text, is_json=self.claim.path is not None)
        if self.claim.shape == "field" and self.claim.fields:
            marks.append((0, self.claim.fields[0].start - start))
        if _DIGIT.search(text) or "<!--" in text:
            marks += [match.span() for match in _POINTER.finditer(text)]
        return blank(text, marks)

    @cached_property
    def language(self) -> str:
        usual = self.question.language if self.question.words else next(iter(self.sources.languages.values()), "en")
        return guess_language(self.claim.plain, usual)

    @cached_property
    def values(self) -> Values:
        values = scan(self.text, self.language)
        for cell in self.claim.fields:
            inside = range(cell.start - self.claim.start, cell.end - self.claim.start)
            for value in values.all():
                value.key = cell.key if value.start in inside else value.key
            for quantity in values.quantities:
                if quantity.start in inside:
                    apply_key(quantity, cell.key)
        if scale := scale_in(self.claim.plain) or scale_in(self.claim.context):
            for quantity in values.quantities:
                apply_scale(quantity, scale, self.claim.plain)
        return values

    @cached_property
    def words(self) -> frozenset[str]:
        return stems(self.claim.plain)

    @cached_property
    def context_words(self) -> frozenset[str]:
        return stems(self.claim.context) | self.question.words

    @cached_property
    def related(self) -> dict[int, float]:
        return self.sources.related(self.words, self.context_words)

    @cached_property
    def nearby(self) -> Values:
        """The values of the related segments, the most related first."""
        values = self.sources.values_in(self.related)
        del values.quantities[MAX_NEARBY:]
        return values

    @cached_property
    def shows_calculation(self) -> bool:
        hedges = [
            (max(0, q.start - len("fewer than ")), q.start)
            for q in self.values.quantities
            if q.hedge in ("over", "under")
        ]
        return not CALCULATION_WORDS.isdisjoint(flatten(blank(self.text, hedges)).split())

    def asserts(self, value: Value) -> bool:
        """False for a value that is denied ("not 90 days"), or is the writer's own example or rating of the answer."""
        is_rating = self.claim.shape == "field" and _SELF_RATING.fullmatch(value.key)
        is_example = is_supposed(value) or mentions(self.claim.context.rpartition(TRAIL)[2][-40:], SUPPOSITIONS)
        return not (self.claim.shape == "code" or is_rating or is_example or is_denied(value))

    def rank(self, segments: Iterable[int]) -> list[int]:
        """Returns the segments with the most related first, and the user's words and calls' arguments last."""
        known = [self.sources.segments[index] for index in set(segments) if index >= 0]
        known.sort(key=lambda s: (s.speaker == "user" or s.standing == "call", -self.related.get(s.index, -1), s.index))
        return [segment.index for segment in known]

    def match(self, value: Value, segments: Iterable[int]) -> None:
        """Records that these segments give `value`."""
        best = tuple(self.rank(segments)[:MAX_SEGMENTS])
        self.matches.append(Match(self.claim.start + value.start, self.claim.start + value.end, best))

    def derive(self, code: str, value: Value, derivation: str, segments: Iterable[int]) -> None:
        """Records that `value` follows from these segments."""
        held = tuple(self.rank(segments))
        value.working = derivation, held
        self.matches.append(Match(self.claim.start + value.start, self.claim.start + value.end, held, derived=True))
        message = f"{value.text} follows from the sources: {derivation}."
        self.report(code, Severity.INFO, value, message, "No change is needed.", working=derivation)

    def doubt(self, code: str, value: Value, segments: Iterable[int] = (), **details: Any) -> None:
        """Records that `value` could have been worked out from these segments, though that may be chance."""
        held = tuple(self.rank(segments)[:MAX_SEGMENTS])
        self.matches.append(Match(self.claim.start + value.start, self.claim.start + value.end, held, derived=True))
        message = f"No source states {value.text}, and the answer does not show how it was worked out."
        self.report(code, Severity.WARNING, value, message, "Check the figure, and show the calculation.", **details)

    def excuse(self, value: Value) -> None:
        """Records that `value` is the writer's own, as a suggested figure or a placeholder is, and needs no source."""
        self.matches.append(Match(self.claim.start + value.start, self.claim.start + value.end, (), derived=True))

    def finding_on(self, code: str, value: Value) -> Finding | None:
        """Returns the finding with this code that covers the start of `value`."""
        start = self.claim.start + value.start
        return next((found for found in self.findings if found.start <= start < found.end and found.code == code), None)

    def withdraw(self, finding: Finding) -> None:
        """Takes back a finding, and the derivation that came with it."""
        self.findings.remove(finding)
        self.matches = [match for match in self.matches if not (match.derived and match.start == finding.start)]

    def report(
        self,
        code: str,
        severity: Severity,
        value: Value,
        message: str,
        fix: str,
        *,
        instead: Value | None = None,
        conflict: bool = False,
        **details: Any,
    ) -> None:
        """Records a finding on `value`. `instead` is what the sources have in its place."""
        segment = self.sources.segments.get(instead.segment) if instead else None
        finding = Finding(
            code=code,
            severity=severity,
            message=message,
            fix=fix,
            text=self.claim.text[value.start : value.end],
            start=self.claim.start + value.start,
            end=self.claim.start + value.end,
            source_value=instead.text if instead else None,
            conflict=conflict and severity is Severity.CRITICAL,
            evidence=segment.as_evidence() if segment else None,
            details=details,
        )
        self.findings.append(finding)

    def absent(self, code: str, value: Value, alternative: Value | None, *, sure: bool, conflict: bool = False) -> None:
        """Records that no source has `value`."""
        severity = Severity.CRITICAL if sure else Severity.WARNING
        if alternative and conflict and sure:
            message = f"The source says {with_scale(alternative)}, not {value.text}."
            fix = f"Use {with_scale(alternative)}, as the source does."
        else:
            message = f"No source gives {value.text.rstrip('.')}."
            if alternative:
                message += f" The closest passage has {alternative.text}."
            fix = "Use a value that the sources give, or leave it out."
        self.report(
            code, severity, value, message, fix, instead=alternative, conflict=conflict and alternative is not None
        )
