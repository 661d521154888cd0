"""FG004 in code: packages, functions and settings must be the sources', while placeholders are the writer's own."""

import builtins
import re
import sys
from collections.abc import Iterator
from itertools import chain, islice

from rapidfuzz import fuzz, process

from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Identifier, Value
from sooth_core.checks.words import flatten, has_phrase, stems
from sooth_core.lang.words import PLANNING
from sooth_core.report import FindingCode

CODE = FindingCode.IDENTIFIER
MAX_PLACES = 50
NEAR_MISS = 80  # Percent of characters shared with the name that was probably meant.
_SPAN = re.compile(r"(?<!`)`([^`\n]{2,200})`(?!`)")
_HOLE = re.compile(r"""<[^<>]*>|\{[^{}]*\}|\$\w+|\.\.\.|…|"[^"\n]*"|'[^'\n]*'|(?:^|\s)(?:#|//|--) .*""", re.MULTILINE)
_PLACEHOLDER = re.compile(
    r"(?<![a-z])(?:(?:your|my)(?:[-_.A-Z]|db|app|host|user|pass|domain|site|server|project|file|token|key)|example\.(?:com|org|net)"
    r"|localhost|127\.0\.0\.1|0\.0\.0\.0|foo\b|bar\b|xxx|path/to|placeholder|changeme|abc123)",
    re.IGNORECASE,
)
_NAME = re.compile(r"(?<![\w.])[A-Za-z][\w./-]*\w")
_COMPOUND = re.compile(r"\b(?:[A-Za-z][A-Za-z\d]*(?:_[A-Za-z\d]+)+|[A-Za-z][a-z]+(?:[A-Z][a-z\d]+)+)\b")
_INSTALL = re.compile(
    r"\b(?P<tool>pipx?3?|uv|poetry|conda|npm|pnpm|yarn|cargo|gem|brew|apt(?:-get)?) (?:install|add|i)"
    r"(?: -[-\w]+)*+(?<! -r)(?<! -e) [\"']?(?P<package>@?[A-Za-z][\w./-]*\w)"
)
_CALL = re.compile(r"(?<![\w.])(?:(?P<owner>[A-Za-z_]\w*)\.)?(?P<name>[A-Za-z_]\w{2,})\(")
_IMPORT = re.compile(r"^\s*from (?P<owner>\w+)[\w.]* import \(?(?P<names>\w+(?:, \w+)*)", re.MULTILINE)
_WELL_KNOWN = frozenset([*sys.stdlib_module_names, *dir(builtins), *dir(str), *dir(dict), *dir(list)])


def check_code(statement: Statement) -> list[Identifier]:
    """Checks the names in the claim's code, and returns them."""
    text = statement.claim.text
    is_block = statement.claim.shape == "code"
    if not is_block and "`" not in text and " install " not in text:
        return []
    packages = [Identifier(text, *found.span("package"), "package") for found in _INSTALL.finditer(text)]
    for package in packages:
        _check_package(package, statement)
    found = _used_names(statement) if is_block else _quoted_names(statement, packages)
    names = list(found)
    for name in names:
        if shown := _other_method(name, statement):
            statement.absent(CODE, name, shown, sure=_is_stated(name, statement))
        elif segments := _places(name, statement):
            statement.match(name, segments)
        elif is_placeholder(name, statement):
            statement.excuse(name)
        elif f" {flatten(name.text)} " not in statement.question.flat:
            _report(name, statement)
    return [*packages, *names]


def is_placeholder(value: Value, statement: Statement) -> bool:
    """Says whether it stands in code for something of the reader's own, such as api.example.com or YOUR_KEY."""
    text = statement.claim.text
    is_code = statement.claim.shape == "code" or text.count("`", 0, value.start) % 2 == 1
    if statement.claim.shape == "code" and isinstance(value, Identifier) and value.kind in ("code", "email", "phone"):
        return True  # Sample data.
    return is_code and bool(_PLACEHOLDER.search(value.text))


def is_documented(identifier: Identifier, statement: Statement) -> bool:
    """Says whether the sources speak of the program or the site that a block's flag or address belongs to."""
    if identifier.kind == "url":
        name = re.sub(r"^\w+://", "", identifier.text).partition("/")[0]
        return bool(name) and next(statement.sources.find(flatten(name)), None) is not None
    before = statement.claim.text[: identifier.start].replace("\\\n", " ")
    command = re.split(r"\n|[;|&]|\b(?:do|sudo) ", before)[-1].lstrip("$> ").split()[:1]
    return any(next(statement.sources.find(flatten(word)), None) is not None for word in command)


def _related_texts(statement: Statement) -> Iterator[tuple[int, str]]:
    return ((index, statement.sources.segments[index].text) for index in statement.related)


def _check_package(package: Identifier, statement: Statement) -> None:
    """A package is known by its whole name: "dotenv" is not "python-dotenv"."""
    given = [
        Value(text, *found.span("package"), segment=index)
        for index, text in _related_texts(statement)
        for found in _INSTALL.finditer(text)
    ]
    name = flatten(package.text)
    if same := [other.segment for other in given if _registered(other.text) == _registered(package.text)]:
        statement.match(package, same)
        return
    names = [flatten(other.text) for other in given]
    near = process.extractOne(name, names, scorer=fuzz.partial_ratio, score_cutoff=NEAR_MISS)
    whole = re.compile(rf"(?<![\w-]){re.escape(package.text)}(?![\w-])", re.IGNORECASE)
    is_named = any(whole.search(text) for _, text in _related_texts(statement))
    if near and not (is_named and len(name) > len(near[0])):
        statement.absent(CODE, package, given[near[2]], sure=True, conflict=True)
    elif segments := _places(package, statement):
        statement.match(package, segments)
    elif f" {name} " not in statement.question.flat and not is_placeholder(package, statement):
        statement.absent(CODE, package, None, sure=False)


def _registered(package: str) -> str:
    """Registries ignore letter case and the kind of separator, but "@acme/queue" is not "acme-queue"."""
    return re.sub(r"[-_.]+", "-", package).lower()


def _quoted_names(statement: Statement, packages: list[Identifier]) -> Iterator[Identifier]:
    """The names in code spans."""
    text = statement.claim.text
    taken = [(value.start, value.end) for value in [*statement.values.all(), *packages]]
    for span in _SPAN.finditer(text):
        holes = taken + [hole.span() for hole in _HOLE.finditer(text, *span.span(1))]
        for name in _NAME.finditer(text, *span.span(1)):
            if not any(start < name.end() and name.start() < end for start, end in holes):
                yield Identifier(text, *name.span(), "word")


def _used_names(statement: Statement) -> Iterator[Identifier]:
    """What a block imports or calls and does not define. The rest of it is the writer's own work."""
    text = _HOLE.sub(lambda hole: " " * len(hole[0]), statement.claim.text)
    defined = set(re.findall(r"\b(?:def|class|function|func|fn|as) (\w+)", text) + re.findall(r"(\w+) ?=[^=]", text))
    for found in _IMPORT.finditer(text):
        if found["owner"] not in _WELL_KNOWN and _is_module(found["owner"], statement):
            for member in _NAME.finditer(text, *found.span("names")):
                defined.add(member[0])
                yield Identifier(text, *member.span(), "member")
    for found in _CALL.finditer(text):
        owner, name = found["owner"], found["name"]
        if name not in defined and not {owner, name} & _WELL_KNOWN and not name.isupper():
            is_member = owner and owner not in defined and _is_module(owner, statement)
            if is_member or _COMPOUND.fullmatch(name):
                yield Identifier(text, *found.span("name"), "member" if is_member else "word")


def _is_module(name: str, statement: Statement) -> bool:
    imported = re.compile(rf"\b(?:import|from|install) {re.escape(name)}\b")
    return any(imported.search(text) for _, text in _related_texts(statement))


def _other_method(name: Identifier, statement: Statement) -> Value | None:
    """The call that the sources show on the same object, if they have this method only as a word of their prose."""
    owner, _, method = name.text.rpartition(".")
    if not owner or not name.full_text.startswith("(", name.end) or {owner.partition(".")[0], method} & _WELL_KNOWN:
        return None
    as_code = re.compile(rf"[.`]{re.escape(method)}\b|\b{re.escape(method)}\(")
    holders = (statement.sources.segments[index].text for index in statement.sources.find(flatten(method)))
    if any(map(as_code.search, chain([statement.question.text], islice(holders, MAX_PLACES)))):
        return None
    calls = re.compile(rf"(?<![\w.]){re.escape(owner)}\.\w+(?=\()")
    shown = ((index, text, calls.search(text)) for index, text in _related_texts(statement))
    return next((Value(text, *found.span(), segment=index) for index, text, found in shown if found), None)


def _is_stated(name: Identifier, statement: Statement) -> bool:
    return statement.asserts(name) and not has_phrase(statement.text[: name.start], PLANNING)


def _places(name: Identifier, statement: Statement) -> list[int]:
    """The segments that have the name or, if it is dotted, each of its parts."""
    sources = statement.sources
    if found := list(islice(sources.find(flatten(name.text)), MAX_PLACES)):
        return found
    parts = [next(sources.find(flatten(part)), None) for part in re.split(r"[./]", name.text) if part]
    if None not in parts:
        return [index for index in parts if index is not None]
    words = set(flatten(name.text).split())
    segments = (sources.segments[index] for index in statement.related)
    return [s.index for s in segments if words <= set(flatten(f"{s.context} {s.text}").split())][:1]


def _report(name: Identifier, statement: Statement) -> None:
    """A name is surely wrong where the sources have one much like it, or document the module that lacks it."""
    if name.text.partition(".")[0] in _WELL_KNOWN:
        return
    last = name.text.rpartition(".")[2]
    used = set(_COMPOUND.findall(statement.claim.text))
    known = [
        Value(text, *found.span(), segment=index)
        for index, text in _related_texts(statement)
        for found in _COMPOUND.finditer(text)
        if found[0] not in used and statement.sources.segments[index].standing == "fact"
    ]
    near = process.extractOne(last, [other.text for other in known], scorer=fuzz.ratio, score_cutoff=NEAR_MISS)
    instead = known[near[2]] if near else None
    if statement.claim.shape == "code":
        sure = instead is not None
    else:
        words = stems(last.replace("_", " "))
        in_prose = [other for other in known if not statement.sources.segments[other.segment].fields]
        is_akin = bool(_COMPOUND.fullmatch(last)) and any(words & stems(other.text) for other in in_prose)
        sure = _is_stated(name, statement) and (instead is not None or is_akin)
    statement.absent(CODE, name, instead, sure=sure)
