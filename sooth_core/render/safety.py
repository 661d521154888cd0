"""Makes users' text safe to show: characters that a terminal or a viewer would act on are spelt out."""

import html
import re

# Marks that reorder the text around them, and so can make "60" read as "06".
BIDI = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_ACTED_ON = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff{BIDI}]")
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")
# Code hosts also make links of bare addresses, and mathematics of what stands between two dollar signs.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=\bwww)\.", re.IGNORECASE)
_WORKFLOW_COMMAND = re.compile(r"(?<=##)\[|^( *):(?=:)", re.MULTILINE)


def visible(text: str) -> str:
    """Control characters are shown as escapes, and never acted on. Line ends and tabs stay."""
    return _ACTED_ON.sub(lambda found: ascii(found[0])[1:-1], _LINE_END.sub("\n", text))


def one_line(text: str) -> str:
    """Like `visible`, with one space for each run of white space."""
    return visible(" ".join(text.split()))


def for_logs(report: str) -> str:
    """A CI runner obeys "##[" anywhere in a line of output, and "::" at its start."""
    return _WORKFLOW_COMMAND.sub(lambda found: f"{found[1] or ''}\\x{ord(found[0][-1]):02x}", report)


def as_html(text: str) -> str:
    """For an element's content or a quoted attribute."""
    return html.escape(visible(text))


def as_markdown(text: str) -> str:
    """For a table cell, or for the rest of a line that has begun."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", one_line(text))
    return escaped.replace("$", "\\$") if escaped.count("$") > 1 else escaped
