"""One log line for each check, and one OpenTelemetry span where that API is installed."""

import json
import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import TYPE_CHECKING

from sooth_core.report import Report

if TYPE_CHECKING:
    from opentelemetry.trace import Span, Tracer

CAPTURE_TEXT = "SOOTH_TRACE_TEXT"  # The environment variable that adds the user's text to spans.

logger = logging.getLogger("sooth")


@contextmanager
def traced_check() -> Iterator[Callable[[Report], None]]:
    """Time the check that runs in the block. Pass its report to the function that this yields."""
    started = time.perf_counter()

    with _start_span() as span:

        def record(report: Report) -> None:
            milliseconds = (time.perf_counter() - started) * 1000
            logger.debug("Checked in %.0f ms: %s, %s", milliseconds, report.outcome, report.counts)
            if span is not None and span.is_recording():
                span.set_attributes(_attributes(report) | {"sooth.duration_ms": milliseconds})

        try:
            yield record
        except Exception as error:
            logger.debug("The check raised %s", type(error).__name__)
            if span is not None:
                from opentelemetry.trace import StatusCode

                span.set_attributes({"sooth.outcome": "unchecked", "error.type": type(error).__name__})
                span.set_status(StatusCode.ERROR)
            raise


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


def _attributes(report: Report) -> dict[str, str | float]:
    attributes: dict[str, str | float] = {"sooth.outcome": str(report.outcome), "sooth.risk": report.risk}
    attributes |= {f"sooth.claims.{kind}": count for kind, count in report.counts.items()}
    if report.judge:
        attributes["sooth.judge"] = report.judge
    if os.environ.get(CAPTURE_TEXT, "").lower() in ("1", "true"):
        attributes["sooth.answer"] = report.answer
        attributes["sooth.question"] = report.question or ""
        attributes["sooth.flagged"] = json.dumps([verdict.text for verdict in report.flagged], ensure_ascii=False)
    return attributes
