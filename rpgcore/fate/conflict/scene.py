"""A conflict as it is stored."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.fate.actions import Action
from rpgcore.fate.characters import Approach
from rpgcore.fate.conflict import referee
from rpgcore.fate.conflict.declaring import aim_of
from rpgcore.fate.conflict.moves import Act, ConflictMove, Defence
from rpgcore.fate.conflict.parts import MOST_ZONES, Border, Fighter, Nature, Side, Suggestions, Zone
from rpgcore.fate.conflict.state import Condition, Played, State
from rpgcore.fate.conflict.turns import with_next_up
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.parts import FateScene
from rpgcore.model import MOST_CAST, Id, Text, require_known, require_unique


class Conflict(FateScene[State, ConflictMove]):
    kind: Literal["conflict"] = "conflict"
    nature: Nature = Nature.PHYSICAL
    cast: tuple[Fighter, ...] = Field(min_length=2, max_length=MOST_CAST)
    sides: tuple[Side, ...] = Field(min_length=2)
    zones: tuple[Zone, ...] = Field(min_length=1, max_length=MOST_ZONES)
    borders: tuple[Border, ...] = ()
    npcs_together: bool = True
    # The stunts whose circumstance holds here.
    stunts: tuple[Id, ...] = ()
    suggest: Suggestions = Field(default_factory=Suggestions)

    @model_validator(mode="after")
    def _sides_and_map_hold(self) -> Self:
        sides, zones = [side.id for side in self.sides], [zone.id for zone in self.zones]
        require_unique("sides", sides)
        require_unique("zones", zones)
        require_unique("borders", (border.id for border in self.borders))
        require_known("side", (one.side for one in self.cast), sides)
        require_known(
            "zone", [one.zone for one in self.cast] + [z for one in self.borders for z in one.between], zones
        )
        self.require_stunts(list(self.stunts))
        if {one.side for one in self.cast} != set(sides):
            raise ValueError("every side needs a character")
        if len({zone.at for zone in self.zones}) < len(zones):
            raise ValueError("two zones are at the same place on the map")
        if any(len(set(border.between)) < 2 for border in self.borders):
            raise ValueError("a border joins two different zones")
        return self

    def start(self) -> State:
        state = State.laid_out(
            self.cast,
            self.aspects,
            sides=self.sides,
            zones=self.zones,
            borders=self.borders,
            nature=self.nature,
            conditions={one.id: Condition(zone=one.zone) for one in self.cast},
            precedence=tuple(one.id for one in sorted(self.cast, key=lambda one: not one.is_pc)),
            npcs_together=self.npcs_together,
        )
        return with_next_up(state)

    def play(self, state: State, move: ConflictMove) -> Played:
        return referee.play(state, move)

    def candidates(self, state: State, text: Text) -> Iterable[ConflictMove]:
        return referee.candidates(state, text)

    def with_likely_stunt(self, state: State, act: Act) -> Act:
        aim = aim_of(act)
        return act.but(
            stunt=aim and state.fighter(act.by).likely_stunt(act.approach, aim.action, self.stunts)
        )

    def defence(self, fighter: Fighter, approach: Approach | None = None) -> Defence:
        """With their usual approach, unless another is given."""
        approach = approach or fighter.defends or fighter.best()
        return Defence(
            approach=approach, stunt=fighter.likely_stunt(approach, Action.DEFEND, self.stunts), faces=BLANKS
        )

    def suggestion(self, state: State, what: str) -> Text | None:
        """The first ready answer of a kind that isn't already on the table."""
        exits = [one.out.text for one in state.conditions.values() if one.out]
        ready: tuple[Text, ...] = getattr(self.suggest, what, ())
        return state.not_in_play(text for text in ready if text not in exits)
