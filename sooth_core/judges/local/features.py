"""What word alignment and the exact checks know about each word of a claim. The model takes these beside the tokens."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from sooth_core.evidence.index import segment_terms
from sooth_core.evidence.terms import FUNCTION_WORDS, WORD, content_terms, key_terms, terms
from sooth_core.judges.local.windows import Window
from sooth_core.judges.protocol import Query
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.verbalising import key_words
from sooth_core.report import Finding, FindingCode, Severity

Floats = NDArray[np.float32]
Span = tuple[int, int]


class Feature(IntEnum):
    """Columns of the model's second input. Trained weights depend on this order."""

    CLAIM = 0
    QUESTION = auto()
    ECHOED = auto()  # An evidence word that some claim uses.
    FIRST = auto()
    HEADING = auto()
    DATA = auto()  # The claim's best evidence is a record.
    KNOWN = auto()
    NOVEL = auto()
    NOVEL_NEARBY = auto()
    ASKED = auto()
    PAIR = auto()  # The evidence has it beside the same neighbour.
    TRIPLE = auto()
    IN_BEST = auto()
    TOGETHER = auto()  # How many of the words around it share a segment with it.
    KEY_TRUE = auto()
    KEY_FALSE = auto()
    KEY_NULL = auto()
    MATCHED = auto()
    DERIVED = auto()
    DOUBTED = auto()
    FAULTED = auto()
    # Of evidence: what kind it is. Of a claim's word: that the window has it in that kind of evidence.
    PROMPT = auto()
    CALL = auto()
    FAILED = auto()
    SUPERSEDED = auto()
    CONDITION = auto()
    THIS_TURN = auto()
    ECHO = auto()
    # Of claims alone.
    ABSENT = auto()  # No source has it, in the window or out of it.
    ACTION = auto()
    CONVERSATION = auto()
    # Of doubted words: why.
    UNNAMED = auto()  # No source has the name, which may be another word for something that one does have.
    RIVALLED = auto()  # The sources, or the answer's own figures, give another value in its place.
    LIKELY_WRONG = auto()
    # Of evidence: how it stands to the claims. Of a claim's word: that such evidence has it.
    ABOUT = auto()  # It is of a record that a claim is tied to.
    CITED = auto()  # A finding gives it against a claim.
    RELEVANCE = auto()  # As the ranker has it.
    ELSEWHERE = auto()  # Of a claim's word: the window has it, and the records that the claim is tied to do not.


_FLAGS = {"true": Feature.KEY_TRUE, "yes": Feature.KEY_TRUE, "false": Feature.KEY_FALSE, "no": Feature.KEY_FALSE}
_FLAGS |= {"null": Feature.KEY_NULL, "none": Feature.KEY_NULL}
_NEARBY = 4
TIES = [Feature.ABOUT, Feature.CITED, Feature.RELEVANCE]


class Aligner:
    def __init__(self, window: Window) -> None:
        self._held: defaultdict[int, set[str]] = defaultdict(set)
        self._known: set[str] = set()
        self._asked = content_terms(window.question or "")
        self._kinds: defaultdict[str, set[Feature]] = defaultdict(set)
        self._is_conversation = window.turn is not None
        for segment in window.segments:
            self._held[segment.index] |= (held := segment_terms(segment))
            if segment.speaker == "user":
                self._asked |= held
                continue
            if segment.standing in ("fact", "condition"):
                self._known |= held
            for word in content_terms(segment.plain):
                self._kinds[word].update(segment_features(segment, window.turn))
        for name in window.other_tools:
            for word in content_terms(name):
                self._kinds[word].add(Feature.CALL)
        words = [word for segment in window.segments for word in terms(segment.plain)]
        self._runs = {tuple(words[at : at + size]) for size in (2, 3) for at in range(len(words) - size + 1)}
        flags: defaultdict[str, set[Feature | None]] = defaultdict(set)
        for segment in window.segments:
            for field in segment.fields if segment.standing == "fact" else ():
                for word in key_terms(key_words(field.key)):
                    flags[word].add(_FLAGS.get(field.value.lower()))
        self._flags = {word: found.pop() for word, found in flags.items() if len(found) == 1}

    def features(self, query: Query, places: Sequence[Span | None]) -> Floats:
        """A row for each word of the claim's plain text. `places` are those words' offsets in the answer."""
        words = terms(query.claim.plain)
        rows = np.zeros((len(words), len(Feature)), np.float32)
        best = query.hits[0].segment if query.hits else None
        in_best = self._held.get(best.index, set()) if best else frozenset()
        rows[:1, Feature.FIRST] = 1
        rows[:, Feature.HEADING] = query.claim.shape in ("heading", "header")
        rows[:, Feature.DATA] = bool(best and best.fields)
        rows[:, Feature.ACTION] = query.is_action
        rows[:, Feature.CONVERSATION] = self._is_conversation
        for feature, start, end in _exact_marks(query):
            rows[[bool(place and place[0] < end and start < place[1]) for place in places], feature] = 1
        # A value that the exact checks accept is not new, however the sources write it.
        accepted = {word for word, row in zip(words, rows, strict=True) if _is_accepted(row) and word[0].isdigit()}
        accepted -= self._asked | self._kinds.keys()
        known = self._known | accepted
        ties = evidence_ties([query])
        for at, (word, row) in enumerate(zip(words, rows, strict=True)):
            for feature, size in ((Feature.PAIR, 2), (Feature.TRIPLE, 3)):
                starts = range(max(0, at - size + 1), at + 1)
                row[feature] = sum(tuple(words[start : start + size]) in self._runs for start in starts) / size
            near = set(words[max(0, at - _NEARBY) : at + _NEARBY + 1]) - FUNCTION_WORDS - {word}
            row[Feature.NOVEL_NEARBY] = len(near - known - self._asked - self._kinds.keys()) / (len(near) + 1)
            if word in FUNCTION_WORDS:
                continue
            row[Feature.KNOWN] = word in known
            row[Feature.NOVEL] = word not in known and word not in self._kinds
            row[Feature.ABSENT] = word in query.absent and word not in accepted
            row[list(self._kinds.get(word, ()))] = 1
            row[Feature.ASKED] = word in self._asked
            row[Feature.IN_BEST] = word in in_best
            shared = max((len(near & held) for held in self._held.values() if word in held), default=0)
            row[Feature.TOGETHER] = shared / (len(near & self._known) or 1)
            holders = [ties[index] for index, held in self._held.items() if word in held and index in ties]
            row[TIES] = np.max(holders, axis=0) if holders else 0
            row[Feature.ELSEWHERE] = word in self._known and bool(query.checked.about) and not row[Feature.ABOUT]
            if flag := self._flags.get(word):
                row[flag] = 1
        return rows


def segment_features(segment: Segment, turn: int | None) -> list[Feature]:
    """Who said it, when, and what it can support."""
    holds = {
        Feature.QUESTION: segment.speaker == "user",
        Feature.PROMPT: segment.speaker == "system",
        Feature.CALL: segment.standing == "call",
        Feature.FAILED: segment.call is not None and segment.call.failed,
        Feature.SUPERSEDED: segment.standing == "superseded",
        Feature.CONDITION: segment.standing == "condition",
        Feature.THIS_TURN: turn is not None and segment.turn == turn,
        Feature.ECHO: segment.standing == "echo",
    }
    return [feature for feature, is_so in holds.items() if is_so]


def evidence_ties(queries: Sequence[Query]) -> dict[int, list[float]]:
    """The values of `TIES`, by the index of a segment."""
    ties: defaultdict[int, list[float]] = defaultdict(lambda: [0.0] * len(TIES))
    for query in queries:
        for index in query.checked.about:
            ties[index][0] = 1
        for index in query.checked.cited:
            ties[index][1] = 1
        for hit in query.hits:
            ties[hit.segment.index][2] = max(ties[hit.segment.index][2], round(hit.relevance, 1))
    return dict(ties)


def _is_accepted(row: Floats) -> bool:
    return bool(row[[Feature.MATCHED, Feature.DERIVED]].any() and not row[[Feature.DOUBTED, Feature.FAULTED]].any())


def _exact_marks(query: Query) -> Iterator[tuple[Feature, int, int]]:
    for match in query.checked.matches:
        yield Feature.DERIVED if match.derived else Feature.MATCHED, match.start, match.end
    for finding in query.checked.findings:
        yield from ((feature, finding.start, finding.end) for feature in _finding_features(finding))


def _finding_features(finding: Finding) -> list[Feature]:
    if finding.severity is Severity.CRITICAL:
        return [Feature.FAULTED]
    if finding.severity is Severity.INFO or finding.code == FindingCode.LOW_OVERLAP:
        return []
    is_worked_out = finding.source_value is not None and finding.evidence is None
    holds = {
        Feature.DOUBTED: True,
        Feature.UNNAMED: finding.code == FindingCode.NAME,
        Feature.RIVALLED: finding.source_value is not None or finding.evidence is not None,
        Feature.LIKELY_WRONG: "likely" in finding.details or finding.code == FindingCode.ROWS or is_worked_out,
    }
    return [feature for feature, is_so in holds.items() if is_so]


def word_places(claim: Claim) -> list[Span | None]:
    """Where each word of the claim's plain text stands in the answer. A header repeated in a row stands nowhere."""
    plain, written = WORD.findall(claim.plain), list(WORD.finditer(claim.text))
    places: list[Span | None] = [None] * len(plain)
    spans = [(claim.start + word.start(), claim.start + word.end()) for word in written]
    for edit in Levenshtein.opcodes(plain, [word[0] for word in written]):
        if edit.tag in ("equal", "replace"):
            places[edit.src_start : edit.src_end] = spans[edit.dest_start : edit.dest_end]
    return places
