"""What is on the GM's shelf, and what the browser has yet to be told."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from rpgcore.files.saves import dump_save, load_json
from rpgcore.files.shelf import Kept, Shelf, shelf_of, things_on
from rpgcore.flaws import Flaw, Unreadable


@dataclass(frozen=True)
class Damaged:
    """An entry that this version can't read. It is left just as it is."""

    text: str
    is_newer: bool


def entry_from(text: str) -> Kept | Damaged:
    try:
        things = things_on(load_json(text, Shelf))
        if len(things) != 1:
            raise Unreadable(Flaw("damaged"))
    except Unreadable as error:
        return Damaged(text, error.is_newer)
    return things[0]


def new_name() -> str:
    """Names sort by age, and two tabs never pick the same."""
    return f"{time.time_ns():x}{secrets.token_hex(3)}"


@dataclass(frozen=True)
class StoredShelf:
    entries: Mapping[str, Kept | Damaged] = field(default_factory=dict)
    changed: frozenset[str] = frozenset()

    @property
    def things(self) -> dict[str, Kept]:
        """The newest first."""
        listed = sorted(self.entries.items(), key=lambda pair: pair[0], reverse=True)
        return {name: one for name, one in listed if not isinstance(one, Damaged)}

    @property
    def damaged(self) -> dict[str, Damaged]:
        return {name: one for name, one in self.entries.items() if isinstance(one, Damaged)}

    def as_found(self, name: str, entry: Kept | Damaged | None) -> Self:
        """The browser already holds this. None is no entry."""
        entries = {**self.entries, name: entry}
        return replace(self, entries={name: one for name, one in entries.items() if one is not None})

    def with_entry(self, name: str, entry: Kept | Damaged | None) -> Self:
        return replace(self.as_found(name, entry), changed=self.changed | {name})

    def written(self) -> tuple[Self, dict[str, str | None]]:
        def text(entry: Kept | Damaged | None) -> str | None:
            if isinstance(entry, Damaged):
                return entry.text
            return None if entry is None else dump_save(shelf_of(entry))

        return replace(self, changed=frozenset()), {
            name: text(self.entries.get(name)) for name in self.changed
        }
