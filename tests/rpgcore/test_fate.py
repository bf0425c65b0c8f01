from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rpgcore import dice, fate
from rpgcore.fate import points
from rpgcore.fate.actions import Aim, effects
from rpgcore.fate.dice import DICE, FACES, WAYS_TO_THROW, read_faces
from rpgcore.fate.ladder import Rung, rung
from rpgcore.rules import IllegalMove, Rule


@pytest.mark.parametrize(
    ("total", "expected"),
    [(-9, "fail"), (1, "fail"), (2, "tie"), (3, "success"), (4, "success"), (5, "style"), (40, "style")],
)
def test_outcome(total, expected):
    """outcome.four outcome.shifts"""
    assert fate.outcome(total=total, opposition=2) == expected


def test_even_odds():
    expected = {"fail": 31, "tie": 19, "success": 26, "style": 5}
    assert fate.overcome_odds(bonus=2, difficulty=2) == {k: Fraction(v, 81) for k, v in expected.items()}


@pytest.mark.parametrize("gap", range(-8, 9))
def test_odds_match_every_throw_of_ordinary_dice(gap):
    totals = [gap + sum((pips - 1) // 2 - 1 for pips in dice) for dice in product(range(1, 7), repeat=4)]
    counts = [
        sum(total < 0 for total in totals),
        totals.count(0),
        totals.count(1) + totals.count(2),
        sum(total >= 3 for total in totals),
    ]
    assert list(fate.overcome_odds(gap + 1, 1).values()) == [Fraction(count, 6**4) for count in counts]


@pytest.mark.parametrize("wrong", [1.5, "2", None, True])
def test_only_whole_numbers(wrong):
    with pytest.raises(ValueError, match="bonus must be a whole number"):
        fate.overcome_odds(wrong, 2)
    with pytest.raises(ValueError, match="opposition must be a whole number"):
        fate.outcome(2, wrong)


@pytest.mark.parametrize(
    ("aim", "row"),
    [
        ("overcome", "failure/serious_cost minor_cost success success_and_boost"),
        ("new", "nothing/backfire boost one_free two_free"),
        ("discover", "nothing/backfire one_free one_free two_free"),
        ("known", "nothing one_free one_free two_free"),
        ("attack", "nothing boost hit hit/lesser_hit_and_boost"),
        ("defend", "their_success their_tie stopped stopped_and_boost"),
    ],
)
def test_action_table(aim, row):
    """action.four overcome.outcomes advantage.new advantage.discover advantage.known attack.outcomes
    defend.outcomes
    """
    assert " ".join("/".join(effects(Aim(aim), result)) for result in fate.Outcome) == row


def throw(seed, number):
    return dice.throw(seed, number, DICE, FACES)


def test_dice_are_fair_and_a_seed_never_changes_its_dice():
    """dice.roll"""
    assert list(WAYS_TO_THROW.values()) == [1, 4, 10, 16, 19, 16, 10, 4, 1]
    seen = Counter(sum(throw(7, number)) for number in range(8100))
    assert all(
        abs(seen[total] - 100 * ways) < 4 * (100 * ways) ** 0.5 for total, ways in WAYS_TO_THROW.items()
    )
    assert [throw(7, 0), throw(7, 1), throw(8, 0)] == [(1, -1, 1, 0), (1, 1, -1, 0), (-1, 0, -1, 0)]


@pytest.mark.parametrize(
    "typed",
    ["+ - 0 +", "+-0+", " +, −, o, + ", "+1 -1 0 +1", "1 -1 0 1", "6 1 3 5", "5246", "+ – _ +", "6;2;4;6"],
)
def test_real_dice_as_people_type_them(typed):
    """dice.ordinary"""
    assert read_faces(typed) == (1, -1, 0, 1)


@pytest.mark.parametrize("typed", ["", "+ + +", "+++++", "7 1 2 3", "+ - 3 4", "+2", "four", "1 1 1 1"])
def test_dice_that_cannot_be_read_are_refused(typed):
    with pytest.raises(IllegalMove) as refused:
        read_faces(typed)
    assert refused.value.rule is Rule.DICE_ORDINARY


def test_the_ladder_has_ends():
    """ladder.rungs"""
    assert [rung(total) for total in (-3, -2, 2, 8, 9)] == [
        None,
        Rung.TERRIBLE,
        Rung.FAIR,
        Rung.LEGENDARY,
        None,
    ]


def test_refresh_tops_up_and_takes_nothing():
    """points.refresh"""
    assert [points.refreshed(held) for held in (0, 3, 5)] == [3, 3, 5]
