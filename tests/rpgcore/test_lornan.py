from fractions import Fraction
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from book import example
from rpgcore import lornan
from rpgcore.lornan import Block, odds
from rpgcore.lornan.actions.tasks import action_odds
from rpgcore.lornan.characters import Character
from rpgcore.lornan.conflict.moves import (
    Call,
    Choice,
    Choose,
    End,
    Inflict,
    Join,
    Leave,
    Pass,
    SetDie,
    Switch,
    Throw,
    TypeModifier,
)
from rpgcore.lornan.conflict.state import usual_choice
from rpgcore.lornan.dice import read_faces
from rpgcore.lornan.pools import Pool
from rpgcore.lornan.variants import Reading
from rpgcore.rules import IllegalMove
from rpgcore.work import finish
from tests import storm

BRIDGE, ERRAND = example("lornan-bridge"), example("lornan-errand")
PASSAGES = [Pass()] * 4


played, refusal = partial(storm.played, scene=BRIDGE), partial(storm.refusal, scene=BRIDGE)


def ready(name, caller=None, **reading):
    """An example, with the Stake agreed and the usual Intents chosen."""
    scene = example(f"lornan-{name}").but(moves=(), reading=Reading(**reading))
    state = scene.start()
    call = scene.usual_call(state)
    choices = tuple(usual_choice(team[0]) for team in state.teams.values())
    return scene.but(moves=(call.but(by=caller or call.by), Choose(choices=choices)))


def throw(side, *faces, lucky=None):
    return Throw(side=side, act="…", faces=faces, lucky=lucky)


def headline(settled):
    return settled.winner, settled.successes, settled.margin, settled.block


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ([19, 17, 17, 9, 4], [17, 16, 6], (0, 2, 14, Block.INTENT)),
        ([15, 12, 8], [15, 11, 8], (0, 1, 1, Block.EFFECT)),
        ([12, 12, 3], [12, 10], (0, 1, 2, Block.EXECUTION)),
        ([16, 15, 14], [13], (0, 3, 3, Block.INITIATION)),
        ([14, 9, 4], [9, 4], (0, 1, None, Block.INTENT)),
        ([9, 4], [9, 4], (None, 0, None, None)),
        ([-3, 0], [-1, 2], (1, 1, 2, Block.EXECUTION)),
    ],
)
def test_the_known_cases(first, second, expected):
    """lornan.elision lornan.winner lornan.successes lornan.speed lornan.margin lornan.block

    lornan.shutout lornan.stalemate lornan.highest
    """
    assert headline(lornan.settle([first, second])) == expected


def test_each_switch_changes_what_it_should():
    """lornan.twins"""
    assert lornan.settle([[6, 6], [6, 2]]).survivors == ((6,), (2,))
    assert lornan.settle([[6, 6], [6, 2]], elision="all_copies").winner == 1
    results = [[18, 12, 9, 5], [17, 13, 8]]
    assert headline(lornan.settle(results)) == (0, 1, 1, Block.EFFECT)
    assert headline(lornan.settle(results, successes="by_rank")) == (0, 3, 2, Block.EXECUTION)
    assert headline(lornan.settle(results, successes="by_rank", margin="top_pair")) == (0, 3, 1, Block.EFFECT)


def test_three_sides_elide_at_once_and_the_headline_is_against_the_best_loser():
    """lornan.many"""
    settled = lornan.settle([[9, 9, 9, 2], [9, 9, 8], [9, 12, 10]])
    assert settled.survivors == ((9, 2), (8,), (12, 10))
    assert [(one.loser, one.successes, one.margin) for one in settled.defeats] == [(0, 2, 11), (1, 2, 4)]
    assert headline(settled) == (2, 2, 11, Block.INTENT)


@given(
    st.lists(st.lists(st.integers(1, 6), min_size=1, max_size=6), min_size=2, max_size=8),
    st.sampled_from(["one_for_one", "all_copies"]),
)
def test_no_result_survives_on_two_sides_and_the_order_of_sides_changes_nothing(results, elision):
    settled, mirrored = (lornan.settle(one, elision=elision) for one in (results, results[::-1]))
    held = [result for side in settled.survivors for result in set(side)]
    assert len(held) == len(set(held))
    assert mirrored.survivors == settled.survivors[::-1]
    assert headline(mirrored)[1:] == headline(settled)[1:]


@pytest.mark.parametrize(
    ("results", "limit"),
    [
        ([[1]], "from 2 to 8"),
        ([[1]] * 9, "from 2 to 8"),
        ([[1], []], "from 1 to 11"),
        ([[1], [2] * 12], "from 1 to 11"),
        ([[1], ["2"]], "whole number"),
        ([1, 2], "must be a list"),
    ],
)
def test_settle_names_its_limits(results, limit):
    with pytest.raises(ValueError, match=limit):
        lornan.settle(results)


def test_an_intent_becomes_dice_and_a_modifier():
    """lornan.pool lornan.range lornan.modifier lornan.die"""
    pools = [Pool.of(rating, Reading()) for rating in (1, 7, 8, 9, 16, 40)]
    assert [pool[:3] for pool in pools] == [
        (1, -5, 20),
        (1, -2, 20),
        (2, -1, 20),
        (2, -1, 20),
        (4, 3, 20),
        (10, 15, 20),
    ]
    assert Pool.of(16, Reading(), typed=9)[:3] == (4, 3, 20)
    assert Pool.of(16, Reading(modifiers="typed", die=6), typed=0)[:3] == (4, 0, 6)


def test_an_action_must_be_above_its_target():
    """lornan.action lornan.above lornan.element"""
    jump = ERRAND.plan(ERRAND.task("ditch"), Reading())
    assert [played(jump.but(face=face), scene=ERRAND).state.last.succeeded for face in (9, 10)] == [
        False,
        True,
    ]
    assert [action_odds(3, target, 20) for target in (12, 3, 23)] == [Fraction(11, 20), 1, 0]
    assert refusal(jump.but(element="senses"), scene=ERRAND) == ("unrelated_element", "lornan.element")
    assert refusal(jump.but(face=7, reading=Reading(die=6)), scene=ERRAND)[0] == "no_such_face"


def test_the_worked_example_shows_all_four_passages():
    """lornan.luck lornan.compared"""
    state = played(*PASSAGES).state
    assert [side.results(state.reading) for side in state.sides] == [(17, 8, 17, 11, 20), (16, 20, 15)]
    assert headline(state.settlement) == (0, 2, 3, Block.INITIATION)


def test_the_lucky_die_comes_and_goes_with_the_pair_and_there_is_only_one():
    """lornan.once"""
    broken = played(SetDie(side="nives", die=0, face=1))
    assert (broken.state.side("nives").final_faces, broken.state.settlement.winner) == ((1, 5, 14, 8), 1)
    two_pairs = broken.play(SetDie(side="nives", die=0, face=5)).play(SetDie(side="nives", die=3, face=14))
    assert two_pairs.state.side("nives").final_faces == (5, 5, 14, 14, 17)
    assert refusal(SetDie(side="orso", die=3, face=1))[0] == "no_such_die"


def test_real_dice_are_asked_for_their_lucky_die():
    dice, scene = (throw("isaura", 2, 2, 3, 4), throw("corrado", 5, 6, 7, 8)), ready("duel")
    assert refusal(*dice, Pass(), scene=scene) == ("luck_first", "lornan.luck")
    assert (
        played(*dice, SetDie(side="isaura", die=4, face=20), Pass(), scene=scene).state.settlement.winner == 0
    )


def test_the_stake_comes_first_then_the_intents_then_the_caller():
    """lornan.stake lornan.intent lornan.caller lornan.order"""
    scene = ready("dispute", caller="duccio")
    call, choose = scene.moves
    duccio, anselmo = throw("duccio", 1, 2, 3), throw("anselmo", 1, 2, 3)
    assert refusal(choose, scene=scene.but(moves=())) == ("stake_first", "lornan.stake")
    assert refusal(call, duccio, scene=scene.but(moves=())) == ("intents_first", "lornan.intent")
    assert refusal(anselmo, scene=scene) == ("throws_next", "lornan.caller")
    assert refusal(duccio, anselmo, scene=scene) == ("throws_next", "lornan.order")
    free = Switch(reading=Reading(order="free"))
    assert refusal(free, anselmo, scene=scene) == ("throws_next", "lornan.caller")
    assert refusal(free, duccio, anselmo, Pass(), scene=scene)[0] == "all_throw_first"
    assert refusal(throw("duccio", 1, 2), scene=scene)[0] == "dice_count"


def test_consequences_are_one_for_each_success_and_death_must_be_in_the_stake():
    """lornan.consequences lornan.naming"""
    soaked = Inflict(on="orso", text="Soaked")
    assert refusal(*PASSAGES[:3], soaked)[0] == "passages_first"
    assert refusal(*PASSAGES, soaked, soaked, soaked)[0] == "one_per_success"
    assert refusal(*PASSAGES, soaked.but(on="nives"))[0] == "did_not_lose"
    assert refusal(*PASSAGES, soaked.but(death=True))[0] == "no_life_staked"
    assert refusal(*PASSAGES, soaked, SetDie(side="orso", die=0, face=20))[0] == "consequences_named"
    deadly = BRIDGE.but(moves=(BRIDGE.moves[0].but(deadly=True), *BRIDGE.moves[1:]))
    assert refusal(*PASSAGES, soaked.but(death=True), soaked, scene=deadly)[0] == "dead_already"
    after = played(*PASSAGES, soaked.but(death=True), End(), scene=deadly).state
    assert [(one.id, one.scales) for one in after.going_on] == [("nives", 1)]
    assert [one.id for one in after.earning] == ["nives"]


@pytest.mark.parametrize(
    ("scales", "gale", "earning"),
    [
        ("everyone", (20, 1, 2, 3), ["mara", "lia", "tano"]),
        ("everyone", (4, 5, 6, 7), ["mara", "lia", "tano"]),
        ("winner", (20, 1, 2, 3), []),
        ("winner", (4, 5, 6, 7), []),
        ("winner", (1, 2, 3, 4), ["mara", "lia", "tano"]),
    ],
)
def test_characters_earn_scales_and_events_do_not(scales, gale, earning):
    """lornan.scales lornan.risk lornan.event"""
    moves = throw("crew", 5, 6, 7, 8), throw("libeccio", *gale), *PASSAGES, End()
    assert [one.id for one in played(*moves, scene=ready("storm", scales=scales)).state.earning] == earning


def test_allies_have_one_pool_and_share_the_consequences():
    """lornan.allies"""
    scene = ready("storm")
    call, choose = scene.moves
    lia = Choice(by="lia", intent="daring", element="agility")
    assert (
        refusal(call, Choose(choices=(*choose.choices, lia)), scene=scene.but(moves=()))[0] == "one_pool_each"
    )
    lost = (
        throw("crew", 5, 6, 7, 8),
        throw("libeccio", 20, 1, 2, 3),
        *PASSAGES,
        Inflict(on="tano", text="Ribs"),
    )
    assert refusal(*lost, Inflict(on="lia", text="Hands"), scene=scene)[0] == "one_per_success"
    assert refusal(Call(by="libeccio", stake="…"), scene=scene.but(moves=()))[0] == "event_calls"


def test_there_are_two_to_eight_sides():
    """lornan.conflict"""
    scene = example("lornan-duel")
    gales = [Join(who=Character(id=f"gale{n}", name="Gale", rating=9)) for n in range(7)]
    assert len(played(*gales[:6], scene=scene).state.teams) == 8
    assert refusal(*gales, scene=scene)[0] == refusal(Leave(who="isaura"), scene=scene)[0] == "sides_count"
    assert refusal(*gales[:2], Leave(who="isaura"), Leave(who="corrado"), scene=scene)[0] == "only_events"


def test_switches_rework_the_dice_on_the_table_but_cannot_change_their_size():
    assert refusal(Switch(reading=Reading(die=6)))[0] == "dice_are_down"
    assert refusal(TypeModifier(side="orso", modifier=2))[0] == "not_typed"
    typed = played(Switch(reading=Reading(modifiers="typed")), TypeModifier(side="orso", modifier=2))
    assert headline(typed.state.settlement) == (1, 1, 1, Block.EFFECT)


def test_typed_dice():
    assert read_faces(" 14, 3 7 ", 3, 20) == read_faces("14.3.7", 3, 20) == (14, 3, 7)
    assert read_faces("0 10", 2, 10) == (10, 10)
    for typed in ("", "1", "1 2 3", "1 21", "1.5 ,", "0 1", "-1 2", "one two", "9" * 5000 + " 1", "² 1"):
        with pytest.raises(IllegalMove):
            read_faces(typed, 2, 20)


def test_the_figures_in_the_chapter():
    def wins(rating):
        return finish(odds.winners([Pool.of(one, Reading()) for one in (rating, 12)], Reading())).of(0)

    assert [round(100 * wins(rating)) for rating in (14, 15, 16)] == [59, 59, 76]
    pools = Pool(3, 1, 20), Pool(3, 1, 6)
    assert (round(1 / pools[0].luck_odds), pools[1].luck_odds) == (7, Fraction(4, 9))
    assert [round(100 * finish(odds.elisions([pool, pool])).of(True)) for pool in pools] == [40, 90]
