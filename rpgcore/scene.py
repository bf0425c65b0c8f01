"""The envelope that every kind of scene shares: a setup, and the moves made on it."""

from abc import abstractmethod
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from rpgcore.dice import SEEDS
from rpgcore.model import Frozen, Id, Text
from rpgcore.rules import Event

FORMAT = 1


class Move(Frozen):
    @property
    def throws(self) -> int:
        """How many throws of the dice this move holds."""
        return 0


StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)


class Scene(Frozen, Generic[StateT, MoveT]):
    format: Literal[1] = 1
    id: Id
    title: Text
    intro: Text | None = None
    seed: Annotated[int, Field(ge=0, lt=SEEDS)] | None = None
    moves: tuple[MoveT, ...] = ()
    undone: tuple[MoveT, ...] = ()

    @abstractmethod
    def start(self) -> StateT:
        """The state before any move."""

    @abstractmethod
    def play(self, state: StateT, move: MoveT) -> tuple[StateT, tuple[Event, ...]]:
        """The state after a move, and what happened. Raises IllegalMove."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id!r}, {len(self.moves)} moves>"
