"""OpenAI's JavaScript client, through the proxy."""

import json
import shutil
import subprocess
from pathlib import Path

from sooth_core.guard.policy import MESSAGE
from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, WORSE, Call, Script

PACKAGE = "openai@6.30.1"  # Version 7 needs a newer Node than Debian has.


def test_a_javascript_agent_is_guarded_by_its_base_url_alone(serve, stack, cache):
    folder = cache.mkdir(PACKAGE)
    if not (folder / "node_modules/openai").is_dir():
        flags = ["--no-audit", "--no-fund", "--no-update-notifier", "--ignore-scripts"]
        subprocess.run(["npm", "install", "--prefix", folder, *flags, PACKAGE], check=True)
    program = shutil.copy(Path(__file__).with_name("agent.mjs"), folder)
    pay, oak = Call("pay", {"invoice": "A1"}), "The desk is oak."
    provider = stack.enter_context(Provider("openai", Script(BAD, WORSE, pay, f"{oak} {BAD}", pay, f"{oak} {GOOD}")))

    seen = json.loads(subprocess.check_output(["node", program, f"{serve(provider.base_url)}/v1"]))

    assert (seen["blocked"], seen["payments"]) == (["block", MESSAGE], ["A1"])
    assert (seen["pieces"], seen["stored"], provider.refusals) == ([oak, f" {GOOD}"], f"{oak} {GOOD}", [])
