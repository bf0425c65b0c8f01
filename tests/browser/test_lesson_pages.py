"""The basics are read one lesson at a time, and nothing in them is out of reach. The cover leads in."""

import re

import pytest
from playwright.sync_api import expect

from book.pages.lessons import lessons_of
from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Rule
from tests.browser.editions import only_in
from tests.browser.player import Player, visit, wake

pytestmark = pytest.mark.slow
BASICS = "01-basics"
LESSONS = [f"lesson-{lesson['id']}" for lesson in lessons_of("en", BASICS)]
OPEN = ".lesson-page:not(.closed)"
PHONE = {"width": 360, "height": 740}
# The cells and headings that the chapter had when it was one long page.
RELEASED = """title dice dice-table ordinary-dice actions action-table action-rules overcome guess
overcome-odds overcome-table approaches approaches-table aspects aspects-table points points-table invoking
invoking-table free-invocations advantage-table boosts boosts-table compels compels-table stunts stunts-table
help help-table frames frames-table exercises exercises-table onward The-dice-and-the-ladder
Four-actions,-four-outcomes One-obstacle,-one-roll Approaches Aspects Fate-points Invoking Boosts Compels
Stunts Help Which-frame? Exercises"""
IS_SHOWN = """(id) => {
  const target = document.getElementById(id);
  const { top } = target.getBoundingClientRect();
  return !target.closest(".closed") && top > 40 && top < innerHeight;
}"""


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    return page


def is_at(page, lesson):
    expect(page.locator(OPEN)).to_have_id(lesson)


def finish(page, lessons=1):
    for _ in range(lessons):
        page.locator(f"{OPEN} .onward").click()


def test_each_lesson_is_short_and_leads_to_the_next(phone, edition):
    # Italian's sentences are the longer.
    visit(phone, edition.address("it", BASICS))
    for at, lesson in enumerate(LESSONS):
        is_at(phone, lesson)
        expect(phone.locator(".lesson-list b")).to_have_text(f"Lezione {at + 1} di {len(LESSONS)}")
        expect(phone.locator(".track .done")).to_have_count(at)
        if at:
            expect(phone.locator(".lesson-list")).to_be_in_viewport(ratio=1)
        heading, end = (phone.locator(f"{OPEN} {one}").first.bounding_box() for one in ("h2", ".lesson-end"))
        assert end["y"] - heading["y"] <= 3 * PHONE["height"], lesson
        opening = phone.locator(".art").bounding_box()["height"]
        assert phone.evaluate("document.documentElement.scrollHeight") - opening < 5 * PHONE["height"]
        onward = phone.locator("[rel=next]").evaluate("link => link.href")
        finish(phone)
    expect(phone).to_have_url(onward)
    wake(phone)
    expect(phone.locator(".contents .lessons-done")).to_have_text(f"lezioni fatte: {at + 1} su {at + 1}")
    visit(phone, edition.address("it", "index"))
    expect(phone.locator(".resume")).to_be_hidden()


def test_the_place_outlasts_a_reload_another_language_and_looking_up_a_rule(phone, edition):
    visit(phone, edition.address("en", BASICS))
    expect(phone.locator(".resume")).to_be_hidden()
    finish(phone, 2)
    phone.reload()
    is_at(phone, LESSONS[2])
    wake(phone)
    phone.locator(".other-edition").click()
    expect(phone.locator(".lesson-list b")).to_have_text(f"Lezione 3 di {len(LESSONS)}")
    wake(phone)
    phone.evaluate("location.hash = 'help.bonus'")
    is_at(phone, "lesson-help")

    visit(phone, edition.address("en", BASICS))
    is_at(phone, LESSONS[2])
    expect(phone.locator(".resume")).to_be_in_viewport(ratio=1)
    visit(phone, edition.address("it", "index"))
    expect(phone.locator("#chapters .lessons-done")).to_have_text(f"lezioni fatte: 2 su {len(LESSONS)}")
    phone.get_by_role("link", name=re.compile("Riprendi dalla lezione 3.*Un ostacolo, un tiro")).click()
    expect(phone.locator("#overcome h2")).to_be_in_viewport()
    wake(phone)


def test_back_and_forward_return_to_the_lesson_and_the_place_in_it(phone, edition):
    visit(phone, edition.address("en", BASICS))
    finish(phone, 2)
    for lesson in (LESSONS[1], LESSONS[0]):
        phone.go_back()
        is_at(phone, lesson)
        expect(phone.locator(f"{OPEN} .onward")).to_be_in_viewport()
    phone.go_forward()
    is_at(phone, LESSONS[1])
    phone.locator("[rel=prev]").click()
    expect(phone.locator(".lesson-page")).to_have_count(0)
    wake(phone)
    phone.go_back()
    is_at(phone, LESSONS[1])
    wake(phone)


def test_every_released_anchor_leads_to_its_place(phone, edition):
    visit(phone, edition.address("en", BASICS) + "#stunt.once")
    phone.wait_for_function(IS_SHOWN, arg="stunt.once")
    for anchor in (*RELEASED.split(), *(rule.value for rule in Rule if rule.chapter == BASICS)):
        phone.evaluate("(id) => { location.hash = id }", anchor)
        phone.wait_for_function(IS_SHOWN, arg=anchor)


@pytest.mark.parametrize("chapter", ["02-challenges", BASICS])
def test_a_rules_card_leads_to_its_lesson_and_back_returns(phone, edition, chapter):
    visit(phone, edition.address("en", chapter))
    (term := phone.locator(".term", has_text="boost").first).click()
    phone.locator(".meaning:popover-open a").click()
    phone.locator("#rule-card .onward").click()
    expect(phone.locator(":target")).to_have_id("boost.use")
    wake(phone)
    assert phone.evaluate(IS_SHOWN, "boost.use")
    phone.go_back()
    wake(phone)
    expect(phone.locator("#boosts")).not_to_be_in_viewport()
    if chapter == BASICS:
        expect(term).to_be_in_viewport()


def test_finding_focusing_or_scrolling_to_something_opens_its_lesson(phone, edition):
    visit(phone, edition.address("en", BASICS))
    assert phone.evaluate("find('never goes below')")
    is_at(phone, "lesson-stunts")
    expect(phone.get_by_text("never goes below")).to_be_in_viewport()
    phone.locator(f"{OPEN} .lesson-end a").last.focus()
    phone.keyboard.press("Tab")
    is_at(phone, "lesson-help")
    expect(phone.locator(":focus")).to_be_in_viewport()
    for slot in phone.locator(".slot:not(.setup)").all():
        slot.scroll_into_view_if_needed()
        expect(slot).to_be_in_viewport()
    Player(phone, "#approaches-table").press_the_main_button()
    expect(phone.locator("#approaches-table .verdict")).to_be_in_viewport()


@only_in("web")
def test_the_whole_chapter_shows_on_paper_and_with_scripts_off(page, edition):
    def heights():
        return page.locator(".lesson-page").evaluate_all("all => all.map((one) => one.offsetHeight > 1)")

    visit(page, edition.address("en", BASICS))
    assert heights().count(True) == 1
    page.emulate_media(media="print")
    assert heights() == [True] * len(LESSONS)
    page.emulate_media(media="screen")
    page.context.new_cdp_session(page).send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.reload()
    assert heights() == [True] * len(LESSONS)
    expect(page.locator(".lesson-number").last).to_be_visible()


@only_in("web")
@pytest.mark.parametrize(
    "spoiling",
    [
        "localStorage.setItem('rulebook-lessons', '{oh')",
        """localStorage.setItem('rulebook-lessons', '{"01-basics": {"at": "gone", "done": 7}}')""",
        "Storage.prototype.setItem = () => { throw new DOMException('full') }",
    ],
)
def test_progress_is_shown_even_if_it_cannot_be_read_or_stored(page, edition, spoiling):
    page.add_init_script(f"if (location.host) {{ {spoiling} }}")
    page.goto(edition.address("en", BASICS))
    finish(page, 2)
    is_at(page, LESSONS[2])
    expect(page.locator(".track .done")).to_have_count(2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_covers_one_main_button_starts_the_first_game_on_a_small_phone(page, edition, language):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, edition.address(language, "index"))
    start = page.locator("#first-game a")
    expect(start).to_be_in_viewport(ratio=1)
    fills = page.locator("a, button").evaluate_all("all => all.map((a) => getComputedStyle(a).background)")
    assert fills.count(start.evaluate("a => getComputedStyle(a).background")) == 1
    start.click()
    expect(page.locator("#game-table")).to_be_attached()
    wake(page)
