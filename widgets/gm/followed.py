"""Tells the GM what else an edit has changed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from rpgcore.files.differences import value_at
from rpgcore.files.editing import Changes, Edited
from rpgcore.files.writing import plain_data
from rpgcore.text import Text, Translations
from widgets.runtime.wording import Wording

LISTS_WITHOUT_IDS = (("compels",), ("endings",))


def what_followed(edited: Edited[Any], following: Changes, w: Wording) -> str:
    if not (edited.followed or following):
        return ""
    data = plain_data(edited.model)
    gone: Counter[str] = Counter()
    added: list[Text] = []
    # By sentence: whom or what it is about.
    changed: defaultdict[str, list[Text]] = defaultdict(list)
    for path, before, after, at in edited.followed:
        if at is not None and after is not None:
            added.append(_name(after))
        elif at is not None or path in LISTS_WITHOUT_IDS:
            gone[path[0]] += 1 if at is not None else len(before or ()) - len(after or ())
        else:
            owner = next(one for n in reversed(range(len(path))) if _name(one := value_at(data, path[:n])))
            changed[_label(data, path[-1], after, w)].append(_name(owner))
    for label, about in _inside_lists(edited, following):
        changed[w("build.followed.field", field=w(label))].append(about)
    said = []
    if gone := +gone:
        said.append(
            w("build.also_gone", what=w.listing(w(f"build.gone.{name}", n=n) for name, n in gone.items()))
        )
    if added:
        said.append(w("build.also_added", what=w.quoted_listing(added)))
    said += (
        w("build.also_changed", what=what, names=w.quoted_listing(dict.fromkeys(who)))
        for what, who in changed.items()
    )
    return " ".join(said)


def _label(data: object, field: str, after: object, w: Wording) -> str:
    if field == "zone":
        return w("build.followed.zone", zone=_name(value_at(data, ("zones", str(after)))))
    return w.phrases.get(f"build.followed.{field}") or w("build.followed.field", field=w(f"field.{field}"))


def _inside_lists(edited: Edited[Any], following: Changes) -> Iterator[tuple[str, Text]]:
    """Compels and endings have no ids, so a difference holds their whole list. This looks inside it."""
    for path, before, after, _ in edited.differences:
        if path not in LISTS_WITHOUT_IDS or not (before and after):
            continue
        for _, at, field in (place for place in following if place[:1] == path):
            if before[at].get(field) != after[at].get(field):
                yield f"field.{field}", _name(after[at])
        if any(one.path == path for one in edited.followed):
            proposed = [_name(one) for one in before if "by" in one]
            yield from (
                ("field.proposer", _name(one)) for one in after if "by" not in one and _name(one) in proposed
            )


def _name(thing: object) -> Text:
    """A compel has no name, so it goes by its text."""
    fields = thing if isinstance(thing, dict) else {}
    name = fields.get("name") or fields.get("title") or fields.get("text", "")
    return Translations(name) if isinstance(name, dict) else name
