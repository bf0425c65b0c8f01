"""Build, for an adventure as a whole: its notes, its party, and the list of its scenes."""

from functools import partial

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.characters import Character
from rpgcore.fate.turning import KIND_NAMES, FateKind
from rpgcore.files.preparing import with_new_scene
from rpgcore.files.shelf import KeptScene
from rpgcore.files.writing import plain_data
from widgets.gm import blank
from widgets.gm.editor.fate_sheet import fate_sheet
from widgets.gm.editor.form import Form, headline
from widgets.gm.editor.shelf_characters import copy_and_keep, from_the_shelf
from widgets.gm.gm_view import GmView
from widgets.parts.controls import button, dropdown
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice


def outline(form: Form, adventure: Adventure) -> Child:
    w = form.w
    party = form.items(
        "cast",
        lambda who: headline(form, who.name, who.concept),
        lambda sheet: (fate_sheet(sheet), copy_and_keep(form, sheet, sheet.part)),
        form.adder("cast", "pc", partial(blank.fate_character, "pc", w)),
        from_the_shelf(form, Character, lambda who: who),
        title=w("adventure.party"),
    )
    under_way = el("p.note", w("adventure.under_way")) if adventure.in_play else None
    return (
        form.text("title"),
        form.text("intro"),
        form.picture(),
        form.text("notes"),
        party,
        under_way,
        _scenes(form.view, adventure),
    )


def _scenes(view: GmView, adventure: Adventure) -> Node:
    w, scenes = view.w, adventure.scenes

    def current() -> Adventure:
        """A field that is left by this very click has changed the adventure since it was drawn."""
        assert isinstance(view.thing, Adventure)
        return view.thing

    def move_up(at: int) -> None:
        view.revise(current().but(scenes=(*scenes[: at - 1], scenes[at], scenes[at - 1], *scenes[at + 1 :])))

    def remove(at: int) -> None:
        before = current()
        view.revise(before.but(scenes=(*scenes[:at], *scenes[at + 1 :])))
        view.notify(Notice(w("adventure.removed", name=scenes[at].title), "info", offer=view.undoing(before)))

    def add(scene: FateKind) -> None:
        view.revise(with_new_scene(current(), scene := scene.but(id=f"{scene.id[:50]}-{blank.new_id()}")))
        view.open_part(scene.id)

    def add_blank(kind: str) -> None:
        scene = blank.blank_scene(kind, w, plain_data(current().party))
        assert isinstance(scene, FateKind)
        add(scene)

    def row(at: int, scene: FateKind) -> Node:
        title = w.text(scene.title)
        label = el("b", title), el("small", w(f"kind.{scene.kind}.name"))
        return el(
            "li",
            button(
                f"scene:{scene.id}", label, partial(view.open_part, scene.id), style="entry", data_turns=True
            ),
            button(
                f"earlier:{scene.id}",
                "↑",
                partial(move_up, at),
                style="round",
                enabled=at > 0,
                aria_label=w("adventure.earlier", name=title),
            ),
            button(
                f"remove:{scene.id}",
                "×",
                partial(remove, at),
                style="round",
                aria_label=w("build.remove", name=title),
            ),
            key=f"prepared:{scene.id}",
        )

    kept = (one.setup for one in view.shelf.things.values() if isinstance(one, KeptScene))
    examples = (one for one in view.examples if not one.id.startswith(("lesson-", "first-")))
    ready = [one for one in (*kept, *examples) if isinstance(one, FateKind)]
    listed = [
        ("", w("adventure.copy_scene")),
        *((str(at), w.text(one.title)) for at, one in enumerate(ready)),
    ]
    adders = (
        button(
            f"add:{kind}",
            ("+ ", w(f"kind.{kind}.name")),
            partial(add_blank, kind),
            style="small",
            data_turns=True,
        )
        for kind in KIND_NAMES
    )
    copying = dropdown(
        "add:copy",
        el("span.spoken", listed[0][1]),
        listed,
        "",
        lambda at: add(ready[int(at)]) if at else None,
    )
    return el(
        "div.listing",
        el("h4.label", w("adventure.scenes")),
        el("ol.shelf", (row(*one) for one in enumerate(scenes))),
        el("div.actions", adders, copying if ready else None),
    )
