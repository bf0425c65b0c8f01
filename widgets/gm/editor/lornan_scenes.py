"""The fields of a Lornan character, a Conflict, and a set of Actions."""

from functools import partial

from rpgcore.lornan.characters import Character
from rpgcore.lornan.variants import Reading
from widgets.gm import blank
from widgets.gm.editor.form import Form, headline, names
from widgets.gm.editor.shelf_characters import copy_and_keep, from_the_shelf
from widgets.lornan.switches import summary, switches
from widgets.parts.controls import fold
from widgets.runtime.markup import Child, el
from widgets.runtime.wording import signed

USUAL_TARGET = 12


def lornan_sheet(form: Form, *in_this_scene: Child) -> Child:
    w, who = form.w, form.part

    def element(part: Form) -> Child:
        return part.text("name"), part.text("act", blocked=None)

    def intent(part: Form) -> Child:
        add = part.adder("elements", "element", partial(blank.named, "element", w))
        elements = part.items("elements", lambda one: headline(part, one.name, one.act), element, add)
        return el("div.dials", part.text("name"), part.number("rating", part.label("points"))), elements

    own: Child = form.number("rating"), form.text("act")
    if not who.is_event:
        add = form.adder("intents", "intent", partial(blank.intent, w))
        intents = form.items("intents", lambda one: headline(form, one.name, str(one.rating)), intent, add)
        own = (
            intents,
            el("div.dials", form.number("scales")),
            form.lines("consequences", form.label("suffered")),
        )
    return form.text("name"), form.text("concept", form.label("about")), form.portrait(), in_this_scene, own


def conflict(scene: Form) -> Child:
    w, setup = scene.w, scene.part

    def member(form: Form) -> Child:
        who = form.part
        others = {
            one.team: w("elision.cast.ally", who=one.name) for one in reversed(setup.cast) if one is not who
        }
        side = form.choose(
            "side",
            form.label("takes_part"),
            [("", w("elision.cast.alone")), *others.items()],
            who.team if who.team in others else "",
            lambda team: form.changes(side=team or blank.new_id()),
        )

        def ready() -> Child:
            return form.text("wins"), form.lines("suffers"), form.number("modifier", show=signed)

        return (
            lornan_sheet(form, side),
            el("div.folds", fold(f"{form.key}:ready", w("build.ready"), ready)),
            copy_and_keep(scene, form, who.but(side=None, wins=None)),
        )

    def in_a_line(who: Character) -> Child:
        intents = (f"{w.text(one.name)} {one.rating}" for one in who.intents)
        return headline(
            scene, who.name, w("elision.cast.event", rating=who.rating) if who.rating else ", ".join(intents)
        )

    def read_as(reading: Reading) -> None:
        scene.put(reading=reading)

    adders = (
        scene.adder("cast", role, partial(blank.lornan_character, role, w)) for role in ("character", "event")
    )
    reading = w("reading.title"), " ", el("small", summary(setup.reading, w))
    return (
        scene.text("stake"),
        scene.flags("deadly"),
        scene.pick("caller", names(one for one in setup.cast if not one.is_event), "first"),
        scene.items(
            "cast",
            in_a_line,
            member,
            adders,
            from_the_shelf(scene, Character, lambda who: who | {"side": None}),
        ),
        el(
            "div.folds",
            fold("edit:reading", reading, lambda: switches("edit:reading", setup.reading, read_as, w)),
        ),
    )


def actions(scene: Form) -> Child:
    w, intents = scene.w, scene.part.character.intents

    def task(form: Form) -> Child:
        dials = el("div.dials", form.number("target"), form.pick("intent", names(intents)))
        return form.text("name"), form.text("text"), dials, form.text("success"), form.text("failure")

    def new(n: int) -> blank.Data:
        told = dict.fromkeys(("text", "success", "failure"), w("new.text"))
        return blank.named("stage", w, n, target=USUAL_TARGET, intent=intents[0].id, **told)

    tasks = scene.items(
        "tasks",
        lambda one: headline(scene, one.name, str(one.target)),
        task,
        scene.adder("tasks", "task", new),
    )
    return lornan_sheet(scene.at("character")), tasks
