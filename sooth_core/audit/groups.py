"""Flagged claims that are alike, each group with the rule that would ignore it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import fuzz, process

from sooth_core.audit.patterns import Shape, as_pattern, shape_of, widened, words_in
from sooth_core.report import Verdict

_MAX_GROUPS = 1_000  # Past this, the smaller half is forgotten.
_EXAMPLES = 3
_CANDIDATES = 3
_MIN_SIMILARITY = 70  # Of 100, for a group to be tried.
_MIN_SHARED_WORDS = 2
_MIN_SHARE = 2 / 3  # Of the words of each of a group's claims, which its pattern must spell out.


@dataclass(slots=True)
class Group:
    """Flagged claims in nearly the same words, or in the same field."""

    kinds: Counter[str] = field(default_factory=Counter)
    labels: Counter[bool | None] = field(default_factory=Counter)  # Claims, by whether their answer is labelled bad.
    examples: list[str] = field(default_factory=list)
    path: str | None = None
    _shape: Shape = field(default=(), repr=False)
    _most_words: int = field(default=0, repr=False)
    _crosses_lines: bool = field(default=False, repr=False)

    @property
    def count(self) -> int:
        """How many claims it has."""
        return self.kinds.total()

    @property
    def rule(self) -> str:
        """What `--ignore` takes to ignore them all: a field's path, or else a regular expression."""
        return self.path or as_pattern(self._shape, crosses_lines=self._crosses_lines)

    def widen(self, shape: Shape) -> bool:
        """Makes the pattern fit one more sentence, unless too few words would be left of it."""
        if shape == self._shape:
            return True
        wider, most = widened(self._shape, shape), max(self._most_words, len(words_in(shape)))
        if len(words_in(wider)) < max(_MIN_SHARED_WORDS, _MIN_SHARE * most):
            return False
        self._shape, self._most_words = wider, most
        return True

    def add(self, verdict: Verdict, hallucinated: bool | None) -> None:
        """Counts a claim that the rule fits."""
        self.kinds[str(verdict.kind)] += 1
        self.labels[hallucinated] += 1
        self._crosses_lines |= "\n" in verdict.text
        if len(self.examples) < _EXAMPLES and verdict.text not in self.examples:
            self.examples.append(verdict.text)

    def to_dict(self) -> dict[str, Any]:
        """Returns the group as a summary in JSON gives it."""
        labelled = {"good": self.labels[False], "bad": self.labels[True]}
        return {
            "count": self.count,
            "rule": self.rule,
            "kinds": dict(self.kinds),
            "labelled": labelled,
            "examples": self.examples,
        }


class Groups:
    """Sorts flagged claims into groups as they come, in bounded memory."""

    def __init__(self) -> None:
        self._groups: list[Group] = []
        self._wordings: list[str | None] = []  # Of each group's first claim. None for a field's group.

    def add(self, verdict: Verdict, hallucinated: bool | None) -> None:
        """Adds a flagged claim to the group that is most like it, or to a new one."""
        if len(self._groups) >= _MAX_GROUPS:
            kept = sorted(zip(self._groups, self._wordings, strict=True), key=lambda pair: -pair[0].count)
            self._groups, self._wordings = map(list, zip(*kept[: _MAX_GROUPS // 2], strict=True))
        has_field = verdict.path is not None and verdict.path != "$"
        group = self._of_field(str(verdict.path)) if has_field else self._of_text(verdict.text)
        group.add(verdict, hallucinated)

    def largest(self, limit: int) -> list[Group]:
        """Returns the groups of two claims or more, the largest first."""
        return sorted((group for group in self._groups if group.count > 1), key=lambda group: -group.count)[:limit]

    def _of_field(self, path: str) -> Group:
        path = re.sub(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\[\d+\]""", lambda found: found[1] or "[*]", path)
        return next((group for group in self._groups if group.path == path), None) or self._new(Group(path=path), None)

    def _of_text(self, text: str) -> Group:
        shape = shape_of(text)
        words = words_in(shape)
        wording = " ".join(words) if len(words) >= _MIN_SHARED_WORDS else text
        alike = process.extract(
            wording, self._wordings, scorer=fuzz.ratio, limit=_CANDIDATES, score_cutoff=_MIN_SIMILARITY
        )
        for _, _, index in alike:
            if self._groups[index].widen(shape):
                return self._groups[index]
        return self._new(Group(_shape=shape, _most_words=len(words)), wording)

    def _new(self, group: Group, wording: str | None) -> Group:
        self._groups.append(group)
        self._wordings.append(wording)
        return group
