"""The shelf: the GM's own scenes and characters, and the ways to start a new one."""

from functools import partial

from rpgcore.files.saves import AnyScene
from rpgcore.files.shelf import Kept, KeptScene, shelf_of
from rpgcore.files.writing import as_toml
from widgets.gm.blank import BUILDABLE, blank_scene, new_id
from widgets.gm.gm_view import Seat
from widgets.gm.stored_shelf import Damaged, new_name
from widgets.gm.summaries import import_notes, in_a_line, title_of
from widgets.hosts.jupyter import Notice
from widgets.parts.controls import button, fold, upload
from widgets.runtime.markup import Child, Node, el

# The example that a GM with an empty shelf is led to.
FIRST_EXAMPLE = "storm-ship"


def library(seat: Seat) -> Child:
    w, things = seat.w, seat.stock.things
    rows = [_row(seat, name, thing) for name, thing in things.items()]
    rows += [_damaged(seat, name, entry) for name, entry in seat.stock.damaged.items()]
    own = el(
        "div.stack",
        el("h4", w("shelf.title")),
        el("ul.shelf", rows) if rows else el("p.note", w("shelf.empty")),
        el("div.actions", upload("shelf:upload", w("shelf.upload"), seat.open_file), backup_button(seat)),
        el("p.note", w("shelf.upload_note")),
    )
    return (
        el("div.side-by-side", _starting(seat), own)
        if not rows
        else el("div.side-by-side", own, _starting(seat))
    )


def backup_button(seat: Seat, key: str = "shelf:download") -> Node:
    def download() -> None:
        seat.download(seat.w("shelf.file"), as_toml(shelf_of(*seat.stock.things.values())))
        seat.backed_up = True

    return button(key, seat.w("shelf.download"), download, enabled=bool(seat.stock.things))


def _starting(seat: Seat) -> Node:
    w = seat.w

    def start(scene: AnyScene) -> None:
        seat.shelve(name := new_name(), KeptScene(scene=scene))
        seat.take(name)

    def offer(example: AnyScene) -> Node:
        own = example.without_play().but(id=f"{example.id[:50]}-{new_id()}")
        if getattr(own, "lesson", None) is not None:
            own = own.but(lesson=None)  # the whole table, not only what that lesson had taught
        style = "primary" if example.id == FIRST_EXAMPLE and not seat.stock.things else ""
        return button(
            f"example:{example.id}", w.text(example.title), partial(start, own), style=style, is_move=True
        )

    def kind(name: str) -> Node:
        blank = button(
            f"blank:{name}",
            w("shelf.blank"),
            lambda: start(blank_scene(name, w)),
            style="blank",
            is_move=True,
        )
        offers = (
            offer(one) for one in sorted(scenes, key=lambda one: one.id != FIRST_EXAMPLE) if one.kind == name
        )
        title = el("span.legend", w(f"kind.{name}.name"))
        return el(
            "div.stack.tight",
            title,
            el("div.actions.examples", offers, blank),
            role="group",
            aria_label=w(f"kind.{name}.name"),
        )

    scenes = [
        one for one in seat.examples if one.kind in BUILDABLE and not one.id.startswith(("lesson-", "first-"))
    ]
    small = [offer(one) for one in seat.examples if all(one is not other for other in scenes)]
    more = fold("shelf:lessons", w("shelf.lessons"), el("div.actions.examples", small)) if small else None
    return el(
        "div.stack", el("h4", w("shelf.start")), map(kind, BUILDABLE), el("div.folds", more), key="starting"
    )


def _remove(seat: Seat, name: str, title: str) -> Node:
    w, entry = seat.w, seat.stock.entries[name]

    def remove() -> None:
        seat.shelve(name, None)
        seat.take(None if seat.in_hand == name else seat.in_hand, "shelf")
        seat.tab = "shelf"
        offer = w("shelf.put_back"), lambda: seat.shelve(name, entry)
        seat.notice = Notice(w("shelf.removed", name=title), kind="info", offer=offer)

    return button(
        f"remove:{name}", "×", remove, style="round", is_move=True, aria_label=w("build.remove", name=title)
    )


def _row(seat: Seat, name: str, thing: Kept) -> Node:
    w, title = seat.w, title_of(thing, seat.w)
    is_played = isinstance(thing, KeptScene) and thing.scene.moves
    to_fill = name in seat.imports and import_notes(seat.imports[name], w)
    label = (
        el("b", title),
        el("small", in_a_line(thing, w)),
        el("small.to-fill", w("fari.to_fill")) if to_fill else None,
    )
    take = button(
        f"take:{name}", label, lambda: seat.take(name, "play" if is_played else "build"), style="entry"
    )
    return el("li", take, _remove(seat, name, title), key=f"entry:{name}")


def _damaged(seat: Seat, name: str, entry: Damaged) -> Node:
    w = seat.w
    said = w("shelf.newer" if entry.is_newer else "shelf.damaged")
    download = button(
        f"rescue:{name}", w("shelf.rescue"), lambda: seat.download(f"{name}.json", entry.text), style="small"
    )
    return el(
        "li",
        el("div.why-not", el("p", said), download),
        _remove(seat, name, w("shelf.unreadable")),
        key=f"entry:{name}",
    )
