"""A copy of a scene that can be sent to the players."""

from typing import Any

from rpgcore.fate.challenge.gm_screen import without_hidden_stages
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.setup import FateScene
from rpgcore.files.saves import AnyScene
from rpgcore.history import History
from rpgcore.lornan.conflict.moves import Throw
from rpgcore.lornan.conflict.setup import LornanConflict
from rpgcore.lornan.pools import pairs
from rpgcore.scene import Scene


def players_copy(scene: Scene[Any, Any]) -> AnyScene:
    """It opens in the same state, with nothing hidden in it, and nothing that tells of dice to come."""
    history = History.of(scene)
    copy: Any = history.scene.but(seed=None, undone=())
    if isinstance(copy, Challenge):
        copy = without_hidden_stages(copy, history)
    if isinstance(copy, FateScene):
        copy = _without_hidden_aspects(copy, history)
    if isinstance(copy, LornanConflict):
        copy = _without_spare_luck(copy, history)
    return copy  # type: ignore[no-any-return]


def _without_hidden_aspects(scene: FateScene[Any, Any], history: History[Any, Any]) -> Scene[Any, Any]:
    """The GM's ready compels go too, unless they are what a lesson is about."""
    seen = {one.id for step in history.steps for one in step.state.aspects}
    hidden = {one.id for one in scene.aspects if one.hidden} - seen
    is_lesson = getattr(scene, "lesson", None) is not None
    scene = scene.but(
        aspects=tuple(one for one in scene.aspects if one.id not in hidden),
        compels=tuple(one for one in scene.compels if is_lesson and one.aspect not in hidden),
    )
    if not isinstance(scene, Challenge):
        return scene
    stages = {one.id for one in scene.stages}
    return scene.but(
        stages=tuple(one.but(removes=None) if one.removes in hidden else one for one in scene.stages),
        aspects=tuple(one if one.stage in stages else one.but(stage=None) for one in scene.aspects),
    )


def _without_spare_luck(scene: LornanConflict, history: History[Any, Any]) -> LornanConflict:
    """A lucky die is thrown with the pool, and kept aside until a pair calls for it."""
    shown = {side.id for step in history.steps for side in step.state.sides if pairs(side.faces)}
    moves = (
        one.but(lucky=None) if isinstance(one, Throw) and one.side not in shown else one
        for one in scene.moves
    )
    return scene.but(moves=tuple(moves))
