"""The end of a conflict: who is left, what clears and what stays."""

from rpgcore.fate.conflict.look_back import look_back
from rpgcore.fate.harm import Severity
from rpgcore.rules import Rule
from widgets.fate.conflict.conflict_view import ConflictView
from widgets.fate.look_back import look_back_fold
from widgets.parts.pictures import finale, portrait
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el


def ending(view: ConflictView) -> Node:
    w, state = view.w, view.state
    side = state.winners
    exits = (
        el(
            "li.portrayed",
            portrait(state.fighter(who), w),
            el("b", view.name(who), " "),
            el("small", w("conflict.conceded" if one.out.conceded else "conflict.taken_out")),
            el("p", w.text(one.out.text)),
        )
        for who, one in state.conditions.items()
        if one.out
    )

    def wounds(*severities: Severity) -> list[str]:
        return [
            w(
                "aftermath.wound",
                who=view.name(who),
                name=one.name,
                severity=w(f"severity.{one.severity.name.lower()}"),
            )
            for who, condition in state.conditions.items()
            for one in condition.consequences
            if one.severity in severities
        ]

    def column(title: str, lines: list[str]) -> Child:
        return el(
            "div",
            el("p.label", w(f"aftermath.{title}")),
            (el("p", line) for line in lines or [w("aftermath.nothing")]),
        )

    pool = w("aftermath.pool", points=w("fate.points", n=state.next_pool))
    return el(
        "div.stack.ending",
        finale(view.picture(), w("aftermath.title"), w.text(side.name), w.text(side.wins))
        if side
        else finale(view.picture(), w("closing.ending"), w("decided.no_winner")),
        el("ul", exits),
        el(
            "div.aftermath",
            column("now", [w("aftermath.stress")]),
            column("rest", wounds(Severity.MILD)),
            column("stays", wounds(Severity.MODERATE, Severity.SEVERE)),
        ),
        view.points_owed(),
        el("p", pool) if state.next_pool else None,
        rule_links([Rule.CONFLICT_END, Rule.HARM_RECOVERY], w),
        look_back_fold(view, look_back),
        view.after_the_end(),
        key="ending",
    )
