"""Tips, hints and status lines are true in the positions where they appear."""

import json
import re
from itertools import count
from pathlib import Path
from random import Random

import pytest

import book
import widgets
from book import example, exercises_for, first_game
from rpgcore import Game
from rpgcore.exercises.kinds import Puzzle
from rpgcore.fate.conflict.moves import Concede, TakeOut
from rpgcore.fate.contest.moves import Accept
from rpgcore.fate.moves import Settle
from rpgcore.files.links import FOR_PLAYERS, pack
from tests import fights
from tests.storm import STORM, play
from tests.widgets.editing import editor
from tests.widgets.reader import Reader
from tests.widgets.wandering import EXAMPLES, SEEDS, anything, runs, table

EXERCISES = {one.id: one for one in exercises_for()}


def after(game, move):
    return game.history.setup.play(game.state, move)[0]


def pending(game):
    return game.state.pending.roll


def ahead(game):
    """How far Mara's total is above her rival's."""
    state = game.state
    if rolls := getattr(state, "rolls", None):
        return rolls["mara"].total - rolls["corvo"].total
    return state.clash.roll.shifts * (1 if state.clash.act.by == "mara" else -1)


def scored(game, who):
    return after(game, Accept(text="It")).scores[who] - game.state.scores[who]


def can_survive(game):
    struck = Game(game.history if game.state.clash.hit else game.history.play(Settle(effect="hit")))
    return any(move.move == "absorb" for move in struck.legal_moves())


def earned_by_conceding(game):
    return after(game, Concede(by="mara", text="It")).points["mara"] - game.state.points["mara"]


# What the first game may say, outside its cards, and what the rules must then hold to be so.
CLAIMS = {
    r"You make it(?!,)": lambda game: pending(game).shifts >= 0,
    r"Not enough: you decide": lambda game: pending(game).shifts < 0,
    r"Succeed at a minor cost": lambda game: pending(game).shifts == 0,
    r"The advantage becomes a new aspect": lambda game: (
        pending(game).aim == "new" and pending(game).shifts > 0
    ),
    r"You lead by (\d): one victory": lambda game, by: (ahead(game), scored(game, "mara")) == (by, 1),
    r"You lead by (\d+): two": lambda game, by: (ahead(game), scored(game, "mara")) == (by, 2),
    r"Corvo leads by (\d+): two": lambda game, by: (ahead(game), scored(game, "corvo")) == (-by, 2),
    r"A tie brings a twist|Let the tie stand": lambda game: ahead(game) == 0,
    r"no fate points left": lambda game: game.state.points["mara"] == 0 and ahead(game) < 0,
    r"Let him win the race": lambda game: after(game, Accept(text="It")).winner == "corvo",
    r"Let him have this": lambda game: ahead(game) < 0 and not after(game, Accept(text="It")).ended,
    r"The berth is yours": lambda game: game.state.winner == "mara",
    r"Corvo takes the berth": lambda game: game.state.winner == "corvo",
    r"You land a hit of (\d)": lambda game, hit: ahead(game) == hit and can_survive(game),
    r"A hit of (\d): too much": lambda game, hit: ahead(game) == hit and not can_survive(game),
    r"You take a hit of (\d)": lambda game, hit: ahead(game) == -hit,
    r"You miss": lambda game: ahead(game) < 0,
    r"They miss": lambda game: ahead(game) > 0,
    r"lose the crates, and earn (\d)": lambda game, points: earned_by_conceding(game) == points,
    r"here none is enough": lambda game: game.state.clash.hit > max(game.state.free_boxes("mara")),
    r"A \+2 would change nothing": lambda game: ahead(game) + 2 <= -3,
}


def test_what_the_first_game_says_is_true_with_arranged_dice_and_with_free_ones(monkeypatch):
    seeds, seen = count(0, 10), set()
    monkeypatch.setattr("rpgcore.history.new_seed", lambda: next(seeds))
    chance, reader = Random(1), Reader(widgets.FirstGame(first_game(), "en"))
    for _ in range(12 * len(SEEDS)):
        while "replay" not in reader.controls:
            game, said = Game(reader.view.run.history), reader.read("desk")
            for cards in reader.read("hand").split(" | "):
                said = said.replace(cards, "")
            for claim, holds in CLAIMS.items():
                if found := re.search(claim, said):
                    assert holds(game, *map(int, found.groups())), said
                    seen.add(claim)
            reader.press(chance.choice([key for key in reader.controls if key not in ("undo", "other-run")]))
        reader.press("replay")
    assert seen == set(CLAIMS)


def exercise(name):
    return Reader(widgets.ExerciseTable([EXERCISES[name]], "en"))


INVOKING = [name for name, one in EXERCISES.items() if isinstance(one, Puzzle) and "invoke" in one.allowed]


@pytest.mark.parametrize("name", INVOKING)
def test_a_puzzle_never_calls_a_characters_own_roll_an_allys(name):
    reader = exercise(name)
    assert "ally’s roll" not in reader.read()
    assert ("really helps here" in reader.read()) == any(key.endswith(":paid") for key in reader.controls)


def test_the_hint_for_invoking_follows_the_payer():
    reader = Reader(table(STORM)).press("roll")
    assert "really helps here" in reader.read("desk")
    assert "Tano can give +2 to an ally’s roll" in reader.press("payer:tano").read("desk")
    assert "The GM can raise the difficulty" in reader.press("payer:(gm)").read("desk")


@pytest.mark.parametrize(("target", "found"), [("orsini", "A twitch"), (None, "A receipt from Lugano")])
def test_a_discovery_never_says_that_nothing_was_hidden(target, found):
    reader = Reader(table(example("interrogation")))
    reader.press("deed:advantage", "aim:discover", f"opposed:{target}", "act").roll(
        "++00/----" if target else "++00"
    )
    said = reader.read("desk")
    reader.press(reader.main_key, text="A twitch")
    assert found in reader.read("log")
    assert "nothing hidden" not in said + reader.read()
    assert bool(reader.view.state.undiscovered) == bool(target)


@pytest.mark.parametrize(("scene", "seed"), runs(EXAMPLES, ["lornan-duel", "first-storm"]))
def test_a_scene_that_is_said_to_be_back_at_its_start_is(scene, seed):
    chance, reader, fresh = Random(f"{scene.id}{seed}"), Reader(table(scene.but(seed=seed))), Game(scene)
    opening, checked = choices_of(reader), 0
    for _ in range(3):
        for _ in range(12):
            anything(reader, chance, ("view:", "hide:", "add", "keep", "send", "real-dice", "again"))[1](
                reader
            )
        said = reader.press("replay" if "replay" in reader.controls else "again").read("notice")
        if "back at its start" in said:
            assert (reader.widget.game.state, choices_of(reader)) == (fresh.state, opening)
            checked += 1
    assert checked


def choices_of(reader):
    """The dials and the chips, which hold whatever plan the reader has."""
    return reader.read("stepper"), [key for key, node in reader.controls.items() if node[1].get("checked")]


def to_the_end(reader):
    for _ in range(40):
        if "replay" not in reader.controls:
            reader.press(reader.main_key, text="Something")
    assert "replay" in reader.controls
    return reader


def test_a_changed_cast_gets_no_tale_of_those_left_out_and_playing_again_says_that_it_stays():
    duel = example("lornan-duel").but(seed=1)
    assert "Corrado" in to_the_end(Reader(table(duel))).read("tale")
    reader = Reader(table(duel)).press("join", name="Bea", rating="1").press("leave:corrado")
    assert "Corrado" not in to_the_end(reader).read("ending")
    assert "with the cast and the rules that you chose" in reader.press("replay").read("notice")
    assert "Bea" in reader.read("parties")
    assert reader.press("again").view.state.cast == duel.cast


def test_the_editor_says_that_it_keeps_changes_only_while_it_does():
    reader = editor(STORM)
    assert "Each change is kept" in reader.read("toolbar")
    reader.send({"type": "unsaved", "failed": True})
    assert "Each change is kept" not in reader.read()


def standing(reader):
    return [mark for rule in json.loads(reader.save)["rules"].values() for mark in rule.values()]


def test_an_answer_that_has_just_been_shown_is_not_counted_as_learnt():
    reader = exercise("paying-twice").press(
        "answer:0", "exercise:hint", "exercise:solution", "exercise:again"
    )
    reader = reader.reloaded(widgets.ExerciseTable([EXERCISES["paying-twice"]], "en"))
    assert standing(reader.press("answer:2")) == ["missed"]
    assert "0 of 1 learnt" in reader.read()
    assert "already seen the answer" in reader.read()


def test_a_used_stunt_is_still_used_in_the_next_scene_unless_a_new_session_begins():
    def next_scene(*switches):
        reader = editor(STORM).press("tab:play", "use:ilario:pantry", *switches, "next:contest", "tab:play")
        return any(key.startswith("use:ilario") for key in reader.controls)

    assert (next_scene(), next_scene("new-session")) == (False, True)


def test_a_challenges_ending_tells_of_a_point_that_a_rival_player_owes():
    scene = STORM.but(stages=(STORM.stages[0].but(against="tano"),), endings=(), aspects=STORM.aspects[:2])
    reader = Reader(table(scene)).press("roll", "invoke:tano.trouble:paid")
    assert "Tano receives 1 fate point" in to_the_end(reader).read("ending")


def test_the_reader_tells_how_they_take_out_an_automatic_side():
    house = fights.HOUSE
    cast = tuple(one.but(zone="living") for one in house.cast)
    reader = Reader(table(house.but(cast=cast)))
    game = reader.widget.game
    while game.state.is_automatic(game.state.turn):
        play(game, *fights.passes(game.state.turn))
    play(game, fights.act(game.state.turn, "attack", target="lookout"), fights.throw(4, -4), fights.HIT)
    assert reader.press("take-out", text="Through the window").widget.game.moves[-1] == TakeOut(
        text="Through the window"
    )


@pytest.mark.parametrize("language", ["it", "en"])
def test_the_sources_rule_for_a_pool_gives_no_modifier_of_ours(language):
    chapter = json.loads(
        (Path(book.__file__).parent / language / "06-lornan-conflicts.ipynb").read_text("utf-8")
    )
    (rule,) = (line for cell in chapter["cells"] for line in cell["source"] if 'id="lornan.pool"' in line)
    assert ("16" in rule, "+" in rule) == (True, False)


@pytest.mark.parametrize("name", ["storm-ship", "car-chase", "house"])
def test_a_player_can_compel_an_npc_from_the_players_own_page(name):
    scene = example(name)
    player, npc = scene.cast[0], scene.cast[-1].but(npc=not scene.cast[-1].mook)
    link = pack(Game(scene.but(cast=(*scene.cast[:-1], npc))).for_players().history.scene) + FOR_PLAYERS
    reader = Reader(widgets.GmTable([], "en"), fragment=link).pick("compel:who", npc.id)
    before = reader.view.table.state
    state = reader.press("compel", text="Trouble", pressed="accept").view.table.state
    assert (state.points[player.id], state.gm_points) == (before.points[player.id] - 1, before.gm_points + 1)


@pytest.mark.parametrize("opponent", [None, "tano"])
def test_in_a_challenge_the_gm_can_pay_whoever_opposes(opponent):
    reader = Reader(table(STORM)).pick("opponent", str(opponent)).press("roll")
    before = reader.view.state.pending.roll.opposition
    state = reader.press("payer:(gm)", "oppose:ilario.trouble:paid").view.state
    assert (state.pending.roll.opposition, state.gm_points) == (before + 2, 3)


def test_the_gm_can_pay_in_a_clash_between_two_players_characters():
    duel = fights.DUEL
    livia, count = duel.cast
    cast = livia, count.but(npc=False), count.but(id="second", name="His second", npc=True)
    reader = Reader(table(duel.but(cast=cast, sides=tuple(one.but(automatic=False) for one in duel.sides))))
    play(reader.widget.game, *fights.lunge(0))
    state = reader.turn("desk/invoke").press("payer:(gm)", "oppose:livia.trouble:paid").view.state
    assert (state.clash.roll.opposition, state.gm_points) == (4, 1)


def test_an_npc_with_nothing_to_spend_is_said_to_have_the_gms_empty_pool():
    chase = example("car-chase")
    reader = Reader(widgets.ContestTable(chase, "en")).roll("++++/----")
    reader.press(next(key for key in reader.controls if key.startswith("invoke:") and key.endswith(":paid")))
    assert "The GM has no fate points left." in reader.read("desk")


def test_playing_again_tells_the_players_that_the_gms_changes_stay():
    reader = Reader(widgets.ChallengeTable(example("storm-ship"), "en"), players_view=True)
    while "end" not in reader.controls:
        reader.press_the_main_button()
    assert "Any change that the GM has made" in reader.press("end", "replay").read("notice")
