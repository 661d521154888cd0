"""Reads and runs the code blocks of a docs page."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]


class Snippet(NamedTuple):
    page: str
    line: int
    language: str
    code: str

    def run(self, names):
        """Runs Python code so that a traceback names the page's line."""
        exec(compile("\n" * (self.line - 1) + self.code, str(ROOT / self.page), "exec"), names)


def snippets(page, language="python"):
    """The blocks of a page such as "docs/guard.md", in order. None takes every language. There must be one."""
    text = (ROOT / page).read_text("utf-8")
    found = [
        Snippet(page, text.count("\n", 0, block.start(2)) + 1, block[1], block[2])
        for block in re.finditer(r"^```(\w*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
        if language in (None, block[1])
    ]
    assert found, f"{page} has no {language or 'code'} block."
    return found


def run_snippets(page, **names):
    """Runs a page's Python in one namespace, which starts with `names`, and returns it."""
    for snippet in snippets(page):
        snippet.run(names)
    return names
