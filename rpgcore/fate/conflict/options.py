"""What is open to the person whose turn it is, and to those who may react.

A table offers these as its controls. An action is planned as an `Act`, which `as_move` turns into the
move to play.
"""

from rpgcore.fate.conflict import autoplay, movement
from rpgcore.fate.conflict.moves import Act, ConflictMove, Deed, Step, StepIn
from rpgcore.fate.conflict.referee import possible_acts
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.state import State
from rpgcore.rules import IllegalMove

# Stands in for a means of acting at a distance that the player has yet to describe.
SOME_MEANS = "…"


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


def plans(scene: Conflict, state: State) -> dict[Deed, list[Act]]:
    """For each deed that is open, the ways of doing it, with the legal ones first.

    A target that is out of reach stays on the list, so that a table can say why it is.
    """

    def of(deed: Deed) -> list[Act]:
        judged = [(refusal(scene, state, act) is not None, act) for act in possible_acts(state, deed)]
        has_targets = deed in (Deed.ATTACK, Deed.HELP, Deed.ADVANTAGE)
        return [act for refused, act in sorted(judged, key=lambda one: one[0]) if has_targets or not refused]

    return {deed: found for deed in Deed if (found := of(deed))}


def obvious_plan(scene: Conflict, state: State, open_plans: dict[Deed, list[Act]]) -> Act:
    """The first attack that is legal, or else what the automatic player would do."""
    attacks = scene.legal(state, open_plans[Deed.ATTACK])
    move = attacks[0] if attacks else autoplay.take_turn(scene, state)
    if isinstance(move, Step):
        move = next(act for act in open_plans[Deed.MOVE] if act.zone == move.zone)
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
