"""A guess at how often a Conflict ends at the top of the IIEE scale."""

from rpgcore.lornan import odds
from rpgcore.lornan.passages import Block
from rpgcore.lornan.pools import Pool
from rpgcore.lornan.variants import Reading
from rpgcore.work import finish
from widgets.lornan.pieces import block_scale
from widgets.parts.guess import GuessView
from widgets.runtime.markup import Child
from widgets.runtime.view import Context
from widgets.runtime.wording import percent

POOL = Pool(dice=3, modifier=0, faces=20)


class BlockGuessView(GuessView):
    accent = "lornan"

    def __init__(self, context: Context) -> None:
        self.blocks = finish(odds.results((POOL, POOL), Reading())).by(lambda result: result[2])
        super().__init__(context, self.blocks.of(Block.INTENT), (10, 25, 45, 65, 85))

    def question(self) -> str:
        return self.w("lab.guess.question", n=POOL.dice, die=POOL.faces)

    def answer(self) -> tuple[str, Child]:
        figures = {block: percent(self.blocks.of(block)) for block in Block}
        said = self.w("lab.guess.answer", chance=percent(self.chance))
        return said, block_scale(Block.INTENT, self.w, figures)
