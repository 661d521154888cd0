"""Every request goes to a server that the test itself runs on loopback."""

import asyncio
import base64
import gzip
import socket
import threading
import traceback
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from sample_documents import pdf_of

from sooth_core import InputError
from sooth_core.loaders import load_sources
from sooth_core.loaders.addresses import public_name
from sooth_core.reading.sources import read_sources


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, self.headers["Authorization"]))
        try:
            self.server.routes.get(self.path.partition("?")[0], reply(status=404))(self)
        except OSError:
            self.server.hung_up.set()

    def log_message(self, *_):
        pass


def reply(body=b"", status=200, **headers):
    def send(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return send


def endless(opening, block, pause):
    def send(handler):
        handler.wfile.write(opening)
        while not handler.server.closing.wait(pause):
            handler.wfile.write(block)

    return send


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.routes, server.seen, server.hung_up, server.closing = {}, [], threading.Event(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with serving() as running:
        yield running


@pytest.mark.parametrize(
    ("path", "route", "text"),
    [
        ("/a", reply(b"<p>Open <b>now</b>", Content_Type="text/html"), "Open now"),
        ("/a.html", reply(b"<p>Open", Content_Type="text/plain"), "<p>Open"),
        ("/a.html", reply(b"<p>Open", Content_Type="application/octet-stream"), "Open"),
        ("/a.pdf", reply(b"<p>Preview", Content_Type="text/html"), "Preview"),
        ("/a", reply(pdf_of("Open"), Content_Type="application/pdf"), "Open"),
        ("/a", reply("Цена".encode("koi8-r"), Content_Type='text/plain; charset="KOI8-R"'), "Цена"),
        ("/a", reply("€5".encode("cp1252"), Content_Type="text/plain; charset=iso-8859-1"), "€5"),
        ("/a", reply("€5".encode(), Content_Type="text/plain; charset=unheard-of"), "€5"),
        ("/a", reply(gzip.compress(b"Open"), Content_Encoding="gzip"), "Open"),
    ],
)
def test_a_reply_is_read_as_its_type_and_charset_say(server, path, route, text):
    server.routes[path] = route
    assert [(source.name, source.text) for source in load_sources(server.url + path)] == [(server.url + path, text)]


def test_a_url_can_be_loaded_inside_an_event_loop(server):
    async def load():
        return load_sources(server.url)

    server.routes["/"] = reply(b"Open")
    assert asyncio.run(load())[0].text == "Open"


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        (reply(b"Gone away", 404), "HTTP 404 Not Found"),
        (reply(b"Busy", 503), "HTTP 503 Service Unavailable"),
        (reply(status=302), "HTTP 302"),
        (reply(status=302, Location="/a"), "redirects more than 10 times"),
        (reply(), "is blank"),
        (reply(b"Op", Content_Length="50"), "cut short"),
        (reply(gzip.compress(b"Open")[:-6], Content_Encoding="gzip"), "cut short"),
        (reply(b"Open", Content_Encoding="br"), "compressed it as 'br'"),
        (reply(b"\x89PNG\0\0\0", Content_Type="image/png"), "is not a text file"),
        (reply(Content_Length="5001"), "larger than the limit of 5,000 bytes"),
        (reply(gzip.compress(b"x" * 2_000_000), Content_Encoding="gzip"), "5,000 bytes once unpacked"),
        (endless(b"HTTP/1.0 200 OK\r\n\r\n", b"x" * 4000, 0), "larger than the limit"),
    ],
)
def test_a_failure_names_the_url_and_the_cause_but_no_credential(server, route, cause):
    server.routes["/a"] = route
    url = server.url.replace("//", "//ana:hunter2@") + "/a?sig=hunter2"
    with pytest.raises(InputError, match=cause) as caught:
        load_sources(url, max_bytes=5000)
    assert f"{server.url}/a?sig=***" in str(caught.value)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_slow_drip_is_cut_off_and_its_connection_closed(server, opening):
    server.routes["/"] = endless(opening, b"x", 0.05)
    with pytest.raises(InputError, match="took more than 2 seconds"):
        load_sources(server.url, timeout=2)
    assert server.hung_up.wait(30)


def test_credentials_are_sent_to_their_own_origin_only(server):
    with serving() as other:
        server.routes = {"/a": reply(status=301, Location="/b"), "/b": reply(status=307, Location=f"{other.url}/c")}
        other.routes["/c"] = reply(b"Open")
        (source,) = load_sources(server.url.replace("//", "//ana:p%40ss@") + "/a?id=7&token=abc#key")
    basic = f"Basic {base64.b64encode(b'ana:p@ss').decode()}"
    assert (server.seen, other.seen) == ([("/a?id=7&token=abc", basic), ("/b", basic)], [("/c", None)])
    assert (source.name, source.text) == (f"{server.url}/a?id=7&token=***", "Open")


def test_only_http_is_fetched_even_after_a_redirect(server, tmp_path):
    (file := tmp_path / "private.txt").write_text("Private.")
    for target in (file.as_uri(), server.url.replace("http", "ftp")):
        server.routes["/"] = reply(status=302, Location=target)
        with pytest.raises(InputError, match="redirects to an address that is not http"):
            load_sources(server.url)
        with pytest.raises(InputError, match="only http and https"):
            load_sources(target)


def test_a_refused_connection_is_a_clear_error(server):
    with socket.socket() as deaf, pytest.raises(InputError, match="no connection"):
        deaf.bind(("127.0.0.1", 0))
        load_sources(f"http://127.0.0.1:{deaf.getsockname()[1]}/")


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://ana:p@ss@host/a", "https://host/a"),
        ("https://ana:pa/s?s#@host/a", "https://host/a"),
        ("https://token@host:8443/@ana?page=2&abc", "https://host:8443/@ana?page=2&***"),
        ("https://host/a;jsessionid=abc", "https://host/a;jsessionid=***"),
    ],
)
def test_a_name_holds_no_credential(url, name):
    assert public_name(url) == name


def test_a_url_in_text_is_never_fetched(server):
    server.routes["/"] = reply(f'<html><img src="{server.url}/x"><iframe src="/y"></iframe>See {server.url}/z'.encode())
    assert read_sources(server.url)[0].text == server.url
    assert server.seen == []
    read_sources(load_sources(server.url))
    assert server.seen == [("/", None)]
