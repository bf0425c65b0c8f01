"""Times clicks in the largest and the longest games against the usual ones, and opens the largest files."""

import json
import statistics
import sys
import tempfile
from itertools import repeat
from pathlib import Path

from playwright.sync_api import sync_playwright

from book import every_example, example
from book.chapters import route
from rpgcore.files import links
from rpgcore.files.saves import dump_save
from rpgcore.files.shelf import KeptScene, shelf_of
from rpgcore.files.writing import as_toml
from rpgcore.scene import MOST_MOVES
from tests.benchmarks.clicks import CLICK, ONWARD, missed, report
from tests.browser.player import launch, visit
from tests.large_scenes import USUAL, crowded, long
from tests.servers import rulebook

MOST_RATIO, MOST_SILENT_MS, ROUNDS = 3, 1000, 3
# There is room left for the moves that are timed.
LATE = MOST_MOVES - 20
GM_CHAPTER, GM_TABLE = route("en", "07-gm-table"), "#gm-table"
CHAPTERS = {
    "challenge": ("02-challenges", "#storm-table"),
    "contest": ("03-contests", "#archery-table"),
    "conflict": ("04-conflicts", "#house-table"),
    "overcome": ("01-basics", "#overcome-table"),
    "lornan-conflict": ("06-lornan-conflicts", "#bridge-table"),
    "lornan-actions": ("05-lornan-actions", "#action-table"),
}
PLAYING = [ONWARD] * 3 + [("[data-key=undo][data-handler]", *ONWARD)] * 3
EDITING = [("[data-key='edit:undo']",), ("[data-key='edit:redo']",)] * 3
# From a file's or a link's arrival to the first frame with a sign of life, and to the one with the answer.
WATCH = """(table) => {
  const root = document.querySelector(`${table} .rb`), sign = document.querySelector(`${table} .rb-working`);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const when = (target, what) => new Promise((done) => new MutationObserver(done).observe(target, what))
    .then(frame).then(() => performance.now());
  const start = new Promise((done) => {
    for (const type of ["change", "hashchange"]) addEventListener(type, () => done(performance.now()), true);
  });
  const drawn = when(root, { subtree: true, childList: true });
  const first = Promise.race([drawn, when(sign, { attributeFilter: ["hidden"] })]);
  window.timed = Promise.all([start, first, drawn]).then(([from, ...ends]) => ends.map((end) => end - from));
}"""


def arrive(page, server, address, stored=()):
    page.goto(server.url + "nowhere")
    page.evaluate(
        "all => { sessionStorage.clear(); localStorage.clear(); Object.assign(localStorage, all) }",
        dict(stored),
    )
    visit(page, server.url + address)


def every_view(page, server, scene):
    """Goes to each view of a scene in turn, and yields its name, its table and a round of clicks."""
    chapter, table = CHAPTERS[scene.kind]
    # With an id of its own, it takes the example's place as a scene from a file would.
    saved = {f"rulebook:scene:{USUAL[scene.kind]}": dump_save(scene.but(id="mine"))}
    arrive(page, server, route("en", chapter), saved)
    yield "chapter", table, PLAYING
    if scene.kind == "challenge":
        page.evaluate(CLICK, [table, "[data-key='view:True']"])
        yield "players' view", table, PLAYING
    arrive(page, server, f"{GM_CHAPTER}#{links.pack(scene)}{links.FOR_PLAYERS}")
    yield "players' link", GM_TABLE, PLAYING
    shelf = {
        "rulebook:shelf:a": dump_save(shelf_of(KeptScene(scene=scene))),
        "rulebook:shelf-view": json.dumps({"name": "a", "tab": "play", "switches": {}}),
    }
    arrive(page, server, GM_CHAPTER, shelf)
    yield "Play", GM_TABLE, PLAYING
    page.locator("[data-key='tab:build']").click()
    page.locator("[data-key='edit:title']").fill("Another title")
    page.keyboard.press("Enter")
    page.locator("[data-key='edit:undo'][data-handler]").wait_for()
    yield "Build", GM_TABLE, EDITING


def clicks(pages, server, kind):
    """The three sizes are open together and take turns, so that a busy machine slows them alike."""
    scenes = example(USUAL[kind]).but(seed=1), crowded(kind).but(seed=1), long(kind, LATE).scene
    for (view, table, round_of_clicks), *_ in zip(
        *map(every_view, pages, repeat(server), scenes), strict=True
    ):
        times = {page: [] for page in pages}
        for page in pages:
            page.wait_for_function("!document.querySelector('.working')", timeout=120_000)
        for page in pages * ROUNDS:
            page.bring_to_front()
            times[page] += [page.evaluate(CLICK, [table, *wanted]) for wanted in round_of_clicks]
        usual, *large = map(statistics.median, times.values())
        figures = f"usual {usual:.0f} ms, crowded {large[0] / usual:.1f}×, long {large[1] / usual:.1f}×"
        report(f"{kind}, {view}", max(large) <= MOST_RATIO * usual, figures)


def largest():
    for kind in ("contest", "challenge", "conflict"):
        yield f"5,000 moves of a {kind}", long(kind, MOST_MOVES).scene
    yield "500 aspects on each sheet", crowded("conflict", aspects=500, on_each_sheet=500)
    yield "Names of 10,000 letters", crowded("conflict", name_length=10_000)
    examples = every_example()
    scenes = (KeptScene(scene=examples[at % len(examples)].but(id=f"s{at}")) for at in range(500))
    yield "A shelf of 500 scenes", shelf_of(*scenes)


def opening(page, server):
    def timed(name, hand_over):
        arrive(page, server, GM_CHAPTER)
        page.evaluate(WATCH, GM_TABLE)
        hand_over()
        first, done = page.evaluate("timed")
        assert not page.locator(".notice.refusal, .notice.fault").count(), name
        report(name, first <= MOST_SILENT_MS, f"first sign {first / 1000:.1f} s, open in {done / 1000:.1f} s")

    for name, stored in largest():
        file = {"name": "large.toml", "mimeType": "text/plain", "buffer": as_toml(stored).encode()}
        timed(f"{name}, file", lambda file=file: page.set_input_files("[data-key='shelf:upload']", file))
        if stored.kind != "shelf":
            link = links.pack(stored)
            timed(f"{name}, link", lambda link=link: page.evaluate("link => { location.hash = link }", link))


with tempfile.TemporaryDirectory() as home, rulebook(Path(home)) as book, sync_playwright() as playwright:
    browser = launch(playwright)
    tabs = [browser.new_page(viewport={"width": 1280, "height": 900}) for _ in range(3)]
    for part in sys.argv[1:] or [*CHAPTERS, "opening"]:
        if part == "opening":
            opening(tabs[0], book)
        else:
            clicks(tabs, book, part)
sys.exit(bool(missed))
