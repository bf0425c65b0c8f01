from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.absent import no_browser
from tests.browser.editions import EDITIONS, Voila, Web
from tests.browser.lag import LAG_MS, lagging
from tests.browser.player import PATIENCE_MS, launch
from tests.servers import rulebook
from tests.static_host import hosting


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error:
            no_browser("NO TEST RAN IN CHROMIUM: install it, or name one in RULEBOOK_CHROMIUM")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def book(browser, tmp_path_factory):
    with rulebook(tmp_path_factory.mktemp("book")) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="session")
def web_book(built_site):
    with hosting(built_site) as host:
        yield host


@pytest.fixture(params=EDITIONS)
def edition(request):
    """Runs a test in each edition, and starts only the server that it needs."""
    if request.param == "voila":
        return Voila(request.getfixturevalue("book"))
    return Web(request.getfixturevalue("web_book"))


@pytest.fixture
def page(browser):
    """Fails its test on an uncaught error, or on a request that would leave the machine."""
    context = browser.new_context(viewport={"width": 1280, "height": 900}, locale="en-GB")
    context.set_default_timeout(PATIENCE_MS)
    if LAG_MS:
        context.add_init_script(lagging(LAG_MS))
    problems = []

    def note_if_outward(request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "localhost":
            problems.append(f"request to {request.url}")

    # Only watched, as the browser resolves no other host. Routing would turn off its cache, and lose beacons.
    context.on("request", note_if_outward)
    context.on("weberror", lambda error: problems.append(error.error.stack or error.error.message))
    yield context.new_page()
    for tab in context.pages:
        tab.goto("about:blank")  # as a reader leaves, so that the kernel is stopped
    context.close()
    assert problems == []
