"""Records the runs that `sooth demo` replays. Run it after a change to the judge, the checks or the documents."""

from sooth_core import Verifier
from sooth_core.cli.replay import CASES, documents, report_path
from sooth_core.render.text import render_json, render_plain

for case in CASES:
    report = Verifier(languages=[case]).verify(*documents(case))
    report_path(case).write_text(render_json(report), "utf-8", newline="\n")
    print(render_plain(report))
