import re
import shlex
from pathlib import Path

from tests.labels.support import sooth, write_lines

PAGE = Path(__file__).parents[2] / "docs" / "calibrating.md"


def test_the_snippets_run_in_order_on_the_real_judge(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lines(Path("rows.jsonl"), [{"sources": ["The shop is open."], "answer": "The shop is open."}] * 19)
    names = {}
    for language, code in re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(), re.DOTALL):
        if language == "python":
            exec(code, names)
            continue
        for line in code.splitlines():
            assert sooth(*shlex.split(line)[1:], keys="g" * 19) == 0
    assert names["profile"].fit["good"] == 19
    assert "guard" in names
