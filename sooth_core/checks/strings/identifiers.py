"""FG004: order numbers, versions, addresses, phone numbers and commands must be copied exactly."""

import re
from collections.abc import Iterator
from itertools import islice

from rapidfuzz import fuzz, process

from sooth_core.checks.alternatives import misbound, report_misbound
from sooth_core.checks.extract.identifiers import SHORTEST_PHONE
from sooth_core.checks.statement import Statement
from sooth_core.checks.strings.code import MAX_PLACES, check_code, is_documented, is_placeholder
from sooth_core.checks.values import Identifier, Value
from sooth_core.checks.words import blank, flatten
from sooth_core.lang.words import CODE_NAMES
from sooth_core.report import FindingCode

CODE = FindingCode.IDENTIFIER
NEAR_MISS = 75  # Percent of characters shared with the string that was probably meant.
SHORT_CODE = 4
_HASH = re.compile(r"(?=.*[a-f].*[a-f])[0-9a-f]+")
_CAPITALS = re.compile(r"(?<![\w-])[A-Z]{6,16}(?![\w-])")


def check_identifiers(statement: Statement) -> None:
    """Checks the claim's codes, addresses and versions, and the names in its code."""
    names = check_code(statement)
    for identifier in [*statement.values.identifiers, *_letter_codes(statement, names)]:
        flat = _flat(identifier)
        if segments := list(islice(statement.sources.find(flat), MAX_PLACES)) or _written_otherwise(
            identifier, statement
        ):
            if _is_well_bound(identifier, statement):
                statement.match(identifier, segments)
        elif is_placeholder(identifier, statement):
            statement.excuse(identifier)
        elif flat and f" {flat} " not in statement.question.flat:
            alternative = _near_miss(identifier, statement)
            is_shown = statement.claim.shape == "code" and identifier.kind in ("flag", "url")
            sure = alternative is not None or _is_distinct(identifier, statement)
            sure = sure and (is_shown or statement.asserts(identifier))
            if statement.claim.shape == "code" and sure:
                sure = is_documented(identifier, statement)
            conflict = alternative is not None and identifier.kind != "flag" and len(identifier.text) > SHORT_CODE
            statement.absent(CODE, identifier, alternative, sure=sure, conflict=conflict)


def _is_distinct(identifier: Identifier, statement: Statement) -> bool:
    """False for what a writer may know unaided: "4K", or "COVID-19" for "covid"."""
    if identifier.kind != "code":
        return True
    name, *rest = _flat(identifier).split()
    if statement.text.rstrip().endswith("?") and name.isalpha() and rest and rest[0].isalpha():
        return f" {name} {rest[0]} " not in statement.question.flat  # A new name, made of the user's words.
    is_known = len(rest) == 1 and len(name) > 3 and name.isalpha() and any(True for _ in statement.sources.find(name))
    return len(identifier.text) > SHORT_CODE and not is_known


def _others(identifier: Identifier, statement: Statement) -> list[Identifier]:
    stated = {_flat(other) for other in statement.values.identifiers}
    return [
        other for other in statement.nearby.identifiers if other.kind == identifier.kind and _flat(other) not in stated
    ]


def _is_well_bound(identifier: Identifier, statement: Statement) -> bool:
    """Reports an address or a phone number that the sources give for another purpose. False if that is critical."""
    if identifier.kind not in ("email", "phone", "url") or not statement.asserts(identifier):
        return True
    occurrences = [other for other in statement.nearby.identifiers if _is_same(identifier, other)]
    others = (other for other in _others(identifier, statement) if other not in occurrences)
    alternatives = [other for other in others if _is_path(other) == _is_path(identifier)]
    alternative = misbound(identifier, occurrences, alternatives, statement) if occurrences else None
    if alternative:
        report_misbound(CODE, identifier, alternative, statement)
    return not (alternative and alternative.sure)


def _is_path(identifier: Identifier) -> bool:
    return identifier.text.startswith(("/", "./", "~/"))


def _is_same(claimed: Identifier, source: Value) -> bool:
    if claimed.kind != "phone":
        return _flat(claimed) == _flat(source)
    short, long = sorted((_national(claimed.text), _national(source.text)), key=len)
    return len(short) >= SHORTEST_PHONE and long.endswith(short)


def _letter_codes(statement: Statement, taken: list[Identifier]) -> Iterator[Identifier]:
    """Codes with no digit, such as a booking's XKQJPL. Only a word such as "reference" tells them from emphasis."""
    if any(word in statement.text for word in CODE_NAMES):
        spans = [(value.start, value.end) for value in [*statement.values.all(), *taken]]
        for match in _CAPITALS.finditer(blank(statement.text, spans)):
            yield Identifier(statement.text, *match.span(), "code")


def _flat(identifier: Value) -> str:
    """Without what a writer may add or drop: the scheme, a version's "v", and parts that are left to be filled in."""
    return flatten(re.sub(r"^(?:https?://)?(?:www\.)?|^[vV](?=\d)|\?.*[${].*|[${].*", "", identifier.text))


def _written_otherwise(identifier: Identifier, statement: Statement) -> list[int]:
    """A phone number with other spacing or no country code, a fiscal year, or a code that a source gives in parts."""
    if identifier.kind == "phone":
        values = [*statement.sources.everything.identifiers, *statement.sources.everything.quantities]
        return [value.segment for value in values if len(value.text) >= SHORTEST_PHONE and _is_same(identifier, value)]
    if fiscal := re.fullmatch(r"[FC]Y(?:20)?(\d\d)", identifier.text):
        years, year = statement.sources.years, 2000 + int(fiscal[1])
        if year in years:
            return [years[year]]
    parts = _flat(identifier).split()
    if identifier.kind == "code" and 4 < len(squashed := "".join(parts)) < 40:
        spaced = re.compile(rf"(?<![^\W_]){'[ .-]?'.join(squashed)}(?![^\W_])", re.IGNORECASE)
        if found := [index for index in statement.related if spaced.search(statement.sources.segments[index].text)]:
            return found
    if identifier.kind == "code" and len(parts) > 1:
        digits = [part for part in parts if part.isdigit()]
        if len(digits) == 1:  # "#4471" or "SEV-1" for a bare 4471 or "severity: 1".
            return [
                q.segment for q in statement.nearby.quantities if q.text == digits[0] and (len(q.text) > 2 or q.key)
            ]
    if identifier.kind == "code" and len(identifier.text) >= 7:  # A commit is cited by its first characters.
        return [code.segment for code in statement.nearby.identifiers if _is_hash_of(identifier.text, code.text)]
    return []


def _is_hash_of(short: str, full: str) -> bool:
    is_hash = len(full) >= 32 or bool(_HASH.fullmatch(full))
    return is_hash and full.startswith(short)


def _national(phone: str) -> str:
    return re.sub(r"\D", "", phone.replace("(0)", "")).lstrip("0")


def _near_miss(identifier: Identifier, statement: Statement) -> Identifier | None:
    alternatives = _others(identifier, statement)
    best = process.extractOne(
        _flat(identifier), [_flat(o) for o in alternatives], scorer=fuzz.ratio, score_cutoff=NEAR_MISS
    )
    return alternatives[best[2]] if best else None
