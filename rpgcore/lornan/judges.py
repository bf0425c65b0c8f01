"""The passages again, one result at a time from the highest, as the sweep needs them."""

from itertools import accumulate
from typing import NamedTuple

from rpgcore.lornan.passages import Block, copies_left
from rpgcore.lornan.variants import Margin, Reading, Successes

# A margin this large, or any larger, blocks at intent.
TOP = int(Block.INTENT)


class Tally(NamedTuple):
    margin: int = 0
    # For each success that faces no die yet, how far it is above the result just seen.
    waiting: tuple[int, ...] = ()
    # Rank against rank only: the loser's survivors that face no die yet.
    behind: int = 0


class Victories:
    """Follows the rolls that the first pool wins. One that stays at the opening is a stalemate."""

    opening = Tally()

    def __init__(self, reading: Reading) -> None:
        self.elision = reading.elision
        self.by_rank = reading.successes is Successes.BY_RANK
        self.top_pair = reading.margin is Margin.TOP_PAIR

    def sees(self, opinion: Tally, first: int, second: int) -> tuple[Tally, int] | None:
        ours, theirs = copies_left(first, second, self.elision), copies_left(second, first, self.elision)
        if theirs and opinion == self.opening:
            return None
        # The loser's best survivor always makes a margin, and unless ranks count it ends the successes.
        successes = max(0, ours - opinion.behind) if self.by_rank or not opinion.margin else 0
        waiting = [gap + 1 for gap in opinion.waiting] + [0] * successes
        faced, waiting = waiting[:theirs], waiting[theirs:]
        behind = max(0, opinion.behind - ours) + theirs - len(faced) if self.by_rank else 0
        margin = opinion.margin or sum(faced[:1]) if self.top_pair else opinion.margin + sum(faced)
        margin = min(margin, TOP)
        return Tally(margin, self._blurred(waiting, margin), behind), successes

    def is_sure(self, opinion: Tally) -> bool:
        return bool(opinion.margin) and not opinion.waiting and not self.by_rank

    def _blurred(self, waiting: list[int], margin: int) -> tuple[int, ...]:
        """Forget the gaps that can't change the block, so that more rolls merge."""
        if margin == TOP or (margin and self.top_pair):
            counting = []
        else:
            counting = waiting[:1] if self.top_pair else waiting
        least_margins = accumulate(gap + 1 for gap in counting)
        near = [gap for gap, least in zip(counting, least_margins, strict=True) if margin + least < TOP]
        far = len(waiting) - len(near) if self.by_rank else min(1, len(counting) - len(near))
        return (*near, *[TOP] * far)


class Leader:
    """Only who wins: 0 or 1, and None while nothing has survived."""

    opening: int | None = None

    def __init__(self, reading: Reading) -> None:
        self.elision = reading.elision

    def sees(self, opinion: int | None, first: int, second: int) -> tuple[int | None, int]:
        if copies_left(first, second, self.elision):
            return 0, 0
        return (1 if copies_left(second, first, self.elision) else None), 0

    def is_sure(self, opinion: int | None) -> bool:
        return opinion is not None


class Twins:
    """Only whether anything is elided."""

    opening = False

    def sees(self, opinion: bool, first: int, second: int) -> tuple[bool, int]:
        return bool(first and second), 0

    def is_sure(self, opinion: bool) -> bool:
        return opinion
