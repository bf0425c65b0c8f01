"""The same chapters under Jupyter's own server: as on Binder, and in JupyterLab."""

import shutil
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from book.server.binder import binder_address, binder_link
from tests.browser.player import Player, visit, wake
from tests.servers import ROOT, jupyter, like_binder, running, wait_until

pytestmark = pytest.mark.slow
OFFLINE_LAB = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@contextmanager
def run_in_jupyterlab(page, notebook, home):
    """Opens a copy of the notebook and chooses Run All Cells. The caller waits for the output it needs."""
    shutil.copy(notebook, home)
    with running(jupyter(home, "lab", *OFFLINE_LAB, cwd=home)) as server:
        page.goto(f"{server.url}lab/tree/{notebook.name}?token=test")
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        yield server
        # The page leaves first, so that it never sees its server stop.
        page.goto("about:blank")


def test_binder_gives_the_same_book_behind_a_prefix(page, tmp_path):
    (path,) = parse_qs(urlsplit(binder_link(binder_address("gh/me/book", "HEAD"), "en", "index")).query)[
        "urlpath"
    ]
    with like_binder(tmp_path) as server:
        visit(page, f"{server.url}{path}?token=test")
        expect(page.locator(".art")).to_be_visible()
        page.locator("#chapters").get_by_role("link", name="Challenges").click()
        wake(page)
        player = Player(page)
        player[".chart"].scroll_into_view_if_needed()
        expect(player[".chart .bars .point"]).to_have_count(4)
        player.follow_the_main_button()
        page.get_by_role("link", name="Italiano").click()
        expect(player[".ending"]).to_contain_text("Il finale")
        assert page.evaluate("[...document.fonts].filter(font => font.status == 'loaded').length") == 2
        wait_until(lambda: len(server.kernels()) == 1, 20)


def test_a_chapter_runs_in_jupyterlab(page, tmp_path):
    with run_in_jupyterlab(page, ROOT / "book/en/02-challenges.ipynb", tmp_path):
        expect(page.get_by_text("531441").last).to_be_attached()
        page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 900)")
        page.locator(".rb").first.focus()
        player = Player(page, ".rb:has-text('The storm ship')")
        player[".chart"].scroll_into_view_if_needed()
        expect(player[".chart .bars .point"]).to_have_count(4)
        player.follow_the_main_button()
