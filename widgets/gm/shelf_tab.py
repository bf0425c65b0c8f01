"""The shelf: the GM's own adventures, scenes and characters, and the ways to start a new one."""

from functools import partial

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.characters import Character
from rpgcore.files.backup import REMOVED
from rpgcore.files.shelf import EveryKind, Kept, KeptScene
from widgets.gm.arrivals import open_file
from widgets.gm.blank import BUILDABLE, blank_adventure, blank_scene, new_id
from widgets.gm.gm_view import GmView
from widgets.gm.import_notes import has_gaps
from widgets.gm.in_hand import has_begun
from widgets.gm.shelf_search import matches, names_in
from widgets.gm.stored_shelf import Damaged, new_name
from widgets.gm.summaries import in_a_line, title_of, told_apart
from widgets.parts.controls import button, fold, upload
from widgets.parts.sharing import download
from widgets.runtime.markup import Child, Handler, Node, el
from widgets.runtime.notices import Notice

# The example that a GM with an empty shelf is led to.
FIRST_EXAMPLE = "storm-ship"
LONGEST_SEARCH = 200


def library(view: GmView) -> Child:
    w, things = view.w, view.shelf.things
    is_bare = not (things or view.shelf.damaged)
    own = el(
        "div.stack",
        el("h4", w("shelf.title")),
        el("p.note", w("shelf.empty")) if is_bare else _shelves(view),
        el(
            "div.actions",
            upload("shelf:upload", w("shelf.upload"), partial(open_file, view), restores=True),
            button("shelf:download", w("backup.download"), view.back_up),
        ),
        el("p.note", w("shelf.upload_note"), " ", w("backup.holds")),
        _bin(view),
    )
    return (
        el("div.side-by-side", _starting(view), own)
        if is_bare
        else el("div.side-by-side", own, _starting(view))
    )


def _shelves(view: GmView) -> Child:
    """Adventures with their scenes, then the scenes that are in none, then characters."""
    w, things, sought = view.w, view.shelf.things, view.sought
    shelves: dict[str, list[Node]] = {"adventures": [], "scenes": [], "characters": []}
    for name, label in told_apart(things, w).items():
        thing = things[name]
        if not sought or matches(sought, (*label, *names_in(thing)), w):
            shelf = (
                "adventures"
                if isinstance(thing, Adventure)
                else "scenes"
                if isinstance(thing, KeptScene)
                else "characters"
            )
            shelves[shelf].append(_row(view, name, thing, *label))
    shelves["scenes"] += (_damaged(view, name, entry) for name, entry in view.shelf.damaged.items())

    def seek(typed: str) -> None:
        view.sought = typed[:LONGEST_SEARCH]

    box = el(
        "textarea",
        handler=Handler(seek),
        key="shelf:search",
        value=sought,
        rows=1,
        placeholder=w("shelf.search"),
        data_live=True,
    )
    filled = {name: rows for name, rows in shelves.items() if rows}
    return (
        el("label.field", el("span.spoken", w("shelf.search")), box) if sought or len(things) > 1 else None,
        (
            el("div", el("p.label", w(f"shelf.{name}")), el("ul.shelf", rows), key=f"shelf-of:{name}")
            for name, rows in filled.items()
        ),
        None if filled else el("p.note", w("shelf.not_found"), role="status"),
    )


def _its_scenes(view: GmView, name: str, adventure: Adventure) -> Node:
    """A search narrows them down, unless it is the adventure itself that was found."""
    w = view.w

    def edit(scene_id: str) -> None:
        view.take(name)
        view.open_part(scene_id)

    found = [one for one in adventure.scenes if matches(view.sought, names_in(one), w)] if view.sought else []
    offers = (
        button(f"take:{name}:{one.id}", w.text(one.title), partial(edit, one.id), style="quiet")
        for one in found or adventure.scenes
    )
    return el("div.its-scenes", offers)


def _bin(view: GmView) -> Node | None:
    w, removed = view.w, view.shelf.removed

    def row(name: str, entry: Kept | Damaged) -> Node:
        label = (
            w("shelf.unreadable")
            if isinstance(entry, Damaged)
            else (el("b", title_of(entry, w)), " ", el("small", in_a_line(entry, w)))
        )
        back = button(f"put-back:{name}", w("shelf.put_back"), partial(_put_back, view, name), style="small")
        return el("li", el("span", label), back, key=f"removed:{name}")

    def empty() -> None:
        view.shelve({REMOVED + name: None for name in removed})
        offer = w("table.undo"), lambda: view.shelve({REMOVED + name: one for name, one in removed.items()})
        view.notify(Notice(w("shelf.emptied"), "info", offer=offer))

    def contents() -> Child:
        rows = el("ul.shelf.bin", (row(name, entry) for name, entry in removed.items()))
        return rows, el("div.actions", button("shelf:empty-bin", w("shelf.empty_bin"), empty, style="quiet"))

    return el("div.folds", fold("shelf:bin", w("shelf.bin", n=len(removed)), contents)) if removed else None


def _put_back(view: GmView, name: str) -> None:
    if entry := view.shelf.removed.get(name):
        view.shelve({REMOVED + name: None, new_name() if name in view.shelf.entries else name: entry})


def _starting(view: GmView) -> Node:
    w = view.w

    def start(scene: EveryKind | Adventure, tab: str = "build") -> None:
        view.shelve({(name := new_name()): scene if isinstance(scene, Adventure) else KeptScene(scene=scene)})
        view.take(name, tab)

    def offer(example: EveryKind | Adventure) -> Node:
        own = example.without_play().but(id=f"{example.id[:50]}-{new_id()}")
        if getattr(own, "lesson", None) is not None:
            own = own.but(lesson=None)  # the whole table, not only what that lesson had taught
        style = "primary" if example.id == FIRST_EXAMPLE and not view.shelf.things else ""
        return button(
            f"example:{example.id}",
            w.text(example.title),
            partial(start, own, "play" if own.kind == "adventure" else "build"),
            style=style,
            is_move=True,
        )

    def kind(name: str) -> Node:
        blank = button(
            f"blank:{name}",
            w("shelf.blank"),
            lambda: start(blank_adventure(w) if name == "adventure" else blank_scene(name, w)),
            style="dashed",
            is_move=True,
        )
        offers = (
            offer(one) for one in sorted(offered, key=lambda one: one.id != FIRST_EXAMPLE) if one.kind == name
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
        one for one in view.examples if one.kind in BUILDABLE and not one.id.startswith(("lesson-", "first-"))
    ]
    offered: list[EveryKind | Adventure] = [*view.adventures, *scenes]
    small = [one for one in view.examples if all(one is not other for other in scenes)]
    more = (
        fold("shelf:lessons", w("shelf.lessons"), lambda: el("div.actions.examples", map(offer, small)))
        if small
        else None
    )
    return el(
        "div.stack",
        el("h4", w("shelf.start")),
        map(kind, ("adventure", *BUILDABLE)),
        el("div.folds", more),
        key="starting",
    )


def _remove(view: GmView, name: str, title: str) -> Node:
    w, entry = view.w, view.shelf.entries[name]

    def remove() -> None:
        view.shelve({name: None, REMOVED + name: entry})
        view.take(None if view.draft.in_hand == name else view.draft.in_hand, "shelf")
        view.turn_to("shelf")
        offer = w("shelf.put_back"), partial(_put_back, view, name)
        view.notify(Notice(w("shelf.removed", name=title), kind="info", offer=offer))

    return button(
        f"remove:{name}", "×", remove, style="round", is_move=True, aria_label=w("build.remove", name=title)
    )


def _row(view: GmView, name: str, thing: Kept, title: str, line: str) -> Node:
    w = view.w
    is_played = (
        has_begun(thing)
        if isinstance(thing, Adventure)
        else isinstance(thing, KeptScene) and thing.scene.moves
    )
    to_fill = name in view.imports and isinstance(thing, Character) and has_gaps(view.imports[name], thing)
    label = (
        el("b", title),
        el("small", line),
        el("small.to-fill", w("fari.to_fill")) if to_fill else None,
    )

    def pick_up() -> None:
        view.take(name, "play" if is_played else "build")
        view.open_part(None, view.draft.tab)

    take = button(f"take:{name}", label, pick_up, style="entry")
    scenes = _its_scenes(view, name, thing) if isinstance(thing, Adventure) else None
    return el("li", take, _remove(view, name, title), scenes, key=f"entry:{name}")


def _damaged(view: GmView, name: str, entry: Damaged) -> Node:
    w = view.w
    said = w("shelf.newer" if entry.is_newer else "shelf.damaged")
    rescue = button(
        f"rescue:{name}",
        w("shelf.rescue"),
        lambda: download(view.context, f"{name}.json", entry.text),
        style="small",
    )
    return el(
        "li",
        el("div.why-not", el("p", said), rescue),
        _remove(view, name, w("shelf.unreadable")),
        key=f"entry:{name}",
    )
