"""Turns a scene into one of another kind, with everyone who is present and all that is on the table."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated, Any, Literal, TypeAlias, get_args
from zlib import crc32

from pydantic import Field

from rpgcore.fate import carry_over
from rpgcore.fate.aspects import Aspect, AspectKind, Secret
from rpgcore.fate.board import GM, Board
from rpgcore.fate.carried import Carried, CarriedAspect
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.challenge.stages import Stage
from rpgcore.fate.characters import MOST_POINTS, STARTING_APPROACHES, Approach, Approaches, Character
from rpgcore.fate.conflict import state as conflict
from rpgcore.fate.conflict.fighters import Fighter, Side
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.zones import Zone
from rpgcore.fate.contest.setup import Contest, Contestant
from rpgcore.fate.contest.state import MOST_SIDES
from rpgcore.fate.free_play.setup import FreePlay
from rpgcore.fate.situation import USUAL_DIFFICULTY, SituationAspect
from rpgcore.model import MOST_CAST, is_id
from rpgcore.phrases import translated
from rpgcore.rules import IllegalMove

FateKind: TypeAlias = FreePlay | Challenge | Contest | Conflict
AnyFateScene = Annotated[FateKind, Field(discriminator="kind")]
KindName: TypeAlias = Literal["free-play", "challenge", "contest", "conflict"]
KIND_NAMES: tuple[KindName, ...] = get_args(KindName)
# The characters who are on one side.
Camp: TypeAlias = Sequence[Character]


def turned_into(kind: KindName, scene: FateKind, board: Board, new_id: str) -> FateKind:
    """A roll that hasn't been settled is left behind. A scene that has ended has no boosts or stress left."""
    if kind == scene.kind:
        raise IllegalMove("same_frame", None)
    has_sides = kind in ("contest", "conflict")
    camps = _camps(scene, board)
    camps = _with_a_rival(camps) if has_sides else camps
    here = {one.id for camp in camps for one in camp}
    kept = {
        _id_for(one, new_id): one
        for one in (*board.aspects, *board.undiscovered)
        if one.owner is None or one.owner in here or not one.lasting
    }
    written = tuple(
        SituationAspect(id=name, name=one.name, hidden=isinstance(one, Secret))
        for name, one in kept.items()
        if one.kind in (AspectKind.SITUATION, AspectKind.BOOST)
    )
    offered = {(one.who, one.text) for one in board.compels}
    pool = board.gm_points + carry_over.gm_bonus(board)
    shared: dict[str, Any] = {
        "id": new_id,
        "title": scene.title,
        "picture": scene.picture,
        "notes": scene.notes,
        "aspects": written,
        "compels": tuple(
            one
            for one in scene.compels
            if {one.who, one.by or one.who} <= here
            and one.aspect in kept
            and (one.who, one.text) not in offered
        ),
        "gm_bonus": carry_over.gm_bonus(board) if board.ended else 0,
        "carried": Carried(
            aspects=tuple(_what_became_of(kept, board, camps, has_sides)),
            stress={who: one.stress for who, one in board.conditions.items() if who in here and one.stress},
            owed={} if board.ended else {who: min(points, MOST_POINTS) for who, points in board.owed.items()},
            gm_points=None if board.ended else min(pool, MOST_POINTS),
        ),
    }
    return _made(kind, camps, shared)


def _camps(scene: FateKind, board: Board) -> list[Camp]:
    """In a scene that has no sides of its own, the players' characters are one, and the NPCs another."""
    camps: dict[object, list[Character]] = {}
    for who in board.standing if isinstance(board, conflict.State) else board.cast:
        side = who.side if isinstance(scene, Contest | Conflict) else who.is_pc
        camps.setdefault(side, []).append(carry_over.as_they_stand(board, who))
    return sorted(camps.values(), key=lambda camp: not any(one.is_pc for one in camp))


def _with_a_rival(camps: list[Camp]) -> list[Camp]:
    if camps[1:]:
        return camps
    (everyone,) = camps
    if len(everyone) == MOST_CAST:
        return [everyone[:-1], everyone[-1:]]
    taken = {one.id for one in everyone}
    unused = next(name for n in count(1) if (name := f"rival-{n}") not in taken)
    approaches = Approaches.model_validate(dict(zip(Approach, STARTING_APPROACHES, strict=True)))
    return [everyone, [Character(id=unused, name=translated("ready.rival"), approaches=approaches, npc=True)]]


def _id_for(aspect: Aspect, scene_id: str) -> str:
    """The id that it has in the new scene, where what was made in play is written down like the rest."""
    if aspect.severity:
        return f"{aspect.owner}.{aspect.severity.name.lower()}"
    if aspect.on_sheet or is_id(aspect.id):
        return aspect.id
    return f"kept-{crc32(f'{scene_id} {aspect.id}'.encode()):08x}"


def _what_became_of(
    kept: dict[str, Aspect], board: Board, camps: Sequence[Camp], has_sides: bool
) -> Iterator[CarriedAspect]:
    """The GM holds the NPCs' free invocations where they have no side, and they hold the GM's elsewhere."""
    was_on = {one.id: one.side for one in board.cast}
    everyone = sorted((one for camp in camps for one in camp), key=lambda one: not one.is_pc)
    holders = {was_on.get(one.id): one.id for one in reversed(everyone) if one.is_pc or has_sides}
    opposition = next((camp[0].id for camp in camps if has_sides and not any(one.is_pc for one in camp)), GM)
    for name, aspect in kept.items():
        free: dict[str, int] = {}
        for side, held in aspect.free.items():
            who = holders.get(side, opposition)
            free[who] = min(free.get(who, 0) + held, MOST_POINTS)
        on = None if aspect.on_sheet or aspect.severity else aspect.owner
        if free or on:
            yield CarriedAspect(id=name, boost=not aspect.lasting, on=on, free=free)


def _made(kind: KindName, camps: Sequence[Camp], shared: dict[str, Any]) -> FateKind:
    everyone = tuple(one for camp in camps for one in camp)
    if kind == "free-play":
        return FreePlay(cast=everyone, **shared)
    if kind == "challenge":
        first = Stage(id="first", name=translated("ready.first_task"), difficulty=USUAL_DIFFICULTY)
        return Challenge(cast=everyone, stages=(first,), **shared)
    # Any sides beyond a contest's limit join its last one.
    numbers = (min(at, MOST_SIDES) if kind == "contest" else at for at in count(1))
    placed = [(f"side-{n}", camp) for n, camp in zip(numbers, camps, strict=False)]
    if kind == "contest":
        racing = (Contestant(**dict(one), team=side) for side, camp in placed for one in camp)
        return Contest(cast=tuple(racing), **shared)
    zone = Zone(id="here", name=translated("ready.here"), at=(0, 0))
    return Conflict(
        cast=tuple(
            Fighter(**dict(one) | {"side": side, "zone": zone.id}) for side, camp in placed for one in camp
        ),
        sides=tuple(_side(side, camp) for side, camp in placed),
        zones=(zone,),
        **shared,
    )


def _side(side_id: str, camp: Camp) -> Side:
    together = "ready.party" if any(one.is_pc for one in camp) else "ready.opposition"
    return Side(id=side_id, name=translated(together) if camp[1:] else camp[0].name)
