"""Every sentence of a look back is true, found by going back and playing what it says could have been."""

import os
import sys
from collections import Counter
from functools import cache
from importlib import import_module
from random import Random

import pytest

from book import example
from rpgcore import Game
from rpgcore.fate.conflict.moves import Concede
from rpgcore.fate.contest.moves import Accept
from rpgcore.fate.improvising.moves import AddAspect, SendAway
from rpgcore.fate.moves import Invoke
from tests.endings import action_in, actor_in, after, standing
from tests.games import SCENES, long_game, random_game
from tests.improvising import improvised_game
from tests.widgets.reader import Reader
from tests.widgets.test_advice import at_table
from tests.widgets.test_secrets import with_secrets
from tests.widgets.wandering import table

GAMES = int(os.environ.get("RULEBOOK_SEEDS", 1)) * 12


def look_back(history):
    return import_module(f"rpgcore.fate.{history.setup.kind}.look_back").look_back(history)


def played_out(game, chance):
    """The automatic player finishes it, but often forgets to invoke."""
    while not game.is_over:
        move = game.suggest()
        if move.move == "invoke" and chance.random() < 0.6:
            move = chance.choice([one for one in game.legal_moves() if one.move in ("settle", "accept")])
        game.play(move)
    return game


@cache
def ended(name, seed):
    """The first few begin with moves of every kind, made at random."""
    start = Game(random_game(name, seed)) if seed < 4 else Game(example(name), seed)
    return played_out(start, Random(seed)).history


def events_of(step, kind):
    return [event for event in step.events if type(event).__name__ == kind]


def check_moment(history, moment):
    before, step, what = history.states[moment.at], history.steps[moment.at], moment.what
    if moment.exchange:
        assert (
            moment.exchange == getattr(before, "exchange", None)
            or len(before.exchanges) + 1 == moment.exchange
        )
    if action_in(before):
        assert actor_in(before) == moment.who
    if what.startswith("task."):
        (task,) = (one for one in history.state.tasks if one.stage.id == before.pending.act.stage)
        assert (task.stage.name, task.result.by, task.result.effect) == (moment.task, moment.who, what[5:])
    elif what in ("no_advantage", "not_overcome"):
        roll = action_in(before).roll
        assert (roll.outcome, roll.aim.action) == ("fail", what.partition("_")[2])
    elif what in ("no_harm", "hit", "took_out"):
        (resolved,) = events_of(step, "Resolved")
        assert (resolved.roll.aim, resolved.hit, before.clash.defender) == (
            "attack",
            moment.hit,
            moment.other,
        )
        assert moment.traded == (resolved.hit == resolved.roll.shifts - 1 > 0)
        assert (what == "no_harm") == (moment.hit == 0)
        if what == "took_out":
            then = next(one for one in history.steps[moment.at + 1 :] if not one.move.is_aside)
            assert not events_of(then, "TakenOut")[0].by_choice
    elif what == "conceded":
        assert (step.move.move, step.move.by, winners_hits(history)) == ("concede", moment.who, [])
    elif what == "no_score":
        assert step.move.move == "accept"
        assert step.state.scores[moment.who] == before.scores[moment.who]
    else:

        def leads(state):
            return all(state.scores[moment.who] > n for who, n in state.scores.items() if who != moment.who)

        assert not leads(before)
        assert all(map(leads, history.states[moment.at + 1 :]))
        assert what == ("won_at_the_last" if step.state.ended else "went_ahead")


def winners_hits(history):
    state = history.state
    names = [one.name for one in state.cast if one.side == state.standing[0].side]
    resolved = (event for step in history.steps for event in events_of(step, "Resolved"))
    return [event.hit for event in resolved if event.hit and event.who in names]


def check_turning_point(history, turn):
    moment = turn.moment
    check_moment(history, moment)
    if turn.why == "biggest":
        assert moment.hit == max(winners_hits(history))
    elif turn.why == "narrowest":
        margins = [task.result.roll.shifts for task in history.state.tasks if task.result]
        assert history.states[moment.at].pending.roll.shifts == max(one for one in margins if one < 0)
    elif turn.why == "closest":
        margins = [abs(task.result.roll.shifts) for task in history.state.tasks if task.result]
        assert abs(history.states[moment.at].pending.roll.shifts) == min(margins)
    if turn.unaided:
        check_unaided(history, turn)


def check_unaided(history, turn):
    """Plays everything that followed the throw again, except the invocations."""
    thrown = at = turn.moment.at
    while history.steps[thrown - 1].move.is_aside:
        thrown -= 1
    asides = history.steps[thrown:at]
    assert list(turn.invoked) == [e.aspect for step in asides for e in events_of(step, "Invoked")] != []
    game = after(Game(history.at(thrown)), *(step.move for step in asides if not events_of(step, "Invoked")))
    side = game.state.side_of(turn.moment.who) if history.setup.kind == "contest" else None
    assert standing(game, side, knowing_target=False)[1:] == turn.unaided[:2]


def check_near_miss(history, miss):
    check_moment(history, miss.moment)
    game, who = Game(history.at(miss.moment.at)), miss.who
    if miss.free:
        move = Invoke(by=who, aspect=miss.free.id, free=True)
    else:
        move = next(
            one for one in game.legal_moves() if one.move == "invoke" and (one.by, one.free) == (who, False)
        )
        assert all(state.points[who] for state in history.states[miss.moment.at :]), "it was one to spare"
    rank, *upshot = standing(after(game, move), who, knowing_target=False)
    assert tuple(upshot) == miss.upshot[:2]
    was = standing(game, who, knowing_target=False)[0]
    assert rank > was if who == miss.moment.who else rank < was
    if miss.moment.what == "took_out":
        assert standing(after(game, move), who)[1] != "taken_out"


def check_unused(history, unused):
    move, side = Invoke(by=unused.who, aspect=unused.aspect.id, free=True), history.state.side_of(unused.who)
    assert unused.who in history.state.points
    assert history.states[-2].aspect(move.aspect).free_for(side) >= unused.left > 0
    assert any(history.setup.refusal(state, move) is None for state in history.states)


@pytest.mark.parametrize("name", [*SCENES, "car-chase"])
def test_everything_in_a_look_back_is_true(name):
    found = Counter()
    for history in (ended(name, seed) for seed in range(GAMES)):
        turn, near_misses, unused = look_back(history)
        if turn:
            check_turning_point(history, turn)
        for miss in near_misses:
            check_near_miss(history, miss)
        for one in unused:
            check_unused(history, one)
        found.update(turns=bool(turn), misses=len(near_misses))
    assert found["turns"] > GAMES / 2
    assert found["misses"]


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("name", SCENES)
def test_each_finding_is_told_with_a_link_to_its_rule(name, language):
    reader = Reader(table(example(name), language))
    for history in (ended(name, seed) for seed in range(GAMES)):
        reader.widget.game.go_to(history)
        reader.send({"type": "inputs"})
        turn, near_misses, unused = look_back(history)
        told = reader.find("counsel")
        assert len(told) == bool(turn) + len(near_misses) + len(unused)
        assert all(one[-1][2][1]["href"] for one in told)


@pytest.mark.parametrize("name", SCENES)
def test_a_game_that_the_gm_improvised_has_a_look_back_too(name):
    reader = Reader(table(example(name), "en"))
    for seed in range(GAMES // 4):
        history = played_out(Game(improvised_game(name, seed)), Random(seed)).history
        reader.widget.game.go_to(history)
        reader.send({"type": "inputs"})
        turn, near_misses, unused = look_back(history)
        assert len(reader.find("counsel")) == bool(turn) + len(near_misses) + len(unused)
        if turn and turn.unaided:
            check_unaided(history, turn)


THREE_RUNNERS = """
format = 1
kind = "contest"
id = "race"
title = "Race"
cast = [
    { id = "ann", name = "Ann", concept = "Runner" },
    { id = "bo", name = "Bo" },
    { id = "cy", name = "Cy" },
]
"""
INVOKE, SEND_AWAY = Invoke(by="ann", aspect="ann.concept"), SendAway(who="cy")


@pytest.mark.parametrize(
    ("asides", "unaided"),
    [
        ([SEND_AWAY], None),
        ([SEND_AWAY, INVOKE], "given Ann one victory"),
        ([INVOKE, SEND_AWAY], None),
        ([SEND_AWAY, INVOKE, AddAspect(id="mud", name="Mud")], "given Ann one victory"),
    ],
)
def test_what_the_gm_did_to_a_roll_is_never_put_down_to_an_invocation(asides, unaided):
    game = Game.loads(THREE_RUNNERS)
    game.play(game.suggest(), dice="+000/0000/++++")
    game = after(game, *asides, Accept(text="So"))
    while not game.is_over:
        game.play(game.suggest(), dice="++++/----")
        game.play(Accept(text="So"))
    reader = at_table(game)
    reader.send({"type": "inputs"})
    told, _, without = reader.read("counsel").partition("Without the invocation of “Runner”, ")
    assert "Exchange 1. Ann" in told
    assert unaided in without if unaided else "Without" not in reader.read("counsel")


def test_a_failure_that_a_boost_would_have_turned_is_told_once():
    reader = Reader(table(example("storm-ship"))).roll("++++").press_the_main_button()
    reader.roll("-000").press_the_main_button()
    while not reader.widget.game.is_over:
        reader.roll("+000") if "roll" in reader.controls else reader.press_the_main_button()
    assert (
        "Lia failed at “Mend the rigging”. The boost “Many willing hands” was at hand. "
        "With +2, it would have been a success."
    ) in reader.read("look-back")
    assert reader.read("look-back").count("Many willing hands") == 1


@pytest.mark.parametrize("name", ["storm-ship", "debate", "interrogation"])
def test_the_players_look_back_tells_nothing_of_a_secret(name):
    def told(word, secrets):
        game = Game(with_secrets(example(name), word, secrets))
        while not game.is_over:
            move = game.suggest()
            game.play(
                next(one for one in game.legal_moves() if one.move == "end")
                if move.move == "reveal"
                else move
            )
        reader = at_table(game)
        reader.view.look_as(True)
        reader.send({"type": "inputs"})
        return reader.read("look-back")

    assert told("Kraken", 3) == told("Pirates", 1) != ""


def test_nothing_is_looked_for_until_the_fold_is_opened(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "widgets.fate.conflict.ending.look_back", lambda one: asked.append(1) or look_back(one)
    )
    reader = at_table(Game(ended("duel", 5)), unfolds=False)
    assert not asked
    (fold,) = (name for name in reader.folds if name.endswith("look-back"))
    assert reader.turn(fold).find("look-back")
    assert asked


def test_the_work_is_in_proportion_to_the_moves():
    def calls(moves):
        game, counted = Game(long_game(moves)), Counter()
        game.play(Concede(by=game.state.turn, text="Enough"))
        sys.setprofile(lambda _, event, __: counted.update([event]))
        try:
            look_back(game.history)
        finally:
            sys.setprofile(None)
        return counted.total()

    assert calls(1200) < 4.1 * calls(300)
