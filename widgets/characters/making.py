"""Making a character, one question at a time, beside a sheet that fills in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from rpgcore.fate.characters import STARTING_ASPECTS, Approach, Approaches, Character, Stunt
from rpgcore.fate.points import FREE_STUNTS, LEAST_REFRESH, stunt_price
from rpgcore.fate.sheet.making import can_add_stunt, ratings_left, refresh_with
from rpgcore.fate.sheet.moves import Rewrite
from rpgcore.fate.sheet.state import State
from rpgcore.files.own_sheets import character_on
from rpgcore.text import Text
from widgets.characters.own_view import Making, OwnView
from widgets.characters.paper import paper
from widgets.fate.sheet.sheet_view import SheetView
from widgets.fate.sheet.writing import line_in, stunt_form, stunt_kind
from widgets.parts.controls import button, field, fold, form, submit
from widgets.parts.pictures import with_icon
from widgets.parts.portrait_chooser import FOR_PLAYERS, portrait_chooser
from widgets.runtime.inputs import DESK
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice
from widgets.runtime.wording import signed

STEPS = ("concept", "trouble", "aspect", "approaches", "stunts")
EXAMPLES_SHOWN = 3


def correct(view: OwnView, table: SheetView) -> None:
    who, unfinished = table.state.character, view.draft.making
    placed = tuple((one, who.rating(one)) for one in Approach)
    view.context.forget(DESK)
    view.change(
        page="make",
        making=Making(
            0,
            table.setup.id,
            who.name,
            who.concept,
            who.trouble,
            who.aspects,
            placed,
            who.stunts,
            portrait=who.portrait,
        ),
        waiting=unfinished if unfinished.sheet is None else view.draft.waiting,
    )


def step(view: OwnView) -> Child:
    w, made = view.w, view.draft.making
    name = STEPS[made.step]
    marks = (el(f"li.{'done' * (at <= made.step)}") for at in range(len(STEPS)))
    asked = {"approaches": _approaches, "stunts": _stunts}.get(name, _aspect)
    unplaced = set(Approach) - set(dict(made.placed))
    return el(
        "div.halves",
        el(
            "div.stack",
            el(
                "div",
                el("p.label", w("make.step", n=made.step + 1, of=len(STEPS))),
                el("ol.step-marks", marks, aria_hidden="true"),
                el("h3", w(f"make.{name}.title")),
            ),
            asked(view),
            key=f"step:{name}",
            data_asks=True,
            data_landing=True,
            tabindex=-1,
        ),
        paper(State(character=_character(view)), w, unplaced, whole=False),
    )


def _write(view: OwnView, **changes: object) -> None:
    view.change(making=replace(view.draft.making, **changes))  # type: ignore[arg-type]


def _was(view: OwnView) -> Character | None:
    sheet = view.sheet(view.draft.making.sheet)
    return character_on(sheet) if sheet else None


def _character(view: OwnView) -> Character:
    made = view.draft.making
    return Character(
        id="new",
        name=made.name or "…",
        concept=made.concept,
        portrait=made.portrait,
        trouble=made.trouble,
        aspects=made.aspects,
        approaches=Approaches(**{one.value: rating for one, rating in made.placed}),
        stunts=made.stunts,
        refresh=max(LEAST_REFRESH, refresh_with(len(made.stunts), _was(view))),
    )


def _leave(view: OwnView, page: str) -> None:
    """A correction is over, and any new character whom it interrupted comes back."""
    view.change(page=page, making=view.draft.waiting, waiting=Making())
    view.context.forget(DESK)


def _back(view: OwnView) -> Node:
    made = view.draft.making

    def back() -> None:
        if made.step:
            _write(view, step=made.step - 1)
        elif made.sheet:
            _leave(view, "sheet")
        else:
            view.change(page="choose")

    label = view.w("make.give_up" if made.sheet and not made.step else "controls.back")
    return button("make:back", label, back, style="quiet", data_turns=True)


def _can_save(view: OwnView) -> bool:
    """A correction can be saved from any step."""
    return bool(view.draft.making.sheet) and len(view.draft.making.placed) == len(Approach)


def _onward(view: OwnView) -> None:
    _write(view, step=view.draft.making.step + 1)
    view.context.moved_on()


def _aspect(view: OwnView) -> Child:
    """A box that is left empty takes the example that it shows."""
    w, made = view.w, view.draft.making
    name, people = STEPS[made.step], [one.character for one in view.ready]
    lines: dict[str, Sequence[Text | None]] = {
        "concept": [one.concept for one in people],
        "trouble": [one.trouble for one in people],
        "aspect": [one.aspects[0] for one in people if one.aspects],
    }
    examples, key = [one for one in lines[name] if one], f"make:{name}"
    held = {"concept": (made.concept,), "trouble": (made.trouble,), "aspect": made.aspects or (None,)}[name]
    spare = range(1, max(len(held), STARTING_ASPECTS) if name == "aspect" else 1)

    def read(fields: Mapping[str, str], box: str, known: Sequence[Text | None]) -> Text | None:
        if not fields.get(box, "").strip():
            return None
        same = (one for one in known if one and w.as_typed(one) == fields[box].strip())
        return next(same, None) or line_in(fields, box, w)

    def send(fields: Mapping[str, str]) -> None:
        first, *more = (read(fields, f"line{at}", [*held, *examples]) for at in (0, *spare))
        if name == "aspect":
            _write(view, aspects=tuple(filter(None, (first, *more))) or (examples[0],))
        elif name == "concept":
            _write(
                view, concept=first or examples[0], name=read(fields, "name", [made.name]) or people[0].name
            )
        else:
            _write(view, trouble=first or examples[0])
        (_finish if fields.get("pressed") == "save" else _onward)(view)

    def box(at: int) -> Node:
        label, hint = (w("make.optional"), None) if at else (w(f"make.{name}.label"), w.as_typed(examples[0]))
        return field(f"line{at}", label, w.as_typed(held[at] if at < len(held) else None), hint)

    def borrow(at: int, example: Text) -> Node:
        fill = partial(view.context.fill_in, {f"{DESK}{key}/line0": w.as_typed(example)})
        return button(f"example:{at}", w.text(example), fill, style="small.aspect-name")

    save = submit(w("make.save"), value="save", turns=True) if _can_save(view) else None
    named = field("name", w("make.name"), w.as_typed(made.name), w.as_typed(people[0].name))
    others = (borrow(at, one) for at, one in enumerate(examples[1 : 1 + EXAMPLES_SHOWN]))
    return (
        el("p", w(f"make.{name}.ask")),
        portrait_chooser("portrait", _character(view), lambda one: _write(view, portrait=one), w, FOR_PLAYERS)
        if name == "concept"
        else None,
        form(
            key,
            send,
            named if name == "concept" else None,
            map(box, (0, *spare)),
            el("div.actions", submit(w("make.next"), "primary"), save, _back(view)),
        ),
        el("div.stack.tight", el("p.legend", w("make.examples")), el("div.actions", others)),
        el(
            "div.weak-and-strong",
            el("p", el("small", w("make.weak")), el("s.aspect-name", w(f"make.{name}.weak"))),
            el("p", el("small", w("make.strong")), el("span.aspect-name", w(f"make.{name}.strong"))),
            el("p.note", w(f"make.{name}.why")),
        ),
    )


def _approaches(view: OwnView) -> Child:
    w, placed, was = view.w, dict(view.draft.making.placed), _was(view)
    left = ratings_left(placed.values(), was)

    def tap(approach: Approach) -> None:
        lifted = {one: rating for one, rating in placed.items() if one is not approach}
        _write(view, placed=tuple((lifted if approach in placed else placed | {approach: left[0]}).items()))

    def place_the_rest() -> None:
        rest = zip((one for one in Approach if one not in placed), left, strict=True)
        _write(view, placed=(*placed.items(), *rest))

    def card(approach: Approach) -> Node:
        is_placed = approach in placed
        label = (
            el("b.socket", signed(placed[approach]) if is_placed else ""),
            el(
                "span",
                el("b", with_icon(approach, w(f"approach.{approach}"))),
                " ",
                el("small", w(f"make.means.{approach}")),
            ),
        )
        return button(
            f"place:{approach}",
            label,
            partial(tap, approach),
            style="placing",
            aria_pressed=str(is_placed).lower(),
        )

    said = w("make.approaches.done")
    if left:
        said = w(f"make.approaches.{'next' if placed else 'first'}", rating=signed(left[0]))
    tokens = el("span.to-place", (el("b.socket", signed(one)) for one in left))
    onward = (
        button("make:rest", w("make.approaches.rest"), place_the_rest, style="primary.modest")
        if left
        else button("make:next", w("make.next"), partial(_onward, view), style="primary", is_move=True)
    )
    return (
        el("p", said, " ", tokens, role="status"),
        el("div.placings", map(card, Approach)),
        el("div.actions", onward, _finishing(view, "make.save") if _can_save(view) else None, _back(view)),
    )


def _stunts(view: OwnView) -> Child:
    w, made, who = view.w, view.draft.making, _character(view)
    held = made.stunts

    def add(stunt: Stunt, fields: Mapping[str, str]) -> None:
        _write(view, stunts=(*held, stunt))
        view.context.fill_in({f"{DESK}another": False})
        view.context.moved_on()

    def row(stunt: Stunt) -> Node:
        drop = partial(_write, view, stunts=tuple(one for one in held if one is not stunt))
        said = w("build.remove", name=stunt.name)
        return el(
            "li",
            el("p", el("b", w.text(stunt.name), ". "), w.text(stunt.text)),
            button(f"drop:{stunt.id}", "×", drop, style="round", aria_label=said),
        )

    def writing(*buttons: Child) -> Child:
        kind = stunt_kind(made.once, lambda once: _write(view, once=once), w)
        return kind, stunt_form(made.once, who.best(), held, add, w, el("div.actions", buttons))

    if not held:
        buttons = (
            submit(w("sentence.add"), "primary"),
            _finishing(view, "make.stunts.later", "quiet"),
            _back(view),
        )
        return el("p", w("make.stunts.ask")), writing(buttons)
    can_add = can_add_stunt(len(held), _was(view))
    price = "full" if not can_add else "costs" if stunt_price(len(held)) else "free"
    another = fold("another", w("make.stunts.another"), lambda: writing(submit(w("sentence.add"), "primary")))
    # While another stunt is being written, the main button adds it.
    is_writing = can_add and view.context.inputs.get(f"{DESK}another")
    return (
        el("ul.lines.stunt-lines", map(row, held)),
        el(
            "p",
            el("b", w("make.stunts.refresh", n=who.refresh)),
            " ",
            w(f"make.stunts.{price}", free=FREE_STUNTS, least=LEAST_REFRESH),
            role="status",
        ),
        el("div.folds", another) if can_add else None,
        el("div.actions", _finishing(view, "make.finish", "" if is_writing else "primary"), _back(view)),
    )


def _finishing(view: OwnView, label: str, style: str = "") -> Node:
    return button(
        "make:finish", view.w(label), partial(_finish, view), style=style, is_move=True, data_turns=True
    )


def _finish(view: OwnView) -> None:
    who, sheet = _character(view), view.sheet(view.draft.making.sheet)
    if sheet:
        view.take(sheet)
        view.handled()
        assert view.table
        view.table.play(Rewrite(character=who))
    else:
        view.begin(who)
        view.notify(Notice(view.w("make.finished", who=who.name), "info"))
    _leave(view, "sheet")
