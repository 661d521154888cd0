"""Checks an answer while it is being written, and releases each sentence that passes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sooth_core._utils.telemetry import traced_check, untraced
from sooth_core.checks.arithmetic.everyday import MAX_LINES
from sooth_core.conversation import as_text
from sooth_core.errors import InputError
from sooth_core.evidence.progress import Piece, Progress
from sooth_core.guard import enforcing
from sooth_core.guard.calling import Runner
from sooth_core.guard.checking import choose_action, offending
from sooth_core.guard.decisions import Action, Decision, Draft
from sooth_core.guard.editing import UNVERIFIED
from sooth_core.guard.feedback import write_feedback
from sooth_core.guard.merging import merge, up_to
from sooth_core.guard.policy import Policy
from sooth_core.guard.releasing import Outlet, Overlap
from sooth_core.guard.splitting import Batch, Splitter, leans_on
from sooth_core.reading.pieces import Claim
from sooth_core.report import FindingCode, Kind, Report
from sooth_core.source import Source

_DATA = re.compile(r"""\s*(?:\{|\[\s*["'{\[])""")  # Half of a JSON value means nothing, so it is checked whole.
_EDITS = ("redact", "annotate")
_MAX_WAITS = 3  # For one message. Each reads the text so far again.


class SentenceGate:
    """One message of a model on its way to a person. It gives one report for each attempt at that message.

    A flagged sentence is edited at once where the options say so and no retry is left. Otherwise the gate is `held`:
    it releases no more until the message ends, since what follows decides between a retry, a block and a tool call.
    """

    def __init__(self, policy: Policy, draft: Draft, to_text: Callable[[Any], str] = as_text) -> None:
        self.draft = draft  # Everything but the answer. It may be replaced between calls.
        self._policy, self._to_text = policy, to_text
        self._outlet = Outlet()
        self._progress = Progress()
        self._reports: list[Report] = []  # Of the pieces so far, without the one that holds the gate.
        self._sources: Sequence[Source] | None = None
        self._edited = self._states_a_fact = False
        self.restart()

    @property
    def shown(self) -> str:
        """All that has been released."""
        return self._outlet.shown

    @property
    def held(self) -> bool:
        """Whether a sentence did not pass, so that nothing more is released before the message ends."""
        return self._hold is not None

    def restart(self) -> None:
        """Forgets all but what has been released."""
        self._text, self._checked = self.shown, len(self.shown)
        self._reports = up_to(self._reports, self._checked)
        self._outlet.removals, self._outlet.marks = [], []
        self._splitter = Splitter(self.shown)
        self._overlap = Overlap(self.shown, self._outlet.stops)
        self._hold: tuple[Batch, Decision] | None = None
        self._waited: set[int] = set()  # Where the batches start that were put off.
        self._removed: Claim | None = None  # The last sentence, if it was taken out.

    async def feed(self, runner: Runner, chunk: str | None) -> list[str]:
        """Takes the next chunk, and gives the pieces that may be shown now."""
        text = self._overlap.add(_chunk_text(chunk))
        self._text += text
        if self._policy.on_flag == "allow":
            return [self._outlet.release(self._text, len(self._text))] if text else []
        if self.held or _DATA.match(self._text) or not (batch := self._splitter.add(text)):
            return []
        decision = await self._check(runner, batch)
        if self._waits_for_terms(batch, decision.report):
            return []
        if not (decision.unchanged or decision.action in _EDITS):
            self._hold = batch, decision
            return []
        self._reports.append(decision.report)
        self._checked = batch.claims[-1].end
        return self._release(batch.claims, decision.report, decision.action)

    async def stop(self, runner: Runner) -> list[str]:
        """Ends a stream that has neither retries nor tool calls, and so need not be read on once it is held."""
        if self._hold is None:
            return (await self.finish(runner))[0]
        batch, held = self._hold
        self._text = self._text[: batch.claims[-1].end]
        self._reports.append(held.report)
        first_fault = min((verdict.start for verdict in offending(self._policy, held.report)), default=0)
        pieces = self._release([claim for claim in batch.claims if claim.end <= first_fault], held.report, "pass")
        return (await self._conclude(runner, pieces, self._traced(held.action)))[0]

    async def finish(self, runner: Runner) -> tuple[list[str], Decision]:
        """Ends an answer. After a retry, feed this gate the next attempt: what was released is not released again."""
        if self._policy.on_flag == "allow" or not self.shown:
            return await self._finish_whole(runner)
        claims, last = await self._check_rest(runner)
        action, pieces = self._choose_action(last), []
        if action in ("pass", "allow", *_EDITS):
            pieces = self._release_rest(claims, last, action)
        if action == "redact" and not (self._edited and self._states_a_fact):
            action = "block"
        return await self._conclude(runner, pieces, self._traced(action))

    async def finish_beside_call(self, runner: Runner, last_chunk: str = "") -> list[str]:
        """Ends a message that also calls a tool. What is flagged is left out, and only then is there a report."""
        self.draft = replace(self.draft, can_retry=False, metadata={**self.draft.metadata, "beside_call": True})
        claims, last = await self._check_rest(runner, last_chunk)
        action = self._choose_action(last)
        if action in ("pass", "allow"):
            pieces = self._release_rest(claims, last, action)
        elif _DATA.match(self._text) or (last and last.is_outage):
            action, pieces = "redact", []
        else:
            action = "annotate" if action == "annotate" else "redact"
            pieces = self._release_rest(claims, last, action)
        if action != "pass":
            await self._conclude(runner, pieces, self._traced(action))
        return pieces

    def _waits_for_terms(self, batch: Batch, report: Report) -> bool:
        """A figure that no source gives may be the sum of the next lines, so it is checked again with them."""
        findings = (finding for verdict in report.flagged for finding in verdict.findings)
        is_unexplained = any(finding.code == FindingCode.NUMBER and not finding.conflict for finding in findings)
        if not is_unexplained or len(self._waited) == _MAX_WAITS or self._checked in self._waited:
            return False
        self._waited.add(self._checked)
        self._splitter = Splitter(self._text[: self._checked], len(batch.claims) + MAX_LINES)
        self._splitter.add(self._text[self._checked :])
        return True

    async def _finish_whole(self, runner: Runner) -> tuple[list[str], Decision]:
        """With nothing released, or nothing held back, the answer is checked and edited as any other is."""
        decision = await enforcing.decide(runner, self._policy, replace(self.draft, answer=self._text))
        if decision.action == "retry":
            self.restart()
            return [], decision
        text = "" if self.shown else self._outlet.notice(self._to_text(decision.answer))
        return [text] if text else [], decision

    async def _check(self, runner: Runner, batch: Batch) -> Decision:
        draft = replace(self.draft, answer=self._text[: batch.claims[-1].end])
        piece = Piece(self._progress, batch.window, batch.shift, batch.claims[0].start)
        with untraced():
            decision = await enforcing.check(runner, self._policy, draft, piece)
        if decision.is_outage:  # A check that timed out may still be at work on it.
            self._progress = Progress()
        self._sources = decision.sources
        return decision

    async def _check_rest(self, runner: Runner, chunk: str = "") -> tuple[Sequence[Claim], Decision | None]:
        """Checks what is left. What held the gate is checked again, as a provider's own sources can come last."""
        self._text += (text := self._overlap.add(chunk) + self._overlap.close())
        if self._hold and self._hold[1].is_outage:
            self._reports.append(self._hold[1].report)
            return (), self._hold[1]
        if self._hold or self._policy.on_flag == "allow" or _DATA.match(self._text):
            self._splitter, text = Splitter(self._text[: self._checked]), self._text[self._checked :]
        if not (batch := self._splitter.close(text)):
            return (), None
        decision = await self._check(runner, batch)
        self._reports.append(decision.report)
        return batch.claims, decision

    def _choose_action(self, last: Decision | None) -> Action:
        """The action for the whole text. An outage that the options allow does not excuse the other pieces."""
        if last and last.is_outage and not last.unchanged:
            return last.action
        checked = [report for report in self._reports if report.verdicts or not report.error]
        action = choose_action(self._policy, self.draft, merge(checked, self._text))
        if action not in ("pass", "allow"):
            return action
        if self._edited:
            return self._policy.on_flag
        return action if len(checked) == len(self._reports) else "allow"

    def _release(self, claims: Sequence[Claim], report: Report, action: Action) -> list[str]:
        faults = {"annotate": report.flagged, "redact": offending(self._policy, report)}.get(action, ())
        self._edited |= action in _EDITS
        pieces = []
        for claim in claims:
            own = [verdict for verdict in report.verdicts if verdict.start < claim.end and claim.start < verdict.end]
            own_faults = [verdict for verdict in own if verdict in faults]
            orphaned = self._removed is not None and claim.shape == "sentence" and leans_on(claim, self._removed)
            if orphaned or (action == "redact" and (own_faults or not faults)):
                self._outlet.removals.append((claim.start, claim.end))
                self._removed = claim if claim.shape in ("sentence", "item") else None
                continue
            self._removed = None
            self._outlet.marks += own_faults
            self._states_a_fact |= action == "allow" or any(verdict.kind == Kind.PASS for verdict in own)
            pieces.append(self._outlet.release_through(self._text, claim))
        return [piece for piece in pieces if piece]

    def _release_rest(self, claims: Sequence[Claim], last: Decision | None, action: Action) -> list[str]:
        pieces = self._release(claims, last.report, last.action if last.unchanged else action) if last else []
        pieces.append(self._outlet.release(self._text, len(self._text)))
        if action == "annotate" and not any(report.flagged for report in self._reports):
            pieces.append(self._outlet.notice(UNVERIFIED))
        return [piece for piece in pieces if piece]

    def _traced(self, action: Action) -> Decision:
        with traced_check() as trace:
            decision = Decision(action, None, merge(self._reports, self._text), self._sources)
            decision = enforcing.label(self._policy, self.draft, decision)
            trace(decision.report)
        return decision

    async def _conclude(self, runner: Runner, pieces: list[str], decision: Decision) -> tuple[list[str], Decision]:
        decision = await enforcing.conclude(runner, self._policy, replace(self.draft, answer=self._text), decision)
        if decision.action == "retry":
            self.restart()
            return pieces, replace(decision, answer=write_feedback(decision.report, self.shown))
        if decision.action in ("block", "reroute"):
            pieces = [*pieces, self._outlet.notice(self._to_text(decision.answer))]
        return pieces, replace(decision, answer=self.shown)


def _chunk_text(chunk: object) -> str:
    """Providers send None for a chunk that has no text."""
    if chunk is None or isinstance(chunk, str):
        return chunk or ""
    raise InputError(f"A chunk is {type(chunk).__name__}, not text. Pass each chunk's text.")
