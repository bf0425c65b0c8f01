"""Applies a change to the thing in hand, or records why it can't be made."""

from collections import Counter
from typing import Any

from rpgcore.files.editing import Changes, changed
from rpgcore.files.saves import AnyScene
from rpgcore.files.shelf import Kept, KeptScene
from rpgcore.flaws import Place, Unreadable
from rpgcore.model import Frozen
from widgets.gm.edits import MOST_UNDO, Mistake
from widgets.gm.gm_view import Seat
from widgets.hosts.jupyter import Notice


def subject(thing: Kept) -> Frozen:
    return thing.setup if isinstance(thing, KeptScene) else thing


def change(seat: Seat, key: str, changes: Changes, typed: str | None = None) -> bool:
    """A mistake in something `typed` stays at its field. Any other is told at once, and forgotten."""
    assert seat.thing
    w, before = seat.w, subject(seat.thing)
    try:
        after, gone = changed(before, changes)
    except Unreadable as error:
        why = error.flaws[0].why(w)
        if typed is None:
            seat.notice = Notice(why)
        else:
            seat.draft = seat.draft._replace(mistakes={**seat.draft.mistakes, key: Mistake(typed, why)})
        return False
    for mended in (key, *(_key_of(before, place) for place in changes if isinstance(place[-1], str))):
        seat.draft = seat.draft.without_mistakes(mended)
    if after != before:
        seat.draft = seat.draft._replace(past=(*seat.draft.past[-MOST_UNDO:], before))
        _put(seat, after)
    if gone:
        what = w.listing(w(f"build.gone.{name}", n=n) for name, n in Counter(gone).items())
        seat.notice = Notice(
            w("build.also_gone", what=what), kind="info", offer=(w("table.undo"), lambda: undo(seat))
        )
    return True


def _key_of(thing: Frozen, place: Place) -> str:
    """The key of a place's field, in which an item of a list goes by its id."""
    part: Any = thing
    steps = ["edit"]
    for step in place:
        if isinstance(step, int):
            part = part[step] if part and step < len(part) else None
            steps.append(getattr(part, "id", str(step)))
        else:
            part = part.get(step) if isinstance(part, dict) else getattr(part, step, None)
            steps.append(step)
    return ":".join(steps)


def undo(seat: Seat) -> None:
    *past, last = seat.draft.past
    seat.draft = seat.draft._replace(past=tuple(past), mistakes={})
    _put(seat, last)


def _put(seat: Seat, new: Frozen) -> None:
    thing = (
        seat.thing.with_setup(new) if isinstance(seat.thing, KeptScene) and isinstance(new, AnyScene) else new
    )
    assert isinstance(thing, Kept)
    seat.revise(thing)
