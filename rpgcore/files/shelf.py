"""A GM's own scenes and characters, kept together."""

from typing import Literal

from rpgcore.fate.characters import Character
from rpgcore.files.saves import AnyScene, StoredScene
from rpgcore.lornan.characters import Character as LornanCharacter
from rpgcore.model import Frozen


class KeptScene(Frozen):
    # With the moves of the game in progress, if there is one.
    scene: StoredScene
    # The setup as changed since that game began.
    edited: StoredScene | None = None

    @property
    def setup(self) -> AnyScene:
        return self.edited or self.scene.without_play()

    def with_setup(self, setup: AnyScene) -> "KeptScene":
        """A game in progress keeps the setup that it began with."""
        if not (self.scene.moves or self.scene.undone):
            return KeptScene(scene=setup.but(seed=self.scene.seed))
        return KeptScene(scene=self.scene, edited=None if setup == self.scene.without_play() else setup)


class Shelf(Frozen):
    format: Literal[1] = 1
    kind: Literal["shelf"] = "shelf"
    scenes: tuple[KeptScene, ...] = ()
    characters: tuple[Character, ...] = ()
    lornan_characters: tuple[LornanCharacter, ...] = ()


Kept = KeptScene | Character | LornanCharacter


def shelf_of(*things: Kept) -> Shelf:
    return Shelf(
        scenes=tuple(one for one in things if isinstance(one, KeptScene)),
        characters=tuple(one for one in things if isinstance(one, Character)),
        lornan_characters=tuple(one for one in things if isinstance(one, LornanCharacter)),
    )


def things_on(shelf: Shelf) -> tuple[Kept, ...]:
    return *shelf.scenes, *shelf.characters, *shelf.lornan_characters
