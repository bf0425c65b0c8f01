"""Where a finished sheet can go: to the GM, to a printer, and into one of the book's scenes."""

from functools import partial

from rpgcore.fate.standing_in import first_to_act, places_in, standing_in
from rpgcore.files import links
from widgets.characters.own_view import OwnView
from widgets.characters.paper import paper
from widgets.fate.sheet.sheet_view import SheetView
from widgets.parts.controls import button, choice, dropdown, fold
from widgets.parts.sharing import download_scene, link_on_show
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.site import on_gm_table

FIRST_SCENE = "storm-ship"


def folds(view: OwnView, table: SheetView) -> Node:
    ways = {"scene": _into_a_scene, "send": _sending, "print": _printing}
    name = table.state.character.name
    return el(
        "div.folds",
        (
            fold(f"own:{way}", view.w(f"own.{way}.title", who=name), partial(draw, view, table))
            for way, draw in ways.items()
        ),
    )


def _sending(view: OwnView, table: SheetView) -> Child:
    w, context = view.w, view.context
    link = context.site.link(on_gm_table(links.pack(table.setup.as_in(table.state))), w.language)
    verb = "share" if context.can_share else "copy"

    def send() -> None:
        view.change(is_sent=True)
        context.copy(link.url)

    def download() -> None:
        download_scene(context, table.history.scene.but(title=table.state.character.name))

    return (
        el("p", w("own.send.intro")),
        el(
            "div.actions",
            button("own:link", w(f"own.send.{verb}"), send, data_sends=verb),
            button("own:download", w("own.send.download"), download),
        ),
        link_on_show(context, link, w("own.send.holds")) if view.draft.is_sent else None,
    )


def _printing(view: OwnView, table: SheetView) -> Child:
    print_it = el("button.button", view.w("own.print.button"), type="button", data_print=True)
    return el("div.actions", print_it), paper(table.state, view.w)


def _into_a_scene(view: OwnView, table: SheetView) -> Child:
    w, context, who = view.w, view.context, table.state.character
    scenes = {one.id: one for one in view.examples() if places_in(one)}
    if not scenes:
        return el("p.note", w("own.scene.none"))
    listed = sorted(
        scenes.values(),
        key=lambda one: (one.id != FIRST_SCENE, one.id.startswith(("lesson-", "first-")), one.kind),
    )
    scene = scenes.get(view.draft.scene or "", listed[0])
    places = {one.id: w.text(one.name) for one in places_in(scene)}
    place = view.draft.place if view.draft.place in places else first_to_act(scene)

    def play() -> None:
        joined = standing_in(scene, place, who)
        if context.site.turns_pages:
            context.go(on_gm_table(links.pack(joined) + links.FOR_PLAYERS))
        else:
            download_scene(context, joined)

    titles = ((one.id, f"{w.text(one.title)} ({w(f'kind.{one.kind}.name')})") for one in listed)
    label = w("own.scene.play" if context.site.turns_pages else "keep.download")
    return (
        dropdown(
            "own:which", w("own.scene.which"), titles, scene.id, lambda to: view.change(scene=to, place=None)
        ),
        choice("own:place", w("own.scene.place"), places.items(), place, lambda to: view.change(place=to)),
        el("div.actions", button("own:play", label, play)),
        el("p.note", w("own.scene.note")),
    )
