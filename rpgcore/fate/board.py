"""What is on the table in any Fate scene: the cast, the aspects and the fate points."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self, TypeVar

from pydantic import Field

from rpgcore.fate.aspects import Aspect, aspects_of
from rpgcore.fate.characters import Character
from rpgcore.fate.moves import Compel
from rpgcore.fate.points import gm_pool
from rpgcore.fate.situation import SituationAspect
from rpgcore.model import Frozen
from rpgcore.rules import IllegalMove, Rule
from rpgcore.text import Text

# The side of a GM who plays no character. No id can have brackets.
GM = "(gm)"


class Board(Frozen):
    cast: tuple[Character, ...]
    aspects: tuple[Aspect, ...]
    undiscovered: tuple[SituationAspect, ...]
    # The players' characters' points. All the others share the GM's.
    points: dict[str, int]
    gm_points: int
    # Paid out when the scene ends.
    owed: dict[str, int] = Field(default_factory=dict)
    compels: tuple[Compel, ...] = ()
    stunts_used: tuple[tuple[str, str], ...] = ()
    aspects_made: int = 0
    ended: bool = False
    is_conflict: ClassVar[bool] = False

    @classmethod
    def laid_out(
        cls, cast: tuple[Character, ...], aspects: Sequence[SituationAspect], gm_bonus: int, **rest: object
    ) -> Self:
        situation = (Aspect(id=one.id, name=one.name) for one in aspects if not one.hidden)
        points = {one.id: one.starting_points for one in cast if one.is_pc}
        return cls(
            cast=cast,
            aspects=(*situation, *(aspect for character in cast for aspect in aspects_of(character))),
            undiscovered=tuple(one for one in aspects if one.hidden),
            points=points,
            gm_points=gm_pool(len(points)) + gm_bonus,
            stunts_used=tuple((who.id, one.id) for who in cast for one in who.stunts if one.spent),
            **rest,
        )

    def character(self, character_id: str) -> Character:
        for character in self.cast:
            if character.id == character_id:
                return character
        raise IllegalMove("unknown", Rule.FOUR_ACTIONS, id=character_id)

    def aspect(self, aspect_id: str) -> Aspect:
        for aspect in self.aspects:
            if aspect.id == aspect_id:
                return aspect
        raise IllegalMove("unknown", Rule.ASPECT, id=aspect_id)

    @property
    def known_aspects(self) -> list[Aspect]:
        """Those that an advantage can build on."""
        return [aspect for aspect in self.aspects if aspect.lasting]

    def not_in_play(self, names: Iterable[Text]) -> Text | None:
        """The first of these names that no aspect on the table has."""
        in_play = [aspect.name for aspect in self.aspects]
        return next((name for name in names if name not in in_play), None)

    def side_of(self, who: str | None) -> str:
        return GM if who is None else self.character(who).side

    def purse(self, who: str | None) -> int:
        return self.points.get(who or GM, self.gm_points)

    def with_purse(self, who: str | None, points: int) -> Self:
        return (
            self.but(points=self.points | {who: points}) if who in self.points else self.but(gm_points=points)
        )

    def with_aspect(self, aspect: Aspect) -> Self:
        by_id = {old.id: old for old in self.aspects} | {aspect.id: aspect}
        return self.but(aspects=tuple(by_id.values()))

    def with_new(self, aspect: Aspect) -> Self:
        """Add an aspect made in play. Its id is `made:1`, `made:2`…"""
        made = self.aspects_made + 1
        return self.but(aspects=(*self.aspects, aspect.but(id=f"made:{made}")), aspects_made=made)

    def without_aspect(self, aspect_id: str) -> Self:
        return self.but(aspects=tuple(aspect for aspect in self.aspects if aspect.id != aspect_id))

    def closed(self) -> Self:
        """The scene is over: boosts are gone, and points owed are paid."""
        points = {who: held + self.owed.get(who, 0) for who, held in self.points.items()}
        return self.but(ended=True, aspects=tuple(self.known_aspects), points=points)


BoardT = TypeVar("BoardT", bound=Board)
