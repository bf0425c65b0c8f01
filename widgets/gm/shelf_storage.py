"""Keeps the GM's shelf in the browser, in step with their other tabs, and opens links to scenes."""

import json
from contextlib import suppress
from dataclasses import asdict, fields
from typing import TYPE_CHECKING

from rpgcore.files import links
from widgets.gm.arrivals import open_link
from widgets.gm.gm_view import TABS, GmView
from widgets.gm.stored_shelf import Damaged, entry_from
from widgets.parts.drafts import Manner
from widgets.parts.splices import Splices
from widgets.runtime.notices import Notice
from widgets.runtime.view import Message, Storage

if TYPE_CHECKING:
    from widgets.gm.players_window import PlayersWindow


class ShelfStorage(Storage):
    def __init__(self, view: GmView) -> None:
        self._view = view
        # The number of the last change in another tab that the browser has reported.
        self._news = 0
        # Where the reader was, as the browser last stored it.
        self._bookmark: str | None = None
        self._link_opened = False
        self._splices = Splices()
        self._window: PlayersWindow | None = None

    def settings(self) -> Message:
        return {"shelf": True}

    def note(self, message: Message) -> None:
        """The shelf is loaded here so that a bad link, which comes in the same message, can't undo that."""
        view = self._view
        if message["type"] == "shelved":
            self._news = message["news"]
        elif message["type"] == "whole":
            self._splices = self._splices.without(name := message["name"])
            view.shelf = view.shelf.with_entries({name: view.shelf.entries.get(name)})
        elif message["type"] == "open":
            self._news, self._splices = 0, Splices.for_page(message)
            view.shelf = view.shelf.as_found(
                {name: entry_from(text) for name, text in message.get("shelf", {}).items()}
            )
            view.backed_up = message.get("backed_up") is True

    def act(self, message: Message) -> None:
        view = self._view
        match message["type"]:
            case "open" | "link" if links.holds_a_scene(fragment := message.get("fragment", "")):
                self._link_opened = open_link(view, fragment)
                if view.players_page:
                    self._return_to(message.get("view"), only=view.draft.in_hand)
            case "open" if not view.context.is_open:
                self._return_to(message.get("view"), hung=message.get("hung") is True)
            case "link" if view.players_page:
                view.take(None)
            case "window" if message.get("is_blocked"):
                view.notify(Notice(view.w("screen.blocked")))
            case "window":
                from widgets.gm.players_window import PlayersWindow  # few visits open it

                self._window = PlayersWindow(view) if message.get("is_open") is True else None
            case "shelved":
                view.follow_other_tab(message["name"], message["text"])
            case "clash" if not isinstance(mine := entry_from(message["text"]), Damaged):
                view.take(view.add(mine), view.draft.tab, players_page=view.players_page)
                view.notify(Notice(view.w("shelf.clash"), "info"))

    def to_write(self) -> Message:
        view = self._view
        view.shelf, changed = view.shelf.written()
        shelve = {}
        for name, text in changed.items():
            self._splices, shelve[name] = self._splices.sending(name, text)
        switches = view.table.switches() if view.table and not view.table.guided else {}
        switches |= {"players_view": False} if view.players_page else {}
        switches = {"real_dice": view.uses_real_dice, **asdict(view.manner)} | switches
        bookmark = json.dumps({"name": view.draft.in_hand, "tab": view.draft.tab, "switches": switches})
        writing = {
            "shelve": shelve,
            "seen": self._news,
            "view": bookmark if bookmark != self._bookmark else None,
            "in_hand": view.draft.in_hand,
            "link_opened": self._link_opened,
        }
        self._bookmark, self._link_opened = bookmark, False
        return writing | ({"window": drawing} if self._window and (drawing := self._window.drawing()) else {})

    def _return_to(self, bookmark: object, *, only: str | None = None, hung: bool = False) -> None:
        view = self._view
        # Where the reader was is only a convenience, so a damaged record of it is passed over.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            was = json.loads(str(bookmark))
            if (
                was["name"] not in view.shelf.things
                or was["tab"] not in TABS
                or only not in (None, was["name"])
            ):
                return
            if hung:
                # Opening it again unasked could lock the GM out of their table on every visit.
                offer = view.w("shelf.try_again"), lambda: view.take(was["name"], was["tab"])
                view.notify(Notice(view.w("shelf.hung"), "info", offer=offer))
                return
            if only is None:
                view.uses_real_dice = was["switches"].get("real_dice") is True
                view.manner = Manner(*(was["switches"].get(one.name) is True for one in fields(Manner)))
                view.take(was["name"], was["tab"])
            if view.table and not view.table.guided:
                view.table.set_switches(was["switches"])
