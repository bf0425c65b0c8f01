"""The pictures and the folded rulings, in a real page."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from book.chapters import chapters
from tests.browser.editions import cases
from tests.browser.player import Player, turn_by, visit
from widgets.hosts.assets import STATIC

pytestmark = pytest.mark.slow
MOST_ART_BYTES = 60_000
PAGES = [chapter.name for chapter in chapters("en")]
ART = """async () => {
  const images = [...document.querySelectorAll("main img")];
  await Promise.all(images.map((one) => Object.assign(one, { loading: "eager" }).decode()));
  const addresses = [...new Set(images.map((one) => one.src))];
  const files = await Promise.all(addresses.map(async (one) => (await fetch(one)).blob()));
  return files.reduce((sum, one) => sum + one.size, document.querySelector(".art").innerHTML.length);
}"""


@cases("language, name", web=product(["it"], PAGES), voila=[("en", "04-conflicts")])
def test_a_chapters_pictures_all_arrive_and_are_light(page, edition, language, name):
    visit(page, edition.address(language, name))
    expect(page.locator(".art[role=img][aria-label] svg")).to_be_in_viewport()
    assert page.evaluate(ART) + (STATIC / "icons.css").stat().st_size <= MOST_ART_BYTES
    assert page.locator("main img:not([alt]), .vignette:not([aria-label]) img[alt='']").count() == 0


def test_a_ruling_is_folded_until_the_keyboard_a_link_or_the_printer_opens_it(page, edition):
    visit(page, edition.address("en", "06-lornan-conflicts") + "#lornan.stalemate")
    linked, first = page.locator('p:has(> [id="lornan.stalemate"])'), page.locator(".rulings").first
    expect(linked).to_be_in_viewport()
    expect(linked).to_contain_text("Our ruling.")
    expect(page.locator(".rulings[open]")).to_have_count(1)
    first.locator("summary").press("Enter")
    expect(first.locator("blockquote").first).to_be_visible()
    page.evaluate("location.hash = 'lornan.allies'")
    expect(page.locator("p:has(> :target)")).to_be_in_viewport()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".rulings:not([open])")).to_have_count(0)
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator(".rulings[open]")).to_have_count(3)


def test_one_remembered_switch_shows_every_origin(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    Player(page).press_the_main_button()
    in_prose, in_log = page.locator(".prose .origin").first, page.locator(".log .origin").first
    expect(in_log).to_be_attached()
    expect(page.locator(".origin:visible, .rulings[open]")).to_have_count(0)

    page.locator(".contents summary").press("Enter")
    page.locator(".contents .origins-switch input").press("Space")
    expect(in_log).to_be_visible()
    page.keyboard.press("Escape")
    turn_by(page, page.locator(".other-edition"))
    expect(in_prose).to_be_visible()
    turn_by(page, page.locator("[rel=next]"))
    expect(page.locator(".rulings:not([open])")).to_have_count(0)
    expect(in_prose).to_be_visible()

    visit(page, edition.address("it", "index"))
    on_cover = page.locator("#origins").get_by_role("checkbox")
    expect(on_cover).to_be_checked()
    on_cover.uncheck()
    visit(page, edition.address("it", "03-contests"))
    expect(page.locator(".origin:visible, .rulings[open]")).to_have_count(0)


def test_a_portrait_is_chosen_by_keyboard(page, edition):
    visit(page, edition.address("en", "09-characters"))
    player = Player(page, ".slot:has(.own-character)")
    player.press_the_main_button()
    player[".portrait-fold > summary"].press("Enter")
    player['[data-key="portrait:hunter"]'].press("ArrowRight")
    expect(player[".paper-head img"]).to_have_attribute("src", re.compile("pilot.svg$"))
    expect(player['[data-key="portrait:pilot"]']).to_be_focused()


def test_a_chapter_prints_in_dark_ink_from_a_dark_screen(page, edition):
    def inks():
        return [
            page.locator(one).first.evaluate("one => getComputedStyle(one).color")
            for one in (".prose p", ".rb")
        ]

    visit(page, edition.address("en", "02-challenges"))
    on_a_light_screen = inks()
    page.emulate_media(color_scheme="dark")
    assert inks() != on_a_light_screen
    page.emulate_media(media="print")
    assert inks() == on_a_light_screen


def test_a_blank_die_is_as_solid_as_the_others(page, edition):
    visit(page, edition.address("en", "index"))
    blank = page.locator("#first-roll .die.blank")
    expect(blank).to_have_css("border-style", "solid")
    expect(blank).to_have_css("background-image", re.compile("gradient"))
