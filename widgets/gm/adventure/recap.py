"""A session's recap: on the page, to be read out, and as a Markdown file."""

from collections.abc import Iterator
from itertools import groupby

from rpgcore.fate.adventure.recap import Fact, recap
from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.adventure.state import Closed, sessions_in
from rpgcore.lazy import remembering_last
from rpgcore.text import Text
from widgets.gm.adventure.party import as_they_stand, marks
from widgets.parts.markdown import literal
from widgets.runtime.markup import Node, el
from widgets.runtime.wording import Wording


@remembering_last
def _facts(played: tuple[Closed, ...]) -> list[tuple[Text, list[Fact]]]:
    """Those of the last session that has closed. A scene and what it turned into are told as one."""
    told: list[tuple[Text, list[Fact]]] = []
    closed = [session for session in sessions_in(played) if session and session[-1].milestone]
    for scene in (one.scene for one in closed[-1] if one.scene):
        if not (scene.carried and told and told[-1][0] == scene.title):
            told.append((scene.title, []))
        told[-1][1].extend(recap(scene))
    return told


def _sentences(facts: list[Fact], w: Wording) -> Iterator[str]:
    """All who were taken out share a sentence, and so do one character's wounds."""

    def sentence_for(fact: Fact) -> object:
        return fact.what if fact.what in ("out", "found") else fact[:2] if fact.what == "wound" else fact

    for _, group in groupby(facts, sentence_for):
        together = list(group)
        what = together[0].what
        texts = (one.text if what == "tale" else w("controls.quoted", text=one.text) for one in together)
        yield w(
            f"recap.{what}", who=w.listing(dict.fromkeys(one.who for one in together)), text=w.listing(texts)
        )


def _paragraphs(adventure: Adventure, w: Wording) -> list[tuple[str, str]]:
    told = _facts(adventure.played)
    return [(w.text(title), " ".join(_sentences(facts, w)) or w("recap.quiet")) for title, facts in told]


def recap_of_session(adventure: Adventure, w: Wording) -> Node:
    scenes = [el("div", el("p.legend", title), el("p", said)) for title, said in _paragraphs(adventure, w)]
    return el("div.stack.recap", scenes or el("p.note", w("recap.nothing")))


def recap_as_markdown(adventure: Adventure, w: Wording) -> str:
    def standing() -> list[str]:
        lines = (
            (w.text(who.name), [w("fate.points", n=who.starting_points), *marks(who, w)])
            for who in as_they_stand(adventure)
        )
        return [f"- {literal(name)}: {literal('; '.join(facts))}" for name, facts in lines]

    parts = [f"# {literal(w.text(adventure.title))}", literal(w("recap.title", n=len(adventure.sessions)))]
    for title, said in _paragraphs(adventure, w):
        parts += f"## {literal(title)}", literal(said)
    return "\n\n".join([*parts, f"## {w('adventure.party')}", "\n".join(standing())]) + "\n"
