"""A widget that keeps something in the browser, and never overwrites what it couldn't read."""

import hashlib

from rpgcore.flaws import Unreadable
from widgets.hosts.jupyter import Message, Notice, Widget
from widgets.runtime.markup import Node, el


class Saving(Widget):
    # Switches that the browser remembers beside the save.
    switches: tuple[str, ...] = ()

    def __init__(self, language: str, key: str) -> None:
        self._key = key
        self._opened = self._unsaved = False
        # What the browser holds, and a save to be set aside before anything overwrites it.
        self._stored = self.savable()
        self._keep: str | None = None
        super().__init__(language, save=f"rulebook:{key}")

    def savable(self) -> object:
        """It is saved whenever this is a new object."""
        raise NotImplementedError

    def dump(self) -> str:
        raise NotImplementedError

    def restore(self, save: str) -> str | None:
        """Raises Unreadable. If only part of it could be restored, says why."""
        raise NotImplementedError

    def unsaved_warning(self) -> Node | None:
        return el("p.unsaved", self.w("save.failed"), role="alert") if self._unsaved else None

    def receive(self, message: Message) -> None:
        if message["type"] == "stored" or (message["type"] == "open" and not self._opened):
            # Until it has opened whole. Set out here, it outlasts a rollback.
            self._keep = message.get("save")
        super().receive(message)

    def handle(self, message: Message) -> None:
        match message["type"]:
            case "open" if not self._opened:
                self._opened = True
                for name in self.switches:
                    setattr(self, name, message.get("switches", {}).get(name) is True)
                self._open(message.get("save"))
            case "stored":
                self._open(message["save"])
            case "unsaved":
                self._unsaved = message["failed"] is True
        super().handle(message)

    def drawing(self) -> Message:
        drawing = super().drawing()
        if self.switches:
            drawing["switches"] = {name: getattr(self, name) for name in self.switches}
        if self._keep is not None:
            name = hashlib.sha256(self._keep.encode(errors="replace")).hexdigest()[:12]
            drawing["keep"] = {"name": name, "save": self._keep}
        if self.savable() is not self._stored:
            drawing["save"] = self.dump()
        self._stored, self._keep = self.savable(), None
        return drawing

    def _open(self, save: str | None) -> None:
        if save is None:
            return
        w = self.w
        try:
            short = self.restore(save)
            why = short and f"{short} {w('save.copy_kept')}"
        except Unreadable as error:
            why = w("save.newer" if error.is_newer else "save.unreadable")
        self._stored = self.savable()
        if why:
            name = f"{self._key.rpartition(':')[2]}.json"
            self.notice = Notice(
                why, kind="info", offer=(w("save.download"), lambda: self.download(name, save))
            )
        else:
            self._keep = None
