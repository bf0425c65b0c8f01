from fractions import Fraction
from itertools import product

import pytest

from rpgcore import lornan
from rpgcore.lornan import odds
from rpgcore.lornan.pools import Pool
from rpgcore.lornan.variants import Elision, Margin, Reading, Successes
from rpgcore.work import finish
from tests.lornan_oracles import brute_force, by_listing, final_pools, with_icepool

READINGS = [
    {"elision": elision, "successes": successes, "margin": margin}
    for elision, successes, margin in product(Elision, Successes, Margin)
]
every_reading = pytest.mark.parametrize("switches", READINGS, ids=lambda one: "-".join(one.values()))


def share(chances, at, value):
    return sum(chance for result, chance in chances.items() if result[at] == value)


def test_the_known_answers():
    small = lornan.conflict_odds(dice=(2, 2), bonuses=(0, 0), faces=6)
    assert [share(small, 0, side) for side in (0, 1)] == [Fraction(1235, 2592)] * 2
    assert small[None, 0, None] == Fraction(61, 1296)
    large = lornan.conflict_odds(dice=(4, 3), bonuses=(3, 1), faces=20)
    assert share(large, 0, 0) == Fraction(195051264607, 256000000000)


@pytest.mark.parametrize(
    ("faces", "blocks"),
    [
        (6, [0.0173, 0.3251, 0.1738, 0.1187, 0.3651]),
        (10, [0.0045, 0.2512, 0.1556, 0.1017, 0.4871]),
        (20, [0.0006, 0.1512, 0.1174, 0.0913, 0.6395]),
    ],
)
def test_where_the_block_lands_at_three_dice_each(faces, blocks):
    chances = lornan.conflict_odds((3, 3), (1, 1), faces)
    assert [round(float(share(chances, 2, block)), 4) for block in (None, *lornan.Block)] == blocks


@every_reading
@pytest.mark.parametrize(
    "question",
    [
        ((1, 1), (0, 0), 6),
        ((3, 2), (0, 1), 6),
        ((4, 4), (0, 0), 3),
        ((5, 3), (-1, 1), 4),
        ((2, 3), (7, -2), 4),
    ],
)
def test_the_sweep_agrees_with_listing_every_roll(question, switches):
    assert lornan.conflict_odds(*question, **switches) == brute_force(*question, **switches)


@pytest.mark.slow
@every_reading
def test_the_sweep_agrees_with_icepool(switches):
    question = (5, 4), (0, 1), 8
    assert lornan.conflict_odds(*question, **switches) == with_icepool(*question, **switches)


@pytest.mark.slow
@pytest.mark.parametrize("question", [((4, 3), (3, 1), 20), ((10, 9), (0, 1), 4)])
def test_the_default_agrees_with_icepool_on_large_dice_and_large_pools(question):
    assert lornan.conflict_odds(*question) == with_icepool(*question)


def test_ten_against_ten_is_fair_and_agrees_with_the_quick_count():
    chances = lornan.conflict_odds((10, 10), (15, 15), 20)
    quick = finish(odds.winners([Pool(10, 15, 20)] * 2, Reading()))
    assert {side: share(chances, 0, side) for side in (0, 1, None)} == quick.chances
    assert quick.of(0) == quick.of(1)


def has_twins(results):
    return any(set(one) & set(other) for at, one in enumerate(results) for other in results[:at])


def test_luck_and_elision_agree_with_listing():
    pools = Pool(3, 0, 6), Pool(2, 2, 6)
    assert finish(odds.elisions(pools)).chances == by_listing((3, 2), (0, 2), 6, has_twins)
    assert pools[0].luck_odds == sum(
        chance for pool, chance in final_pools(3, 0, 6).items() if len(pool) == 4
    )
    assert (Pool(1, 0, 4).luck_odds, Pool(5, 0, 4).luck_odds) == (0, 1)


@pytest.mark.parametrize("switches", [READINGS[0], READINGS[-1]])
def test_three_sides_are_sampled_within_their_error(switches):
    question, reading = ((2, 2, 3), (1, 0, 0), 4), Reading(**switches)
    pools = [Pool(dice, bonus, 4) for dice, bonus in zip(*question[:2], strict=True)]
    exact = odds.Odds(brute_force(*question, **switches))
    for sampled, true in (
        (finish(odds.results(pools, reading)), exact),
        (finish(odds.winners(pools, reading)), exact.by(lambda result: result[0])),
        (finish(odds.elisions(pools)), odds.Odds(by_listing(*question, has_twins))),
    ):
        assert sampled.samples == odds.SAMPLES
        assert set(sampled.chances) <= set(true.chances)
        for what, chance in true.chances.items():
            assert abs(sampled.of(what) - chance) < 1.5 * sampled.error(what) < 0.015


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ({"dice": (0, 3)}, "dice must be from 1 to 10"),
        ({"dice": (3, 11)}, "dice must be from 1 to 10"),
        ({"dice": (3, 3, 3), "bonuses": (0, 0, 0)}, "2 sides"),
        ({"dice": 3}, "dice must be a list"),
        ({"dice": (3, 2.5)}, "whole number"),
        ({"bonuses": (0,)}, "2 sides"),
        ({"bonuses": (0, 10**9)}, "bonuses must be from -20 to 20"),
        ({"faces": 1}, "faces must be from 2 to 20"),
        ({"faces": 100}, "faces must be from 2 to 20"),
        ({"faces": True}, "whole number"),
        ({"elision": "some"}, "one_for_one"),
    ],
)
def test_an_argument_out_of_range_names_its_limit(arguments, limit):
    with pytest.raises(ValueError, match=limit):
        lornan.conflict_odds(**{"dice": (3, 3), "bonuses": (0, 0), "faces": 6, **arguments})
