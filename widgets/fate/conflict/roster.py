"""Everyone's sheet, with their stress and consequences in plain sight."""

from functools import partial

from rpgcore.fate.conflict.fighters import Fighter
from rpgcore.fate.harm import Severity
from widgets.fate.cast import crew, sheet
from widgets.fate.conflict.conflict_view import ConflictView
from widgets.fate.conflict.reactions import conceding
from widgets.runtime.markup import Child, Node, el


def roster(view: ConflictView) -> Node:
    cast = view.state.cast
    return crew(
        view,
        (
            sheet(view, one, partial(conceding, view, one.id, "sheet"), status=_status(view, one))
            for one in cast
        ),
    )


def tracks(view: ConflictView, who: Fighter) -> Node | None:
    w, condition = view.w, view.state.conditions[who.id]
    if not view.knows(who.id):
        return None

    def mark(style: str, value: int, name: str, taken: bool) -> Node:
        said = w("harm.taken" if taken else "harm.free", what=name)
        return el(f"span.{style}.{'taken' if taken else ''}", str(value), role="img", aria_label=said)

    boxes = [mark("box", box, w("harm.box", box=box), box in condition.stress) for box in who.boxes]
    free = view.state.free_slots(who.id)
    slots = [
        mark("wound", one, w(f"harm.slot.{one.name.lower()}"), one not in free)
        for one in Severity
        if not who.mook
    ]
    return el(
        "span.tracks",
        el("span", el("span.note", w("harm.stress" if boxes else "harm.no_boxes")), boxes),
        el("span", el("span.note", w("harm.consequences")), slots) if slots else None,
    )


def _status(view: ConflictView, who: Fighter) -> Child:
    w, condition = view.w, view.state.conditions[who.id]
    if condition.out:
        return el(
            "span.condition.out", w("conflict.conceded" if condition.out.conceded else "conflict.taken_out")
        )
    helping = w("conflict.helping", who=view.name(condition.helping)) if condition.helping else None
    stance = w("conflict.guarding") if condition.guarding else helping
    return tracks(view, who), el("span.condition", stance) if stance else None
