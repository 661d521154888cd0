"""A pytest plugin, `-p tests.adapters.scripted_judge`, that runs the adapters' tests without the model.

It is for trying other releases of the frameworks. The exact checks still run, and they catch each wrong figure.
"""

import sooth_core.verifier
from sooth_core.testing import ScriptedJudge

_NO_CLAIM = ("Thank you", "Let me", "One moment", "nything else")
_SCRIPT = {"I have refunded": "REVIEW", "I have added": "REVIEW", **dict.fromkeys(_NO_CLAIM, "UNCHECKABLE")}
_verifier = sooth_core.verifier.Verifier(judge=ScriptedJudge(_SCRIPT))
sooth_core.verifier.default_verifier = lambda: _verifier
