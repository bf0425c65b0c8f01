"""Changes to what an adventure has prepared: its party, its notes, and which scenes it holds."""

from collections.abc import Collection
from contextlib import suppress

from pydantic import Field

from rpgcore.fate.adventure.seating import party_in, seated
from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.adventure.state import MOST_PARTY, MOST_SCENES
from rpgcore.fate.characters import Character
from rpgcore.fate.turning import FateKind
from rpgcore.files.editing import changed
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.model import MOST_CAST, Frozen
from rpgcore.pictures import Vignette
from rpgcore.text import Text


class Outline(Frozen):
    """The part of an adventure that is edited apart from its scenes. The party is its cast."""

    title: Text
    intro: Text | None = None
    picture: Vignette | None = None
    notes: Text | None = None
    cast: tuple[Character, ...] = Field(min_length=1, max_length=MOST_PARTY)


def outline_of(adventure: Adventure) -> Outline:
    return Outline(
        title=adventure.title,
        intro=adventure.intro,
        picture=adventure.picture,
        notes=adventure.notes,
        cast=adventure.party,
    )


def with_outline(adventure: Adventure, outline: Outline) -> Adventure:
    """Whoever leaves the party leaves its scenes too."""
    if not all(one.is_pc for one in outline.cast):
        raise Unreadable(Flaw("npc_in_party"))
    if not adventure.has_room_for(outline.cast):
        raise Unreadable(Flaw("crowded_scene", most=MOST_CAST))
    scenes = adventure.scenes
    if gone := {one.id for one in adventure.party} - {one.id for one in outline.cast}:
        scenes = tuple(_without(seated(one, outline.cast), gone) for one in scenes)
    return adventure.but(
        title=outline.title,
        intro=outline.intro,
        picture=outline.picture,
        notes=outline.notes,
        party=outline.cast,
        scenes=scenes,
    )


def with_scene(adventure: Adventure, scene: FateKind) -> Adventure:
    """A new version of one of its scenes."""
    here = {one.id for one in scene.cast}
    if missing := next((one for one in adventure.party if one.id not in here), None):
        raise Unreadable(Flaw("in_the_party", who=missing.name))
    return adventure.but(scenes=tuple(scene if one.id == scene.id else one for one in adventure.scenes))


def with_new_scene(adventure: Adventure, scene: FateKind) -> Adventure:
    """The party takes the place of the players' characters that it came with."""
    if len(adventure.scenes) >= MOST_SCENES:
        raise Unreadable(Flaw("too_many", ("scenes",), n=len(adventure.scenes) + 1, most=MOST_SCENES))
    party = {one.id for one in adventure.party}
    if len(party.union(one.id for one in scene.cast)) > MOST_CAST:
        raise Unreadable(Flaw("crowded_scene", most=MOST_CAST))
    if scene.kind == "contest" and not party_in(scene):
        raise Unreadable(Flaw("no_place"))
    others = {one.id for one in party_in(scene)} - party
    return adventure.but(scenes=(*adventure.scenes, _without(seated(scene, adventure.party), others)))


def _without(scene: FateKind, gone: Collection[str]) -> FateKind:
    """Anyone whom the scene can't do without, such as the only rival in a race, stays as a guest."""
    for at in reversed(range(len(scene.cast))):
        if scene.cast[at].id in gone:
            with suppress(Unreadable):
                scene = changed(scene, {("cast", at): None}).model
    return scene
