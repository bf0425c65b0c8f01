"""The GM runs a game at their table: their hands, free play, teams, brisk play and the players' window."""

import json
import random

import pytest

import widgets
from book import example
from rpgcore import Game
from rpgcore.fate.board import GM
from rpgcore.files import links
from tests.rpgcore.test_free_play import INN
from tests.rpgcore.test_teams import CHASE
from tests.widgets.reader import Reader, nodes

KINDS = {
    "challenge": example("storm-ship"),
    "contest": Game.loads(CHASE).history.setup,
    "conflict": example("house"),
    "free-play": Game.loads(INN).history.setup,
}
in_every_kind = pytest.mark.parametrize("scene", KINDS.values(), ids=KINDS)


def running(scene, language="en", seed=1, **options):
    return Reader(widgets.GmTable([], language), fragment=links.pack(scene.but(seed=seed)), **options)


def state(gm):
    return gm.view.table.game.state


def window(gm):
    return next(one["window"] for one in reversed(gm.sent) if "window" in one)


@in_every_kind
def test_an_aspect_is_added_changed_and_removed_and_each_is_a_move(scene):
    gm = running(scene).press("hand:new:aspect").press("hand:add", name="Smoke", pressed="hidden")
    (smoke,) = [one for one in state(gm).undiscovered if one.name == "Smoke"]
    side = state(gm).holding_sides[0]
    gm.press(f"hand:aspect:{smoke.id}", "hand:reveal_aspect", f"hand:free:{side}:more")
    gm.press(f"hand:rename:{smoke.id}", name="Fire")
    assert state(gm).aspect(smoke.id).free == {side: 1}
    assert "The GM renames “Smoke” as “Fire”." in gm.read("log")
    gm = gm.reloaded(widgets.GmTable([], "it")).press("hand:remove_aspect")
    assert "Fire" not in gm.read("cards")
    assert "Fire" in gm.press("undo").read("cards")


@in_every_kind
def test_a_sheet_is_marked_and_a_compel_is_two_taps_from_it(scene):
    who = scene.cast[0].id
    gm = running(scene, unfolds=False).turn(f"sheet:{who}")
    gm.press(f"hand:compel:{who}", text="Recognised", pressed="accept")
    gm.press(f"hand:points:{who}:more", f"hand:stress:{who}:2", "hand:points:-:less")
    gm.turn(f"hand:wounds:{who}").press(f"hand:wound:{who}:moderate", name="Limp")
    marks = state(gm).conditions[who]
    assert (state(gm).points[who], marks.stress, marks.consequences[0].name) == (5, (2,), "Limp")
    assert len(gm.find("taken")) == 2
    gm.press(f"hand:heal:{who}:moderate", f"hand:stress:{who}:2")
    assert not gm.find("taken")


@in_every_kind
def test_the_guards_arrive_leave_and_come_back_and_the_scene_is_ended(scene):
    gm = running(scene).press("hand:new:character")
    assert gm.press("hand:bring", name=" ").find("refusal")
    gm.press("hand:bring", name="Guards", good_at="Shoving", bad_at="Stairs", size="4")
    guards = state(gm).cast[-1]
    assert (guards.name, guards.mook.good_at, guards.boxes) == ("Guards", "Shoving", (1, 2))
    assert "Guards" not in gm.press(f"hand:away:{guards.id}").read("crew")
    gm.press("hand:new:character").press("hand:bring", pressed="known")
    assert state(gm).cast[-1].id == guards.id
    assert gm.press("hand:end").find("ending")
    assert state(gm).ended


def test_a_cost_becomes_a_consequence_or_a_boost_for_the_other_side():
    gm = running(KINDS["challenge"]).roll("0000").press("settle:minor_cost", text="Hoarse")
    gm.press("hand:cost:mild")
    assert state(gm).conditions["ilario"].consequences[0].name == "Hoarse"
    gm.press("undo", "hand:cost:boost")
    assert "Hoarse1 free: the GM" in gm.read("cards")


def test_the_map_grows_and_anyone_is_moved_or_given_the_turn():
    gm = running(KINDS["conflict"]).press("hand:new:zone").press("hand:zone", name="Roof", beside="yard")
    roof = state(gm).zones[-1].id
    gm.press("hand:new:border").press("hand:border", name="Skylight", to=roof, kind="blocked")
    gm.press("pawn:bruno", f"hand:place:{roof}", "hand:next:bruno")
    assert (state(gm).where("bruno"), state(gm).turn, state(gm).borders[-1].blocked) == (roof, "bruno", True)


def test_the_chapters_tables_and_the_players_have_none_of_it():
    scene = KINDS["conflict"]
    players = Reader(widgets.GmTable([], "en"), fragment=links.pack(scene) + links.FOR_PLAYERS)
    for reader in (Reader(widgets.ConflictTable(scene, "en")), players):
        assert not [key for key in reader.controls if key.startswith(("hand:", "turn:", "full-screen"))]


def test_a_free_roll_is_set_up_rolled_and_given_back_by_undo():
    gm = running(KINDS["free-play"])
    assert "Clever +3 against Fair (+2)" in gm.read("desk")
    gm.press("who:dan", "action:attack", "real-dice").pick("opponent", "host").press("roll", goal="A shove")
    gm.dice("++00/0000").press("settle:hit")
    assert gm.view.table.state.pending.hit == 3
    gm.press("absorb")
    assert state(gm).conditions["host"].stress == (3,)
    gm.press("undo", "undo", "undo")
    assert (gm.view.table.plan.opponent, gm.fields["desk/roll/goal"]) == ("host", "A shove")


def test_one_step_turns_a_scene_and_leaves_the_old_one_on_the_shelf():
    gm = running(KINDS["conflict"]).press("turn:contest")
    assert gm.read("side").startswith("Ada’s team")
    assert (len(state(gm).cast), len(gm.shelf), gm.view.draft.tab) == (5, 2, "play")


def test_a_team_chooses_its_roller_and_its_help_and_the_odds_follow():
    gm = running(KINDS["contest"])
    usual = gm.read("to-win")
    gm.pick("roller:crew", "ann").press("help:bo")
    assert gm.read("to-win") != usual
    gm.roll("0000/0000")
    assert "Ann: Quick +1, help +1" in gm.read("bonuses")
    gm.press("payer:bo", "invoke:bo.concept:paid")
    assert "Ann’s team and Fox tie" in gm.read("standing")


def clicks_to_an_exchange(brisk):
    clicks = exchanges = 0
    for seed in range(12):
        gm = running(KINDS["conflict"], seed=seed, unfolds=False).press(*["brisk"] * brisk)
        while not state(gm).ended and state(gm).exchange == 1:
            gm.press_the_main_button()
            clicks += 1
        exchanges += 1
    return clicks / exchanges


def test_brisk_play_halves_the_clicks_of_an_exchange():
    assert clicks_to_an_exchange(brisk=True) <= clicks_to_an_exchange(brisk=False) / 2


def test_brisk_play_makes_ordinary_moves_that_can_be_undone_one_by_one():
    gm = running(KINDS["conflict"]).press("brisk").press_the_main_button()
    assert [one.move for one in gm.view.table.game.moves][:2] == ["act", "throw"]
    while state(gm).clash.roll:
        gm.press("undo")
    assert gm.main_key == "roll"
    assert gm.reloaded(widgets.GmTable([], "en")).view.manner.brisk


@in_every_kind
def test_the_players_window_follows_play_and_hears_nothing_of_a_secret(scene):
    gm = running(scene)
    gm.send({"type": "window", "is_open": True})
    before, sent = window(gm), len(gm.sent)
    gm.press("hand:new:aspect").press("hand:add", name="Poisoned wine", pressed="hidden")
    gm.press("tab:build", "tab:play")
    assert not [one for one in gm.sent[sent:] if "window" in one]
    gm.press_the_main_button()
    assert window(gm) != before
    assert "oisoned" not in json.dumps(window(gm))
    assert not [
        node for node in nodes(window(gm)) if "data-handler" in node[1] or node[0] in ("button", "textarea")
    ]


@in_every_kind
def test_a_card_shows_a_free_invocation_that_the_gm_holds(scene):
    gm = running(scene).press("hand:new:aspect").press("hand:add", name="Smoke")
    (smoke,) = [one for one in state(gm).aspects if one.name == "Smoke"]
    gm.press(f"hand:aspect:{smoke.id}", f"hand:free:{GM}:more")
    assert state(gm).aspect(smoke.id).free == {GM: 1}
    assert "GM" in gm.read("card-free")


def test_a_gms_own_villains_are_played_by_hand():
    gm = Reader(widgets.GmTable([], "en")).press("blank:conflict")
    assert not any(side.automatic for side in gm.view.thing.setup.sides)


@in_every_kind
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 4))])
def test_whatever_the_gm_presses_the_table_goes_on_and_opens_again_as_it_was(scene, seed):
    chance, gm = random.Random(seed), running(scene, ("it", "en")[seed % 2], seed)
    gm.send({"type": "window", "is_open": True})
    for _ in range(120):
        if chance.random() < 0.3 and gm.find("primary"):
            gm.press_the_main_button() if gm.main_key in gm.controls else None
        else:
            gm.press_anything(
                chance, never=("tab:", "next:", "view:", "hand:end" * (chance.random() < 0.9) or "-")
            )
    assert state(gm.reloaded(widgets.GmTable([], "en"))) == state(gm)
    assert Game.loads(gm.view.table.game.dumps()).state == state(gm)
