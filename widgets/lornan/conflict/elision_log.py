"""Puts what happens in a Conflict into words."""

from rpgcore.lornan.conflict import events
from rpgcore.lornan.conflict.state import Passage, Side, State
from rpgcore.lornan.passages import Defeat
from rpgcore.lornan.variants import Reading, Successes
from rpgcore.rules import Event
from widgets.lornan.pieces import block_name, pool_in_words
from widgets.lornan.switches import differences, setting
from widgets.parts.log import Entry
from widgets.runtime.wording import Wording, plain, signed


def tell(event: Event, w: Wording) -> Entry:
    arithmetic = ""
    match event:
        case events.Switched(before=before, after=after):
            changed = (
                f"{w(f'reading.{name}.title')}: {setting(after, name, w).lower()}."
                for name in differences(after, before)
            )
            said = " ".join([w("elision.log.switched"), *changed])
        case events.Joined():
            said = w("elision.log.joined" if event.joined else "elision.log.left", who=event.who)
        case events.Called():
            said = w("elision.log.called", who=event.who, stake=event.stake)
            arithmetic = w("elision.stake.life" if event.deadly else "elision.stake.no_life")
        case events.Chose(side=side):
            said, arithmetic = _chosen(side, w), pool_in_words(side.pool(event.reading), w)
        case events.Typed():
            said = w("elision.log.typed", who=w.listing(event.who), modifier=signed(event.modifier))
        case events.Threw(side=side):
            said, arithmetic = declared(side, w), _thrown(side, event.reading, w)
        case events.DieSet():
            key = "elision.log.lucky" if event.before is None else "elision.log.set"
            said = w(key, who=event.who, before=event.before or 0, after=event.after)
        case events.Passed(state=state, passage=passage):
            first, *rest = facts(state, passage, w, *state.settlement.defeats)
            said, arithmetic = f"{w(f'elision.step.{passage}.title')}. {first}", "\n".join(rest)
        case events.Inflicted():
            said = w(
                "elision.log.death" if event.death else "elision.log.inflicted",
                who=event.who,
                text=event.text,
            )
        case events.Ended(earning=earning):
            scales = (
                w("elision.scales", who=w.listing(earning), n=len(earning))
                if earning
                else w("elision.no_scales")
            )
            said = f"{w('elision.log.ended')} {scales}"
        case _:
            raise TypeError(f"no words for {event!r}")
    return Entry(said, event.rules, arithmetic)


def declared(side: Side, w: Wording) -> str:
    return w("elision.declared", who=side.roller.name, act=side.act or "")


def facts(state: State, passage: int, w: Wording, *defeats: Defeat) -> list[str]:
    """What a passage does with these dice."""
    if passage == Passage.LUCK:
        return _luck(state, w)
    if passage == Passage.ELISION:
        return _elision(state, w)
    winner = state.settlement.winner
    if winner is None:
        return [w("elision.fact.stalemate")]
    if passage == Passage.MARGIN:
        return [_margin(state, winner, defeat, w) for defeat in defeats]
    best = plain(state.settlement.survivors[winner][0])
    won = w("elision.fact.winner", who=state.sides[winner].roller.name, best=best)
    return [won, *(_successes(state, defeat, w) for defeat in defeats)]


def _chosen(side: Side, w: Wording) -> str:
    who = side.roller.name
    if side.intent and side.element:
        return w(
            "elision.log.chose",
            who=who,
            intent=side.intent.name,
            rating=side.rating,
            element=side.element.name,
        )
    return w("elision.log.event", who=who, rating=side.rating)


def _thrown(side: Side, reading: Reading, w: Wording) -> str:
    modifier = side.pool(reading).modifier
    faces, results = (", ".join(plain(face + added) for face in side.faces) for added in (0, modifier))
    key = "elision.log.thrown_with" if modifier else "elision.log.thrown"
    return w(key, faces=faces, modifier=signed(modifier), results=results)


def _luck(state: State, w: Wording) -> list[str]:
    def lucky(side: Side) -> str:
        results = side.results(state.reading)
        equal = w.listing(map(plain, sorted((results[at] for at in side.pairs), reverse=True)))
        return w("elision.fact.luck", who=side.roller.name, equal=equal, lucky=plain(results[-1]))

    return [lucky(side) for side in state.sides if side.pairs] or [w("elision.fact.no_luck")]


def _elision(state: State, w: Wording) -> list[str]:
    lines = []
    for at, side in enumerate(state.sides):
        if lost := state.elided(at):
            lines.append(
                w("elision.fact.elided", who=side.roller.name, n=len(lost), lost=w.listing(map(plain, lost)))
            )
    return lines or [w("elision.fact.no_twins")]


def _successes(state: State, defeat: Defeat, w: Wording) -> str:
    losing = state.settlement.survivors[defeat.loser]
    kind = "by_rank" if state.reading.successes is Successes.BY_RANK else "above_best"
    return w(
        f"elision.fact.{kind if losing else 'unopposed'}",
        who=state.sides[defeat.loser].roller.name,
        best=plain(losing[0]) if losing else "",
        successes=w("lornan.successes", n=defeat.successes),
    )


def _margin(state: State, winner: int, defeat: Defeat, w: Wording) -> str:
    who, block = state.sides[defeat.loser].roller.name, block_name(defeat.block, w).lower()
    if defeat.margin is None:
        return w("elision.fact.no_margin", who=who)
    winning, losing = (state.settlement.survivors[side] for side in (winner, defeat.loser))
    terms = [
        f"{plain(winning[rank])} − {plain(losing[rank]) if losing[rank] >= 0 else f'({plain(losing[rank])})'}"
        for rank in defeat.differences
    ]
    terms = [term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms]
    total = " + ".join(f"({term})" for term in terms) if terms[1:] else terms[0]
    return w("elision.fact.margin", who=who, sum=total, margin=defeat.margin, block=block)
