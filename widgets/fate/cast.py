"""What lies on the table beside the action: aspects, and the characters' sheets."""

from collections.abc import Callable
from functools import partial

from rpgcore.fate.aspects import Aspect, aspects_of
from rpgcore.fate.characters import Approach, Character, Knack, Stunt
from rpgcore.fate.moves import UseStunt
from widgets.fate.board_table import AnyBoardTable
from widgets.fate.pieces import fate_points, index_card
from widgets.parts.controls import button, fold
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed

MOST_CARDS = 12


def aspects_on_table(table: AnyBoardTable) -> Node | None:
    """Of many, only the latest stay in sight, and those with free invocations."""
    w, aspects = table.w, [one for one in table.state.aspects if not one.on_sheet or one.free]
    if not aspects:
        return None
    in_sight = {one.id for one in sorted(aspects, key=lambda one: bool(one.free))[-MOST_CARDS:]}

    def cards(shown: bool) -> Node:
        return el("div.cards", (_card(table, one) for one in aspects if (one.id in in_sight) == shown))

    more = len(aspects) - len(in_sight)
    rest = (
        el("div.folds", fold("aspects", w("cast.more_aspects", n=more), partial(cards, False)))
        if more
        else None
    )
    return el("div", el("h4.label", w("cast.aspects")), cards(True), rest)


def crew(table: AnyBoardTable, sheets: Child, with_pool: bool = True) -> Node:
    w, state = table.w, table.state
    pool = el("p.pool", el("span.legend", w("cast.gm_pool")), fate_points(state.gm_points, w))
    title = el("h4.label", w("cast.title", n=len(state.cast)))
    return el("div.crew", title, el("div.folds", sheets), pool if with_pool else None)


def sheet(
    table: AnyBoardTable,
    who: Character,
    more: Callable[[], Child] = lambda: None,
    *,
    status: Child = None,
    stunts: bool = True,
    opened: bool = False,
) -> Node:
    w = table.w
    summary = el(
        "span.sheet-summary",
        el("span", el("b", w.text(who.name)), " ", el("small", w.text(who.concept)), status),
        fate_points(table.state.purse(who.id), w)
        if who.is_pc
        else el("span.note", w("cast.mook" if who.mook else "cast.npc")),
    )
    return fold(f"sheet:{who.id}", summary, lambda: (_lines(table, who, stunts), more()), opened=opened)


def _lines(table: AnyBoardTable, who: Character, stunts: bool) -> Node:
    w, known = table.w, table.knows(who.id)
    lines: list[tuple[str, Child]] = [
        (w(f"aspect_kind.{one.kind}"), el("span.aspect-name", w.text(one.name))) for one in aspects_of(who)
    ]
    if known and who.mook:
        knacks = (Knack.GOOD, who.mook.good_at), (Knack.BAD, who.mook.bad_at)
        lines += [
            (f"{w(f'knack.{knack.name.lower()}')} {signed(knack)}", w.text(text)) for knack, text in knacks
        ]
    elif known:
        ratings = sorted(Approach, key=lambda one: -who.rating(one))
        listed = (f"{w(f'approach.{one}')}\N{NO-BREAK SPACE}{signed(who.rating(one))}" for one in ratings)
        lines.append((w("cast.approaches"), ", ".join(listed)))
    lines += [(w("cast.stunt"), _stunt(table, who, stunt)) for stunt in who.stunts if stunts and known]
    if not lines:
        return el("p.note", w("cast.nothing_known"))
    return el("dl", ((el("dt", term), el("dd", value)) for term, value in lines))


def _card(table: AnyBoardTable, aspect: Aspect) -> Node:
    w = table.w

    def free(side: str, count: int) -> Node:
        holder = table.side_name(side)
        said = w("fate.free_for", n=count, who=holder) if holder else w("fate.free", n=count)
        return el("span.card-free", el("span.token.free"), said)

    kind = w(f"aspect_kind.{aspect.kind}")
    if aspect.owner and aspect.lasting:
        kind += f" · {table.name(aspect.owner)}"
    return index_card(
        kind, w.text(aspect.name), (free(*held) for held in aspect.free.items()), style=aspect.kind
    )


def _stunt(table: AnyBoardTable, who: Character, stunt: Stunt) -> Child:
    w, move = table.w, UseStunt(by=who.id, stunt=stunt.id)
    use = None
    if stunt.once and not table.state.ended and table.offers(move.move):
        ready = table.refusal(move) is None
        label = w("cast.use_stunt" if ready else "cast.stunt_spent")
        use = button(
            f"use:{who.id}:{stunt.id}",
            label,
            lambda: table.play(move),
            style="small",
            enabled=ready,
            is_move=True,
        )
    return el("b", w.text(stunt.name), ". "), w.text(stunt.text), " ", use
