"""What the reader has chosen, typed and stored outlasts the page, the browser and the server."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from book import example
from book.chapters import route
from rpgcore import Game
from rpgcore.fate.challenge.moves import Drop
from rpgcore.files.links import unpack
from rpgcore.files.saves import dump_save
from tests.browser.player import KEY, STORM, Player, moves, visit, wake
from tests.servers import rulebook, wait_until

pytestmark = pytest.mark.slow
ON_BINDER = {"BINDER_LAUNCH_HOST": "http://localhost:1/", "BINDER_PERSISTENT_REQUEST": "v2/gh/me/book/abc"}
A_PHONE = """navigator.share = async (data) => void (window.shared = data.url);
const matching = matchMedia;
window.matchMedia = (query) => matching(query.replace("(pointer: coarse)", "all"));"""


def reload(page):
    page.reload()
    wake(page)


def test_text_still_in_its_field_outlasts_a_reload(page, edition):
    visit(page, edition.address("en", "07-gm-table"))
    gm = Player(page, "#gm-table")
    gm.tick("blank:challenge")
    title = gm.table.get_by_label("Title", exact=True)
    title.fill("Half a wor")
    situation = gm.table.get_by_label("The situation")
    situation.press_sequentially("Night.\nRain")
    reload(page)
    expect(title).to_have_value("Half a wor")
    expect(situation).to_have_value("Night.\nRain")
    gm.tick("tab:shelf")
    expect(gm[".shelf b"]).to_have_text(["Half a wor"])


def test_two_tabs_keep_their_own_dice_half_typed_and_share_their_moves(page, edition):
    first, second = Player(page), Player(page.context.new_page())
    for player, faces in ((first, "+ +"), (second, "- - -")):
        visit(player.page, edition.address("en", "02-challenges"))
        player['[data-key="real-dice"]'].check()
        if not player["[name=faces]"].count():
            player.press("Roll for")
        player["[name=faces]"].fill(faces)
    for player, faces in ((first, "+ +"), (second, "- - -")):
        reload(player.page)
        expect(player["[name=faces]"]).to_have_value(faces)
    first["[name=faces]"].fill("+ + + +")
    first["[name=faces]"].press("Enter")
    expect(second[".verdict"]).to_contain_text("with style")


def test_one_download_brings_everything_to_another_browser(page, edition, tmp_path):
    page.add_init_script("(navigator.storage ?? {}).persist = async () => (window.asked = true)")
    visit(page, edition.address("en", "02-challenges"))
    Player(page).roll("+ + + +")
    visit(page, edition.address("en", "07-gm-table"))
    gm = Player(page, "#gm-table")
    assert not page.evaluate("window.asked")
    gm.tick("blank:contest", "tab:shelf")
    expect(gm[".warning"]).to_contain_text("Safari")
    assert page.evaluate("window.asked")
    with page.expect_download() as download:
        gm.tick("shelf:download")
    reload(page)
    expect(gm[".shelf b"]).to_have_count(1)
    expect(gm[".warning"]).to_have_count(0)

    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    reload(page)
    expect(gm[".shelf b"]).to_have_count(0)
    gm['[data-key="shelf:upload"]'].set_input_files(download.value.path())
    expect(gm[".shelf b"]).to_have_text(["A new contest"])
    visit(page, edition.address("en", "02-challenges"))
    expect(Player(page)[".verdict"]).to_contain_text("with style")


def test_a_phone_hands_a_link_to_its_share_sheet(page, edition):
    page.add_init_script(A_PHONE)
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    player.unfold("Keep it, send it")
    player.tick("send:players")
    page.wait_for_function("window.shared")
    expect(player["[data-link]"]).to_have_value(page.evaluate("shared"))


def test_a_stopped_binder_offers_a_launch_link_that_carries_the_game(page, tmp_path):
    with rulebook(tmp_path, **ON_BINDER) as server:
        visit(page, server.url + STORM)
        Player(page).roll("+ + 0 0")
        # This is how a hub answers for a server that it has stopped.
        page.route("**/voila/**", lambda request: request.fulfill(status=424))
        (kernel,) = server.kernels()
        kernel.kill()
        banner = page.locator(".rb-banner")
        link = urlsplit(banner.get_by_role("link", name="with my game").get_attribute("href"))
        expect(banner).not_to_contain_text("saved in this browser")
        with page.expect_download() as download:
            banner.get_by_role("button", name="Download everything").click()
    assert link.path == "/v2/gh/me/book/abc"
    chapter, _, fragment = parse_qs(link.query)["urlpath"][0].partition("#")
    assert chapter == route("en", "07-gm-table", "book/")
    assert [move.move for move in unpack(fragment).moves] == ["act"]
    assert list(json.loads(download.value.path().read_text())["stored"]) == [KEY]


def test_a_page_that_is_being_left_does_not_say_that_it_has_stopped(page, book):
    page.clock.install()
    visit(page, book.url + STORM)
    page.evaluate("dispatchEvent(new Event('beforeunload'))")
    page.clock.run_for(20_000)
    expect(page.locator(".rb-banner")).to_have_count(0)
    # If the reader stays after all, the kernel is gone, and the page must say so in the end.
    page.clock.run_for(60_000)
    expect(page.locator(".rb-banner")).to_be_visible()


@pytest.mark.parametrize(("persisted", "reloads"), [(False, 0), (True, 1)])
def test_a_page_that_was_left_reloads_when_it_is_brought_back_but_not_as_it_finishes_loading(
    page, book, persisted, reloads
):
    """A reload would cancel the reader's way to the next page."""
    visit(page, book.url + STORM)
    asked = page.evaluate(
        """(persisted) => {
          let asked = 0;
          navigation.onnavigate = (event) => { asked += 1; event.preventDefault(); };
          dispatchEvent(new Event("beforeunload"));
          dispatchEvent(new PageTransitionEvent("pageshow", { persisted }));
          return asked;
        }""",
        persisted,
    )
    assert asked == reloads


def test_a_move_made_just_after_another_tabs_follows_it(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    theirs = Game(example("storm-ship"))
    theirs.play(Drop(stage="course"))
    # A write that this tab hasn't heard of yet, as when two land at the same moment.
    page.evaluate("saved => localStorage.setItem(...saved)", [KEY, dump_save(theirs.history.scene)])
    player = Player(page)
    player.press("Roll for")
    expect(player[".stage"]).to_have_count(2)
    expect(player[".verdict"]).to_be_visible()
    wait_until(lambda: moves(page) != ["drop"])
    assert moves(page) == ["drop", "act"]
