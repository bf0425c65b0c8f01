"""The GM's table as one reader has it: what is on their shelf, and what they have in hand."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from rpgcore.files import links
from rpgcore.files.fari import Import
from rpgcore.files.opening import open_file
from rpgcore.files.saves import AnyScene
from rpgcore.files.shelf import Kept, KeptScene, things_on
from rpgcore.history import History
from rpgcore.scene import Scene
from widgets.gm.edits import Draft
from widgets.gm.stored_shelf import Damaged, Stock, entry_from, new_name
from widgets.gm.trial import Trial
from widgets.hosts.jupyter import Message, Notice, Widget
from widgets.parts.refusals import cut_short
from widgets.parts.table import Table
from widgets.tables import TABLES

TABS = ("shelf", "build", "rehearse", "play", "send")


class Seat(Widget):
    def __init__(self, examples: Sequence[Scene[Any, Any]], language: str) -> None:
        if not all(isinstance(one, AnyScene) for one in examples):
            raise ValueError(f"GmTable takes a list of scenes to offer as examples, not {examples!r}")
        self.examples = [one for one in examples if isinstance(one, AnyScene)]
        self.stock = Stock()
        self.in_hand: str | None = None
        self.tab = "shelf"
        self.table: Table[Any, Any] | None = None
        self.draft = Draft()
        self.trial = Trial()
        self.imports: dict[str, Import] = {}
        self.rested = False
        self.unsaved = False
        self.backed_up = False
        self._opened = self._link_opened = False
        self._news = 0
        self._view: str | None = None
        super().__init__(language, shelf=True)

    @property
    def thing(self) -> Kept | None:
        entry = self.stock.entries.get(self.in_hand or "")
        return None if isinstance(entry, Damaged) else entry

    def guests(self) -> Iterable[Widget | None]:
        return self.table, self.trial.replay

    def shelve(self, name: str, entry: Kept | Damaged | None) -> None:
        self.stock, self.backed_up = self.stock.with_entry(name, entry), False

    def add(self, thing: Kept) -> str:
        """Never in place of anything. What is on the shelf already is not added twice."""
        name = next((name for name, one in self.stock.things.items() if one == thing), None)
        if name is None:
            self.shelve(name := new_name(), thing)
        return name

    def take(self, name: str | None, tab: str = "build") -> None:
        if name != self.in_hand:
            self.in_hand, self.draft, self.trial, self.table = name, Draft(), Trial(), None
            self._lay_table()
        self.tab = "shelf" if self.thing is None else tab if self.table else "build"
        self.position += 1

    def revise(self, thing: Kept) -> None:
        """Put a new version in place of the thing in hand."""
        assert self.in_hand
        self.shelve(self.in_hand, thing)
        self._lay_table()

    def open_file(self, name: str, file: bytes) -> None:
        opened = open_file(file)
        names = [self.add(thing) for thing in reversed(things_on(opened.shelf))][::-1]
        self.imports = self.imports | dict(zip(names, opened.imports, strict=False))
        said = (
            self.w("keep.opened", name=name)
            if len(names) == 1
            else self.w("shelf.restored", name=name, n=len(names))
        )
        self.notice = Notice(said, kind="info")
        is_played = opened.scene and opened.scene.moves
        self.take(names[0] if len(names) == 1 else None, "play" if is_played else "build")

    def receive(self, message: Message) -> None:
        # Set out here, these outlast a rollback: a bad link must not cost the reader their shelf.
        if message["type"] == "shelved":
            self._news = message["news"]
        elif message["type"] == "open":
            self._news = 0
            self._load(message.get("shelf", {}), message.get("view"))
            self.home = message.get("home")
        super().receive(message)

    def handle(self, message: Message) -> None:
        history = self.table and self.table.history
        match message["type"]:
            case "open" | "link":
                self._follow(message.get("fragment", ""))
            case "shelved":
                self._hear(message["name"], message["text"])
            case "clash" if not isinstance(mine := entry_from(message["text"]), Damaged):
                self.take(self.add(mine), self.tab)
                self.notice = Notice(self.w("shelf.clash"), kind="info")
            case "unsaved":
                self.unsaved = message["failed"] is True
            case _:
                table = self.table
                super().handle(message)
                if table and table is self.table and table.history is not history:
                    self._keep_game(table)

    def drawing(self) -> Message:
        drawing = super().drawing()
        self.stock, drawing["shelve"] = self.stock.written()
        switches = {name: getattr(self.table, name) for name in self.table.switches} if self.table else {}
        view = json.dumps({"name": self.in_hand, "tab": self.tab, "switches": switches})
        drawing |= {
            "seen": self._news,
            "view": view if view != self._view else None,
            "link_opened": self._link_opened,
        }
        self._view, self._link_opened = view, False
        return drawing

    def _load(self, shelf: dict[str, str], view: object) -> None:
        for name, text in shelf.items():
            self.stock = self.stock.as_found(name, entry_from(text))
        if self._opened:
            return
        self._opened = True
        # Where the reader was is only a convenience, so a damaged record of it is passed over.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            was = json.loads(str(view))
            if was["name"] in self.stock.things and was["tab"] in TABS:
                self.take(was["name"], was["tab"])
                for switch in self.table.switches if self.table else ():
                    setattr(self.table, switch, was["switches"].get(switch) is True)

    def _follow(self, fragment: str) -> None:
        if links.holds_a_scene(fragment):
            kept = KeptScene(scene=links.unpack(fragment))
            self.notice = Notice(self.w("shelf.from_link"), kind="info")
            self.take(self.add(kept), "play")
            self._link_opened = True
            if self.table and "players_view" in self.table.switches:
                self.table.players_view = fragment.endswith(links.FOR_PLAYERS)

    def _hear(self, name: str, text: str | None) -> None:
        """Another tab has changed the shelf."""
        held = self.thing
        self.stock = self.stock.as_found(name, None if text is None else entry_from(text))
        if name != self.in_hand or held is None:
            return
        self.position += 1
        if self.thing is None:
            self.take(None)
            offer = self.w("shelf.put_back"), lambda: self.take(self.add(held))
            self.notice = Notice(self.w("shelf.gone_elsewhere"), kind="info", offer=offer)
        else:
            self.draft = self.draft._replace(past=())
            self._lay_table()

    def _keep_game(self, table: Table[Any, Any]) -> None:
        kept, scene = self.thing, table.history.scene
        assert self.in_hand
        assert isinstance(kept, KeptScene)
        assert isinstance(scene, AnyScene)
        self.shelve(
            self.in_hand, KeptScene(scene=scene, edited=None if kept.setup == table.setup else kept.setup)
        )

    def _lay_table(self) -> None:
        kept = self.thing
        if not isinstance(kept, KeptScene):
            self.table = None
            return
        history: History[Any, Any] = History.of(kept.scene)
        if self.table is None or not isinstance(kept.scene, self.table.plays):
            self.table = TABLES[kept.scene.kind].inside(self, kept.scene.without_play())
        # Starting again takes up the scene as it has been edited.
        self.table.scene = kept.setup if type(kept.setup) is type(kept.scene) else history.setup
        position = self.position
        self.table.go_to(history)
        # A field is sent as it loses the focus, and the click that took the focus must still count.
        self.position = position
        if said := cut_short(history, self.w):
            # Play goes on in a copy, so that the moves which were refused are never overwritten.
            self.in_hand = self.add(kept.but(scene=history.scene))
            self.notice = Notice(f"{said} {self.w('save.copy_kept')}", kind="info")
