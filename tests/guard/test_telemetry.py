import logging

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from sooth_core import Guard, InputError, verify
from sooth_core._utils import telemetry
from tests.guard.scripted import BAD, GOOD, SOURCES, Model


@pytest.fixture
def spans(monkeypatch):
    monkeypatch.delenv("OTEL_SDK_DISABLED")
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    tracer = provider.get_tracer("test")
    monkeypatch.setattr(telemetry, "_tracer", lambda: tracer)
    return exporter.get_finished_spans


def test_a_check_emits_a_span_and_logs_without_the_users_text(spans, caplog):
    with caplog.at_level(logging.DEBUG, "sooth"), telemetry._tracer().start_as_current_span("request"):
        Guard(timeout=600).run(Model(GOOD), SOURCES)
    check, request = spans()
    assert (check.name, check.parent.span_id) == ("sooth.check", request.context.span_id)
    assert (check.attributes["sooth.outcome"], check.attributes["sooth.claims.pass"]) == ("pass", 1)
    assert "action pass" in caplog.text
    assert "Leeds" not in check.to_json() + caplog.text


def test_text_is_added_when_asked_for(spans, monkeypatch):
    monkeypatch.setenv("SOOTH_TRACE_TEXT", "1")
    verify(BAD, SOURCES)
    assert spans()[0].attributes["sooth.flagged"] == f'["{BAD}"]'


def test_an_error_is_recorded_by_its_type_alone(spans):
    with pytest.raises(InputError):
        verify(GOOD, b"Leeds")
    [span] = spans()
    assert (span.status.is_ok, span.attributes["error.type"], span.events) == (False, "InputError", ())
