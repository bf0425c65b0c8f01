"""An automatic player for conflicts. It makes a person's moves, each with its reason in `why`."""

from fractions import Fraction

from rpgcore.fate.actions import BOOSTS, Effect
from rpgcore.fate.conflict import absorb, movement, odds, resolve
from rpgcore.fate.conflict.moves import (
    Absorb,
    Act,
    Concede,
    ConflictMove,
    Deed,
    Step,
    StepIn,
    TakeOut,
    Throw,
)
from rpgcore.fate.conflict.referee import possible_acts
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.state import Clash, State
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.harm import Consequence, Severity, hit_size, most_absorbed
from rpgcore.fate.moves import Invoke, Settle
from rpgcore.fate.rolls import INVOKE_BONUS
from rpgcore.fate.spend import likely_invocations

POOR_CHANCE = Fraction(1, 4)
GRAVE_RISK = Fraction(1, 5)
# By this exchange, a fight is taken to be one that nobody can win.
MOST_EXCHANGES = 30


def suggest(scene: Conflict, state: State) -> ConflictMove:
    """The next move, as if every side were automatic. A fight that nobody can win ends in a concession."""
    if state.exchange > MOST_EXCHANGES and state.clash is None:
        return Concede(by=state.turn, text=scene.suggestion(state, "conceding"))
    if not all(side.automatic for side in state.sides):
        state = state.but(sides=tuple(side.but(automatic=True) for side in state.sides))
    move = decide(scene, state)
    assert move, "with every side automatic, no choice is left to a person"
    return move


def decide(scene: Conflict, state: State) -> ConflictMove | None:
    """The next move of an automatic side, or None if it is for a person to choose. Its dice are blank."""
    clash = state.clash
    if state.ended:
        return None
    if clash is None:
        return take_turn(scene, state) if state.is_automatic(state.turn) else None
    if clash.hit:
        return _absorb(scene, state) if clash.defender and state.is_automatic(clash.defender) else None
    if clash.roll:
        return _invoke(scene, state, clash) or (
            _settle(scene, state, clash) if state.is_automatic(clash.act.by) else None
        )
    if clash.defender is None:
        return Throw(faces=BLANKS) if state.is_automatic(clash.act.by) else None
    return _react(scene, state, clash, clash.defender) if state.is_automatic(clash.defender) else None


def opposer(state: State, mover: str) -> str | None:
    """The automatic opponent who would stand in the way: one beside a mover who has a consequence."""
    beside = (one.id for one in state.enemies(mover) if state.where(one.id) == state.where(mover))
    return next(filter(state.is_automatic, beside), None) if state.conditions[mover].consequences else None


def _acts(scene: Conflict, state: State, deed: Deed) -> list[Act]:
    return scene.legal(state, (scene.with_likely_stunt(state, act) for act in possible_acts(state, deed)))


def take_turn(scene: Conflict, state: State) -> Act | Step:
    me = state.turn
    if attacks := _acts(scene, state, Deed.ATTACK):
        attack = min(attacks, key=lambda act: state.can_absorb(act.target or ""))
        in_hand = any(aspect.free_for(state.side_of(me)) for aspect in state.aspects)
        target = state.fighter(attack.target or "")
        if not in_hand and odds.chance_to_hit(state, attack, target.id, scene.defence(target)) < POOR_CHANCE:
            return _acts(scene, state, Deed.ADVANTAGE)[0].but(why="prepare")
        return attack.but(why="weakest" if len(attacks) > 1 else "in_reach")
    occupied = {state.where(enemy.id) for enemy in state.enemies(me)}
    ways = [route for zone, route in movement.routes(state, state.where(me)).items() if zone in occupied]
    if not ways or state.stepped:
        return Act(by=me, deed=Deed.DEFEND, why="nobody_near")
    route = min(
        ways,
        key=lambda way: (way.difficulty is not None, len(way.borders), way.price is not movement.Price.FREE),
    )
    step = Step(by=me, zone=route.zones[1], why="close_in")
    if scene.refusal(state, step) is None and _acts(scene, scene.play(state, step)[0], Deed.ATTACK):
        return step
    move = Act(
        by=me, deed=Deed.MOVE, zone=route.zones[-1], approach=state.fighter(me).best(), why="go_to_them"
    )
    return scene.with_likely_stunt(state, move)


def _react(scene: Conflict, state: State, clash: Clash, defender: str) -> ConflictMove:
    def risk(who: str) -> Fraction:
        return odds.chance_taken_out(state, clash.act, who, scene.defence(state.fighter(who)))

    fighter = state.fighter(defender)
    if clash.act.deed is Deed.ATTACK and not fighter.mook and risk(defender) >= GRAVE_RISK:
        for cover in scene.legal(state, (StepIn(by=ally.id, why="cover") for ally in state.allies(defender))):
            if risk(cover.by) < GRAVE_RISK:
                return cover
        return Concede(by=defender, text=scene.suggestion(state, "conceding"), why="concede")
    return Throw(faces=BLANKS, defence=scene.defence(fighter))


def _invoke(scene: Conflict, state: State, clash: Clash) -> Invoke | None:
    """Only where +2 changes the story. Free invocations go first, and a point only for what matters most."""
    roll, actor, defender = clash.roll, clash.act.by, clash.defender
    assert roll
    shifts, attack = roll.shifts, clash.act.deed is Deed.ATTACK
    bears = state.can_absorb(defender) if attack and defender else 0
    # The hit as it stands, and as +2 to the defence or to the attack would leave it.
    hit, lesser, greater = (hit_size(shifts + more) for more in (0, -INVOKE_BONUS, INVOKE_BONUS))
    wishes: list[tuple[str, str, bool]] = []
    if attack and defender and hit:
        if lesser <= bears < hit:
            wishes.append((defender, "survive", True))
        elif lesser <= most_absorbed(state.free_boxes(defender), ()) < hit:
            wishes.append((defender, "spare", True))
        elif not lesser:
            wishes.append((defender, "parry", False))
    if attack and hit <= bears < greater:
        wishes.append((actor, "finish", True))
    elif shifts <= 0 < shifts + INVOKE_BONUS:
        wishes.append((actor, "succeed", state.purse(actor) > 1))
    elif attack and 0 < hit <= bears:
        wishes.append((actor, "harder", False))
    for who, why, worth_a_point in wishes:
        rival = defender if who == actor else actor
        for move in likely_invocations(state, who, rival, worth_a_point) if state.is_automatic(who) else ():
            if scene.refusal(state, move) is None:
                return move.but(why=why)
    return None


def _settle(scene: Conflict, state: State, clash: Clash) -> Settle:
    claim = resolve.claim(state)
    effect, why = claim.roll.effects[0], None
    if Effect.LESSER_HIT_AND_BOOST in claim.roll.effects and clash.defender:
        full, lesser = (hit_size(claim.roll.shifts, one) for one in claim.roll.effects)
        if not lesser <= state.can_absorb(clash.defender) < full:
            effect, why = Effect.LESSER_HIT_AND_BOOST, "trade"
    what = "boosts" if effect in BOOSTS else "minor_cost" if effect is Effect.MINOR_COST else "aspects"
    return Settle(
        effect=effect,
        text=scene.suggestion(state, what) if claim.needs_text(effect) else None,
        defence_text=scene.suggestion(state, "boosts") if resolve.defended_with_style(clash) else None,
        why=why,
    )


def _absorb(scene: Conflict, state: State) -> ConflictMove:
    if not (ways := absorb.ways(state)):
        return TakeOut(text=scene.suggestion(state, "taken_out"))
    severities = map(Severity, ways[0].consequences)
    taken = tuple(
        Consequence(severity=one, name=scene.suggestion(state, one.name.lower())) for one in severities
    )
    return Absorb(box=ways[0].box, consequences=taken, why="cheapest")
