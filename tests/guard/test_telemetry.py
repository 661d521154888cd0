import logging

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from sooth_core import Guard, InputError, Verifier, verify
from sooth_core._utils import telemetry
from sooth_core.testing import ScriptedJudge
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


def test_each_attempt_has_one_span_with_the_guards_action_and_the_evaluation(spans):
    reports = Guard(verifier=Verifier(judge=ScriptedJudge({BAD: "FAIL"}))).run(Model(BAD, GOOD), SOURCES).reports
    bad, good = (span.attributes for span in spans())
    assert [(each["sooth.attempt"], each["sooth.action"]) for each in (bad, good)] == [(1, "retry"), (2, "pass")]
    assert {name: value for name, value in bad.items() if name.startswith("gen_ai")} == {
        "gen_ai.evaluation.name": "groundedness",
        "gen_ai.evaluation.score.value": pytest.approx(1 - reports[0].risk),
        "gen_ai.evaluation.score.label": "fail",
        "gen_ai.evaluation.explanation": "1 of 1 claims flagged: contradicted",
    }


def test_a_stream_has_one_span(spans):
    list(Guard(verifier=Verifier(judge=ScriptedJudge())).stream([GOOD, " ", GOOD], SOURCES))
    assert [span.attributes["sooth.action"] for span in spans()] == ["pass"]


def test_an_outage_has_an_action_and_no_score(spans):
    Guard(verifier=Verifier(judge=ScriptedJudge(default=OSError("Leeds")))).run(Model(GOOD), SOURCES)
    [span] = spans()
    assert (span.attributes["sooth.action"], span.attributes["error.type"]) == ("block", "CheckError")
    assert "gen_ai.evaluation.score.value" not in span.attributes and "Leeds" not in span.to_json()
