"""Plays a table in a real page."""

import os
import shutil
from itertools import cycle, islice

from playwright.sync_api import expect

STORM = "voila/render/en/02-challenges.ipynb"
# The headless shell comes first: it has no windows to draw, and takes a third less CPU.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)
# On Back and Forward, the web edition's address changes while the old page is still on show.
HAS_TURNED = """() => {
  const { chapter } = document.documentElement?.dataset ?? {};
  return !chapter || location.pathname.replace(/\\/$/, "/index.html").endsWith(`/${chapter}.html`);
}"""


def launch(playwright):
    path = os.environ.get("RULEBOOK_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, OFFLINE])


def wake(page):
    """Has Python draw every table, as if the reader had been down the whole page."""
    page.wait_for_function(HAS_TURNED)
    expect(page.locator(".rb").first).to_be_attached()
    expect(page.locator(".slot:not(.setup, :has(.rb))")).to_have_count(0)
    # The web edition's tables are in its HTML, before any script is there to hear them.
    expect(page.locator("html[data-build]:not([data-listening])")).to_have_count(0)
    page.locator(".slot .rb").evaluate_all("all => all.forEach(one => one.dispatchEvent(new Event('focus')))")
    expect(page.locator(".waking:visible, .slot .rb:not([data-heard])")).to_have_count(0)
    expect(page.locator(".broken")).to_have_count(0)


def visit(page, url):
    page.goto(url)
    wake(page)


def turn_by(page, link):
    """In the web edition a click returns while the old page, with its tables awake, is still on show."""
    before = page.url
    link.click()
    expect(page).not_to_have_url(before)
    wake(page)


class Player:
    def __init__(self, page, table="#storm-table"):
        self.page, self.table = page, page.locator(table)

    def __getitem__(self, selector):
        return self.table.locator(selector)

    def press(self, *labels):
        for label in labels:
            self.table.get_by_role("button", name=label).first.click()

    def tick(self, *keys):
        for key in keys:
            self[f'[data-key="{key}"]'].click()

    def unfold(self, *summaries):
        for summary in summaries:
            self["summary"].filter(has_text=summary).first.click()

    def roll(self, faces, label="Roll for"):
        self['[data-key="real-dice"]'].check()
        # A table takes only one press before Python has drawn it.
        expect(self["[data-predrawn]"]).to_have_count(0)
        self.press(label)
        for at, throw in enumerate(faces.split("/"), 1):
            self[f'[data-key="real:{at}"] [name=faces]'].fill(throw)
            self.page.keyboard.press("Enter")
        expect(self["[name=faces]"]).to_have_count(0)

    def press_the_main_button(self):
        self.click_and_wait(self[".primary"].first)

    def click_and_wait(self, control):
        root = self["[data-heard]"]
        heard = root.get_attribute("data-heard")
        control.click()
        expect(root).not_to_have_attribute("data-heard", heard)

    def follow_the_main_button(self):
        """To the ending, as a beginner would get there."""
        desk = self[".desk"]
        for _ in range(400):
            if self[".ending"].count():
                return
            before = desk.text_content()
            desk.locator(".primary").click()
            expect(desk).not_to_have_text(before)
        raise AssertionError("no ending")


def turn_pages(page, url, times):
    """Leaves in turn as the prose arrives, as the scripts do, and once it can be played."""
    for moment in islice(cycle(("commit", "sent", "playable")), times):
        page.goto(url, wait_until="commit")
        if moment == "sent":
            page.wait_for_selector("body.executed")
        elif moment == "playable":
            wake(page)
