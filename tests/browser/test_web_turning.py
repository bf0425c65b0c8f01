"""Turning the page keeps Python running, and otherwise behaves as following any link does."""

import re

import pytest
from playwright.sync_api import expect

from book.chapters import chapters
from tests.browser.player import Player, turn_by, wake
from tests.static_host import hosting

pytestmark = pytest.mark.slow
# What the worker imports in its spare moments is imported first, so that it doesn't count as growth.
PYTHONS_OBJECTS = """python.runPython(`
import gc, book.site.cells
list(book.site.cells._getting_ready())
gc.collect()
len(gc.get_objects())`)"""
HOLD_PAGES = """() => {
  const fetchNow = fetch;
  const held = (url) => new Promise((come) => (window.letPageCome = () => come(fetchNow(url))));
  window.fetch = (url, ...rest) => (String(url).endsWith(".html") ? held(url) : fetchNow(url, ...rest));
}"""


@pytest.fixture
def host(built_site, page):
    with hosting(built_site) as host:
        workers = []
        page.on("worker", lambda worker: workers.append(worker))
        page.goto(host.address("en", "02-challenges"))
        expect(page.locator("html")).to_have_attribute("data-state", "ready")
        yield host
        assert len(workers) == 1


def top_of(element):
    return element.evaluate("one => Math.round(one.getBoundingClientRect().top)")


def test_next_back_and_forward_keep_title_focus_place_and_game(page, host):
    Player(page).roll("+ + 0 0")
    (onward := page.locator("[rel=next]")).scroll_into_view_if_needed()
    was_at = top_of(onward)
    onward.click()
    expect(page).to_have_title("Contests · The Playable Rulebook")
    expect(page).to_have_url(host.address("en", "03-contests"))
    expect(page.locator("h1")).to_be_focused()
    expect(page.locator("meta[name=description]")).to_have_attribute(
        "content", re.compile("In a contest it is")
    )
    assert page.evaluate("scrollY") == 0
    heading = page.locator("h2").nth(2)
    heading.evaluate("one => one.scrollIntoView()")
    expect(page.locator("#chase-table [data-heard]")).to_be_attached()
    read_to = top_of(heading)

    page.go_back()
    expect(page).to_have_title("Challenges · The Playable Rulebook")
    assert top_of(onward) == pytest.approx(was_at, abs=3)
    Player(page).table.scroll_into_view_if_needed()
    expect(Player(page)[".verdict"]).to_contain_text("Success")
    page.go_forward()
    expect(page).to_have_title("Contests · The Playable Rulebook")
    assert top_of(heading) == pytest.approx(read_to, abs=3)


def test_the_page_stays_still_until_a_slow_back_has_fetched_the_one_before(page, host):
    turn_by(page, page.locator("[rel=next]"))
    page.evaluate(HOLD_PAGES)
    page.go_back()
    page.wait_for_function("'letPageCome' in window")
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    expect(page).to_have_title("Contests · The Playable Rulebook")
    assert page.evaluate("scrollY") == 0
    page.evaluate("letPageCome()")
    wake(page)
    expect(page).to_have_title("Challenges · The Playable Rulebook")
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_a_rules_card_leads_on_to_its_paragraph_and_back_returns_in_one_step(page, host):
    Player(page).roll("+ + 0 0")
    link = page.locator('#storm-table a.rule[href^="01-basics"]').first
    anchor = link.get_attribute("href").partition("#")[2]
    link.click()
    page.locator("#rule-card .onward").click()
    expect(page.locator(":target")).to_have_id(anchor)
    assert 0 < top_of(page.locator(":target")) < 200
    page.go_back()
    expect(link).to_be_in_viewport()


def test_another_language_opens_at_the_same_place_with_the_same_game(page, host):
    Player(page).roll("0 0 0 0")
    page.get_by_role("link", name="Italiano").click()
    expect(Player(page)[".verdict"]).to_contain_text("Pareggio")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    expect(Player(page).table).to_be_in_viewport()


def what_is_kept(inspector):
    """Each picture is a document of its own, which goes only in the collection after its page's."""
    counts = []
    while len(counts) < 3 or counts[-1]["nodes"] < counts[-3]["nodes"]:
        inspector.send("HeapProfiler.collectGarbage")
        counts.append(inspector.send("Memory.getDOMCounters"))
    return counts[-1]


def test_fifty_turns_leave_nothing_behind(page, host):
    inspector, sizes = page.context.new_cdp_session(page), []
    for _ in range(6):
        for name, _ in chapters("en"):
            page.locator(f'.contents a[href="{name}.html"]').evaluate("link => link.click()")
            expect(page.locator("html")).to_have_attribute("data-chapter", f"en/{name}")
            page.locator(".rb").first.scroll_into_view_if_needed()
            expect(page.locator("[data-heard]").first).to_be_attached()
        expect(page.locator(".working")).to_have_count(0)
        page.locator(".rb").evaluate_all("all => all.forEach((one) => one.dispatchEvent(new Event('focus')))")
        expect(page.locator("[data-predrawn]")).to_have_count(0)
        counters = what_is_kept(inspector)
        sizes.append(
            (counters["nodes"], counters["jsEventListeners"], page.workers[0].evaluate(PYTHONS_OBJECTS))
        )
    assert all(last <= 1.1 * first for first, last in zip(sizes[0], sizes[-1], strict=True)), sizes
