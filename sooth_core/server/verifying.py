"""POST /v1/verify."""

from dataclasses import replace
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from sooth_core.adapters import read_messages
from sooth_core.errors import InputError
from sooth_core.guard.calling import ON_LOOP
from sooth_core.guard.guard import Guard
from sooth_core.guard.recording import record
from sooth_core.loaders.objects import items_of
from sooth_core.reading.inputs import collect_sources
from sooth_core.report import Report
from sooth_core.server.metrics import Metrics
from sooth_core.server.wire import HTTPError, Json, json_response, parse_object
from sooth_core.verifier import default_verifier

METADATA_HEADER = "X-Sooth-Metadata"


async def verify(guard: Guard, metrics: Metrics, request: Request) -> Response:
    """Answers with the report. Of the guard it takes the verifier, the threads, the time limit and the record."""
    check = partial(_check, guard, request.state.body, caller_metadata(request))
    report = await ON_LOOP.work(guard.workers, check, guard.timeout)
    if report is None:
        raise HTTPError(504, "check_timed_out", f"The check timed out after {guard.timeout} s.")
    metrics.count(report)
    return json_response(report.to_dict(), headers={"X-Sooth-Outcome": str(report.outcome)})


def caller_metadata(request: Request) -> Json:
    """What the caller wants kept with its reports."""
    return parse_object(request.headers.get(METADATA_HEADER, "{}").encode("latin-1"), METADATA_HEADER)


def _check(guard: Guard, raw: bytes, metadata: Json) -> Report:
    body = parse_object(raw)
    if (answer := body.get("answer")) is None:
        raise InputError('The body has no "answer".')
    sources = _sources(body)
    report = (guard.verifier or default_verifier()).verify(answer, sources, question=body.get("question"))
    report = replace(report, metadata=metadata)
    if guard.record:
        record(guard.record, answer, collect_sources(sources).sources, report)
    return report


def _sources(body: Json) -> Any:
    """JSON holds no Path, and a text is never taken for one, so no body can name a file or a URL to be read."""
    sources, messages = body.get("sources"), body.get("messages")
    if messages is None:
        if sources is None:
            raise InputError('The body has neither "sources" nor "messages".')
        return sources
    if not isinstance(messages, list):
        raise InputError('"messages" is not a list.')
    conversation = read_messages([{"role": "system", "content": body.get("system") or ""}])
    return [*items_of(sources), read_messages(messages, conversation)]
