"""A character sheet as it looks on paper, with room left for a pencil."""

from collections.abc import Container

from rpgcore.fate.characters import STARTING_ASPECTS, Approach
from rpgcore.fate.harm import Severity
from rpgcore.fate.points import FREE_STUNTS
from rpgcore.fate.sheet.state import State
from widgets.parts.pictures import portrait, with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording, signed

# Past this many letters, the type shrinks so that the sheet stays on one page.
ROOMY_LETTERS = 1100


def paper(state: State, w: Wording, unplaced: Container[Approach] = (), whole: bool = True) -> Node:
    """Unless it is `whole`, it has only what a player writes when making the character."""
    who = state.character

    def line(label: str, text: Child = None) -> Node:
        return el("li", el("small", label), el("span.aspect-name", text))

    def part(title: str, *lines: Child, style: str = "") -> Node:
        return el(f"div.paper-part.{style}", el("h4.label", w(title)), lines)

    def rating(approach: Approach) -> Node:
        number = el("b", "" if approach in unplaced else signed(who.rating(approach)))
        return el(
            "li",
            number,
            el(
                "span",
                with_icon(approach, w(f"approach.{approach}")),
                el("small", w(f"make.means.{approach}")) if whole else None,
            ),
        )

    spare = STARTING_ASPECTS if whole else 1
    others = (*who.aspects, *[None] * (spare - len(who.aspects)))
    aspects = [("concept", who.concept), ("trouble", who.trouble), *(("character", one) for one in others)]
    stunts = [el("li", el("b", w.text(one.name), ". "), w.text(one.text)) for one in who.stunts]
    stunts += [el("li")] * ((FREE_STUNTS if whole else 1) - len(stunts))
    wounds = (
        line(
            f"{w(f'severity.{one.name.lower()}')} ({one})",
            w.text(held.name) if (held := state.consequence(one)) else None,
        )
        for one in Severity
    )
    boxes = (el(f"span.stress-box.{'ticked' * (box in state.stress)}", str(box)) for box in who.boxes)
    in_play = (
        part("sheet.stress", el("div.stress-track", boxes), el("p.note", w("sheet.one_box"))),
        part("sheet.consequences", el("ul.ruled", wounds)),
        el("p.note.across.reminder", w("sheet.reminder")),
    )
    purse = el(
        "div.purse-boxes",
        el("p", el("b", str(who.refresh)), el("small", w("sheet.refresh_box"))),
        el("p", el("b"), el("small", w("sheet.points_box"))) if whole else None,
    )
    letters = sum(len(w.text(text)) for text in (who.name, *(one.name for one in state.aspects.values())))
    letters += sum(len(w.text(one.name) + w.text(one.text)) for one in who.stunts)
    return el(
        f"div.paper.{'whole' * whole}",
        el(
            "div.paper-head.across",
            portrait(who, w, described=True),
            el("p.paper-name", w.text(who.name)),
            purse,
        ),
        part(
            "sheet.aspects",
            el("ul.ruled", (line(w(f"aspect_kind.{kind}"), w.text(text)) for kind, text in aspects)),
        ),
        part("cast.approaches", el("ul.paper-ratings", map(rating, Approach))),
        part("sheet.stunts", el("ul.ruled", stunts), style="across"),
        in_play if whole else None,
        data_printed=whole,
        style=f"--fit:{min(1, (ROOMY_LETTERS / max(letters, 1)) ** 0.45):.2f}",
    )
