"""The record of a game: its setup, the moves that stand, and those that are waiting for redo."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, Self

from rpgcore.dice import new_seed
from rpgcore.rules import Event, IllegalMove
from rpgcore.scene import MOST_MOVES, MoveT, Scene, StateT


@dataclass(frozen=True)
class Step(Generic[StateT, MoveT]):
    move: MoveT
    state: StateT
    events: tuple[Event, ...]
    # How many throws of the dice the game has had, up to and including this move.
    throws: int


@dataclass(frozen=True, eq=False)
class History(Generic[StateT, MoveT]):
    """Never changed in place: each method returns a new history."""

    setup: Scene[StateT, MoveT]
    # None in a copy for the players, whose dice are chosen only when they first throw.
    seed: int | None
    opening: StateT
    steps: tuple[Step[StateT, MoveT], ...] = ()
    undone: tuple[Step[StateT, MoveT], ...] = ()
    # Why the stored scene could be replayed only in part, if so.
    cut_short: IllegalMove | None = None

    @classmethod
    def of(cls, scene: Scene[StateT, MoveT]) -> Self:
        """Replay a scene, as far as today's rules allow."""
        state = opening = scene.start()
        steps: list[Step[StateT, MoveT]] = []
        cut_short, throws = None, 0
        try:
            for move in scene.moves + scene.undone:
                state, events = scene.play(state, move)
                throws += move.throws
                steps.append(Step(move, state, events, throws))
        except IllegalMove as refusal:
            cut_short = refusal
        made = len(scene.moves)
        seed = new_seed() if scene.seed is None else scene.seed
        return cls(scene.without_play(), seed, opening, tuple(steps[:made]), tuple(steps[made:]), cut_short)

    @property
    def state(self) -> StateT:
        return self.steps[-1].state if self.steps else self.opening

    @property
    def states(self) -> list[StateT]:
        """The opening, and then the state after each move."""
        return [self.opening, *(step.state for step in self.steps)]

    @property
    def throws(self) -> int:
        return self.steps[-1].throws if self.steps else 0

    @property
    def scene(self) -> Scene[StateT, MoveT]:
        """All there is to store."""
        return self.setup.but(
            seed=self.seed,
            moves=tuple(step.move for step in self.steps),
            undone=tuple(step.move for step in self.undone),
        )

    def latest_events(self) -> Iterator[Event]:
        """Everything that happened, newest first."""
        for step in reversed(self.steps):
            yield from reversed(step.events)

    def play(self, move: MoveT) -> Self:
        if len(self.steps) >= MOST_MOVES:
            raise IllegalMove("too_many_moves", None, most=MOST_MOVES)
        state, events = self.setup.play(self.state, move)
        step = Step(move, state, events, self.throws + move.throws)
        return type(self)(self.setup, self.seed, self.opening, (*self.steps, step))

    def at(self, moves: int) -> Self:
        """Undo or redo until this many moves stand."""
        steps = self.steps + self.undone
        moves = max(0, moves)
        return replace(self, steps=steps[:moves], undone=steps[moves:])

    def taking_back(self, index: int) -> Self:
        """Undo one move and let the later ones stand. If they can't without it, they are undone too."""
        if index < len(self.steps) - 1:
            scene = self.scene
            moves = scene.moves[:index] + scene.moves[index + 1 :]
            without = self.of(scene.but(moves=moves, undone=(scene.moves[index], *scene.undone)))
            if without.cut_short is None:
                return replace(without, setup=self.setup)
        return self.at(index)
