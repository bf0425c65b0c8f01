"""The controls under every table: download, upload, export, and links."""

import re
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from rpgcore.files import links
from rpgcore.files.players_copy import players_copy
from rpgcore.files.saves import AnyScene
from rpgcore.files.validate import read
from rpgcore.files.writing import as_toml, plain_data
from widgets.hosts.jupyter import Widget
from widgets.hosts.notebook_site import GM_TABLE, Link, link_to
from widgets.parts.controls import button, toggle, upload
from widgets.parts.markdown import log_as_markdown
from widgets.parts.qr import LONGEST_LINK, qr_code
from widgets.runtime.markup import Child, Node, el

if TYPE_CHECKING:
    from widgets.parts.table import Table

AnyTable: TypeAlias = "Table[Any, Any]"
# Servers commonly refuse an address longer than this, and on Binder or a hub the scene is part of it.
LONGEST_ADDRESS = 8_000


class Sent(NamedTuple):
    link: Link
    for_players: bool


def download(widget: Widget, scene: AnyScene) -> None:
    widget.root.download(f"{_file_name(widget.w.text(scene.title))}.toml", as_toml(scene))


def _file_name(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower())[:60].strip("-") or "scene"


def keeping(table: AnyTable) -> Node:
    w = table.w

    def whole() -> None:
        download(table, _scene(table, table.players_view))

    def export() -> None:
        events = (event for step in table.history.steps for event in step.events if table.shows(event))
        title, intro = w.text(table.setup.title), w.text(table.setup.intro)
        table.root.download(
            f"{_file_name(title)}.md", log_as_markdown(title, intro, map(table.tell, events), w)
        )

    return el(
        "div.actions",
        button("keep:download", w("keep.download"), whole, style="small"),
        upload("keep:upload", w("keep.upload"), table.root.open_file, style="small"),
        button("keep:export", w("keep.export"), export, style="small"),
    )


def to_gm_table(table: AnyTable) -> Node | None:
    def go() -> None:
        table.send({"type": "go", "href": f"{GM_TABLE}#{links.pack(_scene(table, table.players_view))}"})

    if table.host or not table.home:
        return None
    return el("div.actions", button("keep:gm", table.w("keep.gm_table"), go, style="small"))


def sending(table: AnyTable, style: str = "small") -> Child:
    w = table.w

    def copy(for_players: bool) -> None:
        scene = _scene(table, for_players)
        if table.one_language:
            scene = read(type(scene), plain_data(scene, w.language))
        link = link_to(links.pack(scene) + links.FOR_PLAYERS * for_players, w.language, table.root.home)
        table.sent = Sent(link, for_players)
        table.root.copy(link.url)

    def shorten(on: bool) -> None:
        table.one_language, table.sent = on, None

    whole = button("send:whole", w("send.whole"), lambda: copy(False), style="small" * (style == "small"))
    return (
        el(
            "div.actions",
            button("send:players", w("send.players"), lambda: copy(True), style=style),
            None if table.players_view else whole,
        ),
        el("div.chips", toggle("send:short", w("send.one_language"), table.one_language, shorten)),
        _link(table, table.sent) if table.sent else None,
    )


def _scene(table: AnyTable, for_players: bool) -> Any:  # noqa: ANN401 (a scene of any kind)
    return players_copy(table.history.scene) if for_players else table.history.scene


def _link(table: AnyTable, sent: Sent) -> Node:
    w, url = table.w, sent.link.url
    copied = {True: "send.copied", False: "send.not_copied", None: "send.copying"}[table.root.copied]
    too_long = sent.link.reach in ("binder", "hub") and len(url) > LONGEST_ADDRESS
    if len(url) > LONGEST_LINK:
        code = el("p.note", w("send.no_qr", n=w.thousands(len(url)), most=w.thousands(LONGEST_LINK)))
    elif sent.link.reach in ("computer", "notebook"):
        code = el("p.note", w("send.no_qr_here"))
    else:
        code = qr_code(url, w("send.qr"))
    box = el("textarea", value=url, readonly=True, rows=2, data_link=True)
    return el(
        "div.stack.tight.sent",
        el(
            "p",
            el("b", w(copied)),
            " ",
            w("send.holds_players" if sent.for_players else "send.holds_all"),
            role="status",
        ),
        el("label.field", el("span.spoken", w("send.link")), box),
        el("p.note", w(f"send.reach.{sent.link.reach}")),
        el("p.why-not", w("send.too_long")) if too_long else None,
        code,
    )
