"""On a phone, a cause and its effect are on screen together."""

import pytest
from playwright.sync_api import expect

from book import every_example
from book.chapters import route
from rpgcore.files.links import pack
from tests.browser.player import Player, visit

pytestmark = pytest.mark.slow
PHONE = {"width": 360, "height": 740}
# Counts each table's drawings, since a press is answered by the next one.
COUNTING = """new MutationObserver((changes) => {
  for (const { target } of changes) {
    const root = (target.parentElement ?? target).closest?.(".rb");
    if (root) root.drawings = (root.drawings ?? 0) + 1;
  }
}).observe(document, { subtree: true, childList: true, characterData: true });"""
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
    page.add_init_script(COUNTING)
    return page


def press_the_main_button(player):
    root = player[".rb"].first.element_handle()
    main = player[".primary"].first
    # A second press at once would count as a double click.
    drawings = root.evaluate("root => root.drawings")
    main.evaluate("button => button.scrollIntoView({block: 'nearest'}) ?? button.click()")
    player.page.wait_for_function("([root, seen]) => root.drawings !== seen", arg=[root, drawings])


def lost_from_view(player, is_over):
    """Follows the main button to the end, and lists whatever was then off the screen."""
    lost = []
    for presses in range(400):
        if is_over(player) and presses:
            return lost
        pressed = player[".primary"].first.text_content()
        press_the_main_button(player)
        lost += [(pressed, one) for one in player.table.evaluate(UNSEEN)]
    raise AssertionError("no ending")


def has_ended(player):
    return player['[data-key="replay"]'].count() or not player[".primary"].count()


@pytest.mark.parametrize("chapter", TABLES)
def test_after_each_main_button_the_result_and_the_next_one_are_on_screen(phone, book, chapter):
    # Italian's sentences are the longer.
    visit(phone, book.url + route("it", chapter))
    lost = {
        name: lost_from_view(Player(phone, f"#{name}-table"), has_ended) for name in TABLES[chapter].split()
    }
    assert {name: what for name, what in lost.items() if what} == {}


def test_no_example_is_left_out():
    in_chapters = sum(len(names.split()) for names in TABLES.values())
    assert in_chapters == len([one for one in every_example() if not one.id.startswith("first-")])


def test_the_first_game_opens_each_scene_at_its_title(phone, book):
    visit(phone, book.url + route("it", "00-first-game"))
    assert lost_from_view(Player(phone, "#game-table"), has_ended) == []


@pytest.mark.parametrize("ending", ["", ".p"], ids=["GM", "players"])
def test_a_scene_from_a_link_is_followed_too(phone, book, ending):
    scene = next(one for one in every_example() if one.id == "house")
    visit(phone, f"{book.url}{route('it', '07-gm-table')}#{pack(scene)}{ending}")
    player = Player(phone, "#gm-table")
    expect(player[".desk"]).to_be_attached()
    assert lost_from_view(player, has_ended) == []
