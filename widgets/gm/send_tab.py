"""Sending the scene or the adventure in hand, as a link or as a file."""

from functools import partial

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.files import links
from widgets.gm.arrivals import open_file
from widgets.gm.edited_since import edited_since, in_sight
from widgets.gm.gm_view import GmView
from widgets.parts import sharing
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.site import Link, on_gm_table


def send(view: GmView) -> Child:
    w, table = view.w, view.table
    whole = _whole_adventure(view, view.thing) if isinstance(view.thing, Adventure) else None
    if table is None or table.guided:
        return whole
    link = el(
        "div.stack",
        el("h4", w("send.title")),
        el("p", w("send.intro")),
        sharing.sending(table, "primary", in_sight(view, table)),
    )
    file = el(
        "div.stack",
        el("h4", w("keep.file_title")),
        el("p", w("keep.file_intro")),
        sharing.keeping(table, partial(open_file, view)),
    )
    scene = el("p.label", w("adventure.now", scene=table.setup.title)) if whole else None
    return whole, scene, edited_since(view), el("div.side-by-side", link, file)


def _whole_adventure(view: GmView, adventure: Adventure) -> Node:
    w, verb = view.w, "share" if view.context.can_share else "copy"

    def link() -> Link:
        return view.context.site.link(on_gm_table(links.pack(adventure)), w.language)

    def copy() -> None:
        view.sent = adventure
        view.context.copy(link().url)

    return el(
        "div.stack",
        el("h4", w("adventure.send")),
        el("p", w("adventure.send_intro")),
        el(
            "div.actions",
            button(
                "adventure:download",
                w("adventure.download"),
                partial(sharing.download_scene, view.context, adventure),
            ),
            button("adventure:link", w(f"adventure.{verb}"), copy, data_sends=verb),
        ),
        sharing.link_on_show(view.context, link(), w("adventure.link_holds"))
        if view.sent is adventure
        else None,
    )
