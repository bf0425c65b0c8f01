"""Draws a map: each zone's ground, the doors and paths between zones, and the tokens on them."""

from collections import Counter
from collections.abc import Iterator
from math import dist

from rpgcore.fate.conflict.fighters import Fighter
from rpgcore.fate.conflict.state import State
from rpgcore.fate.conflict.zones import Border, Zone
from widgets.parts.pictures import image, portrait
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording

# These have walls, which they share with a room next door.
INDOORS = ("room", "kitchen", "living-room", "storeroom", "lamp-room")
# These are reached in a way of their own, unless there is a door.
WAYS = {"porch": "steps", "lamp-room": "steps", "gantry": "ladder", "boat": "plank", "deck": "markings"}
# How far along a wall each of its doors is from the middle, in zones.
ALONG_THE_WALL = (0, 0.28, -0.28)
# Names and tokens keep to the left of a zone, so a door above or below it keeps to the right.
CLEAR_OF_NAMES = (-0.3, -0.04, 0.22)


def side_style(state: State, who: Fighter) -> str:
    return f"team{[side.id for side in state.sides].index(who.side) % 4}"


def token(who: Fighter, w: Wording) -> Child:
    return portrait(who, w), el("span.pawn-name", w.text(who.name))


def standing_token(state: State, who: Fighter, w: Wording) -> Node:
    """One that can't be picked up."""
    return el(f"span.button.pawn.{side_style(state, who)}", token(who, w))


def area(zone: Zone, kind: str, head: Child, pawns: Child, w: Wording) -> Node:
    x, y = zone.at
    # Bare ground is turned this way and that, so that no two neighbours look alike.
    look = "indoors" if zone.ground in INDOORS else "" if zone.ground else f"turned{x % 2}{y % 2}"
    said = w(f"ground.{zone.ground}") if zone.ground else ""
    return el(
        f"div.zone.{kind}",
        image(f"grounds/{zone.ground or 'plain'}", said, f"ground.{look}"),
        head,
        el("div.pawns", pawns),
        key=f"area:{zone.id}",
        style=f"grid-area:{y + 1}/{x + 1}",
    )


def way_across(border: Border, *zones: Zone) -> str:
    """The picture of a border."""
    if border.blocked:
        return "barricade"
    indoors = [zone.ground in INDOORS for zone in zones]
    own = next(
        (
            WAYS[zone.ground]
            for zone in zones
            if zone.ground in WAYS and (zone.ground in INDOORS or not any(indoors))
        ),
        None,
    )
    if own:
        return own
    if any(indoors):
        return "shut-door" if border.hinders else "open-door"
    return "gate" if border.hinders else "path"


def sketch(state: State, areas: Child, w: Wording) -> Node:
    columns, rows = (max(zone.at[axis] for zone in state.zones) + 1 for axis in (0, 1))
    drawn = list(_borders(state, columns, rows, w))
    trails = el(
        "svg.trails",
        (one for one in drawn if one.tag == "path"),
        viewBox=f"0 0 {columns} {rows}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    ways = (one for one in drawn if one.tag != "path")
    return el("div.map-frame", el("div.map", areas, trails, ways, style=f"--columns:{columns};--rows:{rows}"))


def _borders(state: State, columns: int, rows: int, w: Wording) -> Iterator[Node]:
    """Neighbours meet at a door or a path. Zones that lie further apart are joined by a dotted trail."""
    seen: Counter[frozenset[str]] = Counter()
    for border in state.borders:
        here, there = map(state.zone, border.between)
        (x1, y1), (x2, y2) = sorted((x + 0.5, y + 0.5) for x, y in (here.at, there.at))
        apart, pair = dist(here.at, there.at), frozenset(border.between)
        # A trail bows, to go round any zone that lies in its way.
        places = CLEAR_OF_NAMES if apart == 1 and x1 == x2 else ALONG_THE_WALL
        aside = places[seen[pair] % len(places)] + (0.42 if apart >= 2 else 0)
        seen[pair] += 1
        across, down = (x2 - x1) / apart, (y2 - y1) / apart
        x, y = (x1 + x2) / 2 - down * aside, (y1 + y2) / 2 + across * aside
        if apart > 1:
            start, end = (x1 + across / 3, y1 + down / 3), (x2 - across / 3, y2 - down / 3)
            bend = 2 * x - (x1 + x2) / 2, 2 * y - (y1 + y2) / 2
            yield el("path", d="M{:.2f} {:.2f}Q{:.2f} {:.2f} {:.2f} {:.2f}".format(*start, *bend, *end))
        if apart == 1 or border.blocked or border.hinders:
            kind = "blocked" if border.blocked else "door" if border.hinders else None
            said = w(f"map.gate.{kind}", border=border.name) if kind else w.text(border.name)
            yield el(
                f"span.gate.{'sideways' if abs(across) > abs(down) else ''}",
                image(f"ways/{way_across(border, here, there)}", said),
                style=f"left:{100 * x / columns:.2f}%;top:{100 * y / rows:.2f}%",
            )
