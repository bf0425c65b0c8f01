"""The fields of a Fate character."""

from functools import partial

from rpgcore.fate.actions import Action
from rpgcore.fate.characters import Approach, Character, Stunt
from rpgcore.fate.harm import Severity
from rpgcore.fate.rolls import STUNT_BONUS
from rpgcore.files.editing import Changes
from widgets.gm import blank
from widgets.gm.editor.form import Form, headline
from widgets.gm.summaries import sheet_notes
from widgets.parts.controls import BadInput, fold, group, toggle
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording, signed

ROLES = ("pc", "npc", "mook")


def role(who: Character) -> str:
    return "mook" if who.mook else "npc" if who.npc else "pc"


def approaches(w: Wording) -> list[tuple[Approach, str]]:
    return [(one, w(f"approach.{one}")) for one in Approach]


def fate_sheet(form: Form, *in_this_scene: Child) -> Child:
    w, who = form.w, form.part

    def recast(to: str) -> Changes:
        if to == "mook":
            return form.changes(npc=False, mook=who.mook or _before_recasting(form, "mook") or blank.mook(w))
        wounds = _before_recasting(form, "consequences") if who.mook else who.consequences
        return form.changes(npc=to == "npc", mook=None, consequences=wounds)

    def unwounded(to: str) -> Changes:
        return form.changes(consequences=None) if to == "mook" else {}

    roles = ((one, w(f"role.{one}")) for one in ROLES)
    return (
        el(
            "div.dials",
            form.text("name"),
            form.choose("role", form.label("role"), roles, role(who), recast, unwounded),
        ),
        form.text("concept"),
        form.portrait(),
        in_this_scene,
        _mook(form.at("mook")) if who.mook else _named(form),
    )


def _before_recasting(form: Form, field: str) -> object:
    """What a field held before the character last became a mook, or stopped being one."""
    sheet = tuple(form.key.split(":")[1:])
    for edit in reversed(form.view.edit_history.past):
        lost = {one.path: one.before for one in edit.differences}
        if (*sheet, "mook") in lost:
            return lost.get((*sheet, field))
    return None


def _mook(form: Form) -> Child:
    w, mook = form.w, form.part

    def resize(typed: str) -> Changes:
        return form.changes(members=typed or None)

    members = form.entry(
        "members", form.label("members"), str(mook.members), resize, following=form.changes(boxes=None)
    )
    return (
        el("div.dials", members, form.number("boxes") if mook.members == 1 else None),
        form.text("good_at"),
        form.ticks("good", approaches(w), against="bad"),
        form.text("bad_at"),
        form.ticks("bad", approaches(w), against="good"),
    )


def _named(form: Form) -> Child:
    w, who, ratings = form.w, form.part, form.at("approaches")
    points = form.number("refresh"), form.number("fate_points", hint=str(who.refresh))
    wounds = fold(
        f"{form.key}:wounds",
        form.label("consequences"),
        lambda: map(partial(_consequence, form), Severity),
        opened=bool(who.consequences),
    )
    return (
        form.text("trouble"),
        form.lines("aspects"),
        el("div.rating-fields", (ratings.number(one, name, signed) for one, name in approaches(w))),
        el("div.dials", points) if who.is_pc else None,
        (el("p.sheet-note", note) for note in sheet_notes(who, w)),
        form.items(
            "stunts",
            lambda one: headline(form, one.name, _effect(one, w)),
            _stunt,
            form.adder("stunts", "stunt", lambda n: blank.named("stunt", w, n, text=w("new.stunt_text"))),
        ),
        el("div.folds", wounds),
    )


def _consequence(form: Form, severity: Severity) -> Node:
    name, held = severity.name.lower(), {one.severity: one for one in form.part.consequences}

    def changes(typed: str) -> Changes:
        new = {**held, severity: typed and {"severity": name, "name": typed}}
        return form.changes(consequences=[new[one] for one in Severity if new.get(one)])

    shown = form.w.as_typed(held[severity].name) if severity in held else ""
    return form.entry(name, f"{form.w(f'severity.{name}').capitalize()} ({severity.value})", shown, changes)


def _effect(stunt: Stunt, w: Wording) -> str:
    if stunt.once:
        return w("field.once")
    actions = w.listing(w(f"action.{one}").lower() for one in stunt.actions)
    return f"{signed(STUNT_BONUS)} {w(f'approach.{stunt.approach}')}, {actions}"


def _stunt(form: Form) -> Child:
    w, stunt = form.w, form.part

    def give(approach: str) -> Changes:
        action = (stunt.action or Action.OVERCOME) if approach else None
        return form.changes(approach=approach or None, action=action)

    def tick(action: Action) -> Node:
        def switch(on: bool) -> None:
            actions = [one for one in Action if (on if one is action else one in stunt.actions)]
            if not actions:
                raise BadInput(w("build.needs_an_action"))
            form.put(action=actions if actions[1:] else actions[0])

        return toggle(f"{form.key}:action:{action}", w(f"action.{action}"), action in stunt.actions, switch)

    bonuses = (
        (one, w("field.bonus_for", bonus=signed(STUNT_BONUS), approach=name)) for one, name in approaches(w)
    )
    return (
        form.text("name"),
        form.choose(
            "effect",
            form.label("effect"),
            [("", w("field.once")), *bonuses],
            stunt.approach or "",
            give,
            lambda approach: form.changes(spent=stunt.spent and not approach),
        ),
        form.flags("spent") if stunt.once else group(form.label("actions"), map(tick, Action), style="small"),
        form.text("text", form.label("stunt_text")),
    )
