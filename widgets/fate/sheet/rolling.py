"""Rolling an approach on a sheet, and invoking aspects on that roll."""

from dataclasses import replace

from rpgcore.fate.actions import Aim
from rpgcore.fate.aspects import Aspect
from rpgcore.fate.characters import Approach
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.prospects import weigh_roll
from rpgcore.fate.rolls import INVOKE_BONUS, STUNT_BONUS, Roll
from rpgcore.fate.sheet.moves import Invoke, Reroll, RollApproach, UseStunt
from widgets.fate.advice import advice
from widgets.fate.pieces import approach_label, rating, roll_view, verdict_view
from widgets.fate.sheet.sheet_view import SheetView
from widgets.parts.controls import choice, dropdown, fold
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed

OPPOSITIONS = range(-4, 13)
AIMS = (Aim.OVERCOME, Aim.NEW, Aim.ATTACK, Aim.DEFEND)


def roller(view: SheetView) -> Child:
    w, who, roll = view.w, view.state.character, view.state.roll
    if not view.offers("roll"):
        return ratings(view)
    chosen = view.draft.approach or who.best()
    options = ((one, approach_label(who, one, w)) for one in Approach)

    def choose(approach: Approach) -> None:
        view.choose(replace(view.draft, approach=approach))

    label = w("sheet.roll", approach=w(f"approach.{chosen}"), rating=signed(who.rating(chosen)))
    return (
        choice("approach", w("sheet.how"), options, chosen, choose, "approaches"),
        el("div.actions", view.offer("roll", label, RollApproach(approach=chosen, faces=BLANKS), "primary")),
        _result(view, roll) if roll else None,
    )


def ratings(view: SheetView) -> Node:
    w, who = view.w, view.state.character
    return el(
        "ul.ratings",
        (el("li", approach_label(who, one, w)) for one in Approach),
    )


def _result(view: SheetView, roll: Roll) -> Node:
    w = view.w
    stunts = [
        view.offer(
            f"stunt:{one.id}",
            (el("b", w.text(one.name), " ", signed(STUNT_BONUS)), el("small", w.text(one.text))),
            UseStunt(stunt=one.id),
            "worded",
        )
        for one in view.state.character.stunts
        if one.approach == roll.approach and not roll.stunt
    ]
    return el(
        "div.stack",
        el("div.stack.tight", roll_view(roll, view.history.throws, w), _verdict(view, roll), data_news=True),
        el("div.stack.tight", el("p.legend", w("sheet.stunt_fits")), stunts) if stunts else None,
        el("div.folds", fold("judge", w("sheet.judge"), lambda: _opposition(view))),
    )


def _verdict(view: SheetView, roll: Roll) -> Child:
    w, against, aim = view.w, view.draft.against, view.draft.aim
    if against is None:
        return el("p.note", w("sheet.announce", total=rating(roll.total, w)))
    judged = view.state.judged(aim, against)
    prospects = weigh_roll(judged)
    return (
        None if judged.stunt == roll.stunt else el("p.why-not", w("sheet.other_action")),
        el("p.legend", w("sheet.compared", total=signed(judged.total), against=signed(against))),
        verdict_view(judged, w),
        advice(prospects, w) if prospects.gains else None,
    )


def _opposition(view: SheetView) -> Node:
    w, draft = view.w, view.draft
    numbers: list[tuple[int | None, str]] = [(None, "…"), *((one, rating(one, w)) for one in OPPOSITIONS)]
    aims = ((one, w(f"action.{one.action}")) for one in AIMS)
    return el(
        "div.dials",
        dropdown(
            "against",
            w("sheet.against"),
            numbers,
            draft.against,
            lambda to: view.choose(replace(view.draft, against=to)),
        ),
        dropdown(
            "aim", w("sheet.action"), aims, draft.aim, lambda to: view.choose(replace(view.draft, aim=to))
        ),
    )


def aspects(view: SheetView) -> Node:
    """While a roll is on the table, each line can be invoked."""
    w, state = view.w, view.state

    def row(label: Child, said: str, line: str | None, free: bool = False) -> Node:
        key, bonus = f"{line or 'other'}{':free' * free}", signed(INVOKE_BONUS)
        again, reroll = w("sheet.reroll"), Reroll(aspect=line, free=free, faces=BLANKS)
        offers = (
            view.offer(
                f"invoke:{key}", bonus, Invoke(aspect=line, free=free), "small", aria_label=f"{bonus}: {said}"
            ),
            view.offer(f"reroll:{key}", again, reroll, "small", aria_label=f"{again}: {said}"),
        )
        return el("li", el("span", label), el("span.offers", offers) if state.roll else None)

    def own(line: str, aspect: Aspect) -> Node:
        name = w.text(aspect.name)
        return row((el("small", w(f"aspect_kind.{aspect.kind}")), el("span.aspect-name", name)), name, line)

    rows = [own(line, one) for line, one in state.aspects.items() if one.on_sheet or state.roll]
    if state.roll:
        other, free = w("sheet.other_aspect"), w("sheet.free")
        rows += [row(other, other, None), row(free, free, None, free=True)]
    price = None
    if state.roll:
        # On a phone the dice are out of sight from here, so the total is said again.
        total = el("b", w("sheet.total", total=signed(state.roll.total)))
        price = el(
            "p.note", total, " ", w("sheet.price", n=state.points) if state.points else w("sheet.broke")
        )
    return el("div", el("h4.label", w("sheet.aspects")), price, el("ul.invocations.lines", rows))
