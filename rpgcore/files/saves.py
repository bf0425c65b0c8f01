"""The kinds of scene, and the JSON that the book writes for itself."""

import json
from typing import Annotated, Any, TypeVar, get_args

from pydantic import Field, ValidationError

from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.contest.setup import Contest
from rpgcore.fate.overcome.setup import PlainOvercome
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.lornan.actions.setup import Actions
from rpgcore.lornan.conflict.setup import LornanConflict
from rpgcore.model import Frozen
from rpgcore.scene import FORMAT, Scene

AnyScene = Challenge | Contest | Conflict | PlainOvercome | LornanConflict | Actions
StoredScene = Annotated[AnyScene, Field(discriminator="kind")]
KINDS: dict[str, type[AnyScene]] = {one.model_fields["kind"].default: one for one in get_args(AnyScene)}
Model = TypeVar("Model", bound=Frozen)


def require_format(number: int) -> None:
    if number > FORMAT:
        raise Unreadable(Flaw("newer", format=number, ours=FORMAT))


def load_json(save: str, kinds: dict[str, type[Model]]) -> Model:
    """Strict and quick: nobody typed this. A file's limits don't apply, so that every old save opens."""
    try:
        data = json.loads(save)
        require_format(data["format"])
        return kinds[data["kind"]].model_validate(data)
    except Unreadable:
        raise
    except (ValueError, ValidationError, RecursionError, LookupError, TypeError):
        raise Unreadable(Flaw("damaged")) from None


def load_save(save: str) -> AnyScene:
    return load_json(save, KINDS)


def dump_save(stored: Scene[Any, Any] | Frozen) -> str:
    # Defaults are written out, so that changing one never changes a stored game.
    return stored.model_dump_json(exclude_none=True)
