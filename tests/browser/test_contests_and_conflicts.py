import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, visit, wake

pytestmark = pytest.mark.slow


def test_a_contest_is_played_to_the_end(page, edition):
    visit(page, edition.address("en", "03-contests"))
    player = Player(page, "#chase-table")
    player.table.get_by_label("The approach for Vera").select_option(label="Clever +2")
    expect(player[".series"]).to_contain_text("50%")
    player.roll("0 0 0 0/0 0 0 0")
    player.press("Accept")
    expect(player[".cards"]).to_contain_text("A market in the street")
    expect(player[".chart .scatterlayer .point"]).to_have_count(4)
    player.tick("real-dice")
    player.follow_the_main_button()
    expect(player[".ending h4"]).to_contain_text("wins")
    expect(player[".series"]).to_contain_text("100%")


def test_the_house_is_played_to_the_end_on_a_phone(page, edition):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, edition.address("it", "04-conflicts"))
    player = Player(page, "#house-table")
    player['[data-key="zone:kitchen"]'].press("Enter")
    player.press("Spostati gratis")
    expect(player[".zone.here"]).to_contain_text("Cucina")
    page.reload()
    wake(page)
    expect(player[".zone.here"]).to_contain_text("Cucina")
    player.follow_the_main_button()
    expect(player[".aftermath"]).to_contain_text("Tutto lo stress")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
