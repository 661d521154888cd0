"""How often the exact checks flag a good answer or let a wrong number through, and how long they take.

python -m benchmarks.exact_checks [--split dev|all] [--data FOLDER] [--times]

FOLDER has dev/ragtruth-dev.jsonl.gz, and the transcripts that training/labels refers to.
"""

import argparse
import gzip
import json
import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from sooth_core import Severity, check_answer
from sooth_core.checks.exact import ExactChecks
from sooth_core.reading.claims import read_answer
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.sources import read_sources
from training.replies import real_replies
from training.scenario_files import Scenario, all_scenarios

_NUMBER = re.compile(r"(?<![\w.,:/-])\d{1,3}(?:,\d{3})*(?:\.\d+)?(?![\w:/-]|[.,]\d)")
_FATES = {Severity.CRITICAL: "flagged", Severity.WARNING: "warned of", Severity.INFO: "passed as derived"}
_WORDS = """ferry harbour crew timetable freight cabin deck ticket season route engine passengers weather pier repairs
    contract council survey winter summer islanders fares capacity fuel staff vehicles delays bookings""".split()  # noqa: SIM905


def false_alarms(scenarios: Sequence[Scenario]) -> str:
    results = [
        check_answer(scenario.question, scenario.sources, variant.answer)
        for scenario in scenarios
        for variant in scenario.variants()
        if variant.label == "supports"
    ]
    flagged = sum(not result.ok for result in results)
    failed = sum(any(finding.conflict for finding in result.findings) for result in results)
    return f"Good answers: {len(results)}. Flagged: {flagged / len(results):.1%}. With a conflict: {failed}."


def wrong_number(written: str, rng: random.Random) -> str:
    """As round as the right one, and 10% to 50% off."""
    decimals = len(written.partition(".")[2])
    units = int(re.sub(r"\D", "", written))
    step = 10 ** (len(str(units)) - len(str(units).rstrip("0"))) if units else 1
    change = max(1, round(units * rng.uniform(0.1, 0.5) / step)) * step
    changed = units - change if rng.random() < 0.5 and units > change else units + change
    return f"{changed / 10**decimals:,.{decimals}f}"


def fates(scenario: Scenario, rng: random.Random) -> Iterator[str]:
    """Makes each supported number of the good answer wrong in turn, and says what the checks make of it."""
    answer = next(scenario.variants()).answer
    checks = ExactChecks(read_sources(scenario.sources), scenario.question)
    matches = [match for claim in read_answer(answer, scenario.question)[1] for match in checks.check(claim).matches]
    for number in _NUMBER.finditer(answer):
        at = number.start()
        if not any(match.start <= at < match.end for match in matches):
            continue
        changed = answer[:at] + wrong_number(number.group(), rng) + answer[number.end() :]
        results = [checks.check(claim) for claim in read_answer(changed, scenario.question)[1]]
        severities = {f.severity for result in results for f in result.findings if f.start <= at < f.end}
        yield next((_FATES[severity] for severity in Severity if severity in severities), "equal to another value")


def coincidences(scenarios: Sequence[Scenario]) -> str:
    rng = random.Random(0)
    tally = Counter(fate for scenario in scenarios if scenario.language == "en" for fate in fates(scenario, rng))
    shares = ", ".join(f"{fate} {count / tally.total():.1%}" for fate, count in tally.most_common())
    return f"Wrong numbers: {tally.total()}. Of these, {shares}."


def real_conversations(data: Path) -> Iterator[str]:
    """Good replies of real agents, and their twins with a wrong value, a wrong sum or a false absence."""
    replies = real_replies(data, "dev")
    good = [not check_answer(None, reply.messages, reply.text).ok for reply in replies if not reply.faults]
    yield f"Good real replies: {len(good)}. Flagged: {sum(good)} ({statistics.mean(good):.1%})."
    for kind in ("wrong_value", "wrong_sum", "false_absence"):
        tally: Counter[str] = Counter()
        twins = [(reply, edit) for reply in replies for edit in reply.edits if edit.kind == kind]
        for reply, edit in twins:
            findings = check_answer(None, reply.messages, reply.example([edit]).answer).findings
            found = {f.severity for f in findings if f.start < edit.start + len(edit.words) and edit.start < f.end}
            tally[next((_FATES[severity] for severity in Severity if severity in found), "not noticed")] += 1
        yield f"Twins of the kind {kind}: {tally.total()}. {dict(tally.most_common())}"


def ragtruth(data: Path) -> str:
    with gzip.open(data / "dev" / "ragtruth-dev.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = [row for row in map(json.loads, lines) if not row["hallucinated"]]
    flagged = sum(not check_answer(row["question"], row["sources"], row["answer"]).ok for row in rows)
    return f"RAGTruth's good answers: {len(rows)}. Flagged: {flagged} ({flagged / len(rows):.1%})."


def sentences(count: int, rng: random.Random) -> list[str]:
    """Twenty words each. Half have a figure or a date."""
    made = []
    for _ in range(count):
        a, b, c, d, e, f, g, h, i = rng.sample(_WORDS, 9)
        figures = [f"${rng.randint(20, 9000):,}", f"{rng.randint(2, 99)}%", f"March {rng.randint(1, 28)}"]
        figure = rng.choice([*figures, "little", "nothing", "everything"])
        made.append(f"The {a} {b} for the {c} and its {d} came to {figure} after the {e} {f} changed {g} {h} {i}.")
    return made


def milliseconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        started = time.process_time()
        work()
        times.append(1000 * (time.process_time() - started))
    return statistics.median(times)


def _check(segments: Sequence[Segment], claims: Sequence[Claim]) -> None:
    checks = ExactChecks(segments, None)
    for claim in claims:
        checks.check(claim)


def timings() -> Iterator[str]:
    yield "| Chunks of 100 words | `check_answer`, ms | Without reading the text, ms |\n|---|---|---|"
    for size in (10, 100, 1000):
        rng = random.Random(0)
        chunks = [sentences(5, rng) for _ in range(size)]
        answer = " ".join(rng.sample([sentence for chunk in chunks for sentence in chunk], 25))
        texts = [" ".join(chunk) for chunk in chunks]
        repeats = max(3, 300 // size)
        whole = milliseconds(partial(check_answer, None, texts, answer), repeats)
        alone = milliseconds(partial(_check, read_sources(texts), read_answer(answer)[1]), repeats)
        yield f"| {size} | {whole:.0f} | {alone:.0f} |"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--split", choices=["dev", "all"], default="dev", help="which scenarios to use")
    parser.add_argument("--data", type=Path, help="also measure real replies and RAGTruth")
    parser.add_argument("--times", action="store_true", help="also time the checks")
    options = parser.parse_args(argv)
    scenarios = [scenario for scenario in all_scenarios() if scenario.is_dev or options.split == "all"]
    print(false_alarms(scenarios), coincidences(scenarios), sep="\n")
    if options.data:
        print(*real_conversations(options.data), ragtruth(options.data), sep="\n")
    if options.times:
        print("", *timings(), sep="\n")


if __name__ == "__main__":
    main()
