import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, turn_by, visit
from tests.browser.test_access import THUMB_PX, TOO_SMALL, violations

pytestmark = pytest.mark.slow


def test_a_term_an_exercise_the_contents_and_the_review(page, edition):
    visit(page, edition.address("en", "05-lornan-actions"))
    page.locator("#risk .term", has_text="Intents").click()
    expect(page.locator(".meaning:visible")).to_contain_text("Intent · Intento")
    page.keyboard.press("Escape")

    player = Player(page, "#exercises-table")
    player.press("By a whisker")
    player.tick("face:10")
    expect(player[".feedback.right"]).to_contain_text("A 10 makes 13")
    player.press("Old habits", "It shows 9")
    expect(player[".feedback.wrong a"]).to_contain_text("Working out the modifier")
    page.locator(".contents summary").click()
    expect(page.locator(".contents .learnt")).to_have_text("1 of 5 rules learnt")

    page.keyboard.press("Escape")
    turn_by(page, player.table.get_by_role("link", name="Review what you missed"))
    review = Player(page, "#review-table")
    review.press("Review the one you missed", "The target was 12", "End the review")
    expect(page.locator(".contents .learnt")).to_have_text("2 of 5 rules learnt")
    review.press("Forget my progress")
    expect(page.locator(".contents .learnt")).to_have_count(0)

    page.locator("#finder-table textarea").press_sequentially("quante caselle")
    expect(page.locator("#finder-table .found li").first).to_contain_text("three stress boxes")
    expect(page.locator("#finder-table textarea")).to_have_value("quante caselle")


@pytest.mark.parametrize("language", ["it", "en"])
def test_each_cheat_sheet_prints_on_one_page_of_a4(page, edition, language):
    visit(page, edition.address(language, "08-reference"))
    page.evaluate("() => { window.print = () => {} }")
    for game in ("fate", "lornan"):
        Player(page, f"#{game}-sheet")["[data-print]"].click()
        expect(page.locator(f".rb-print .cheat.{game}")).to_be_attached()
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


# The first game's progress and every one of its answers are between the running head and the screen's foot.
ALL_IN_VIEW = """(table) => [...table.querySelectorAll(".acts-strip, .desk button, .primary")]
  .map((one) => one.getBoundingClientRect())
  .every(({ top, bottom }) => top >= 48 && bottom <= innerHeight)"""


def test_the_first_game_on_a_phone_in_ones_own_words(page, edition):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, edition.address("it", "00-first-game"))
    game, audited = Player(page, "#game-table"), set()
    while not game["a.primary"].count():
        title = game["h3"].text_content()
        assert game.table.evaluate(ALL_IN_VIEW), title
        assert page.evaluate(TOO_SMALL, THUMB_PX) == []
        pieces = {one for one in (".hand", ".ideas", ".six", ".map", ".doing") if game[one].count()}
        if pieces - audited:
            assert violations(page, "#game-table") == []
            audited |= pieces
        if game["textarea"].count():
            expect(game["textarea"]).to_have_value("")
            game["textarea"].fill("Le <mie> parole")
            if title == "Dai un nome alla ferita":
                visit(page, edition.address("en", "00-first-game"))
                expect(game["textarea"]).to_have_value("Le <mie> parole")
            game.press_the_main_button()
        else:
            game.click_and_wait(game[".desk button"].first)
    expect(game[".ending h3"]).to_have_text("This isn’t over")
    expect(game[".ending p.story"]).to_have_text("“Le <mie> parole”")
    expect(game[".card.consequence"]).to_contain_text("Le <mie> parole")
    assert violations(page, "#game-table") == []
    game.click_and_wait(game["[data-key=replay]"])
    expect(game[".toolbar"].first).to_contain_text("Free dice")
    assert game.table.evaluate(ALL_IN_VIEW)
