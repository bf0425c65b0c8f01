"""What the reader has typed or picked in a form and not yet sent, and which folds they have opened.

Each such input has an id. A fold's is its key, and a field's is "FORM/NAME". Those that belong to the
question that a table is asking begin with "desk/", so that they can be forgotten when it is answered.
"""

from collections.abc import Mapping
from operator import is_
from typing import TypeAlias

from widgets.runtime.markup import Node, el

Inputs: TypeAlias = Mapping[str, str | bool]
DESK = "desk/"
MOST_INPUTS = 300


def with_inputs(inputs: Inputs, newer: Inputs) -> Inputs:
    """If there are too many, those that have gone untouched for longest are dropped."""
    older = [(name, value) for name, value in inputs.items() if name not in newer]
    return dict([*older, *newer.items()][-MOST_INPUTS:])


def without_inputs(inputs: Inputs, *starts: str) -> Inputs:
    return {name: value for name, value in inputs.items() if not name.startswith(starts)}


def filled_in(node: Node, inputs: Inputs, scope: str = "", form: str = "") -> Node:
    """The tree as this reader has it: with their text in its fields, and the contents of their open folds."""
    attributes, children = node.attributes, node.children
    if node.contents:
        name = scope + attributes["data-key"]
        is_open = inputs.get(name, "open" in attributes) is True
        attributes = {**attributes, "data-input": name, "open": is_open}
        children += (el("div.fold-body", node.contents()),) if is_open else ()
    elif node.tag == "form":
        form = attributes["data-key"]
    elif "name" in attributes:
        return _field(node, f"{scope}{form}/{attributes['name']}", inputs)
    elif "data-asks" in attributes:
        scope = DESK
    elif not children:
        return node
    filled = [one if isinstance(one, str) else filled_in(one, inputs, scope, form) for one in children]
    if not node.contents and all(map(is_, filled, children)):
        return node
    return Node(node.tag, attributes, tuple(filled), node.handler)


def _field(node: Node, name: str, inputs: Inputs) -> Node:
    value = inputs.get(name)
    options = [one.attributes["value"] for one in node.children if isinstance(one, Node)]
    if not isinstance(value, str) or (options and value not in options):
        value = node.attributes["value"]
    return Node(node.tag, {**node.attributes, "data-input": name, "value": value}, node.children)
