"""The HTML page in Chromium, which must be on PATH."""

import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import sync_playwright
from samples import ANSWER, AWKWARD, TERMS, checked, filled_with, outage

from sooth_core import Source, verify
from sooth_core._utils.escaping import visible
from sooth_core.render import render

QUIET = "gpu quic background-networking component-update sync"
OPEN = "article:visible"


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert path, "These tests need Chromium on PATH."
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{name}" for name in QUIET.split())]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report. A page that loads anything else, or logs an error, fails its test."""
    pages, trouble, file = [], [], tmp_path / "report.html"

    def visit(report, sources=None, *, fragment="", **options):
        file.write_text(render(report, "html", sources=sources), "utf-8")
        pages.append(page := browser.new_page(**options))
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or trouble.append(request.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.goto(file.as_uri() + fragment)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not trouble


def in_view(locator):
    return locator.evaluate(
        """node => {
            const box = node.getClientRects()[0];
            return node.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
        }"""
    )


def answer_text(page):
    page.locator(".sign").evaluate_all("signs => signs.forEach(sign => sign.remove())")
    return page.locator("#answer").text_content()


def test_a_click_shows_the_evidence_in_its_source(visit):
    report = verify("Lockers are free. Entry costs £9.", TERMS)
    page = visit(report, TERMS)
    details = page.locator(OPEN)
    assert "The source says £6, not £9." in details.inner_text()  # The worst claim is open at first.
    assert details.locator(".fault").inner_text() == "£9"
    assert details.locator(".source .value").inner_text() == "£6"

    page.click(".claim.pass")
    assert details.locator(".lit").all_inner_texts() == ["Lockers are free."]
    assert "Dogs stay outside." in details.locator(".source").inner_text()
    assert details.locator("[data-line]:has(.lit)").get_attribute("data-line") == "2"
    assert f"{report.verdicts[0].probabilities['supports']:.2f}" in details.locator("tr").first.inner_text()


def test_the_keyboard_reaches_everything(visit):
    page = visit(checked(), TERMS)
    for key, number, focused in [
        ("Tab", 1, "claim"),
        ("ArrowLeft", 1, "claim"),
        ("ArrowDown", 2, "claim"),
        ("Tab", 3, "claim"),
        ("Enter", 3, "details"),
        ("Escape", 3, "claim"),
        ("Space", 3, "details"),
        ("ArrowRight", 4, "claim"),
    ]:
        page.keyboard.press(key)
        assert page.locator(OPEN).get_attribute("id") == f"details-{number}"
        assert page.evaluate("document.activeElement.id") == f"{focused}-{number}"
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.className") == "source"


def test_a_link_opens_its_claim(visit):
    assert "sauna" in visit(checked(), fragment="#claim-4").locator(OPEN).inner_text()


def test_kinds_differ_in_colour_and_without_it(visit):
    def styles(page, name):
        return set(page.locator(".claim").evaluate_all(f"all => all.map(claim => getComputedStyle(claim).{name})"))

    assert len(styles(visit(checked()), "backgroundColor")) == 4
    page = visit(checked(), forced_colors="active")
    assert len(styles(page, "borderBottomStyle")) == len(set(page.locator(".sign").all_inner_texts())) == 4
    assert page.get_by_role("link", name="FAIL: Entry costs £9").count() == 1


@pytest.mark.parametrize("sources", [None, Source("It has been rewritten.", TERMS.name)], ids=["none", "changed"])
def test_without_its_source_the_evidence_stands_alone(visit, sources):
    page = visit(checked(), sources)
    assert page.locator("blockquote:visible").inner_text() == "Entry costs £6."
    assert page.locator(".source").count() == 0


def test_the_right_one_of_two_namesakes_is_shown_and_unused_sources_are_not(visit):
    sources = [Source("Staff park behind the gym.", "notes"), Source("Welcome.\r\nEntry costs £6.", "notes")]
    page = visit(checked("Entry costs £9.", sources), sources)
    assert page.locator(f"{OPEN} [data-line]").all_inner_texts() == ["Welcome.", "Entry costs £6."]
    assert "gym" not in page.content()


@pytest.mark.parametrize("gap", ["\n", " "], ids=["lines", "one line"])
def test_a_huge_source_is_shown_around_its_evidence(visit, gap):
    filler = f"Swimmers are asked to shower before they swim.{gap}" * 600
    source = f"{filler}Entry costs £6.{gap}{filler}"
    page = visit(checked("Entry costs £9.", source), source)
    text = page.locator(f"{OPEN} .source").inner_text()
    assert 200 < len(text) < 700
    assert text.count("left out") == 2
    assert in_view(page.locator(".lit.value"))
    assert page.locator("[data-line]:has(.lit)").get_attribute("data-line") == ("601" if gap == "\n" else "1")


def test_print_and_a_browser_without_scripts_list_every_claim(visit):
    printed = visit(checked(), TERMS)
    printed.emulate_media(media="print")
    for page in (printed, visit(checked(), TERMS, java_script_enabled=False)):
        assert page.locator(OPEN).count() == 4
        assert page.locator("#details-2 blockquote").is_visible()


def test_on_a_phone_a_tap_brings_the_details_into_view(visit):
    report = checked(f"Entry costs £9. See {'x' * 300}.\n\n" + "Lockers are free.\n\n" * 20)
    page = visit(report, TERMS, viewport={"width": 340, "height": 700}, has_touch=True, is_mobile=True)
    page.tap("#claim-2")
    assert in_view(page.locator("#details-2 h2"))
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    page.tap(".back:visible")
    assert in_view(page.locator("#claim-2"))


def test_a_structured_answer_is_shown_whole(visit):
    sources = {"order": 4471, "total": 129.5}
    report = checked({"order": 4471, "total": 192.5}, sources)
    page = visit(report, sources)
    assert "$.total" in page.locator(OPEN).inner_text()
    assert page.locator(".lit.value").inner_text() == "129.5"
    assert answer_text(page) == report.answer


def test_reports_without_claims(visit):
    page = visit(outage())
    assert (page.inner_text("h1"), answer_text(page)) == ("Not checked", ANSWER)
    assert "The answer is empty." in visit(checked("")).inner_text("main")


def test_a_claim_with_wrong_offsets_is_still_shown(visit):
    page = visit(replace(checked(), answer="Something else."))
    assert page.locator(".claim").count() == 4
    assert answer_text(page).startswith("Something else.\nHello!\nEntry costs £9.")


def test_text_stays_text(visit):
    text = "\n".join(AWKWARD)
    page = visit(*filled_with(text))
    page.click(".claim")
    assert page.title() == "Sooth: Not checked"
    assert answer_text(page) == page.locator("blockquote").text_content() == visible(text)
