"""Times the contest chart for eight sides, from a click to its new points on the page."""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from book import example
from book.chapters import route
from rpgcore import Game
from rpgcore.fate.contest.moves import Accept, RollExchange
from rpgcore.files.saves import dump_save
from tests.browser.player import launch, visit
from tests.servers import rulebook
from tests.storm import faces, play

TARGET_MS = 300
CLICK_AND_WAIT = """([key, points]) => new Promise((done) => {
  const table = document.querySelector("#archery-table"), start = performance.now();
  const drawn = () => table.querySelectorAll(".scatterlayer .point").length === points;
  const look = () => requestAnimationFrame(() => (drawn() ? done(performance.now() - start) : look()));
  table.querySelector(`[data-key="${key}"]`).click();
  look();
})"""


def long_contest():
    """Sixteen exchanges, which leave all eight sides on two victories."""
    scene = example("archery")
    cast = tuple(one.but(id=f"{one.id}{copy}") for copy in (1, 2) for one in scene.cast)
    game = Game(scene.but(cast=cast))
    for leader in cast * 2:
        efforts = (one.but(faces=faces(one.by == leader.id)) for one in game.state.efforts.values())
        play(game, RollExchange(efforts=tuple(efforts)), Accept(text="Bullseye"))
    return game.history


with tempfile.TemporaryDirectory() as home, rulebook(Path(home)) as server, sync_playwright() as playwright:
    page = launch(playwright).new_page(viewport={"width": 1280, "height": 900})
    page.goto(server.url + "nowhere")
    page.evaluate(
        "save => localStorage.setItem('rulebook:scene:archery', save)", dump_save(long_contest().scene)
    )
    visit(page, server.url + route("en", "03-contests"))
    page.locator("#archery-table .chart").scroll_into_view_if_needed()
    page.locator("#archery-table .scatterlayer .point").first.wait_for()
    times = [page.evaluate(CLICK_AND_WAIT, click) for click in [["undo", 8 * 16], ["redo", 8 * 17]] * 20]
    page.goto("about:blank")

median, worst = statistics.median(times), max(times)
print(f"Contest chart, 8 sides, 16 exchanges: median {median:.0f} ms, worst {worst:.0f} ms")
sys.exit(worst > TARGET_MS)
