"""What lies on the table beside the action: aspects, and the characters' sheets."""

from collections.abc import Callable
from functools import partial

from rpgcore.fate.aspects import Aspect, Secret, aspects_of
from rpgcore.fate.characters import Approach, Character, Knack, Stunt
from rpgcore.fate.harm import Severity
from rpgcore.fate.moves import UseStunt
from widgets.fate.board_table import AnyBoardTable
from widgets.fate.hands import on_aspects, on_sheets, panels
from widgets.fate.pieces import approach_label, fate_points, index_card
from widgets.parts.controls import button, fold
from widgets.parts.pictures import portrait
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed

MOST_CARDS = 12


def aspects_on_table(table: AnyBoardTable) -> Node | None:
    """Of many, only the latest stay in sight, and those with free invocations."""
    w, state = table.w, table.state
    aspects = [one for one in state.aspects if not one.on_sheet or one.free]
    aspects += state.undiscovered if table.has_hands else ()
    if not (aspects or table.has_hands):
        return None
    in_sight = {one.id for one in sorted(aspects, key=lambda one: bool(one.free))[-MOST_CARDS:]}

    def cards(shown: bool) -> Child:
        these = [one for one in aspects if (one.id in in_sight) == shown]
        if not table.has_hands:
            return el("div.cards", (_card(table, one) for one in these))
        picks = (panels.picker(table, f"aspect:{one.id}", _card(table, one), "bare") for one in these)
        picked = (
            panels.panel(table, f"aspect:{one.id}", partial(on_aspects.changing, table, one)) for one in these
        )
        return el("div.cards", picks), picked

    more = len(aspects) - len(in_sight)
    rest = (
        el("div.folds", fold("aspects", w("cast.more_aspects", n=more), partial(cards, False)))
        if more
        else None
    )
    return el("div", _title(table, w("cast.aspects"), "aspect", on_aspects.new_aspect), cards(True), rest)


def _title(table: AnyBoardTable, text: str, what: str, adding: Callable[[AnyBoardTable], Child]) -> Child:
    title = el("h4.label", text)
    if not table.has_hands:
        return title
    return el("div.titled", title, panels.adder(table, what)), panels.panel(
        table, f"new:{what}", partial(adding, table)
    )


def crew(table: AnyBoardTable, sheets: Child, with_pool: bool = True) -> Node:
    w, state, label = table.w, table.state, table.w("cast.gm_pool")
    held = (
        panels.points(table, None, label)
        if table.has_hands
        else (el("span.legend", label), fate_points(state.gm_points, w))
    )
    pool = el("div.pool" if table.has_hands else "p.pool", held)
    title = _title(table, w("cast.title", n=len(state.cast)), "character", on_sheets.newcomer)
    return el("div.crew", title, el("div.folds", sheets), pool if with_pool or table.has_hands else None)


def tracks(table: AnyBoardTable, who: Character) -> Node | None:
    w, condition = table.w, table.state.conditions[who.id]
    if not table.knows(who.id):
        return None

    def mark(style: str, value: int, name: str, taken: bool) -> Node:
        said = w("harm.taken" if taken else "harm.free", what=name)
        return el(f"span.{style}.{'taken' if taken else ''}", str(value), role="img", aria_label=said)

    boxes = [mark("box", box, w("harm.box", box=box), box in condition.stress) for box in who.boxes]
    free = table.state.free_slots(who.id)
    slots = [
        mark("wound", one, w(f"harm.slot.{one.name.lower()}"), one not in free)
        for one in Severity
        if not who.mook
    ]
    return el(
        "span.tracks",
        el("span", el("span.note", w("harm.stress" if boxes else "harm.no_boxes")), boxes),
        el("span", el("span.note", w("harm.consequences")), slots) if slots else None,
    )


def sheet(
    table: AnyBoardTable,
    who: Character,
    more: Callable[[], Child] = lambda: None,
    *,
    status: Child = None,
    stunts: bool = True,
    opened: bool = False,
) -> Node:
    """Outside a conflict, stress and consequences are shown only once there are any."""
    w, marks = table.w, table.state.conditions[who.id]
    status = status or (tracks(table, who) if marks.stress or marks.consequences else None)

    def contents() -> Child:
        return on_sheets.marking(table, who) if table.has_hands else None, _lines(table, who, stunts), more()

    summary = el(
        "span.sheet-summary",
        portrait(who, w),
        el("span", el("b", w.text(who.name)), " ", el("small", w.text(who.concept)), status),
        fate_points(table.state.purse(who.id), w)
        if who.is_pc
        else el("span.note", w("cast.mook" if who.mook else "cast.npc")),
    )
    return fold(f"sheet:{who.id}", summary, contents, opened=opened)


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
        listed = ((el("span", approach_label(who, one, w)), " ") for one in ratings)
        lines.append((w("cast.approaches"), el("span.rated", listed)))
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

    is_secret = isinstance(aspect, Secret)
    kind = w("gm.hidden" if is_secret else f"aspect_kind.{aspect.kind}")
    if aspect.owner and aspect.lasting:
        kind += f" · {table.name(aspect.owner)}"
    return index_card(
        kind,
        w.text(aspect.name),
        (free(*held) for held in aspect.free.items()),
        style="secret" if is_secret else aspect.kind,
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
