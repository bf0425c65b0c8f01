from fractions import Fraction
from itertools import product

import pytest

from book import example
from rpgcore import Game, IllegalMove, fate
from rpgcore.fate.characters import Character
from rpgcore.fate.contest.moves import Accept, Effort, Prepare, RollExchange
from rpgcore.fate.contest.odds import exchanges_with_these_sides, odds_before, odds_now
from rpgcore.fate.dice import BLANKS, WAYS_TO_THROW
from rpgcore.fate.improvising.moves import BringIn, SendAway
from rpgcore.fate.moves import Invoke, Reroll, Settle
from rpgcore.fate.standing_in import standing_in

CHASE = """
format = 1
kind = "contest"
id = "chase"
title = "Chase"
advantages_allowed = true
cast = [
    { id = "ann", name = "Ann", team = "crew", concept = "Runner", approaches = { quick = 1 } },
    { id = "bo", name = "Bo", team = "crew", concept = "Climber", approaches = { quick = 3 } },
    { id = "cy", name = "Cy", team = "crew", approaches = { clever = 2 } },
    { id = "di", name = "Di", team = "crew" },
    { id = "fox", name = "Fox", npc = true, approaches = { sneaky = 4 } },
]
"""
FOX = Effort(by="fox", approach="sneaky")


def exchange(by, approach="quick", helpers=()):
    return RollExchange(efforts=(Effort(by=by, approach=approach, helpers=helpers), FOX))


def test_a_team_has_one_score_and_any_member_may_roll_with_the_help_of_the_others():
    """contest.team"""
    game = Game.loads(CHASE)
    assert game.state.scores == {"crew": 0, "fox": 0}
    assert str(game.suggest()) == "roll the exchange: bo (quick, helped by ann, cy), fox (sneaky)"
    game.play(exchange("bo", helpers=("ann", "cy")), dice="0000/0000")
    game.play(Accept(text="Over the wall"))
    game.play(exchange("cy", "clever", ("ann", "bo", "di")), dice="++00/0000")
    assert game.state.rolls["crew"].total == 7
    scored, won = game.play(Accept(text="A short cut"))
    assert game.state.scores == {"crew": 3, "fox": 0}
    assert (scored.victories, won.who) == (2, {"it": "La squadra di Ann", "en": "Ann’s team"})
    assert Game.loads(game.dumps()).state == game.state


@pytest.mark.parametrize(
    ("efforts", "reason"),
    [
        ((Effort(by="ann", approach="quick"), Effort(by="bo", approach="quick"), FOX), "everyone_rolls"),
        (exchange("ann", helpers=("fox",)).efforts, "not_an_ally"),
        (exchange("ann", helpers=("ann",)).efforts, "helping_twice"),
        (exchange("ann", helpers=("bo", "bo")).efforts, "helping_twice"),
    ],
)
def test_a_team_has_one_roller_and_only_its_own_helpers(efforts, reason):
    with pytest.raises(IllegalMove) as refused:
        Game.loads(CHASE).play(RollExchange(efforts=efforts))
    assert refused.value.reason == reason


def test_a_team_mate_can_pay_for_plus_two_but_only_the_roller_rerolls():
    game = Game.loads(CHASE)
    game.play(exchange("bo"), dice="0000/0000")
    game.play(Invoke(by="ann", aspect="ann.concept"))
    assert (game.state.rolls["crew"].total, game.state.points["ann"], game.state.points["bo"]) == (5, 2, 3)
    with pytest.raises(IllegalMove, match="whoever rolled"):
        game.play(Reroll(by="ann", aspect="bo.concept", faces=BLANKS))


def test_a_team_has_one_advantage_to_an_exchange_and_forfeits_as_one():
    game = Game.loads(CHASE)
    game.play(Prepare(by="di", approach="quick", faces=BLANKS), dice="----")
    game.play(Settle(effect="nothing"))
    assert game.state.rolling == ["fox"]
    with pytest.raises(IllegalMove, match="Ann’s team has already tried"):
        game.play(Prepare(by="bo", approach="quick", faces=BLANKS))


def test_the_odds_count_the_help_and_agree_with_counting_every_throw():
    state = Game.loads(CHASE).state.but(scores={"crew": 2, "fox": 2})
    ways = {1: 0, -1: 0, 0: 0}
    for (ours, these), (theirs, those) in product(WAYS_TO_THROW.items(), repeat=2):
        gap = ours + 3 + 2 - theirs - 4
        ways[(gap > 0) - (gap < 0)] += these * those
    assert odds_now(state, state.efforts)[0] == Fraction(ways[1], ways[1] + ways[-1])


def test_a_team_keeps_its_score_when_its_roller_leaves_and_a_newcomer_joins():
    game = Game.loads(CHASE)
    game.play(game.suggest(), dice="0000/0000")
    game.play(Accept(text="Ahead"))
    game.play(SendAway(who="bo"))
    game.play(BringIn(character=Character(id="eve", name="Eve"), side="crew"))
    assert game.state.scores == {"crew": 1, "fox": 0}
    assert str(game.suggest()) == "roll the exchange: ann (quick, helped by cy), fox (sneaky)"
    assert odds_before(game.state, 0) == fate.contest_odds([5, 4])
    game.play(BringIn(character=Character(id="hound", name="Hound", npc=True)))
    assert not exchanges_with_these_sides(game.state)


def test_a_file_needs_two_sides_and_at_most_eight_however_many_are_on_each():
    with pytest.raises(ValueError, match="everyone on one team"):
        Game.loads(CHASE.replace("npc = true", 'team = "crew"'))
    crowd = "".join(f'{{ id = "x{n}", name = "X", team = "crew" }},' for n in range(20))
    assert len(Game.loads(CHASE.replace("cast = [", f"cast = [{crowd}")).state.scores) == 2
    with pytest.raises(ValueError, match="22 sides, and the limit is 8"):
        Game.loads(CHASE.replace("cast = [", "cast = [" + crowd.replace(', team = "crew"', "")))


def test_without_teams_everyone_still_races_alone():
    assert list(Game(example("archery")).state.scores) == [one.id for one in example("archery").cast]


def test_whoever_takes_a_members_place_takes_it_on_the_team():
    scene = standing_in(Game.loads(CHASE).history.setup, "bo", Character(id="eve", name="Eve"))
    assert list(Game(scene).state.scores) == ["crew", "fox"]
