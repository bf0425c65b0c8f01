import pytest
from playwright.sync_api import expect

from tests.browser.lag import lagging
from tests.browser.player import KEY, STORM, Player, moves, visit, wake
from tests.servers import rulebook

pytestmark = pytest.mark.slow
# While the line is deaf, nothing from the kernel gets through.
BAD_LINE = """window.line = {};
window.WebSocket = class extends WebSocket {
  constructor(...parts) {
    super(...parts);
    line.socket = this;
    this.addEventListener("message", (event) => {
      if (!line.deaf) return;
      event.stopImmediatePropagation();
      const text = typeof event.data === "string" ? event.data : new TextDecoder().decode(event.data);
      line.lost ||= text.includes('"save"');
    });
  }
};"""
# Timers that come late, as in a background tab; and a script that is slow to load, as on an old phone.
SLOW_BROWSER = """const soon = setTimeout, address = URL.createObjectURL;
window.setTimeout = (then, ms, ...rest) => soon(then, ms === 100 ? 5000 : ms, ...rest);
URL.createObjectURL = (blob) => {
  URL.createObjectURL = address;
  return address(new Blob(["await new Promise((done) => setTimeout(done, 2500));", blob], blob));
};"""


def test_a_slow_browser_still_gets_its_tables(page, book):
    page.add_init_script(SLOW_BROWSER)
    visit(page, book.url + STORM)
    Player(page).roll("+ 0 0 0")


def test_on_a_slow_line_every_move_that_waits_for_the_last_answer_is_made(page, edition):
    page.add_init_script(lagging(300))
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    player.roll("- - - -")
    player.unfold("Invoke an aspect")
    player.press("+2: Decks awash")
    player.press_the_main_button()
    player.tick("undo", "undo", "redo")
    assert moves(page) == ["act", "invoke"]


def test_a_reload_a_change_of_language_and_a_second_tab_lose_no_move(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    player.roll("+ 0 0 0")
    player.press("Take the success")
    player.roll("0 0 0 0")
    page.reload()
    wake(page)
    expect(player[".verdict"]).to_contain_text("Tie")

    page.get_by_role("link", name="Italiano").click()
    expect(player[".verdict"]).to_contain_text("Pareggio")
    expect(player.table).to_be_in_viewport()

    tab = page.context.new_page()
    visit(tab, edition.address("en", "02-challenges"))
    Player(tab).press("Succeed at a minor cost")
    expect(player[".stage.settled"]).to_have_count(2)


def test_a_dead_kernel_or_server_gets_a_banner_and_a_way_back(page, tmp_path):
    with rulebook(tmp_path) as server:
        visit(page, server.url + STORM)
        player, banner = Player(page), page.locator(".rb-banner")
        player.roll("+ + 0 0")
        (kernel,) = server.kernels()
        kernel.kill()
        expect(banner).to_contain_text("Your moves are saved")
        with page.expect_navigation():
            banner.get_by_role("button").click()
        player.press("Take the success")
        expect(player[".stage.settled"]).to_have_count(1)

        kernels = server.kernels()
        server.stop()
        assert not any(kernel.is_running() for kernel in kernels)
        banner.get_by_role("button").click()
        expect(banner).to_contain_text("server isn’t running")
        server.start()
        with page.expect_navigation():
            banner.get_by_role("button").click()
        expect(player[".stage.settled"]).to_have_count(1)


def test_the_banner_goes_when_a_slow_kernel_answers(page, tmp_path):
    with rulebook(tmp_path) as server:
        visit(page, server.url + STORM)
        (kernel,) = server.kernels()
        kernel.suspend()
        expect(page.locator(".rb-banner")).to_be_visible()
        kernel.resume()
        expect(page.locator(".rb-banner")).to_have_count(0)
        Player(page).roll("+ 0 0 0")


def test_a_dropped_socket_is_reported_and_the_move_that_it_swallowed_comes_back(page, book):
    page.add_init_script(BAD_LINE)
    visit(page, book.url + STORM)
    player, banner = Player(page), page.locator(".rb-banner")
    player.roll("+ + 0 0")
    page.evaluate("line.deaf = true")
    player.table.get_by_role("button", name="Take the success").click()
    page.wait_for_function("line.lost")
    page.evaluate("line.socket.close()")
    expect(banner).to_contain_text("Your moves are saved")
    page.evaluate("line.deaf = false")
    expect(player[".stage.settled"]).to_have_count(1)
    expect(banner).to_have_count(0)
    page.reload()
    wake(page)
    expect(player[".stage.settled"]).to_have_count(1)


def test_a_fast_double_click_makes_one_move_and_spends_one_point(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    # With time for the page to be redrawn in between, and then with none.
    player[".desk .primary"].dblclick(delay=120)
    player.unfold("Invoke")
    paid = player['[data-key^="invoke:"][data-key$=":paid"]']
    paid.first.evaluate("button => { button.click(); button.click() }")
    expect(player[".sum"].first).to_contain_text("invo")
    player.press("Undo", "Redo")
    expect(player['[data-key="redo"]']).to_have_attribute("aria-disabled", "true")
    assert moves(page) == ["act", "invoke"]


def test_an_unreadable_save_is_kept_and_full_storage_is_reported(page, edition):
    visit(page, edition.address("en", "index"))
    page.evaluate("key => localStorage.setItem(key, '{cut sho')", KEY)
    visit(page, edition.address("en", "02-challenges"))
    player = Player(page)
    with page.expect_download() as download:
        player.press("Download the copy")
    assert download.value.path().read_text() == "{cut sho"
    player.roll("+ 0 0 0")
    assert "{cut sho" in page.evaluate("Object.values(localStorage)")

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    player.press("Take the success")
    expect(player[".unsaved"]).to_contain_text("aren’t being saved")


def test_a_reader_who_stops_to_think_keeps_the_connection_and_the_terminal_stays_quiet(page, tmp_path):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    with rulebook(tmp_path) as server:
        visit(page, server.url + STORM)
        page.wait_for_timeout(33_000)  # past the server's first ping
        assert [socket.is_closed() for socket in sockets] == [False]
        expect(page.locator(".rb-banner")).to_have_count(0)
        assert len(server.log.read_text().splitlines()) == 2
