"""The GM's side of the screen: stages to hide, change, add or drop, compels, and the limits."""

import secrets
from collections.abc import Mapping

from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.moves import AddStage, ChangeStage, Drop, Hide, Reveal, SetLimits
from rpgcore.fate.challenge.stages import Stage
from rpgcore.fate.ladder import LADDER
from rpgcore.fate.situation import USUAL_DIFFICULTY
from widgets.fate.challenge.challenge_view import ChallengeView
from widgets.fate.compel_offers import all_offers
from widgets.fate.pieces import index_card, rating
from widgets.fate.roll_choices import named
from widgets.parts.controls import field, fold, form, select, submit, toggle, typed
from widgets.runtime.markup import Node, el


def gm_tools(view: ChallengeView) -> Node | None:
    w, state = view.w, view.state
    limits = toggle("limits", w("gm.lift"), state.limits_lifted, lambda on: view.play(SetLimits(lifted=on)))
    secrets_left = [
        index_card(w("challenge.undiscovered"), w.text(one.name), style="secret")
        for one in state.undiscovered
    ]
    return view.gm_screen(
        w("gm.title"),
        w("gm.subtitle"),
        el(
            "div.folds",
            (_stage(view, task.stage) for task in state.standing),
            _new_stage(view),
            fold("gm:compels", w("gm.compels"), all_offers(view)),
        ),
        el("div.cards", secrets_left) if secrets_left else None,
        limits,
    )


def _difficulty(view: ChallengeView, name: str, chosen: int) -> Node:
    options = ((number, rating(number, view.w)) for number in sorted({*LADDER, chosen}))
    return select(name, view.w(f"gm.{name}"), options, chosen)


def _stage(view: ChallengeView, stage: Stage) -> Node | None:
    w, edits = view.w, view.legal(referee.stage_edits(stage.id))

    def change(fields: Mapping[str, str]) -> None:
        move = ChangeStage(
            stage=stage.id,
            name=named(fields, "name", stage.name, w),
            difficulty=int(fields["difficulty"]),
            advantage_difficulty=int(fields["advantage_difficulty"]),
        )
        view.play(move)

    def edit(move: Reveal | Hide | Drop) -> Node:
        return view.move_button(f"{move.move}:{stage.id}", w(f"gm.{move.move}"), move)

    if not edits:
        return None
    fields = form(
        f"change:{stage.id}",
        change,
        field("name", w("gm.name"), w.text(stage.name)),
        el(
            "div.dials",
            _difficulty(view, "difficulty", stage.difficulty),
            _difficulty(view, "advantage_difficulty", stage.advantage_difficulty),
        ),
        el("div.actions", submit(w("gm.change")), map(edit, edits)),
    )
    summary = w("gm.edit", task=stage.name), (" ", el("small", w("gm.hidden"))) if stage.hidden else None
    return fold(f"gm:stage:{stage.id}", summary, fields)


def _new_stage(view: ChallengeView) -> Node:
    w = view.w

    def add(fields: Mapping[str, str]) -> None:
        stage = Stage(
            id=secrets.token_hex(4),  # a running number would tell the players how many they can't see
            name=typed(fields, "name", w),
            difficulty=int(fields["difficulty"]),
            hidden=fields["pressed"] == "hidden",
        )
        view.play(AddStage(stage=stage))

    fields = form(
        f"add:{len(view.state.tasks)}",
        add,
        field("name", w("gm.name"), hint=w("gm.name_example")),
        _difficulty(view, "difficulty", USUAL_DIFFICULTY),
        el("div.actions", submit(w("gm.add"), value="open"), submit(w("gm.add_hidden"), value="hidden")),
    )
    return fold("gm:add", w("gm.new"), fields)
