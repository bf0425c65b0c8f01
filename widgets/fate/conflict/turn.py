"""A turn: choosing one action, and the free move."""

from collections.abc import Mapping

from rpgcore.fate.actions import Aim
from rpgcore.fate.conflict import autoplay, declare, movement
from rpgcore.fate.conflict.moves import Act, ConflictMove, Deed, Step
from rpgcore.fate.conflict.referee import possible_acts
from rpgcore.fate.ladder import LADDER
from widgets.fate.conflict.conflict_view import Seat
from widgets.fate.conflict.reactions import automatic_move, conceding
from widgets.fate.conflict.rolls import odds
from widgets.fate.conflict.zone_map import price
from widgets.fate.pieces import rating
from widgets.fate.roll_choices import aim_choice, approach_choice, named, stunt_choice
from widgets.parts.controls import choice, field, fold, form, stepper, submit
from widgets.runtime.markup import Child, Node, el

# Stands in for a means that is still to be typed.
SOME_MEANS = "…"


def turn(seat: Seat) -> Node:
    w, state = seat.w, seat.state
    heading = el("h4", w("turn.title", who=seat.name(state.turn)))
    if decision := seat.decision():
        return el(
            "div.stack",
            heading,
            automatic_move(seat, decision, _opposing(seat, decision)),
            key="automatic-turn",
        )
    shapes = {deed: found for deed in Deed if (found := _shapes(seat, deed))}
    act = seat.draft or _obvious(seat, shapes)
    deeds = ((deed, w(f"turn.deed.{deed}")) for deed in shapes)
    return el(
        "div.stack",
        heading,
        choice("deed", w("turn.what"), deeds, act.deed, lambda deed: _begin(seat, shapes[deed][0]), "deeds"),
        _object(seat, act, shapes[act.deed]),
        _opposition(seat, act),
        _manner(seat, act) if declare.takes_dice(state, act) else None,
        _confirm(seat, act),
        el("div.folds", conceding(seat, state.turn)),
        key="turn",
    )


def late_step(seat: Seat) -> Node | None:
    """Whoever has just acted may still take their free move."""
    w, state = seat.w, seat.state
    steps = seat.legal(
        Step(by=who, zone=zone.id) for who in seat.by_hand([state.may_step]) for zone in state.zones
    )
    buttons = (
        seat.move_button(f"late:{one.zone}", w("turn.go", zone=state.zone(one.zone).name), one)
        for one in steps
    )
    offer = fold(
        "late",
        w("turn.late", who=seat.name(state.may_step)),
        el("div.actions", buttons),
        opened=seat.is_puzzle,
    )
    # Getting past someone takes an action, and theirs is spent.
    return el("div.folds", offer) if steps and not autoplay.opposer(state, steps[0].by) else None


def _as_move(seat: Seat, act: Act) -> Act | Step:
    """A move that costs nothing is the free move, not the action."""
    step = Step(by=act.by, zone=act.zone) if act.deed is Deed.MOVE and act.zone and not act.target else None
    return (
        step
        if step and seat.legal([step])
        else act.but(means=act.means or (SOME_MEANS if _at_range(seat, act) else None))
    )


def _at_range(seat: Seat, act: Act) -> bool:
    return (
        act.deed is not Deed.MOVE
        and act.target is not None
        and movement.reach(seat.state, act.by, act.target) is movement.Reach.RANGED
    )


def _allowed(seat: Seat, act: Act) -> bool:
    return seat.refusal(_as_move(seat, act)) is None


def _shapes(seat: Seat, deed: Deed) -> list[Act]:
    """The legal ones first. Targets out of reach stay on offer, so that the reader can see why not."""
    found = sorted(
        ((not _allowed(seat, act), act) for act in possible_acts(seat.state, deed)), key=lambda one: one[0]
    )
    return [act for refused, act in found if not refused or deed in (Deed.ATTACK, Deed.HELP, Deed.ADVANTAGE)]


def _obvious(seat: Seat, shapes: Mapping[Deed, list[Act]]) -> Act:
    state = seat.state
    attacks = seat.legal(shapes[Deed.ATTACK])
    move = attacks[0] if attacks else autoplay.take_turn(seat.setup, state)
    if isinstance(move, Step):
        move = next(act for act in shapes[Deed.MOVE] if act.zone == move.zone)
    return seat.setup.with_likely_stunt(state, move.but(why=None))


def _redraft(seat: Seat, act: Act) -> None:
    seat.draft = seat.setup.with_likely_stunt(seat.state, act)


def _begin(seat: Seat, act: Act) -> None:
    if act.deed is Deed.MOVE:
        seat.draft_move(act)
    else:
        _redraft(seat, act)


def _object(seat: Seat, act: Act, shapes: list[Act]) -> Child:
    """Whom or what the action is about."""
    w, state = seat.w, seat.state
    if act.deed is Deed.ADVANTAGE:

        def aim(kind: Aim, aspect: str | None) -> None:
            _redraft(
                seat,
                next(one for one in shapes if (one.aim, one.aspect) == (kind, aspect)).but(
                    approach=act.approach
                ),
            )

        return el("div.stack.tight", aim_choice(state, act.aim, act.aspect, aim, w, seat.suggest("aspects")))
    note = el("p.note", w(f"turn.note.{act.deed}")) if act.deed not in (Deed.ATTACK, Deed.OVERCOME) else None
    if act.deed is Deed.MOVE and act.target:
        by_the_book = act.target == autoplay.opposer(state, act.by)
        note = el(
            "p.note", w("turn.opposed_note"), (" ", w("told.why", why=w("why.hold"))) if by_the_book else None
        )
    if act.deed in (Deed.DEFEND, Deed.PASS):
        return note

    def name(one: Act) -> str:
        return (
            one.zone
            or one.border
            or one.aspect
            or (one.target if one.deed is not Deed.OVERCOME else None)
            or "-"
        )

    def label(one: Act) -> Child:
        intent = declare.intent(state, one)
        if one.zone and one.zone == act.zone and act.target:
            return w.text(intent.thing)
        if one.zone:
            return (
                w.text(intent.thing),
                " ",
                el("small", price(movement.route_to(state, one.by, one.zone), w)),
            )
        if intent.target:
            return w.text(intent.target), None if _allowed(seat, one) else (
                " ",
                el("small", w("turn.cannot")),
            )
        return w(f"turn.goal.{intent.kind}", thing=intent.thing or "")

    by_name = {name(one): one for one in shapes}
    options = ((key, label(one)) for key, one in by_name.items())
    chosen = choice(
        "object",
        w(f"turn.object.{act.deed}"),
        options,
        name(act),
        lambda key: _begin(seat, by_name[key].but(approach=act.approach)),
    )
    return el("div.stack.tight", chosen, note)


def _opposition(seat: Seat, act: Act) -> Child:
    w, state = seat.w, seat.state
    if act.deed not in (Deed.ADVANTAGE, Deed.OVERCOME, Deed.MOVE):
        return None
    targets = [
        who
        for who in (None, *(one.id for one in state.enemies(act.by)))
        if _allowed(seat, act.but(target=who))
    ]
    options = ((who, seat.name(who) if who else w("turn.nobody")) for who in targets)
    who = choice(
        "opposed",
        w(f"turn.opposed.{act.deed}"),
        options,
        act.target,
        lambda one: _redraft(seat, act.but(target=one)),
    )
    difficulty = stepper(
        "difficulty",
        w("turn.difficulty"),
        rating(act.difficulty, w),
        act.difficulty,
        LADDER,
        lambda number: setattr(seat, "draft", act.but(difficulty=number)),
        w,
    )
    set_by_gm = not (act.target or act.zone or act.border)
    return who if len(targets) > 1 else None, el("div.dials", difficulty) if set_by_gm else None


def _manner(seat: Seat, act: Act) -> Child:
    w, who, aim = seat.w, seat.state.fighter(act.by), declare.aim_of(act) or Aim.OVERCOME
    return (
        approach_choice(
            w("plan.how"), who, act.approach, lambda one: _redraft(seat, act.but(approach=one)), w
        ),
        stunt_choice(
            who,
            act.approach,
            aim.action,
            act.stunt,
            lambda one: setattr(seat, "draft", act.but(stunt=one)),
            w,
        ),
        odds(seat, act, act.target) if _allowed(seat, act) else None,
    )


def _confirm(seat: Seat, act: Act) -> Node | None:
    w, move = seat.w, _as_move(seat, act)
    if refused := seat.refusal(move):
        return seat.why_not(refused)
    asks = _at_range(seat, act)

    def confirm(fields: Mapping[str, str]) -> None:
        seat.play(act.but(means=named(fields, "means", act.means, w)) if asks else move)

    intent = declare.intent(seat.state, act)
    kind = "step" if isinstance(move, Step) else act.deed
    label = w(f"turn.do.{kind}", target=intent.target or "", thing=intent.thing or "")
    means = (
        field("means", w("turn.means_to_help" if act.deed is Deed.HELP else "turn.means"), w.text(act.means))
        if asks
        else None
    )
    return form("act", confirm, means, el("div.actions", submit(label, "primary")))


def _opposing(seat: Seat, decision: ConflictMove) -> Child:
    """People may stand in the way of an automatic move, which then takes an action and a roll."""
    w, state = seat.w, seat.state
    if not isinstance(decision, Step | Act) or decision.zone is None:
        return None
    move = Act(by=decision.by, deed=Deed.MOVE, zone=decision.zone, approach=state.fighter(decision.by).best())
    blockers = seat.by_hand([one.id for one in state.enemies(move.by)])
    return [
        seat.move_button(f"oppose:{one.target}", w("turn.oppose", who=seat.name(one.target)), one)
        for one in seat.legal(move.but(target=who) for who in blockers)
    ]
