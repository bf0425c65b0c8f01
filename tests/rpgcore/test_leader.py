from itertools import combinations_with_replacement, product

import pytest

from rpgcore.lornan.passages import leader, settle_by
from rpgcore.lornan.variants import Elision, Reading

HANDS = [hand for size in (1, 2, 3) for hand in combinations_with_replacement((1, 2, 3), size)]


@pytest.mark.parametrize("elision", Elision)
@pytest.mark.parametrize("sides", [2, 3])
def test_the_leader_is_whoever_the_passages_make_the_winner(elision, sides):
    reading = Reading(elision=elision)
    for results in product(HANDS, repeat=sides):
        assert leader(results, elision) == settle_by(results, reading).winner
