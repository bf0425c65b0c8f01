"""Rehearsing a conflict: running the fights, changing one thing, and opening any fight."""

from collections.abc import Mapping
from functools import partial

from rpgcore.fate.conflict.fighters import Fighter
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.state import State
from rpgcore.files.spelling import number_in
from rpgcore.files.writing import plain_data
from rpgcore.history import History
from rpgcore.model import MOST_CAST
from rpgcore.phrases import translated
from rpgcore.rehearsal import MOST_EXCHANGES, Rehearsal, Tally
from rpgcore.text import Text
from widgets.fate.conflict.conflict_layout import ConflictTable
from widgets.gm.blank import new_id
from widgets.gm.changes import change, undo
from widgets.gm.gm_view import Seat
from widgets.gm.rehearse.tallies import charts
from widgets.gm.trial import BATCH
from widgets.parts.controls import (
    BadInput,
    button,
    dropdown,
    field,
    fold,
    form,
    progress,
    slider,
    stepper,
    submit,
)
from widgets.runtime.markup import Child, Node, el


def fights(seat: Seat, scene: Conflict) -> Child:
    w, now = seat.w, _up_to_date(seat, scene)
    trial = seat.trial
    if trial.replay:
        return _stepping(seat)
    running = (
        []
        if trial.stopped
        else [one for one in (now, trial.before) if one and one.tally.fights < trial.fights]
    )
    # The one that is behind goes first, so that the two keep pace.
    for one in sorted(running, key=lambda one: one.tally.fights):
        seat.jobs.ask(one.run, trial.fights)
    is_running = any(one.tally.fights < trial.fights for one in running)
    tallies = [(one.scene, one.milestone if is_running else one.tally) for one in (trial.before, now) if one]
    return (
        _controls(seat, now.tally, is_running),
        _one_change(seat, scene),
        charts(tallies, w) if all(tally.fights for _, tally in tallies) else None,
        _opening(seat, now) if now.tally.fights else None,
        el(
            "div.afterword",
            el("p.label", w("rehearse.policy_title")),
            el("p", w("rehearse.policy", most=MOST_EXCHANGES)),
        ),
    )


def _up_to_date(seat: Seat, scene: Conflict) -> Rehearsal:
    """A change starts a new rehearsal, and the first one stays to be compared with it."""
    trial, fresh = seat.trial, Rehearsal(scene)
    if trial.now and trial.now.fights_as(fresh):
        return trial.now
    before = trial.before or trial.now
    if before and before.fights_as(fresh):
        fresh, before = before, None
    seat.trial = trial._replace(now=fresh, before=before, stopped=False, replay=None)
    return fresh


def _controls(seat: Seat, tally: Tally, is_running: bool) -> Node:
    w, trial = seat.w, seat.trial

    def stop_or_go() -> None:
        more = BATCH * (not is_running and not trial.stopped)
        seat.trial = trial._replace(stopped=is_running, fights=trial.fights + more)

    done = w("rehearse.fought", n=w.thousands(tally.fights), of=w.thousands(trial.fights))
    what = "stop" if is_running else "resume" if trial.stopped else "more"
    press = button("rehearse:run", w(f"rehearse.{what}", n=w.thousands(BATCH)), stop_or_go)
    return el(
        "div.running", progress(done, tally.fights / trial.fights), press, aria_busy=is_running and "true"
    )


def _one_change(seat: Seat, scene: Conflict) -> Node:
    w, trial = seat.w, seat.trial

    def group(at: int, who: Fighter) -> Child:
        def resize(members: int) -> None:
            change(seat, "", {("cast", at, "mook", "members"): members, ("cast", at, "mook", "boxes"): None})

        if who.mook is None or who.mook.members == 1:
            return None
        size, label = who.mook.members, w("rehearse.members", who=who.name)
        return stepper(f"members:{who.id}", label, str(size), size, range(2, MOST_CAST + 1), resize, w)

    def another(who_id: str) -> None:
        for who in (one for one in scene.cast if one.id == who_id):
            twin = plain_data(who) | {"id": new_id(), "name": w("new.copy", name=who.name)}
            change(seat, "", {("cast",): [*scene.cast, twin]})

    def take_back() -> None:
        while seat.draft.past and trial.before:
            was = seat.draft.past[-1]
            undo(seat)
            if isinstance(was, Conflict) and trial.before.fights_as(Rehearsal(was)):
                break

    def forget() -> None:
        seat.trial = trial._replace(before=None)

    twins = [("", "…"), *((one.id, w.text(one.name)) for one in scene.cast)]
    dials = (
        (group(at, who) for at, who in enumerate(scene.cast)),
        dropdown("another", w("rehearse.another"), twins, "", another),
    )
    back = button(
        "rehearse:undo", w("rehearse.undo"), take_back, style="small", enabled=bool(seat.draft.past)
    )
    key = (
        el("span", el(f"span.swatch.s{at}"), w(f"rehearse.{name}"))
        for at, name in enumerate(("before", "after"))
    )
    comparing = el(
        "div.actions.comparing",
        key,
        back,
        button("rehearse:forget", w("rehearse.forget"), forget, style="small"),
    )
    body = el("p.note", w("rehearse.change_note")), el("div.dials", dials)
    return el(
        "div.stack.tight",
        el("div.folds", fold("rehearse:change", w("rehearse.change"), body, opened=True)),
        comparing if trial.before else None,
    )


def _opening(seat: Seat, rehearsal: Rehearsal) -> Node:
    w, tally, scene = seat.w, rehearsal.tally, rehearsal.scene

    def name(state: State, what: str) -> Text:
        return scene.suggestion(state, what) or translated(f"ready.conflict.{what}")

    def replay(number: int) -> None:
        table = ConflictTable.inside(seat, scene)
        table.go_to(History.of(rehearsal.replay(number, name)))
        seat.trial = seat.trial._replace(replay=table)

    def by_number(fields: Mapping[str, str]) -> None:
        number = number_in(fields["number"])
        if number is None or not 1 <= number <= tally.fights:
            raise BadInput(w("rehearse.no_such_fight", most=tally.fights))
        replay(number)

    sides = {side.id: w("rehearse.won_by", side=side.name) for side in scene.sides}
    picks = {
        f"won:{side}": (sides.get(side or "", w("rehearse.one_called_off")), number)
        for side, number in tally.first_won_by.items()
    }
    for which, pick in (("shortest", min), ("longest", max)):
        picks[which] = w(f"rehearse.{which}"), tally.first_lasting[pick(tally.first_lasting)]
    buttons = (
        button(f"fight:{key}", label, partial(replay, number), style="small")
        for key, (label, number) in picks.items()
    )
    any_fight = form(
        "fight",
        by_number,
        field("number", w("rehearse.number"), "1", keypad="numeric"),
        submit(w("rehearse.open")),
    )
    return el(
        "div.stack.tight.any-fight", el("h4", w("rehearse.watch")), el("div.actions", buttons), any_fight
    )


def _stepping(seat: Seat) -> Child:
    w, table = seat.w, seat.trial.replay
    assert table
    history = table.history
    made, moves = len(history.steps), len(history.steps) + len(history.undone)

    def close() -> None:
        seat.trial = seat.trial._replace(replay=None)

    label = w("rehearse.move", fight=history.seed, of=moves)
    steps = slider("fight:move", label, made, range(moves + 1), lambda to: table.go_to(history.at(to)), w)
    bar = el("div.running", steps, button("fight:close", w("rehearse.back"), close))
    return bar, el("div.guest", table.view(), key="replay")
