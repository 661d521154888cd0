"""Fits the ranker of evidence, and prints its recall on replies that the fit left out.

python -m training.ranker --data FOLDER
"""

import argparse
import json
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from sooth_core.checks.exact import Checked, ExactChecks
from sooth_core.evidence.columns import Column
from sooth_core.evidence.corpus import index_sources
from sooth_core.evidence.ranking import WEIGHTS, Ranker, cues_in, with_prior
from sooth_core.reading.claims import read_answer
from sooth_core.reading.inputs import collect_sources, last_question
from sooth_core.reading.pieces import Claim, Segment
from training.examples import Example, claim_targets
from training.public_examples import public_rows
from training.replies import LABEL_FOLDER, Edit, Reply, long_answers, moved, real_replies, written_replies
from training.scenario_files import is_dev

_NETWORKS = 3  # Their hidden layers are joined into one, which averages them.
_WIDTH = 16
_TWINNED = 1800  # Replies that give points with no label.
_EDITED = 0.7  # The chance that a claim of such a reply is edited.
_VALUE_SHARE = 0.4  # An edit replaces a value if that is so much of the old words.
_MAY_BE_NEEDED = 0.08  # A relevance.
_MIN_GROUPS = 6  # A cue must occur in so many tasks or domains, so that none is about one domain's subject.


class Point(NamedTuple):
    """One claim's candidates. `needed` is NaN for those that would do as well as a needed one."""

    is_dev: bool
    signals: Mapping[str, Column]
    needed: Column
    missed: int  # Needed segments that are not among the candidates.


class Measured(NamedTuple):
    """One claim, with the network's inputs for each of its candidates."""

    claim: Claim
    checked: Checked
    signals: Mapping[str, Column]
    segments: Sequence[Segment]


def fit_cues(replies: Sequence[Reply]) -> dict[str, float]:
    """A sparse logistic fit of whether a claim asserts a fact."""
    rows, truths, groups = [], [], []
    for reply in replies:
        example = reply.example()
        for claim in read_answer(reply.text)[1]:
            rows.append(cues_in(claim))
            truths.append(bool(claim_targets(claim, example)[1]))
            groups.append(reply.domain)
    seen: dict[str, set[str]] = {}
    for cues, group in zip(rows, groups, strict=True):
        for cue in cues:
            seen.setdefault(cue, set()).add(group)
    vocabulary = sorted(cue for cue, own in seen.items() if len(own) >= _MIN_GROUPS)
    counts = CountVectorizer(analyzer=list, vocabulary=vocabulary).transform(rows)
    fitted = LogisticRegression(l1_ratio=1, C=0.4, solver="liblinear", fit_intercept=False, random_state=0)
    weights = zip(vocabulary, fitted.fit(counts, truths).coef_[0], strict=True)
    return {cue: round(float(weight), 2) for cue, weight in weights if abs(weight) >= 0.05}


def points(reply: Reply, labels: Mapping[str, Any], cues: Mapping[str, float]) -> Iterator[Point]:
    """The reply's claims, and those of a bad twin, which need the same evidence."""
    rng = random.Random(reply.id)
    swaps = [edit for edit in reply.edits if edit.label == "contradicts"]
    chosen = []
    for start, end, _, _ in labels["claims"]:
        if own := [edit for edit in swaps if start <= edit.start and edit.end <= end and rng.random() < 0.7]:
            chosen.append(rng.choice(own))
    for edits in ([], chosen) if chosen else ([],):
        for claim, _, signals, segments in _measured(reply.example(edits), cues):
            for start, end, needed, others in labels["claims"]:
                is_used = not edits or any(start <= edit.start < end for edit in edits)
                if is_used and moved(start, edits) <= claim.start < moved(end, edits):
                    truths = np.array(
                        [1 if _is_in(s, needed) else np.nan if _is_in(s, others) else 0 for s in segments]
                    )
                    yield Point(is_dev(reply.id), signals, truths, max(0, len(needed) - int(np.nansum(truths))))


def rival_points(reply: Reply, first: Ranker) -> Iterator[Point]:
    """The claims of a bad twin, each of which needs the segment that gives the value that was edited out.

    That needs no label. The segments that the `first` fit finds likely may be needed or not, and the rest are not.
    """
    rng = random.Random(reply.id)
    good = list(_measured(reply.example(), first.cues))
    truths: dict[Edit, int] = {}
    for own in good:
        matches = [match for match in own.checked.matches if match.segments and not match.derived]
        options = [
            (edit, {index for match in hit for index in match.segments})
            for edit in reply.edits
            if edit.label == "contradicts" and own.claim.start <= edit.start and edit.end <= own.claim.end
            if (hit := [match for match in matches if edit.start < match.end and match.start < edit.end])
            if sum(match.end - match.start for match in hit) >= _VALUE_SHARE * (edit.end - edit.start)
        ]
        if options and rng.random() < _EDITED:
            edit, true = rng.choice(options)
            relevance = dict(zip((s.index for s in own.segments), first.relevance(own.signals), strict=True))
            truths[edit] = max(true, key=lambda index: relevance.get(index, 0))
    for own in _measured(reply.example(list(truths)), first.cues) if truths else ():
        for edit, index in truths.items():
            if own.claim.start <= moved(edit.start, list(truths)) < own.claim.end:
                is_true = np.array([segment.index == index for segment in own.segments])
                needed = np.where(is_true, 1, np.where(first.relevance(own.signals) > _MAY_BE_NEEDED, np.nan, 0))
                yield Point(is_dev(reply.group), own.signals, needed, int(not is_true.any()))


def _measured(example: Example, cues: Mapping[str, float]) -> Iterator[Measured]:
    sources = collect_sources(example.sources).sources
    question = example.question or last_question(sources)
    claims, corpus = read_answer(example.answer, question)[1], index_sources(sources, question)
    checks = ExactChecks(corpus.values, question).check_all(claims)
    for claim, checked, candidates in zip(claims, checks, corpus.candidates(claims, checks, question), strict=True):
        if candidates.segments:
            yield Measured(claim, checked, with_prior(candidates, claim, cues), candidates.segments)


def _is_in(segment: Segment, places: Sequence[Sequence[int]]) -> bool:
    return [segment.source_index, segment.start, segment.end] in places


def fit(found: Sequence[Point], cues: Mapping[str, float]) -> Ranker:
    """Fits the network on every candidate with a label."""
    names = [name for name in found[0].signals if name != "bias"]
    inputs = np.vstack([np.stack([point.signals[name] for name in names], axis=1) for point in found])
    truths = np.concatenate([point.needed for point in found])
    inputs, truths = inputs[~np.isnan(truths)].astype(np.float32), truths[~np.isnan(truths)]
    mean, spread = inputs.mean(0), inputs.std(0) + 0.05
    hidden, output, constant = [], [], 0.0
    for seed in range(_NETWORKS):
        network = MLPClassifier(
            (_WIDTH,), alpha=0.05, batch_size=512, learning_rate_init=0.004, tol=1e-3, random_state=seed
        ).fit((inputs - mean) / spread, truths)
        first = network.coefs_[0] / spread[:, None]
        hidden.append(np.vstack([first, network.intercepts_[0] - mean @ first]))
        output += list(network.coefs_[1][:, 0] / _NETWORKS)
        constant += network.intercepts_[1][0] / _NETWORKS
    rows = dict(zip([*names, "bias"], np.hstack(hidden).astype(float).round(3).tolist(), strict=True))
    return Ranker(cues, rows, [round(float(value), 3) for value in (*output, constant)])


def recall(ranker: Ranker, found: Sequence[Point]) -> str:
    """The share of needed segments that the ranker puts first, and above some relevances."""
    scored = [(ranker.relevance(point.signals), point.needed) for point in found]
    wanted = sum(np.nansum(point.needed) + point.missed for point in found)
    first = np.mean([needed[own.argmax()] != 0 for own, needed in scored if np.nansum(needed)])
    lines = [f"{len(found)} claims. The first hit is a needed one for {first:.1%} of those that need any."]
    for least in (0.3, 0.1, 0.05, 0.02, 0):
        kept = np.mean([(own >= least).sum() for own, _ in scored])
        share = sum(np.nansum(needed[own >= least]) for own, needed in scored) / wanted
        lines.append(f"A relevance of {least} or more: {kept:.1f} segments a claim, with {share:.1%} of those needed.")
    return "\n".join(lines)


def labelled(data: Path) -> tuple[list[Reply], list[tuple[Reply, Mapping[str, Any]]]]:
    """The training replies, and those with labelled evidence."""
    replies = [*real_replies(data, "train"), *written_replies(), *long_answers(data)]
    by_id = {reply.id: reply for reply in replies}
    for row in public_rows(data, "ragtruth-train"):
        by_id[row.id] = Reply(row.id, row.group, row.task, row.answer, (), row.sources, row.question)
    rows = map(json.loads, (LABEL_FOLDER / "evidence.jsonl").read_text("utf-8").splitlines())
    return replies, [(by_id[row["id"]], row) for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds train/ and dev/")
    replies, rows = labelled(parser.parse_args().data)
    left_out = {reply.id for reply, _ in rows}
    cues = fit_cues([reply for reply in replies if reply.id not in left_out])
    found = [point for reply, labels in rows for point in points(reply, labels, cues)]
    ranker = fit([point for point in found if not point.is_dev], cues)
    twinned = random.Random(0).sample([reply for reply in replies if reply.edits and reply.messages], _TWINNED)
    rivals = [point for reply in sorted(twinned, key=lambda reply: reply.id) for point in rival_points(reply, ranker)]
    ranker = fit([point for point in (*found, *rivals) if not point.is_dev], cues)
    for name, own in (("Labelled evidence", found), ("The right values of bad twins", rivals)):
        print(f"{name}: {recall(ranker, [point for point in own if point.is_dev])}")
    WEIGHTS.write_text(json.dumps(asdict(ranker), separators=(",", ":")).replace("],", "],\n") + "\n", "utf-8")


if __name__ == "__main__":
    main()
