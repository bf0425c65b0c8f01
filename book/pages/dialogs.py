"""What a page's two dialogs hold: the finder as it opens, and a card for each rule."""

import re
from functools import cache, partial
from typing import Any

from nbconvert.filters.markdown_mistune import markdown2html_mistune

from book.chapters import chapters, shell_wording
from book.page_finder import PageFinderView
from book.pages.icons import with_icons
from book.pages.predrawn import as_html
from book.paragraphs import rule_paragraphs
from rpgcore.rules import Origin, Rule
from rpgcore.text import FALLBACK, Language
from widgets.hosts.worker import Widget
from widgets.learning.lookup import game_of
from widgets.runtime.markup import Node, el
from widgets.runtime.site import Place, Site
from widgets.runtime.wording import Wording

LINK = re.compile(r"\]\((?:([\w-]+)\.ipynb)?(?:#([^)]*))?\)")


def unopened_finder(language: Language, game: str) -> dict[str, Any]:
    """It is in the page, so that the reader can type before Python is ready."""
    tree, settings = Widget(partial(PageFinderView, game=game), language).opening_view()
    return {"html": as_html(tree), "settings": settings}


def rule_cards(language: Language, site: Site) -> dict[str, str]:
    """The HTML of each rule's card, by the rule's id."""
    w, shell = Wording(language), shell_wording(language)
    titles = dict(chapters(FALLBACK)) | dict(chapters(language))
    paragraphs = rule_paragraphs(FALLBACK) | rule_paragraphs(language)

    def html(*nodes: Node | None) -> str:
        return "".join(as_html(node.to_json(site)) for node in nodes if node)

    def neighbour(side: str, rule: Rule) -> Node:
        label = el("small", shell(f"card.{side}"))
        return el(f"a.{side}", label, " ", w(f"rule.{rule}"), href=Place(rule.chapter, rule))

    def card(before: Rule | None, rule: Rule, after: Rule | None) -> str:
        def in_this_edition(link: re.Match[str]) -> str:
            return f"]({site.href(Place(link[1] or rule.chapter, link[2] or ''))})"

        head = html(
            el(f"h2.{game_of(rule)}", w(f"rule.{rule}"), id="rule-card-title"),
            el(f"p.origin.{rule.origin}", w(f"origin.{rule.origin}")),
        )
        # A paragraph often leans on the one before it, so that one is a tap away.
        near = [
            neighbour(side, one)
            for side, one in (("before", before), ("after", after))
            if one and one.chapter == rule.chapter
        ]
        onward = shell("card.onward", chapter=titles[rule.chapter])
        is_ruling = rule.origin is Origin.RULING
        foot = html(
            el("p.why", el("b", w("rulings.why")), " ", w(f"reason.{rule}")) if is_ruling else None,
            el("a.onward", onward, href=Place(rule.chapter, rule)),
            el("div.neighbours", near) if near else None,
        )
        text = with_icons(paragraphs[rule], language) if game_of(rule) == "fate" else paragraphs[rule]
        return head + _rendered(LINK.sub(in_this_edition, text)) + foot

    rules = list(paragraphs)
    return {
        rule: card(before, rule, after)
        for before, rule, after in zip([None, *rules], rules, [*rules[1:], None], strict=False)
    }


@cache
def _rendered(markdown: str) -> str:
    return str(markdown2html_mistune(markdown))
