"""The command with a scripted judge in place of the local one. Tests also run this file as a process."""

import sys

from sooth_core import judges
from sooth_core.cli.main import main


def scripted(**_):
    from sooth_core.testing import ScriptedJudge

    return ScriptedJudge({"Sundays": "FAIL", "café": "REVIEW", "Hello": "UNCHECKABLE", "crash": OSError("no model")})


if __name__ == "__main__":
    judges.LocalJudge = scripted
    sys.exit(main())
