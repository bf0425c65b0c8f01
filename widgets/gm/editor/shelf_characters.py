"""Moving characters between a scene's cast and the shelf."""

from collections.abc import Callable

from rpgcore.files.shelf import Kept
from rpgcore.files.writing import plain_data
from widgets.gm.blank import Data, copy_name, new_id
from widgets.gm.editor.form import Form
from widgets.gm.summaries import told_apart
from widgets.parts.controls import button, dropdown
from widgets.runtime.markup import Node, el
from widgets.runtime.notices import Notice


def from_the_shelf(scene: Form, kind: type[Kept], placed: Callable[[Data], Data]) -> Node | None:
    w = scene.w
    kept = {name: one for name, one in scene.view.shelf.things.items() if isinstance(one, kind)}

    def bring(name: str) -> None:
        if name:
            scene.append("cast", placed(plain_data(kept[name]) | {"id": new_id()}))

    options = ((name, f"{title} ({line})") for name, (title, line) in told_apart(kept, w).items())
    return (
        dropdown(
            "edit:bring", el("span.spoken", w("build.bring")), [("", w("build.bring")), *options], "", bring
        )
        if kept
        else None
    )


def copy_and_keep(scene: Form, sheet: Form, own: Kept) -> Node:
    """`own` is the character without their part in this scene."""
    w, view, who = scene.w, scene.view, sheet.part

    def copy() -> None:
        scene.append(
            "cast", plain_data(who) | {"id": new_id(), "name": copy_name(who.name, scene.part.cast, w)}
        )

    def keep() -> None:
        view.add(own)
        view.notify(Notice(w("build.kept", name=who.name), kind="info"))

    return el(
        "div.actions",
        button(f"{sheet.key}:copy", w("build.copy"), copy, style="small", is_move=True),
        button(f"{sheet.key}:keep", w("build.keep"), keep, style="small"),
    )
