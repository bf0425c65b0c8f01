"""Going on from a scene that is in no adventure: to a new scene, to the shelf, or into an adventure."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rpgcore.fate import carry_over
from rpgcore.fate.adventure.seating import party_in
from rpgcore.fate.board import Board
from rpgcore.fate.turning import FateKind
from rpgcore.files.shelf import Kept, KeptScene
from rpgcore.files.writing import plain_data
from rpgcore.lornan.conflict.state import State
from widgets.gm.blank import BUILDABLE, blank_adventure, blank_scene
from widgets.gm.gm_view import GmView
from widgets.parts.controls import button, fold, toggle
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice


def rest_toggle(view: GmView) -> Node:
    return toggle(
        "rested",
        view.w("play.rested"),
        view.draft.rested,
        lambda on: view.choose(replace(view.draft, rested=on)),
    )


def next_scene(view: GmView, table: AnyTable) -> Node | None:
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
        rest_toggle(view),
    )
    return (
        rest,
        _next_scenes(view, cast, BUILDABLE[:-1], gm_bonus=carry_over.gm_bonus(state)),
        _adventure_from(view),
    )


def _adventure_from(view: GmView) -> Node | None:
    kept = view.thing
    if not (isinstance(kept, KeptScene) and isinstance(setup := kept.setup, FateKind) and party_in(setup)):
        return None

    def begin() -> None:
        adventure = blank_adventure(view.w, plain_data(party_in(setup)))
        view.take(view.add(adventure.but(title=setup.title, scenes=(setup,), in_play=kept.scene)), "play")

    return el("div.actions", button("next:adventure", view.w("adventure.from_scene"), begin, is_move=True))


def _next_scenes(view: GmView, cast: Sequence[Kept], kinds: Sequence[str], **fields: object) -> Child:
    w = view.w

    def go_on(kind: str) -> None:
        view.take(view.add(KeptScene(scene=blank_scene(kind, w, plain_data(cast), **fields))))

    def keep() -> None:
        view.add_all(cast)
        view.notify(Notice(w("play.kept"), kind="info"))

    nexts = (
        button(f"next:{kind}", w(f"kind.{kind}.untitled"), partial(go_on, kind), is_move=True)
        for kind in kinds
    )
    return el("div.actions", nexts, button("next:shelf", w("play.keep"), keep))
