"""What `sooth serve` adds to a check's time, and its throughput, memory and verdicts with many clients at once.

python -m benchmarks.server ROWS.jsonl[.gz]... [--sample N] [--clients N]

Each figure has a new server, which sees each row once, so no check is answered from a cache. It needs Linux.
"""

import argparse
import json
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import httpx2
import numpy as np

from benchmarks.resources import seconds
from benchmarks.rows import Row, read_rows
from benchmarks.speed import distinct
from sooth_core import Verifier
from sooth_core._utils.lru import forget
from sooth_core.conversation import as_text


@dataclass(frozen=True)
class Server:
    """The command, running."""

    client: httpx2.Client
    process_id: int

    def verify(self, row: Row) -> Any:
        body = {"answer": row.answer, "messages" if row.conversation else "sources": row.sources}
        return self._post("/v1/verify", {**body, "question": row.question or None})

    def complete(self, row: Row) -> Any:
        """The upstream answers with the request's `prediction`."""
        return self._post("/v1/chat/completions", {"messages": messages_of(row), "prediction": as_text(row.answer)})

    def megabytes(self, field: str) -> float:
        found = re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{self.process_id}/status").read_text())
        assert found
        return int(found[1]) * 1024 / 1e6

    def _post(self, path: str, body: object) -> Any:
        return self.client.post(path, json=body).raise_for_status().json()


@contextmanager
def serving(*flags: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "sooth_core", "serve", "--port", "0", "--quiet", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            for line in process.stderr:
                if url := re.search(r"Listening on (\S+)", line):
                    break
                print(line, end="", file=sys.stderr)
            else:
                raise SystemExit("The server did not start.")
            threading.Thread(target=sys.stderr.writelines, args=(process.stderr,), daemon=True).start()
            limits = httpx2.Limits(max_connections=None)
            with httpx2.Client(base_url=url[1], timeout=None, limits=limits, trust_env=False) as client:
                yield Server(client, process.pid)
        finally:
            process.terminate()
            process.wait()


class _InstantModel(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        answer = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["prediction"]
        content = json.dumps({"choices": [{"message": {"role": "assistant", "content": answer}}]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments: Any) -> None:
        pass


def messages_of(row: Row) -> list[Any]:
    if row.conversation:
        return row.sources
    documents = [{"role": "system", "content": as_text(source)} for source in row.sources]
    return [*documents, {"role": "user", "content": row.question or "Go on."}]


def overhead(name: str, rows: Sequence[Row], direct: Callable[[Row], object], served: Callable[[Row], object]) -> str:
    """The two take turns on each row, and at going first, so that a busy moment slows both."""
    forget()
    times: dict[Callable[[Row], object], list[float]] = {direct: [], served: []}
    for number, row in enumerate(rows):
        for check in (direct, served) if number % 2 else (served, direct):
            times[check].append(seconds(check, row))
    ours, theirs = np.array(times[direct]), np.array(times[served])
    return (
        f"| {name} | {ours.mean():.3f} s | {theirs.mean():.3f} s | {theirs.sum() / ours.sum() - 1:+.1%} "
        f"| {np.median(theirs - ours) * 1000:+.1f} ms |"
    )


def measure(rows: Sequence[Row], clients: int) -> Iterator[str]:
    verifier = Verifier()
    verifier.warm_up()
    alone: list[Any] = []
    yield f"| {len(rows)} rows, one at a time | Mean, direct | Mean, served | Added in all | Added, median |"
    yield "|---|---|---|---|---|"
    with serving() as server:
        yield overhead(
            "/v1/verify",
            rows,
            lambda row: verifier.verify(row.answer, row.sources, row.question or None),
            lambda row: alone.append(server.verify(row)),
        )
    with ThreadingHTTPServer(("127.0.0.1", 0), _InstantModel) as model:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        with serving("--upstream", f"http://127.0.0.1:{model.server_port}/v1", "--retries", "0") as server:
            yield overhead(
                "The proxy, with a model that answers at once",
                rows,
                lambda row: verifier.verify(as_text(row.answer), messages_of(row)),
                server.complete,
            )
        model.shutdown()
    with serving("--max-requests", str(2 * clients)) as server, ThreadPoolExecutor(clients) as pool:
        idle, started = server.megabytes("VmRSS"), time.perf_counter()
        together, waits = zip(*pool.map(partial(_timed, server.verify), rows), strict=True)
        took = time.perf_counter() - started
        equal = sum(first == second for first, second in zip(alone, together, strict=True))
        yield (
            f"\nWith {clients} clients: {len(rows) / took:.1f} answers a second, each after {np.median(waits):.1f} s "
            f"at the median and {np.percentile(waits, 95):.1f} s at the 95th percentile. Memory: {idle:.0f} MB when "
            f"ready, and {server.megabytes('VmHWM'):.0f} MB at the peak. {equal} of {len(rows)} reports equal those of "
            "one at a time in every field."
        )


def _timed(check: Callable[[Row], Any], row: Row) -> tuple[Any, float]:
    started = time.perf_counter()
    return check(row), time.perf_counter() - started


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="ROWS")
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--clients", type=int, default=50)
    options = parser.parse_args(argv)
    try:
        rows = distinct([row for path in options.paths for row in read_rows(path)])[: options.sample]
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not rows:
        parser.error("there are no rows")
    for line in measure(rows, min(options.clients, len(rows))):
        print(line, flush=True)


if __name__ == "__main__":
    main()
