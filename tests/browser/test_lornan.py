import pytest
from playwright.sync_api import expect

from book import example
from rpgcore import Game
from rpgcore.files.links import pack
from tests.browser.player import Player, visit, wake

pytestmark = pytest.mark.slow


def test_the_bridge_is_stepped_through_and_the_lab_answers_while_it_counts(page, edition):
    visit(page, edition.address("en", "06-lornan-conflicts"))
    bridge = Player(page, "#bridge-table")
    bridge.press("Look for pairs", "Strike out twins")
    expect(bridge[".bone.struck"]).to_have_text(["20", "20"])
    bridge.press("Line them up", "Add the differences")
    expect(bridge[".block-scale [aria-current]"]).to_have_text("3 Initiation")
    bridge.tick("die:nives:0", "hand:1")
    expect(bridge[".wins"]).to_contain_text("Orso")
    page.reload()
    wake(page)
    expect(bridge[".wins"]).to_contain_text("Orso")
    bridge.follow_the_main_button()
    expect(bridge[".earned li"]).to_have_count(2)

    lab = Player(page, "#lab-table")
    expect(lab[".block .headline"]).to_contain_text("64.0%")
    for side in (0, 1):
        lab[f'[data-key="intent:{side}"]'].fill("40")
    expect(lab[".working"].first).to_be_visible()
    lab.tick("try:die")
    expect(lab[".block .headline"]).to_contain_text("64.0% (reading 1) and 36.5%")
    expect(lab['[data-key="intent:0"]']).to_have_value("12")
    lab[".block .chart"].scroll_into_view_if_needed()
    expect(lab[".block .chart .point"]).to_have_count(10)


def test_with_three_sides_the_margins_line_passes_through_no_other_die(page, edition):
    visit(page, f"{edition.address('en', '07-gm-table')}#{pack(example('lornan-dispute').but(seed=2))}")
    page.emulate_media(reduced_motion="reduce")
    player = Player(page, "#gm-table")
    while not player["line.gap"].count():
        player.press_the_main_button()
    crossed = """(table) => [...table.querySelectorAll("line.gap")].map((line) => {
      const { left, right, top, bottom } = line.getBoundingClientRect();
      const dice = [...table.querySelectorAll(".bone")].map((die) => die.getBoundingClientRect());
      const between = dice.filter((die) => die.left > left && die.right < right);
      return between.filter((die) => die.top < bottom && die.bottom > top).length;
    })"""
    for loser in player['label:has([data-group="loser"])'].all():
        loser.click()
        expect(player[".story-side"]).to_contain_text(f"{loser.text_content()} is blocked")
        assert set(player.table.evaluate(crossed)) == {0}


def test_enter_in_a_consequences_field_goes_on_even_with_a_life_at_stake(page, edition):
    storm = Game(example("lornan-storm"), seed=1)
    while storm.suggest().move != "inflict":
        storm.play(storm.suggest())
    visit(page, f"{edition.address('en', '07-gm-table')}#{pack(storm.history.scene)}")
    player = Player(page, "#gm-table")
    field = player['form[data-key^="inflict"] textarea'].first
    while not field.count():
        player.press_the_main_button()
    field.fill("Soaked to the bone")
    field.press("Enter")
    expect(player[".log"]).to_contain_text("Soaked to the bone")
