import threading
from contextlib import ExitStack

import pytest

from sooth_core import Guard, Verifier
from sooth_core.server import Settings, create_app
from sooth_core.server.running import bind, make_server
from sooth_core.testing import ScriptedJudge
from tests.adapters.providers import Provider
from tests.adapters.shop import PAYMENTS, Script
from tests.server.canned import Canned
from tests.server.clients import CLIENTS


@pytest.fixture
def stack():
    PAYMENTS.clear()
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def serve(stack):
    """Starts a server on loopback, and gives its URL. By default the judge fails the two wrong prices."""

    def start(upstream=None, *, settings=None, adapter=None, judge=None, **guard):
        judge = judge or ScriptedJudge({"79": "FAIL", "98": "FAIL"})
        settings = Settings(upstream=upstream, **settings or {})
        app = create_app(Guard(**{"verifier": Verifier(judge=judge), **guard}), settings, **adapter or {})
        server, listener = make_server(app, settings), bind("127.0.0.1", 0)  # The server closes it.
        listener.listen()
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        stack.callback(setattr, server, "should_exit", True)
        return f"http://127.0.0.1:{listener.getsockname()[1]}"

    return start


@pytest.fixture(params=["openai", "anthropic"])
def kind(request):
    return request.param


@pytest.fixture(params=["whole", "stream"])
def streams(request):
    return request.param == "stream"


@pytest.fixture
def proxied(serve, stack, kind, streams):
    """Gives a real client, behind which are the proxy and a provider that replies from a script."""

    def start(*replies, **options):
        provider = stack.enter_context(Provider(kind, Script(*replies)))
        return CLIENTS[kind](serve(provider.base_url, **options), streams), provider

    return start


@pytest.fixture
def canned(stack):
    """Starts an upstream that gives these responses, in order."""
    return lambda *responses: stack.enter_context(Canned(responses))
