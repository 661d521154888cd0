"""The way through: sources and an answer go in, and a report comes out."""

import asyncio
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from sooth_core._utils.telemetry import traced_check
from sooth_core.checks.exact import ExactChecks
from sooth_core.errors import CheckError, InputError, SecondOpinionError
from sooth_core.evidence.corpus import index_sources
from sooth_core.evidence.progress import Piece
from sooth_core.judges.local.judge import LocalJudge
from sooth_core.judges.protocol import Case, Judge, Ruling
from sooth_core.judges.validation import as_judge, ask, checked_threshold
from sooth_core.reading.claims import read_answer
from sooth_core.reading.inputs import Collected, collect_sources, last_question
from sooth_core.report import Report
from sooth_core.source import Source
from sooth_core.verdicts import deciding
from sooth_core.verdicts.ignoring import IgnoreRule, Ignoring
from sooth_core.verdicts.profile import Profile, load_profile
from sooth_core.verdicts.second_opinion import reconsider, stays_flagged


def read_case(answer: object, sources: object, question: str | None = None) -> tuple[str, Case]:
    """The steps before the judge, which training runs too. They give the answer as text, and its case."""
    return _read_case(answer, collect_sources(sources).sources, question)


def _read_case(
    answer: object, sources: Sequence[Source], question: str | None, piece: Piece | None = None
) -> tuple[str, Case]:
    if question is not None and not isinstance(question, str):
        raise InputError(f"The question is {type(question).__name__}, not text.")
    question = question or last_question(sources)
    if piece is None:
        text, claims = read_answer(answer, question)
        corpus = index_sources(sources, question)
        exact = ExactChecks(corpus.values, question)
        queries = list(corpus.queries(claims, exact.check_all(claims), question))
    else:
        text = str(answer)
        corpus, queries = piece.queries(text, sources, question)
    return text, Case(queries, corpus.segments, question, corpus.events.recent, corpus.stated_today)


class Verifier:
    """Checks answers against their sources. One instance serves any number of threads and tasks.

    `second_opinion` is another judge, asked only about the claims that `judge` leaves at REVIEW.
    `threshold` is the least probability at which a claim is PASS or FAIL and not REVIEW; None takes the judge's own.
    `profile` gives a threshold that `sooth calibrate` fitted.
    `ignore` selects claims that never flag: by a compiled pattern, a field path, a form or a function of the verdict.
    `threads` and `languages` set up the local judge. Naming a language other than English downloads its model now.
    """

    def __init__(
        self,
        *,
        judge: Judge | Callable[[str], str] | None = None,
        second_opinion: Judge | Callable[[str], str] | None = None,
        threshold: float | None = None,
        profile: str | os.PathLike[str] | Profile | None = None,
        ignore: IgnoreRule | Iterable[IgnoreRule] = (),
        threads: int | None = None,
        languages: Iterable[str] = (),
    ) -> None:
        if threshold is not None and profile is not None:
            raise InputError("A profile sets the threshold. Give a profile or a threshold, not both.")
        if judge is not None and (threads is not None or languages):
            raise InputError("threads and languages set up the default judge. Give them to your own judge instead.")
        self._ignoring = Ignoring(ignore)
        self._threshold = None if threshold is None else checked_threshold(threshold)
        self._second = None if second_opinion is None else as_judge(second_opinion, "second_opinion")
        self._judge = LocalJudge(threads=threads, languages=languages) if judge is None else as_judge(judge, "judge")
        if profile is not None:
            self._threshold = load_profile(profile, judge=self.judge_name, ignore=self.ignore).threshold

    @property
    def judge_name(self) -> str:
        """As reports and profiles give it. A second opinion follows a plus sign."""
        return self._judge.name if self._second is None else f"{self._judge.name}+{self._second.name}"

    @property
    def ignore(self) -> tuple[IgnoreRule, ...]:
        """The rules that select claims which never flag."""
        return self._ignoring.rules

    @property
    def threshold(self) -> float:
        return self._threshold or checked_threshold(self._judge.threshold)

    def verify(
        self, answer: object, sources: object, question: str | None = None, *, piece: Piece | None = None
    ) -> Report:
        """Checks an answer, claim by claim, against documents or the messages of a conversation.

        A guard that streams gives `piece`, the part of the answer that is new. Only its claims are reported.
        """
        with traced_check() as record:
            collected = collect_sources(sources)
            text, case = _read_case(answer, collected.sources, question, piece)
            ruling = ask(self._judge, case)
            if self._second is not None:
                try:
                    ruling = reconsider(self._second, case, ruling, text, self.threshold, self._ignoring)
                except CheckError as error:
                    if stays_flagged(first := self._report(collected, case, ruling, text, self._judge.name)):
                        raise SecondOpinionError(str(error), first) from error
                    raise
            report = self._report(collected, case, ruling, text, self.judge_name)
            record(report)
        return report

    async def averify(self, answer: object, sources: object, question: str | None = None) -> Report:
        """Checks in a worker thread, so that the event loop stays free."""
        return await asyncio.to_thread(self.verify, answer, sources, question)

    def verify_many(self, items: Iterable[tuple[Any, ...] | Mapping[str, Any]]) -> list[Report]:
        """One report for each item, in order. An item holds the arguments of `verify`, as a tuple or a dict."""
        reports = []
        for index, item in enumerate(items):
            if isinstance(item, Mapping) and "answer" in item and ("sources" in item or "messages" in item):
                item = (item["answer"], item.get("sources", item.get("messages")), item.get("question"))
            if not isinstance(item, tuple | list) or len(item) not in (2, 3):
                raise InputError(
                    f"items[{index}] is not (answer, sources), (answer, sources, question) or such a dict."
                )
            reports.append(self.verify(*item))
        return reports

    def warm_up(self) -> None:
        """Loads the model and all else that a check needs, downloading what is missing."""
        self.verify("The shop opens at 9 am.", "The shop opens at 09:00 on 3 May. It holds 2 kg.")

    def _report(self, collected: Collected, case: Case, ruling: Ruling, answer: str, judge: str) -> Report:
        verdicts = tuple(map(self._ignoring.mark, deciding.verdicts(case, ruling.scores, answer, self.threshold)))
        return Report(
            outcome=deciding.outcome(verdicts, has_sources=case.has_sources),
            risk=deciding.risk(ruling, verdicts),
            verdicts=verdicts,
            answer=answer,
            question=case.question,
            threshold=self.threshold,
            judge=judge,
            error=collected.error if any(verdict.flagged for verdict in verdicts) else None,
            skipped=collected.skipped,
        )


@cache
def default_verifier() -> Verifier:
    return Verifier()


def verify(answer: object, sources: object, question: str | None = None) -> Report:
    """Checks an answer, claim by claim, with a shared default Verifier."""
    return default_verifier().verify(answer, sources, question)
