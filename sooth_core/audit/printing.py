"""An audit's summary as plain text, and the tables that its page shares."""

from sooth_core._utils.escaping import one_line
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

Table = list[tuple[str, ...]]


def render_text(summary: Summary) -> str:
    lines = [heading(summary)]
    for title, table in tables(summary).items():
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines += ["", title, *("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in table)]
    if errors := summary.outcomes["error"]:
        lines += ["", "Rows that could not be checked. Running the audit again retries them."]
        lines += [f"  {describe_error(item)}" for item in summary.errors[:_TOP]]
        lines += [f"  and {errors - _TOP} more"] if errors > _TOP else []
    return "\n".join(lines)


def heading(summary: Summary) -> str:
    count = f"{summary.rows} row{'' if summary.rows == 1 else 's'}"
    if not summary.settings:
        return count
    return one_line(f"{count}, judge {summary.settings.get('judge')}, threshold {summary.settings.get('threshold')}")


def tables(summary: Summary) -> dict[str, Table]:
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
        "Top reasons, by number of answers": [
            (one_line(reason), f"{count:>{width}}") for reason, count in summary.reasons.most_common(_TOP)
        ],
    }
    return {title: table for title, table in titled.items() if table}


def describe_error(item: Audited | BadRow) -> str:
    name = "" if item.id == f"line-{item.line}" else f" (id {item.id!s:.80})"
    return one_line(f"line {item.line}{name}: {item.error!s:.400}")
