"""The book for everyone: axe-core, the keyboard, screen readers and thumbs."""

import re
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from book.chapters import chapters
from rpgcore.phrases import LANGUAGES
from tests.browser.editions import cases
from tests.browser.player import Player, visit
from tests.static_host import hosting

pytestmark = pytest.mark.slow
AXE = Axe()
THUMB_PX = 40
PAGES = [chapter.name for chapter in chapters("it")]
UNFOLD = "document.querySelectorAll('main details').forEach((one) => (one.open = true))"
# Links and terms within a line of text are exempt, as they are in WCAG.
TOO_SMALL = """(least) =>
  [...document.querySelectorAll("button:not(.term), summary, select, textarea, input")]
  .map((one) => one.closest(".chip, .upload, .origins-switch") ?? one)
  .filter((one) => one.checkVisibility())
  .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < least)
  .map((one) => `${one.className} ${one.textContent} ${one.offsetWidth}×${one.offsetHeight}`)"""


def violations(page, within="html"):
    found = []
    for scheme in ("light", "dark"):
        # Axe would measure the contrast of text that is still fading in.
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        only = {} if scheme == "light" else {"runOnly": ["color-contrast", "link-in-text-block"]}
        report = AXE.run(page, within, {"resultTypes": ["violations"], **only}).response
        found += [
            f"{scheme} {one['id']}: {node['html'][:150]} {node['failureSummary']}"
            for one in report["violations"]
            for node in one["nodes"][:3]
            if one["impact"] in ("serious", "critical")
        ]
    page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    return found


def fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function("document.documentElement.scrollWidth === 360")
    assert page.evaluate(TOO_SMALL, THUMB_PX) == []


# The editions share their prose and tables, so Voilà needs only the two layouts of its template.
@cases("language, name", web=product(LANGUAGES, PAGES), voila=[("it", "index"), ("en", "02-challenges")])
def test_every_page_with_its_folds_open(page, edition, language, name):
    visit(page, edition.address(language, name))
    expect(page.locator(".working")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert not re.search(r"rpgcore|\*\*", page.inner_text("main")), "code, or Markdown that didn't take"
    at = PAGES.index(name)
    for rel, neighbours in (("prev", PAGES[:at][-1:]), ("next", PAGES[at + 1 :][:1])):
        links = page.locator(f"[rel={rel}]").all()
        assert [link.get_attribute("href") for link in links] == [one + edition.ending for one in neighbours]
    page.evaluate(UNFOLD)
    assert violations(page) == []
    fits_a_phone(page)
    for chart in page.locator(".chart").all():
        assert "%" in chart.get_attribute("aria-label")


def test_the_error_page(page, book):
    page.goto(book.url + "nowhere")
    assert violations(page) == []
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in violations(page)[0], "axe should be able to fail"
    assert page.evaluate(TOO_SMALL, THUMB_PX)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_web_edition_while_python_is_loading(page, built_site, language):
    with hosting(built_site) as host:
        host.python_may_go.clear()
        page.goto(host.address(language, "02-challenges"))
        expect(page.locator(".loading [data-state=loading]")).to_be_visible()
        assert violations(page) == []
        fits_a_phone(page)
        Player(page)["[data-predrawn] .primary"].click()
        expect(page.locator(".loading [data-state=waiting]")).to_be_visible()
        assert violations(page) == []


def test_the_web_edition_while_a_returning_readers_game_is_on_its_way(page, built_site):
    # Without a service worker, Python comes from the host each time.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    with hosting(built_site) as host:
        visit(page, host.address("en", "02-challenges"))
        Player(page).press_the_main_button()
        page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
        host.python_may_go.clear()
        page.reload()
        Player(page)[".rb"].scroll_into_view_if_needed()
        expect(Player(page)["[data-returning]"]).to_be_visible()
        # The opening view under the notice is faded on purpose: it isn't the reader's game.
        assert violations(page, {"exclude": ["[data-returning] > *"]}) == []


@pytest.mark.parametrize("path", ["index.html", "en/02-challenges.html", "it/07-gm-table.html"])
def test_the_web_edition_with_scripts_off(page, web_book, path):
    # Axe is a script too, so they are off only until the page has loaded.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.goto(web_book.url + path)
    devtools.send("Emulation.setScriptExecutionDisabled", {"value": False})
    assert violations(page) == []
    fits_a_phone(page)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    assert page.url == web_book.url + path, "a script has run"
    assert page.locator("html").get_attribute("data-state") is None, "a script has run"


def test_every_tab_of_the_gms_table(page, edition):
    visit(page, edition.address("en", "07-gm-table"))
    player = Player(page, "#gm-table")
    page.evaluate(UNFOLD)
    player.press("The car chase")
    for tab in ("build", "rehearse", "play", "send"):
        player.tick(f"tab:{tab}")
        expect(player[f'[data-key="tab:{tab}"]']).to_have_attribute("aria-current", "page")
        page.evaluate(UNFOLD)
        assert violations(page, "#gm-table") == []
        fits_a_phone(page)


def tab_to(page, selector):
    for _ in range(80):
        if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError("Tab never got there")


@cases(
    "name, table",
    voila=[("02-challenges", "#storm-table")],
    web=[
        ("02-challenges", "#storm-table"),
        ("03-contests", "#chase-table"),
        ("04-conflicts", "#harm-table"),
        ("06-lornan-conflicts", "#duel-table"),
    ],
)
def test_a_table_is_played_to_its_end_by_keyboard_and_says_what_happens(page, edition, name, table):
    visit(page, edition.address("en", name))
    player, spoken = Player(page, table), set()
    player[".rb"].focus()
    for turn in range(300):
        if player[".ending"].count():
            break
        before = player[".desk"].text_content()
        tab_to(page, f"{table} .desk .primary")
        page.keyboard.press("Enter")
        expect(player[".desk"]).not_to_have_text(before)
        assert player.table.evaluate("table => table.contains(document.activeElement)"), "the focus was lost"
        spoken.add(player[".spoken[role=status]"].text_content())
        if turn in (0, 1, 4):
            assert violations(page, table) == []
    expect(player[".ending"]).to_be_visible()
    assert len(spoken) >= 3
    assert violations(page, table) == []
    fits_a_phone(page)
