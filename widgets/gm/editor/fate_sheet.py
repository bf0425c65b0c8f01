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
from widgets.parts.controls import fold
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
        mook = {"mook": who.mook or blank.mook(w), "consequences": None} if to == "mook" else {"mook": None}
        return form.changes(npc=to == "npc", **mook)

    roles = ((one, w(f"role.{one}")) for one in ROLES)
    return (
        el("div.dials", form.text("name"), form.choose("role", form.label("role"), roles, role(who), recast)),
        form.text("concept"),
        in_this_scene,
        _mook(form.at("mook")) if who.mook else _named(form),
    )


def _mook(form: Form) -> Child:
    w, mook = form.w, form.part

    def resize(typed: str) -> Changes:
        return form.changes(members=typed or None, boxes=None)

    members = form.entry("members", form.label("members"), str(mook.members), resize)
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
        map(partial(_consequence, form), Severity),
        opened=bool(who.consequences),
    )
    return (
        form.text("trouble"),
        form.lines("aspects"),
        el("div.ratings", (ratings.number(one, name, signed) for one, name in approaches(w))),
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

    shown = form.w.text(held[severity].name) if severity in held else ""
    return form.entry(name, f"{form.w(f'severity.{name}').capitalize()} ({severity.value})", shown, changes)


def _effect(stunt: Stunt, w: Wording) -> str:
    return (
        w("field.once")
        if stunt.once
        else f"{signed(STUNT_BONUS)} {w(f'approach.{stunt.approach}')}, {w(f'action.{stunt.action}').lower()}"
    )


def _stunt(form: Form) -> Child:
    w, stunt = form.w, form.part
    kinds = [
        stunt.but(approach=None, action=None),
        *(stunt.but(approach=one, action=action) for one in Approach for action in Action),
    ]
    options = {f"{one.approach}-{one.action}": one for one in kinds}
    effect = form.choose(
        "effect",
        form.label("effect"),
        ((value, _effect(one, w)) for value, one in options.items()),
        f"{stunt.approach}-{stunt.action}",
        lambda value: form.changes(approach=options[value].approach, action=options[value].action),
    )
    return form.text("name"), effect, form.text("text", form.label("stunt_text"))
