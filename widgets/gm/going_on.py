"""Where a scene can lead: into another kind of scene, or on to the next one."""

from functools import partial

from rpgcore.fate.adventure.moves import PutBack, TurnInto
from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.board import Board
from rpgcore.fate.turning import KIND_NAMES, FateKind, KindName, turned_into
from rpgcore.files.shelf import KeptScene
from widgets.gm.adventure.running import played_so_far
from widgets.gm.blank import new_id
from widgets.gm.gm_view import GmView
from widgets.gm.next_scene import next_scene, rest_toggle
from widgets.parts.controls import button
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, Node, el


def going_on(view: GmView, table: AnyTable) -> Child:
    scene, state, adventure = table.game.history.setup, table.game.state, view.thing
    turning = _turning(view, scene, state) if isinstance(scene, FateKind) else None
    if not isinstance(adventure, Adventure):
        return turning, next_scene(view, table)
    return turning, _closing(view, table), el("div.folds", played_so_far(view, adventure))


def _closing(view: GmView, table: AnyTable) -> Node:
    w = view.w
    leaving = (
        button(
            "adventure:close",
            w("adventure.close"),
            view.close_scene,
            style="small",
            is_move=True,
            data_turns=True,
        ),
        None
        if table.game.moves
        else button(
            "adventure:put-back",
            w("adventure.put_back"),
            partial(view.advance, PutBack()),
            style="small",
            is_move=True,
        ),
        rest_toggle(view),
    )
    return el("div.stack.tight", el("p.note", w("play.carried.fate")), el("div.actions", leaving))


def _turning(view: GmView, scene: FateKind, state: Board) -> Node:
    w = view.w

    def turn(kind: KindName) -> None:
        if isinstance(view.thing, Adventure):
            view.advance(TurnInto(kind=kind))
        else:
            view.take(view.add(KeptScene(scene=turned_into(kind, scene, state, f"scene-{new_id()}"))), "play")

    offers = (
        button(
            f"turn:{kind}",
            w(f"kind.{kind}.next"),
            partial(turn, kind),
            style="small",
            is_move=True,
            data_turns=True,
        )
        for kind in KIND_NAMES
        if kind != scene.kind
    )
    return el(
        "div.stack.tight",
        el("p.note", w("play.turning_ended" if state.ended else "play.turning")),
        el("div.actions", offers),
    )
