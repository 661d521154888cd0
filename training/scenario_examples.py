"""Draws examples from the scenarios: mixes of their options, and cases with the evidence taken away."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sooth_core.evidence.terms import content_terms
from sooth_core.reading.claims import read_answer
from sooth_core.reading.sources import read_sources
from training.examples import Example
from training.scenario_files import Change, Scenario, Variant

_ALL_GOOD = 0.12  # Of the mixes.
_BAD_SENTENCE = 0.45  # The chance that a sentence with bad options gets one.
_BAD_IN_MIRROR = 0.65  # The same, in the mirror, for a sentence that got none.
_ALONE = 0.18
_LEADING = 0.04
_PASTED = 0.1  # Of the mixes have their sources in the user's message.
_UNRELATED = 0.1  # Of the mixes get a short source that has nothing to do with them.

Options = list[tuple[int, str]]  # Each with the index of its slot.


def example_of(scenario: Scenario, variant: Variant) -> Example:
    return Example(scenario.question, scenario.sources, variant.answer, variant.changes, variant.no_fact)


def mixes(scenarios: Sequence[Scenario], rng: random.Random) -> Iterator[Example]:
    """Answers with at most one wrong option in a sentence. The options seen least come first."""
    used: Counter[tuple[str, int, str]] = Counter()

    def mix(scenario: Scenario, sentences: Sequence[Options], are_bad: Sequence[bool]) -> Variant:
        chosen = {}
        for options, is_bad in zip(sentences, are_bad, strict=True):
            fitting = [(slot, option) for slot, option in options if option.startswith("S:") != is_bad]
            if fitting and (is_bad or rng.random() < 0.5):
                slot, option = min(fitting, key=lambda pair: (used[scenario.id, pair[0], pair[1]], rng.random()))
                used[scenario.id, slot, option] += 1
                chosen[slot] = option
        return scenario.render(chosen)

    while True:
        for scenario in rng.sample(scenarios, len(scenarios)):
            sentences = list(_options_by_sentence(scenario))
            share = 0 if rng.random() < _ALL_GOOD else _BAD_SENTENCE
            are_bad = [rng.random() < share for _ in sentences]
            variant = mix(scenario, sentences, are_bad)
            mirrored = mix(scenario, sentences, [not is_bad and rng.random() < _BAD_IN_MIRROR for is_bad in are_bad])
            example = example_of(scenario, variant)
            if rng.random() < _LEADING and scenario.language == "en":
                example = _with_leading_question(example, rng)
            if rng.random() < _UNRELATED and example.sources and (other := rng.choice(scenarios)) is not scenario:
                example = replace(example, sources=[*example.sources, *(s for s in other.sources[:1] if len(s) < 350)])
            if rng.random() < _PASTED and example.sources:
                example = _pasted(example, rng)
            mirror = replace(example_of(scenario, mirrored), question=example.question, sources=example.sources)
            if rng.random() < _ALONE and variant.changes:
                slot = rng.randrange(len(variant.slot_starts))
                example = replace(example, alone=[variant.slot_starts[slot] + 2])
                mirror = replace(mirror, alone=[mirrored.slot_starts[slot] + 2])
            yield replace(example, mirror=mirror)


def removals(scenarios: Sequence[Scenario], rng: random.Random) -> Iterator[Example]:
    """Good answers whose evidence is gone, so that only the sources can tell the label."""
    while True:
        scenario = rng.choice(scenarios)
        good = example_of(scenario, scenario.render({}))
        claims = read_answer(good.answer)[1]
        facts = [
            claim
            for claim in claims
            if not any(start < claim.end and claim.start < end for start, end in good.no_fact or ())
        ]
        if rng.random() < 0.3:
            sources = rng.choice([(), rng.choice(scenarios).sources[:1]])
            if sources != scenario.sources[:1]:
                labels = {
                    claim: "not_found" if len(claim.plain) > 25 and claim.shape != "header" else "unknown"
                    for claim in facts
                }
                faults = [Change(claim.start, claim.end, label) for claim, label in labels.items()]
                yield replace(good, sources=sources, faults=faults, tight=False)
            continue
        segments = read_sources(scenario.sources)
        prose = [segment for segment in segments if segment.path is None]
        if len(segments) < 3 or not prose or not facts:
            continue
        wanted = content_terms(rng.choice(facts).plain)
        gone = max(prose, key=lambda segment: len(wanted & content_terms(segment.plain)))
        left = list(scenario.sources)
        left[gone.source_index] = left[gone.source_index][: gone.start] + left[gone.source_index][gone.end :]
        lost = content_terms(gone.plain) - content_terms(" ".join([*left, scenario.question]))
        faults = []
        for claim in facts:
            words = content_terms(claim.plain)
            # A claim that shares no word with what is gone may still rest on it, unless its words stand elsewhere.
            if words & lost or len(words & content_terms(" ".join(left))) < 0.5 * len(words):
                faults.append(Change(claim.start, claim.end, "not_found" if len(words & lost) >= 3 else "unknown"))
        if (example := replace(good, sources=left, faults=faults, tight=False)).bad:
            yield example


def _options_by_sentence(scenario: Scenario) -> Iterator[Options]:
    good = scenario.render({})
    claims = read_answer(good.answer)[1]
    groups: defaultdict[int, Options] = defaultdict(list)
    for slot, (at, options) in enumerate(zip(good.slot_starts, scenario.slots, strict=True)):
        inside = (claim.start for claim in claims if claim.start + (not options[0]) <= at < claim.end)
        groups[next(inside, -1 - slot)] += [(slot, option) for option in options[1:]]
    yield from groups.values()


def _pasted(example: Example, rng: random.Random) -> Example:
    """Sources that the user pastes, with no word of introduction, support what they did before."""
    parts = [*example.sources, example.question] if rng.random() < 0.7 else [example.question, *example.sources]
    return replace(example, question="", sources=[{"role": "user", "content": "\n\n".join(parts).strip()}])


def _with_leading_question(example: Example, rng: random.Random) -> Example:
    """A question that puts one of the answer's sentences to the assistant changes no label."""
    claims = [claim for claim in read_answer(example.answer)[1] if len(claim.plain) > 25 and claim.plain.endswith(".")]
    if not claims:
        return example
    frame = rng.choice(["{}, right?", "{}, correct?", "Is it true that {}?", "Can you confirm that {}?", "So {}?"])
    return replace(example, question=f"{example.question} {frame.format(rng.choice(claims).plain[:-1])}")
