"""The browser has a newer Python, with only some of the standard modules. Nothing may miss the others."""

import json

import pytest
from playwright.sync_api import expect

from book import example
from rpgcore.files.writing import as_toml
from tests.browser.player import Player
from tests.fari_sheets import sheet, skills
from tests.servers import ROOT
from tests.static_host import hosting

pytestmark = pytest.mark.slow
WANDER = """
import random
from book.site.cells import BOOK, Cells
from widgets.hosts.worker import Widget

Widget._receive, presses = Widget.receive, 0
for path in sorted(BOOK.glob("it/*.ipynb")):
    cells = Cells(f"it/{path.stem}")
    for cell in cells.sources:
        if widget := cells.output(cell):
            reader, chance = Reader(widget, home="https://example.org/book/it/"), random.Random(cell)
            for _ in range(150 if cell == "gm-table" else 15):
                if reader.controls:
                    reader.press_anything(chance)
                    presses += 1
reader = Reader(Cells("it/02-challenges").output("storm-table"), home="https://example.org/book/it/")
assert reader.press("send:players").find("qr")
presses
"""
PLAYED = """
from book import every_example
from rpgcore import Game
import json

games = [Game(scene, seed=7) for scene in every_example()]
for game in games:
    while not game.is_over:
        game.play(game.suggest())
played = json.dumps([game.dumps() for game in games])
played
"""


@pytest.fixture
def python(page, built_site):
    with hosting(built_site) as host:
        page.goto(host.address("en", "07-gm-table"))
        expect(page.locator("[data-heard]")).to_be_attached()
        yield lambda code: page.workers[0].evaluate("code => python.runPython(code)", code)


def test_every_widget_takes_random_presses(python):
    assert python((ROOT / "tests/widgets/reader.py").read_text("utf-8") + WANDER) > 700


def test_a_seed_gives_the_same_file_in_both_editions(python):
    here = {}
    exec(PLAYED, here)
    assert json.loads(python(PLAYED)) == json.loads(here["played"])


@pytest.mark.usefixtures("python")
def test_files_are_read_and_refused_as_they_are_elsewhere(page):
    gm, duel = Player(page, "#gm-table"), as_toml(example("duel").but(title="Perché"))
    for file, says in (
        (duel.encode("utf-16"), "Perché"),
        (duel.encode("utf-8-sig"), "Perché"),
        (duel.encode("cp1252", "replace"), "Windows-1252"),
        (duel.replace("cast", "csat").encode(), "Did you mean"),
        (b"format = 1979-05-27T07:32:00Z\nkind = ", "ine 2"),
        (bytes(range(256)), "text"),
        (json.dumps(sheet(skills(Lore="4"))).encode(), "Lore: 4"),
    ):
        gm.tick("tab:shelf")
        expect(gm[".notice"]).to_have_count(0)
        gm['[data-key="shelf:upload"]'].set_input_files({"name": "a", "mimeType": "a/b", "buffer": file})
        expect(gm[".notice:not(.fault)"]).to_be_visible()
        expect(gm.table).to_contain_text(says)
