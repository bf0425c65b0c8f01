"""Playing the scene in hand, sending it, and taking its characters on to the next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rpgcore.fate import carry_over
from rpgcore.fate.board import Board
from rpgcore.fate.hiding import still_in_sight
from rpgcore.files.shelf import Kept, KeptScene
from rpgcore.files.writing import plain_data
from rpgcore.lornan.conflict.state import State
from widgets.gm.blank import BUILDABLE, blank_scene
from widgets.gm.gm_view import GmView
from widgets.parts import sharing
from widgets.parts.controls import button, fold, toggle
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice


def play(view: GmView, table: AnyTable) -> Child:
    return edited_since(view, table), guest(view, table), _going_on(view, table)


def guest(view: GmView, table: AnyTable) -> Node:
    return el(f"div.guest.{table.accent}", table.draw(), key=f"guest:{view.draft.in_hand}")


def _in_sight(view: GmView, table: AnyTable) -> str | None:
    kept = view.thing
    names = (
        still_in_sight(table.game.history, kept.edited) if isinstance(kept, KeptScene) and kept.edited else []
    )
    return view.w("play.in_sight", names=view.w.listing(names)) if names else None


def send(view: GmView, table: AnyTable) -> Child:
    w = view.w
    link = el(
        "div.stack",
        el("h4", w("send.title")),
        el("p", w("send.intro")),
        sharing.sending(table, "primary", _in_sight(view, table)),
    )
    file = el(
        "div.stack",
        el("h4", w("keep.file_title")),
        el("p", w("keep.file_intro")),
        sharing.keeping(table, view.open_file),
    )
    return edited_since(view, table), el("div.side-by-side", link, file)


def edited_since(view: GmView, table: AnyTable) -> Node | None:
    w, kept = view.w, view.thing
    if not isinstance(kept, KeptScene) or kept.edited is None:
        return None
    restart = button("restart", w("play.restart"), table.start_again, is_move=True)
    download = button(
        "edited:download",
        w("play.download_edited"),
        lambda: sharing.download_scene(view.context, kept.setup),
        style="quiet",
    )
    return el(
        "div.afterword.stack.tight",
        el("p", w("play.edited"), " ", _in_sight(view, table)),
        el("div.actions", restart, download),
    )


def _going_on(view: GmView, table: AnyTable) -> Node | None:
    state = table.game.state
    if isinstance(state, Board) and any(one.is_pc for one in state.cast):
        offer = partial(_party, view, state)
    elif isinstance(state, State) and (cast := state.going_on):
        offer = partial(_next_scenes, view, cast, BUILDABLE[-1:])
    else:
        return None

    def body() -> Child:
        return el("p", view.w(f"play.carried.{table.accent}")), offer()

    # A new key opens it when the scene ends.
    return el("div.folds", fold(f"going-on:{state.ended}", view.w("play.going_on"), body, opened=state.ended))


def _party(view: GmView, state: Board) -> Child:
    w, party = view.w, carry_over.going_on(state, rested=view.draft.rested)
    cast = tuple(map(carry_over.in_a_new_session, party)) if view.draft.new_session else party
    rest = el(
        "div.chips",
        toggle(
            "new-session",
            w("play.new_session"),
            view.draft.new_session,
            lambda on: view.choose(replace(view.draft, new_session=on)),
        ),
        toggle(
            "rested",
            w("play.rested"),
            view.draft.rested,
            lambda on: view.choose(replace(view.draft, rested=on)),
        ),
    )
    return rest, _next_scenes(view, cast, BUILDABLE[:-1], gm_bonus=carry_over.gm_bonus(state))


def _next_scenes(view: GmView, cast: Sequence[Kept], kinds: Sequence[str], **fields: object) -> Child:
    w = view.w

    def go_on(kind: str) -> None:
        view.take(view.add(KeptScene(scene=blank_scene(kind, w, plain_data(cast), **fields))))

    def keep() -> None:
        view.add_all(cast)
        view.notify(Notice(w("play.kept"), kind="info"))

    nexts = (
        button(f"next:{kind}", w(f"kind.{kind}.next"), partial(go_on, kind), is_move=True) for kind in kinds
    )
    return el("div.actions", nexts, button("next:shelf", w("play.keep"), keep))
