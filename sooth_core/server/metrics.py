"""What /metrics counts. No label holds a caller's text."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder
from starlette.requests import Request
from starlette.responses import Response

from sooth_core.report import Report

_SECONDS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300)


class Metrics:
    """One server's figures."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("sooth_requests", "Requests that have ended.", ["route", "status"], registry=registry)
        self.seconds = Histogram(
            "sooth_request_seconds", "Time to a request's last byte.", ["route"], registry=registry, buckets=_SECONDS
        )
        self.in_progress = Gauge("sooth_requests_in_progress", "Requests under way or waiting.", registry=registry)
        self.upstream = Counter(
            "sooth_upstream_requests", "Requests to the upstream, retries included.", ["status"], registry=registry
        )
        self._checks = Counter("sooth_checks", "Checked answers.", ["outcome", "action"], registry=registry)

    def count(self, report: Report) -> None:
        """Counts one checked answer."""
        self._checks.labels(str(report.outcome), report.action or "none").inc()

    async def show(self, request: Request) -> Response:
        """Answers a scrape."""
        encoder, content_type = choose_encoder(request.headers.get("accept", ""))
        return Response(encoder(self._registry), headers={"Content-Type": content_type})
