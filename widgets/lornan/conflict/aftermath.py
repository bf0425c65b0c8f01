"""After the passages: the winner names the Consequences, and Scales are awarded."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rpgcore.lornan.characters import Character
from rpgcore.lornan.conflict.moves import End, Inflict
from rpgcore.lornan.conflict.state import Side
from rpgcore.lornan.passages import Defeat
from rpgcore.phrases import translated
from rpgcore.rules import Rule
from widgets.lornan.conflict.elision_view import ElisionView, consequence_field
from widgets.lornan.conflict.passages import fate_of_the_act
from widgets.parts.controls import button, choice, field, form, submit, typed
from widgets.parts.pictures import finale
from widgets.parts.rule_links import rule_links
from widgets.runtime.inputs import DESK
from widgets.runtime.markup import Child, Node, el


def aftermath(view: ElisionView) -> Node:
    w, state = view.w, view.state
    settled = state.settlement
    winner = None if settled.winner is None else state.sides[settled.winner]
    if state.ended:
        return _ending(view, winner)
    if winner is None:
        asked: Child = el("p", w("elision.means.stalemate"))
    else:
        namer = w(
            "elision.naming.gm" if winner.roller.is_event else "elision.naming.winner", who=winner.roller.name
        )
        asked = (
            el("p", namer),
            _cards(view),
            [_naming(view, one) for one in settled.defeats if state.may_suffer(one)],
        )
    end_is_next = bool(state.inflicted) or winner is None
    end = button("end", w("elision.end"), partial(_end, view), style="primary" * end_is_next, is_move=True)
    return el(
        "div.stack",
        el("h4", w("elision.step.5.title") if winner else w("lornan.stalemate")),
        asked,
        el("div.actions", end) if view.offers("end") else None,
        rule_links([Rule.LORNAN_CONSEQUENCES, Rule.LORNAN_NAMING] if winner else [Rule.LORNAN_STALEMATE], w),
        key="naming",
        data_news=True,
    )


def _end(view: ElisionView) -> None:
    """A Consequence that has been written is meant, so it is inflicted first."""
    state, inputs = view.state, view.context.inputs
    for defeat in state.settlement.defeats:
        text = str(inputs.get(consequence_field(state.sides[defeat.loser].id), "")).strip()
        if text and state.may_suffer(defeat):
            view.play(Inflict(on=_victim(view, defeat).id, text=typed({"text": text}, "text", view.w)))
    view.play(End())


def _victim(view: ElisionView, defeat: Defeat) -> Character:
    victims = view.state.may_suffer(defeat)
    return next((who for who in victims if who.id == view.draft.victim), victims[0])


def _naming(view: ElisionView, defeat: Defeat) -> Node:
    w, state = view.w, view.state
    side, victims, left = state.sides[defeat.loser], state.may_suffer(defeat), state.consequences_left(defeat)
    victim = _victim(view, defeat)
    offered = state.suggested_consequence(victim)

    def inflict(fields: Mapping[str, str]) -> None:
        # What has been written for the other losers stays, although the question has changed.
        written = {
            name: text for name, text in view.context.inputs.items() if name.startswith(f"{DESK}inflict:")
        }
        if fields["pressed"] == "death":
            view.play(Inflict(on=victim.id, text=translated("ready.lornan.death"), death=True))
        else:
            view.play(Inflict(on=victim.id, text=w.kept_translated(typed(fields, "text", w), offered)))
        view.context.fill_in(written)

    names = ((one.id, w.text(one.name)) for one in victims)
    can_die = view.refusal(Inflict(on=victim.id, text="…", death=True)) is None
    is_next = not state.inflicted and defeat == state.settlement.defeats[0]
    return form(
        f"inflict:{side.id}",
        inflict,
        choice(
            f"victim:{side.id}",
            w("elision.naming.on"),
            names,
            victim.id,
            lambda one: view.choose(replace(view.draft, victim=one)),
        )
        if victims[1:]
        else None,
        field("text", w("elision.naming.ask", who=victim.name, n=left), w.as_typed(offered)),
        el(
            "div.actions",
            submit(w("elision.naming.inflict"), "primary" if is_next else ""),
            submit(w("elision.naming.kill"), value="death") if can_die else None,
        ),
    )


def _cards(view: ElisionView) -> Node | None:
    w, state = view.w, view.state
    cards = [
        el(
            "div.card.consequence",
            el("span.card-kind", w.text(state.character(one.on).name)),
            el("span.card-name", w.text(one.text)),
        )
        for one in state.inflicted
    ]
    return el("div.cards", cards) if cards else None


def _ending(view: ElisionView, winner: Side | None) -> Node:
    w, state = view.w, view.state

    def earned(who: Character) -> Node:
        return el("li", el("span.scale"), " ", w("elision.earned", who=who.name, n=state.scales_after(who)))

    tale = winner.members[0].wins if winner and view.is_as_written and not state.dead else None
    return el(
        "div.stack.ending",
        finale(
            view.picture(),
            w("closing.ending"),
            w("elision.victory", who=w.listing(winner.names), n=len(winner.members))
            if winner
            else w("lornan.stalemate"),
            w.text(tale),
        ),
        [fate_of_the_act(view, one)[0] for one in state.settlement.defeats]
        or el("p", w("elision.means.stalemate")),
        _cards(view),
        el("ul.earned", map(earned, state.earning)) if state.earning else el("p", w("elision.no_scales")),
        rule_links([Rule.LORNAN_RISK, Rule.LORNAN_SCALES], w),
        view.after_the_end(),
        key="ending",
        data_news=True,
    )
