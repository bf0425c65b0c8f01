"""The party as it stands between two scenes."""

from rpgcore.fate.adventure.referee import grown
from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.characters import Character
from widgets.fate.pieces import fate_points
from widgets.parts.pictures import portrait
from widgets.runtime.markup import Node, el
from widgets.runtime.wording import Wording


def as_they_stand(adventure: Adventure) -> list[Character]:
    return grown(adventure) if adventure.between_sessions else list(adventure.party)


def marks(who: Character, w: Wording) -> list[str]:
    wounds = (
        w("adventure.wound", name=one.name, severity=w(f"severity.{one.severity.name.lower()}"))
        for one in who.consequences
    )
    return [*wounds, *(w("adventure.spent", name=one.name) for one in who.stunts if one.spent)]


def party_list(adventure: Adventure, w: Wording) -> Node:
    def row(who: Character) -> Node:
        lines = (el("small", line) for line in marks(who, w) or [w.text(who.concept)])
        return el(
            "li.sheet-summary",
            portrait(who, w),
            el("span", el("b", w.text(who.name)), " ", lines),
            fate_points(who.starting_points, w),
        )

    return el("div", el("h4.label", w("adventure.party")), el("ul.party", map(row, as_they_stand(adventure))))
