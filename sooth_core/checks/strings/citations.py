"""FG006: a mark such as "[2]" must point to a source that has the claim."""

from collections import defaultdict
from collections.abc import Iterable

from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Value
from sooth_core.reading.pieces import Claim
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.CITATION
CLEAR_SHARE = 0.6  # Of the claim's words, that one sentence of another source must have.


def cites_zero(claims: Iterable[Claim]) -> bool:
    """Whether the answer numbers its sources from 0, as a prompt that enumerates them does."""
    return any(citation.label == "0" for claim in claims for citation in claim.citations)


def check_citations(statement: Statement, *, from_zero: bool) -> None:
    """`from_zero` counts only for sources that carry no numbers of their own."""
    claim, known = statement.claim, statement.sources.cited_words
    if not claim.citations or not known:
        return
    shift = int(from_zero and statement.sources.is_numbered_by_place)

    def as_written(label: str | None) -> str:
        return str(int(label or 0) - shift)

    marks = {
        str(int(c.label) + shift): Value(claim.text, c.start - claim.start, c.end - claim.start)
        for c in claim.citations
    }
    for label, mark in marks.items():
        # A footnote mark may have been copied from the source along with its sentence.
        if label not in known and not any(mark.text in statement.sources.segments[i].text for i in statement.related):
            message = f"There is no source {as_written(label)}."
            statement.report(CODE, Severity.CRITICAL, mark, message, "Cite one of the sources given.")
    cited = [label for label in marks if label in known]
    if cited and (better := _better_source(statement, cited)) is not None:
        right = as_written(statement.sources.segments[better].citation)
        message = f"This comes from source {right}, not from source {', '.join(map(as_written, cited))}."
        instead = Value(f"[{right}]", 0, len(right) + 2, segment=better)
        statement.report(CODE, Severity.CRITICAL, marks[cited[0]], message, f"Cite {instead.text}.", instead=instead)


def _better_source(statement: Statement, cited: list[str]) -> int | None:
    """A segment of an uncited source that clearly has the claim, where the cited ones do not."""
    sources = statement.sources
    words = {word for word in statement.words if sources.has_word(word)}
    in_cited = {word for word in words if any(word in sources.cited_words[label] for label in cited)}
    held: dict[int, int] = defaultdict(int)
    for match in statement.matches:
        for index in () if match.derived else match.segments:
            held[index] += 1
    cited_has_value = any(sources.segments[index].citation in cited for index in held)
    for index in list(statement.related)[:3]:
        if sources.segments[index].citation in (None, *cited):
            continue
        shared = words & (sources.words[index] | sources.context_words[index])
        if held[index] and not cited_has_value and len(shared) > len(in_cited) + 1:
            return index
        is_clear = len(shared) >= max(3, CLEAR_SHARE * len(statement.words))
        if is_clear and len(in_cited) * 3 <= len(shared):
            return index
    return None
