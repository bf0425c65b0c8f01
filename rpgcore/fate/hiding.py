"""Hiding a stage or an aspect in the scene while a game of it is in progress."""

from typing import Any, TypeVar

from rpgcore.history import History
from rpgcore.kinds import AnyScene
from rpgcore.text import Text

SceneT = TypeVar("SceneT", bound=AnyScene)
_LISTS = ("aspects", "stages")


def with_hidden_as_in(game: SceneT, old: AnyScene, new: AnyScene) -> SceneT:
    """The game follows an edit that hides a thing or shows it, if its moves still play as they did."""
    for name in _LISTS:
        was = {one.id: one.hidden for one in getattr(old, name, ())}
        for edited in getattr(new, name, ()):
            if was.get(edited.id, edited.hidden) == edited.hidden:
                continue
            things = (
                one.but(hidden=edited.hidden) if one.id == edited.id else one for one in getattr(game, name)
            )
            before, after = History.of(game), History.of(game.but(**{name: tuple(things)}))
            if _as_seen(before) == _as_seen(after):
                undone = game.undone[: len(after.undone)]
                game = game.but(**{name: getattr(after.setup, name)}, undone=undone)
    return game


def still_in_sight(game: History[Any, Any], edited: AnyScene) -> list[Text]:
    """What has been hidden in the scene since the game began, and couldn't be hidden in the game."""
    in_the_open = {
        (name, one.id) for name in _LISTS for one in getattr(game.setup, name, ()) if not one.hidden
    }
    in_the_open -= {
        ("stages", task.stage.id) for task in getattr(game.state, "tasks", ()) if task.stage.hidden
    }
    hidden = ((name, one) for name in _LISTS for one in getattr(edited, name, ()) if one.hidden)
    return [one.name for name, one in hidden if (name, one.id) in in_the_open]


def _as_seen(history: History[Any, Any]) -> list[object]:
    return [None if step.move.is_the_gms else step.events for step in history.steps]
