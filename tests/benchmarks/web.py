"""The web edition beside stock Voilà, with a cold cache and gzip."""

import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from book.chapters import chapters
from tests.benchmarks.clicks import ONWARD, OWN_CLICKS, TABLES, clicks, missed, report
from tests.benchmarks.pages import stock_voila, times
from tests.browser.player import launch, wake
from tests.servers import BIN
from tests.static_host import Handler, hosting

RUNS = 5
DRAWN, ANSWERED, TURNED, READS_MB, ALL_MB = 0.2, 1.25, 0.35, 0.4, 10
MEDIAN_MS, WORST_MS, HEAP_MB = 100, 200, 128
SLOWER, BYTES_A_SECOND = 4, 10_000_000 / 8
NAMES = [one.name for one in chapters("en")]
# Presses the first table's button once it is painted. Gives the times of that and of the painted answer.
PRESS = """async (chapter) => {
  const until = (seen) => new Promise((done) => {
    const painted = () => setTimeout(() => done(performance.now()));
    const look = () => requestAnimationFrame(() => (seen() ? painted() : setTimeout(look, 10)));
    look();
  });
  const drawn = await until(() => document.querySelector(`[data-chapter="${chapter}"] .turn`));
  const root = document.querySelector(".rb:has(button[data-handler])");
  const button = root.querySelector(".primary") ?? root.querySelector("button[data-handler]");
  button.scrollIntoView({ block: "center" });
  button.click();
  const answered = await until(() => window.heardPress?.(root));
  if (root.querySelector(".notice")) throw new Error(root.querySelector(".notice").textContent);
  return [drawn, answered];
}"""
# Notes when the last press was sent, which is what the answer to it will have heard.
LISTEN = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.isPress) window.heardPress = (root) => root.dataset.heard >= JSON.parse(message.text).at;
  post.call(this, message);
};"""
TURN = f"""async (chapter) => {{
  const start = performance.now();
  window.heardPress = null;
  document.querySelector("[rel=next]").click();
  return (await ({PRESS})(chapter))[1] - start;
}}"""


def first_press(context, host, name):
    page = context.new_page()
    page.add_init_script(f"{LISTEN} window.timed = ({PRESS})('en/{name}')")
    page.goto(host.address("en", name), wait_until="commit")
    return page, page.evaluate("timed")


def one_run(browser, host):
    """For each chapter: drawn, first move answered, and a move answered on coming from the chapter before."""
    found = {name: [] for name in NAMES}
    for name, following in pairwise([*NAMES, None]):
        with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
            page, measured = first_press(context, host, name)
            found[name][:0] = measured
            if following:
                # A reader spends longer than this on a chapter.
                page.locator("[data-offline]").wait_for()
                page.locator("[rel=next]").scroll_into_view_if_needed()
                page.wait_for_timeout(2000)
                found[following].append(page.evaluate(TURN, f"en/{following}"))
    return found


def opening(browser, host):
    with tempfile.TemporaryDirectory() as home, stock_voila(Path(home)) as stock:
        times(browser, stock, "")
        runs = [
            (times(browser, stock, "")[1], one_run(browser, host), times(browser, stock, "")[1])
            for _ in range(RUNS)
        ]
    base = statistics.median(ms for before, _, after in runs for ms in (before, after))
    print(f"Stock Voilà: first control {base:.0f} ms")
    for name in NAMES:
        medians = map(statistics.median, zip(*(run[name] for _, run, _ in runs), strict=True))
        figures = list(zip(("drawn", "answered", "turned"), medians, (DRAWN, ANSWERED, TURNED), strict=False))
        said = ", ".join(f"{what} {ms:.0f} ms ({ms / base:.2f}×)" for what, ms, _ in figures)
        report(name, all(ms / base <= most for _, ms, most in figures), said)


def weight(browser, host):
    """To read, a page needs its HTML, styles, fonts and scripts, but neither Pyodide nor plotly."""
    for name in NAMES:
        with browser.new_context() as context:
            host.sent = []
            host.python_may_go.clear()
            (page := context.new_page()).goto(host.address("en", name))
            page.evaluate("document.fonts.ready")
            before = (
                sum(size for path, size in host.sent if "pyodide" not in path and "plotly" not in path) / 1e6
            )
            host.python_may_go.set()
            page.locator("[data-offline]").wait_for()
            whole = sum(size for _, size in host.sent) / 1e6
        report(
            name, before <= READS_MB and whole <= ALL_MB, f"{before:.2f} MB to read, {whole:.2f} MB in all"
        )


def playing(browser, host):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        (page := context.new_page()).goto(host.address("en", NAMES[0]))
        page.locator("[data-offline]").wait_for()
        for name in NAMES:
            if name != NAMES[0]:
                page.locator("[rel=next]").click()
            page.locator(f'html[data-chapter="en/{name}"]').wait_for()
            wake(page)
            page.wait_for_function("!document.querySelector('.working, [data-predrawn]')")
            wanted, tables = OWN_CLICKS.get(name, ONWARD), TABLES[name]
            taken = [ms for table in tables for ms in clicks(page, table, wanted, 60 // len(tables))]
            median, worst = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
            holds = median <= MEDIAN_MS and worst <= WORST_MS
            report(name, holds, f"median {median:.0f} ms, 95th percentile {worst:.0f} ms")
        heap = page.workers[0].evaluate("python._module.HEAPU8.length") / 1e6
        report("Python's heap", heap <= HEAP_MB, f"{heap:.0f} MB")


class SlowLine(Handler):
    one_line = threading.Lock()

    def write(self, body):
        for at in range(0, len(body), 32_768):
            with self.one_line:
                time.sleep(len(part := body[at : at + 32_768]) / BYTES_A_SECOND)
            self.wfile.write(part)


@contextmanager
def slowed(browser):
    """Chromium's own throttle leaves workers alone, so the pages' processes are paused 3/4 of the time."""
    inspector, is_over = browser.new_browser_cdp_session(), threading.Event()
    listed = inspector.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(one["id"]) for one in listed if one["type"] == "renderer"]

    def pause_and_resume():
        while not is_over.is_set():
            for act, seconds in (
                (psutil.Process.suspend, (SLOWER - 1) / 200),
                (psutil.Process.resume, 1 / 200),
            ):
                for one in filter(psutil.Process.is_running, renderers):
                    act(one)
                time.sleep(seconds)

    (thread := threading.Thread(target=pause_and_resume)).start()
    yield
    is_over.set()
    thread.join()


def on_a_slow_phone(browser, site):
    with (
        hosting(site, compresses=True, max_age=600, handler=SlowLine) as host,
        browser.new_context() as context,
    ):
        page = context.new_page()
        page.add_init_script(
            f"{LISTEN} window.timed = location.href.endsWith('html') && ({PRESS})('en/02-challenges')"
        )
        for visit in ("First", "Second"):
            # This gives the tab the process that the book will run in, and keeps all that is cached.
            page.goto(host.url + "en/manifest.json")
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
            with slowed(browser):
                page.goto(host.address("en", "02-challenges"), wait_until="commit")
                drawn, answered = page.evaluate("timed")
            report(
                f"{visit} visit, slowed",
                True,
                f"drawn {drawn / 1000:.1f} s, answered {answered / 1000:.1f} s",
            )
            page.locator("[data-offline]").wait_for()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run([BIN / "rulebook", "build", folder], check=True, capture_output=True)
        chromium = launch(playwright)
        with hosting(Path(folder), compresses=True, max_age=600) as pages:
            for measure in (weight, opening, playing, on_a_slow_phone):
                if measure.__name__ in sys.argv or not sys.argv[1:]:
                    measure(chromium, Path(folder) if measure is on_a_slow_phone else pages)
    sys.exit(bool(missed))
