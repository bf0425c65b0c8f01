import pytest
from playwright.sync_api import expect

from book.chapters import route
from tests.browser.player import Player, visit, wake

pytestmark = pytest.mark.slow


def test_the_bridge_is_stepped_through_and_the_lab_answers_while_it_counts(page, book):
    visit(page, book.url + route("en", "06-lornan-conflicts"))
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
