"""The claims that a team has chosen never to flag."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import get_args

from sooth_core.errors import InputError
from sooth_core.report import Form, Outcome, Report, Verdict

IgnoreRule = re.Pattern[str] | str | Callable[[Verdict], bool]


class Ignoring:
    """Marks the verdicts that any of the rules selects."""

    def __init__(self, rules: IgnoreRule | Iterable[IgnoreRule] = ()) -> None:
        self.rules = tuple(rules) if isinstance(rules, Iterable) and not isinstance(rules, str) else (rules,)
        for index, rule in enumerate(self.rules):
            if not _is_rule(rule):
                raise InputError(
                    f"ignore[{index}] is {rule!r}. Give a pattern from re.compile(), a field path that starts with $, "
                    f"a form ({', '.join(get_args(Form))}) or a function of the verdict."
                )

    def mark(self, verdict: Verdict) -> Verdict:
        """The verdict, with `ignored` set if a rule selects it."""
        return replace(verdict, ignored=True) if any(_selects(rule, verdict) for rule in self.rules) else verdict

    def applied_to(self, report: Report) -> Report:
        """A stored report with the verdicts and the outcome that these rules would have given. Its risk stays."""
        from sooth_core.verdicts import deciding  # Late, since it loads the judges, and the command loads this module.

        verdicts = tuple(map(self.mark, report.verdicts))
        if verdicts == report.verdicts:
            return report
        has_sources = report.outcome is not Outcome.UNCHECKED
        return replace(report, verdicts=verdicts, outcome=deciding.outcome(verdicts, has_sources=has_sources))


def rule_names(rules: Iterable[IgnoreRule]) -> list[str]:
    """Returns the rules as an audit or a profile stores them. A function is known by its name alone."""
    return sorted(set(map(_name, rules)))


def _name(rule: IgnoreRule) -> str:
    if isinstance(rule, re.Pattern):
        flags = "".join(letter for letter in "aimsx" if rule.flags & re.RegexFlag[letter.upper()])
        return f"/{rule.pattern}/{flags}"
    return rule if isinstance(rule, str) else f"{getattr(rule, '__qualname__', type(rule).__qualname__)}()"


def _is_rule(rule: object) -> bool:
    if isinstance(rule, re.Pattern):
        return isinstance(rule.pattern, str)
    if isinstance(rule, str):
        return rule in get_args(Form) or rule == "$" or rule.startswith(("$.", "$["))
    return callable(rule)


def _selects(rule: IgnoreRule, verdict: Verdict) -> bool:
    if isinstance(rule, re.Pattern):
        return rule.search(verdict.text) is not None
    if not isinstance(rule, str):
        return bool(rule(verdict))
    if not rule.startswith("$"):
        return verdict.form == rule
    # A path selects its field and all below it. `[*]` stands for any index, and `.*` for any key.
    pattern = re.escape(rule).replace(r"\[\*\]", r"\[\d+\]").replace(r"\.\*", r"\.[^.\[]+")
    return verdict.path is not None and re.match(rf"{pattern}(?:$|[.\[])", verdict.path) is not None
