"""What every table of play shares: moves, undo and redo, the log, and the autosave."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, ClassVar, Generic

from rpgcore.files import links
from rpgcore.files.opening import open_scene
from rpgcore.files.saves import dump_save, load_save
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.history import History, Step
from rpgcore.rules import Event
from rpgcore.scene import MoveT, Scene, SomeMove, StateT
from widgets.hosts.jupyter import Notice
from widgets.hosts.notebook_site import GM_TABLE
from widgets.parts import sharing
from widgets.parts.autosave import Saving
from widgets.parts.controls import button, fold, toggle
from widgets.parts.log import Entry, log_view
from widgets.parts.refusals import cut_short
from widgets.runtime.markup import Child, Node, el

LOG_PAGE = 20


class Table(Saving, Generic[StateT, MoveT]):
    plays: ClassVar[type[Scene[Any, Any]]]
    switches: tuple[str, ...] = ("real_dice",)
    players_view = False
    # In a puzzle or a guided game: without the GM's tools, and with some first moves that can't be undone.
    guided = False
    given_moves = 0
    # In a puzzle, the only kinds of move on offer.
    puzzle_moves: tuple[str, ...] = ()
    # The last link made from this position, and whether links are to hold one language only.
    sent: sharing.Sent | None = None
    one_language = False

    def __init__(self, scene: Scene[StateT, MoveT], language: str, log_length: int) -> None:
        if not isinstance(scene, self.plays):
            kind = self.plays.model_fields["kind"].default
            raise ValueError(f"{type(self).__name__} plays a scene of kind {kind!r}, not {scene!r}")
        self.scene: Scene[StateT, MoveT] = scene
        self.history = History.of(scene)
        self.real_dice = False
        self.log_length = log_length
        super().__init__(language, f"scene:{scene.id}")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} ({self.w.language}): {self.w.text(self.scene.title)}>"

    @property
    def setup(self) -> Scene[StateT, MoveT]:
        """The scene being played. A saved game brings its own."""
        return self.history.setup

    @property
    def is_puzzle(self) -> bool:
        """A puzzle doesn't suggest its own solution, or lead on past it."""
        return bool(self.puzzle_moves)

    def tell(self, event: Event) -> Entry:
        raise NotImplementedError

    def shows(self, event: Event) -> bool:
        return True

    def moved(self) -> None:
        """The position has changed: drop whatever was half chosen for the old one."""

    def recast(self) -> None:
        """The scene may be another one: drop every choice that names a part of it."""

    def play(self, move: MoveT) -> None:
        self.go_to(self.history.play(move))

    def legal(self, moves: Iterable[SomeMove]) -> list[SomeMove]:
        return self.setup.legal(self.history.state, moves)

    def move_button(self, key: str, label: Child, move: MoveT, style: str = "") -> Node:
        return button(key, label, lambda: self.play(move), style=style, is_move=True)

    def new_game(self) -> History[StateT, MoveT]:
        is_uploaded = self.setup.id != self.scene.id
        return History.of(self.setup if is_uploaded else self.scene.but(seed=None))

    def start_again(self) -> None:
        fresh = self.new_game()
        said = self.w("table.back_at_start" if fresh.throws else "table.started_again")
        played = self.history.steps or self.history.undone
        self.replace_game(fresh, said if played else None)

    def replace_game(self, history: History[StateT, MoveT], said: str | None) -> None:
        last_game = self.history
        self.go_to(history)
        if said:
            offer = self.w("table.bring_back"), lambda: self.go_to(last_game)
            self.root.notice = Notice(said, kind="info", offer=offer)

    def open_file(self, name: str, file: bytes) -> None:
        w, scene = self.w, open_scene(file)
        if not isinstance(scene, self.plays):
            go = {"type": "go", "href": f"{GM_TABLE}#{links.pack(scene)}"}
            offer = (w("keep.gm_table"), lambda: self.send(go)) if self.home else None
            self.notice = Notice(
                w("keep.other_kind", name=name, kind=w(f"kind.{scene.kind}.name")), offer=offer
            )
            return
        if scene.id == self.scene.id and scene.without_play() != self.scene.without_play():
            scene = scene.but(id=f"my-{scene.id}"[:60])  # or starting again would bring back the example
        history: History[Any, Any] = History.of(scene)
        self.replace_game(
            history, " ".join(filter(None, (w("keep.opened", name=name), cut_short(history, w))))
        )

    def heading(self, style: str = "") -> Node:
        setup, w = self.setup, self.w
        intro = el("p.story", w.text(setup.intro)) if setup.intro else None
        return el("div", el(f"h3.{style}", w.text(setup.title)), intro)

    def desk(self, body: Child) -> Node:
        """The one thing being asked now."""
        return el("div.desk", self.root.on_desk(body), data_landing=True, tabindex=-1)

    def play_again(self) -> Child:
        if self.guided:
            return self.root.onward()
        again = button("replay", self.w("closing.again"), self.start_again, style="primary", is_move=True)
        return el("div.actions", again)

    def toolbar(self, *, can_start_again: bool = True, has_dice: bool = True) -> Node:
        w = self.w
        undo = button(
            "undo", w("table.undo"), self._undo, style="quiet", enabled=self.last_seen() is not None
        )
        redo = button("redo", w("table.redo"), self._redo, style="quiet", enabled=bool(self._next_seen()))
        again = button("again", w("table.again"), self.start_again, style="quiet", is_move=True)
        buttons = el(
            "div.toolbar",
            undo,
            redo,
            again if can_start_again else None,
            toggle("real-dice", w("table.real_dice"), self.real_dice, self.use_real_dice)
            if has_dice and not self.guided
            else None,
            self.unsaved_warning(),
        )
        return buttons if self.host else el("div", buttons, el("div.folds", self._keep_and_send()))

    def _keep_and_send(self) -> Node:
        w, example = self.w, None
        if self.setup.id != self.scene.id:
            example = button("keep:example", w("keep.example"), self._back_to_example, style="small")
        controls = sharing.to_gm_table(self), sharing.keeping(self), sharing.sending(self)
        return fold("keep", w("keep.title"), example and el("div.actions", example), controls, style="keep")

    def _back_to_example(self) -> None:
        self.replace_game(History.of(self.scene), self.w("keep.example_back"))

    def use_real_dice(self, real: bool) -> None:
        self.real_dice = real

    def log_view(self) -> Node:
        events = list(islice(filter(self.shows, self.history.latest_events()), self.log_length + 1))
        entries = [self.tell(event) for event in events[: self.log_length]]
        earlier = self._show_earlier if len(events) > self.log_length else None
        spoken = " ".join((entries[0].sentence, entries[0].arithmetic)) if entries else ""
        return el("div", log_view(entries, earlier, self.w), el("p.spoken", spoken, role="status"))

    def savable(self) -> object:
        return self.history

    def dump(self) -> str:
        return dump_save(self.history.scene)

    def restore(self, save: str) -> str | None:
        scene = load_save(save)
        if not isinstance(scene, self.plays):
            raise Unreadable(Flaw("damaged"))
        history: History[Any, Any] = History.of(scene)
        self.go_to(history)
        return cut_short(history, self.w)

    def go_to(self, history: History[StateT, MoveT]) -> None:
        if history.setup is not self.history.setup:
            self.recast()
        self.history, self.sent = history, None
        self.root.position += 1
        self.moved()

    def _show_earlier(self) -> None:
        self.log_length += LOG_PAGE

    def _in_sight(self, step: Step[StateT, MoveT]) -> bool:
        return any(map(self.shows, step.events))

    # Undo and redo count only the moves that this view shows, so they neither betray nor lose the others.
    def last_seen(self) -> int | None:
        steps = self.history.steps
        return next(
            (at for at in reversed(range(self.given_moves, len(steps))) if self._in_sight(steps[at])), None
        )

    def _next_seen(self) -> list[int]:
        return list(islice((at for at, step in enumerate(self.history.undone) if self._in_sight(step)), 2))

    def _undo(self) -> None:
        if (at := self.last_seen()) is not None:
            self.go_to(self.history.taking_back(at))

    def _redo(self) -> None:
        history = self.history
        self.go_to(history.at(len(history.steps) + [*self._next_seen(), len(history.undone)][1]))
