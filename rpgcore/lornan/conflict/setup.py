"""A Lornan Conflict as it is written down."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.dice import Handful
from rpgcore.display import Rows, brief
from rpgcore.flaws import Flaw, require_known, require_unique
from rpgcore.lornan.characters import Character
from rpgcore.lornan.conflict import referee
from rpgcore.lornan.conflict.moves import Call, Choose, ConflictMove, End, Inflict, Leave, Pass, SetDie, Throw
from rpgcore.lornan.conflict.state import Side, State, usual_choice
from rpgcore.lornan.dice import handful
from rpgcore.lornan.pools import pairs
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
        usual = state.usual_choices
        yield Choose(choices=tuple(usual.values()))
        for one in state.cast:
            others = (usual | {one.team: usual_choice(one, intent)} for intent in one.intents)
            yield from (Choose(choices=tuple(choices.values())) for choices in others)
        for side in state.sides:
            yield state.usual_throw(side)
        # Turning a die by hand is only for trying the passages out, so it isn't listed.
        yield from (side.lucky_throw for side in state.awaiting_luck)
        for one in state.cast:
            yield Leave(who=one.id)
            yield from (Inflict(on=one.id, text=text, death=death) for death in (False, True))
        yield from (Pass(), End())

    def handfuls(self, state: State, move: ConflictMove) -> list[Handful]:
        if isinstance(move, Throw):
            return [handful(len(move.faces), state.reading.die, with_lucky=True)]
        # A lucky die that is thrown late counts as no throw, so each side's has a number of its own.
        due = (at for at, side in enumerate(state.sides) if side.awaits_luck and _is_lucky(move, side))
        return [handful(1, state.reading.die, after=at) for at in due]

    def standings(self, state: State) -> Rows:
        def status(side: Side) -> str:
            return brief(side.results(state.reading)) or f"{side.pool(state.reading).dice} dice to throw"

        return [(brief(side.names), status(side)) for side in state.sides]

    def without_secrets(self, states: Sequence[State]) -> Self:
        """A lucky die is thrown with the pool, and kept aside until a pair calls for it."""
        thrown = {(side.id, side.faces) for state in states for side in state.sides}
        shown = {side for side, faces in thrown if pairs(faces)}
        moves = [
            one.but(lucky=None) if one.move == "throw" and one.side not in shown else one
            for one in self.moves
        ]
        return self.but(moves=tuple(moves))


def _is_lucky(move: ConflictMove, side: Side) -> bool:
    return isinstance(move, SetDie) and (move.side, move.die) == (side.id, len(side.faces))
