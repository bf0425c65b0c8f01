"""The controls under every table: download, upload, export, and links."""

import re
from collections.abc import Callable
from dataclasses import replace

from rpgcore.files import links
from rpgcore.files.limits import MOST_BYTES, MOST_MEGABYTES
from rpgcore.files.validate import read
from rpgcore.files.writing import as_toml, plain_data
from rpgcore.kinds import AnyScene
from widgets.parts.controls import button, toggle, upload
from widgets.parts.drafts import Sent
from widgets.parts.markdown import log_as_markdown
from widgets.parts.qr import LONGEST_LINK, qr_code
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice
from widgets.runtime.site import Place
from widgets.runtime.view import Context


def on_gm_table(packed: str) -> Place:
    """The place that opens a scene which has been packed for a link."""
    return Place("07-gm-table", packed)


def download(context: Context, name: str, text: str) -> None:
    context.download(name, text)
    if len(text.encode(errors="replace")) > MOST_BYTES:
        context.notice = Notice(context.w("keep.too_large", most=MOST_MEGABYTES))


def download_scene(context: Context, scene: AnyScene) -> None:
    download(context, f"{_file_name(context.w.text(scene.title))}.toml", as_toml(scene))


def _file_name(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower())[:60].strip("-") or "scene"


def keeping(table: AnyTable, open_file: Callable[[str, bytes], None]) -> Node:
    w = table.w

    def whole() -> None:
        download_scene(table.context, _scene(table, table.viewer.players_view))

    def export() -> None:
        events = (event for step in table.history.steps for event in step.events if table.shows(event))
        title, intro = w.text(table.setup.title), w.text(table.setup.intro)
        download(
            table.context,
            f"{_file_name(title)}.md",
            log_as_markdown(title, intro, map(table.tell, events), w),
        )

    return el(
        "div.actions",
        button("keep:download", w("keep.download"), whole, style="small"),
        upload("keep:upload", w("keep.upload"), open_file, style="small"),
        button("keep:export", w("keep.export"), export, style="small"),
    )


def to_gm_table(table: AnyTable) -> Node | None:
    def go() -> None:
        table.context.go(on_gm_table(links.pack(_scene(table, table.viewer.players_view))))

    if not table.context.site.turns_pages:
        return None
    return el("div.actions", button("keep:gm", table.w("keep.gm_table"), go, style="small"))


def sending(table: AnyTable, style: str = "small") -> Child:
    w = table.w

    def copy(for_players: bool) -> None:
        scene = _scene(table, for_players)
        if table.viewer.one_language:
            scene = read(type(scene), plain_data(scene, w.language))
        link = table.context.site.link(
            on_gm_table(links.pack(scene) + links.FOR_PLAYERS * for_players), w.language
        )
        table.choose(replace(table.draft, sent=Sent(link, for_players)))
        table.context.copy(link.url)

    def shorten(on: bool) -> None:
        table.viewer = replace(table.viewer, one_language=on)
        table.choose(replace(table.draft, sent=None))

    whole = button("send:whole", w("send.whole"), lambda: copy(False), style="small" * (style == "small"))
    return (
        el(
            "div.actions",
            button("send:players", w("send.players"), lambda: copy(True), style=style),
            None if table.viewer.players_view else whole,
        ),
        el("div.chips", toggle("send:short", w("send.one_language"), table.viewer.one_language, shorten)),
        _link(table, table.draft.sent) if table.draft.sent else None,
    )


def _scene(table: AnyTable, for_players: bool) -> AnyScene:
    return (table.game.for_players() if for_players else table.game).history.scene


def _link(table: AnyTable, sent: Sent) -> Node:
    w, url = table.w, sent.link.url
    copied = {True: "send.copied", False: "send.not_copied", None: "send.copying"}[table.context.copied]
    if len(url) > LONGEST_LINK:
        code = el("p.note", w("send.no_qr", n=w.thousands(len(url)), most=w.thousands(LONGEST_LINK)))
    elif not sent.link.reaches_phones:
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
        el("p.why-not", w("send.too_long")) if sent.link.may_be_refused else None,
        code,
    )
