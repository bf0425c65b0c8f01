"""Words the events of a Fate roll, for the log."""

from rpgcore.fate.actions import Aim
from rpgcore.fate.rolls import Invoked, Roll, Rolled, Settled
from rpgcore.rules import Event
from widgets.fate.pieces import bonus_terms, verdict
from widgets.log import Entry
from widgets.wording import Wording, signed

_MARKS = {-1: "−", 0: "0", 1: "+"}


def arithmetic(roll: Roll, w: Wording) -> str:
    faces = "\N{NO-BREAK SPACE}".join(_MARKS[face] for face in roll.faces)
    terms = [(f"{w('sum.dice').capitalize()} [{faces}]", sum(roll.faces)), *bonus_terms(roll, w)]
    against = signed(roll.opposition)
    if roll.invocations_against:
        raised = signed(roll.opposition - roll.difficulty)
        against = w("told.raised", opposition=against, difficulty=signed(roll.difficulty), raised=raised)
    return w(
        "told.arithmetic",
        terms=", ".join(f"{label}\N{NO-BREAK SPACE}{signed(number)}" for label, number in terms),
        total=signed(roll.total),
        against=against,
        verdict=verdict(roll, w),
        outcome=w(f"outcome.{roll.outcome}").lower(),
    )


def tell_roll(event: Event, w: Wording) -> Entry:
    match event:
        case Rolled():
            return Entry(_rolled(event, w), event.rules, arithmetic(event.roll, w))
        case Invoked():
            return Entry(_invoked(event, w), event.rules, arithmetic(event.roll, w))
        case Settled():
            return Entry(settled_in_words(event, w), event.rules)
    raise TypeError(f"no words for {type(event).__name__}")


def settled_in_words(event: Settled, w: Wording) -> str:
    subject = w("told.task" if event.roll.aim is Aim.OVERCOME else "told.advantage", task=event.task)
    named = w("told.named", name=event.text) if event.text else ""
    outcome = w(f"outcome.{event.roll.outcome}").lower()
    return w(f"told.effect.{event.effect}", subject=subject, outcome=outcome, named=named)


def _rolled(event: Rolled, w: Wording) -> str:
    roll = event.roll
    if event.who is None:
        return w("told.rolled.plain", task=event.task)
    sentences = [w(f"told.rolled.{roll.aim}", who=event.who, task=event.task)]
    if roll.stunt:
        sentences.append(w("told.stunt", stunt=roll.stunt))
    if roll.helpers:
        sentences.append(w("told.helpers", n=len(roll.helpers), who=w.listing(roll.helpers)))
    return " ".join(sentences)


def _invoked(event: Invoked, w: Wording) -> str:
    price = "boost" if event.boost else "free" if event.free else "paid"
    gain = "oppose" if event.who is None else "reroll" if event.rerolled else "bonus"
    who = event.who or w("fate.the_gm")
    return w(f"told.invoked.{price}", who=who, aspect=event.aspect, gain=w(f"told.gain.{gain}"))
