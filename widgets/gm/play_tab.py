"""Playing the scene in hand, sending it, and taking its characters on to the next."""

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
    w, state = view.w, table.game.state
    cast: tuple[Kept, ...]
    kinds: tuple[str, ...]
    if isinstance(state, Board):
        party, kinds = carry_over.going_on(state, rested=view.draft.rested), BUILDABLE[:-1]
        cast = tuple(map(carry_over.in_a_new_session, party)) if view.draft.new_session else party
        fields = {"gm_bonus": carry_over.gm_bonus(state)}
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
    elif isinstance(state, State):
        cast, kinds, fields, rest = state.going_on, BUILDABLE[-1:], {}, None
    else:
        return None
    if not cast:
        return None

    def go_on(kind: str) -> None:
        view.take(view.add(KeptScene(scene=blank_scene(kind, w, plain_data(cast), **fields))))

    def keep() -> None:
        view.add_all(cast)
        view.notify(Notice(w("play.kept"), kind="info"))

    nexts = (
        button(f"next:{kind}", w(f"kind.{kind}.next"), partial(go_on, kind), is_move=True) for kind in kinds
    )
    body = (
        el("p", w(f"play.carried.{table.accent}")),
        rest,
        el("div.actions", nexts, button("next:shelf", w("play.keep"), keep)),
    )
    # A new key opens it when the scene ends.
    return el(
        "div.folds", fold(f"going-on:{state.ended}", w("play.going_on"), lambda: body, opened=state.ended)
    )
