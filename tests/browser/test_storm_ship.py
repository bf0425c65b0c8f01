import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, turn_by, visit, wake

MARKUP = '<img src=x onerror="window.ran=1"> <a href="x">{0}</a>'


# The storm is the one browser game that `make test` plays, once in each edition.
@pytest.mark.parametrize("table", ["#storm-table", pytest.param("#tower-table", marks=pytest.mark.slow)])
def test_a_newcomer_on_a_phone_picks_italian_and_plays_to_the_end(page, edition, table):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, edition.url)
    turn_by(page, page.get_by_role("link", name="Leggi in italiano"))
    expect(page).to_have_title("Il manuale che si gioca")
    turn_by(page, page.get_by_role("link", name="Le sfide"))
    player = Player(page, table)
    player.follow_the_main_button()
    expect(player[".ending .stamp"]).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.slow
def test_the_storm_ship_with_every_kind_of_move(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    player.press("Create an advantage first")
    player.tick("aim:discover")
    player.roll("+ + 0 0")
    player.press("Take 2 free invocations")
    expect(player[".aside .cards"]).to_contain_text("2 free invocations")

    player.tick("help:lia")
    player.roll("- - 0 0")
    expect(player[".verdict"]).to_contain_text("1 short")
    player.press("+2: A lull")
    expect(player[".verdict"]).to_contain_text("1 shift over")
    player.unfold("Invoke an aspect")
    player.press("+2: Ship’s cook", "Take the success and the boost")

    player.roll("1 1 2 3")
    player.press("+2: Many willing hands")
    player.unfold("Succeed anyway")
    player[".desk [name=text]"].fill(MARKUP)
    player.press("Succeed at a serious cost")

    player.roll("- - - -")
    player.roll("0 0 0 0", "Reroll: A lull")
    player.press("Accept the failure", "Tell the ending")
    expect(player[".ending h4"]).to_have_text("Safe, sound and lost")
    expect(player[".ending"]).to_contain_text(MARKUP)
    expect(player["img:not([src$='.svg'])"]).to_have_count(0)

    player[".log a"].filter(has_text="How a challenge ends").first.click()
    expect(page.locator("#rule-card")).to_contain_text("by counting successes")
    expect(page.locator("#rule-card")).to_be_in_viewport()


@pytest.mark.slow
def test_the_players_view_hides_a_stage_from_the_page_and_survives_a_reload(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    player.unfold("Behind the GM’s screen", "Add a stage")
    player.table.get_by_placeholder("Pump out").fill("Dodge the kraken")
    player.press("Add it, hidden")
    player[".chart"].scroll_into_view_if_needed()
    expect(player[".chart .bars .point"]).to_have_count(5)
    player.tick("view:True")
    expect(player[".chart .bars .point"]).to_have_count(4)
    assert "kraken" not in page.content()
    page.reload()
    wake(page)
    assert "kraken" not in page.content()
    player.tick("view:False")
    expect(player[".stage.hidden"]).to_contain_text("Dodge the kraken")


@pytest.mark.slow
def test_a_double_click_is_one_move_and_typing_survives_a_redraw(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    player.roll("- - - -")
    player.unfold("Invoke an aspect", "Succeed anyway")
    player[".desk [name=text]"].fill("Half a thought")
    # Slow enough for the redraw to put another aspect's button under the pointer.
    player.table.get_by_role("button", name="+2: Decks awash").dblclick(delay=150)
    player.tick("payer:tano")
    expect(player[".desk"]).to_contain_text("Tano can give +2")
    expect(player[".verdict"]).to_contain_text("2 short")
    expect(player[".desk [name=text]"]).to_have_value("Half a thought")


@pytest.mark.slow
def test_the_keyboard_keeps_its_place(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    player['[data-key="who:ilario"]'].press("ArrowRight")
    expect(player['[data-key="who:lia"]']).to_be_focused()
    player.table.get_by_role("button", name="Roll for Lia").press("Enter")
    expect(player[".verdict"]).to_be_visible()
    expect(player[".desk"]).to_be_focused()
