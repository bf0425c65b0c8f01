"""The envelope that every kind of scene shares: a setup, and the moves made on it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Generic, Protocol, Self, TypeVar, cast

from pydantic import Field

from rpgcore.dice import SEEDS, Handful, ThrownFaces
from rpgcore.display import Printable, Rows
from rpgcore.model import FORMAT, Format, Frozen, Id, InFiles
from rpgcore.pictures import Vignette, without_pictures
from rpgcore.rules import Event, IllegalMove
from rpgcore.text import Text

MOST_MOVES = 5_000


class Move(Printable, Frozen):
    move: str
    # An automatic player's reason for this move, as a key that the view words.
    why: Id | None = None
    # Whether only the GM may make it, or take it back.
    is_the_gms: ClassVar[bool] = False
    # Whether the table goes on asking the same thing after it, as it does after an invocation.
    is_aside: ClassVar[bool] = False
    # Whether it still holds when the players start the scene again.
    sets_the_scene: ClassVar[bool] = False

    @property
    def throws(self) -> int:
        """How many throws of the dice this move holds."""
        return 0

    @property
    def dice(self) -> tuple[ThrownFaces, ...]:
        """What those throws show. In a move that hasn't been played yet they are only placeholders."""
        return ()

    def with_dice(self, throws: Sequence[ThrownFaces]) -> Self:
        return self


class Aside(Move):
    is_aside = True


class GmMove(Aside):
    is_the_gms = True
    sets_the_scene = True


class AnyState(Protocol):
    """All that the state of every kind of scene has in common."""

    @property
    def ended(self) -> bool: ...


StateT = TypeVar("StateT", bound=AnyState)
MoveT = TypeVar("MoveT", bound=Move)
SomeMove = TypeVar("SomeMove", bound=Move)


class Scene(Frozen, Generic[StateT, MoveT]):
    format: Format = FORMAT
    kind: str
    id: Id
    title: Text
    intro: Text | None = None
    picture: Vignette | None = None
    seed: Annotated[int, Field(ge=0, lt=SEEDS)] | None = None
    moves: Annotated[tuple[MoveT, ...], InFiles(max_length=MOST_MOVES)] = ()
    undone: Annotated[tuple[MoveT, ...], InFiles(max_length=MOST_MOVES)] = ()

    def without_play(self) -> Self:
        return self.but(moves=(), undone=(), seed=None)

    def illustrated_as(self, newer: "Scene[Any, Any]") -> Self:
        """A game that was saved before its scene had pictures takes them, if nothing else has changed."""
        if self.picture or type(self) is not type(newer):
            return self
        if self.without_play() != without_pictures(newer.without_play()):
            return self
        return newer.but(seed=self.seed, moves=self.moves, undone=self.undone)

    def with_play(
        self, state: StateT, seed: int | None, moves: Sequence[MoveT], undone: Sequence[MoveT]
    ) -> Self:
        """How a game of it is stored. `state` is where those moves lead."""
        return self.but(seed=seed, moves=tuple(moves), undone=tuple(undone))

    def kinds_in_play(self, state: StateT) -> tuple[str, ...]:
        """The kinds of scene whose moves can be made now."""
        return (self.kind,)

    @abstractmethod
    def start(self) -> StateT:
        """The state before any move."""

    @abstractmethod
    def play(self, state: StateT, move: MoveT) -> tuple[StateT, tuple[Event, ...]]:
        """The state after a move, and what happened. Raises IllegalMove."""

    @abstractmethod
    def standings(self, state: StateT) -> Rows:
        """How each character or task stands, for a game that draws itself in a notebook."""

    def handfuls(self, state: StateT, move: MoveT) -> Sequence[Handful]:
        """The dice that this move needs."""
        return ()

    def without_secrets(self, states: Sequence[StateT]) -> Self:
        """The scene as the players may have it. `states` has the opening, then the state after each move."""
        return self

    def keeping_secrets(self, state: StateT) -> Sequence[MoveT]:
        """The moves that a new game must begin with, so that what is hidden in this state stays hidden."""
        return ()

    def refusal(self, state: StateT, move: MoveT) -> IllegalMove | None:
        try:
            self.play(state, move)
        except IllegalMove as refused:
            return refused
        return None

    def legal(self, state: StateT, moves: Iterable[SomeMove]) -> list[SomeMove]:
        """Legality is decided by trying each move, so a list can't drift from the rules."""
        return [move for move in moves if self.refusal(state, cast(MoveT, move)) is None]

    @abstractmethod
    def candidates(self, state: StateT, text: Text) -> Iterable[MoveT]:
        """Moves worth trying now, with blank dice and `text` wherever words are due."""

    def legal_moves(self, state: StateT, text: Text = "…") -> list[MoveT]:
        return self.legal(state, self.candidates(state, text))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id!r}, {len(self.moves)} moves>"
