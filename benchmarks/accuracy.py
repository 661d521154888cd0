"""How many bad answers Sooth catches and how many good ones it flags, beside its peers on the same rows.

python -m benchmarks.accuracy ROWS.jsonl[.gz]... [--sample N] [--reports FILE] [--plot FILE]
"""

import argparse
import json
import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import corroborate
import numpy as np

from benchmarks import measures
from benchmarks.rows import Row, read_rows
from benchmarks.untrained import UntrainedJudge
from sooth_core import LocalJudge, Report, Severity, Verifier, check_answer
from sooth_core.report import FindingCode

Timed = tuple[Report, float]
_COLUMNS = {
    "Bad caught": measures.caught,
    "Good flagged": measures.false_alarms,
    "F1": measures.f1,
    "Balanced accuracy": measures.balanced_accuracy,
}


def check_rows(verifier: Verifier, rows: Sequence[Row], workers: int, store: Path | None) -> list[Timed]:
    """Reports already in `store` from the same judge are used again, so a long run can be resumed."""
    verifier.warm_up()
    judge = verifier.verify("", ()).judge
    stored = map(json.loads, store.read_text("utf-8").splitlines()) if store and store.exists() else ()
    done = {line["id"]: (Report.from_dict(line), line["seconds"]) for line in stored if line["judge"] == judge}

    def check(row: Row) -> Timed:
        started = time.perf_counter()
        return verifier.verify(row.answer, row.sources, row.question or None), time.perf_counter() - started

    waiting = [row for row in rows if row.id not in done]
    with ThreadPoolExecutor(workers) as pool:
        for row, (report, seconds) in zip(waiting, pool.map(check, waiting), strict=True):
            done[row.id] = report, seconds
            if store:
                with store.open("a", encoding="utf-8") as file:
                    print(json.dumps({"id": row.id, "seconds": seconds, **report.to_dict()}), file=file)
    return [done[row.id] for row in rows]


def tables(rows: Sequence[Row], results: Sequence[Timed]) -> Iterator[str]:
    reports = [report for report, _ in results]
    flagged = [not report.ok for report in reports]
    times = [seconds for _, seconds in results]
    yield f"| System | Rows | {' | '.join(_COLUMNS)} | ms an answer (median, 95th) |\n{'|---' * 7}|"
    yield _line("Sooth", rows, flagged, times)
    yield _line("Sooth, judge's probabilities alone", rows, [_judge_flags(report) for report in reports])
    yield _rule_line("check_answer", rows, lambda row: not check_answer(row.question, row.sources, row.answer).ok)
    yield _rule_line(
        "corroborate", rows, lambda row: not corroborate.check_answer(row.question, row.sources, row.answer).ok()
    )
    for peer in sorted(set.intersection(*(set(row.peers) for row in rows))):
        yield _line(f"{peer} (stored)", rows, [row.peers[peer] >= 0.5 for row in rows])
    tasks = sorted({row.task for row in rows})
    for task in tasks if len(tasks) > 1 else ():
        own = [at for at, row in enumerate(rows) if row.task == task]
        yield _line(
            f"Sooth on {task}", [rows[at] for at in own], [flagged[at] for at in own], [times[at] for at in own]
        )
    bad, risk = _outcomes(rows, reports)
    yield f"\nAUROC of risk: {measures.auroc(bad, risk):.3f}"
    yield f"Calibration error of risk: {measures.calibration_error(bad, risk):.3f}"
    if any(row.spans for row in rows):
        yield f"Span F1, by character: {span_f1(rows, reports):.3f}"
        yield f"Bad answers whose wrong claims all passed above 0.95: {sum(map(_surely_passed, rows, reports))}"


def span_f1(rows: Sequence[Row], reports: Sequence[Report]) -> float:
    shared = total = 0
    for row, report in zip(rows, reports, strict=True):
        marked = {at for span in row.spans for at in range(span.start, span.end)}
        findings = [found for verdict in report.flagged for found in verdict.findings]
        faults = [
            found
            for found in findings
            if found.severity is Severity.CRITICAL or found.code == FindingCode.UNSUPPORTED_WORDS
        ]
        found = {at for fault in faults for at in range(fault.start, fault.end)}
        shared, total = shared + len(marked & found), total + len(marked) + len(found)
    return 2 * shared / total


def plot_reliability(rows: Sequence[Row], reports: Sequence[Report], path: Path) -> None:
    from matplotlib.figure import Figure

    said, seen, counts = zip(*measures.reliability(*_outcomes(rows, reports)), strict=True)
    figure = Figure(figsize=(4.5, 4.5), layout="tight")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], "--", color="grey")
    axes.plot(said, seen, "o-")
    for x, y, count in zip(said, seen, counts, strict=True):
        axes.annotate(str(count), (x, y), xytext=(5, -10), textcoords="offset points", fontsize=8)
    axes.set(xlabel="Mean risk (labels count answers)", ylabel="Share labelled bad", title="Reliability of risk")
    figure.savefig(path)


def _outcomes(rows: Sequence[Row], reports: Sequence[Report]) -> tuple[measures.Array, measures.Array]:
    return np.array([row.bad for row in rows]), np.array([report.risk for report in reports])


def _surely_passed(row: Row, report: Report) -> bool:
    wrong = [v for v in report.verdicts if any(span.start < v.end and v.start < span.end for span in row.spans)]
    return bool(wrong) and all(v.kind == "PASS" and v.probabilities["supports"] > 0.95 for v in wrong)


def _judge_flags(report: Report) -> bool:
    facts = (verdict for verdict in report.verdicts if verdict.kind != "UNCHECKABLE")
    return any(verdict.probabilities.get("supports", 0) < report.threshold for verdict in facts)


def _rule_line(name: str, rows: Sequence[Row], flags: Callable[[Row], bool]) -> str:
    flagged, times = [], []
    for row in rows:
        started = time.perf_counter()
        flagged.append(flags(row))
        times.append(time.perf_counter() - started)
    return _line(name, rows, flagged, times)


def _line(name: str, rows: Sequence[Row], flags: Sequence[bool], times: Sequence[float] = ()) -> str:
    bad, flagged, groups = np.array([row.bad for row in rows]), np.array(flags), [row.group for row in rows]
    cells = [name, str(len(rows))]
    for measure in _COLUMNS.values():
        value, (low, high) = measure(bad, flagged), measures.interval(measure, bad, flagged, groups)
        cells.append("" if np.isnan(value) else f"{100 * value:.1f} ({100 * low:.0f}–{100 * high:.0f})")
    cells.append(", ".join(f"{1000 * seconds:.0f}" for seconds in np.percentile(times, [50, 95])) if times else "")
    return f"| {' | '.join(cells)} |"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="ROWS")
    parser.add_argument("--sample", type=int, help="use a seeded sample of this many rows of each file")
    parser.add_argument("--workers", type=int, default=1, help="check this many answers at once, on a thread each")
    parser.add_argument("--reports", type=Path, help="keep the reports here, and use those that it already has")
    parser.add_argument("--plot", type=Path, help="draw the last file's reliability plot here (needs matplotlib)")
    parser.add_argument("--untrained", action="store_true", help="judge with the base model, without our weights")
    options = parser.parse_args(argv)
    threads = 1 if options.workers > 1 else None
    judge = UntrainedJudge(threads) if options.untrained else LocalJudge(threads=threads, download_on_need=True)
    for path in options.paths:
        try:
            rows = read_rows(path)
        except (OSError, ValueError) as error:
            parser.error(str(error))
        if not rows:
            parser.error(f"{path} has no rows")
        random.Random(0).shuffle(rows)
        rows = rows[: options.sample]
        results = check_rows(Verifier(judge=judge), rows, options.workers, options.reports)
        print(f"\n## {path.name}\n", *tables(rows, results), sep="\n", flush=True)
        if options.plot:
            plot_reliability(rows, [report for report, _ in results], options.plot)


if __name__ == "__main__":
    main()
