"""An audit's summary as plain text, and the tables that its page shares."""

import shlex
from collections.abc import Mapping
from itertools import islice

from sooth_core._utils.escaping import one_line, visible
from sooth_core.audit.groups import Group
from sooth_core.audit.rates import Rate
from sooth_core.audit.rows import Audited, BadRow
from sooth_core.audit.summary import Summary

RATE_NAMES = {"flagged": "Flagged", "caught": "Caught", "false_alarms": "False alarms"}
_RATE_OF = {"flagged": "answers", "caught": "bad answers", "false_alarms": "good answers"}
_OUTCOMES = {
    "pass": "every claim is supported",
    "no_claims": "nothing to check",
    "review": "a claim is unsupported or unsure",
    "fail": "a claim is contradicted",
    "unchecked": "claims but no sources; counted as flagged",
    "error": "could not be checked; left out of the rates",
}
_TOP = 10
_TOP_GROUPS = 5
_TOP_VALUES = 30

Table = list[tuple[str, ...]]


def render_text(summary: Summary) -> str:
    """Returns what the commands print."""
    lines = [heading(summary)]
    broken_down = {title: _rate_rows(rates) for title, rates in breakdowns(summary).items()}
    for title, table in (tables(summary) | broken_down).items():
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines += ["", title, *("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in table)]
    if groups := summary.groups[:_TOP_GROUPS]:
        lines += ["", "Flagged claims that are alike, with the option that would ignore them"]
        for group in groups:
            lines += [f"  {describe_group(group)}: {one_line(group.examples[0]):.200}", f"    {option_for(group)}"]
    if errors := summary.outcomes["error"]:
        lines += ["", "Rows that could not be checked. An audit tries them again on each run."]
        lines += [f"  {describe_error(item)}" for item in summary.errors[:_TOP]]
        lines += [f"  and {errors - _TOP} more"] if errors > _TOP else []
    return "\n".join(lines)


def heading(summary: Summary) -> str:
    """Returns the number of rows, and the settings that they were checked with."""
    parts, settings = [f"{summary.rows} row{'' if summary.rows == 1 else 's'}"], summary.settings
    if settings:
        parts += [f"judge {settings.get('judge')}", f"threshold {settings.get('threshold')}"]
    if settings.get("ignore"):
        parts.append(f"ignoring {' and '.join(map(str, settings['ignore']))}")
    return one_line(", ".join(parts)) + (" (other settings in earlier rows)" if summary.has_mixed_settings else "")


def tables(summary: Summary) -> dict[str, Table]:
    """Returns the tables that have any rows, by their titles."""

    def rates(fail_on: str) -> Table:
        found = summary.rates(fail_on)
        return [(RATE_NAMES[name], f"{rate} {_RATE_OF[name]}") for name, rate in found.items()]

    width = len(str(summary.rows))
    titled: dict[str, Table] = {
        "Outcomes": [
            (name, f"{count:>{width}}", f"{count / summary.rows:>6.1%}", meaning)
            for name, meaning in _OUTCOMES.items()
            if (count := summary.outcomes[name])
        ],
        'With fail_on="review", the default (95% intervals)': rates("review"),
        'With fail_on="fail"': rates("fail"),
        "What the guard did": [(one_line(name), f"{count:>{width}}") for name, count in summary.actions.most_common()],
        "Retries that succeeded": _retry_rows(summary),
        "Top reasons, by number of answers": [
            (one_line(reason), f"{count:>{width}}") for reason, count in summary.reasons.most_common(_TOP)
        ],
    }
    return {title: table for title, table in titled.items() if table}


def breakdowns(summary: Summary) -> dict[str, dict[str, Rate]]:
    """Returns the share of flagged answers over time and by each metadata key, by their titles."""
    titled = {}
    if len(periods := summary.over_time.rates()) > 1:
        titled[f"Flagged by {summary.over_time.period} (UTC)"] = periods
    for key, rates in summary.by_metadata.rates().items():
        cut = f" (the {_TOP_VALUES} of {len(rates)} with the most)" if len(rates) > _TOP_VALUES else ""
        if rates:
            titled[f"Flagged by {one_line(key)}{cut}"] = dict(islice(rates.items(), _TOP_VALUES))
    return titled


def describe_group(group: Group) -> str:
    """Returns how many claims a group has, of which kinds, and how their answers are labelled."""
    kinds = ", ".join(f"{count} {kind}" for kind, count in group.kinds.most_common())
    good, bad = group.labels[False], group.labels[True]
    labels = f"; {good} in answers labelled good, {bad} in bad ones" if good or bad else ""
    return f"{group.count} claims ({kinds}{labels})"


def option_for(group: Group) -> str:
    """Returns the option that ignores a group, as a shell takes it."""
    return visible(f"--ignore {shlex.quote(group.rule)}")


def describe_error(item: Audited | BadRow) -> str:
    """Returns a row's place and its error, on one line."""
    name = "" if item.id == f"line-{item.line}" else f" (id {item.id!s:.80})"
    return one_line(f"line {item.line}{name}: {item.error!s:.400}")


def _rate_rows(rates: Mapping[str, Rate]) -> Table:
    return [(one_line(name), str(rate)) for name, rate in rates.items()]


def _retry_rows(summary: Summary) -> Table:
    rows = _rate_rows({f"Attempt {attempt}": rate for attempt, rate in summary.retries.rates().items()})
    silent = summary.retries.without_claims
    return [*rows, ("Of these", f"{silent} had no claim left")] if silent else rows
