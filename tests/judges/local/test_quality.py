"""The weights that ship, held to the full-precision model and to a floor of accuracy."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from sooth_core import verify
from sooth_core.judges.local.features import Feature
from sooth_core.judges.local.model import Model
from sooth_core.judges.local.onnx.network import softmax
from sooth_core.judges.local.store.catalogue import MODELS
from sooth_core.judges.local.store.tuned import Tuned
from training.dev_rows import with_twins
from training.replies import written_replies
from training.scenario_files import FOLDER, read_scenarios

REFERENCE = Path(__file__).parent / "reference.json"  # python -m training.reference writes it.
FIXED_FILES = [f"{kind}-0{number}.yaml" for kind in ("short", "desk", "help") for number in (1, 2, 3, 4)]
FIXED_DOMAINS = ("gym-membership", "mortgage-servicing-kb", "parcel-delivery", "team-chat-web", "voip-desk-phones")


def logits_of(model, window):
    features = np.zeros((len(window["ids"]), len(Feature)), np.float32)
    for token, column, value in window["features"]:
        features[token, column] = value
    claims = [slice(*bounds) for bounds in window["claims"]]
    return model.logits(np.array(window["ids"]), features, window["first"], claims)[0]


def test_the_last_bits_in_which_cpus_differ_hardly_move_a_probability(monkeypatch):
    model = Model.load(MODELS["english"], Tuned.load(MODELS["english"].tuned_weights), None, None)
    embedded, rng = model._embedded, np.random.default_rng(0)

    def supports():
        logits = [own for window in json.loads(REFERENCE.read_text())["english"] for own in logits_of(model, window)]
        return [model.tuned.calibration.probabilities(own, in_conversation=False)["supports"] for own in logits]

    before = supports()
    monkeypatch.setattr(model, "_embedded", lambda ids: (rows := embedded(ids)) * rng.normal(1, 1e-6, rows.shape))
    assert 0 < np.abs(np.subtract(before, supports())).max() < 0.1


@pytest.mark.parametrize("name", MODELS)
def test_the_integer_model_agrees_with_the_full_precision_one(name):
    model = Model.load(MODELS[name], Tuned.load(MODELS[name].tuned_weights), None, None)
    found, expected = [], []
    for window in json.loads(REFERENCE.read_text())[name]:
        found += softmax(logits_of(model, window)[:, :3]).tolist()
        expected += window["probabilities"]
    gaps = np.abs(np.subtract(found, expected))
    sure = np.abs(np.array(expected)[:, 0] - 0.5) > 0.4  # Rounding moves an unsure claim much further.
    assert sure.sum() >= 10
    assert gaps.max(1).mean() < 0.06
    assert gaps[sure, 0].max() < 0.15


def test_accuracy_on_scenarios_kept_out_of_training_does_not_fall():
    scenarios = [one for name in FIXED_FILES for one in read_scenarios(FOLDER / name) if one.is_dev]
    passed, caught = [], []
    for scenario in scenarios:
        good, *others = scenario.variants()
        bad = next(other for other in others if other.label != "supports")
        passed.append(verify(good.answer, scenario.sources, scenario.question).ok)
        caught.append(not verify(bad.answer, scenario.sources, scenario.question).ok)
    assert len(scenarios) >= 30
    assert np.mean(passed) >= 0.85  # The weights reach 0.94 and 0.57 on these, which were written to be hard.
    assert np.mean(caught) >= 0.48


def test_accuracy_on_conversations_of_domains_kept_out_of_training_does_not_fall():
    replies = [reply for reply in written_replies() if reply.domain in FIXED_DOMAINS]
    assert all(reply.is_dev for reply in replies)
    examples = [example for _, _, example in with_twins(replies, 70, random.Random(0))]
    flagged = np.array([not verify(example.answer, example.sources).ok for example in examples])
    bad = np.array([example.bad for example in examples])
    assert min(bad.sum(), (~bad).sum()) >= 60
    assert flagged[~bad].mean() <= 0.25  # The weights reach 0.21 and 0.76. A row can change sides between CPUs.
    assert flagged[bad].mean() >= 0.71


def test_the_weights_stay_small_enough_for_the_wheel():
    assert sum(model.tuned_weights.stat().st_size for model in MODELS.values()) < 20_000_000


@pytest.mark.parametrize("order", [1, -1])
def test_a_contradicted_claim_cites_the_passage_that_contradicts_it(order):
    lines = ["The boatyard is open on weekdays.", "The boatyard is closed on Saturdays."][::order]
    (verdict,) = verify("The boatyard is open on Saturdays.", "\n".join(lines)).verdicts
    assert (verdict.kind, verdict.evidence.text) == ("FAIL", "The boatyard is closed on Saturdays.")
