"""The one way to call a judge, so that no broken ruling becomes a verdict."""

from collections.abc import Callable
from dataclasses import replace
from numbers import Real
from typing import cast

from sooth_core.errors import CheckError, InputError, SoothError
from sooth_core.judges.protocol import Case, Judge, Query, Ruling, Score

_FLOAT_SLACK = 1e-6
SUM_SLACK = 0.02  # Three probabilities, each rounded to two places.


def as_judge(given: Judge | Callable[[str], str], argument: str) -> Judge:
    if isinstance(given, type):
        raise InputError(f"{argument} is the class {given.__name__}. Give an instance of it.")
    if callable(getattr(given, "rule", None)):
        return cast("Judge", given)
    if callable(given):
        from sooth_core.judges.hosted.function import FunctionJudge  # It is built on this module.

        return FunctionJudge(given)
    raise InputError(f"{argument} is {type(given).__name__}, which is no function and has no rule(case) method.")


def checked_threshold(threshold: float) -> float:
    if not (isinstance(threshold, int | float) and 0 < threshold <= 1):
        raise InputError(f"The threshold is {threshold!r}. Give a probability above 0 and at most 1.")
    return threshold


def is_probability(value: object) -> bool:
    """False for NaN too."""
    return isinstance(value, Real) and not isinstance(value, bool) and -_FLOAT_SLACK <= float(value) <= 1 + _FLOAT_SLACK


def ask(judge: Judge, case: Case, role: str = "The judge") -> Ruling:
    """The judge's ruling. It is not asked about a claim that the exact checks settled."""
    unsettled = replace(case, queries=[query for query in case.queries if not query.checked.settled])
    ruling = _validated(judge, unsettled, role) if unsettled.queries else Ruling((), 0.0)
    scores = iter(ruling.scores)
    return Ruling(
        [_settled(query, case) if query.checked.settled else next(scores) for query in case.queries], ruling.risk
    )


def _settled(query: Query, case: Case) -> Score:
    record = case.segments[query.checked.matches[0].segments[0]]
    return Score(supports=1.0, contradicts=0.0, not_found=0.0, evidence=record)


def _validated(judge: Judge, case: Case, role: str) -> Ruling:
    try:
        ruling = judge.rule(case)
        fault = _fault(ruling, case)
    except SoothError:
        raise
    except Exception as error:
        raise CheckError(f"{role} failed: {type(error).__name__}: {error}") from error
    if fault:
        raise CheckError(f"{role} gave {fault}.")
    return ruling


def _fault(ruling: Ruling, case: Case) -> str | None:
    if not hasattr(ruling, "scores"):
        return f"{type(ruling).__name__}, not a Ruling"
    if len(ruling.scores) != len(case.queries):
        return f"{len(ruling.scores)} scores for {len(case.queries)} claims"
    for number, score in enumerate(ruling.scores, 1):
        if fault := _score_fault(score, case):
            return f"claim {number} {fault}"
    return None if is_probability(ruling.risk) else f"the risk {ruling.risk!r}, which is not a probability"


def _score_fault(score: Score, case: Case) -> str | None:
    if not isinstance(score, Score):
        return f"{type(score).__name__}, not a Score"
    for name in ("supports", "contradicts", "not_found", "checkable", *(() if score.details is None else ("details",))):
        if not is_probability(getattr(score, name)):
            return f"{name}={getattr(score, name)!r}, which is not a probability"
    total = score.supports + score.contradicts + score.not_found
    if abs(total - 1) > SUM_SLACK:
        return f"probabilities that sum to {total:.3g}, not 1"
    if score.evidence is not None and score.evidence not in case.segments:
        return "evidence that is not in the sources"
    return None
