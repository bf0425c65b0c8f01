"""Draws zones and the borders between them."""

from rpgcore.fate.conflict.fighters import Fighter
from rpgcore.fate.conflict.state import State
from rpgcore.fate.conflict.zones import Border, Zone
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording


def side_style(state: State, who: Fighter) -> str:
    return f"team{[side.id for side in state.sides].index(who.side) % 4}"


def area(zone: Zone, kind: str, head: Child, pawns: Child) -> Node:
    place = f"grid-area:{zone.at[1] + 1}/{zone.at[0] + 1}"
    return el(f"div.zone.{kind}", head, el("div.pawns", pawns), key=f"area:{zone.id}", style=place)


def sketch(state: State, areas: Child, w: Wording) -> Node:
    columns, rows = (max(zone.at[axis] for zone in state.zones) + 1 for axis in (0, 1))

    def ends(border: Border) -> list[tuple[float, float]]:
        return [(x + 0.5, y + 0.5) for x, y in (state.zone(zone).at for zone in border.between)]

    def path(border: Border) -> Node:
        (x1, y1), (x2, y2) = ends(border)
        return el("line", x1=x1, y1=y1, x2=x2, y2=y2)

    def gate(border: Border) -> Node:
        (x1, y1), (x2, y2) = ends(border)
        place = f"left:{50 * (x1 + x2) / columns:.2f}%;top:{50 * (y1 + y2) / rows:.2f}%"
        kind = "blocked" if border.blocked else "door"
        return el(
            f"span.gate.{kind}", style=place, role="img", aria_label=w(f"map.gate.{kind}", border=border.name)
        )

    box = f"0 0 {columns} {rows}"
    paths = el(
        "svg.paths", map(path, state.borders), viewBox=box, preserveAspectRatio="none", aria_hidden="true"
    )
    gates = (gate(border) for border in state.borders if border.blocked or border.hinders)
    return el("div.map-frame", el("div.map", paths, areas, gates, style=f"--columns:{columns};--rows:{rows}"))
