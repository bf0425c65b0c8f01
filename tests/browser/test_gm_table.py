import re

import pytest
from playwright.sync_api import expect

from book import example
from rpgcore.files.links import pack
from rpgcore.files.validate import read
from rpgcore.files.writing import as_toml, plain_data
from tests.browser.player import Player, visit

pytestmark = pytest.mark.slow
MARKUP = '<a href="x">a</a><img src=x onerror=window.ran=1>'
INJECTED = ".widget :is(img:not([src$='.svg']), a:not(.rule))"


def at_the_table(page, url):
    visit(page, url)
    return Player(page, "#gm-table")


def test_an_example_is_taken_over_edited_kept_and_sent(page, edition):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, edition.address("en", "02-challenges") + "?token=SECRET")
    storm = Player(page)
    storm.roll("+ + + +")
    storm.unfold("Keep it, send it")
    storm.press("Open it on the GM’s table")
    gm = Player(page, "#gm-table")
    expect(gm[".verdict"]).to_contain_text("Success with style")
    expect(page).to_have_url(edition.address("en", "07-gm-table"))

    gm.tick("tab:build", "edit:stages:course")
    difficulty = gm['[data-key="edit:stages:course:difficulty"]']
    difficulty.fill("hard")
    gm.table.get_by_label("Hidden from the players").check()
    expect(gm[".mistake"]).to_contain_text("not “hard”")
    expect(difficulty).to_have_value("hard")
    gm.table.get_by_label("Title", exact=True).fill("The caravan")
    gm.tick("tab:send", "restart", "send:players")
    expect(gm[".sent"]).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(edition.address("en", "07-gm-table") + "#scene1.")
    with page.expect_download() as download:
        gm.tick("keep:download")
    assert 'title = "The caravan"' in download.value.path().read_text("utf-8")

    page.evaluate("link => location.assign(link)", link)
    expect(gm[".stages .stage-name"]).to_have_text(["Calm the passengers", "Mend the rigging"])
    expect(page.locator(".prose:visible, [data-key^='tab:']")).to_have_count(0)
    visit(page, edition.address("en", "07-gm-table"))
    gm.tick("tab:shelf")
    expect(gm[".shelf li"]).to_have_count(2)
    page.evaluate("link => location.assign(link)", link[:-40])
    expect(gm[".notice"]).to_contain_text("cut short")


def test_two_tabs_share_the_shelf_and_a_full_storage_is_reported(page, edition):
    first = at_the_table(page, edition.address("en", "07-gm-table"))
    first.tick("blank:contest")
    title = first.table.get_by_label("Title", exact=True)
    expect(title).to_have_value("A new contest")
    second = at_the_table(page.context.new_page(), edition.address("en", "07-gm-table"))
    second.table.get_by_label("Title", exact=True).fill("The race")
    second.tick("tab:shelf", "blank:challenge")
    expect(title).to_have_value("The race")

    # A write that this tab hasn't heard of yet, as when two land at the same moment.
    page.evaluate("""() => {
      const shelf = Object.keys(localStorage).filter((key) => key.startsWith("rulebook:shelf:"));
      const key = shelf.find((key) => localStorage[key].includes("The race"));
      localStorage[key] = localStorage[key].replace("The race", "Theirs");
    }""")
    title.fill("Mine")
    title.press("Enter")
    expect(first[".notice"]).to_contain_text("Both versions")
    second.tick("tab:shelf")
    expect(second[".shelf b"]).to_have_text(["Mine", "A new challenge", "Theirs"])

    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; )
        try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }
    }""")
    title.fill("Mine, with a much longer title")
    title.press("Enter")
    expect(first[".unsaved"]).to_contain_text("full or blocked")
    page.evaluate("for (const key of Object.keys(localStorage)) if (key >= 0) delete localStorage[key]")
    first.tick("tab:shelf")
    expect(first[".unsaved"]).to_have_count(0)
    expect(second[".shelf b"].first).to_have_text("Mine, with a much longer title")


def with_markup(name):
    def marked(value):
        if isinstance(value, dict):
            return (
                MARKUP
                if set(value) == {"it", "en"}
                else {k: MARKUP if k == "name" else marked(v) for k, v in value.items()}
            )
        return list(map(marked, value)) if isinstance(value, list) else value

    scene = example(name)
    return read(type(scene), marked(plain_data(scene)))


def test_names_from_a_file_or_a_link_stay_text_everywhere(page, edition):
    gm = at_the_table(page, f"{edition.address('en', '07-gm-table')}#{pack(with_markup('house'))}")
    gm.tick("tab:rehearse")
    gm[".chart"].first.scroll_into_view_if_needed()
    expect(gm[".chart .ytick"].first).to_have_text(re.compile('^<a href="x">a</a><img'))
    gm.tick("rehearse:run")
    expect(gm['[data-key="rehearse:run"]']).to_have_text("Go on")
    expect(gm[INJECTED]).to_have_count(0)
    for name in ("house", "storm-ship", "debate", "lornan-storm"):
        file = {
            "name": f"{MARKUP}.toml",
            "mimeType": "text/plain",
            "buffer": as_toml(with_markup(name)).encode("utf-16"),
        }
        gm.tick("tab:shelf")
        gm['[data-key="shelf:upload"]'].set_input_files(file)
        expect(gm[".notice"]).to_contain_text(MARKUP)
        for tab in ("build", "rehearse", "play"):
            gm.tick(f"tab:{tab}")
            expect(gm[f'[data-key="tab:{tab}"]']).to_have_attribute("aria-current", "page")
            expect(gm[INJECTED]).to_have_count(0)
        gm[".desk .primary"].click()
        expect(gm[".log"]).to_contain_text(MARKUP)
        expect(gm[INJECTED]).to_have_count(0)
    assert page.evaluate("window.ran") is None
