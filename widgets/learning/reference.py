"""The rule finder, the glossary and the list of rulings."""

from functools import cached_property, partial
from itertools import groupby

from rpgcore.glossary import Term
from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Origin, Rule
from rpgcore.text import in_language
from widgets.hosts.jupyter import Widget
from widgets.learning.lookup import Lookup
from widgets.learning.search import Index, plain_words
from widgets.parts.controls import button, choice, fold
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Handler, Node, el

MOST_RESULTS = 5
LONGEST_QUESTION = 200
GAMES = ("fate", "lornan")


class Reference(Widget):
    def __init__(self, lookup: Lookup, language: str) -> None:
        if not isinstance(lookup, Lookup):
            raise ValueError(f"{type(self).__name__} takes the book's lookup, not {lookup!r}")
        self.lookup = lookup
        super().__init__(language)


class RuleFinder(Reference):
    question = ""

    @cached_property
    def index(self) -> Index:
        return Index(self.lookup)

    def view(self) -> Child:
        w, ask = self.w, self.setter("question")
        box = el(
            "textarea",
            handler=Handler(ask),
            key="question",
            value=self.question,
            rows=1,
            maxlength=LONGEST_QUESTION,
            autocomplete="off",
            enterkeyhint="search",
            data_live=True,
        )
        if not self.question.strip():
            tries = w("finder.examples").split("|")
            below: Child = el(
                "div.actions",
                (
                    button(f"try:{at}", text, partial(ask, text), style="small")
                    for at, text in enumerate(tries)
                ),
            )
            said = ""
        else:
            found = self.index.find(self.question)[:MOST_RESULTS]
            below, said = (
                el("ol.found", map(self._result, found)),
                w("finder.found", n=len(found)) if found else w("finder.nothing"),
            )
        field = el("label.field", el("span.legend", w("finder.ask")), box)
        return el(
            "div.sheet.stack",
            field,
            el("p.note.answer", said, role="status"),
            below,
            data_landing=True,
            tabindex=-1,
        )

    def _result(self, rule: Rule) -> Node:
        w = self.w
        head = el("div.told-head", rule_links([rule], w), el("small", w(f"chapter.{rule.chapter}")))
        return el(
            f"li.{'lornan' if rule.startswith('lornan.') else ''}",
            head,
            el("p", w.text(self.lookup.paragraphs[rule])),
            key=f"found:{rule}",
        )


class Glossary(Reference):
    def __init__(self, lookup: Lookup, language: str) -> None:
        self.first = language
        super().__init__(lookup, language)

    def view(self) -> Child:
        w = self.w
        orders = ((language, w(f"glossary.from.{language}")) for language in LANGUAGES)
        games = (fold(f"game:{game}", w(f"glossary.{game}"), self._terms(game), style=game) for game in GAMES)
        return el(
            "div.sheet.stack",
            choice("first", w("glossary.order"), orders, self.first, self.setter("first"), style="small"),
            el("div.folds", games),
        )

    def _terms(self, game: str) -> Node:
        w, terms = self.w, self.lookup.terms
        first, second, *_ = sorted(LANGUAGES, key=lambda language: language != self.first)

        def entry(term: Term) -> Node:
            words = (
                el("b", in_language(term.word, first), lang=first),
                " · ",
                el("i", in_language(term.word, second), lang=second),
            )
            namesakes = (
                el("p.sheet-note", w(f"glossary.not_{other.game}", word=other.word, meaning=other.meaning))
                for other in terms
                if other.game != game
                and any(
                    in_language(other.word, one).lower() == in_language(term.word, one).lower()
                    for one in LANGUAGES
                )
            )
            return el(
                "div",
                el("dt", words),
                el("dd", el("p", w.text(term.meaning)), namesakes, rule_links([term.rule], w)),
            )

        own = sorted(
            (one for one in terms if one.game == game),
            key=lambda one: plain_words(in_language(one.word, first)),
        )
        return el("dl.terms", map(entry, own))


class Rulings(Reference):
    def view(self) -> Child:
        w = self.w

        def ruling(rule: Rule) -> Node:
            why = el("p.note", el("b", w("rulings.why")), " ", w(f"reason.{rule}"))
            return el("li", rule_links([rule], w), el("p", w.text(self.lookup.paragraphs[rule])), why)

        def chapter(name: str, own: list[Rule]) -> Node:
            title = w(f"chapter.{name}"), " ", el("small", w("rulings.count", n=len(own)))
            return fold(
                f"chapter:{name}",
                title,
                el("ul.found", map(ruling, own)),
                style="lornan" if "lornan" in name else "",
            )

        rulings = sorted(
            (rule for rule in Rule if rule.origin is Origin.RULING), key=lambda rule: rule.chapter
        )
        return el(
            "div.sheet",
            el(
                "div.folds",
                (chapter(name, list(own)) for name, own in groupby(rulings, lambda rule: rule.chapter)),
            ),
        )
