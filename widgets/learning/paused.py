"""A puzzle's table as it stands, with nothing on it that would play on."""

from dataclasses import replace

from widgets.runtime.markup import Node

STILL_LIVE = ("coach", "toolbar", "log")
LEFT_OUT = ("actions", "invocations", "paging", "by-hand")


def paused(node: Node) -> Node:
    if any(map(node.has_class, STILL_LIVE)):
        return node
    children = tuple(
        one if isinstance(one, str) else paused(one)
        for one in node.children
        if isinstance(one, str) or _stays(one)
    )
    if node.handler is None:
        return replace(node, children=children)
    attributes = {name: value for name, value in node.attributes.items() if name != "data-handler"}
    return Node(node.tag, attributes | {"disabled": True}, children)


def _stays(node: Node) -> bool:
    return node.tag not in ("form", "details") and not any(map(node.has_class, LEFT_OUT))
