"""Words a challenge's own events, for the log."""

from rpgcore.fate.challenge.events import AspectRemoved, Compelled, Ended, LimitsSet, StageEdited, StuntUsed
from rpgcore.rules import Event
from widgets.fate.pieces import rating
from widgets.fate.telling import tell_roll
from widgets.log import Entry
from widgets.wording import Wording


def tell(event: Event, w: Wording) -> Entry:
    match event:
        case AspectRemoved():
            sentence = w("told.removed", aspect=event.aspect)
        case Compelled():
            answer = "accepted" if event.accepted else "refused"
            sentence = w(f"told.compel.{answer}", who=event.who, aspect=event.aspect, text=event.text)
        case StuntUsed():
            sentence = w("told.stunt_used", who=event.who, stunt=event.stunt, text=event.text)
        case StageEdited():
            sentence = w(f"told.stage.{event.edit}", task=event.name, difficulty=rating(event.difficulty, w))
            if event.secret:
                sentence += " " + w("told.stage.secret")
        case LimitsSet():
            sentence = w("told.limits.lifted" if event.lifted else "told.limits.restored")
        case Ended():
            sentence = w("told.ended", done=event.done, failed=event.failed)
        case _:
            return tell_roll(event, w)
    return Entry(sentence, event.rules)
