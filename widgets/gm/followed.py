"""Tells the GM what else an edit has changed."""

from collections import Counter, defaultdict
from typing import Any

from rpgcore.files.differences import value_at
from rpgcore.files.editing import Edited
from rpgcore.files.writing import plain_data
from rpgcore.text import Text, Translations
from widgets.runtime.wording import Wording


def what_followed(edited: Edited[Any], w: Wording) -> str:
    if not edited.followed:
        return ""
    data = plain_data(edited.model)
    gone: Counter[str] = Counter()
    added: list[Text] = []
    # By sentence: whom or what it is about.
    changed: defaultdict[str, list[Text]] = defaultdict(list)
    for path, before, after, at in edited.followed:
        if at is not None and after is not None:
            added.append(_name(after))
        elif at is not None or path in (("compels",), ("endings",)):
            gone[path[0]] += 1 if at is not None else len(before or ()) - len(after or ())
            if at is None and _proposers(before) - _proposers(after) and len(before) == len(after):
                changed[w("field.proposer")].append(_name(data))
        else:
            owner = next(one for n in reversed(range(len(path))) if _name(one := value_at(data, path[:n])))
            changed[_label(data, path[-1], after, w)].append(_name(owner))
    said = []
    if gone := +gone:
        said.append(
            w("build.also_gone", what=w.listing(w(f"build.gone.{name}", n=n) for name, n in gone.items()))
        )
    if added:
        said.append(w("build.also_added", what=w.listing(added)))
    said += (
        w("build.also_changed", what=what, who=w.listing(dict.fromkeys(who))) for what, who in changed.items()
    )
    return " ".join(said)


def _label(data: object, field: str, after: object, w: Wording) -> str:
    if field == "zone":
        return w("build.followed.zone", zone=_name(value_at(data, ("zones", str(after)))))
    return w.phrases.get(f"build.followed.{field}") or w("build.followed.field", field=w(f"field.{field}"))


def _proposers(compels: list[dict[str, object]] | None) -> set[object]:
    return {one.get("by") for one in compels or ()}


def _name(thing: object) -> Text:
    name = thing.get("name") or thing.get("title", "") if isinstance(thing, dict) else ""
    return Translations(name) if isinstance(name, dict) else name
