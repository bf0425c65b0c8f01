"""The web edition before Python is there, and when Python is lost."""

import pytest
from playwright.sync_api import expect

from book import example
from book.chapters import chapters
from rpgcore import Game
from rpgcore.files.saves import dump_save
from tests.browser.player import KEY, Player, moves
from tests.servers import wait_until
from tests.static_host import hosting

pytestmark = pytest.mark.slow
# What a table shows, with its fields' values. How its text is split into nodes doesn't matter.
SHAPES = """() => [...document.querySelectorAll(".rb .widget")].map((table) => [
  table.textContent.replace(/\\s/g, "").length > 0,
  ...[...table.querySelectorAll(":not(.chart *)")].map((one) => [
    one.parentElement.localName, one.localName, one.dataset.key, one.value, one.checked,
    one.children.length || one.localName === "textarea" ? "" : one.textContent,
  ].join()),
])"""
KEEP_THE_WORKER = """window.Worker = class extends Worker {
  constructor(...parts) { super(...parts); window.python = this; }
};"""


@pytest.fixture
def host(built_site):
    with hosting(built_site) as host:
        yield host


def before_python(page, host, chapter="02-challenges"):
    host.python_may_go.clear()
    page.goto(host.address("en", chapter))
    return Player(page)


def test_the_whole_book_reads_with_scripts_off(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        page.get_by_role("link", name="italiano").click()
        for _ in range([one.name for one in chapters("it")].index("02-challenges")):
            page.locator("[rel=next]").click()
        expect(page).to_have_title("Le sfide · Il manuale che si gioca")
        expect(page.locator("#storm-table .primary")).to_have_text("Tira per Ilario")
        expect(page.locator(".loading p:visible")).to_have_count(0)
        assert not [name for name, _ in host.sent if name.endswith(".pack")]


@pytest.mark.parametrize("language", ["it", "en"])
def test_python_draws_every_table_just_as_the_page_had_it(page, host, language):
    for name, _ in chapters(language):
        with page.context.browser.new_context(java_script_enabled=False) as plain:
            (unscripted := plain.new_page()).goto(host.address(language, name))
            predrawn = unscripted.evaluate(SHAPES)
        if name == "index":
            page.goto(host.address(language, name))
        else:
            page.locator("[rel=next]").click()
        expect(page.locator("html")).to_have_attribute("data-chapter", f"{language}/{name}")
        page.locator(".rb").evaluate_all("all => all.forEach((one) => one.dispatchEvent(new Event('focus')))")
        expect(page.locator("[data-predrawn], .working")).to_have_count(0)
        assert predrawn
        assert page.evaluate(SHAPES) == predrawn, name


def test_an_early_press_is_acknowledged_and_carried_out_once(page, host):
    player = before_python(page, host)
    player["summary"].filter(has_text="Keep it, send it").click()
    for _ in range(3):
        player[".primary"].click()
    player.table.get_by_label("Tano").first.click()
    expect(page.locator(".loading [role=status]")).to_contain_text(
        "Your move will be made", use_inner_text=True
    )
    expect(player["[data-waiting]"]).to_have_text("Roll for Ilario")
    host.python_may_go.set()
    expect(player[".desk"]).to_contain_text("Ilario has rolled")
    expect(player['[data-key="keep:download"]']).to_be_visible()
    expect(page.locator("[data-waiting], .loading p:visible")).to_have_count(0)
    assert moves(page) == ["act"]


def test_a_press_that_comes_even_before_the_scripts_is_kept(page, host):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    page.goto(host.address("en", "02-challenges"), wait_until="commit")
    player = Player(page)
    player[".primary"].click()
    expect(player["[data-waiting]"]).to_have_count(1)
    held[0].continue_()
    expect(player[".verdict"]).to_be_visible()


def test_early_typing_is_kept(page, host):
    before_python(page, host, "08-reference")
    finder = Player(page, "#finder-table")
    finder["textarea"].press_sequentially("how many boxes")
    host.python_may_go.set()
    expect(finder[".found li"].first).to_contain_text("stress box")
    expect(finder["textarea"]).to_have_value("how many boxes")


def test_a_returning_reader_never_plays_on_the_opening_position(page, host):
    game = Game(example("storm-ship"), seed=1)
    while game.suggest().move != "act" or not game.moves:
        game.play(game.suggest())
    page.goto(host.url + "licences.txt")
    page.evaluate("saved => localStorage.setItem(...saved)", [KEY, dump_save(game.history.scene)])
    player = before_python(page, host)
    player[".primary"].click()
    expect(player["[data-returning]"]).to_have_count(1)
    expect(page.locator(".loading p:visible")).not_to_contain_text("will be made")
    host.python_may_go.set()
    expect(player[".notice"]).to_contain_text("that press did nothing")
    expect(player[".stage.settled"]).to_have_count(1)
    assert moves(page) == [one.move for one in game.moves]


def test_a_slow_start_is_not_taken_for_a_scene_that_hangs(page, host):
    page.clock.install()
    before_python(page, host, "07-gm-table")
    page.clock.run_for(10_000)
    assert page.evaluate("localStorage['rulebook-opening']") is None


@pytest.mark.parametrize(("is_link", "delay"), [(True, 120), (False, 400)])
def test_a_slow_answer_shows_that_it_is_on_its_way(page, host, is_link, delay):
    page.add_init_script(KEEP_THE_WORKER)
    page.clock.install(time=0)
    page.goto(host.address("en", "07-gm-table"))
    page.locator("[data-offline]").wait_for()
    expect(page.locator("[data-predrawn]")).to_have_count(0)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.evaluate("python.postMessage = () => {}")
    if is_link:
        page.evaluate("dispatchEvent(new Event('hashchange'))")
    else:
        page.locator("main .rb button[data-handler]").first.dispatch_event("click")
    sign = page.locator("main .rb-working")
    page.clock.run_for(delay - 10)
    expect(sign).to_be_hidden()
    page.clock.run_for(20)
    expect(sign).to_be_visible()


def test_the_fonts_are_asked_for_before_any_style_needs_them(page, host):
    def fonts():
        return sorted(name.rpartition("/")[2] for name, _ in host.sent if name.endswith(".ttf"))

    page.route("**/book.css", lambda route: route.abort())
    page.goto(host.address("en", "04-conflicts"))
    # A page has loaded without waiting for these.
    wait_until(lambda: len(fonts()) >= 2)
    assert fonts() == ["CrimsonPro-Italic.ttf", "CrimsonPro.ttf"]


def test_a_cut_download_is_tried_again_with_real_progress(page, host):
    host.cuts = 8
    player = before_python(page, host)
    player[".primary"].click()
    expect(page.locator('.loading [data-state="retrying"]')).to_be_hidden()
    page.evaluate("""() => {
      window.seen = [];
      const [html, bar] = [document.documentElement, document.querySelector(".loading progress")];
      const note = () => seen.push([html.dataset.state, bar.value]);
      new MutationObserver(note).observe(html, { attributeFilter: ["data-state"] });
    }""")
    host.python_may_go.set()
    expect(player[".verdict"]).to_be_visible()
    states, progress = zip(*page.evaluate("seen"), strict=True)
    assert "retrying" in states
    assert len(set(progress)) > 5
    assert moves(page) == ["act"]


@pytest.mark.parametrize("storage", ["working", "full"])
def test_a_dead_worker_is_replaced_and_the_move_that_it_took_is_made(page, host, storage):
    page.add_init_script(KEEP_THE_WORKER)
    if storage == "full":
        page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full') }")
    page.goto(host.address("en", "02-challenges"))
    player = Player(page)
    player.table.scroll_into_view_if_needed()
    expect(player["[data-heard]"]).to_be_attached()
    player.roll("+ + 0 0")
    player[".primary"].evaluate("button => { python.terminate(); button.click() }")
    expect(page.locator('.loading [data-state="restarting"]')).to_be_visible()
    expect(player[".stage.settled"]).to_have_count(1)
    expect(player[".desk .primary"]).to_contain_text("Roll for Lia")
    player.press("Undo")
    expect(player[".verdict"]).to_contain_text("Success")


def test_a_browser_that_cannot_run_python_is_told_and_keeps_the_text(page, host):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.address("it", "02-challenges"))
    expect(page.locator(".loading p:visible")).to_contain_text("puoi leggere tutto, ma non giocare")
    page.locator("#storm-table .primary").click()
    page.locator("[rel=next]").click()
    expect(page.locator("h1")).to_contain_text("Le competizioni")
    assert not [name for name, _ in host.sent if name.endswith(".pack")]
