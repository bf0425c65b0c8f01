"""Links from a result to the paragraphs that explain it."""

from collections.abc import Iterable

from rpgcore.rules import Rule
from widgets.runtime.markup import Node, el
from widgets.runtime.site import Place
from widgets.runtime.wording import Wording


def rule_links(rules: Iterable[Rule], w: Wording) -> Node:
    links = (
        el(
            "a.rule",
            el("span.rule-name", w(f"rule.{rule}")),
            " ",
            el(f"span.origin.{rule.origin}", w(f"origin.{rule.origin}")),
            href=Place(rule.chapter, rule),
        )
        for rule in rules
    )
    return el("p.rules", links)
