"""What is open to the person whose turn it is, and to those who may react.

A table offers these as its controls. An action is planned as an `Act`, which `as_move` turns into the
move to play.
"""

from rpgcore.fate.conflict import autoplay, movement
from rpgcore.fate.conflict.moves import Act, ConflictMove, Deed, Step, StepIn, TakeOut
from rpgcore.fate.conflict.referee import possible_acts
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.state import State
from rpgcore.lazy import remembering_last
from rpgcore.rules import IllegalMove

# Stands in for a means of acting at a distance that the player has yet to describe.
SOME_MEANS = "…"
_AIMED = (Deed.ATTACK, Deed.HELP, Deed.ADVANTAGE)


def needs_means(state: State, act: Act) -> bool:
    """Whether its target is in another zone, so that the player must say how they reach them."""
    return (
        act.deed is not Deed.MOVE
        and act.target is not None
        and movement.reach(state, act.by, act.target) is movement.Reach.RANGED
    )


def as_move(scene: Conflict, state: State, act: Act) -> Act | Step:
    """Going somewhere that costs nothing is the free move, and leaves the action unspent."""
    if act.deed is Deed.MOVE and act.zone and not act.target:
        step = Step(by=act.by, zone=act.zone)
        if scene.refusal(state, step) is None:
            return step
    return act.but(means=SOME_MEANS) if act.means is None and needs_means(state, act) else act


def refusal(scene: Conflict, state: State, act: Act) -> IllegalMove | None:
    return scene.refusal(state, as_move(scene, state, act))


def open_deeds(scene: Conflict, state: State) -> list[Deed]:
    """Those that have any plan. It stops at the first, since there may be one for every aspect in play."""
    return [
        deed
        for deed in Deed
        if any(deed in _AIMED or refusal(scene, state, act) is None for act in possible_acts(state, deed))
    ]


def plans(scene: Conflict, state: State, deed: Deed) -> list[Act]:
    """The ways of doing a deed, with the legal ones first.

    A target that is out of reach stays on the list, so that a table can say why it is.
    """
    if deed is Deed.ADVANTAGE:
        return list(possible_acts(state, deed))
    judged = [(refusal(scene, state, act) is not None, act) for act in possible_acts(state, deed)]
    return [act for refused, act in sorted(judged, key=lambda one: one[0]) if deed in _AIMED or not refused]


def obvious_plan(scene: Conflict, state: State) -> Act:
    """The first attack that is legal, or else what the automatic player would do."""
    attacks = (act for act in possible_acts(state, Deed.ATTACK) if scene.refusal(state, act) is None)
    move = next(attacks, None) or autoplay.take_turn(scene, state)
    if isinstance(move, Step):
        move = next(act for act in plans(scene, state, Deed.MOVE) if act.zone == move.zone)
    return scene.with_likely_stunt(state, move.but(why=None))


def begun(scene: Conflict, state: State, act: Act) -> Act:
    """A plan as it is first chosen. If it is a move, an automatic side may put someone in its way."""
    if act.deed is Deed.MOVE:
        act = act.but(target=autoplay.opposer(state, act.by))
    return scene.with_likely_stunt(state, act)


def going_to(state: State, zone: str) -> Act | None:
    """The plan of going to a zone, if it is a person's turn and they can still move."""
    who = state.fighter(state.turn)
    if state.is_automatic(who.id) or state.clash or state.stepped:
        return None
    return Act(by=who.id, deed=Deed.MOVE, zone=zone, approach=who.best())


def opponents(scene: Conflict, state: State, act: Act) -> list[str | None]:
    """Who could oppose this plan. None is on the list if it can go unopposed."""
    enemies = (one.id for one in state.enemies(act.by))
    return [who for who in (None, *enemies) if refusal(scene, state, act.but(target=who)) is None]


def late_steps(scene: Conflict, state: State) -> list[Step]:
    """The free moves that a person may still take after their action.

    There are none if someone would stand in the way: getting past takes an action, and theirs is spent.
    """
    movers = [who for who in state.by_hand([state.may_step]) if not autoplay.opposer(state, who)]
    return scene.legal(state, (Step(by=who, zone=zone.id) for who in movers for zone in state.zones))


def ways_to_oppose(scene: Conflict, state: State, automatic: ConflictMove) -> list[Act]:
    """How people can stand in the way of an automatic side's move, which then takes an action and a roll."""
    if not isinstance(automatic, Step | Act) or automatic.zone is None:
        return []
    move = Act(
        by=automatic.by, deed=Deed.MOVE, zone=automatic.zone, approach=state.fighter(automatic.by).best()
    )
    blockers = state.by_hand(one.id for one in state.enemies(move.by))
    return scene.legal(state, (move.but(target=who) for who in blockers))


def ways_to_step_in(scene: Conflict, state: State) -> list[StepIn]:
    """The people's characters who could defend in the target's place."""
    return scene.legal(state, (StepIn(by=who) for who in state.by_hand(one.id for one in state.standing)))


def automatic_decision(scene: Conflict, state: State) -> ConflictMove | None:
    """What an automatic side does next. How someone is taken out is for their attacker to tell."""
    move = autoplay.decide(scene, state)
    return None if isinstance(move, TakeOut) and state.by_hand([state.require_clash().act.by]) else move


def is_open(scene: Conflict, state: State, act: Act) -> bool:
    """Whether a plan is still among those that a table would list."""
    if act.deed in (Deed.ATTACK, Deed.HELP):
        return any(one.target == act.target for one in possible_acts(state, act.deed))
    return refusal(scene, state, act) is None


@remembering_last
def with_npcs_automatic(state: State) -> State:
    played = {one.side for one in state.cast if one.is_pc}
    return state.but(sides=tuple(one if one.id in played else one.but(automatic=True) for one in state.sides))
