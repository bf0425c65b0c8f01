"""An automatic player. It makes the moves that a person would make, each with its reason in `why`."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from rpgcore.fate.actions import BOOSTS, Effect
from rpgcore.fate.aspects import AspectKind
from rpgcore.fate.conflict import absorb, declare, movement, resolve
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
from rpgcore.fate.harm import Consequence, Severity
from rpgcore.fate.moves import Invoke, Settle
from rpgcore.fate.odds import shift_odds
from rpgcore.fate.rolls import INVOKE_BONUS
from rpgcore.fate.spend import bears_on
from rpgcore.text import Text

# Gives words for a kind of thing: "mild", "boosts", "taken_out"…
Namer = Callable[[str], Text]

_HELPFUL = (AspectKind.CONCEPT, AspectKind.CHARACTER, AspectKind.SITUATION)
POOR_CHANCE = Fraction(1, 4)
GRAVE_RISK = Fraction(1, 5)


def decide(scene: Conflict, state: State, name: Namer) -> ConflictMove | None:
    """The next move of an automatic side, or None if it is for a person to choose. Its dice are blank."""
    clash = state.clash
    if state.ended:
        return None
    if clash is None:
        return take_turn(scene, state) if state.is_automatic(state.turn) else None
    if clash.hit:
        return _absorb(state, name) if clash.defender and state.is_automatic(clash.defender) else None
    if clash.roll:
        return _invoke(scene, state, clash) or (
            _settle(state, clash, name) if state.is_automatic(clash.act.by) else None
        )
    if clash.defender is None:
        return Throw(faces=BLANKS) if state.is_automatic(clash.act.by) else None
    return _react(scene, state, clash, clash.defender, name) if state.is_automatic(clash.defender) else None


def opposer(state: State, mover: str) -> str | None:
    """The automatic opponent who would stand in the way: one beside a mover who has a consequence."""
    beside = (one.id for one in state.enemies(mover) if state.where(one.id) == state.where(mover))
    return next(filter(state.is_automatic, beside), None) if state.conditions[mover].consequences else None


def attack_odds(scene: Conflict, state: State, act: Act, defender: str) -> dict[int, Fraction]:
    """The chance of each number of shifts, if the defender meets it in their usual way."""
    defence = resolve.defence_for(state, defender, scene.defence(state.fighter(defender)))
    return shift_odds(declare.roll_for(state, act).bonus, defence.bonus)


def chance_above(odds: dict[int, Fraction], shifts: int) -> Fraction:
    return sum((chance for value, chance in odds.items() if value > shifts), Fraction())


def _acts(scene: Conflict, state: State, deed: Deed) -> list[Act]:
    return scene.legal(state, (scene.with_likely_stunt(state, act) for act in possible_acts(state, deed)))


def take_turn(scene: Conflict, state: State) -> Act | Step:
    me = state.turn
    if attacks := _acts(scene, state, Deed.ATTACK):
        attack = min(attacks, key=lambda act: state.can_absorb(act.target or ""))
        in_hand = any(aspect.free_for(state.side_of(me)) for aspect in state.aspects)
        if (
            chance_above(attack_odds(scene, state, attack, attack.target or ""), 0) < POOR_CHANCE
            and not in_hand
        ):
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


def _react(scene: Conflict, state: State, clash: Clash, defender: str, name: Namer) -> ConflictMove:
    def risk(who: str) -> Fraction:
        return chance_above(attack_odds(scene, state, clash.act, who), state.can_absorb(who))

    fighter = state.fighter(defender)
    if clash.act.deed is Deed.ATTACK and not fighter.mook and risk(defender) >= GRAVE_RISK:
        for cover in scene.legal(state, (StepIn(by=ally.id, why="cover") for ally in state.allies(defender))):
            if risk(cover.by) < GRAVE_RISK:
                return cover
        return Concede(by=defender, text=name("conceding"), why="concede")
    return Throw(faces=BLANKS, defence=scene.defence(fighter))


def _invoke(scene: Conflict, state: State, clash: Clash) -> Invoke | None:
    """Only where +2 changes the story. Free invocations go first, and a point only for what matters most."""
    roll, actor, defender = clash.roll, clash.act.by, clash.defender
    assert roll
    shifts, attack = roll.shifts, clash.act.deed is Deed.ATTACK
    bears = state.can_absorb(defender) if attack and defender else 0
    wishes: list[tuple[str, str, bool]] = []
    if attack and defender and shifts > 0:
        boxes = max(state.free_boxes(defender), default=0)
        if bears < shifts <= bears + INVOKE_BONUS:
            wishes.append((defender, "survive", True))
        elif boxes < shifts <= boxes + INVOKE_BONUS:
            wishes.append((defender, "spare", True))
        elif shifts <= INVOKE_BONUS:
            wishes.append((defender, "parry", False))
    if attack and shifts <= bears < shifts + INVOKE_BONUS:
        wishes.append((actor, "finish", True))
    elif shifts <= 0 < shifts + INVOKE_BONUS:
        wishes.append((actor, "succeed", state.purse(actor) > 1))
    elif attack and 0 < shifts <= bears:
        wishes.append((actor, "harder", False))
    for who, why, worth_a_point in wishes:
        if state.is_automatic(who) and (
            moves := scene.legal(state, _invocations(state, clash, who, worth_a_point))
        ):
            return moves[0].but(why=why)
    return None


def _invocations(state: State, clash: Clash, who: str, paying: bool) -> Iterator[Invoke]:
    side = state.side_of(who)
    yield from (Invoke(by=who, aspect=one.id, free=True) for one in state.aspects if one.free_for(side))
    if paying:
        # It can't judge a phrase, so it keeps to what is likely to help: not its own trouble or wounds.
        rival = clash.defender if who == clash.act.by else clash.act.by
        own = [one for one in state.aspects if bears_on(one, who) and one.kind in _HELPFUL]
        wounds = [one for one in state.aspects if one.owner == rival and not one.on_sheet]
        likely = sorted(own, key=lambda one: one.owner is None)
        yield from (
            Invoke(by=who, aspect=one.id) for one in (*wounds, *likely) if one.on_sheet or one.owner != who
        )


def _settle(state: State, clash: Clash, name: Namer) -> Settle:
    claim = resolve.claim(state)
    effect, why = claim.roll.effects[0], None
    if Effect.LESSER_HIT_AND_BOOST in claim.roll.effects and clash.defender:
        shifts = claim.roll.shifts
        if state.can_absorb(clash.defender) != shifts - 1:
            effect, why = Effect.LESSER_HIT_AND_BOOST, "trade"
    what = "boosts" if effect in BOOSTS else "minor_cost" if effect is Effect.MINOR_COST else "aspects"
    return Settle(
        effect=effect,
        text=name(what) if claim.needs_text(effect) else None,
        defence_text=name("boosts") if resolve.defended_with_style(clash) else None,
        why=why,
    )


def _absorb(state: State, name: Namer) -> ConflictMove:
    if not (ways := absorb.ways(state)):
        return TakeOut(text=name("taken_out"))
    severities = map(Severity, ways[0].consequences)
    taken = tuple(Consequence(severity=one, name=name(one.name.lower())) for one in severities)
    return Absorb(box=ways[0].box, consequences=taken, why="cheapest")
