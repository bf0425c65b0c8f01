"""The web edition with its host gone, and when a new build arrives."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from book.chapters import chapters
from tests.browser.player import Player
from tests.servers import wait_until
from tests.static_host import hosting

pytestmark = pytest.mark.slow
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => (worker.onstatechange = changed));
  return worker?.state;
}"""


def stored(page, address):
    page.goto(address)
    expect(page.locator("[data-offline]")).to_be_visible()


def build_of(page):
    return page.locator("html").get_attribute("data-build")


def test_after_one_visit_a_phone_plays_everything_with_the_host_gone(page, built_site):
    page.set_viewport_size({"width": 360, "height": 740})
    with hosting(built_site) as host:
        stored(page, host.url)
        packs = [name for name, _ in host.sent if name.endswith(".pack")]
        assert len(packs) == len(set(packs)) == 5
        host.is_down = True
    page.goto(host.url)
    expect(page).to_have_url(host.address("en", "index"))
    for language in ("en", "it"):
        for name, _ in chapters(language):
            if name != "index":
                page.locator("[rel=next]").click()
            expect(page.locator("html")).to_have_attribute("data-chapter", f"{language}/{name}")
            page.locator(".rb").first.scroll_into_view_if_needed()
            expect(page.locator("[data-heard]").first).to_be_attached()
        page.goto(host.address("it", "index"))

    page.goto(host.address("en", "00-first-game"))
    game = Player(page, "#game-table")
    expect(game["[data-heard]"]).to_be_attached()
    while not game["a.primary"].count():
        game.press_the_main_button()
    page.goto(host.address("en", "02-challenges"))
    storm = Player(page)
    storm[".chart"].scroll_into_view_if_needed()
    expect(storm[".chart .main-svg"].first).to_be_visible()
    storm.follow_the_main_button()
    storm.unfold("Keep it, send it")
    storm.press("Open it on the GM’s table")
    expect(page.locator("#gm-table .ending")).to_be_visible()
    assert page.evaluate("document.fonts.check('20px \"Crimson Pro\"')")


def test_a_phone_can_install_it(page, built_site):
    with hosting(built_site) as host:
        stored(page, host.address("it", "03-contests"))
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        manifest = found["manifest"]
        assert (found["errors"], manifest["display"], manifest["scope"]) == ([], "kStandalone", host.url)
        assert manifest["startUrl"] == host.address("it", "index")
        assert [page.request.get(icon["url"]).body()[1:4] for icon in manifest["icons"]] == [b"PNG"] * 2


def next_build(site, folder):
    """As if the scripts and a heading had changed: nothing is left under the old names."""
    shutil.copytree(site, folder)
    build = re.search(r'BUILD = "(\w+)"', (folder / "service-worker.js").read_text())[1]
    moved = [next(folder.glob(f"assets/*/{name}")).parent for name in ("main.js", "book.pack", "plotly.js")]
    for file in (*folder.rglob("*.html"), folder / "service-worker.js"):
        text = file.read_text("utf-8").replace(build, "second").replace(">Contests<", ">New contests<")
        for old in moved:
            text = text.replace(old.name, f"new-{old.name}")
        file.write_text(text, "utf-8")
    for old in moved:
        old.rename(old.with_name(f"new-{old.name}"))
    return folder


def test_a_new_build_waits_for_the_next_page_and_is_never_mixed_with_the_old(page, built_site, tmp_path):
    with hosting(built_site, max_age=600) as host:
        stored(page, host.address("en", "02-challenges"))
        old, player = build_of(page), Player(page)
        page.evaluate("window.sameDocument = true")
        host.folder = next_build(built_site, tmp_path / "next")

        # The host's cache still has one page of the old build.
        host.stale = {"it/01-basics.html": built_site / "it/01-basics.html"}
        assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
        host.stale, host.sent = {}, []
        assert page.evaluate(CHECK_FOR_UPDATE) == "activated"
        assert not [name for name, _ in host.sent if name.endswith("python.pack")]

        player.roll("+ + 0 0")
        player[".chart"].scroll_into_view_if_needed()
        expect(player[".chart .main-svg"].first).to_be_visible()
        assert (build_of(page), page.evaluate("window.sameDocument")) == (old, True)

        host.is_down = True
        page.locator("[rel=next]").click()
        expect(page.locator("h1")).to_contain_text("New contests")
        assert (build_of(page), page.evaluate("window.sameDocument")) == ("second", None)
        page.go_back()
        player.table.scroll_into_view_if_needed()
        expect(player[".verdict"]).to_contain_text("Success")
        assert build_of(page) == "second"
        page.reload()
        # Playwright's own wait would take a promise for a yes.
        wait_until(lambda: len(page.evaluate("caches.keys()")) == 1)
        assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == ["second"]
