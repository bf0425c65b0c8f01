"""A Lornan Conflict as it is written down."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.flaws import Flaw, require_known, require_unique
from rpgcore.lornan.characters import Character
from rpgcore.lornan.conflict import referee
from rpgcore.lornan.conflict.moves import Call, Choose, ConflictMove, End, Inflict, Leave, Pass, SetDie, Throw
from rpgcore.lornan.conflict.state import State, usual_choice
from rpgcore.lornan.variants import Reading
from rpgcore.model import MOST_CAST, Id
from rpgcore.rules import IllegalMove
from rpgcore.scene import Scene
from rpgcore.text import Text


class LornanConflict(Scene[State, ConflictMove]):
    kind: Literal["lornan-conflict"] = "lornan-conflict"
    cast: tuple[Character, ...] = Field(max_length=MOST_CAST)
    reading: Reading = Field(default_factory=Reading)
    # What to suggest when the Conflict is called.
    stake: Text
    deadly: bool = False
    caller: Id | None = None

    @model_validator(mode="after")
    def _cast_holds(self) -> Self:
        require_unique(self, "cast")
        try:
            referee.require_sides(self.cast)
        except IllegalMove as refused:
            raise Flaw("refused", ("cast",), reason=refused.reason, **refused.about) from None
        require_known(self, (one.id for one in self.cast if not one.is_event), "caller")
        return self

    def usual_call(self, state: State) -> Call:
        callers = [one.id for one in state.cast if not one.is_event]
        by = self.caller if self.caller and self.caller in callers else callers[0]
        return Call(by=by, stake=self.stake, deadly=self.deadly)

    def start(self) -> State:
        return State(cast=self.cast, reading=self.reading)

    def play(self, state: State, move: ConflictMove) -> referee.Played:
        return referee.play(state, move)

    def candidates(self, state: State, text: Text) -> Iterator[ConflictMove]:
        yield self.usual_call(state)
        yield Choose(choices=tuple(usual_choice(team[0]) for team in state.teams.values()))
        for side in state.sides:
            yield Throw(side=side.id, act=text, faces=(1,) * side.pool(state.reading).dice)
            yield from (SetDie(side=side.id, die=at, face=1) for at in range(len(side.faces) + 1))
        for one in state.cast:
            yield Leave(who=one.id)
            yield from (Inflict(on=one.id, text=text, death=death) for death in (False, True))
        yield from (Pass(), End())
