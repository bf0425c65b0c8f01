"""Two more ways to lay out any Fate table: filling the GM's screen, and in the players' window."""

from collections.abc import Iterator

from widgets.fate.board_table import AnyBoardTable
from widgets.fate.cast import aspects_on_table
from widgets.fate.hands import on_the_scene
from widgets.parts.toolbar import toolbar
from widgets.runtime.markup import Child, Node, el

_ONLY_FOR_HANDS = ("form", "fieldset", "label", "a")
_ONLY_FOR_THOSE_AT_PLAY = ("actions", "toolbar", "rules", "reach", "map-title", "quiet", "chart", "spoken")


def under_the_desk(table: AnyBoardTable) -> Child:
    return on_the_scene.cost(table), toolbar(table, on_the_scene.ending_it(table))


def on_screen(
    table: AnyBoardTable, *, head: Child, setting: Child, desk: Child, sheets: Child, tools: Child
) -> Node:
    """Three columns that each scroll by themselves. On a phone they are one, with the desk first."""
    return el(
        "div.sheet.wide.on-screen",
        el("div.screen-head", head),
        el("div.stack.screen-desk", desk, toolbar(table, on_the_scene.ending_it(table)), table.log_view()),
        el("div.stack.screen-setting", on_the_scene.cost(table), setting, aspects_on_table(table)),
        el("div.stack.screen-sheets", sheets, tools),
    )


def in_the_window(table: AnyBoardTable, *, head: Child, setting: Child, news: Child, sheets: Child) -> Child:
    """`table` has only the players' copy of the game."""
    whole = el(
        "div.sheet.wide.on-screen.shown",
        el("div.screen-head.stack.tight", table.heading(), head),
        el("div.stack.screen-desk", table.opening_picture(), news, table.log_view()),
        el("div.stack.screen-setting", setting, aspects_on_table(table)),
        el("div.stack.screen-sheets", sheets),
    )
    return list(_at_rest(whole))


def _at_rest(node: Node | str) -> Iterator[Node | str]:
    """The same picture with nothing to press in it."""
    if isinstance(node, str):
        yield node
        return
    is_a_sheet = node.attributes.get("data-key", "").startswith("sheet:")
    if (
        node.tag in _ONLY_FOR_HANDS
        or any(map(node.has_class, _ONLY_FOR_THOSE_AT_PLAY))
        or (node.contents and not is_a_sheet)
    ):
        return
    attributes = node.attributes
    if node.tag in ("button", "details"):
        attributes = {name: one for name, one in attributes.items() if name in ("class", "data-key", "style")}
    tag = {"button": "span", "details": "div", "summary": "div"}.get(node.tag, node.tag)
    yield Node(tag, attributes, tuple(one for child in node.children for one in _at_rest(child)))
