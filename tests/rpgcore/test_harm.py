from itertools import combinations

import pytest

from rpgcore import fate
from rpgcore.fate.characters import Character
from rpgcore.fate.conflict.moves import Concede, StepIn, TakeOut
from rpgcore.fate.moves import Invoke, Settle
from tests.fights import DUEL, HIT, HOUSE, absorb, act, lunge, passes, throw
from tests.storm import played, refusal

OUT = TakeOut(text="Down")


def concede(who):
    return Concede(by=who, text="Enough")


def test_the_ways_to_absorb_four():
    ways = fate.ways_to_absorb(4, boxes=[1, 2, 3], consequences=[2, 4, 6])
    assert [(way.box, way.consequences) for way in ways] == [(2, (2,)), (3, (2,)), (None, (4,)), (None, (6,))]


@pytest.mark.parametrize("hit", range(1, 17))
def test_ways_are_exactly_the_minimal_sets_with_one_box_at_most(hit):
    """harm.stress"""
    parts = [("box", 1), ("box", 3), ("slot", 2), ("slot", 4), ("slot", 6)]
    sets = [set(some) for n in range(6) for some in combinations(parts, n)]
    enough = [s for s in sets if sum(v for _, v in s) >= hit and sum(kind == "box" for kind, _ in s) <= 1]
    found = [
        {("slot", v) for v in way.consequences} | ({("box", way.box)} if way.box else set())
        for way in fate.ways_to_absorb(hit, [3, 1], [6, 2, 4])
    ]
    assert sorted(map(sorted, found)) == sorted(sorted(s) for s in enough if not any(t < s for t in enough))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ((-1, [1], [2]), "a hit must be"),
        ((0, [1], []), "1 or more"),
        ((2, [0], []), "a stress box"),
        ((2.5, [], []), "whole"),
    ],
)
def test_nonsense_is_named(arguments, says):
    with pytest.raises(ValueError, match=says):
        fate.ways_to_absorb(*arguments)


@pytest.mark.parametrize(
    ("size", "boxes"),
    [({}, ()), ({"boxes": 2}, (1, 2)), ({"members": 4}, (1, 2)), ({"members": 9}, (1, 2, 3, 4))],
)
def test_a_mooks_boxes_and_rolls(size, boxes):
    """mook.rolls mook.group"""
    mook = Character(
        id="m", name="M", mook={"good_at": "a", "bad_at": "b", "good": ["quick"], "bad": ["clever"], **size}
    )
    assert (mook.boxes, [mook.rating(way) for way in mook.ways_to_act]) == (boxes, [2, 0, -2])


@pytest.mark.parametrize(
    ("dice", "effect", "hit", "boosts"),
    [
        (-4, "nothing", 0, ["count"]),
        (-3, "nothing", 0, []),
        (-1, "boost", 0, ["livia"]),
        (1, "hit", 2, []),
        (3, "hit", 4, []),
        (3, "lesser_hit_and_boost", 3, ["livia"]),
    ],
)
def test_every_cell_of_an_attack_and_its_defence(dice, effect, hit, boosts):
    """conflict.react"""
    state = played(*lunge(dice), Settle(effect=effect, text="A", defence_text="B"), scene=DUEL).state
    assert (state.clash.hit if state.clash else 0) == hit
    assert [aspect.owner for aspect in state.aspects if not aspect.lasting] == boosts


def test_five_against_three_is_a_hit_of_two():
    clash = played(*lunge(2, 1), HIT, scene=DUEL).state.clash
    assert (clash.roll.total, clash.defence.total, clash.hit) == (5, 3, 2)


def test_a_consequence_is_an_aspect_that_the_attacker_invokes_for_free():
    """harm.consequence"""
    history = played(*lunge(3), HIT, absorb(2, 2), *passes("count"), *lunge(0), scene=DUEL)
    state = history.play(Invoke(by="livia", aspect="made:1", free=True)).state
    assert (state.conditions["count"].stress, state.clash.roll.shifts, state.points["livia"]) == ((2,), 3, 3)


def test_a_wasteful_way_is_legal_and_so_is_giving_up():
    """harm.out"""
    assert played(*lunge(0), HIT, absorb(3, 2, 6), scene=DUEL).state.can_absorb("count") == 6
    assert played(*lunge(0), HIT, OUT, scene=DUEL).state.ended


def test_conceding_with_two_consequences_earns_three_and_stress_clears():
    """harm.concede harm.recovery"""
    blow = act("count", "attack", "flashy", target="livia"), throw(4, -1, "careful"), HIT, absorb(1, 2, 4)
    state = played(*passes("livia"), *blow, concede("livia"), scene=DUEL).state
    assert (state.ended, state.points["livia"]) == (True, 3 + 3)
    assert (state.conditions["livia"].stress, len(state.conditions["livia"].consequences)) == ((), 2)


def test_an_npcs_concession_feeds_the_next_pool_and_the_attacker_chooses_again():
    """harm.timing"""
    state = played(act("ada", "attack", target="gang"), concede("gang"), scene=HOUSE).state
    assert (state.next_pool, state.gm_points, state.clash, state.turn, state.ended) == (
        1,
        2,
        None,
        "ada",
        False,
    )


def test_whoever_steps_in_takes_the_result():
    """conflict.cover"""
    moves = *passes("ada", "lookout", "gang", "bruiser"), act("bruno", "move", zone="living", target="gang")
    together = *moves, throw(4, -1), Settle(effect="success_and_boost", text="x"), *passes("ada", "lookout")
    state = played(
        *together,
        act("gang", "attack", target="bruno"),
        StepIn(by="ada"),
        throw(3, 0),
        HIT,
        absorb(2),
        scene=HOUSE,
    ).state
    assert (state.conditions["ada"].stress, state.conditions["bruno"].stress) == ((2,), ())


@pytest.mark.parametrize(
    ("scene", "moves", "reason"),
    [
        (DUEL, [*lunge(3), HIT, absorb(3)], "not_enough"),
        (DUEL, [*lunge(3), HIT, absorb(None, 2, 2)], "slot_taken"),
        (DUEL, [*lunge(0), HIT, absorb(1), *passes("count"), *lunge(0), HIT, absorb(1)], "box_taken"),
        (DUEL, [*lunge(3), concede("count")], "too_late"),
        (DUEL, [*lunge(3), HIT, concede("count")], "too_late"),
        (DUEL, [*lunge(3), HIT, Invoke(by="count", aspect="dew")], "absorb_first"),
        (DUEL, [*lunge(1), Settle(effect="lesser_hit_and_boost", text="x")], "other_outcome"),
        (DUEL, [OUT], "no_hit"),
        (HOUSE, [act("ada", "attack", target="gang"), throw(2, 0), HIT, absorb(1, 2)], "slot_taken"),
        (HOUSE, [act("ada", "attack", target="gang"), StepIn(by="bruiser")], "cannot_cover"),
    ],
)
def test_refusals(scene, moves, reason):
    assert refusal(*moves, scene=scene)[0] == reason
