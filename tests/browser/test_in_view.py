"""On a phone, a cause and its effect are on screen together."""

import pytest
from playwright.sync_api import expect

from book import every_example, example
from rpgcore.files.links import pack
from tests.browser.editions import cases, only_in
from tests.browser.player import Player, visit
from tests.browser.test_access import violations

pytestmark = pytest.mark.slow
PHONE = {"width": 360, "height": 740}
# Whether a line of text can be read: it is on screen, and nothing lies over it.
SEEN = """(element) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    const [line] = range.getClientRects();
    const { data, parentElement } = texts.currentNode;
    if (!line?.width || !data.trim() || parentElement.closest(".spoken")) continue;
    const [x, y] = [line.left + line.width / 2, line.top + line.height / 2];
    return element.contains(document.elementFromPoint(x, y));
  }
  return false;
}"""
# What a move has led to, in any kind of scene. Whichever of these a table has must be seen.
RESULTS = ".verdict, .ending h4, [data-news]"
UNSEEN = f"""(table) => {{
  const seen = {SEEN};
  const result = table.querySelector({RESULTS!r}) ?? table.querySelector(".desk");
  const wanted = [result, table.querySelector(".primary")];
  const unseen = wanted.filter((one) => one && !seen(one)).map((one) => one.textContent.slice(0, 80));
  // The badge on a Lornan die is meant to stick out.
  const buttons = [...table.querySelectorAll(".button:not(:has(.bone))")];
  const cramped = buttons.filter((one) => one.scrollWidth > one.clientWidth + 1);
  unseen.push(...cramped.map((one) => `cramped: ${{one.textContent}}`));
  return document.documentElement.scrollWidth > innerWidth ? [...unseen, "too wide"] : unseen;
}}"""
TABLES = {
    "01-basics": "overcome approaches invoking advantage boosts compels stunts help",
    "02-challenges": "storm tower",
    "03-contests": "chase archery debate",
    "04-conflicts": "duel harm house shoot-out interrogation",
    "05-lornan-actions": "action",
    "06-lornan-conflicts": "bridge duel dispute storm",
}


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    page.emulate_media(reduced_motion="reduce")
    return page


def lost_from_view(player):
    """Follows the main button to the end, and lists whatever was then off the screen."""
    lost = []
    for presses in range(400):
        if presses and has_ended(player):
            return lost
        if not player[".primary"].count():
            # A lesson on invoking has no main button until the reader has invoked.
            player.click_and_wait(player[".offers button"].first)
            continue
        pressed = player[".primary"].first.text_content()
        player.press_the_main_button()
        lost += [(pressed, one) for one in player.table.evaluate(UNSEEN)]
    raise AssertionError("no ending")


def has_ended(player):
    """Loose rolls never end: there the first result will do."""
    loose = '.widget:has([data-news]):not(:has(.acts-strip)) .primary[data-key="roll"]'
    return player[f'[data-key="replay"], a.primary, {loose}'].count()


# The editions share their layout, and a page starts sooner in Voilà.
@cases("chapter", voila=TABLES, web=["02-challenges"])
def test_after_each_main_button_the_result_and_the_next_one_are_on_screen(phone, edition, chapter):
    # Italian's sentences are the longer.
    visit(phone, edition.address("it", chapter))
    lost = {name: lost_from_view(Player(phone, f"#{name}-table")) for name in TABLES[chapter].split()}
    assert {name: what for name, what in lost.items() if what} == {}


def test_no_example_is_left_out():
    in_chapters = sum(len(names.split()) for names in TABLES.values())
    assert in_chapters == len([one for one in every_example() if not one.id.startswith("first-")])


def test_the_first_game_opens_each_scene_at_its_title(phone, edition):
    visit(phone, edition.address("it", "00-first-game"))
    assert lost_from_view(Player(phone, "#game-table")) == []


@pytest.mark.parametrize("ending", ["", ".p"], ids=["GM", "players"])
def test_a_scene_from_a_link_is_followed_too(phone, edition, ending):
    visit(phone, f"{edition.address('it', '07-gm-table')}#{pack(example('house'))}{ending}")
    player = Player(phone, "#gm-table")
    expect(player[".desk"]).to_be_attached()
    assert lost_from_view(player) == []


@only_in("voila")
def test_what_invoking_would_buy_is_seen_with_the_roll_and_the_look_back_opens(phone, edition):
    visit(phone, edition.address("it", "02-challenges"))
    player = Player(phone)
    player.roll("--00", "Tira per")
    expect(player[".counsel"]).to_contain_text("Con +2 il tiro diventa un pareggio")
    assert all(player[one].evaluate(SEEN) for one in (".verdict", ".counsel", ".gamble", ".primary"))
    assert violations(phone, "#storm-table") == []

    player['[data-key="real-dice"]'].uncheck()
    player.follow_the_main_button()
    player.unfold("Com’è andata")
    expect(player[".look-back"].first).to_contain_text("La svolta")
    assert violations(phone, "#storm-table") == []


def seen_with(control, figure):
    """With the control in the middle of the screen."""
    control.evaluate("one => one.scrollIntoView({block: 'center'})")
    return figure.evaluate(SEEN)


@only_in("voila")
def test_each_of_the_labs_controls_is_seen_with_the_figures_that_it_moves(phone, edition):
    visit(phone, edition.address("it", "06-lornan-conflicts"))
    lab = Player(phone, "#lab-table")
    lab.unfold("Lettura 1")
    switch = lab["details[open] .chip:not(:has(:checked))"].first
    expect(switch).to_be_visible()
    controls = lab["input[type=range], details[open] .chip"].all()
    assert len(controls) > 6
    assert all(seen_with(one, lab[".in-brief"]) for one in controls)

    before = lab[".in-brief"].text_content()
    switch.click()
    expect(lab[".in-brief"]).not_to_have_text(before)
    expect(lab["details[open] .chip"].first).to_be_visible()

    drag = "slider => { slider.value = 17; slider.dispatchEvent(new Event('input', { bubbles: true })) }"
    lab["input[type=range]"].first.evaluate(drag)
    expect(lab["output"].first).to_contain_text("17")


@only_in("voila")
def test_a_sides_chance_is_seen_with_the_intent_that_moves_it(phone, edition):
    visit(phone, edition.address("it", "06-lornan-conflicts"))
    player = Player(phone, "#storm-table")
    player.press_the_main_button()
    party = player[".party-card"].first
    chance = party.locator(".to-win")
    expect(chance).to_contain_text("38,7%")
    assert all(seen_with(one, chance) for one in party.locator(".chip").all())
    party.get_by_label("Capire").check()
    expect(chance).not_to_contain_text("38,7%")


@only_in("voila")
def test_a_warning_of_full_storage_is_on_screen_wherever_the_move_was(phone, edition):
    visit(phone, f"{edition.address('it', '07-gm-table')}#{pack(example('house'))}")
    player = Player(phone, "#gm-table")
    player.press_the_main_button()
    phone.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    player.press_the_main_button()
    expect(player[".unsaved"]).to_be_in_viewport(ratio=1)


@only_in("voila")
def test_the_cheat_sheets_last_column_is_on_screen(phone, edition):
    visit(phone, edition.address("it", "08-reference"))
    last = phone.locator(".cheat table").first.locator("tr").first.locator("th").last
    assert seen_with(last, last)
    assert last.evaluate("cell => cell.getBoundingClientRect().right") <= PHONE["width"]
