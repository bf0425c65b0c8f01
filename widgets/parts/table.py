"""What every table of play shares: a game, a draft and a viewer; undo and redo; the log; and the autosave."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar, cast

from rpgcore.files.saves import dump_save, load_save
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.game import Game
from rpgcore.history import History, Step
from rpgcore.kinds import AnyScene
from rpgcore.rules import Event, IllegalMove
from rpgcore.scene import MoveT, SomeMove, StateT
from rpgcore.text import Text
from widgets.parts.autosave import Autosave
from widgets.parts.controls import button
from widgets.parts.drafts import DiceEntry, Embedding, TableDraft
from widgets.parts.log import Entry, log_view
from widgets.parts.refusals import cut_short
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice
from widgets.runtime.view import Checkpoint, Context, Storage, View

LOG_PAGE = 20

SceneT = TypeVar("SceneT", bound=AnyScene)
TableDraftT = TypeVar("TableDraftT", bound=TableDraft)


class Table(View[TableDraftT], Generic[SceneT, StateT, MoveT, TableDraftT]):
    """The functions that draw a table are given its view, so the view is given their `layout` in turn."""

    accent = "fate"
    # The fields of the viewer that the browser remembers.
    remembered: ClassVar[tuple[str, ...]] = ("real_dice",)

    def __init__(
        self,
        context: Context,
        played: SceneT | Game[StateT, MoveT],
        layout: Callable[[Self], Child],
        embedding: Embedding | None = None,
    ) -> None:
        """Given a scene, it starts a game of its own. Given a game, it follows that one."""
        self.game: Game[StateT, MoveT] = played if isinstance(played, Game) else Game(History.of(played))
        self.is_embedded, self.embedding = embedding is not None, embedding or Embedding()
        self.viewer = self.embedding.viewer
        # What "Start again" goes back to. The scene in play may be another, from a file or a save.
        self.scene: AnyScene = self.embedding.starts_again_as or (
            self.setup if isinstance(played, Game) else played
        )
        self._layout: Callable[[Any], Child] = layout
        self._autosaves = not self.is_embedded and not isinstance(played, Game)
        self._laid_out = self._followed = self.history
        super().__init__(context, self.blank_draft())
        self.draft = self.draft_after_move(self.draft)
        self.game.watch(self._follow)

    # What each kind of table says for itself.

    @abstractmethod
    def blank_draft(self) -> TableDraftT: ...

    @abstractmethod
    def draft_after_move(self, draft: TableDraftT) -> TableDraftT:
        """What is left of a draft when the position has changed, by a move, an undo or a new game."""

    def draft_in_new_game(self, draft: TableDraftT) -> TableDraftT:
        """What is left of a draft when the scene may be another one, whose parts have other ids."""
        return self.blank_draft()

    @abstractmethod
    def tell(self, event: Event) -> Entry: ...

    def shows(self, event: Event) -> bool:
        return True

    @property
    def log_length(self) -> int:
        return 2

    # The game.

    def draw(self) -> Child:
        return self._layout(self)

    @property
    def history(self) -> History[StateT, MoveT]:
        return self.game.history

    @property
    def setup(self) -> SceneT:
        return cast(SceneT, self.game.history.setup)

    @property
    def state(self) -> StateT:
        return self.game.state

    @property
    def guided(self) -> bool:
        return self.embedding.guided

    @property
    def is_puzzle(self) -> bool:
        """A puzzle doesn't suggest its own solution, or lead on past it."""
        return bool(self.embedding.puzzle_moves)

    def play(self, move: MoveT) -> None:
        self.game.play(move)

    def roll(self, move: MoveT, *names: Text) -> None:
        """Play a move that takes dice. With real dice, it waits in the draft until they are entered."""
        if not self.viewer.real_dice:
            self.play(move)
            return
        self.history.play(move)  # an illegal move is refused now, before anyone picks up the dice
        self.choose(replace(self.draft, dice=DiceEntry(move, names)))

    def offered(self, moves: Iterable[SomeMove]) -> list[SomeMove]:
        """In a puzzle, only the moves that are part of it."""
        return [move for move in moves if not self.is_puzzle or move.move in self.embedding.puzzle_moves]

    def legal(self, moves: Iterable[SomeMove]) -> list[SomeMove]:
        return self.setup.legal(self.state, self.offered(moves))

    def refusal(self, move: MoveT) -> IllegalMove | None:
        return self.setup.refusal(self.state, move)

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
        self.game.go_to(history)
        if said:
            self._offer_back(last_game, said)

    def use_real_dice(self, real: bool) -> None:
        self.viewer, self.draft = replace(self.viewer, real_dice=real), replace(self.draft, dice=None)

    def checkpoint(self) -> Checkpoint:
        history, put_view_back = self.history, super().checkpoint()

        def roll_back() -> None:
            if self.history is not history:
                self.game.go_to(history)
            put_view_back()

        return roll_back

    def _follow(self) -> None:
        draft = replace(self.draft, dice=None, sent=None)
        if self.setup is not self._followed.setup:
            draft = self.draft_in_new_game(draft)
        self.draft, self._followed = self.draft_after_move(draft), self.history
        self.context.moved_on()

    def _offer_back(self, history: History[StateT, MoveT], said: str) -> None:
        self.notify(
            Notice(said, "info", offer=(self.w("table.bring_back"), lambda: self.game.go_to(history)))
        )

    # Undo and redo count only the moves that this viewer sees, so they neither betray nor lose the others.

    def last_seen(self) -> int | None:
        steps = self.history.steps
        own = reversed(range(self.embedding.given_moves, len(steps)))
        return next((at for at in own if self._in_sight(steps[at])), None)

    def next_seen(self) -> list[int]:
        """The places, among the moves waiting for redo, of the next two that this viewer sees."""
        return list(islice((at for at, step in enumerate(self.history.undone) if self._in_sight(step)), 2))

    def undo(self) -> None:
        if (at := self.last_seen()) is not None:
            self.game.go_to(self.history.taking_back(at))

    def redo(self) -> None:
        self.game.rewind(len(self.history.steps) + [*self.next_seen(), len(self.history.undone)][1])

    def _in_sight(self, step: Step[StateT, MoveT]) -> bool:
        return any(map(self.shows, step.events))

    # The autosave.

    def storage(self) -> Storage:
        return Autosave(self.context, f"scene:{self.scene.id}", self, self) if self._autosaves else Storage()

    def savable(self) -> object:
        return self.history

    def dump(self) -> str:
        return dump_save(self.history.scene)

    def restore(self, save: str) -> str | None:
        if (scene := load_save(save)).kind != self.scene.kind:
            raise Unreadable(Flaw("damaged"))
        history = History.of(scene)
        if self.context.is_open or self.history is self._laid_out:
            self.game.go_to(history)
        else:
            # A program has played this table before the browser could show it, and its game comes first.
            self._offer_back(history, self.w("table.played_by_program"))
        return cut_short(history, self.w)

    def switches(self) -> dict[str, bool]:
        return {name: getattr(self.viewer, name) for name in self.remembered}

    def set_switches(self, switches: Mapping[str, object]) -> None:
        self.viewer = replace(self.viewer, **{name: switches.get(name) is True for name in self.remembered})

    # The pieces that every layout has.

    def move_button(self, key: str, label: Child, move: MoveT, style: str = "") -> Node:
        return button(key, label, lambda: self.play(move), style=style, is_move=True)

    def heading(self, style: str = "") -> Node:
        setup, w = self.setup, self.w
        intro = el("p.story", w.text(setup.intro)) if setup.intro else None
        return el("div", el(f"h3.{style}", w.text(setup.title)), intro)

    def desk(self, body: Child) -> Node:
        """The one thing being asked now."""
        return el("div.desk", self.embedding.around_desk(body), data_landing=True, tabindex=-1)

    def play_again(self) -> Child:
        if self.guided:
            return self.embedding.onward()
        again = button("replay", self.w("closing.again"), self.start_again, style="primary", is_move=True)
        return el("div.actions", again)

    def log_view(self) -> Node:
        length = self.log_length + self.viewer.earlier_lines
        events = list(islice(filter(self.shows, self.history.latest_events()), length + 1))
        entries = [self.tell(event) for event in events[:length]]
        earlier = self._show_earlier if len(events) > length else None
        spoken = " ".join((entries[0].sentence, entries[0].arithmetic)) if entries else ""
        return el("div", log_view(entries, earlier, self.w), el("p.spoken", spoken, role="status"))

    def _show_earlier(self) -> None:
        self.viewer = replace(self.viewer, earlier_lines=self.viewer.earlier_lines + LOG_PAGE)


AnyTable: TypeAlias = Table[Any, Any, Any, Any]
