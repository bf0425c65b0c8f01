"""What every table of play shares: moves, undo and redo, the log, and the autosave."""

import hashlib
from collections.abc import Iterable
from itertools import islice
from typing import Any, ClassVar, Generic

from rpgcore.history import History, Step
from rpgcore.rules import Event
from rpgcore.scene import MoveT, Scene, SomeMove, StateT
from rpgcore.scene_files import NewerScene, UnreadableScene, dump_save, load_save
from widgets.controls import button, toggle
from widgets.log import Entry, log_view
from widgets.markup import Child, Node, el
from widgets.widget import Message, Notice, Widget

LOG_PAGE = 20


class Table(Widget, Generic[StateT, MoveT]):
    plays: ClassVar[type[Scene[Any, Any]]]
    # Switches that the browser remembers beside the scene.
    switches: tuple[str, ...] = ("real_dice",)

    def __init__(self, scene: Scene[StateT, MoveT], language: str, log_length: int) -> None:
        if not isinstance(scene, self.plays):
            kind = self.plays.model_fields["kind"].default
            raise ValueError(f"{type(self).__name__} plays a scene of kind {kind!r}, not {scene!r}")
        self.scene: Scene[StateT, MoveT] = scene
        self.history = History.of(scene)
        self.real_dice = False
        self.log_length = log_length
        self._opened = False
        self._unsaved = False
        # The history that the browser holds, and a save to be set aside before anything overwrites it.
        self._stored = self.history
        self._keep: str | None = None
        super().__init__(language, save_key=f"rulebook:scene:{scene.id}")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} ({self.w.language}): {self.w.text(self.scene.title)}>"

    @property
    def setup(self) -> Scene[StateT, MoveT]:
        """The scene being played. A saved game brings its own."""
        return self.history.setup

    def tell(self, event: Event) -> Entry:
        raise NotImplementedError

    def shows(self, event: Event) -> bool:
        return True

    def moved(self) -> None:
        """The position has changed: drop whatever was half chosen for the old one."""

    def play(self, move: MoveT) -> None:
        self._go_to(self.history.play(move))

    def legal(self, moves: Iterable[SomeMove]) -> list[SomeMove]:
        return self.setup.legal(self.history.state, moves)

    def move_button(self, key: str, label: Child, move: MoveT, style: str = "") -> Node:
        return button(key, label, lambda: self.play(move), style=style, is_move=True)

    def new_game(self) -> History[StateT, MoveT]:
        return History.of(self.scene.but(seed=None))

    def start_again(self) -> None:
        last_game = self.history
        self._go_to(self.new_game())
        if last_game.steps or last_game.undone:
            offer = self.w("table.bring_back"), lambda: self._go_to(last_game)
            self.notice = Notice(self.w("table.started_again"), kind="info", offer=offer)

    def heading(self, style: str = "") -> Node:
        setup, w = self.setup, self.w
        intro = el("p.story", w.text(setup.intro)) if setup.intro else None
        return el("div", el(f"h3.{style}", w.text(setup.title)), intro)

    def desk(self, body: Child) -> Node:
        """The one thing being asked now."""
        return el("div.desk", body, data_landing=True, tabindex=-1)

    def play_again(self) -> Node:
        again = button("replay", self.w("closing.again"), self.start_again, style="primary", is_move=True)
        return el("div.actions", again)

    def toolbar(self, *, can_start_again: bool = True, has_dice: bool = True) -> Node:
        w = self.w
        undo = button(
            "undo", w("table.undo"), self._undo, style="quiet", enabled=self.last_seen() is not None
        )
        redo = button("redo", w("table.redo"), self._redo, style="quiet", enabled=bool(self._next_seen()))
        again = button("again", w("table.again"), self.start_again, style="quiet", is_move=True)
        return el(
            "div.toolbar",
            undo,
            redo,
            again if can_start_again else None,
            toggle("real-dice", w("table.real_dice"), self.real_dice, self.use_real_dice)
            if has_dice
            else None,
            el("p.unsaved", w("save.failed"), role="alert") if self._unsaved else None,
        )

    def use_real_dice(self, real: bool) -> None:
        self.real_dice = real

    def log_view(self) -> Node:
        events = list(islice(filter(self.shows, self.history.latest_events()), self.log_length + 1))
        entries = [self.tell(event) for event in events[: self.log_length]]
        earlier = self._show_earlier if len(events) > self.log_length else None
        spoken = " ".join((entries[0].sentence, entries[0].arithmetic)) if entries else ""
        return el("div", log_view(entries, earlier, self.w), el("p.spoken", spoken, role="status"))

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
                self._restore(message.get("save"))
            case "stored":
                self._restore(message["save"])
            case "unsaved":
                self._unsaved = message["failed"] is True
            case _:
                super().handle(message)

    def drawing(self) -> Message:
        drawing = super().drawing()
        drawing["switches"] = {name: getattr(self, name) for name in self.switches}
        if self._keep is not None:
            name = hashlib.sha256(self._keep.encode(errors="replace")).hexdigest()[:12]
            drawing["keep"] = {"name": name, "save": self._keep}
        if self.history is not self._stored:
            drawing["save"] = dump_save(self.history.scene)
        self._stored, self._keep = self.history, None
        return drawing

    def _go_to(self, history: History[StateT, MoveT]) -> None:
        self.history = history
        self.position += 1
        self.moved()

    def _show_earlier(self) -> None:
        self.log_length += LOG_PAGE

    def _in_sight(self, step: Step[StateT, MoveT]) -> bool:
        return any(map(self.shows, step.events))

    # Undo and redo count only the moves that this view shows, so they neither betray nor lose the others.
    def last_seen(self) -> int | None:
        steps = self.history.steps
        return next((at for at in reversed(range(len(steps))) if self._in_sight(steps[at])), None)

    def _next_seen(self) -> list[int]:
        return list(islice((at for at, step in enumerate(self.history.undone) if self._in_sight(step)), 2))

    def _undo(self) -> None:
        if (at := self.last_seen()) is not None:
            self._go_to(self.history.taking_back(at))

    def _redo(self) -> None:
        history = self.history
        self._go_to(history.at(len(history.steps) + [*self._next_seen(), len(history.undone)][1]))

    def _restore(self, save: str | None) -> None:
        if save is None:
            return
        try:
            scene = load_save(save)
            if not isinstance(scene, type(self.scene)):
                raise UnreadableScene("another kind of scene")
        except UnreadableScene as error:
            self._set_aside(
                save, self.w("save.newer" if isinstance(error, NewerScene) else "save.unreadable")
            )
            return
        self._stored = History.of(scene)
        self._go_to(self._stored)
        if refused := self._stored.cut_short:
            replayed = len(self._stored.steps) + len(self._stored.undone)
            self._set_aside(save, self.w("save.cut_short", n=replayed + 1, reason=self.reason(refused)))
        else:
            self._keep = None

    def _set_aside(self, save: str, why: str) -> None:
        download = {"type": "download", "name": f"{self.scene.id}.json", "text": save}
        self.notice = Notice(why, kind="info", offer=(self.w("save.download"), lambda: self.send(download)))
