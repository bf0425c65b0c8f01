"""The log of a table: what happened, the arithmetic, and the rules behind it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rpgcore.rules import Rule
from widgets.parts.controls import button
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Node, el
from widgets.runtime.wording import Wording


class Entry(NamedTuple):
    sentence: str
    rules: tuple[Rule, ...]
    arithmetic: str = ""


def log_view(entries: Sequence[Entry], show_earlier: Callable[[], None] | None, w: Wording) -> Node:
    lines = (
        el(
            "li",
            el("p", entry.sentence),
            el("p.arithmetic", entry.arithmetic) if entry.arithmetic else None,
            rule_links(entry.rules, w) if entry.rules else None,
        )
        for entry in entries
    )
    return el(
        "div.log",
        el("h4.label", w("log.title")),
        el("ol", lines) if entries else el("p.note", w("log.empty")),
        button("log:earlier", w("log.earlier"), show_earlier, style="quiet") if show_earlier else None,
    )
