import random
from itertools import islice

import numpy as np
import pytest

from benchmarks.measures import auroc
from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.store.catalogue import ENGLISH, base_files
from training.examples import targets
from training.generated.records import tables
from training.generated.figures import figures
from training.generated.rules import rules
from training.scenario_check import faults
from training.scenario_examples import example_of
from training.scenario_files import Scenario, all_scenarios

GATE = Scenario(
    "gate", "short", "", ("The old gate in the north wall is blue.",), "<<Hi!>> The gate is {{blue||C:red}}."
)


def test_the_scenarios_are_well_formed_and_distinct():
    assert faults(all_scenarios()) == []


def test_a_near_duplicate_and_a_broken_slot_are_found():
    twin = Scenario("twin", "short", "", GATE.sources, "The gate is {{blue||C:red.")
    assert {"twin: nearly the same as gate", "twin: a slot is nested or not closed"} <= set(faults([GATE, twin]))


def test_labels_reach_the_right_claims_and_tokens():
    variant = GATE.render({0: "C:red"})
    (target,) = targets(example_of(GATE, variant), Encoder(base_files(ENGLISH).tokenizer))
    assert target.claims.tolist() == [[True, False, False], [False, True, False]]
    assert target.extras[:, 0].tolist() == [0, 1]
    wrong = [place for place, allowed in zip(target.encoded.places, target.tokens, strict=True) if not allowed[0]]
    assert [variant.answer[start:end] for start, end in wrong] == ["red"]


@pytest.mark.parametrize("generate", [tables, figures, rules])
def test_generated_answers_do_not_give_their_label_away(generate):
    """Words that go with bad answers in one half say nothing about the other half."""
    examples = list(islice(generate(random.Random(0)), 2000))
    vocabulary = sorted({word for example in examples for word in example.answer.split()})
    has = np.array([[word in own for word in vocabulary] for own in (set(one.answer.split()) for one in examples)])
    bad = np.array([example.bad for example in examples])
    leaning = has[:1000][bad[:1000]].mean(0) - has[:1000][~bad[:1000]].mean(0)
    assert abs(auroc(bad[1000:], has[1000:] @ leaning) - 0.5) < 0.08
