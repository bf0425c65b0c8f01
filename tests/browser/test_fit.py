"""No word of ours is split across two lines, or runs out of its box. Italian has the longer words."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from book.chapters import chapters
from tests.browser.editions import only_in
from tests.browser.player import Player, visit

pytestmark = [pytest.mark.slow, only_in("web")]
MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")
# A phone, a tablet, the narrowest page on which a table has two columns, and a desk.
WIDTHS = (360, 700, 900, 1280)


def misfits(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    found = []
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        found += [f"{width} px: {one}" for one in page.locator("main").evaluate(MISFITS)]
    return found


def at_the_sheet(page, edition, name, table):
    visit(page, edition.address("it", name))
    player = Player(page, table)
    for _ in range(3):
        player.press_the_main_button()
    return player


@pytest.mark.parametrize("name", [chapter.name for chapter in chapters("it")])
def test_a_chapter_as_it_opens(page, edition, name):
    visit(page, edition.address("it", name))
    assert misfits(page) == []


def test_a_contest_after_a_roll(page, edition):
    visit(page, edition.address("it", "03-contests"))
    chase = Player(page, "#chase-table")
    chase.roll("+ + + 0/- 0 0 0", "Tira per tutti")
    expect(chase[".scoreboard .stamp"]).to_be_visible()
    assert misfits(page) == []


@pytest.mark.parametrize(
    ("name", "table", "sheet"),
    [("00-first-game", "#game-table", ".hero .approach-row"), ("09-characters", "#own-sheet", ".paper-name")],
)
def test_a_characters_sheet(page, edition, name, table, sheet):
    player = at_the_sheet(page, edition, name, table)
    expect(player[sheet].first).to_be_visible()
    assert misfits(page) == []


def test_a_monogram_on_a_sheet_is_the_size_of_a_portrait(page, edition):
    player = at_the_sheet(page, edition, "09-characters", "#own-sheet")
    expect(player[".paper-head span.portrait"].first).to_have_css("width", "72px")
