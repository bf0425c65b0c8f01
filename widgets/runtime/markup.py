"""A view as a tree of nodes. The browser builds it element by element, so text is never parsed as HTML."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from widgets.runtime.site import Place, Site

Child: TypeAlias = "Node | str | Iterable[Child] | None"


@dataclass(frozen=True)
class Handler:
    run: Callable[[Any], object]
    # A click that makes a move is dropped if the game has moved on since its control was drawn.
    is_move: bool = False


@dataclass(frozen=True, slots=True)
class Node:
    tag: str
    attributes: dict[str, Any]
    children: "tuple[Node | str, ...]"
    handler: Handler | None = None
    # A fold's contents, which are built only while it is open.
    contents: "Callable[[], Child] | None" = None

    def walk(self) -> "Iterator[Node]":
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += [child for child in reversed(node.children) if not isinstance(child, str)]

    def has_class(self, name: str) -> bool:
        return name in self.attributes.get("class", "").split()

    def to_json(self, site: Site) -> list[Any]:
        """Until now a link holds a `Place`, and an image a `Picture`. The site gives them addresses."""
        attributes = self.attributes
        if isinstance(attributes.get("href"), Place):
            attributes = attributes | {"href": site.href(attributes["href"])}
        elif self.tag == "img":
            attributes = attributes | {"src": site.src(attributes["src"])}
        children = [child if isinstance(child, str) else child.to_json(site) for child in self.children]
        return [self.tag, attributes, *children]


def el(selector: str, *children: Child, handler: Handler | None = None, **attributes: object) -> Node:
    """`el("p.note", "Hello", aria_live="polite")`. A `key` names a node across redraws."""
    tag, *classes = selector.split(".")
    named = {"class": " ".join(filter(None, classes)) or None, **attributes}
    if key := named.pop("key", None):
        named["data-key"] = key
    if handler:
        named["data-handler"] = "move" if handler.is_move else "control"
    kept = {name.replace("_", "-"): v for name, v in named.items() if v is not None and v is not False}
    return Node(tag, kept, tuple(_flattened(children, [])), handler)


def _flattened(children: Iterable[Child], flat: list[Node | str]) -> list[Node | str]:
    for child in children:
        if isinstance(child, (Node, str)):
            flat.append(child)
        elif child is not None:
            _flattened(child, flat)
    return flat
