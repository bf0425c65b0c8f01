"""The frozen values that a table is drawn from, besides its game."""

from collections.abc import Callable
from dataclasses import dataclass

from rpgcore.dice import ThrownFaces
from rpgcore.kinds import AnyScene
from rpgcore.scene import Move
from rpgcore.text import Text
from widgets.runtime.markup import Child
from widgets.runtime.site import Link


@dataclass(frozen=True)
class Viewer:
    """Who is looking at a table, and how they like it. None of this changes when a move is made."""

    players_view: bool = False
    real_dice: bool = False
    # Whether the links that they make hold only their own language.
    one_language: bool = False
    # How many more lines of the log they have asked for.
    earlier_lines: int = 0


@dataclass(frozen=True)
class DiceEntry:
    """A move that is waiting for the reader to say what the real dice show."""

    move: Move
    # Who makes each throw, if the move has more than one.
    names: tuple[Text, ...] = ()
    thrown: tuple[ThrownFaces, ...] = ()
    # The dice on screen for the next throw, once the reader has turned any.
    turned: ThrownFaces | None = None


@dataclass(frozen=True)
class Sent:
    """The link that was last made from this position."""

    link: Link
    for_players: bool


@dataclass(frozen=True, kw_only=True)
class TableDraft:
    """What every table's draft holds. Each kind of table adds its own choices."""

    dice: DiceEntry | None = None
    sent: Sent | None = None


@dataclass(frozen=True)
class Embedding:
    """How a table behaves inside another view, which does the saving and the sharing in its place."""

    viewer: Viewer = Viewer()
    # The scene that "Start again" lays out, if it is no longer the one that is being played.
    starts_again_as: AnyScene | None = None
    # A guided table, in a puzzle or the first game, has none of the GM's tools.
    guided: bool = False
    # In a puzzle: how many moves were made for the reader, and the only kinds of move that they may add.
    given_moves: int = 0
    puzzle_moves: tuple[str, ...] = ()
    # The outer view may add to what the table is asking, or ask something else first.
    around_desk: Callable[[Child], Child] = lambda asked: asked
    # What a guided table offers when its scene has ended.
    onward: Callable[[], Child] = lambda: None
