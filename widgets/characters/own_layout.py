"""Lays out a reader's own characters: choosing one, making one, or the sheet in hand."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from rpgcore.fate.characters import Character
from rpgcore.fate.sheet.making import ReadyCharacter
from rpgcore.fate.sheet.setup import Sheet
from rpgcore.files.own_sheets import character_on, replayed
from rpgcore.kinds import AnyScene
from widgets.characters import making, taking_along
from widgets.characters.own_view import Making, OwnView
from widgets.fate.sheet.sheet_view import SheetView
from widgets.parts.controls import BadInput, Upload, button, upload
from widgets.parts.pictures import portrait
from widgets.runtime.inputs import DESK
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def layout(view: OwnView) -> Child:
    page = view.draft.page
    if page == "make":
        body = making.step(view)
    else:
        body = _in_hand(view, view.table) if view.table and page == "sheet" else _choosing(view)
    return el("div.sheet.wide.stack.own-character", body)


def _in_hand(view: OwnView, table: SheetView) -> Child:
    w = view.w
    return (
        table.draw(),
        taking_along.folds(view, table),
        el(
            "div.actions",
            button(
                "own:correct",
                w("own.correct"),
                partial(making.correct, view, table),
                style="small",
                data_turns=True,
            ),
            button(
                "own:others",
                w("own.others"),
                lambda: view.change(page="choose"),
                style="small",
                data_turns=True,
            ),
        ),
    )


def _choosing(view: OwnView) -> Node:
    w, unfinished = view.w, view.draft.making

    def make(going_on: Making) -> None:
        if going_on != unfinished:
            view.context.forget(DESK)
        view.change(page="make", making=going_on)

    is_begun = unfinished != Making()
    start = (
        button(
            "own:make", w("own.go_on" if is_begun else "own.make"), partial(make, unfinished), style="primary"
        ),
        button("own:anew", w("own.anew"), partial(make, Making()), data_turns=True) if is_begun else None,
    )
    ready = (
        el(
            "li",
            _card(
                view,
                f"ready:{one.character.id}",
                w.text(one.genre),
                one.character,
                partial(view.begin, one.character),
            ),
        )
        for one in view.ready
    )
    return el(
        "div.stack",
        el("div", el("h3", w("own.title")), el("p.story", w("own.intro"))),
        el("div.actions", start),
        _kept(view) if view.own.sheets else None,
        el("div", el("h4.label", w("own.ready")), el("ul.portraits", ready)),
        el("div.actions", upload("own:upload", w("own.upload"), partial(_open_file, view), style="quiet")),
        data_asks=True,
        data_landing=True,
        tabindex=-1,
    )


def _card(view: OwnView, key: str, kicker: str | None, who: Character, take: Callable[[], None]) -> Node:
    w = view.w
    label = (
        portrait(who, w),
        kicker and el("small.genre", kicker),
        el("b", w.text(who.name)),
        el("span.aspect-name", w.text(who.concept)),
    )
    return button(key, label, take, style="worded", is_move=True, data_turns=True)


def _kept(view: OwnView) -> Node:
    def row(sheet: Sheet) -> Node:
        who = character_on(sheet)
        said, remove = view.w("build.remove", name=who.name), partial(view.remove, sheet, who.name)
        return el(
            "li",
            _card(view, f"take:{sheet.id}", None, who, partial(view.take, sheet)),
            button(f"remove:{sheet.id}", "×", remove, style="round", is_move=True, aria_label=said),
        )

    return el("div", el("h4.label", view.w("own.yours")), el("ul.portraits", map(row, view.own.sheets)))


def _open_file(view: OwnView, file: Upload) -> None:
    from rpgcore.files.opening import open_scene  # a first move shouldn't wait for the file reader

    if not isinstance(sheet := open_scene(file.data), Sheet):
        raise BadInput(view.w("own.not_a_sheet", name=file.name))
    replayed(sheet)
    view.own = view.own.beside(sheet)
    view.take(next(one for one in view.own.sheets if sheet.but(id=one.id) == one))


def own_characters(
    context: Context, ready: Sequence[ReadyCharacter], examples: Callable[[], Sequence[AnyScene]]
) -> OwnView:
    return OwnView(context, ready, cache(examples), layout)
