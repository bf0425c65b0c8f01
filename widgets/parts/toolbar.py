"""The bar under a table: undo, redo, starting again and real dice; then its files and links."""

from functools import partial

from rpgcore.files import links
from rpgcore.files.opening import open_scene
from rpgcore.history import History
from widgets.parts import sharing
from widgets.parts.autosave import unsaved_warning
from widgets.parts.controls import button, fold, toggle
from widgets.parts.refusals import cut_short
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Node, el
from widgets.runtime.notices import Notice


def toolbar(table: AnyTable, *, can_start_again: bool = True, has_dice: bool = True) -> Node:
    w = table.w
    again = button("again", w("table.again"), table.start_again, style="quiet", is_move=True)
    real_dice = toggle("real-dice", w("table.real_dice"), table.viewer.real_dice, table.use_real_dice)
    buttons = el(
        "div.toolbar",
        button("undo", w("table.undo"), table.undo, style="quiet", enabled=table.last_seen() is not None),
        button("redo", w("table.redo"), table.redo, style="quiet", enabled=bool(table.next_seen())),
        again if can_start_again else None,
        real_dice if has_dice and not table.guided else None,
        None if table.is_embedded else unsaved_warning(table.context),
    )
    return buttons if table.is_embedded else el("div", buttons, el("div.folds", _keep_and_send(table)))


def _keep_and_send(table: AnyTable) -> Node:
    w, example = table.w, None

    def back_to_example() -> None:
        table.replace_game(History.of(table.scene), w("keep.example_back"))

    if table.setup.id != table.scene.id:
        example = el("div.actions", button("keep:example", w("keep.example"), back_to_example, style="small"))
    files = sharing.keeping(table, partial(_open_file, table))
    return fold(
        "keep",
        w("keep.title"),
        example,
        sharing.to_gm_table(table),
        files,
        sharing.sending(table),
        style="keep",
    )


def _open_file(table: AnyTable, name: str, file: bytes) -> None:
    w, context, scene = table.w, table.context, open_scene(file)
    if scene.kind != table.scene.kind:
        go = partial(context.go, sharing.on_gm_table(links.pack(scene)))
        offer = (w("keep.gm_table"), go) if context.site.turns_pages else None
        table.notify(Notice(w("keep.other_kind", name=name, kind=w(f"kind.{scene.kind}.name")), offer=offer))
        return
    if scene.id == table.scene.id and scene.without_play() != table.scene.without_play():
        scene = scene.but(id=f"my-{scene.id}"[:60])  # or starting again would bring back the example
    history = History.of(scene)
    table.replace_game(history, " ".join(filter(None, (w("keep.opened", name=name), cut_short(history, w)))))
