"""Plays a table in a real page."""

import json
import os
import shutil
from itertools import cycle, islice

from playwright.sync_api import expect

STORM = "voila/render/en/02-challenges.ipynb"
KEY = "rulebook:scene:storm-ship"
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


def moves(page):
    """The storm ship's moves, as the browser has stored them."""
    return [one["move"] for one in json.loads(page.evaluate("key => localStorage[key]", KEY))["moves"]]


class Player:
    """Acts only on a table that has answered, since a move made on an older drawing is dropped."""

    def __init__(self, page, table="#storm-table"):
        self.page, self.table = page, page.locator(table)

    def __getitem__(self, selector):
        return self.table.locator(selector)

    def wait_for_the_answer(self):
        # In JupyterLab the table is itself the element that is marked.
        expect(self[":scope[data-unanswered], [data-unanswered]"]).to_have_count(0)

    def click(self, control):
        self.wait_for_the_answer()
        control.click()
        self.wait_for_the_answer()

    def press(self, *labels):
        for label in labels:
            self.click(self.table.get_by_role("button", name=label).first)

    def tick(self, *keys):
        for key in keys:
            self.click(self[f'[data-key="{key}"]'])

    def unfold(self, *summaries):
        for summary in summaries:
            self.click(self["summary"].filter(has_text=summary).first)

    def roll(self, faces, label="Roll for"):
        self.wait_for_the_answer()
        self['[data-key="real-dice"]'].check()
        # A table takes only one press before Python has drawn it.
        expect(self["[data-predrawn]"]).to_have_count(0)
        self.press(label)
        for at, throw in enumerate(faces.split("/"), 1):
            self[f'[data-key="real:{at}"] [name=faces]'].fill(throw)
            self.page.keyboard.press("Enter")
            self.wait_for_the_answer()
        expect(self["[name=faces]"]).to_have_count(0)

    def press_the_main_button(self):
        self.click_and_wait(self[".primary"].first)

    def click_and_wait(self, control):
        """Unlike `click`, this fails if the click never reached Python."""
        root = self["[data-heard]"]
        self.wait_for_the_answer()
        heard = root.get_attribute("data-heard")
        self.click(control)
        expect(root).not_to_have_attribute("data-heard", heard)

    def follow_the_main_button(self):
        """To the ending, as a beginner would get there."""
        desk = self[".desk"]
        for _ in range(400):
            self.wait_for_the_answer()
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
