"""An action that takes dice: before they are thrown, and after."""

from rpgcore.fate.actions import BOOSTS, COSTS, Action, Aim, Effect
from rpgcore.fate.conflict import declare, resolve
from rpgcore.fate.conflict.autoplay import chance_above
from rpgcore.fate.conflict.moves import Act, Deed, Defence, StepIn, Throw
from rpgcore.fate.conflict.state import Clash
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.odds import opposed_odds, shift_odds
from rpgcore.text import Text
from widgets.fate.conflict.conflict_log import intent_in_words
from widgets.fate.conflict.conflict_view import Seat
from widgets.fate.conflict.reactions import automatic_move, conceding
from widgets.fate.invocations import free_invocations, paid_invocations
from widgets.fate.pieces import bonus_in_words, odds_before, outcome_odds, roll_view, verdict_view
from widgets.fate.roll_choices import approach_choice, settling, stunt_choice
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import percent, signed


def odds(seat: Seat, act: Act, defender: str | None, defence: Defence | None = None) -> Node:
    w, state = seat.w, seat.state
    roll = declare.roll_for(state, act)
    if defender is None:
        return odds_before(roll, w)
    against = resolve.defence_for(state, defender, defence or seat.setup.defence(state.fighter(defender)))
    line = w(
        "clash.odds",
        actor=seat.name(act.by),
        mine=bonus_in_words(roll, w),
        who=seat.name(defender),
        theirs=bonus_in_words(against, w),
    )
    if roll.difficulty is not None:
        line += " " + w("clash.at_least", difficulty=signed(roll.difficulty))
    fatal = chance_above(shift_odds(roll.bonus, against.bonus), state.can_absorb(defender))
    return el(
        "div.stack.tight",
        el("p.legend", line),
        outcome_odds(opposed_odds(roll.bonus, against.bonus, roll.difficulty), w),
        el("p.note", w("clash.fatal", who=seat.name(defender), chance=percent(fatal)))
        if act.deed is Deed.ATTACK
        else None,
    )


def declared(seat: Seat, clash: Clash) -> Node:
    w, state, defender = seat.w, seat.state, clash.defender
    decision, defence = seat.decision(), None
    choosing: Child = None
    if defender and decision is None:
        who = state.fighter(defender)
        defence = chosen = seat.defence or seat.setup.defence(who)
        choosing = (
            approach_choice(
                w("clash.defends", who=who.name),
                who,
                chosen.approach,
                lambda one: setattr(seat, "defence", seat.setup.defence(who, one)),
                w,
            ),
            stunt_choice(
                who,
                chosen.approach,
                Action.DEFEND,
                chosen.stunt,
                lambda one: setattr(seat, "defence", chosen.but(stunt=one)),
                w,
            ),
        )
    covers = seat.legal(StepIn(by=who) for who in seat.by_hand([one.id for one in state.standing]))
    beside = [
        seat.move_button(f"cover:{one.by}", w("clash.step_in", who=seat.name(one.by)), one) for one in covers
    ]
    return el(
        "div.stack",
        _heading(seat, clash),
        choosing,
        odds(seat, clash.act, defender, defence),
        automatic_move(seat, decision or Throw(faces=BLANKS, defence=defence), beside),
        el("div.folds", conceding(seat, defender) if defender else None),
        key="declared",
    )


def rolled(seat: Seat, clash: Clash) -> Node:
    w, state, actor = seat.w, seat.state, clash.act.by
    claim, throws = resolve.claim(state), seat.history.throws
    roll, rival = claim.roll, clash.defender or state.enemies(actor)[0].id
    dice: Child = roll_view(roll, throws, w)
    if clash.defence:
        sides = (actor, roll.but(difficulty=None)), (rival, clash.defence)
        both = (el("div", el("p.legend", seat.name(who)), roll_view(one, throws, w)) for who, one in sides)
        dice = (
            el("div.two-sides", both),
            el("div", el("p.legend", w("clash.result", who=seat.name(actor))), verdict_view(roll, w)),
        )
    # Whoever is losing is the likeliest to want to invoke.
    principals = [rival, actor] if roll.shifts > 0 and clash.defender else [actor, rival]
    allies = [ally.id for who in principals for ally in state.allies(who) if ally.is_pc]
    paid = paid_invocations(
        seat,
        seat.by_hand(principals + allies),
        filter(None, (roll, clash.defence)),
        (actor, clash.defender or actor),
    )
    bargains, settle = _settling(seat, clash)
    return el(
        "div.stack",
        _heading(seat, clash),
        dice,
        free_invocations(seat, seat.by_hand([actor, rival])),
        el("div.folds", paid, bargains),
        settle,
        key="rolled",
    )


def _heading(seat: Seat, clash: Clash) -> Node:
    w = seat.w
    covered = clash.defender != clash.act.target
    note = el("p.note", w("clash.covered", who=seat.name(clash.defender))) if covered else None
    return el("div", el("h4", intent_in_words(declare.intent(seat.state, clash.act), w)), note)


def _settling(seat: Seat, clash: Clash) -> tuple[Child, Child]:
    if decision := seat.decision():
        return None, automatic_move(seat, decision)
    w, claim = seat.w, resolve.claim(seat.state)

    def suggest(effect: Effect) -> Text | None:
        if effect in COSTS or claim.roll.aim is Aim.DISCOVER:
            return None
        return seat.suggest("boosts" if effect in BOOSTS else "aspects")

    hits = (Effect.HIT, Effect.LESSER_HIT_AND_BOOST)
    labels = {one: w(f"clash.settle.{one}", n=resolve.hit_of(claim.roll, one)) for one in hits}
    labels[Effect.NOTHING] = w("clash.settle.nothing")
    boost = (w("clash.defence_boost", who=seat.name(clash.defender)), seat.suggest("boosts"))
    return settling(
        seat,
        claim,
        suggest,
        labels=labels,
        defence_boost=boost if resolve.defended_with_style(clash) else None,
    )
