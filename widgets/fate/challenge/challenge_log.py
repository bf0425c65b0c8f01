"""Words a challenge's own events, for the log."""

from rpgcore.fate.challenge.events import Ended, LimitsSet, StageEdited
from rpgcore.rules import Event
from widgets.fate.fate_log import tell_fate
from widgets.fate.pieces import rating
from widgets.parts.log import Entry
from widgets.runtime.wording import Wording


def tell(event: Event, w: Wording) -> Entry:
    match event:
        case StageEdited():
            sentence = w(f"told.stage.{event.edit}", task=event.name, difficulty=rating(event.difficulty, w))
            if event.secret:
                sentence += " " + w("told.stage.secret")
        case LimitsSet():
            sentence = w("told.limits.lifted" if event.lifted else "told.limits.restored")
        case Ended():
            sentence = w("told.ended", done=event.done, failed=event.failed)
        case _:
            return tell_fate(event, w)
    return Entry(sentence, event.rules)
