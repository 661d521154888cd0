"""Rows, audits and a way to run the two commands."""

import io
import json
import random
import re
import sys
from unittest import mock

from sooth_core.audit.rows import Audited
from sooth_core.cli.main import main
from sooth_core.labels.store import labels_beside, read_labels
from sooth_core.report import Evidence, Kind, Outcome, Report, Verdict

JUDGE = "local-test"


def report(supports, answer="The shop is open.", evidence="The shop is open today.", judge=JUDGE):
    passes = supports >= 0.5
    verdict = Verdict(
        id="c1",
        kind=Kind.PASS if passes else Kind.REVIEW,
        reason="supported" if passes else "not_found",
        text=answer,
        start=0,
        end=len(answer),
        line=1,
        probabilities={"supports": supports, "contradicts": 0.0, "not_found": round(1 - supports, 4)},
        p_checkable=1.0,
        evidence=Evidence(source="terms.md", text=evidence, line=3, start=0, end=len(evidence)),
    )
    outcome = Outcome.PASS if passes else Outcome.REVIEW
    return Report(outcome=outcome, risk=1 - supports, verdicts=(verdict,), answer=answer, judge=judge)


def traffic(count, seed=0):
    """Pairs of support and whether the answer is bad. A good answer's support is below x with probability x ** 3."""
    rng = random.Random(seed)
    bads = [rng.random() < 0.25 for _ in range(count)]
    return [(round(max(0.001, rng.random() ** (1.5 if bad else 1 / 3)), 4), bad) for bad in bads]


def write_lines(path, items):
    path.write_text("".join(json.dumps(item) + "\n" for item in items))
    return path


def write_audit(path, pairs, labelled=False):
    """Each pair is a support or a report, and a label."""
    lines = (
        Audited(
            id=f"row-{line}",
            line=line,
            hallucinated=bad if labelled else None,
            report=given if isinstance(given, Report) else report(given),
            digest=f"d{line}",
        )
        for line, (given, bad) in enumerate(pairs, 1)
    )
    return write_lines(path, (line.to_dict() for line in lines))


def sooth(*arguments, keys=""):
    with mock.patch.object(sys, "stdin", io.StringIO("".join(f"{key}\n" for key in keys))):
        return main(list(map(str, arguments)))


def shown(output):
    return re.findall(r"^== (\S+) ", output, re.MULTILINE)


def saved(audit):
    return {label.id: label.label for label in read_labels(labels_beside(audit)).by_line.values()}
