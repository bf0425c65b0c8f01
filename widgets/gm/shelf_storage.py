"""Keeps the GM's shelf in the browser, in step with their other tabs, and opens links to scenes."""

import json
from contextlib import suppress

from rpgcore.files import links
from widgets.gm.gm_view import TABS, GmView
from widgets.gm.stored_shelf import Damaged, entry_from
from widgets.runtime.notices import Notice
from widgets.runtime.view import Message, Storage


class ShelfStorage(Storage):
    def __init__(self, view: GmView) -> None:
        self._view = view
        # The number of the last change in another tab that the browser has reported.
        self._news = 0
        # Where the reader was, as the browser last stored it.
        self._bookmark: str | None = None
        self._link_opened = False

    def settings(self) -> Message:
        return {"shelf": True}

    def note(self, message: Message) -> None:
        """The shelf is loaded here so that a bad link, which comes in the same message, can't undo that."""
        view = self._view
        if message["type"] == "shelved":
            self._news = message["news"]
        elif message["type"] == "open":
            self._news = 0
            for name, text in message.get("shelf", {}).items():
                view.shelf = view.shelf.as_found(name, entry_from(text))
            if not view.context.is_open:
                self._return_to(message.get("view"))

    def act(self, message: Message) -> None:
        view = self._view
        match message["type"]:
            case "open" | "link" if links.holds_a_scene(fragment := message.get("fragment", "")):
                view.open_link(fragment)
                self._link_opened = True
            case "shelved":
                view.follow_other_tab(message["name"], message["text"])
            case "clash" if not isinstance(mine := entry_from(message["text"]), Damaged):
                view.take(view.add(mine), view.draft.tab)
                view.notify(Notice(view.w("shelf.clash"), "info"))

    def to_write(self) -> Message:
        view = self._view
        view.shelf, changed = view.shelf.written()
        switches = view.table.switches() if view.table else {}
        bookmark = json.dumps({"name": view.draft.in_hand, "tab": view.draft.tab, "switches": switches})
        writing = {
            "shelve": changed,
            "seen": self._news,
            "view": bookmark if bookmark != self._bookmark else None,
            "link_opened": self._link_opened,
        }
        self._bookmark, self._link_opened = bookmark, False
        return writing

    def _return_to(self, bookmark: object) -> None:
        view = self._view
        # Where the reader was is only a convenience, so a damaged record of it is passed over.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            was = json.loads(str(bookmark))
            if was["name"] in view.shelf.things and was["tab"] in TABS:
                view.take(was["name"], was["tab"])
                if view.table:
                    view.table.set_switches(was["switches"])
