"""Compels: those that the scene has ready, and the GM's own."""

from collections.abc import Mapping

from rpgcore.fate.moves import Compel
from rpgcore.fate.spend import possible_compels
from widgets.fate.board_table import AnyBoardTable
from widgets.parts.controls import field, fold, form, select, submit, typed
from widgets.runtime.markup import Child, Node, el


def next_offer(table: AnyBoardTable, style: str = "primary") -> Node | None:
    ready = _ready(table)
    return _offer(table, ready[0], 0, style) if ready else None


def all_offers(table: AnyBoardTable) -> Child:
    ready = _ready(table)
    return [_offer(table, compel, at, "") for at, compel in enumerate(ready)], _own(table)


def _ready(table: AnyBoardTable) -> list[Compel]:
    return table.offered(table.setup.ready_compels(table.state))


def _offer(table: AnyBoardTable, compel: Compel, at: int, style: str) -> Node:
    w, state = table.w, table.state
    # Refusing stays pressable with no points left: the refusal's reason is the lesson.
    refusing = compel.but(accepted=False)
    return el(
        "div.stack.tight",
        el("p.legend", w("compel.on", who=state.character(compel.who).name)),
        el("h4.aspect-name", w.text(state.aspect(compel.aspect).name)),
        el("p", w.text(compel.text)),
        el(
            "div.actions",
            table.move_button(f"accept:{at}", w("compel.accept"), compel, style),
            table.move_button(f"refuse:{at}", w("compel.refuse"), refusing),
        ),
    )


def _own(table: AnyBoardTable) -> Node | None:
    w, state = table.w, table.state
    compels = {f"{one.who}/{one.aspect}": one for one in table.legal(possible_compels(state))}

    def make(fields: Mapping[str, str]) -> None:
        accepted = fields["pressed"] == "accept"
        table.play(compels[fields["target"]].but(text=typed(fields, "text", w), accepted=accepted))

    targets = (
        (name, f"{w.text(state.character(one.who).name)}: {w.text(state.aspect(one.aspect).name)}")
        for name, one in compels.items()
    )
    answers = submit(w("compel.accept"), value="accept"), submit(w("compel.refuse"), value="refuse")
    fields = select("target", w("compel.target"), targets), field("text", w("compel.text"))
    own = form(f"compel:{len(state.compels)}", make, fields, el("div.actions", answers))
    return fold("compel:own", w("compel.own"), own) if compels else None
