"""After the dice: the result, and the choice of how to let it stand."""

from collections.abc import Mapping

from rpgcore.fate.actions import BOOSTS, COSTS, Aim, Effect
from rpgcore.fate.challenge.acting import needs_text
from rpgcore.fate.challenge.moves import Settle
from rpgcore.fate.challenge.parts import Topic
from rpgcore.fate.challenge.state import Pending
from rpgcore.fate.challenge.story import suggestion
from widgets.controls import field, fold, form, submit, typed
from widgets.fate.challenge.invoking import invocations
from widgets.fate.challenge.seat import Seat
from widgets.fate.pieces import roll_view
from widgets.markup import Node, el


def roll_on_table(seat: Seat, pending: Pending) -> Node:
    w, state, act = seat.w, seat.state, pending.act
    task, who = state.task(act.stage).stage.name, state.character(act.by).name
    title = w.text(task) if act.aim is Aim.OVERCOME else w("plan.advantage_title", task=task)
    plain, *bargains = pending.roll.effects
    # Where invoking is the lesson, giving up mustn't look like the thing to press.
    teaching = seat.is_lesson and seat.covers(Topic.INVOKING) and plain is Effect.FAILURE
    free, paid = invocations(seat, pending) if seat.covers(Topic.INVOKING) else (None, None)
    return el(
        "div.stack",
        el("div", el("p.legend", w("settle.rolled", who=who)), el("h4", title)),
        roll_view(pending.roll, seat.history.throws, w),
        free,
        el(
            "div.folds",
            paid,
            (fold(f"bargain:{one}", w(f"settle.offer.{one}"), _settling(seat, one, "")) for one in bargains),
        ),
        _settling(seat, plain, "" if teaching else "primary"),
        key="rolled",
    )


def _settling(seat: Seat, effect: Effect, style: str) -> Node:
    # Asked of the whole state: the players' own doesn't know whether a secret is waiting to be found.
    w, state = seat.w, seat.history.state
    asks = needs_text(state, effect)
    what = str(effect) if effect in COSTS else "boost" if effect in BOOSTS else "aspect"
    if what == "aspect" and state.require_roll().act.aim is Aim.DISCOVER:
        what = "secret"
    offered = suggestion(state, effect) or w.both(f"settle.fallback.{what}")

    def settle(fields: Mapping[str, str]) -> None:
        text = w.kept_bilingual(typed(fields, "text", w), offered) if asks else None
        seat.play(Settle(effect=effect, text=text))

    return form(
        f"settle:{effect}",
        settle,
        field("text", w(f"settle.name.{what}"), w.text(offered)) if asks else None,
        el("div.actions", submit(w(f"settle.{effect}"), style)),
    )
