"""The GM's side of the screen: stages to hide, change, add or drop, compels, and the limits."""

import secrets
from collections.abc import Mapping

from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.moves import AddStage, ChangeStage, Drop, Hide, Reveal, SetLimits
from rpgcore.fate.challenge.stages import Stage
from rpgcore.fate.ladder import LADDER
from rpgcore.fate.situation import USUAL_DIFFICULTY
from widgets.fate.challenge.challenge_view import ChallengeView
from widgets.fate.compel_offers import compel_tools
from widgets.fate.pieces import rating
from widgets.fate.roll_choices import named
from widgets.parts.controls import field, fold, form, select, submit, toggle, typed
from widgets.runtime.markup import Child, Node, el


def gm_tools(view: ChallengeView) -> Node | None:
    return view.gm_screen(view.w("gm.title"), view.w("gm.subtitle"), lambda: _tools(view))


def _tools(view: ChallengeView) -> Child:
    w, state = view.w, view.state
    stages = (_stage(view, task.stage) for task in state.standing)
    return (
        el("div.folds", stages, fold("gm:add", w("gm.new"), lambda: _new_stage(view)), compel_tools(view)),
        view.undiscovered(),
        toggle("limits", w("gm.lift"), state.limits_lifted, lambda on: view.play(SetLimits(lifted=on))),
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
            same_task=True,
        )
        view.play(move)

    def edit(move: Reveal | Hide | Drop) -> Node | None:
        return view.move_button(f"{move.move}:{stage.id}", w(f"gm.{move.move}"), move)

    def fields() -> Node:
        return form(
            f"change:{stage.id}",
            change,
            field("name", w("gm.name"), w.as_typed(stage.name)),
            el(
                "div.dials",
                _difficulty(view, "difficulty", stage.difficulty),
                _difficulty(view, "advantage_difficulty", stage.advantage_difficulty),
            ),
            el("div.actions", submit(w("gm.change")), map(edit, edits)),
        )

    summary = w("gm.edit", task=stage.name), (" ", el("small", w("gm.hidden"))) if stage.hidden else None
    return fold(f"gm:stage:{stage.id}", summary, fields) if edits else None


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

    return form(
        "add",
        add,
        field("name", w("gm.name"), hint=w("gm.name_example")),
        _difficulty(view, "difficulty", USUAL_DIFFICULTY),
        el("div.actions", submit(w("gm.add"), value="open"), submit(w("gm.add_hidden"), value="hidden")),
    )
