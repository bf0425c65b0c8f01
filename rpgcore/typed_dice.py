"""Takes off what people and dice bots write around a throw, as in "3d20: [14][3][7] = 24"."""

import re
from typing import NamedTuple

_DASHES = str.maketrans("−–—", "---")
_NAMED = re.compile(r"(\d{0,3})d(f|\d{1,3})(?:\s*+[:=→]|(?=[\s\[({]))")
_TOTAL = re.compile(r"[=→]\s*+([+-]?\d{1,4})$")
_GROUP = re.compile(r"\[([^\[\]]*+)\]|\(([^()]*+)\)|\{([^{}]*+)\}")


class TypedDice(NamedTuple):
    # What each pair of brackets holds. With no brackets, this is the whole throw.
    groups: list[str]
    # What stands outside the brackets, apart from commas and spaces.
    outside: str
    # The "3" and "20" of "3d20", if the dice are named.
    dice: int | None
    die: str | None
    total: int | None

    def agrees(self, dice: int, die: str) -> bool:
        return self.dice in (None, dice) and self.die in (None, die)


def taken_apart(typed: str) -> TypedDice:
    text = typed.lower().translate(_DASHES).strip().strip("`")
    if named := _NAMED.match(text):
        text = text[named.end() :].strip()
    if total := _TOTAL.search(text):
        text = text[: total.start()].strip()
    # A pair around all the others, as in "([+][-][ ][+])", adds nothing.
    if (whole := _GROUP.fullmatch(text)) and _GROUP.search(whole[0][1:-1]):
        text = text[1:-1]
    # A plus between two pairs only joins them.
    text = re.sub(r"(?<=\d[\])}])\s*+\+\s*+(?=[\[({])", "", text)
    groups = ["".join(group) for group in _GROUP.findall(text)]
    return TypedDice(
        groups or [text],
        re.sub(r"[\s,;]", "", _GROUP.sub("", text)) if groups else "",
        int(named[1]) if named and named[1] else None,
        named[2] if named else None,
        int(total[1]) if total else None,
    )
