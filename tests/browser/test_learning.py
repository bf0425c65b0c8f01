import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, turn_by, visit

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
    expect(player[".feedback.wrong a"]).to_contain_text("The modifier")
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
