"""The book's pictures, as a table shows them: vignettes, portraits and icons."""

from collections.abc import Mapping
from typing import Protocol

from rpgcore.pictures import Portrait, Vignette
from rpgcore.text import Text
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.site import Picture
from widgets.runtime.wording import Wording

STORM_STAGES = ("course", "rigging", "passengers")
LOOKS = {None: "open", True: "done", False: "failed"}


class Portrayed(Protocol):
    @property
    def name(self) -> Text: ...

    @property
    def portrait(self) -> Portrait | None: ...


def image(name: str, said: str = "", style: str = "") -> Node:
    """One that says nothing is passed over by screen readers."""
    return el(f"img.{style}", loading="lazy", alt=said, src=Picture(name), key=f"picture:{name}")


def vignette(name: Vignette | None, w: Wording) -> Node | None:
    if name == "storm-ship":
        return storm_ship({}, w)
    return name and el("div.vignette", image(f"scenes/{name}", w(f"picture.{name}")))


def storm_ship(done: Mapping[str, bool], w: Wording, is_over: bool = False) -> Node:
    """It has a layer for each stage, which shows whether that stage is still open, done or failed."""
    course, rigging, passengers = (f"{stage}-{LOOKS[done.get(stage)]}" for stage in STORM_STAGES)
    layers, sea = ["sky-storm", course, rigging, passengers], ["sea-storm"]
    if is_over:
        layers[0], sea = "sky-dawn", ["sea-calm"]
        # A ship with no mast and no bearing reaches no island. She drifts or, with a riot aboard, is wrecked.
        if (course, rigging) == ("course-failed", "rigging-failed"):
            layers.remove(course)
            if passengers == "passengers-failed":
                layers, sea = ["shipwreck"], []
    said = " ".join(w(f"storm.{layer}") for layer in layers)
    images = (image(f"storm-ship/{layer}") for layer in layers + sea)
    return el("div.vignette", images, role="img", aria_label=said)


def portrait(who: Portrayed, w: Wording, described: bool = False) -> Node:
    """Someone with no portrait gets their initial. Beside a name, neither needs to be `described`."""
    if who.portrait is None:
        initial = next((one for one in w.grammar.without_article(w.as_typed(who.name)) if one.isalnum()), "?")
        return el("span.portrait", data_initial=initial.upper(), aria_hidden="true")
    return image(f"portraits/{who.portrait}", w(f"portrait.{who.portrait}") if described else "", "portrait")


def with_icon(name: str, label: Child) -> Child:
    """`name` is an action, an approach or an outcome. Its icon always stands before its name."""
    return el("span.icon", data_icon=name, aria_hidden="true"), label


def finale(picture: Node | None, label: str, title: str, tale: str = "", heading: str = "h4") -> Node:
    """The last page of a story: its picture, its title and how it ended, before any bookkeeping."""
    return el(
        "div.finale",
        picture,
        el("p.label", label),
        el(heading, title),
        el("p.tale", tale) if tale else None,
    )
