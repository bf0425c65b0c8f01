"""Aspects in play, and what it takes to invoke one."""

from enum import StrEnum, auto

from rpgcore.fate.characters import Character
from rpgcore.model import Frozen, Text
from rpgcore.rules import IllegalMove, Rule


class AspectKind(StrEnum):
    CONCEPT = auto()
    TROUBLE = auto()
    CHARACTER = auto()
    SITUATION = auto()
    BOOST = auto()


class Aspect(Frozen):
    id: str
    name: Text
    kind: AspectKind = AspectKind.SITUATION
    owner: str | None = None
    # Allies share their free invocations, so they are counted by side.
    free: int = 0
    gm_free: int = 0

    @property
    def on_sheet(self) -> bool:
        return self.kind not in (AspectKind.SITUATION, AspectKind.BOOST)

    @property
    def lasting(self) -> bool:
        return self.kind is not AspectKind.BOOST

    def after_free_invocation(self, by_gm: bool) -> "Aspect | None":
        """What is left of it: a boost is gone."""
        if (self.gm_free if by_gm else self.free) < 1:
            raise IllegalMove("no_free", Rule.INVOKE_FREE, aspect=self.name)
        if not self.lasting:
            return None
        return self.but(gm_free=self.gm_free - 1) if by_gm else self.but(free=self.free - 1)

    def require_lasting(self) -> None:
        """A boost is too brief to be paid for, compelled or built on."""
        if not self.lasting:
            raise IllegalMove("only_a_boost", Rule.BOOST_LIMITS, aspect=self.name)


def boost(aspect_id: str, name: Text, owner: str) -> Aspect:
    return Aspect(id=aspect_id, name=name, kind=AspectKind.BOOST, owner=owner, free=1)


def aspects_of(character: Character) -> tuple[Aspect, ...]:
    """A sheet's aspects, with ids such as `mara.concept`, `mara.trouble` and `mara.1`."""
    lines = [
        ("concept", AspectKind.CONCEPT, character.concept),
        ("trouble", AspectKind.TROUBLE, character.trouble),
        *((str(number), AspectKind.CHARACTER, name) for number, name in enumerate(character.aspects, 1)),
    ]
    return tuple(
        Aspect(id=f"{character.id}.{line}", name=name, kind=kind, owner=character.id)
        for line, kind, name in lines
        if name is not None
    )
