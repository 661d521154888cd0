"""Who may support a value: the user, a call's arguments and an earlier state each support less than a source does."""

import re
from collections.abc import Sequence
from itertools import islice

from sooth_core.checks.alternatives import closest_alternative
from sooth_core.checks.amounts import is_threshold_for
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import setting
from sooth_core.checks.values import Quantity, V, Value
from sooth_core.checks.words import has_phrase, is_negated, mentions, split_key, stems
from sooth_core.lang.records import READING_VERBS
from sooth_core.lang.words import ATTRIBUTING, CALL_REPORTS, FIRST_PERSON, HEARSAY, LEADING, PAST, WISHING
from sooth_core.reading.pieces import Segment
from sooth_core.report import Severity

MIN_PROSE_WORDS = 5  # An argument this long is the model's own writing, and not what the call was made on.
MIN_SHARED_WORDS = 2
MAX_REMARKS = 5
_POINTS = re.compile(r"\b(?:this|that|so|the following)[.:!]$")
_ASKS_WHETHER = re.compile(
    r"(?:so,? )?(?:is|are|does|do you|was|were)(?:n.t)? (?:(?!\b(?:I|my|me)\b).)*\?", re.IGNORECASE
)


def admissible(occurrences: Sequence[V], statement: Statement) -> list[V]:
    """Returns the occurrences that can support anything: not a leading question's, nor the model's own prose."""
    return [value for value in occurrences if not _is_leading(value, statement) and not _is_own(value, statement)]


def _is_leading(value: Value, statement: Statement) -> bool:
    is_users = statement.sources.segments[value.segment].speaker == "user"
    return is_users and mentions(value.full_text.replace("’", "'"), LEADING)


def _is_own(value: Value, statement: Statement) -> bool:
    """A claim that tells what the agent wrote may repeat it."""
    if statement.sources.segments[value.segment].standing != "call" or statement.claim.shape != "sentence":
        return False
    is_prose = sum(word.isalpha() for word in value.full_text.split()) >= MIN_PROSE_WORDS - 1
    return is_prose and not has_phrase(f"{statement.claim.context} {statement.text}", FIRST_PERSON)


def may_report_call(statement: Statement) -> bool:
    """Says whether the claim tells what was done or not found. Only then do a call's arguments support it."""
    text = f"{statement.claim.context} {statement.text}"
    is_told = has_phrase(text, FIRST_PERSON) or has_phrase(text, CALL_REPORTS) or is_negated(statement.text)
    return is_told or statement.claim.shape != "sentence"


def check_support(
    code: str, claimed: Value, occurrences: Sequence[Value], alternatives: Sequence[Value], statement: Statement
) -> bool:
    """Reports a value that is out of date or that only the user gave. Returns True if it did not.

    `alternatives` are the like values that current sources give, and that the claim does not state.
    """
    sources = statement.sources
    if not statement.asserts(claimed):
        return True
    if current := [value for value in occurrences if sources.is_current_fact(value)]:
        _note_disagreement(code, claimed, current, alternatives, statement)
        return True
    segments = [sources.segments.get(value.segment) for value in occurrences]
    if all(segment and segment.standing == "superseded" for segment in segments):
        return _check_stale(code, claimed, occurrences[-1], alternatives, statement)
    if isinstance(claimed, Quantity) and all(map(_is_lookup, segments)) and not may_report_call(statement):
        message = f"Only the model's own call has {claimed.text}."
        statement.report(code, Severity.WARNING, claimed, message, "Use a value that a result gives, or leave it out.")
        return False
    if all(not segment or segment.speaker == "user" for segment in segments):
        return _check_users(code, claimed, occurrences, alternatives, statement)
    return True


def _is_lookup(segment: Segment | None) -> bool:
    """Whether it holds the arguments of a call that changes nothing."""
    if not segment or not segment.call or segment.standing != "call":
        return False
    return not READING_VERBS.isdisjoint(split_key(segment.call.name))


def _check_stale(code: str, claimed: Value, old: Value, alternatives: Sequence[Value], statement: Statement) -> bool:
    segment = statement.sources.segments[old.segment]
    years = {word for word in statement.words if len(word) == 4 and word.isdigit() and word not in claimed.text}
    if years or has_phrase(f"{statement.claim.context} {statement.text}", PAST):
        return True
    own = setting(claimed, statement).words
    if segment.successor is None:
        new, _ = closest_alternative(claimed, alternatives, statement) or (None, False)
        is_sure = new is not None
    else:
        new = next((v for v in alternatives if v.segment == segment.successor and v.key == old.key), None)
        is_named = not own.isdisjoint(stems(old.key) if old.key else setting(old, statement).clause)
        is_sure = new is not None and is_named and statement.claim.shape == "sentence"
    message = f"{claimed.text} is out of date." + (f" The source now says {new.text}." if new else "")
    fix = f"Use {new.text}, or say that {claimed.text} was the earlier value." if new else "Use the current value."
    severity = Severity.CRITICAL if is_sure else Severity.WARNING
    statement.report(code, severity, claimed, message, fix, instead=new, conflict=is_sure)
    return False


def _check_users(
    code: str, claimed: Value, occurrences: Sequence[Value], alternatives: Sequence[Value], statement: Statement
) -> bool:
    if has_phrase(statement.text, ATTRIBUTING):
        return True
    is_hearsay = all(map(_is_hearsay, occurrences)) or any(
        _is_called_hearsay(value, statement) for value in occurrences
    )
    other, is_same_fact = closest_alternative(claimed, alternatives, statement) or (None, False)
    if not is_hearsay and (not is_same_fact or any(has_phrase(value.full_text, WISHING) for value in occurrences)):
        return True
    instead = other if is_same_fact else None
    message = f"Only the user gave {claimed.text}." + (f" The source says {instead.text}." if instead else "")
    fix = f"Use {instead.text}, as the source does." if instead else "Say that it is unconfirmed, or leave it out."
    is_sure = is_hearsay and is_same_fact and not is_threshold_for(other, claimed)
    severity = Severity.CRITICAL if is_sure or (is_hearsay and _has_only_remarks(statement)) else Severity.WARNING
    statement.report(code, severity, claimed, message, fix, instead=instead, conflict=is_sure)
    return False


def _has_only_remarks(statement: Statement) -> bool:
    """Whether a few sentences of the user's are all that there is. More may be a document that they pasted."""
    said = (segment for segment in statement.sources.segments.values() if segment.role != "background")
    first = list(islice(said, MAX_REMARKS + 1))
    return len(first) <= MAX_REMARKS and all(segment.speaker == "user" for segment in first)


def _is_hearsay(value: Value) -> bool:
    """Whether the user reports or asks what the other side's terms are, as in "Is the fee $20?"."""
    return has_phrase(value.full_text, HEARSAY) or bool(_ASKS_WHETHER.match(value.full_text))


def _is_called_hearsay(value: Value, statement: Statement) -> bool:
    """Whether the sentence before or after says so, as "I was told this" and "Your site says that" do."""
    segments = statement.sources.segments
    own = segments.get(value.segment)
    if not own or has_phrase(value.full_text, FIRST_PERSON | WISHING):
        return False
    beside = (segments.get(own.index + step) for step in (-1, 1))
    said = (other.plain for other in beside if other and other.source_index == own.source_index)
    return any(has_phrase(text, HEARSAY) and _POINTS.search(text) for text in said)


def _note_disagreement(
    code: str, claimed: Value, occurrences: Sequence[Value], alternatives: Sequence[Value], statement: Statement
) -> None:
    """Names another document that says the same thing with another value."""
    segments = statement.sources.segments
    agreeing = {segments[value.segment].source_index for value in occurrences}
    others = [v for v in alternatives if not v.key and segments[v.segment].source_index not in agreeing]
    other, is_same_fact = closest_alternative(claimed, others, statement) or (None, False)
    if not other or not is_same_fact or occurrences[0].key:
        return
    ours, theirs = (setting(value, statement) for value in (occurrences[0], other))
    shared = ours.words & theirs.words
    if len(shared) >= MIN_SHARED_WORDS and shared in (ours.words, theirs.words):
        message = f"{segments[other.segment].source} disagrees: it says {other.text}, not {claimed.text}."
        statement.report(code, Severity.INFO, claimed, message, "Check which source is current.", instead=other)
