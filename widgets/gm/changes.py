"""Applies a change to the thing in hand, or records why it can't be made."""

from collections import Counter
from dataclasses import replace
from typing import Any

from rpgcore.files.editing import Changes, changed
from rpgcore.files.shelf import EveryKind, Kept, KeptScene
from rpgcore.flaws import Place, Unreadable
from rpgcore.model import Frozen
from widgets.gm.gm_draft import MOST_UNDO, Mistake
from widgets.gm.gm_view import GmView
from widgets.runtime.notices import Notice


def subject(thing: Kept) -> Frozen:
    return thing.setup if isinstance(thing, KeptScene) else thing


def change(view: GmView, key: str, changes: Changes, typed: str | None = None) -> bool:
    """A mistake in something `typed` stays at its field. Any other is told at once, and forgotten."""
    assert view.thing
    w, before = view.w, subject(view.thing)
    try:
        after, gone = changed(before, changes)
    except Unreadable as error:
        why = error.flaws[0].why(w)
        if typed is None:
            view.notify(Notice(why))
        else:
            view.keep_edits(
                replace(view.draft.edits, mistakes={**view.draft.edits.mistakes, key: Mistake(typed, why)})
            )
        return False
    for mended in (key, *(_key_of(before, place) for place in changes if isinstance(place[-1], str))):
        view.keep_edits(view.draft.edits.without_mistakes(mended))
    if after != before:
        view.keep_edits(replace(view.draft.edits, past=(*view.draft.edits.past[-MOST_UNDO:], before)))
        _put(view, after)
    if gone:
        what = w.listing(w(f"build.gone.{name}", n=n) for name, n in Counter(gone).items())
        view.notify(
            Notice(w("build.also_gone", what=what), kind="info", offer=(w("table.undo"), lambda: undo(view)))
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


def undo(view: GmView) -> None:
    *past, last = view.draft.edits.past
    view.keep_edits(replace(view.draft.edits, past=tuple(past), mistakes={}))
    _put(view, last)


def _put(view: GmView, new: Frozen) -> None:
    thing = (
        view.thing.with_setup(new)
        if isinstance(view.thing, KeptScene) and isinstance(new, EveryKind)
        else new
    )
    assert isinstance(thing, Kept)
    view.revise(thing)
