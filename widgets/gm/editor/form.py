"""The fields for one part of a scene or sheet. Each takes effect as soon as it is left."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any, get_args

from rpgcore.files.editing import Changes
from rpgcore.flaws import Place
from rpgcore.pictures import Vignette
from rpgcore.text import Text
from widgets.gm.blank import Data
from widgets.gm.changes import change
from widgets.gm.gm_view import GmView
from widgets.parts.controls import button, dropdown, group, toggle
from widgets.parts.pictures import vignette
from widgets.parts.portrait_chooser import portrait_chooser
from widgets.runtime.markup import Child, Handler, Node, el

# These hold paragraphs, so Enter starts a new line in them.
PARAGRAPHS = ("intro", "notes", "text", "wins", "success", "failure")


class Form:
    def __init__(self, view: GmView, part: Any, place: Place = (), key: str = "edit") -> None:  # noqa: ANN401
        self.view, self.w, self.part, self.place, self.key = view, view.w, part, place, key

    def value(self, name: str) -> Any:  # noqa: ANN401 (whatever the field holds)
        return self.part.get(name) if isinstance(self.part, dict) else getattr(self.part, name)

    def at(self, name: str) -> "Form":
        return Form(self.view, self.value(name), (*self.place, name), f"{self.key}:{name}")

    def changes(self, **values: object) -> Changes:
        return {(*self.place, name): value for name, value in values.items()}

    def put(self, following: Changes | None = None, **values: object) -> bool:
        return change(
            self.view, f"{self.key}:{next(iter(values))}", self.changes(**values), following=following
        )

    def label(self, name: str) -> str:
        return self.w(f"field.{name}")

    def entry(
        self,
        name: str,
        label: str,
        shown: str,
        changes: Callable[[str], Changes],
        hint: str | None = None,
        lines: bool = False,
        following: Changes | None = None,
    ) -> Node:
        key = f"{self.key}:{name}"
        mistake = self.view.draft.edits.mistakes.get(key)

        def leave(typed: str) -> None:
            # Text that is left as it was keeps both its languages.
            if typed.strip() == shown:
                change(self.view, key, {})
            else:
                change(self.view, key, changes(typed.strip()), typed, following=following)

        box = el(
            "textarea",
            handler=Handler(leave),
            key=key,
            value=mistake.typed if mistake else shown,
            placeholder=hint,
            rows=1,
            autocomplete="off",
            data_lines=lines,
            aria_invalid=mistake and "true",
        )
        why = el("span.mistake", self.w.text(mistake.why), role="alert") if mistake else None
        return el("label.field", el("span.legend", label), box, why, key=f"field:{key}")

    def text(self, name: str, label: str | None = None, **also: object) -> Node:
        """`also` holds other fields that a change to this one resets."""
        shown = self.w.as_typed(self.value(name))
        return self.entry(
            name,
            label or self.label(name),
            shown,
            lambda typed: self.changes(**{name: typed or None}),
            lines=name in PARAGRAPHS,
            following=self.changes(**also),
        )

    def lines(self, name: str, label: str | None = None) -> Node:
        old = {" ".join(self.w.as_typed(one).split()): one for one in self.value(name)}

        def changes(typed: str) -> Changes:
            lines = filter(None, map(str.strip, typed.splitlines()))
            return self.changes(**{name: [old.get(line, line) for line in lines]})

        shown = "\n".join(" ".join(self.w.as_typed(one).split()) for one in self.value(name))
        return self.entry(
            name, label or self.label(name), shown, changes, self.w("build.one_a_line"), lines=True
        )

    def number(
        self, name: str, label: str | None = None, show: Callable[[int], str] = str, hint: str | None = None
    ) -> Node:
        shown = "" if self.value(name) is None else show(self.value(name))
        return self.entry(
            name, label or self.label(name), shown, lambda typed: self.changes(**{name: typed or None}), hint
        )

    def choose(
        self,
        name: str,
        label: str,
        options: Iterable[tuple[Any, Text]],
        chosen: object,
        changes: Callable[[Any], Changes],
        following: Callable[[Any], Changes] = lambda value: {},
    ) -> Node:
        key = f"{self.key}:{name}"
        listed = ((value, self.w.text(text)) for value, text in options)
        return dropdown(
            key,
            label,
            listed,
            chosen,
            lambda value: change(self.view, key, changes(value), following=following(value)),
        )

    def pick(
        self,
        name: str,
        options: Iterable[tuple[Any, Text]],
        none: str | None = None,
        label: str | None = None,
    ) -> Node:
        """`none` words the choice of leaving it empty, if it can be."""
        listed = [("", self.w(f"field.none.{none}")), *options] if none else options
        chosen = self.value(name) or ""
        return self.choose(
            name,
            label or self.label(name),
            listed,
            chosen,
            lambda value: self.changes(**{name: value or None}),
        )

    def picture(self) -> Child:
        names = ((one, self.w(f"picture_name.{one}")) for one in get_args(Vignette))
        return self.pick("picture", names, "picture"), vignette(self.part.picture, self.w)

    def portrait(self) -> Node:
        return portrait_chooser(f"{self.key}:portrait", self.part, lambda one: self.put(portrait=one), self.w)

    def flags(self, *names: str) -> Node:
        def flag(name: str) -> Node:
            return toggle(
                f"{self.key}:{name}",
                self.label(name),
                self.value(name),
                lambda on: self.put(None, **{name: on}),
            )

        return el("div.chips", map(flag, names))

    def ticks(
        self,
        name: str,
        options: Iterable[tuple[Any, Text]],
        label: str | None = None,
        against: str | None = None,
    ) -> Node | None:
        """Any of the options. One that is ticked here is unticked in the field `against`."""

        def tick(value: object, text: Text) -> Node:
            def switch(on: bool) -> None:
                rest = {
                    field: [one for one in self.value(field) if one != value]
                    for field in filter(None, (name, against))
                }
                ticked = rest.pop(name) + [value] * on
                self.put(self.changes(**rest), **{name: ticked})

            return toggle(f"{self.key}:{name}:{value}", self.w.text(text), value in self.value(name), switch)

        chips = [tick(value, text) for value, text in dict(options).items()]
        return group(label or self.label(name), chips, style="small") if chips else None

    def items(
        self,
        name: str,
        summary: Callable[[Any], Child],
        body: Callable[["Form"], Child],
        *adding: Child,
        title: str | None = None,
    ) -> Node:
        """A list, with one item unfolded at a time."""
        w, listing = self.w, f"{self.key}:{name}"
        unfolded = self.view.draft.edits.unfolded.get(listing)

        def item(at: int, part: Any) -> Node:  # noqa: ANN401
            key = f"{listing}:{getattr(part, 'id', at)}"
            is_open = key == unfolded

            def unfold() -> None:
                self.view.keep_edits(self.view.draft.edits.unfolding(listing, None if is_open else key))

            def remove() -> None:
                if change(
                    self.view, key if hasattr(part, "id") else listing, {(*self.place, name, at): None}
                ):
                    self.view.keep_edits(self.view.draft.edits.unfolding(listing, None))

            is_wrong = len(self.view.draft.edits.without_mistakes(key).mistakes) < len(
                self.view.draft.edits.mistakes
            )
            label = (
                summary(part),
                el("small.mistake", w("build.has_mistake")) if is_wrong and not is_open else None,
            )
            head = button(key, label, unfold, style="entry", aria_expanded=str(is_open).lower())
            if not is_open:
                return el("li", head, key=f"item:{key}")
            away = el(
                "div.actions",
                button(f"{key}:remove", w("build.remove_this"), remove, style="quiet", is_move=True),
            )
            fields = body(Form(self.view, part, (*self.place, name, at), key))
            return el("li.unfolded", head, el("div.stack.fields", fields, away), key=f"item:{key}")

        parts = self.value(name)
        return el(
            "div.listing",
            el("h4.label", title or w(f"build.list.{name}")),
            el("ul", (item(at, part) for at, part in enumerate(parts))) if parts else None,
            el("div.actions", adding),
            key=f"list:{listing}",
        )

    def append(self, name: str, new: Data, **also: object) -> None:
        parts: Sequence[object] = self.value(name)
        if change(self.view, "", self.changes(**{name: [*parts, new]}), following=self.changes(**also)):
            listing = f"{self.key}:{name}"
            self.view.keep_edits(
                self.view.draft.edits.unfolding(listing, f"{listing}:{new.get('id', len(parts))}")
            )

    def adder(self, name: str, what: str, new: Callable[[int], Data]) -> Node:
        """`new` is given the item's number."""

        def add() -> None:
            taken = [getattr(one, "name", None) for one in self.value(name)]
            made = map(new, count(len(taken) + 1))
            self.append(name, next(one for one in made if one.get("name", "") not in taken))

        return self.add_button(what, add)

    def add_button(self, what: str, press: Callable[[], None]) -> Node:
        return button(
            f"{self.key}:add:{what}", ("+ ", self.w(f"build.add.{what}")), press, style="small", is_move=True
        )


def names(parts: Iterable[Any]) -> list[tuple[str, Text]]:
    return [(one.id, one.name) for one in parts]


def headline(form: Form, name: Text, *notes: Text | None) -> Child:
    return el("b", form.w.text(name)), el("small", " · ".join(filter(None, map(form.w.text, notes))))
