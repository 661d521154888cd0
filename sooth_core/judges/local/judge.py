"""The judge that runs on this machine."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Literal

from sooth_core.errors import InputError
from sooth_core.judges.local import semantic
from sooth_core.judges.local.loading import Loader, tuned_weights, weights_fingerprint
from sooth_core.judges.local.model import Model
from sooth_core.judges.local.store.catalogue import ENGLISH, MODELS, MULTILINGUAL, ModelSpec, model_for
from sooth_core.judges.protocol import Case, Query, Ruling, Score
from sooth_core.judges.risk import UNKNOWN_RISK
from sooth_core.lang.guessing import language_of

_SETTLED = Score(supports=0.99, contradicts=0.005, not_found=0.005)  # Of a line that matches its record whole.
_METHOD = 5  # Part of the judge's name. Raise it when the same weights give other scores, since profiles then misfit.


class LocalJudge:
    """An English model, and a multilingual one for Indonesian, German, Spanish, French and Chinese.

    The English model is downloaded on first use. The multilingual one is used if it is already on this machine. It is
    downloaded here and now if `languages` needs it, and in the middle of a check only with `download_on_need`.
    With `model_dir`, or SOOTH_MODEL_DIR, both come from that folder and nothing is downloaded.
    `device="gpu"` needs a build of onnxruntime for a GPU.
    """

    def __init__(
        self,
        *,
        languages: Iterable[str] = (),
        model_dir: str | os.PathLike[str] | None = None,
        threads: int | None = None,
        download_on_need: bool = False,
        device: Literal["cpu", "gpu"] = "cpu",
    ) -> None:
        if threads is not None and (not isinstance(threads, int) or threads < 1):
            raise InputError(f"threads is {threads!r}. Give a whole number of 1 or more, or None for all cores.")
        if device not in ("cpu", "gpu"):
            raise InputError(f'device is {device!r}. Give "cpu" or "gpu".')
        self._loader = Loader.of(model_dir, threads, on_gpu=device == "gpu")
        self._download_on_need = download_on_need and not self._loader.model_dir
        if MULTILINGUAL in models_for(languages):
            self._loader.model(MULTILINGUAL)

    @property
    def name(self) -> str:
        return f"local-{weights_fingerprint()}-{_METHOD}"

    @property
    def threshold(self) -> float:
        return tuned_weights(ENGLISH.name).calibration.threshold

    def warm_up(self) -> None:
        """Downloads, compiles and loads the English model now, so that the first check need not."""
        self._loader.model(ENGLISH)

    def rule(self, case: Case) -> Ruling:
        """Each claim goes to the first model that reads its language and its evidence's."""
        scores: dict[int, Score] = {}
        shares: defaultdict[str, list[int]] = defaultdict(list)
        for index, languages in enumerate(claim_languages(case)):
            why, spec = self._unreadable(languages), model_for(languages)
            if case.queries[index].checked.settled:
                scores[index] = _SETTLED
            elif why or not spec:
                scores[index] = Score(supports=0, contradicts=0, not_found=1, unreadable=why)
            else:
                shares[spec.name].append(index)
        risk = max((UNKNOWN_RISK if score.unreadable else 1 - score.supports for score in scores.values()), default=0.0)
        for name, indexes in shares.items():
            spec = MODELS[name]
            model = self._loader.model(spec)
            queries = [case.queries[index] for index in indexes]
            found = _scores(model, case, queries)
            if spec.search:
                found = self._search_by_meaning(model, spec.search, case, queries, found)
            scores.update(zip(indexes, map(partial(_with_rival, model, case), queries, found), strict=True))
            risk = max(risk, model.tuned.calibration.risk([score.supports for score in found]))
        return Ruling([scores[index] for index in sorted(scores)], risk)

    def _search_by_meaning(
        self, model: Model, search: ModelSpec, case: Case, queries: list[Query], scores: list[Score]
    ) -> list[Score]:
        """A doubted claim is judged again if a long source has something closer to it than its words found."""
        doubted = [
            at
            for at, (query, score) in enumerate(zip(queries, scores, strict=True))
            if score.supports < semantic.DOUBTED and semantic.is_wanted(case, query)
        ]
        if not doubted or not (searcher := self._loader.searcher(search)):
            return scores
        again = dict(enumerate(scores))
        for at, query in zip(doubted, searcher.widened(case, [queries[at] for at in doubted]), strict=True):
            if query:
                again[at] = replace(_scores(model, case, [query])[0], evidence=query.hits[0].segment)
        return list(again.values())

    def _unreadable(self, languages: set[str]) -> tuple[str, str] | None:
        if others := sorted(languages - set(MULTILINGUAL.languages)):
            return (
                f"The local judge does not read the language {others[0]!r}.",
                f"Use one of {', '.join(MULTILINGUAL.languages)}, or pass a judge that reads it.",
            )
        others = sorted(languages - {"en"})
        if not others or self._download_on_need or self._loader.has(MULTILINGUAL):
            return None
        return (
            f"The language {others[0]!r} needs the multilingual model, which is not on this machine.",
            f"Run `sooth download --language {others[0]}`, or use Verifier(languages=[{others[0]!r}]).",
        )


def _scores(model: Model, case: Case, queries: list[Query]) -> list[Score]:
    calibrated = partial(model.tuned.calibration.probabilities, in_conversation=case.is_conversation)
    return [
        Score(**calibrated(reading.logits), unsupported=reading.doubtful)  # type: ignore[arg-type]
        for reading in model.read(case, queries)
    ]


def _with_rival(model: Model, case: Case, query: Query, score: Score) -> Score:
    """A contradicted claim cites the passage that contradicts it, unless an exact check or a search has found one."""
    is_cited = score.evidence or any(finding.conflict and finding.evidence for finding in query.checked.findings)
    if is_cited or not query.hits or score.contradicts <= max(score.supports, score.not_found):
        return score
    return replace(score, evidence=model.contradicting(case, query))


def models_for(languages: Iterable[str]) -> list[ModelSpec]:
    codes = {
        str(code).lower().replace("_", "-").partition("-")[0]
        for code in ([languages] if isinstance(languages, str) else languages)
    }
    if unknown := sorted(codes - set(MULTILINGUAL.languages)):
        raise InputError(
            f"No local model covers {unknown[0]!r}. The languages are {', '.join(MULTILINGUAL.languages)}."
        )
    return [ENGLISH] if codes <= {"en"} else [ENGLISH, MULTILINGUAL]


def claim_languages(case: Case) -> Iterator[set[str]]:
    """For each claim, its own language and that of the prose in its best evidence's source."""
    prose: defaultdict[int, list[str]] = defaultdict(list)
    for segment in case.segments:
        if not segment.fields:
            prose[segment.source_index].append(segment.plain)

    @cache
    def of_source(index: int) -> str | None:
        return language_of(" ".join(prose[index][:40]))

    whole = language_of(" ".join(query.claim.plain for query in case.queries if query.claim.shape != "code"))
    whole = whole or language_of(case.question or "")
    for query in case.queries:
        own = language_of(query.claim.plain) if query.claim.shape in ("sentence", "item") else None
        source = of_source(query.hits[0].segment.source_index) if query.hits else None
        yield {language for language in (own if whole in ("en", None) and own else whole, source) if language}
