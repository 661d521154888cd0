"""Finds the formulas that a claim writes out, and works out their value. Nothing here evaluates text as code."""

import math
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sooth_core.checks.extract.notation import FRACTION
from sooth_core.checks.values import FILLER, Quantity

MAX_TOKENS = 120
MAX_LABEL_WORDS = 4  # Words that may stand beside an operand: "3 checked bags × $50".
_OPERATORS = {"+": "+", "plus": "+", "-": "−", "−": "−", "–": "−", "minus": "−", "×": "×", "x": "×", "times": "×"}
_OPERATORS |= {"multiplied by": "×", "/": "÷", "÷": "÷", "divided by": "÷", "^": "^"}
_SIGNS = _OPERATORS | dict.fromkeys(("=", "≈", "equals"), "=") | dict.fromkeys("([{", "(") | dict.fromkeys(")]}", ")")
_SIGNS[FRACTION] = FRACTION
_PIECE = re.compile(rf"(?:multiplied|divided) by|/(?=[A-Za-z])\w+|[^\W_]+(?:['’-][^\W\d]+)*|\0+|[^\s~${FILLER}]")
_REMARK = re.compile(r"\((?=[^()]*[^\W\d_]{2})(?![^()]*(?:[+×÷=]|\s[-−/x]\s))[^()]*\)")
_APPLY: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": operator.truediv,
    "^": math.pow,
}
_PRECEDENCE = (("+", "−"), ("×", "÷"), ("^",))


class Token(NamedTuple):
    """A number, an operator, a bracket, "=", a "word" or a "break"."""

    kind: str
    start: int
    end: int
    quantity: Quantity | None = None


class Operation(NamedTuple):
    """One step of a formula."""

    sign: str
    left: "Formula"
    right: "Formula"


Formula = Operation | Quantity


class Side(NamedTuple):
    """What stands on one side of an equals sign."""

    formula: Formula
    start: int
    end: int
    link: str  # To the side before it: "=", "(" as in "25% (60 / 240)", or "" if there is none.
    is_whole: bool  # False where it may be only part of a formula, as in "sales − 40 + 5".
    tails: tuple[Formula, ...] = ()  # The formula without its first terms, which may be a label: "Day 1 - 40 + 5".


def find_sides(text: str, quantities: Sequence[Quantity]) -> list[Side]:
    """Returns the formulas and lone numbers of a text, in order."""
    if not re.search(f"[=≈+×÷/−{FRACTION}]| [-–x] |plus|minus|times|divided|multiplied", text):
        return []
    sides: list[Side] = []
    run: list[Token] = []
    link = ""
    for token in [*_without_labels(list(_tokens(text, quantities))), Token("break", len(text), len(text))]:
        follows_value = bool(run) and run[-1].kind in ("number", ")")
        is_denominator = token.kind == "(" and text[token.start] == "{"
        starts_anew = follows_value and token.kind in ("number", "(", FRACTION) and not is_denominator
        if token.kind in ("=", "word", "break") or starts_anew:
            side = _side(run, link)
            sides += [side] if side else []
            if token.kind == "=":
                link = "=" if side or not (sides or run or text[: token.start].strip()) else ""
            elif run or token.kind == "break" or text[token.start : token.end] not in ("about", "approximately"):
                link = "(" if side and token.kind == "(" else ""
            run = []
        if token.kind not in ("=", "word", "break"):
            run.append(token)
    return sides


def _tokens(text: str, quantities: Sequence[Quantity]) -> Iterator[Token]:
    numbers = [q for q in quantities if q.form in ("digits", "words")]
    bare = list(text)
    for number in numbers:
        bare[number.start : number.end] = "0" * (number.end - number.start)
    for remark in _REMARK.finditer("".join(bare)):
        text = text[: remark.start()] + " " * len(remark[0]) + text[remark.end() :]
    at = 0
    for quantity in [*(q for q in numbers if text[q.start : q.end].strip()), None]:
        for piece in _PIECE.finditer(text, at, quantity.start if quantity else len(text)):
            is_word = piece[0][-1].isalnum() or piece[0][0] == "\0"
            yield Token(_SIGNS.get(piece[0], "word" if is_word else "break"), *piece.span())
        if quantity:
            yield Token("number", quantity.start, quantity.end, quantity)
            at = quantity.end


def _without_labels(tokens: Sequence[Token]) -> Iterator[Token]:
    """Drops the words between an operand and its operator, and parts a minus from a number that it subtracts."""
    last, words = "", []
    for token in tokens:
        if token.kind == "word":
            words.append(token)
            continue
        trails = last == "number" and token.kind in (*_APPLY, "=", ")")
        leads = last in ("+", "×", "÷") and token.kind == "number"
        if len(words) > MAX_LABEL_WORDS or not (trails or leads):
            yield from words
        if not words and last in ("number", ")") and token.quantity and token.quantity.amount.number < 0:
            yield Token("+", token.start, token.start)
        yield token
        last, words = token.kind, []
    yield from words


def _side(run: Sequence[Token], link: str) -> Side | None:
    tokens, is_whole = list(run[:MAX_TOKENS]), True
    while tokens and tokens[0].kind in (*_APPLY, ")"):
        is_whole = False
        del tokens[0]
    while tokens and tokens[-1].kind in (*_APPLY, "("):
        is_whole = is_whole and tokens[-1].kind == "("
        del tokens[-1]
    kinds = [token.kind for token in tokens]
    unclosed = kinds.count("(") - kinds.count(")")
    if unclosed > 0 and kinds[:unclosed] == ["("] * unclosed:
        tokens = tokens[unclosed:]
    elif unclosed < 0 and kinds[unclosed:] == [")"] * -unclosed:
        tokens = tokens[:unclosed]
    formula = _parse(tokens) if len(run) <= MAX_TOKENS else None
    if formula is None:
        return None
    tails = [
        _parse(tokens[at + 1 :]) for at, token in enumerate(tokens[:4]) if token.kind == "−" and at < len(tokens) - 2
    ]
    return Side(formula, tokens[0].start, tokens[-1].end, link, is_whole, tuple(filter(None, tails)))


def _parse(tokens: Sequence[Token]) -> Formula | None:
    waiting = list(reversed(tokens))
    try:
        formula = _expression(waiting, 0)
    except (ValueError, IndexError):
        return None
    return None if waiting else formula


def _expression(waiting: list[Token], level: int) -> Formula:
    if level == len(_PRECEDENCE):
        return _operand(waiting)
    formula = _expression(waiting, level + 1)
    while waiting and waiting[-1].kind in _PRECEDENCE[level]:
        sign = waiting.pop().kind
        formula = Operation(sign, formula, _expression(waiting, level + 1))
    return formula


def _operand(waiting: list[Token]) -> Formula:
    token = waiting.pop()
    if token.quantity:
        return token.quantity
    if token.kind == FRACTION:
        return Operation("÷", _operand(waiting), _operand(waiting))
    if token.kind == "(":
        inside = _expression(waiting, 0)
        if waiting.pop().kind == ")":
            return inside
    raise ValueError("no operand")


def operands_of(formula: Formula) -> list[Quantity]:
    """Returns its numbers, from left to right."""
    return [formula] if isinstance(formula, Quantity) else operands_of(formula.left) + operands_of(formula.right)


def steps_of(formula: Formula) -> list[Operation]:
    """Returns its operations, with the whole formula last."""
    return [] if isinstance(formula, Quantity) else [*steps_of(formula.left), *steps_of(formula.right), formula]


def evaluate(formula: Formula, read: Callable[[Quantity], float]) -> float:
    """Returns its value, or NaN if it has none. `read` gives the value of each number."""
    if isinstance(formula, Quantity):
        return read(formula)
    left, right = evaluate(formula.left, read), evaluate(formula.right, read)
    if formula.sign in "+−" and _is_percent(formula.right) and _is_amount(formula.left):
        right *= left  # "$200 + 10%".
    try:
        return _APPLY[formula.sign](left, right)
    except (ArithmeticError, ValueError):
        return math.nan


def _is_percent(formula: Formula) -> bool:
    return isinstance(formula, Quantity) and formula.amount.dimension == "percent"


def _is_amount(formula: Formula) -> bool:
    return isinstance(formula, Quantity) and not _is_percent(formula) and abs(formula.amount.number) > 1
