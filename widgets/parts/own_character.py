"""Lets a reader play one of the book's Fate scenes with a character of their own."""

from collections.abc import Mapping

from rpgcore.fate.standing_in import first_to_act, places_in, standing_in
from rpgcore.files.own_sheets import OwnSheets, character_on
from rpgcore.files.saves import load_json
from rpgcore.flaws import Unreadable
from rpgcore.history import History
from rpgcore.rules import CHARACTERS
from widgets.parts.controls import form, select, submit
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, el
from widgets.runtime.site import Place


def taking_a_place(table: AnyTable) -> Child:
    w, saved = table.w, table.context.sheets
    try:
        own = {one.id: character_on(one) for one in load_json(saved, OwnSheets).sheets} if saved else {}
    except Unreadable:
        own = {}  # the chapter that keeps the sheets says what is wrong with them
    if not own:
        return el("p", w("own.table.none"), " ", el("a", w("own.make"), href=Place(CHARACTERS, "make")))
    places = [(one.id, w.text(one.name)) for one in places_in(table.setup)]
    if not places:
        return el("p.note", w("own.table.no_place"))

    def take(fields: Mapping[str, str]) -> None:
        who = own[fields["who"]]
        joined = standing_in(table.setup, fields["place"], who)
        table.replace_game(History.of(joined), w("own.table.joined", who=who.name))
        table.context.fill_in({"own-character": False})

    listed = ((name, w.text(one.name)) for name, one in own.items())
    return form(
        "stand-in",
        take,
        el(
            "div.pair",
            select("who", w("own.title"), listed),
            select("place", w("own.scene.place"), places, first_to_act(table.setup)),
        ),
        el("div.actions", submit(w("own.table.begin"), turns=True)),
        el("p.note", w("own.scene.note")),
    )
