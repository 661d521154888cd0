"""One log line for each check, and one OpenTelemetry span where that API is installed."""

import json
import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from sooth_core.report import Report

if TYPE_CHECKING:
    from opentelemetry.trace import Span, Tracer

CAPTURE_TEXT = "SOOTH_TRACE_TEXT"  # The environment variable that adds the user's text to spans.

logger = logging.getLogger("sooth")

_has_span = ContextVar("sooth_has_span", default=False)


@contextmanager
def traced_check() -> Iterator[Callable[[Report], None]]:
    """Times the check that runs in the block. Pass its report to the function that this yields.

    A guard opens one around its verifier's, and only the outer one counts, so that a check has one span.
    """
    if _has_span.get():
        yield lambda report: None
        return
    started = time.perf_counter()

    with _start_span() as span, untraced():

        def record(report: Report) -> None:
            milliseconds = (time.perf_counter() - started) * 1000
            logger.debug("Checked in %.0f ms: %s, %s", milliseconds, report.outcome, report.counts)
            if span is not None and span.is_recording():
                span.set_attributes(_attributes(report) | {"sooth.duration_ms": milliseconds})
                if _is_outage(report):
                    name = str(report.error).partition(":")[0]  # The message starts with its type, if it has one.
                    _mark_failed(span, name if name.isidentifier() else "TimeoutError")

        try:
            yield record
        except Exception as error:
            logger.debug("The check raised %s", type(error).__name__)
            if span is not None:
                _mark_failed(span, type(error).__name__)
            raise


@contextmanager
def untraced() -> Iterator[None]:
    """Keeps the checks in the block from having spans, since they are parts of one that has."""
    token = _has_span.set(True)
    try:
        yield
    finally:
        _has_span.reset(token)


def _start_span() -> AbstractContextManager["Span | None"]:
    tracer = _tracer()
    if tracer is None:
        return nullcontext()
    # An error's message may quote the user's text, so only its type is recorded.
    return tracer.start_as_current_span("sooth.check", record_exception=False, set_status_on_exception=False)


@cache
def _tracer() -> "Tracer | None":
    try:
        from opentelemetry import trace
    except ImportError:
        return None
    return trace.get_tracer("sooth")


def _mark_failed(span: "Span", error_type: str) -> None:
    from opentelemetry.trace import StatusCode

    span.set_attributes({"sooth.outcome": "unchecked", "error.type": error_type})
    span.set_status(StatusCode.ERROR)


def _is_outage(report: Report) -> bool:
    return bool(report.error) and not report.verdicts


def _attributes(report: Report) -> dict[str, str | float]:
    reasons = sorted({verdict.reason for verdict in report.flagged})
    explanation = f"{len(report.flagged)} of {len(report.verdicts)} claims flagged"
    attributes: dict[str, str | float] = {
        "sooth.outcome": str(report.outcome),
        "sooth.risk": report.risk,
        "gen_ai.evaluation.name": "groundedness",
        "gen_ai.evaluation.score.label": str(report.outcome),
        "gen_ai.evaluation.explanation": f"{explanation}: {', '.join(reasons)}" if reasons else explanation,
    }
    if not _is_outage(report):  # A score of 0 would pull down every average.
        attributes["gen_ai.evaluation.score.value"] = round(1 - report.risk, 4)
    attributes |= {f"sooth.claims.{kind}": count for kind, count in report.counts.items()}
    known = {"sooth.judge": report.judge, "sooth.action": report.action, "sooth.attempt": report.attempt}
    attributes |= {name: value for name, value in known.items() if value}
    if os.environ.get(CAPTURE_TEXT, "").lower() in ("1", "true"):
        attributes["sooth.answer"] = report.answer
        attributes["sooth.question"] = report.question or ""
        attributes["sooth.flagged"] = json.dumps([verdict.text for verdict in report.flagged], ensure_ascii=False)
    return attributes
