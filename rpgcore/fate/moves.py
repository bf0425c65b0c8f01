"""The moves that are the same in every Fate scene."""

from typing import Literal

from rpgcore.display import aside
from rpgcore.fate.actions import Effect
from rpgcore.fate.dice import Throwing
from rpgcore.fate.situation import AspectId
from rpgcore.model import Id
from rpgcore.scene import Aside, Move
from rpgcore.text import Text


class Invoke(Aside):
    """+2 for one's own side: to its roll or, if it has none, to the difficulty that the other side faces."""

    move: Literal["invoke"] = "invoke"
    by: Id
    aspect: AspectId
    free: bool = False

    def __str__(self) -> str:
        return f"{self.by} invokes {self.aspect} for +2{aside(self.free and 'free')}"


class Reroll(Throwing, Aside):
    move: Literal["reroll"] = "reroll"
    by: Id
    aspect: AspectId
    free: bool = False

    def __str__(self) -> str:
        return f"{self.by} invokes {self.aspect} to reroll{aside(self.free and 'free')}"


class Oppose(Aside):
    """The GM, playing no character, invokes for +2 to the difficulty."""

    move: Literal["oppose"] = "oppose"
    aspect: AspectId
    free: bool = False

    def __str__(self) -> str:
        return f"the GM invokes {self.aspect} for +2{aside(self.free and 'free')}"


class Settle(Move):
    """Let the roll stand. `text` names the cost, boost or aspect, where the effect brings one."""

    move: Literal["settle"] = "settle"
    effect: Effect
    text: Text | None = None
    # The boost of a defence with style.
    defence_text: Text | None = None

    def __str__(self) -> str:
        return f"let the roll stand{aside(self.effect.replace('_', ' '))}"


class Compel(Aside):
    move: Literal["compel"] = "compel"
    who: Id
    aspect: AspectId
    text: Text
    accepted: bool
    # The character whose player proposes it. Without one, it is the GM's idea.
    by: Id | None = None

    def __str__(self) -> str:
        proposer = aside(self.by and f"proposed by {self.by}")
        return f"{self.who} {'accepts' if self.accepted else 'refuses'} a compel on {self.aspect}{proposer}"


class UseStunt(Aside):
    move: Literal["stunt"] = "stunt"
    by: Id
    stunt: Id

    def __str__(self) -> str:
        return f"{self.by} uses the stunt {self.stunt}"


Invocation = Invoke | Reroll | Oppose
