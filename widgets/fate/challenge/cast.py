"""What lies on the table beside the stages: aspects, and the characters' sheets."""

from rpgcore.fate.aspects import aspects_of
from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.moves import UseStunt
from rpgcore.fate.challenge.parts import Topic
from rpgcore.fate.characters import Approach, Character, Stunt
from widgets.controls import button, fold
from widgets.fate.challenge.seat import Seat
from widgets.fate.pieces import aspect_card, fate_points
from widgets.markup import Node, el
from widgets.wording import signed


def aspects_on_table(seat: Seat) -> Node | None:
    w, state = seat.w, seat.state
    cards = [aspect_card(one, w) for one in state.aspects if not one.on_sheet or one.free or one.gm_free]
    return el("div", el("h4.label", w("challenge.aspects")), el("div.cards", cards)) if cards else None


def crew(seat: Seat) -> Node:
    w, cast = seat.w, seat.state.cast
    title = el("h4.label", w("challenge.cast", n=len(cast)))
    pool = el("p.pool", el("span.legend", w("challenge.gm_pool")), fate_points(seat.state.gm_points, w))
    return el(
        "div.crew",
        title,
        el("div.folds", (_sheet(seat, one) for one in cast)),
        None if seat.is_lesson else pool,
    )


def _sheet(seat: Seat, character: Character) -> Node:
    w = seat.w
    summary = el(
        "span.sheet-summary",
        el("span", el("b", w.text(character.name)), " ", el("small", w.text(character.concept))),
        fate_points(seat.state.points[character.id], w),
    )
    aspects = (
        [el("dt", w(f"aspect_kind.{aspect.kind}")), el("dd.aspect-name", w.text(aspect.name))]
        for aspect in aspects_of(character)
    )
    ratings = ", ".join(
        f"{w(f'approach.{one}')}\N{NO-BREAK SPACE}{signed(character.approaches[one])}"
        for one in sorted(Approach, key=lambda one: -character.approaches[one])
    )
    stunts = character.stunts if seat.covers(Topic.STUNTS) else ()
    lines = el(
        "dl",
        aspects,
        el("dt", w("challenge.approaches")),
        el("dd", ratings),
        ([el("dt", w("challenge.stunt")), _stunt(seat, character, stunt)] for stunt in stunts),
    )
    return fold(f"sheet:{character.id}", summary, lines, opened=seat.is_lesson and bool(stunts))


def _stunt(seat: Seat, character: Character, stunt: Stunt) -> Node:
    w, move = seat.w, UseStunt(by=character.id, stunt=stunt.id)
    use = None
    if stunt.once and not seat.state.ended:
        ready = move in referee.stunt_uses(seat.state)
        use = button(
            f"use:{character.id}:{stunt.id}",
            w("challenge.use_stunt" if ready else "challenge.stunt_spent"),
            lambda: seat.play(move),
            style="small",
            enabled=ready,
            is_move=True,
        )
    return el("dd", el("b", w.text(stunt.name), ". "), w.text(stunt.text), " ", use)
