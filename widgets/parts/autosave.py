"""Keeps one thing in the browser as it changes, and never overwrites a save that it couldn't read."""

import hashlib
from collections.abc import Mapping
from typing import Protocol

from rpgcore.flaws import Unreadable
from widgets.parts.splices import Splices
from widgets.runtime.notices import Notice
from widgets.runtime.view import Context, Message, Storage


class Saved(Protocol):
    def savable(self) -> object:
        """What is to be saved. It is written whenever this gives a new object."""

    def dump(self) -> str: ...

    def restore(self, save: str) -> str | None:
        """Raises Unreadable. If only part of the save could be restored, this returns the reason."""

    def reconcile(self, lost: str) -> None:
        """Another tab saved at the same moment, and its save stands. This is the one that it overwrote."""


class Switches(Protocol):
    """Preferences that the browser remembers for each tab, beside the save."""

    def switches(self) -> dict[str, bool]: ...

    def set_switches(self, switches: Mapping[str, object]) -> None: ...


class Autosave(Storage):
    def __init__(self, context: Context, key: str, saved: Saved, switches: Switches | None = None) -> None:
        self._context, self._key, self._saved, self._switches = context, key, saved, switches
        # What the browser holds now.
        self._stored = saved.savable()
        # A save that the browser must copy to another key before anything overwrites it.
        self._to_keep: str | None = None
        # The number of the last save from another tab that the browser has reported.
        self._news = 0
        self._splices = Splices()

    def settings(self) -> Message:
        return {"save": f"rulebook:{self._key}"}

    def note(self, message: Message) -> None:
        self._news = 0 if message["type"] == "open" else message.get("news", self._news)
        self._context.sheets = message.get("sheets", self._context.sheets)
        if message["type"] == "open":
            self._splices = Splices.for_page(message)
        elif message["type"] == "whole":
            self._splices, self._stored = self._splices.without("save"), object()
        if self._brings_a_save(message):
            # Until it has opened whole, assume that it won't. Then even a crash in opening it loses nothing.
            self._to_keep = message.get("save")

    def act(self, message: Message) -> None:
        if message["type"] == "clash":
            self._saved.reconcile(message["save"])
        if not self._brings_a_save(message):
            return
        if self._switches and message["type"] == "open":
            self._switches.set_switches(message.get("switches", {}))
        if message.get("save") is not None:
            self._open(message["save"])

    def to_write(self) -> Message:
        writing: Message = {"switches": self._switches.switches()} if self._switches else {}
        if self._to_keep is not None:
            name = hashlib.sha256(self._to_keep.encode(errors="replace")).hexdigest()[:12]
            writing["keep"] = {"name": name, "save": self._to_keep}
        if self._saved.savable() is not self._stored:
            self._splices, save = self._splices.sending("save", self._saved.dump())
            writing |= {"save": save, "seen": self._news}
        self._stored, self._to_keep = self._saved.savable(), None
        return writing

    def _brings_a_save(self, message: Message) -> bool:
        """A widget that is shown a second time is opened again, but then the view is ahead of its save."""
        return bool(message["type"] == "stored" or (message["type"] == "open" and not self._context.is_open))

    def _open(self, save: str) -> None:
        context, w = self._context, self._context.w
        try:
            short = self._saved.restore(save)
            why = short and f"{short} {w('save.copy_kept')}"
        except Unreadable as error:
            why = w("save.newer" if error.is_newer else "save.unreadable")
        self._stored = self._saved.savable()
        if why:
            name = f"{self._key.rpartition(':')[2]}.json"
            context.notice = Notice(
                why, "info", offer=(w("save.download"), lambda: context.download(name, save))
            )
        else:
            self._to_keep = None
