from fractions import Fraction
from itertools import product

import pytest

from book import example
from rpgcore import Game
from rpgcore.fate import outcome
from rpgcore.fate.conflict import autoplay, movement
from rpgcore.fate.conflict.moves import Concede, GoEarlier, SetBorder, SetNature, SetOption, Step, TakeOut
from rpgcore.fate.conflict.turns import order
from rpgcore.fate.moves import Compel, Invoke
from rpgcore.fate.odds import opposed_odds, shift_odds
from tests.fights import DUEL, HIT, HOUSE, SHOOT_OUT, act, lunge, passes, throw
from tests.storm import played, refusal, settle

BLOCK = SetBorder(border="kitchen-door", blocked=True)
APART = SetOption(option="npcs_together", on=False)
THUGS = "lookout", "gang", "bruiser"


def house(*moves):
    return played(*moves, scene=HOUSE).state


def turns(*moves):
    return " ".join(place.who.id for place in order(house(*moves)))


def test_every_cost_that_the_source_states_for_the_house():
    """zone.areas zone.house zone.reach"""

    def prices(state):
        return {
            zone: (route.price, route.difficulty) for zone, route in movement.routes(state, "living").items()
        }

    assert prices(house()) == {
        "kitchen": ("free", None),
        "porch": ("hindered", None),
        "yard": ("hindered", None),
    }
    assert prices(house(BLOCK))["kitchen"] == ("blocked", 2)
    reach = [movement.reach(house(BLOCK), "ada", one) for one in ("gang", "bruno", "bruiser", "lookout")]
    assert reach == ["close", "ranged", "walled", "far"]


def test_two_open_zones_take_an_action_and_the_easiest_way_is_taken():
    routes = movement.routes(SHOOT_OUT.start(), "gantry")
    assert (routes["ramp"].zones, routes["ramp"].difficulty) == (("gantry", "crates", "deck", "ramp"), None)
    assert movement.routes(SHOOT_OUT.start(), "crates")["ramp"].price == "far"


def test_a_free_move_leaves_the_action_and_can_come_after_it():
    """zone.move"""
    assert house(Step(by="ada", zone="kitchen"), act("ada", "attack", target="gang", means="a plate")).clash
    after = house(*passes("ada"), Step(by="ada", zone="kitchen"), Step(by="lookout", zone="porch"))
    assert (after.where("ada"), after.where("lookout"), after.turn) == ("kitchen", "porch", "lookout")


def test_moving_as_an_action_reaches_any_zone_with_no_roll():
    """zone.effort"""
    state = house(act("ada", "move", zone="yard"))
    assert (state.where("ada"), state.turn, state.may_step) == ("yard", "lookout", None)


@pytest.mark.parametrize(
    ("dice", "effect", "zone"),
    [(-2, "failure", "living"), (-2, "serious_cost", "kitchen"), (0, "success", "kitchen")],
)
def test_a_blocked_or_opposed_move_is_an_overcome(dice, effect, zone):
    assert house(BLOCK, act("ada", "move", zone="kitchen"), throw(dice), settle(effect)).where("ada") == zone
    assert (
        house(act("ada", "move", zone="kitchen", target="gang"), throw(dice, 0), settle(effect)).where("ada")
        == zone
    )


def test_blocked_and_opposed_counts_the_higher():
    """zone.oppose"""
    move = act("ada", "move", zone="kitchen", target="gang")
    assert [house(BLOCK, move, throw(0, dice)).clash.roll.opposition for dice in (-3, 2)] == [2, 4]


def test_a_border_is_blocked_and_cleared_in_play():
    """zone.doors"""
    blocked = act("ada", "block", border="kitchen-door"), *passes("lookout")
    assert house(*blocked).border("kitchen-door").blocked
    cleared = house(*blocked, act("gang", "overcome", border="kitchen-door"), throw(1), settle("success"))
    assert not cleared.border("kitchen-door").blocked


def test_the_gm_can_allow_a_longer_range():
    """zone.range"""
    shot = act("kira", "attack", target="voss", means="a laser")
    assert refusal(shot, scene=SHOOT_OUT)[0] == "too_far"
    assert played(SetOption(option="long_range", on=True), shot, scene=SHOOT_OUT).state.clash


def test_the_order_of_turns():
    """order.approach order.ties order.default order.npcs order.mooks"""
    assert turns() == "ada lookout gang bruiser bruno"
    assert turns(APART) == "ada lookout bruno gang bruiser"
    assert turns(SetNature(nature="mental")) == "bruno ada lookout bruiser gang"
    assert turns(GoEarlier(who="lookout")) == "lookout gang bruiser ada bruno"
    assert turns(GoEarlier(who="lookout"), GoEarlier(who="ada")) == turns()
    assert turns(SetNature(nature="mental"), GoEarlier(who="bruiser")) == "bruno ada bruiser lookout gang"


def test_npcs_keep_their_place_until_the_exchange_ends():
    """conflict.steps"""
    gone = Concede(by="lookout", text="Off")
    assert turns(gone) == "ada gang bruiser bruno"
    assert turns(gone, *passes("ada", "gang", "bruiser", "bruno")) == "ada bruno gang bruiser"


def test_defending_gives_two_until_the_next_action():
    """conflict.guard"""
    swing = act("count", "attack", "flashy", target="livia"), throw(0, 0, "careful")
    assert played(act("livia", "defend"), *swing, scene=DUEL).state.clash.defence.total == 4
    assert (
        played(
            act("livia", "defend"), *passes("count", "livia"), *swing, scene=DUEL
        ).state.clash.defence.total
        == 2
    )


def test_help_is_one_point_on_one_roll():
    """conflict.help"""
    helped = house(
        act("ada", "help", target="bruno", means="a shout"),
        *passes(*THUGS),
        act("bruno", "advantage"),
        throw(0),
    )
    assert (helped.clash.roll.total, helped.conditions["ada"].helping) == (2 + 1, None)


def test_advantages_and_overcomes_in_a_conflict():
    """conflict.difficulty"""
    tripped = house(act("ada", "advantage", target="gang"), throw(0, 0), settle("one_free")).aspect("made:1")
    assert (tripped.owner, tripped.free) == ("gang", {"home": 1})
    assert house(act("ada", "advantage"), throw(-3), settle("backfire")).aspect("made:1").free == {"thugs": 1}
    assert house(act("ada", "advantage", aim="discover"), throw(-1), settle("one_free")).aspect(
        "floor"
    ).free == {"home": 1}
    studied = house(act("ada", "advantage", aim="discover", target="gang"), throw(0, 0), settle("one_free"))
    assert (studied.aspect("made:1").owner, len(studied.undiscovered)) == ("gang", 1)
    removed = house(act("ada", "overcome", aspect="pot"), throw(0), settle("success"))
    assert "pot" not in [aspect.id for aspect in removed.aspects]


def test_invocations_are_answered_and_all_npcs_share_one_pool():
    """conflict.pool"""
    moves = act("ada", "attack", target="gang"), throw(0, 0), Invoke(by="gang", aspect="pot")
    state = house(*moves, Invoke(by="bruno", aspect="pot"), Invoke(by="bruiser", aspect="furniture"))
    assert (state.clash.roll.total, state.clash.roll.opposition) == (5, 6)
    assert (state.gm_points, state.points) == (0, {"ada": 3, "bruno": 2})
    assert house(Compel(who="gang", aspect="pot", text="Scalded", accepted=True)).gm_points == 3


def test_with_three_sides_it_goes_on_until_one_is_left():
    """conflict.end"""
    two_left = played(Concede(by="drone", text="Off"), Concede(by="voss", text="Off"), scene=SHOOT_OUT)
    assert not two_left.state.ended
    shot = (
        act("kira", "attack", "quick", target="patrol", means="a laser"),
        throw(4, -4),
        HIT,
        TakeOut(text="Down"),
    )
    assert played(*two_left.scene.moves, *shot, scene=SHOOT_OUT).state.ended


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([act("bruno", "pass")], "not_their_turn"),
        ([act("ada", "attack", target="bruno")], "not_an_enemy"),
        ([act("ada", "attack", target="bruiser", means="a plate")], "walled"),
        ([act("ada", "attack", target="lookout", means="a plate")], "too_far"),
        ([Step(by="ada", zone="kitchen"), act("ada", "attack", target="gang")], "no_means"),
        ([Step(by="ada", zone="porch")], "not_free"),
        ([BLOCK, Step(by="ada", zone="kitchen")], "not_free"),
        ([Step(by="ada", zone="kitchen"), Step(by="ada", zone="living")], "moved_already"),
        ([Step(by="ada", zone="kitchen"), act("ada", "move", zone="yard")], "moved_already"),
        ([Step(by="ada", zone="kitchen"), *passes("ada"), Step(by="ada", zone="living")], "not_their_turn"),
        ([*passes("ada", "lookout"), Step(by="ada", zone="kitchen")], "not_their_turn"),
        ([act("ada", "move", zone="kitchen", target="lookout")], "not_in_the_way"),
        ([act("ada", "block", border="front-door")], "cannot_block"),
        ([*passes("ada"), act("lookout", "block", border="kitchen-door")], "not_at_border"),
        ([act("ada", "overcome", aspect="ada.trouble")], "cannot_remove"),
        ([act("ada", "advantage", aim="known", aspect="gang.concept")], "owner_defends"),
        ([act("ada", "attack", target="gang"), throw(0)], "defence_due"),
        ([GoEarlier(who="bruno")], "not_tied"),
        ([*passes("ada"), SetNature(nature="mental")], "under_way_already"),
    ],
)
def test_refusals(moves, reason):
    """conflict.turn"""
    assert refusal(*moves, scene=HOUSE)[0] == reason


def test_an_attacks_odds_against_every_throw_of_eight_dice():
    shifts = [sum(dice[:4]) + 3 - sum(dice[4:]) - 2 for dice in product((-1, 0, 1), repeat=8)]
    assert shift_odds(3, 2) == {value: Fraction(shifts.count(value), 3**8) for value in set(shifts)}
    results = [outcome(value, 0) for value in shifts]
    assert opposed_odds(3, 2) == {result: Fraction(results.count(result), 3**8) for result in set(results)}


def automated(scene):
    return scene.but(sides=tuple(side.but(automatic=True) for side in scene.sides))


@pytest.mark.parametrize("name", ["duel", "house", "shoot-out", "interrogation"])
def test_automatic_players_fight_to_the_end_with_legal_moves_and_reasons(name):
    struck = set()
    for seed in range(25):
        game = Game(automated(example(name)), seed)
        while move := game.suggest():
            assert move.why or move.move in ("throw", "settle", "take_out")
            assert len(game.moves) < 500
            game.play(move)
        history = game.history
        clashes = (step.state.clash for step in history.steps if step.state.clash)
        struck |= {history.state.side_of(clash.defender) for clash in clashes if clash.hit}
    assert struck == {side.id for side in history.state.sides}


def test_the_automatic_player_chooses_sensibly_and_leaves_people_their_choices():
    def decision(scene, *moves):
        return autoplay.decide(scene, played(*moves, scene=scene).state)

    assert decision(HOUSE) is None
    assert decision(HOUSE, *passes("ada")).why == "go_to_them"
    assert decision(HOUSE, act("ada", "attack", target="gang"), throw(2, 0)).why == "survive"
    assert decision(HOUSE, act("ada", "attack", target="gang"), throw(4, -2)) is None, "no point is wasted"
    assert decision(automated(DUEL), *lunge(1), HIT).box == 2
