"""Moving characters between a scene's cast and the shelf."""

from collections.abc import Callable

from rpgcore.fate.characters import Character
from rpgcore.fate.standing_in import standing_in
from rpgcore.files.shelf import Kept
from rpgcore.files.writing import plain_data
from widgets.gm.blank import Data, copy_name, new_id
from widgets.gm.changes import change
from widgets.gm.editor.form import Form
from widgets.gm.summaries import told_apart
from widgets.parts.controls import button, dropdown
from widgets.runtime.markup import Node, el
from widgets.runtime.notices import Notice


def from_the_shelf(scene: Form, kind: type[Kept], placed: Callable[[Data], Data]) -> Node | None:
    def bring(who: Kept) -> None:
        scene.append("cast", placed(plain_data(who) | {"id": new_id()}))

    return _pick_one(scene, "edit:bring", scene.w("build.bring"), kind, bring)


def in_their_place(scene: Form, sheet: Form) -> Node | None:
    def put(who: Kept) -> None:
        assert isinstance(who, Character)
        was, now = plain_data(scene.part), plain_data(standing_in(scene.part, sheet.part.id, who))
        changed = {key: now.get(key) for key in was | now if key != "id" and now.get(key) != was.get(key)}
        if changed:
            change(scene.view, f"{sheet.key}:replace", scene.changes(**changed))

    label = scene.w("own.replace")
    return _pick_one(scene, f"{sheet.key}:replace", label, Character, put) if sheet.part.is_pc else None


def _pick_one(
    scene: Form, key: str, label: str, kind: type[Kept], use: Callable[[Kept], None]
) -> Node | None:
    kept = {name: one for name, one in scene.view.shelf.things.items() if isinstance(one, kind)}
    if not kept:
        return None

    def pick(name: str) -> None:
        if name:
            use(kept[name])

    options = ((name, f"{title} ({line})") for name, (title, line) in told_apart(kept, scene.w).items())
    return dropdown(key, el("span.spoken", label), [("", label), *options], "", pick)


def copy_and_keep(scene: Form, sheet: Form, own: Kept) -> Node:
    """`own` is the character without their part in this scene."""
    w, view, who = scene.w, scene.view, sheet.part

    def copy() -> None:
        scene.append(
            "cast", plain_data(who) | {"id": new_id(), "name": copy_name(who.name, scene.part.cast, w)}
        )

    def keep() -> None:
        view.add(own)
        view.notify(Notice(w("build.kept", who=who.name), kind="info"))

    return el(
        "div.actions",
        button(f"{sheet.key}:copy", w("build.copy"), copy, style="small", is_move=True),
        button(f"{sheet.key}:keep", w("build.keep"), keep, style="small"),
    )
