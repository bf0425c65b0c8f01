"""A long game's save comes in splices, and what the browser stores is still the whole of it."""

import json

import pytest

from rpgcore.files.saves import dump_save, load_json, load_save
from rpgcore.files.shelf import KeptScene, Shelf, shelf_of
from tests.browser.player import Player, visit
from tests.large_scenes import long
from widgets.parts.splices import LONG

pytestmark = pytest.mark.slow
MOVES = 400
# Counts the splices that the page is sent, and loses the next one when it is told to.
WATCH = """const parse = JSON.parse;
window.splices = 0;
JSON.parse = (text, ...rest) => {
  const isSplice = typeof text === "string" && /"of": ?\\d+, ?"between"/.test(text);
  window.splices += isSplice;
  if (!isSplice || !window.losing) return parse(text, ...rest);
  window.losing = false;
  return parse(text.replace(/"(save|shelve)":/, '"lost":'), ...rest);
};"""


@pytest.mark.parametrize("is_shelved", [False, True], ids=["chapter", "shelf"])
def test_a_long_game_is_stored_whole_even_after_a_lost_drawing(page, edition, is_shelved):
    scene = long("contest", MOVES).scene.but(id="mine", title="Dadi 🎲")
    if is_shelved:
        chapter, table, key = "07-gm-table", "#gm-table", "rulebook:shelf:a"
        view = json.dumps({"name": "a", "tab": "play", "switches": {}})
        stored = {key: dump_save(shelf_of(KeptScene(scene=scene))), "rulebook:shelf-view": view}
    else:
        chapter, table, key = "03-contests", "#chase-table", "rulebook:scene:car-chase"
        stored = {key: dump_save(scene)}
    assert len(stored[key]) > LONG
    fill = f"Object.assign(localStorage, {json.dumps(stored)})"
    page.add_init_script(f"{WATCH} if (location.host && !localStorage.length) {fill}")
    visit(page, edition.address("en", chapter))
    player = Player(page, table)

    def holds(undone):
        page.wait_for_function(
            """([key, undone]) => {
              const save = JSON.parse(localStorage[key]);
              return (save.scenes?.[0].scene ?? save).undone.length === undone;
            }""",
            arg=[key, undone],
        )
        text = page.evaluate("key => localStorage[key]", key)
        found = load_json(text, Shelf).scenes[0].scene if is_shelved else load_save(text)
        assert (found.title, found.moves) == (scene.title, scene.moves[:-undone])

    player.tick("undo", "undo")
    holds(2)
    assert page.evaluate("splices") > 0
    page.evaluate("window.losing = true")
    player.tick("undo")
    holds(2)
    player.tick("undo")
    holds(4)
