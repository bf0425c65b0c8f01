"""Draws the players' screen, which the GM's page shows in a second window. No secret is sent there."""

from typing import Any

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.board import Board
from rpgcore.game import Game
from rpgcore.history import History
from widgets.gm.adventure.party import party_list
from widgets.gm.adventure.recap import recap_of_session
from widgets.gm.gm_view import GmView
from widgets.parts.drafts import Embedding, Viewer
from widgets.parts.pictures import vignette
from widgets.runtime.markup import Child, el
from widgets.runtime.view import Context
from widgets.tables import table_for

SHOWN = Embedding(viewer=Viewer(players_view=True), players_page=True, is_shown=True)


class PlayersWindow:
    def __init__(self, view: GmView) -> None:
        self._view = view
        self._copy: History[Any, Any] | None = None
        # What the window is showing.
        self._shown: object = None

    def drawing(self) -> list[Any] | None:
        """None leaves the window as it is. It follows only Play, so the GM can prepare a scene unseen."""
        view, thing, table = self._view, self._view.thing, self._view.table
        is_playing = view.draft.tab == "play"
        body: Child
        subject: History[Any, Any] | None
        if is_playing and table and isinstance(table.game.state, Board):
            self._copy = subject = table.game.history.for_players(self._copy)
            if subject is self._shown:
                return None
            body = table_for(Context(view.w.language, view.context.site), Game(subject), SHOWN).draw()
        elif is_playing and isinstance(thing, Adventure):
            subject, body = None, self._between_scenes(thing)
        elif self._shown is None:
            subject, body = None, el("div.sheet.interlude", el("h3", view.w("screen.waiting")))
        else:
            return None
        self._shown = subject or body
        return el("div.widget.fate", body).to_json(view.context.site)

    def _between_scenes(self, adventure: Adventure) -> Child:
        w = self._view.w
        story = el("p.story", w.text(adventure.intro)) if adventure.intro and not adventure.played else None
        told = recap_of_session(adventure, w) if adventure.between_sessions else None
        return el(
            "div.sheet.stack.interlude",
            vignette(adventure.picture, w),
            el("div", el("h3", w.text(adventure.title)), story),
            told,
            party_list(adventure, w),
        )
