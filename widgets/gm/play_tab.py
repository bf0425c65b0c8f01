"""Playing the scene in hand, sending it, and taking its characters on to the next."""

from functools import partial
from typing import Any

from rpgcore.fate import carry_over
from rpgcore.fate.board import Board
from rpgcore.files.shelf import Kept, KeptScene
from rpgcore.files.writing import plain_data
from rpgcore.lornan.conflict.state import State
from widgets.gm.blank import BUILDABLE, blank_scene
from widgets.gm.gm_view import Seat
from widgets.hosts.jupyter import Notice
from widgets.parts import sharing
from widgets.parts.controls import button, fold, toggle
from widgets.parts.table import Table
from widgets.runtime.markup import Child, Node, el


def play(seat: Seat, table: Table[Any, Any]) -> Child:
    return (
        edited_since(seat, table),
        el(f"div.guest.{table.game}", table.view(), key=f"guest:{seat.in_hand}"),
        _going_on(seat, table),
    )


def send(seat: Seat, table: Table[Any, Any]) -> Child:
    w = seat.w
    link = el(
        "div.stack", el("h4", w("send.title")), el("p", w("send.intro")), sharing.sending(table, "primary")
    )
    file = el(
        "div.stack", el("h4", w("keep.file_title")), el("p", w("keep.file_intro")), sharing.keeping(table)
    )
    return edited_since(seat, table), el("div.side-by-side", link, file)


def edited_since(seat: Seat, table: Table[Any, Any]) -> Node | None:
    w, kept = seat.w, seat.thing
    if not isinstance(kept, KeptScene) or kept.edited is None:
        return None
    restart = button("restart", w("play.restart"), table.start_again, is_move=True)
    download = button(
        "edited:download",
        w("play.download_edited"),
        lambda: sharing.download(seat, kept.setup),
        style="quiet",
    )
    return el("div.afterword.stack.tight", el("p", w("play.edited")), el("div.actions", restart, download))


def _going_on(seat: Seat, table: Table[Any, Any]) -> Node | None:
    w, state = seat.w, table.history.state
    cast: tuple[Kept, ...]
    kinds: tuple[str, ...]
    if isinstance(state, Board):
        cast, kinds = carry_over.going_on(state, rested=seat.rested), BUILDABLE[:-1]
        fields = {"gm_bonus": carry_over.gm_bonus(state)}
        rest = el("div.chips", toggle("rested", w("play.rested"), seat.rested, seat.setter("rested")))
    elif isinstance(state, State):
        cast, kinds, fields, rest = state.going_on, BUILDABLE[-1:], {}, None
    else:
        return None
    if not cast:
        return None

    def go_on(kind: str) -> None:
        seat.take(seat.add(KeptScene(scene=blank_scene(kind, w, plain_data(cast), **fields))))

    def keep() -> None:
        for who in cast:
            seat.add(who)
        seat.notice = Notice(w("play.kept"), kind="info")

    nexts = (
        button(f"next:{kind}", w(f"kind.{kind}.next"), partial(go_on, kind), is_move=True) for kind in kinds
    )
    body = (
        el("p", w(f"play.carried.{table.game}")),
        rest,
        el("div.actions", nexts, button("next:shelf", w("play.keep"), keep)),
    )
    # A new key opens it when the scene ends.
    return el("div.folds", fold(f"going-on:{state.ended}", w("play.going_on"), body, opened=state.ended))
