"""The stages of a challenge and its endings, as the GM writes them down."""

from enum import StrEnum, auto

from pydantic import Field

from rpgcore.fate.actions import Effect
from rpgcore.fate.characters import Approach
from rpgcore.fate.ladder import Rating
from rpgcore.fate.situation import USUAL_DIFFICULTY
from rpgcore.model import Frozen, Id
from rpgcore.text import Text

MOST_STAGES = 50


class Suggestions(Frozen):
    """Ready answers to what the rules leave to people."""

    minor_cost: Text | None = None
    serious_cost: Text | None = None
    boost: Text | None = None
    advantages: tuple[Text, ...] = ()


class Stage(Frozen):
    id: Id
    name: Text
    difficulty: Rating
    text: Text | None = None
    hidden: bool = False
    advantage_difficulty: Rating = USUAL_DIFFICULTY
    # The situation aspect that getting this done takes off the table.
    removes: Id | None = None
    # The obvious plan, and the stunts whose circumstance holds here.
    by: Id | None = None
    approach: Approach | None = None
    stunts: tuple[Id, ...] = ()
    # The character who usually rolls against it, in place of the difficulty.
    against: Id | None = None
    ways: dict[Approach, Text] = Field(default_factory=dict)
    suggest: Suggestions = Field(default_factory=Suggestions)
    told: dict[Effect, Text] = Field(default_factory=dict)


class Ending(Frozen):
    """Fits when all the stages in `done` got done and all those in `failed` failed."""

    title: Text
    text: Text
    done: tuple[Id, ...] = ()
    failed: tuple[Id, ...] = ()


class Topic(StrEnum):
    """A part of the table that a lesson can leave out until it has been taught."""

    INVOKING = auto()
    BOOSTS = auto()
    COMPELS = auto()
    STUNTS = auto()
    HELP = auto()
