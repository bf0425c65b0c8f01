"""What the players' characters take with them into the next scene."""

from rpgcore.fate.board import Board
from rpgcore.fate.characters import MOST_POINTS, Character
from rpgcore.fate.conflict.state import State
from rpgcore.fate.harm import Severity


def own_sheet(who: Character) -> Character:
    """Without the part that they had in one scene."""
    return Character(**{name: getattr(who, name) for name in Character.model_fields if name != "side"})


def going_on(board: Board, *, rested: bool) -> tuple[Character, ...]:
    """Stress clears, and so does a mild consequence after a rest."""
    board = board if board.ended else board.closed()

    def after(who: Character) -> Character:
        held = board.conditions[who.id].consequences if isinstance(board, State) else who.consequences
        kept = tuple(one for one in held if not rested or one.severity is not Severity.MILD)
        return own_sheet(who).but(fate_points=min(board.points[who.id], MOST_POINTS), consequences=kept)

    return tuple(after(who) for who in board.cast if who.is_pc)


def gm_bonus(board: Board) -> int:
    """What the NPCs who conceded earned for the next scene's pool."""
    return min(board.next_pool, MOST_POINTS) if isinstance(board, State) else 0
