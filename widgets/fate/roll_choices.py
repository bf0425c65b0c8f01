"""The choices that come before and after any roll."""

from collections.abc import Callable, Mapping, Sequence

from rpgcore.fate.actions import ADVANTAGES, Action, Aim, Effect
from rpgcore.fate.board import Board
from rpgcore.fate.characters import Approach, Character, Stunt
from rpgcore.fate.effects import Claim
from rpgcore.fate.moves import Settle
from rpgcore.fate.prospects import Stakes
from rpgcore.fate.rolls import HELP_BONUS, STUNT_BONUS
from rpgcore.text import Text
from widgets.fate.advice import bargain_in_brief, bargain_in_full
from widgets.fate.board_table import AnyBoardTable
from widgets.fate.pieces import approach_label
from widgets.parts.controls import choice, dropdown, field, fold, form, group, submit, toggle, typed
from widgets.parts.pictures import portrait
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording, signed


def approach_choice(
    legend: str, who: Character, chosen: Approach, choose: Callable[[Approach], None], table: AnyBoardTable
) -> Node | None:
    w, ways = table.w, who.ways_to_act
    if not table.knows(who.id):
        return None
    if who.mook:
        chosen = next(way for way in ways if who.rating(way) == who.rating(chosen))
    options = ((one, approach_label(who, one, w)) for one in ways)
    return choice("approach", legend, options, chosen, choose, "knacks" if who.mook else "approaches")


def stunt_choice(
    who: Character,
    approach: Approach,
    action: Action,
    chosen: str | None,
    choose: Callable[[str | None], None],
    table: AnyBoardTable,
    key: str = "stunt",
) -> Node | None:
    w = table.w

    def box(stunt: Stunt) -> Node:
        label = el("b", w.text(stunt.name), " ", signed(STUNT_BONUS)), el("small", w.text(stunt.text))
        return toggle(
            f"{key}:{stunt.id}", label, chosen == stunt.id, lambda on: choose(stunt.id if on else None)
        )

    stunts = who.fitting_stunts(approach, action)
    return (
        group(w("plan.stunt"), map(box, stunts), style="stunts") if stunts and table.knows(who.id) else None
    )


def helper_choice(
    table: AnyBoardTable,
    others: Sequence[str],
    helping: Sequence[str],
    choose: Callable[[tuple[str, ...]], None],
) -> Node | None:
    def box(helper: str) -> Node:
        def switch(on: bool) -> None:
            rest = tuple(one for one in helping if one != helper)
            choose((*rest, helper) if on else rest)

        return toggle(
            f"help:{helper}",
            (portrait(table.state.character(helper), table.w), table.name(helper)),
            helper in helping,
            switch,
        )

    return group(table.w("plan.help", bonus=signed(HELP_BONUS)), map(box, others)) if others else None


def aim_choice(
    board: Board,
    aim: Aim,
    aspect: str | None,
    choose: Callable[[Aim, str | None], None],
    w: Wording,
    example: Text | None = None,
) -> Child:
    """The kind of advantage and, for a known aspect, which."""
    known = [(one.id, w.text(one.name)) for one in board.known_aspects]
    aims = ((one, w(f"aim.{one}")) for one in ADVANTAGES if known or one is not Aim.KNOWN)
    such_as = (" ", w("plan.such_as", name=example)) if example and aim is Aim.NEW else None
    return (
        choice(
            "aim",
            w("aim.which"),
            aims,
            aim,
            lambda one: choose(one, known[0][0] if one is Aim.KNOWN else None),
        ),
        el("p.note", w(f"plan.aim.{aim}"), such_as),
        dropdown("known", w("plan.known"), known, aspect, lambda one: choose(aim, one))
        if aim is Aim.KNOWN
        else None,
    )


def named(fields: Mapping[str, str], name: str, offered: Text | None, w: Wording) -> Text:
    return w.kept_translated(typed(fields, name, w), offered)


def settling(
    table: AnyBoardTable,
    claim: Claim,
    suggest: Callable[[Effect], Text | None],
    *,
    style: str = "primary",
    labels: Mapping[Effect, str] | None = None,
    defence_boost: tuple[str, Text] | None = None,
    stakes: Stakes | None = None,
) -> tuple[Child, Node | None]:
    """A fold for each bargain that the roll allows, and the form that lets it stand as it is."""
    w = table.w
    if not table.offers("settle"):
        return None, None

    def one(effect: Effect, style: str) -> Node:
        asks = claim.needs_text(effect)
        what, offered = claim.gain(effect), claim.name_for(effect, suggest(effect))
        # The players can't be told whether a secret is waiting, so they are always asked.
        what = f"maybe_{what}" if what == "secret" and table.viewer.players_view and not claim.on else what

        def settle(fields: Mapping[str, str]) -> None:
            text = named(fields, "text", offered, w) if asks else None
            defence_text = named(fields, "defence", defence_boost[1], w) if defence_boost else None
            table.play(Settle(effect=effect, text=text, defence_text=defence_text))

        return form(
            f"settle:{effect}",
            settle,
            field("text", w(f"settle.name.{what}"), w.as_typed(offered)) if asks else None,
            field("defence", defence_boost[0], w.as_typed(defence_boost[1])) if defence_boost else None,
            el("div.actions", submit((labels or {}).get(effect) or w(f"settle.{effect}"), style)),
        )

    def bargain(effect: Effect) -> Node:
        def terms() -> Child:
            full = None if table.is_puzzle else bargain_in_full(stakes or Stakes(claim.roll), effect, w)
            return full, one(effect, "")

        brief = None if table.is_puzzle else bargain_in_brief(claim.roll, effect, w)
        return fold(f"bargain:{effect}", (w(f"settle.offer.{effect}"), " ", brief), terms)

    plain, *bargains = claim.roll.effects
    return list(map(bargain, bargains)), one(plain, style)
