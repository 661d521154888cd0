"""The search by meaning, with the real models."""

import numpy as np
import pytest

from benchmarks import filler, recall
from sooth_core import LocalJudge, Verifier, verify
from sooth_core.judges.local import loading
from sooth_core.judges.local.loading import Loader
from sooth_core.judges.local.store.cache import cache_folder
from sooth_core.judges.local.store.catalogue import ENGLISH

EVIDENCE = "The physician advised him to give up cigarettes."
PARAPHRASE = "His doctor told him to stop smoking."


@pytest.fixture(scope="module")
def searcher():
    return Loader.of(None).searcher(download=True)


def long_source(depth):
    return filler.paragraphs(filler.buried(EVIDENCE, filler.prose(30_000), depth))


def test_the_graph_agrees_with_the_transformers_model(searcher):
    vectors = searcher.encode(
        [EVIDENCE, PARAPHRASE, "The lift is out of order, so use the stairs at the far end of the hall."]
    )
    assert np.allclose(vectors @ vectors.T, [[1, 0.785, 0.071], [0.785, 1, 0.052], [0.071, 0.052, 1]], atol=0.02)


@pytest.mark.parametrize("depth", [0, 0.5, 1])
def test_a_paraphrase_passes_with_its_evidence_and_its_opposite_does_not(searcher, depth):
    (verdict,) = verify(PARAPHRASE, long_source(depth)).verdicts
    assert (verdict.kind, verdict.evidence.text) == ("PASS", EVIDENCE)
    assert not verify("His doctor said that smoking was fine.", long_source(depth)).ok


def test_recall_does_not_fall(searcher):
    _, by_meaning = recall.recall(recall.source(25_000))
    assert by_meaning > 0.85


def test_a_short_source_never_loads_the_search_model(monkeypatch):
    monkeypatch.setattr(Loader, "searcher", lambda *_: pytest.fail("It was asked for."))
    assert not verify("Wolves have vanished from the region.", EVIDENCE).ok


def test_without_the_search_model_the_claim_is_flagged_and_the_log_says_why(tmp_path, monkeypatch, caplog):
    Verifier().warm_up()
    english = cache_folder(ENGLISH, loading.tuned_weights("english"))
    (tmp_path / english.name).symlink_to(english)
    monkeypatch.setenv("SOOTH_CACHE_DIR", str(tmp_path))
    assert not Verifier(judge=LocalJudge(model_dir=tmp_path)).verify(PARAPHRASE, long_source(0.5)).ok
    assert "sooth download" in caplog.text
