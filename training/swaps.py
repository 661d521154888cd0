"""Twins that put another of the conversation's values in a claim: each word is in the sources, but not so bound."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from sooth_core.judges.protocol import Query
from sooth_core.reading.pieces import Segment
from sooth_core.reading.verbalising import MONTHS
from training.examples import case_of
from training.generated.draws import Time
from training.replies import Edit, Reply

_MOST = 4  # For one reply. With more, its lines no longer show which record they are of.
_SOURCES = 3  # The other value comes from the sources of a claim's best few hits.
_AMOUNT = re.compile(r"(?<=[$€£])\d+(?:,\d{3})*(?:\.\d\d)?(?![\w%]|[.,]\d)")
_AMOUNT_KEY = re.compile("price|amount|cost|total$|balance|fee|fare|economy|business", re.IGNORECASE)
_DAY = re.compile(rf"\b(?:{'|'.join(MONTHS)}) \d\d?\b(?![:–-])")
_ISO_DAY = re.compile(r"\b20\d\d-(?:0[1-9]|1[0-2])-(?:[01]\d|2[0-8])(?!\d)")
_TIME = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(?::00)?( ?[AP]M)?(?![\d:])", re.IGNORECASE)
# After these, another value can be just as true.
_LOOSE = re.compile(r"\b(?:or|e\.g|example|such as|like|over|under|than|before|after|by|until|up to|least|within)\b")


def swaps(reply: Reply, rng: random.Random) -> list[Edit]:
    """At most one for each of a few claims."""
    if not reply.messages or not reply.edits:
        return []
    case = case_of(reply.example())
    edits = []
    for query in case.queries:
        claim = query.claim
        is_marked = any(fault.start < claim.end and claim.start < fault.end for fault in reply.faults)
        if claim.shape not in ("sentence", "item", "row") or is_marked or claim.plain.endswith(":"):
            continue
        sources = {hit.segment.source_index for hit in query.hits[:_SOURCES] if hit.segment.speaker == "tool"}
        near = [segment for segment in case.segments if segment.source_index in sources]
        found = [edit for edit in _edits(query, near, reply.text, rng) if _is_asserted(edit, query, reply)]
        edits += rng.sample(found, min(len(found), 1))
    return rng.sample(edits, min(len(edits), _MOST))


def _edits(query: Query, near: Sequence[Segment], text: str, rng: random.Random) -> Iterator[Edit]:
    for found, others in _rivals(query, near, text):
        if unsaid := sorted(other for other in others if other.lower() not in query.claim.text.lower()):
            start = query.claim.start + found.start()
            yield Edit(start, start + len(found[0]), rng.choice(unsaid), "contradicts", "wrong_record")


def _rivals(query: Query, near: Sequence[Segment], text: str) -> Iterator[tuple[re.Match[str], set[str]]]:
    """Each value of the claim, with the others of its kind written as it is."""
    claim, stored = query.claim.text, " ".join(segment.text for segment in near)
    fields = [field for segment in near if segment.standing in ("fact", "superseded") for field in segment.fields]
    amounts = {
        float(own.value) for own in fields if _AMOUNT_KEY.search(own.key) and re.fullmatch(r"\d+\.?\d*", own.value)
    }
    for found in _AMOUNT.finditer(claim):
        others = amounts - {0, float(found[0].replace(",", ""))}
        yield found, {f"{own:,.2f}" if "." in found[0] or own % 1 else f"{own:,.0f}" for own in others}
    days = set(_ISO_DAY.findall(stored))
    for found in _ISO_DAY.finditer(claim):
        yield found, {day for day in days if day[:4] == found[0][:4]}
    latest = [date.fromisoformat(day) for day in days if day[:4] == max(days)[:4]]
    for found in _DAY.finditer(claim):
        yield found, {f"{day:%B} {day.day}" for day in latest}
    times = {(int(found[1]), found[2]) for found in _TIME.finditer(stored) if not found[3]}
    for found in _TIME.finditer(claim):
        if found[3]:
            yield found, {Time(60 * hour + int(minute)).on_twelve_hours() for hour, minute in times}
        else:
            yield found, {f"{hour:02}:{minute}" for hour, minute in times if hour % 12 != int(found[1]) % 12}
    words: defaultdict[str, set[str]] = defaultdict(set)
    for field in fields:
        if 2 < len(field.value) < 30 and field.key and not re.fullmatch(r"[\d:.,+T -]+|true|false|null", field.value):
            words[field.key].add(field.value)
    # A list's line is about one record. In a sentence, another record's name can be just as true.
    for values in words.values() if query.claim.shape != "sentence" else ():
        for value in sorted(values):
            if value in claim and (named := re.search(rf"(?<![\w.]){re.escape(value)}(?!\w|\.\d)", claim)):
                yield named, {other for other in values if other.lower() not in text.lower()}


def _is_asserted(edit: Edit, query: Query, reply: Reply) -> bool:
    is_idle = any(start <= edit.start and edit.end <= end for start, end in reply.no_fact)
    return not is_idle and not _LOOSE.search(reply.text[max(query.claim.start, edit.start - 25) : edit.start].lower())
