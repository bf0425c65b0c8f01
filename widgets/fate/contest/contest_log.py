"""Words a contest's own events, for the log."""

from rpgcore.fate.contest.events import AdvantagesAllowed, ExchangeRolled, Forfeited, Scored, Twisted, Won
from rpgcore.rules import Event
from widgets.fate.fate_log import arithmetic, tell_fate
from widgets.parts.log import Entry
from widgets.runtime.wording import Wording, signed


def tell(event: Event, w: Wording) -> Entry:
    match event:
        case ExchangeRolled():
            sums = "\n".join(f"{w.text(who)}: {arithmetic(roll, w)}" for who, roll in event.rolls)
            return Entry(w("told.contest.rolled", n=event.number), event.rules, sums)
        case Scored():
            kind = "alone" if event.lead is None else "style" if event.victories > 1 else "lead"
            sentence = w(
                f"told.contest.{kind}",
                who=event.who,
                lead=event.lead or 0,
                score=event.score,
                text=event.text,
            )
        case Twisted():
            sentence = w(
                "told.contest.twist", who=w.listing(event.who), total=signed(event.total), aspect=event.aspect
            )
        case Forfeited():
            sentence = w(
                "told.contest.all_forfeit" if event.everyone else "told.contest.forfeit", who=event.who
            )
        case AdvantagesAllowed():
            sentence = w("told.contest.allowed" if event.allowed else "told.contest.disallowed")
        case Won():
            sentence = w("told.contest.won", who=event.who)
        case _:
            return tell_fate(event, w)
    return Entry(sentence, event.rules)
