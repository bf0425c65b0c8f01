"""The storm ship in Firefox, and in WebKit, which is Safari's engine."""

from contextlib import ExitStack

import pytest

from book.chapters import route
from rpgcore.files.opening import open_scene
from tests.browser import drivers
from tests.browser.absent import no_browser
from tests.browser.visitor import Visitor
from tests.proxy import buffering
from tests.servers import like_binder, rulebook

pytestmark = pytest.mark.slow
TABLE = "#storm-table"


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    with rulebook(tmp_path_factory.mktemp("book")) as server:
        yield server.url + route("en", "02-challenges")
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def binder(tmp_path):
    with like_binder(tmp_path) as server, buffering(server.url) as url:
        yield f"{url}{route('en', '02-challenges', 'book/')}?token=test"


@pytest.fixture(params=["voila"])
def challenges(request):
    """The chapter's address in each edition. Each parameter names a fixture that serves one."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=[drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def visitor(request, challenges, tmp_path, monkeypatch):
    """A new browser, at the storm ship."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    (downloads := tmp_path / "Downloads").mkdir()
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(request.param(tmp_path))
        except drivers.Missing as missing:
            no_browser(f"NO TEST RAN IN {request.param.__name__.upper()}: install {missing}")
        driver.set_window_size(1280, 900)
        visitor = Visitor(driver, downloads)
        visitor.open(challenges)
        visitor.reach(f"{TABLE} .rb")
        yield visitor
        driver.get("about:blank")  # as a reader leaves, so that the kernel is stopped


def control(key):
    return f'{TABLE} [data-key="{key}"]'


def desk(visitor):
    visitor.find(f"{TABLE} .desk")
    return visitor.text(f"{TABLE} .desk")


def move(visitor, button=f"{TABLE} .desk .primary"):
    before = desk(visitor)
    visitor.click(button)
    visitor.until(lambda: desk(visitor) != before, "the move to be made")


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


def test_a_players_link_reaches_the_clipboard_and_opens_the_game(visitor):
    move(visitor)
    verdict = visitor.text(f"{TABLE} .verdict")
    visitor.click(f"{control('keep')} > summary", control("send:players"))
    box = visitor.find(f"{TABLE} textarea[data-link]")
    link = visitor.until(lambda: box.get_property("value"), "the link")
    # Or else the saved game could pass for the one in the link.
    visitor.driver.execute_script("localStorage.clear()")
    visitor.until(lambda: visitor.paste() == link, "the link to be pasted")

    visitor.open(link)
    visitor.reach(".rb")
    assert visitor.reach(".rb .verdict").is_displayed()
    assert visitor.text(".rb .verdict") == verdict


def test_a_downloaded_scene_can_be_uploaded_again(visitor):
    move(visitor)
    verdict = visitor.text(f"{TABLE} .verdict")
    visitor.click(f"{control('keep')} > summary", control("keep:download"))
    file = visitor.downloaded("*.toml")
    scene = open_scene(file.read_bytes())
    assert (scene.id, len(scene.moves)) == ("storm-ship", 1)

    move(visitor, control("undo"))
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
