"""The rule finder, the glossary and the list of rulings."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import groupby

from rpgcore.glossary import Term
from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Origin, Rule
from rpgcore.text import in_language
from widgets.learning.lookup import Lookup
from widgets.learning.search import Index, plain_words
from widgets.parts.controls import button, choice, fold
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Handler, Node, el
from widgets.runtime.view import Context, View

MOST_RESULTS = 5
LONGEST_QUESTION = 200
GAMES = ("fate", "lornan")


@dataclass(frozen=True)
class Draft:
    question: str = ""
    # The language whose words the glossary is sorted by, if it isn't the reader's own.
    first: str | None = None


class ReferenceView(View[Draft]):
    def __init__(self, context: Context, lookup: Lookup) -> None:
        if not isinstance(lookup, Lookup):
            raise ValueError(f"the reference's widgets take the book's lookup(), not {lookup!r}")
        super().__init__(context, Draft())
        self.lookup = lookup


class RuleFinderView(ReferenceView):
    @cached_property
    def index(self) -> Index:
        return Index(self.lookup)

    def draw(self) -> Child:
        w = self.w

        def ask(question: str) -> None:
            self.choose(Draft(question))

        box = el(
            "textarea",
            handler=Handler(ask),
            key="question",
            value=self.draft.question,
            rows=1,
            maxlength=LONGEST_QUESTION,
            autocomplete="off",
            enterkeyhint="search",
            data_live=True,
        )
        if not self.draft.question.strip():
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
            found = self.index.find(self.draft.question)[:MOST_RESULTS]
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


class GlossaryView(ReferenceView):
    @property
    def first(self) -> str:
        return self.draft.first or self.w.language

    def draw(self) -> Child:
        w = self.w
        orders = ((language, w.phrases.get(f"glossary.from.{language}", language)) for language in LANGUAGES)
        games = (
            fold(f"game:{game}", w(f"glossary.{game}"), partial(self._terms, game), style=game)
            for game in GAMES
        )
        return el(
            "div.sheet.stack",
            choice(
                "first",
                w("glossary.order"),
                orders,
                self.first,
                lambda one: self.choose(replace(self.draft, first=one)),
                style="small",
            ),
            el("div.folds", games),
        )

    def _terms(self, game: str) -> Node:
        w, terms = self.w, self.lookup.terms
        first, *others = sorted(LANGUAGES, key=lambda language: language != self.first)

        def entry(term: Term) -> Node:
            words = (
                el("b", in_language(term.word, first), lang=first),
                (
                    (" · ", el("i", in_language(term.word, one), lang=one))
                    for one in others
                    if one in term.word
                ),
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


class RulingsView(ReferenceView):
    def draw(self) -> Child:
        w = self.w

        def ruling(rule: Rule) -> Node:
            why = el("p.note", el("b", w("rulings.why")), " ", w(f"reason.{rule}"))
            return el("li", rule_links([rule], w), el("p", w.text(self.lookup.paragraphs[rule])), why)

        def chapter(name: str, own: list[Rule]) -> Node:
            title = w(f"chapter.{name}"), " ", el("small", w("rulings.count", n=len(own)))
            return fold(
                f"chapter:{name}",
                title,
                lambda: el("ul.found", map(ruling, own)),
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
