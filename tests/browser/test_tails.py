"""A page's outputs come after its prose: in the same response standalone, and in a second one on Binder."""

import re
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request

import pytest
from playwright.sync_api import expect

from book.chapters import route
from tests.browser.player import Player, turn_pages, wake
from tests.proxy import buffering
from tests.servers import DIRECT, TAIL, like_binder, rulebook, wait_until

pytestmark = pytest.mark.slow
STORM = route("en", "02-challenges", "book/") + "?token=test"
GATE = """import os, time
def wait(_):
    while not os.path.exists({gate!r}):
        time.sleep(0.05)
get_ipython().events.register("pre_run_cell", wait)"""


def in_every_kernel(home, code):
    (startup := home / "ipython/profile_default/startup").mkdir(parents=True)
    (startup / "first.py").write_text(code)


@pytest.fixture
def gate(tmp_path):
    """No cell runs until this file exists."""
    in_every_kernel(tmp_path, GATE.format(gate=str(tmp_path / "gate")))
    return tmp_path / "gate"


@pytest.fixture
def binder(tmp_path):
    with like_binder(tmp_path, "--VoilaConfiguration.http_keep_alive_timeout=1") as server:
        yield server
    assert "Traceback" not in server.log.read_text()


def tail_of(server):
    return urljoin(
        server.url, re.search(TAIL, DIRECT.open(server.url + STORM, timeout=30).read().decode())[1]
    )


def test_behind_a_buffering_proxy_the_prose_shows_before_any_cell_has_run(page, gate, binder):
    with buffering(binder.url) as url:
        page.goto(url + STORM, wait_until="commit")
        expect(page.locator("main > section.prose").first).to_be_visible()
        expect(page.locator("[rel=next]")).to_be_visible()
        expect(page.locator("#storm-table .waking")).to_be_visible()
        expect(page.locator("body.executed")).to_have_count(0)
        gate.touch()
        wake(page)
        expect(page.locator("main > .slot#storm-table .widget")).to_have_count(1)
        Player(page).follow_the_main_button()
        page.goto("about:blank")
        wait_until(lambda: not binder.kernels(), 30)


def test_behind_a_buffering_proxy_pages_left_while_loading_leave_no_kernel(page, binder):
    with buffering(binder.url) as url:
        turn_pages(page, f"{url}{route('en', 'index', 'book/')}?token=test", 6)
        wait_until(lambda: len(binder.kernels()) == 1)
        page.goto("about:blank")
        wait_until(lambda: not binder.kernels())


@pytest.mark.parametrize(("serve", "folder"), [(rulebook, ""), (like_binder, "book/")])
def test_a_page_that_says_goodbye_while_its_cells_run_has_its_kernel_stopped_after_them(
    page, gate, tmp_path, serve, folder
):
    with serve(tmp_path) as server:
        page.goto(f"{server.url}{route('en', 'index', folder)}?token=test", wait_until="commit")
        expect(page.locator("main")).to_be_visible()
        # The line stays open, as a proxy may keep it, so the goodbye is all that the server has to go by.
        page.context.new_cdp_session(page).send("Fetch.enable", {"patterns": [{"urlPattern": "*/voila.js"}]})
        with page.expect_response("**/voila/api/left/*") as goodbye:
            page.evaluate("dispatchEvent(new Event('beforeunload'))")
        assert (goodbye.value.status, len(server.kernels())) == (204, 1)
        gate.touch()
        expect(page.locator("body.executed")).to_have_count(1)
        expect(page.locator(".broken")).to_have_count(0)
        wait_until(lambda: not server.kernels(), 30)
        assert "Traceback" not in server.log.read_text()


def test_a_reader_who_says_goodbye_but_stays_is_offered_a_reload(page, gate, tmp_path):
    with rulebook(tmp_path) as server:
        page.goto(server.url + route("en", "02-challenges"), wait_until="commit")
        expect(page.locator("main")).to_be_visible()
        with page.expect_response("**/voila/api/left/*"):
            page.evaluate("dispatchEvent(new Event('beforeunload'))")
        gate.touch()
        reload = page.locator("#storm-table").get_by_role("link", name="Reload the page")
        expect(reload).to_be_visible()
        expect(page.locator("main")).not_to_contain_text("ChallengeTable")
        reload.click()
        wake(page)
        Player(page).press_the_main_button()


def test_a_tail_that_nobody_asks_for_is_dropped_with_its_kernel(binder):
    tail = tail_of(binder)
    assert len(binder.kernels()) == 1
    wait_until(lambda: not binder.kernels())
    with pytest.raises(HTTPError, match="404"):
        DIRECT.open(tail + "?token=test")


def test_a_tail_keeps_its_line_alive_while_a_cell_is_slow(gate, binder):
    with DIRECT.open(tail_of(binder) + "?token=test", timeout=30) as answer:
        assert answer.read(3) == b"\n\n\n"
        gate.touch()
        assert b"widget-view" in answer.read()


def test_a_tail_is_only_for_a_reader_who_is_logged_in(binder):
    with DIRECT.open(tail := tail_of(binder)) as answer:
        assert "/user/x/login" in answer.url
    # This also waits for the kernel, which would log a traceback if it were stopped while starting.
    with DIRECT.open(Request(tail, headers={"Authorization": "token test"})) as answer:
        assert b"placeOutputs" in answer.read()


@pytest.mark.parametrize(("serve", "folder"), [(rulebook, ""), (like_binder, "book/")])
def test_a_cell_that_fails_says_so_in_its_own_place(page, tmp_path, serve, folder):
    in_every_kernel(tmp_path, "import widgets\nwidgets.ChallengeTable = None")
    with serve(tmp_path) as server:
        page.goto(f"{server.url}{route('en', '02-challenges', folder)}?token=test")
        expect(page.locator("#storm-table .broken")).to_contain_text("could not be set")
        expect(page.locator(".waking:visible")).to_have_count(0)
        page.goto("about:blank")
        wait_until(lambda: not server.kernels(), 30)
