import random

import pytest

import widgets
from book import gm_examples
from rpgcore import Game
from rpgcore.files import links
from tests.adventures import SMALL
from tests.widgets.reader import Reader


def table(language="en"):
    return widgets.GmTable(gm_examples(), language)


def heist(language="en"):
    return Reader(table(language)).upload("shelf:upload", SMALL).press("tab:play")


def party(gm):
    return {one.id: one for one in gm.view.thing.party}


def test_an_evening_is_played_closed_recapped_and_taken_up_again():
    gm = heist().press("open:wall").press("hand:compel:ann", text="<b>She signs it</b>", pressed="accept")
    gm.press("use:ann:kit", *["hand:points:bo:less"] * 2).roll("++++").press_the_main_button().press("end")
    gm.press_the_main_button()
    assert "“Kit” has been used" in gm.read("party")
    assert gm.main_key == "open:vault"
    gm = gm.reloaded(table()).press("close-session:significant")
    assert gm.read("recap") == "The wallAnn succeeded at “Climb”. Trouble found Ann: “<b>She signs it</b>”"
    assert r"\<b\>She signs it" in gm.press("recap:export").file
    gm.press("growing:bo", "raise:forceful", "growing:ann", "raise:quick", "undo")
    gm = gm.reloaded(table("it")).press("open-session")
    ann, bo = party(gm).values()
    assert (ann.approaches.quick, ann.fate_points, ann.stunts[0].spent) == (3, 4, False)
    assert (bo.approaches.forceful, bo.fate_points) == (4, 3)
    assert "Ann ce l’ha fatta" in gm.read("recap")
    assert gm.press("open:vault").view.table.viewer.real_dice


def test_going_back_past_a_later_scene_asks_first_and_keeps_a_copy():
    gm = heist().press("open:wall", "hand:points:ann:less", "adventure:close")
    gm.press("open:roofs", "hand:points:ann:less", "adventure:close")
    before = gm.view.thing
    assert "everything played after this is undone" in gm.press("back:0").read("why-not")
    assert gm.view.thing is before
    gm.press("back:confirm", "undo", "adventure:close")
    assert party(gm)["ann"].fate_points == 3
    assert before in gm.view.shelf.things.values()
    assert "2 of 3 scenes played" in (shelf := gm.press("tab:shelf").read("shelf"))
    assert "1 of 3 scenes played" in shelf


def test_the_last_scene_is_reopened_at_once():
    gm = heist().press("open:wall", "hand:points:ann:less", "adventure:close", "back:0")
    assert (len(gm.view.table.game.moves), len(gm.shelf)) == (1, 1)


def test_an_adventure_is_built_from_nothing_and_a_sheet_is_edited_once():
    gm = Reader(table()).press(
        "blank:adventure", "edit:add:pc", "add:conflict", "adventure:whole", "add:contest"
    )
    hero = gm.view.thing.party[0].id
    gm.press(f"edit:cast:{hero}")
    assert f"edit:cast:{hero}:name" not in gm.controls
    assert "is in the party" in gm.press(f"edit:cast:{hero}:remove").read("notice")
    gm.press("edit:title", text="The race").press(f"edit:cast:{hero}:party", f"edit:cast:{hero}")
    gm.press(f"edit:cast:{hero}:name", text="Zed").press("edit:notes", text="Mind the gap")
    gm.press(f"earlier:{gm.view.thing.scenes[1].id}", "tab:play").press_the_main_button()
    assert "Zed’s team" in gm.read("scoreboard")
    assert gm.read("notes") == "Mind the gap"
    gm.press("tab:send", "adventure:download", "adventure:link")
    assert Game.loads(gm.file).state.in_play.title == "The race"
    assert (
        Reader(table(), fragment=gm.clipboard.partition("#")[2]).view.thing
        == gm.view.thing.with_everyone_seated()
    )


def test_an_edit_to_the_scene_in_play_waits_until_it_is_started_again():
    gm = (
        heist()
        .press("open:wall", "hand:points:ann:less", "tab:build", "scene:wall")
        .press("edit:title", text="The gate")
    )
    assert "You have changed the scene" in gm.press("tab:play").read("afterword")
    assert gm.press("restart").view.thing.in_play.title == "The gate"


def test_a_scene_on_its_own_becomes_an_adventure_with_its_game():
    gm = Reader(table()).press("example:house", "tab:play").press_the_main_button().press("next:adventure")
    assert (list(party(gm)), len(gm.view.table.game.moves)) == (["ada", "bruno"], 1)


def test_a_wrong_file_changes_nothing():
    gm = heist().press("tab:shelf")
    shelf = gm.shelf
    gm.upload("shelf:upload", SMALL.replace('by = "ann"', 'by = "anne"'))
    assert "scenes #1 \u203a stages #1 \u203a by" in gm.read("notice")
    assert gm.shelf == shelf


def test_the_shelf_is_arranged_by_adventure_and_searched_by_any_name():
    gm = heist().press("tab:shelf", "example:duel", "tab:shelf", "example:duel", "tab:shelf")
    assert [one.split("The")[0] for one in gm.read("label").split(" | ")] == [
        "Adventures",
        "Scenes on their own",
    ]
    assert "(2)" in gm.read("shelf")
    assert gm.read("its-scenes") == "The wallThe vaultThe roofs"
    assert gm.press("shelf:search", text="GUÀRD").read("its-scenes") == "The vault"
    assert "(2)" not in gm.read("shelf")
    assert "Nothing on your shelf" in gm.press("shelf:search", text="dragon").read()


def test_the_evenings_advice_changes_only_the_opposition(monkeypatch):
    monkeypatch.setattr("widgets.gm.adventure.evening.EVENINGS", 100)
    gm = heist().press("tab:rehearse").wait()
    before = gm.view.thing
    assert "make Guard one step tougher" in gm.read("advice")
    gm.press("evening:use")
    assert gm.view.thing.party == before.party
    assert gm.view.thing.prepared("vault").cast[-1].approaches.forceful == 3


def test_a_players_link_to_an_adventure_holds_only_the_scene_in_play():
    gm = heist().press("open:vault", "tab:send", "send:players")
    scene = links.unpack(gm.clipboard.partition("#")[2])
    assert (scene.kind, scene.aspects) == ("conflict", ())


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))])
def test_whatever_is_pressed_the_adventure_opens_again_as_it_was(seed, monkeypatch):
    monkeypatch.setattr("widgets.gm.adventure.evening.EVENINGS", 1)
    chance, gm = random.Random(seed), heist(("it", "en")[seed % 2])
    gm.send({"type": "window", "is_open": True})
    onward = ("adventure:", "open", "turn:", "back:", "close-session", "tab:play", "scene:", "add:")
    for _ in range(150):
        keys = [key for key in gm.controls if key.startswith(onward)]
        if keys and chance.random() < 0.25:
            gm.press(chance.choice(keys))
        else:
            gm.press_anything(chance, never=("tab:shelf", "view:", "keep:upload"))
    assert gm.reloaded(table()).view.thing == gm.view.thing
    assert Game.loads(Game(gm.view.thing).dumps()).state.party == gm.view.thing.party


def test_an_undo_that_is_offered_never_overwrites_what_another_tab_has_played_since():
    gm = heist().press("close-session:minor", "open-session")
    ((name, text),) = gm.reloaded(table()).press("open:wall").shelf.items()
    gm.send({"type": "shelved", "name": name, "text": text, "news": 1})
    gm.press("notice:offer")
    assert [(one.between_sessions, bool(one.in_play)) for one in gm.view.shelf.things.values()] == [
        (True, False),
        (False, True),
    ]
