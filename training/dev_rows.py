"""Prints answers that training never saw, as rows for the benchmark.

python -m training.dev_rows english|multilingual       The dev share of the scenarios
python -m training.dev_rows written                    Our conversations in the domains that are held out
python -m training.dev_rows dev|test --data DATA       Labelled replies of real agents
python -m training.dev_rows long|long-test --data DATA Labelled long answers from documents
python -m training.dev_rows financial|financial-test --data DATA   Our answers to the questions of TAT-QA
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from sooth_core.judges.local.store.catalogue import MODELS
from sooth_core.reading.claims import read_answer
from training import financial
from training.examples import Example
from training.replies import Reply, long_answers, real_replies, written_replies
from training.scenario_files import Scenario, Variant, all_scenarios
from training.twins import without_success


def dev_answers(model: str, rng: random.Random, count: int) -> Iterator[tuple[Scenario, Variant]]:
    """Each scenario gives its good answer and one with a single error, as most bad answers have."""
    scenarios = [found for found in all_scenarios() if found.is_dev and found.multilingual == (model != "english")]
    for scenario in rng.sample(scenarios, min(len(scenarios), count)):
        good, *others = scenario.variants()
        yield scenario, good
        yield scenario, rng.choice([other for other in others if other.label != "supports"])


def with_twins(replies: Sequence[Reply], count: int, rng: random.Random) -> Iterator[tuple[Reply, str, Example]]:
    """A sample of the replies that are not unclear, each with its kind. A good one is followed by one bad twin.

    The twin's kind is drawn first, so that the rare kinds are not drowned by the common ones.
    """
    clear = [reply for reply in replies if reply.example().bad or not reply.faults]
    for reply in rng.sample(clear, min(len(clear), count)):
        if reply.faults:
            yield reply, "natural", reply.example()
            continue
        yield reply, "good", reply.example()
        kinds = {edit.kind for edit in reply.edits if edit.label != "supports"}
        if reply.actions:
            kinds.add("call_undone")
        if not kinds:
            continue
        if (kind := rng.choice(sorted(kinds))) == "call_undone":
            yield reply, kind, without_success(reply, read_answer(reply.text)[1], rng)
        else:
            yield reply, kind, reply.example([rng.choice([edit for edit in reply.edits if edit.kind == kind])])


def _scenario_rows(model: str, count: int) -> Iterator[dict[str, object]]:
    for scenario, variant in dev_answers(model, random.Random(0), count):
        yield {
            "id": f"{scenario.id}-{variant.label}",
            "group": scenario.id,
            "task": scenario.language if scenario.multilingual else scenario.kind,
            "question": scenario.question,
            "sources": scenario.sources,
            "answer": variant.answer,
            "hallucinated": variant.label != "supports",
        }


def _reply_rows(replies: Sequence[Reply], count: int) -> Iterator[dict[str, object]]:
    for reply, kind, example in with_twins(replies, count, random.Random(0)):
        spans = [fault for fault in example.faults if fault.label not in ("supports", "unknown")]
        yield {
            "id": reply.id if kind in ("good", "natural") else f"{reply.id}/{kind}",
            "group": reply.group,
            "domain": reply.domain,
            "kind": kind,
            "question": example.question,
            "messages" if reply.messages else "sources": example.sources,
            "answer": example.answer,
            "hallucinated": example.bad,
            "spans": [{"start": span.start, "end": span.end} for span in spans],
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", choices=[*MODELS, "written", "long", "long-test", "dev", "test", *financial.FILES])
    parser.add_argument("--data", type=Path, help="the folder that holds train/ and dev/, or the files of TAT-QA")
    parser.add_argument("--count", type=int, default=200, help="how many to draw, before their twins")
    options = parser.parse_args()
    if options.rows in MODELS:
        rows = _scenario_rows(options.rows, options.count)
    elif options.rows == "written":
        rows = _reply_rows([reply for reply in written_replies() if reply.is_dev], options.count)
    elif options.data is None:
        parser.error(f"{options.rows} needs --data")
    elif options.rows in financial.FILES:
        rows = financial.financial_rows(options.data, options.rows)
    elif options.rows == "long":
        rows = _reply_rows([answer for answer in long_answers(options.data) if answer.is_dev], options.count)
    elif options.rows == "long-test":
        rows = _reply_rows(long_answers(options.data, options.rows), options.count)
    else:
        rows = _reply_rows(real_replies(options.data, options.rows), options.count)
    for row in rows:
        print(json.dumps(row))


if __name__ == "__main__":
    main()
