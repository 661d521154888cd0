"""Whether a prompt holds facts, and so counts as having sources.

This only chooses between a real check and the outcome "unchecked". A wrong guess never lets a claim pass unsupported.
"""

import re

from sooth_core.reading.sources import read_sources
from sooth_core.source import Source

# A sentence that gives the model a role or a manner and names nothing, as in a framework's default prompt.
_INSTRUCTION = re.compile(
    r"(?i:you are an?|you're an?|be|answer|reply|respond|help|solve|use|keep)"
    r"(?: (?:[a-z'-]++|[A-Z]{2,}+)){0,12}(?:[.!\n]\s*|$)"
)
_REQUEST = re.compile(
    r"(?:please|tell|explain|give|list|write|describe|find|show|name|what|who|when|how)\b[^:]*$", re.I
)
_PASTED_WORDS = 40  # A message this long brings its own material, such as a text to summarise.


def only_instructs(system_prompt: str) -> bool:
    return not _INSTRUCTION.sub("", system_prompt).strip()


def first_stated_fact(sources: list[Source]) -> list[Source]:
    """A sentence in which the user tells rather than asks, as a source that counts. There may be none."""
    for source in sources:
        statements = read_sources(source) if source.role == "user" else []  # Reading leaves a user's questions out.
        pasted = sum(len(statement.plain.split()) for statement in statements) >= _PASTED_WORDS
        for statement in statements:
            if pasted or (any(map(str.isdigit, statement.plain)) and not _REQUEST.match(statement.plain)):
                return [Source(statement.text, source.name, role="gathered")]
    return []
