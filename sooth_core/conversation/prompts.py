"""Whether a prompt holds facts, and so counts as having sources.

This only chooses between a real check and the outcome "unchecked". A wrong guess never lets a claim pass unsupported.
"""

import re

# A sentence that gives the model a role or a manner and names nothing, as in a framework's default prompt.
_INSTRUCTION = re.compile(
    r"(?i:you are an?|you're an?|be|answer|reply|respond|help|solve|use|keep)"
    r"(?: (?:[a-z'-]++|[A-Z]{2,}+)){0,12}(?:[.!\n]\s*|$)"
)
_REQUEST = re.compile(
    r"(?:please|tell|explain|give|list|write|describe|find|show|name|what|who|when|how)\b[^:]*$", re.I
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
_PASTED_WORDS = 40  # A message this long brings its own material, such as a text to summarise.


def only_instructs(system_prompt: str) -> bool:
    """Whether a system prompt sets a role or a manner, and nothing else."""
    return not _INSTRUCTION.sub("", system_prompt).strip()


def first_stated_fact(message: str) -> str | None:
    """The first sentence in which a user tells rather than asks, if there is one."""
    sentences = filter(None, map(str.strip, _SENTENCE_END.split(message)))
    statements = [sentence for sentence in sentences if not sentence.endswith(("?", "？"))]
    if sum(len(statement.split()) for statement in statements) >= _PASTED_WORDS:
        return statements[0]
    return next((text for text in statements if any(map(str.isdigit, text)) and not _REQUEST.match(text)), None)
