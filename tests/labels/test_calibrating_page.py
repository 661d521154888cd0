import shlex
from pathlib import Path

from tests.labels.support import sooth, write_lines
from tests.snippets import snippets


def test_the_snippets_run_in_order_on_the_real_judge(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lines(Path("rows.jsonl"), [{"sources": ["The shop is open."], "answer": "The shop is open."}] * 19)
    names = {}
    for snippet in snippets("docs/calibrating.md", None):
        if snippet.language == "python":
            snippet.run(names)
            continue
        for line in snippet.code.splitlines() if snippet.language == "sh" else ():
            assert sooth(*shlex.split(line)[1:], keys="g" * 19) == 0
    assert names["profile"].fit["good"] == 19
    assert "guard" in names
