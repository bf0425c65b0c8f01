"""A side's victories in a contest, drawn as a row of tokens."""

from rpgcore.fate.contest.scoring import TO_WIN
from widgets.runtime.markup import Node, el
from widgets.runtime.wording import Wording


def victories(score: int, w: Wording) -> Node:
    tokens = (
        el("span.token.victory" if at < score else "span.token.none") for at in range(max(TO_WIN, score))
    )
    return el("span.tokens", tokens, role="img", aria_label=w("contest.victories", n=score))
