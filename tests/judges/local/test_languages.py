import pytest

from sooth_core import Verifier
from sooth_core.judges.local import loading
from sooth_core.lang.guessing import language_of

ENGLISH_SOURCE = "The museum is closed on Mondays. Children get in free."
CASES = {
    "id": (
        "Museum tutup setiap hari Senin. Anak-anak boleh masuk gratis.",
        "Anak-anak tidak perlu membayar untuk masuk.",
        "Museum ini buka setiap hari Senin.",
    ),
    "de": (
        "Das Museum ist montags geschlossen. Kinder haben freien Eintritt.",
        "Für Kinder ist der Eintritt kostenlos.",
        "Das Museum ist auch montags geöffnet.",
    ),
    "es": (
        "El museo cierra los lunes. Los niños entran gratis.",
        "La entrada es gratuita para los niños.",
        "El museo está abierto todos los lunes.",
    ),
    "fr": (
        "Le musée est fermé le lundi. L'entrée est gratuite pour les enfants.",
        "Les enfants ne paient pas l'entrée.",
        "Le musée est ouvert le lundi.",
    ),
    "zh": ("博物馆周一闭馆。儿童免费入场。", "儿童入场不用付钱。", "博物馆周一正常开放。"),
}


@pytest.fixture(scope="module")
def verifier():
    return Verifier(languages=CASES)


@pytest.mark.parametrize("language", CASES)
def test_a_covered_language_is_judged(verifier, language):
    source, good, bad = CASES[language]
    assert language_of(source) == language
    assert verifier.verify(good, source).outcome == "pass"
    (verdict,) = verifier.verify(bad, source).flagged
    assert verdict.probabilities["contradicts"] > verdict.probabilities["not_found"]
    assert verdict.kind == "FAIL" or language == "zh"  # The model is unsure of that one, so it is a REVIEW.


def test_the_source_may_be_in_another_language_than_the_answer(verifier):
    source, good, bad = CASES["de"]
    assert verifier.verify(good, ENGLISH_SOURCE).ok
    assert not verifier.verify(bad, ENGLISH_SOURCE).ok
    assert verifier.verify("Admission is free for children.", source).ok


@pytest.mark.parametrize(
    "text",
    ["Yes.", "4410", "Chez Marguerite, Rue de Lille", "Total: 3 items, pending review", "kubectl get pods -n prod"],
)
def test_names_figures_and_terse_english_are_not_taken_for_another_language(text):
    assert language_of(text) in ("en", None)


@pytest.mark.parametrize(
    "text", ["Музей закрыт по понедельникам.", "Museo on suljettu maanantaisin, ja lapset pääsevät ilmaiseksi."]
)
def test_a_language_that_no_model_covers_is_review(verifier, text):
    (verdict,) = verifier.verify(text, text).verdicts
    assert (verdict.kind, verdict.reason) == ("REVIEW", "unsupported_language")


def test_a_check_never_starts_the_multilingual_download(tmp_path, monkeypatch):
    monkeypatch.setenv("SOOTH_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(loading, "is_at_hand", lambda *_: False)
    report = Verifier().verify(CASES["fr"][1], CASES["fr"][0])
    assert (report.outcome, report.verdicts[0].reason) == ("review", "unsupported_language")
    assert "sooth download --language fr" in str(report)
    assert not list(tmp_path.iterdir())
