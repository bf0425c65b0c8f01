"""The fields of a Fate conflict, beside its map."""

from itertools import combinations
from typing import get_args

from rpgcore.fate.conflict.fighters import Nature, Suggestions
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.zones import MOST_ZONES, Zone
from rpgcore.files.editing import Changes
from rpgcore.flaws import Place
from rpgcore.pictures import Ground
from widgets.fate.conflict.sketch import area, sketch, standing_token
from widgets.gm import blank
from widgets.gm.changes import change
from widgets.gm.editor.fate_scenes import aspects_and_compels, cast, difficulty, stunts_that_hold
from widgets.gm.editor.fate_sheet import approaches
from widgets.gm.editor.form import Form, headline, names
from widgets.parts.controls import button, fold
from widgets.runtime.markup import Child, Node, el

ARROWS = {"left": ("←", -1, 0), "up": ("↑", 0, -1), "down": ("↓", 0, 1), "right": ("→", 1, 0)}
# New zones fill rows of this width, which a phone can show.
ROW = 2


def conflict(scene: Form) -> Child:
    w, setup = scene.w, scene.part

    def part(form: Form) -> Child:
        place = form.pick("side", names(setup.sides)), form.pick("zone", names(setup.zones))
        habits = (form.pick(name, approaches(w), "best") for name in ("attacks", "defends"))
        return el("div.dials", place, habits), form.text("means")

    def placed(who: blank.Data) -> blank.Data:
        side = setup.sides[-1 if who.get("npc") or who.get("mook") else 0]
        return who | {"side": side.id, "zone": next(one.zone for one in setup.cast if one.side == side.id)}

    suggest = scene.at("suggest")

    def ready() -> Child:
        return (suggest.lines(name, w(f"field.suggest.{name}")) for name in Suggestions.model_fields)

    natures = ((one, w(f"field.{one}")) for one in Nature)
    return (
        _zones(scene),
        _borders(scene),
        cast(scene, part, placed),
        _sides(scene),
        el("div.dials", scene.pick("nature", natures)),
        scene.flags("npcs_together"),
        stunts_that_hold(scene, scene),
        aspects_and_compels(scene),
        el("div.folds", fold("edit:ready", w("build.ready"), ready)),
    )


def live_map(scene: Form) -> Node:
    w, view, state = scene.w, scene.view, scene.part.start()

    def zone(one: Zone) -> Node:
        key = f"edit:zones:{one.id}"
        is_open = view.draft.edits.unfolded.get("edit:zones") == key

        def unfold() -> None:
            view.keep_edits(view.draft.edits.unfolding("edit:zones", key))

        head = button(
            f"map:{one.id}",
            el("b", w.text(one.name)),
            unfold,
            style="zone-name",
            aria_pressed=str(is_open).lower(),
        )
        pawns = (standing_token(state, who, w) for who in state.cast if who.zone == one.id)
        return area(one, "here" if is_open else "", head, pawns, w)

    cut_off = [
        one.name
        for one in state.zones
        if state.zones[1:] and all(one.id not in way.between for way in state.borders)
    ]
    note = el("p.sheet-note", w("build.cut_off", zones=w.quoted_listing(cut_off))) if cut_off else None
    return el(
        "div.stack.tight.live-map",
        el("h4.label", w("build.map")),
        sketch(state, map(zone, state.zones), w),
        note,
    )


def _moved(setup: Conflict, zone: Zone, across: int, down: int) -> tuple[Changes, Changes]:
    """The map stays in its corner. The second change is to a zone in the way, which swaps with this one."""
    to = zone.at[0] + across, zone.at[1] + down
    cells = [to if one is zone else zone.at if one.at == to else one.at for one in setup.zones]
    left, top = (min(cell[axis] for cell in cells) for axis in (0, 1))
    moved: dict[Place, object] = {("zones", at, "at"): [x - left, y - top] for at, (x, y) in enumerate(cells)}
    in_the_way = [("zones", at, "at") for at, one in enumerate(setup.zones) if one.at == to]
    return moved, {place: moved.pop(place) for place in in_the_way}


def _zones(scene: Form) -> Node:
    w, setup = scene.w, scene.part

    def zone(form: Form) -> Child:
        def arrow(name: str) -> Node:
            sign, across, down = ARROWS[name]

            def move() -> None:
                moved, displaced = _moved(setup, form.part, across, down)
                change(scene.view, "", moved, following=displaced)

            return button(f"{form.key}:{name}", sign, move, style="round", aria_label=w(f"build.move.{name}"))

        grounds = ((one, w(f"ground.{one}")) for one in get_args(Ground))
        return (
            form.text("name"),
            form.pick("ground", grounds, "ground"),
            el("div.stepper", el("span.legend", w("build.move.title")), el("div", map(arrow, ARROWS))),
        )

    def add() -> None:
        taken = [one.at for one in setup.zones]
        x, y = next(cell for y in range(MOST_ZONES) for x in range(ROW) if (cell := (x, y)) not in taken)
        new = blank.named("zone", w, len(taken) + 1, at=[x, y])
        nearest = min(setup.zones, key=lambda one: abs(one.at[0] - x) + abs(one.at[1] - y))
        way = blank.named("border", w, len(setup.borders) + 1, between=[nearest.id, new["id"]])
        scene.append("zones", new, borders=[*setup.borders, way])

    return scene.items("zones", lambda one: headline(scene, one.name), zone, scene.add_button("zone", add))


def _borders(scene: Form) -> Node:
    w, setup = scene.w, scene.part
    zones = dict(names(setup.zones))

    def border(form: Form) -> Child:
        def end(at: int) -> Node:
            return form.choose(
                f"end{at}",
                form.label(f"end{at}"),
                zones.items(),
                form.part.between[at],
                lambda to: {(*form.place, "between", at): to},
            )

        can_block = form.part.blockable or form.part.blocked
        return (
            form.text("name"),
            el("div.dials", end(0), end(1)),
            form.flags("hinders", "throws", "blockable", "blocked"),
            difficulty(form, label=form.label("blocked_difficulty")) if can_block else None,
        )

    def new(n: int) -> blank.Data:
        joined = [set(one.between) for one in setup.borders]
        between = min(combinations(zones, 2), key=lambda pair: set(pair) in joined)
        return blank.named("border", w, n, between=between)

    return scene.items(
        "borders",
        lambda one: headline(scene, one.name, " – ".join(w.text(zones[end]) for end in one.between)),
        border,
        scene.adder("borders", "border", new) if len(zones) > 1 else el("p.note", w("build.no_borders")),
    )


def _sides(scene: Form) -> Node:
    w, setup = scene.w, scene.part

    def add() -> None:
        side = blank.named("side", w, len(setup.sides) + 1)
        first = blank.fate_character("npc", w, len(setup.cast) + 1) | {
            "side": side["id"],
            "zone": setup.zones[0].id,
        }
        scene.append("sides", side, cast=[*setup.cast, first])

    return scene.items(
        "sides",
        lambda side: headline(
            scene, side.name, w.listing(one.name for one in setup.cast if one.side == side.id)
        ),
        lambda form: (form.text("name"), form.flags("automatic"), form.text("wins")),
        scene.add_button("side", add),
    )
