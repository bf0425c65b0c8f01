"""Compels, stunts and invocations are as wide as Fate Accelerated prints them, in every kind of scene."""

import pytest

from rpgcore import Game
from rpgcore.fate import carry_over
from rpgcore.fate.board import GM
from rpgcore.fate.challenge.moves import Act, End, Opponent
from rpgcore.fate.challenge.plans import obvious_plan
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.characters import Character, Stunt
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.contest.setup import Contest
from rpgcore.fate.moves import Compel, Invoke, Oppose, Reroll, Settle, UseStunt
from rpgcore.rules import Rule
from tests import fights
from tests.storm import faces, play, played, refusal, settle

KIT = {"id": "kit", "name": "Kit", "text": "She has just the thing."}
WINGS = {"id": "wings", "name": "Wings", "text": "In the air.", "approach": "quick"}
PIA = {
    "id": "pia",
    "name": "Pia",
    "trouble": "Rash",
    "approaches": {"quick": 2},
    "stunts": [KIT, WINGS | {"action": ["advantage", "overcome"]}],
    "consequences": [{"severity": 4, "name": "A bad knee"}],
}
UGO = {"id": "ugo", "name": "Ugo", "trouble": "Slow"}
GUARD = {"id": "guard", "name": "Guard", "trouble": "Thirsty", "approaches": {"careful": 1}, "npc": True}
HEAD = {"id": "gate", "title": "The gate", "cast": [PIA, UGO, GUARD]}
CHALLENGE = Challenge(**HEAD, stages=[{"id": "wall", "name": "The wall", "difficulty": 2}])
CONTEST = Contest(**HEAD)
CONFLICT = Conflict(
    **HEAD | {"cast": [one | {"side": one["id"], "zone": "yard"} for one in HEAD["cast"]]},
    sides=[{"id": one["id"], "name": one["name"]} for one in HEAD["cast"]],
    zones=[{"id": "yard", "name": "Yard", "at": [0, 0]}],
)
every_kind = pytest.mark.parametrize("scene", [CHALLENGE, CONTEST, CONFLICT], ids=lambda scene: scene.kind)


def compel(who, by=None, accepted=True):
    return Compel(who=who, by=by, aspect=f"{who}.trouble", text="Trouble", accepted=accepted)


def climb(dice=0, **changes):
    return Act(stage="wall", by="pia", approach="quick", faces=faces(dice), **changes)


def opposed_by(who, dice=0):
    return Opponent(by=who, approach="careful", faces=faces(dice))


def purses(history):
    return history.state.points["pia"], history.state.points["ugo"], history.state.gm_points


def rules(history):
    return {rule for event in history.steps[-1].events for rule in event.rules}


@every_kind
def test_a_player_who_compels_an_npc_pays_a_point_into_the_pool(scene):
    """compel.npc"""
    assert purses(played(scene=scene)) == (3, 3, 2)
    history = played(compel("guard", "pia"), scene=scene)
    assert (purses(history), Rule.COMPEL_NPC in rules(history)) == ((2, 3, 3), True)
    assert refusal(*[compel("guard", "pia")] * 4, scene=scene) == ("cannot_compel", Rule.COMPEL_NPC)


@every_kind
def test_the_gm_pays_to_refuse_and_the_player_keeps_their_point(scene):
    """compel.declined"""
    refused = compel("guard", "pia", accepted=False)
    history = played(refused, scene=scene)
    assert (purses(history), Rule.COMPEL_DECLINED in rules(history)) == ((3, 3, 1), True)
    assert refusal(*[refused] * 3, scene=scene)[0] == "cannot_refuse"


@every_kind
@pytest.mark.parametrize(
    ("who", "by", "after"),
    [
        ("guard", None, (3, 3, 3)),
        ("pia", None, (4, 3, 2)),
        ("pia", "ugo", (4, 3, 2)),
        ("pia", "pia", (4, 3, 2)),
    ],
)
def test_any_other_compel_costs_nothing_to_propose(scene, who, by, after):
    assert purses(played(compel(who, by), scene=scene)) == after


def test_nobody_pays_to_refuse_their_own_idea():
    assert refusal(compel("pia", "pia", accepted=False), scene=CHALLENGE)[0] == "own_compel"


@every_kind
def test_a_used_stunt_comes_back_with_a_new_session_and_not_a_new_scene(scene):
    """stunt.once"""
    use = UseStunt(by="pia", stunt="kit")
    party = carry_over.going_on(played(use, scene=scene).state, rested=True)
    stored = Game(CHALLENGE.but(cast=party)).dumps()
    assert refusal(use, scene=Game.loads(stored).history.setup)[0] == "stunt_used"
    rested = CHALLENGE.but(cast=tuple(map(carry_over.in_a_new_session, party)))
    assert played(use, scene=rested).state.stunts_used == (("pia", "kit"),)


def test_one_stunt_covers_both_of_its_actions_and_no_other():
    for aim in ("overcome", "new"):
        assert played(climb(aim=aim, stunt="wings"), scene=CHALLENGE).state.pending.roll.bonus == 4
    attack = fights.act("pia", "attack", "quick", target="guard", stunt="wings")
    assert refusal(attack, scene=CONFLICT)[0] == "stunt_misfit"


def test_a_file_may_use_the_words_that_the_game_prints():
    file = (
        Game(CHALLENGE)
        .dumps()
        .replace('"quick"', '"Quickly"')
        .replace('"advantage"', '"create an advantage"')
    )
    assert "Quickly" in file
    assert Game.loads(file).history.setup == CHALLENGE


@pytest.mark.parametrize(
    ("stunts", "refresh", "departures"),
    [
        (1, 3, []),
        (3, 3, []),
        (4, 2, []),
        (5, 1, []),
        (4, 3, ["refresh"]),
        (3, 2, ["refresh"]),
        (6, 1, ["stunts"]),
        (6, 3, ["refresh", "stunts"]),
    ],
)
def test_each_stunt_after_the_third_costs_a_new_character_one_refresh(stunts, refresh, departures):
    """stunt.refresh"""
    who = Character(
        id="pia",
        name="Pia",
        approaches={"careful": 3, "clever": 2, "flashy": 2, "forceful": 1, "quick": 1},
        stunts=[Stunt(**KIT | {"id": f"kit{n}"}) for n in range(stunts)],
        refresh=refresh,
    )
    assert who.departures == departures


def test_in_a_challenge_the_gm_invokes_a_consequence_and_a_player_an_npcs_aspect():
    """challenge.opposition"""
    moves = climb(), Oppose(aspect="pia.moderate"), Invoke(by="pia", aspect="guard.trouble")
    history = played(*moves, scene=CHALLENGE)
    roll = history.state.pending.roll
    assert (roll.total, roll.opposition, purses(history)) == (4, 4, (2, 3, 1))


def test_a_characters_roll_takes_the_place_of_the_difficulty():
    """challenge.opponent"""
    game = play(Game(CHALLENGE), climb(1, against=opposed_by("guard", -2)))
    assert (game.state.pending.roll.total, game.state.pending.roll.opposition) == (3, -1)
    play(game, Reroll(by="guard", aspect="pia.trouble", faces=faces(3)), Oppose(aspect="pia.moderate"))
    assert (game.state.pending.roll.opposition, game.state.gm_points) == (6, 0)
    play(game, Settle(effect="failure", defence_text="Sure-footed"))
    assert game.state.aspect("made:1").free == {GM: 1}


def test_an_opponent_has_the_gms_free_invocations_and_not_the_crews():
    """challenge.opponent"""
    given_away = climb(-4, aim="new"), settle("backfire")
    earned = Act(stage="wall", by="ugo", approach="quick", aim="new", faces=faces(3)), settle("one_free")
    moves = *given_away, *earned, climb(against=opposed_by("ugo"))
    history = played(*moves, Invoke(by="ugo", aspect="made:1", free=True), scene=CHALLENGE)
    assert history.state.pending.roll.opposition == 2
    assert refusal(*moves, Invoke(by="ugo", aspect="made:2", free=True), scene=CHALLENGE)[0] == "no_free"


def test_nobody_both_helps_and_opposes():
    assert refusal(climb(helpers=["ugo"], against=opposed_by("ugo")), scene=CHALLENGE)[0] == "both_sides"


def test_a_stage_names_who_usually_opposes_it_and_the_file_keeps_both_throws():
    game = Game(CHALLENGE.but(stages=(CHALLENGE.stages[0].but(against="guard"),)))
    game.play(obvious_plan(game.state, game.state.tasks[0]), dice="++00/-000")
    pending = Game.loads(game.dumps()).state.pending
    assert (pending.roll.total, pending.defence.total) == (4, 0)


@pytest.mark.parametrize(
    ("scene", "aspect", "is_our_ruling"),
    [
        (CONFLICT, "pia.trouble", False),
        (CONFLICT, "pia.moderate", True),
        (CONTEST, "pia.trouble", True),
        (CHALLENGE, "pia.trouble", True),
    ],
    ids=["as-printed", "consequence", "contest", "challenge"],
)
def test_a_player_is_owed_the_point_that_a_rival_pays_for_their_aspect(scene, aspect, is_our_ruling):
    """invoke.rival invoke.hostile"""
    game = Game(scene)
    rolling = {
        "conflict": [fights.act("pia", "attack", target="ugo"), fights.throw(0, 0)],
        "challenge": [climb(against=opposed_by("ugo"))],
    }
    play(game, *rolling.get(scene.kind) or [game.suggest()], Invoke(by="ugo", aspect=aspect))
    assert (purses(game.history), game.state.owed) == ((3, 2, 2), {"pia": 1})
    assert (Rule.INVOKE_RIVAL in rules(game.history)) == is_our_ruling
    assert game.state.closed().points["pia"] == 4


def test_a_friend_who_invokes_your_aspect_owes_you_nothing():
    moves = climb(), Invoke(by="ugo", aspect="pia.trouble"), settle("success"), End()
    assert purses(played(*moves, scene=CHALLENGE)) == (3, 2, 2)
