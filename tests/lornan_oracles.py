"""Two other ways to reach Lornan's odds, neither sharing the sweep's ideas."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool

from rpgcore import lornan


def final_pools(dice, bonus, faces):
    """Every roll, with a die after it that counts only if there was a pair."""
    pools = Counter()
    for *rolled, lucky in product(range(1 + bonus, faces + 1 + bonus), repeat=dice + 1):
        pools[tuple(sorted([*rolled, lucky] if len(set(rolled)) < dice else rolled))] += 1
    return {pool: Fraction(ways, faces ** (dice + 1)) for pool, ways in pools.items()}


def by_listing(dice, bonuses, faces, read):
    sides = [final_pools(*side, faces).items() for side in zip(dice, bonuses, strict=True)]
    chances = Counter()
    for roll in product(*sides):
        chance = Fraction(1)
        for _, one in roll:
            chance *= one
        chances[read([pool for pool, _ in roll])] += chance
    return dict(chances)


def brute_force(dice, bonuses, faces, **switches):
    def read(results):
        settled = lornan.settle(results, **switches)
        return settled.winner, settled.successes, settled.block

    return by_listing(dice, bonuses, faces, read)


class Conflict(icepool.MultisetEvaluator):
    """The rolls in which just the sides in `lucky` have a pair. All the others come out as ().

    Pruned: the margin is capped, gaps too wide to matter are merged, and a settled state stops changing.
    """

    extra_outcomes = icepool.MultisetEvaluator.consecutive

    def __init__(self, lucky, elision="one_for_one", successes="above_best", margin="summed"):
        self.lucky = lucky
        self.all_copies, self.by_rank, self.top_pair = (
            elision == "all_copies",
            successes == "by_rank",
            margin == "top_pair",
        )

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return (False, False), None, 0, 0, (), 0

    def next_state(self, state, order, outcome, first, first_lucky, second, second_lucky):
        if not state or (first > 1 and not self.lucky[0]) or (second > 1 and not self.lucky[1]):
            return ()
        paired, winner, successes, margin, gaps, unopposed = state
        paired = paired[0] or first > 1, paired[1] or second > 1
        if margin and not gaps and not self.by_rank:
            return paired, winner, successes, margin, (), 0
        held = first + first_lucky, second + second_lucky
        elided = (max(held) if self.all_copies else min(held)) if all(held) else 0
        left = [max(0, dice - elided) for dice in held]
        if winner is None and any(left):
            winner = left.index(max(left))
        gaps = [gap + 1 for gap in gaps]
        for _ in range(0 if winner is None else left[winner]):
            if unopposed:
                unopposed -= 1
            elif self.by_rank or not margin:
                successes += 1
                gaps.append(0)
        for _ in range(0 if winner is None else left[1 - winner]):
            if not gaps:
                unopposed += self.by_rank
            elif (gap := gaps.pop(0)) and not (self.top_pair and margin):
                margin = min(4, margin + gap)
        return paired, winner, successes, margin, self.merged(gaps, margin), unopposed

    def merged(self, gaps, margin):
        for at in range(len(gaps)):
            if margin + sum(gaps[: at + 1]) + at + 1 >= 4:
                return (*gaps[:at], *[4] * (len(gaps) - at if self.by_rank else margin < 4))
        return tuple(gaps)

    def final_outcome(self, state, order, outcomes, *sizes):
        if not state or state[0] != self.lucky:
            return ()
        _, winner, successes, margin, _, _ = state
        return (-1, 0, 0) if winner is None else (winner, successes, margin or 4)


def with_icepool(dice, bonuses, faces, **switches):
    chances = Counter()
    for lucky in product((False, True), repeat=2):
        pools = [
            (icepool.d(faces) + bonus).pool(size)
            for rolled, bonus, extra in zip(dice, bonuses, lucky, strict=True)
            for size in (rolled, int(extra))
        ]
        outcomes = Conflict(lucky, **switches).evaluate(*pools)
        for outcome, ways in outcomes.items():
            if outcome:
                result = (None, 0, None) if outcome[0] < 0 else outcome
                chances[result] += Fraction(ways, outcomes.denominator())
    return dict(chances)
