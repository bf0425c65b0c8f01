"""The names of the pictures that a scene, a character or a zone can have. They are stored, so none may go."""

from typing import Literal, TypeAlias, TypeVar, cast

from rpgcore.model import Frozen

Vignette: TypeAlias = Literal[
    "storm-ship", "bell-tower", "car-chase", "archery", "debate", "duel", "house", "shoot-out",
    "interrogation", "river-and-phone", "first-storm", "first-race", "first-quay", "inn", "cliffs", "tower",
    "lornan-errand", "lornan-bridge", "lornan-duel", "lornan-dispute", "lornan-storm",
]  # fmt: skip

Portrait: TypeAlias = Literal[
    "hunter", "pilot", "sleuth", "mage", "actor", "robot", "captain", "bosun", "topman", "smuggler",
    "poacher", "champion", "monk", "smith", "fencer", "count", "driver", "bouncer", "gunslinger", "mechanic",
    "wolf", "dragon", "owl", "mask", "tenor", "landlady", "urchin", "wrecker", "postwoman", "inspector",
    "teacher", "baker", "mayor", "cook", "lookout", "bruiser", "detective", "banker", "lawyer", "officer",
    "drone", "courier", "keeper", "duellist", "veteran", "miller", "abbot", "shepherd", "wind",
    "thugs", "dockers", "gulls", "guards",
]  # fmt: skip

Ground: TypeAlias = Literal[
    "room", "kitchen", "living-room", "storeroom", "lamp-room", "porch", "yard", "woods", "water", "quay",
    "boat", "deck", "crates", "gantry", "ramp",
]  # fmt: skip

PICTURE_FIELDS = ("picture", "portrait", "ground")
Part = TypeVar("Part")


def without_pictures(part: Part) -> Part:
    """No rule looks at a picture, so two scenes that are equal without them play the same."""
    if isinstance(part, tuple):
        return cast(Part, tuple(map(without_pictures, part)))
    if not isinstance(part, Frozen):
        return part
    return part.but(**{name: None if name in PICTURE_FIELDS else without_pictures(one) for name, one in part})
