"""A character sheet."""

from collections.abc import Container, Iterable
from enum import IntEnum, StrEnum, auto
from typing import Annotated, Self

from pydantic import Discriminator, Field, Tag, model_validator

from rpgcore.display import Printable, Rows, aside, brief
from rpgcore.fate.actions import Action
from rpgcore.fate.harm import Consequence
from rpgcore.fate.ladder import Rating
from rpgcore.fate.points import DEFAULT_REFRESH, MOST_STARTING_STUNTS, starting_refresh
from rpgcore.flaws import Flaw, require_unique
from rpgcore.model import Frozen, Id
from rpgcore.pictures import Portrait
from rpgcore.text import Text, in_language

STRESS_BOXES = 3
MOST_POINTS = 99
STARTING_APPROACHES = (3, 2, 2, 1, 1, 0)
STARTING_ASPECTS = 3
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class Approach(StrEnum):
    CAREFUL = auto()
    CLEVER = auto()
    FLASHY = auto()
    FORCEFUL = auto()
    QUICK = auto()
    SNEAKY = auto()


class Approaches(Frozen):
    careful: Rating = 0
    clever: Rating = 0
    flashy: Rating = 0
    forceful: Rating = 0
    quick: Rating = 0
    sneaky: Rating = 0

    def __getitem__(self, approach: Approach) -> int:
        rating: int = getattr(self, approach)
        return rating


def _one_or_several(written: object) -> str:
    return "several" if isinstance(written, list | tuple) else "one"


# A stunt for one action names it alone, as it always could. Choosing by shape gives one clear complaint.
OneOrMoreActions = Annotated[
    Annotated[Action, Tag("one")] | Annotated[tuple[Action, ...], Field(min_length=1), Tag("several")],
    Discriminator(_one_or_several),
]


class Stunt(Frozen):
    """With an approach and an action, +2 in the circumstance of its text. With neither, once a session."""

    id: Id
    name: Text
    text: Text
    approach: Approach | None = None
    action: OneOrMoreActions | None = None
    # A once-a-session stunt that was used in an earlier scene of this session.
    spent: bool = False

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.approach is None) != (self.action is None):
            raise Flaw("half_a_stunt", ("action" if self.approach else "approach",))
        return self

    @property
    def once(self) -> bool:
        return self.approach is None

    @property
    def actions(self) -> tuple[Action, ...]:
        """Those that it gives +2 to, in the game's order."""
        written = self.action if isinstance(self.action, tuple) else (self.action,)
        return tuple(one for one in Action if one in written)

    def fits(self, approach: Approach, action: Action) -> bool:
        return self.approach == approach and (action == self.action or action in self.actions)


class Knack(IntEnum):
    """All that a mook has in place of approaches."""

    GOOD = 2
    PLAIN = 0
    BAD = -2


class Mook(Frozen):
    """A nameless opponent, or a group of them. `good` and `bad` say which ways of acting its texts cover."""

    good_at: Text
    bad_at: Text
    good: tuple[Approach, ...]
    bad: tuple[Approach, ...]
    members: Annotated[int, Field(ge=1, le=40)] = 1
    # For a lone mook. A group's boxes come from its size.
    boxes: Annotated[int, Field(ge=0, le=2)] = 0

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if set(self.good) & set(self.bad):
            raise Flaw("good_and_bad", ("bad",))
        if self.members > 1 and self.boxes:
            raise Flaw("group_boxes", ("boxes",))
        return self

    def knack(self, approach: Approach) -> Knack:
        return Knack.GOOD if approach in self.good else Knack.BAD if approach in self.bad else Knack.PLAIN


class Character(Printable, Frozen):
    id: Id
    name: Text
    concept: Text | None = None
    portrait: Portrait | None = None
    trouble: Text | None = None
    aspects: tuple[Text, ...] = ()
    approaches: Approaches = Field(default_factory=Approaches)
    stunts: tuple[Stunt, ...] = ()
    refresh: Points = DEFAULT_REFRESH
    fate_points: Points | None = None
    # Brought from earlier scenes.
    consequences: tuple[Consequence, ...] = ()
    side: Id = "players"
    npc: bool = False
    mook: Mook | None = None

    @model_validator(mode="after")
    def _sheet_holds(self) -> Self:
        require_unique(self, "stunts")
        if len({one.severity for one in self.consequences}) < len(self.consequences):
            raise Flaw("severity_twice", ("consequences",))
        if self.mook and self.consequences:
            raise Flaw("mook_consequence", ("consequences",))
        return self

    @property
    def is_pc(self) -> bool:
        return not (self.npc or self.mook)

    def rating(self, approach: Approach) -> int:
        rating: int = int(self.mook.knack(approach)) if self.mook else getattr(self.approaches, approach)
        return rating

    def best(self, approaches: Iterable[Approach] = Approach) -> Approach:
        return max(approaches, key=self.rating)

    @property
    def ways_to_act(self) -> list[Approach]:
        """The approaches to choose from. For a mook, one stands for each knack."""
        if self.mook is None:
            return list(Approach)
        by_rating = {self.rating(approach): approach for approach in Approach}
        return [by_rating[rating] for rating in sorted(by_rating, reverse=True)]

    def fitting_stunts(self, approach: Approach, action: Action) -> list[Stunt]:
        """Whether a stunt's circumstance holds is for people to say."""
        return [stunt for stunt in self.stunts if stunt.fits(approach, action)]

    def likely_stunt(self, approach: Approach, action: Action, holding: Container[str]) -> str | None:
        for stunt in self.stunts:
            if stunt.id in holding and stunt.fits(approach, action):
                return stunt.id
        return None

    @property
    def boxes(self) -> tuple[int, ...]:
        count = STRESS_BOXES if self.mook is None else self.mook.members // 2 or self.mook.boxes
        return tuple(range(1, count + 1))

    @property
    def starting_points(self) -> int:
        return self.refresh if self.fate_points is None else self.fate_points

    @property
    def departures(self) -> list[str]:
        """Where a player's sheet isn't that of a starting character. It is allowed: characters grow."""
        differs = {
            "approaches": tuple(sorted(map(self.rating, Approach), reverse=True)) != STARTING_APPROACHES,
            "refresh": self.refresh != starting_refresh(len(self.stunts)),
            "stunts": len(self.stunts) > MOST_STARTING_STUNTS,
            "aspects": len(self.aspects) > STARTING_ASPECTS,
        }
        return [what for what, departs in differs.items() if departs and self.is_pc]

    def __str__(self) -> str:
        return brief(self.name) + aside(self.concept)

    def details(self) -> Rows:
        lines = [("Trouble", self.trouble), *(("Aspect", one) for one in self.aspects)]
        if self.mook:
            lines += [("Good at", self.mook.good_at), ("Bad at", self.mook.bad_at)]
        else:
            ratings = (
                f"{one} {self.rating(one):+d}" for one in sorted(Approach, key=self.rating, reverse=True)
            )
            lines.append(("Approaches", ", ".join(ratings)))
        lines += [("Stunt", f"{brief(one.name)}. {in_language(one.text)}") for one in self.stunts]
        lines += [(one.severity.name.capitalize(), one.name) for one in self.consequences]
        return [(label, in_language(text)) for label, text in lines if text]


def own_sheet(who: Character) -> Character:
    """Without the part that they had in one scene."""
    return Character(**{name: getattr(who, name) for name in Character.model_fields if name != "side"})
