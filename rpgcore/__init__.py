"""The rules of the book's games, with no user interface."""

from typing import TYPE_CHECKING

from rpgcore.lazy import on_first_use

__all__ = ["Game", "IllegalMove", "fate", "lornan"]

if TYPE_CHECKING:
    from rpgcore import fate, lornan
    from rpgcore.game import Game
    from rpgcore.rules import IllegalMove
else:
    __getattr__ = on_first_use(
        __name__,
        {
            "Game": "rpgcore.game:Game",
            "IllegalMove": "rpgcore.rules:IllegalMove",
            "fate": "rpgcore.fate",
            "lornan": "rpgcore.lornan",
        },
    )


def __dir__() -> list[str]:
    return __all__
