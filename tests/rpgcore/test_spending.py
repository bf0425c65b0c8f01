import pytest

from rpgcore.fate.challenge.moves import Drop, End
from rpgcore.fate.moves import Compel, Invoke, Oppose, Reroll, UseStunt
from rpgcore.rules import Rule
from tests.storm import act, faces, played, refusal, settle

TWO_FREE = act(dice=2, aim="new"), settle("two_free")
BOOSTED = act("course", 4), settle("success_and_boost")
MADE = "made:1"


def invoke(aspect, by="ilario", free=False):
    return Invoke(by=by, aspect=aspect, free=free)


def compel(accepted, aspect="lia.trouble"):
    return Compel(who="lia", aspect=aspect, text="Trouble", accepted=accepted)


def test_different_aspects_add_up_at_a_point_each():
    """invoke.effects aspect.truth"""
    state = played(act(dice=-3), invoke("decks"), invoke("ilario.concept")).state
    assert (state.pending.roll.total, state.points["ilario"]) == (4, 1)


def test_a_reroll_changes_all_four_dice_and_keeps_the_bonuses():
    state = played(act(dice=-3), invoke("decks"), Reroll(by="ilario", aspect="panic", faces=faces(-4))).state
    assert (state.pending.roll.total, state.points["ilario"]) == (-4 + 3 + 2, 1)


def test_an_ally_pays_with_their_own_point():
    state = played(act(), invoke("tano.concept", by="tano")).state
    assert (state.pending.roll.total, state.points["tano"], state.points["ilario"]) == (5, 2, 3)


def test_free_invocations_stack_with_a_paid_one_and_allies_share_them():
    """invoke.free invoke.stacking"""
    free = invoke(MADE, by="lia", free=True)
    history = played(*TWO_FREE, act("rigging"), free, free, invoke(MADE, by="lia"))
    state = history.state
    assert (state.pending.roll.total, state.points["lia"], state.aspect(MADE).free) == (9, 2, {})
    assert Rule.INVOKE_STACKING in next(history.latest_events()).rules


def test_an_aspect_can_be_paid_for_again_on_the_next_roll():
    state = played(act(), invoke("decks"), settle("success"), act("course"), invoke("decks")).state
    assert state.points["ilario"] == 1


def test_a_boost_carries_to_the_next_task_and_is_used_up():
    """boost.use"""
    state = played(*BOOSTED, act(), invoke(MADE, free=True)).state
    assert (state.pending.roll.total, state.points["ilario"]) == (5, 3)
    assert all(aspect.lasting for aspect in state.aspects)


def test_an_unused_boost_ends_with_the_scene():
    history = played(*BOOSTED, Drop(stage="passengers"), Drop(stage="rigging"))
    assert not history.state.aspect(MADE).lasting
    assert all(aspect.lasting for aspect in history.play(End()).state.aspects)


def test_the_gm_answers_from_one_pool_and_is_answered():
    """points.gm invoke.answer"""
    state = played(act(), Oppose(aspect="decks"), invoke("panic")).state
    assert (state.pending.roll.total, state.pending.roll.opposition, state.gm_points) == (5, 5, 3)


def test_a_backfire_is_the_gms_to_use():
    moves = act(dice=-4, aim="new"), settle("backfire"), act()
    state = played(*moves, Oppose(aspect=MADE, free=True)).state
    assert (state.pending.roll.opposition, state.gm_points) == (5, 4)
    assert refusal(*moves, invoke(MADE, free=True)) == ("no_free", "invoke.free")


def test_a_compel_pays_or_costs_one_point_and_leaves_the_pool_alone():
    """compel.accept compel.refuse"""
    states = played(compel(True)).state, played(compel(False)).state
    assert [(state.points["lia"], state.gm_points) for state in states] == [(4, 4), (2, 4)]


@pytest.mark.parametrize(
    ("moves", "reason", "rule"),
    [
        ((invoke("decks"),), "roll_first", "invoke.effects"),
        ((act(), invoke("decks"), invoke("decks")), "paid_already", "invoke.once"),
        ((act(), invoke("decks"), invoke("decks", by="lia")), "paid_already", "invoke.once"),
        (
            (act(), invoke("decks"), Reroll(by="ilario", aspect="decks", faces=faces(0))),
            "paid_already",
            "invoke.once",
        ),
        (
            (act(), *map(invoke, ["decks", "panic", "ilario.1", "ilario.concept"])),
            "no_points",
            "invoke.effects",
        ),
        ((act(), invoke("decks", free=True)), "no_free", "invoke.free"),
        ((act(), Reroll(by="lia", aspect="decks", faces=faces(0))), "not_their_dice", "invoke.effects"),
        ((act(), invoke("lull")), "unknown", "aspect.truth"),
        ((*BOOSTED, act(), invoke(MADE)), "only_a_boost", "boost.limits"),
        ((*BOOSTED, compel(True, MADE)), "only_a_boost", "boost.limits"),
        ((*BOOSTED, act(aim="known", aspect=MADE)), "only_a_boost", "boost.limits"),
        ((*BOOSTED, act(), Oppose(aspect=MADE, free=True)), "no_free", "invoke.free"),
        ([compel(False)] * 4, "cannot_refuse", "compel.refuse"),
        ((compel(True, "mara.trouble"),), "not_theirs", "compel.accept"),
        ([UseStunt(by="ilario", stunt="pantry")] * 2, "stunt_used", "stunt.once"),
        ((UseStunt(by="lia", stunt="aloft"),), "unknown", "stunt.once"),
    ],
)
def test_refusals(moves, reason, rule):
    """invoke.once boost.limits stunt.once challenge.opposition"""
    assert refusal(*moves) == (reason, rule)
