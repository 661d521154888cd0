"""Keeps users' text from acting as markup, or as a command to a CI runner."""

import re

from sooth_core._utils.escaping import one_line

# Code hosts also make links of bare addresses, and mathematics of what stands between two dollar signs.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=\bwww)\.", re.IGNORECASE)
_WORKFLOW_COMMAND = re.compile(r"(?<=##)\[|^( *):(?=:)", re.MULTILINE)


def for_logs(report: str) -> str:
    """Escapes what a CI runner obeys: "##[" anywhere in a line of output, and "::" at its start."""
    return _WORKFLOW_COMMAND.sub(lambda found: f"{found[1] or ''}\\x{ord(found[0][-1]):02x}", report)


def as_markdown(text: str) -> str:
    """Escapes text for a table cell, or for the rest of a line that has begun."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", one_line(text))
    return escaped.replace("$", "\\$") if escaped.count("$") > 1 else escaped
