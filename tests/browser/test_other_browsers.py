"""The storm ship in Firefox, and in WebKit, which is Safari's engine."""

from contextlib import ExitStack

import pytest

from book.chapters import route
from rpgcore.files.opening import open_scene
from tests.browser import drivers
from tests.browser.absent import no_browser
from tests.browser.editions import EDITIONS
from tests.browser.visitor import Visitor
from tests.proxy import buffering
from tests.servers import like_binder, rulebook
from tests.static_host import hosting

pytestmark = pytest.mark.slow
TABLE = "#storm-table"
in_the_web_edition = pytest.mark.parametrize("challenges", ["web"], indirect=True)


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    with rulebook(tmp_path_factory.mktemp("book")) as server:
        yield server.url + route("en", "02-challenges")
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def binder(tmp_path):
    with like_binder(tmp_path) as server, buffering(server.url) as url:
        yield f"{url}{route('en', '02-challenges', 'book/')}?token=test"


@pytest.fixture
def host(built_site):
    with hosting(built_site) as host:
        yield host


@pytest.fixture
def web(host):
    return host.address("en", "02-challenges")


@pytest.fixture(params=EDITIONS)
def challenges(request):
    """The chapter's address in each edition. Each parameter names a fixture that serves one."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=[drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def newcomer(request, tmp_path, monkeypatch):
    """A new browser, which has been nowhere yet."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    (downloads := tmp_path / "Downloads").mkdir()
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(request.param(tmp_path))
        except drivers.Missing as missing:
            no_browser(f"NO TEST RAN IN {request.param.__name__.upper()}: install {missing}")
        driver.set_window_size(1280, 900)
        yield Visitor(driver, downloads)


@pytest.fixture
def visitor(challenges, newcomer):
    """A new browser, at the storm ship."""
    newcomer.open(challenges)
    wake(newcomer)
    yield newcomer
    newcomer.driver.get("about:blank")  # as a reader leaves, so that the kernel is stopped


def wake(visitor, table=TABLE):
    """The web edition's tables can be seen before Python has drawn them."""
    visitor.until(lambda: visitor.reach(f"{table} .rb").get_attribute("data-heard"), f"{table} to be drawn")


def control(key):
    return f'{TABLE} [data-key="{key}"]'


def desk(visitor, table):
    visitor.find(f"{table} .desk")
    return visitor.text(f"{table} .desk")


def move(visitor, button=".desk .primary", table=TABLE):
    before = desk(visitor, table)
    visitor.click(f"{table} {button}")
    visitor.until(lambda: desk(visitor, table) != before, "the move to be made")


def test_the_storm_ship_is_played_to_its_end(visitor):
    for _ in range(100):
        move(visitor)
        if visitor.all(f"{TABLE} .ending"):
            break
    assert visitor.reach(f"{TABLE} .ending").is_displayed()
    assert not visitor.all(f"{TABLE} .stage:not(.settled)")


@pytest.mark.parametrize("challenges", ["binder"], indirect=True)
def test_on_binder_the_tables_arrive_after_the_prose(visitor):
    move(visitor)
    assert visitor.reach(f"{TABLE} .verdict").is_displayed()


def test_a_players_link_reaches_the_clipboard_and_opens_the_game(visitor, challenges):
    move(visitor)
    verdict = visitor.text(f"{TABLE} .verdict")
    visitor.click(f"{control('keep')} > summary", control("send:players"))
    box = visitor.find(f"{TABLE} textarea[data-link]")
    link = visitor.until(lambda: box.get_property("value"), "the link")
    assert link.startswith(challenges.replace("02-challenges", "07-gm-table") + "#")
    # Or else the saved game could pass for the one in the link.
    visitor.driver.execute_script("localStorage.clear()")
    visitor.until(lambda: visitor.paste() == link, "the link to be pasted")

    visitor.open(link)
    wake(visitor, "#gm-table")
    assert visitor.reach(".rb .verdict").is_displayed()
    assert visitor.text(".rb .verdict") == verdict


def test_a_downloaded_scene_can_be_uploaded_again(visitor):
    move(visitor)
    verdict = visitor.text(f"{TABLE} .verdict")
    visitor.click(f"{control('keep')} > summary", control("keep:download"))
    file = visitor.downloaded("*.toml")
    scene = open_scene(file.read_bytes())
    assert (scene.id, len(scene.moves)) == ("storm-ship", 1)

    move(visitor, '[data-key="undo"]')
    assert not visitor.all(f"{TABLE} .verdict")
    visitor.find(control("keep:upload")).send_keys(str(file))
    visitor.find(f"{TABLE} .verdict")
    assert visitor.text(f"{TABLE} .verdict") == verdict


def test_a_text_box_grows_with_its_text(visitor):
    field = f"{control('gm:add')} textarea"
    visitor.click(f"{control('gm')} > summary", f"{control('gm:add')} > summary", field)
    box = visitor.find(field)
    one_line = box.size["height"]
    box.send_keys("Lash the cargo down before it breaks loose. " * 4)
    visitor.until(lambda: box.size["height"] > one_line, "the box to grow")
    assert box.get_property("scrollHeight") <= box.get_property("clientHeight") + 1


@in_the_web_edition
def test_a_page_is_turned_and_turned_back_without_loading_a_new_document(visitor):
    move(visitor)
    verdict, title = visitor.text(f"{TABLE} .verdict"), visitor.driver.title
    visitor.driver.execute_script("window.isTheFirstDocument = true")
    visitor.click("a[rel=next]")
    wake(visitor, "#chase-table")
    assert visitor.driver.current_url.endswith("/en/03-contests.html")
    assert visitor.driver.title != title
    move(visitor, table="#chase-table")

    visitor.driver.back()
    visitor.until(lambda: visitor.driver.title == title, "the last page")
    visitor.until(lambda: visitor.sees("a[rel=next]"), "the place where that page was left")
    wake(visitor)
    assert visitor.text(f"{TABLE} .verdict") == verdict
    move(visitor)
    assert visitor.driver.execute_script("return window.isTheFirstDocument")


@in_the_web_edition
def test_the_book_goes_on_working_once_its_host_has_stopped(visitor, host, challenges):
    move(visitor)
    verdict = visitor.text(f"{TABLE} .verdict")
    visitor.find("[data-offline]:not([hidden])")
    # The connections that are already open outlive the listening socket.
    host.is_down = True
    host.shutdown()
    host.server_close()

    visitor.open(challenges)
    wake(visitor)
    assert visitor.text(f"{TABLE} .verdict") == verdict
    move(visitor)
    # A chapter, a language and a chart that this browser has never shown.
    visitor.open(host.address("it", "02-challenges"))
    visitor.click("a[rel=next]")
    wake(visitor, "#chase-table")
    move(visitor, table="#chase-table")
    visitor.reach("#chase-table .chart")
    visitor.find("#chase-table .chart .point")


def test_a_press_made_before_python_has_come_is_carried_out_once(host, web, newcomer):
    host.python_may_go.clear()
    newcomer.open(web)
    newcomer.click(f"{TABLE} .desk .primary", f"{TABLE} .desk .primary")
    newcomer.find(f"{TABLE} [data-predrawn] .primary[data-waiting]")
    host.python_may_go.set()
    newcomer.find(f"{TABLE} .verdict")
    move(newcomer, '[data-key="undo"]')
    assert not newcomer.all(f"{TABLE} .verdict")
