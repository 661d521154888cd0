import pytest
from sample_documents import plains, segments

from sooth_core import InputError
from sooth_core.loaders import load_bytes

PAGE = """<!doctype html><title>Harbour Boats</title><style>p { color: red }</style><script>var price = 1</script>
<nav><a href="/">Home</a> | <a href="/boats">Boats</a> <a href="tel:5550100">Call 555 0100</a></nav>
<h2>Hire</h2><p>A deposit of <b>&euro;</b>200 is
due&nbsp;today.<!-- was 100 --><p hidden>Old.<p style="color: red; DISPLAY : none">Older.</p><template>Row.</template>
<noscript>Turn on JavaScript.</noscript><dialog>Subscribe!</dialog>
<ul><li><p>Bring:</p><ul><li>a licence<li>a hat</ul></ul>
<details><summary>Dogs?</summary>Dogs are welcome.</details><div role="tabpanel" hidden>Fuel is extra.</div>
<aside><span aria-hidden="true">From €95 a day.</span></aside><footer>Open daily.</footer>"""


def test_a_page_gives_what_it_shows_and_nothing_else():
    assert plains(PAGE, "page.html") == [
        "Harbour Boats",
        "Call 555 0100",
        "Hire",
        "A deposit of €200 is due today.",
        "Bring:",
        "a licence",
        "a hat",
        "Dogs?",
        "Dogs are welcome.",
        "Fuel is extra.",
        "From €95 a day.",
        "Open daily.",
    ]
    assert segments(PAGE, "page.html")[6].context == "Harbour Boats > Hire > Bring"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("<tr><th>Boat<th>Skipper<tr><td>Tern<td>Ana | Bo", ["Boat: Tern, Skipper: Ana | Bo"]),
        ("<tr><td>Boat<td>Berths<tr><td>Tern<td><p>4</p>", ["Boat: Tern, Berths: 4"]),
        ("<tr><th>Boat<td>Tern<tr><th>Berths<td>4", ["Boat: Tern", "Berths: 4"]),
        ("<tr><td>Length<td>9 m<tr><td>Berths<td>4", ["Length: 9 m", "Berths: 4"]),
        ("<tr><th>Boat<th>Oven<tr><td>Tern<td><img alt=yes>", ["Boat: Tern, Oven: yes"]),
        ("<tr><th colspan=2>Fleet<tr><th>Boat<th>Berths<tr><td>Tern<td>4", ["Fleet", "Boat: Tern, Berths: 4"]),
        (
            "<tr><th rowspan=2>Boat<th colspan=2>Price<tr><th>day<th>week"
            "<tr><td rowspan=2>Tern<td>95<td>500<tr><td colspan=2>ask",
            ["Boat: Tern, price day: 95, price week: 500", "Boat: Tern, price day: ask, price week: ask"],
        ),
        (
            "<tr><td>Welcome.<td><table><tr><th>Boat<th>Berths<tr><td>Tern<td>4</table>",
            ["Welcome.", "Boat: Tern, Berths: 4"],
        ),
    ],
)
def test_a_cell_keeps_its_header(rows, expected):
    assert plains(f"<table>{rows}</table>", "page.html") == expected


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<p>Up to 30<sup>1</sup> days", "Up to 30¹ days"),
        ("<p><del>$50</del>$40", "(struck out: $50) $40"),
        ("<p>Room 1<br>2 beds", "Room 1\n2 beds"),
        ("<pre>a   1\nb   2</pre>", "a   1\nb   2"),
        ("<font>" * 5000 + "Deep.", "Deep."),
        ("<p>In.</p></body></html><p>After.", "In.\n\nAfter."),
    ],
    ids=range(6),
)
def test_markup_does_not_change_or_lose_a_value(page, text):
    assert load_bytes(page.encode(), "page.html").text == text


@pytest.mark.parametrize(("charset", "text"), [("windows-1251", "Цена"), ("Shift_JIS", "価格"), ("utf-16", "Price")])
def test_a_page_is_read_in_the_charset_that_it_declares(charset, text):
    assert load_bytes(f'<meta charset="{charset}"><p>{text}'.encode(charset), "page.htm").text == text


def test_a_page_that_scripts_draw_says_so():
    with pytest.raises(InputError, match=r"app\.html shows no text"):
        load_bytes(b"<title>App</title><div id=root></div><script>draw()</script>", "app.html")
