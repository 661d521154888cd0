"""How many bad answers Sooth catches and how many good ones it flags, beside its peers on the same rows.

python -m benchmarks.accuracy ROWS.jsonl[.gz]... [--sample N] [--reports FILE [--saved]] [--mistakes]
"""

import argparse
import hashlib
import json
import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from benchmarks import scores
from benchmarks.rows import Row, read_rows
from benchmarks.scores import Result
from benchmarks.untrained import UntrainedJudge
from sooth_core import InputError, LocalJudge, Outcome, Report, Verifier
from sooth_core._utils.files import locked_append
from sooth_core._utils.jsonable import json_line


def saved_results(rows: Sequence[Row], store: Path | None, judge: str | None = None) -> dict[str, Result]:
    """The latest report in `store` for each row that has one, by digest. `judge` admits only that judge's."""
    wanted = {_digest(row): row for row in rows}
    found = {}
    for text in store.read_bytes().splitlines() if store and store.exists() else ():
        with suppress(json.JSONDecodeError):  # A run that was killed leaves half a line.
            line = json.loads(text)
            if line.get("digest") in wanted and judge in (None, line["judge"]):
                found[line["digest"]] = Result(wanted[line["digest"]], Report.from_dict(line), line["seconds"])
    return found


def check_rows(verifier: Verifier, rows: Sequence[Row], workers: int, store: Path | None) -> list[Result]:
    """Reports already in `store` from the same judge are used again, so a long run can be resumed."""
    done = saved_results(rows, store, verifier.judge_name)
    waiting = [row for row in rows if _digest(row) not in done]
    if waiting:
        verifier.warm_up()
    with ThreadPoolExecutor(workers) as pool:
        for result in pool.map(lambda row: _check(verifier, row), waiting):
            done[_digest(result.row)] = result
            if store:
                _save(result, store)
    return [done[_digest(row)] for row in rows]


def _check(verifier: Verifier, row: Row) -> Result:
    started = time.perf_counter()
    try:
        report = verifier.verify(row.answer, row.sources, row.question or None)
    except InputError as error:  # A guard would stop such an answer.
        report = Report(
            outcome=Outcome.UNCHECKED, risk=1.0, verdicts=(), answer="", judge=verifier.judge_name, error=str(error)
        )
    return Result(row, report, time.perf_counter() - started)


def _save(result: Result, store: Path) -> None:
    line = {"id": result.row.id, "digest": _digest(result.row), "seconds": result.seconds, **result.report.to_dict()}
    locked_append(store, json_line(line), timeout=10)


def _digest(row: Row) -> str:
    """Names a row by what was checked, since ids repeat between files and labels may be corrected."""
    return hashlib.sha256(json.dumps([row.id, row.question, row.sources, row.answer]).encode()).hexdigest()[:16]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="ROWS")
    parser.add_argument("--sample", type=int, help="use a seeded sample of this many rows of each file")
    parser.add_argument("--workers", type=int, default=1, help="check this many answers at once, on a thread each")
    parser.add_argument("--reports", type=Path, help="keep the reports here, and use those that it already has")
    parser.add_argument("--saved", action="store_true", help="summarise the rows in --reports, and load no model")
    parser.add_argument("--mistakes", action="store_true", help="list the rows that came out wrong")
    parser.add_argument("--thresholds", type=float, nargs="+", help="also give the rates at these thresholds")
    parser.add_argument("--plot", type=Path, help="draw the last file's reliability plot here (needs matplotlib)")
    parser.add_argument("--untrained", action="store_true", help="judge with the base model, without our weights")
    return parser


def _results(path: Path, options: argparse.Namespace) -> list[Result]:
    rows = read_rows(path)
    if not rows:
        raise ValueError(f"{path} has no rows")
    random.Random(0).shuffle(rows)
    rows = rows[: options.sample]
    if not options.saved:
        threads = 1 if options.workers > 1 else None
        judge = UntrainedJudge(threads) if options.untrained else LocalJudge(threads=threads, download_on_need=True)
        return check_rows(Verifier(judge=judge), rows, options.workers, options.reports)
    results = list(saved_results(rows, options.reports).values())
    if not results:
        raise ValueError(f"--reports names no file with reports on {path}")
    if len(judges := {str(result.report.judge) for result in results}) > 1:
        raise ValueError(f"The latest reports on {path} are of several judges: {', '.join(sorted(judges))}")
    return results


def main(argv: Sequence[str] | None = None) -> None:
    """Prints the tables for each file."""
    parser = _parser()
    options = parser.parse_args(argv)
    for path in options.paths:
        try:
            results = _results(path, options)
        except (OSError, ValueError) as error:
            parser.error(str(error))
        print(f"\n## {path.name}, judged by {results[0].report.judge}\n", *scores.tables(results), sep="\n", flush=True)
        if options.thresholds:
            print(*scores.thresholds(results, options.thresholds), sep="\n")
        if options.mistakes:
            print(*scores.mistakes(results), sep="\n")
        if options.plot:
            scores.plot_reliability(results, options.plot)


if __name__ == "__main__":
    main()
