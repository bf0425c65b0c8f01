"""The base of every widget: one redraw path, and one place where handlers can fail."""

import logging
import os
import sys
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Self

import anywidget
import traitlets

from rpgcore.files.limits import MOST_BYTES, MOST_MEGABYTES
from rpgcore.flaws import Unreadable
from rpgcore.rules import IllegalMove, Rule
from widgets.hosts import assets
from widgets.parts.controls import BadInput, button
from widgets.parts.rule_links import rule_links
from widgets.runtime.jobs import Jobs
from widgets.runtime.markup import Child, Handler, Node, el
from widgets.runtime.wording import Wording

logger = logging.getLogger("rulebook")
# A kernel's own stderr goes to a notebook cell, which Voilà never shows. This one reaches the terminal.
logger.addHandler(logging.StreamHandler(sys.__stderr__))

Message = dict[str, Any]
_KERNEL = uuid.uuid4().hex


@dataclass(frozen=True)
class Notice:
    text: str
    kind: str = "refusal"
    rule: Rule | None = None
    offer: tuple[str, Callable[[], None]] | None = None


class Widget(anywidget.AnyWidget):
    """Subclasses write `view`, and keep their state in attributes that are replaced, never mutated.

    That is what lets a failed handler be rolled back, by putting the old attributes back.
    """

    # Gives the widget its accent colour.
    game = "fate"
    # The widget that this one is drawn inside, if it isn't on the page by itself.
    host: "Widget | None" = None
    # The folder of the page, when Voilà serves it; and how the last copying to the clipboard went.
    home: str | None = None
    copied: bool | None = None

    _esm = assets.LOADER.read_text(encoding="utf-8")
    _page = traitlets.Dict().tag(sync=True)

    def __init__(self, language: str, **page: object) -> None:
        self.w = Wording(language)
        self.notice: Notice | None = None
        # Counts the positions shown, to tell a click on an old one from a click on this one.
        self.position = 0
        self.jobs = Jobs()
        self._ticket = self._heard = self._drawn = 0
        self._last_drawing: Message | None = None
        self._to_copy: str | None = None
        self._handlers: dict[str, Handler] = {}
        banner = {
            part: self.w(f"banner.{part}") for part in ("dead", "back", "no_server", "notebook", "unset")
        }
        super().__init__(_page={"kernel": _KERNEL, "language": language, "banner": banner, **page})
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    @classmethod
    def inside(cls, host: "Widget", *arguments: Any) -> Self:  # noqa: ANN401 (the class's own)
        """One for the host to draw. It has no line to the browser of its own, so it needs no closing."""
        guest = cls.__new__(cls)
        guest.host = host
        guest.__init__(*arguments, host.w.language)  # type: ignore[misc]
        return guest

    def open(self) -> None:
        if self.host is None:
            super().open()

    @property
    def root(self) -> "Widget":
        return self.host or self

    def guests(self) -> "Iterable[Widget | None]":
        return ()

    def on_desk(self, asked: Child) -> Child:
        """A host can add to whatever its guest is asking, or ask something else first."""
        return asked

    def onward(self) -> Child:
        """What a host offers when its guest's scene has ended."""
        return None

    def open_file(self, name: str, file: bytes) -> None:
        raise NotImplementedError

    def download(self, name: str, text: str) -> None:
        self.send({"type": "download", "name": name, "text": text})
        if len(text.encode(errors="replace")) > MOST_BYTES:
            self.notice = Notice(self.w("keep.too_large", most=MOST_MEGABYTES))

    def copy(self, text: str) -> None:
        self.copied, self._to_copy = None, text

    def __repr__(self) -> str:
        return f"<{type(self).__name__} ({self.w.language})>"

    def view(self) -> Child:
        raise NotImplementedError

    def setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: setattr(self, name, value)

    def receive(self, message: Message) -> None:
        self._heard = message.get("at", self._heard)
        if message["type"] == "ping":
            self.send({"type": "pong"})
        elif message["type"] == "view":
            self.send({"type": "view", "script": assets.script(), "styles": assets.styles()})
        elif message["type"] == "again":
            self.send(self._last_drawing or {"type": "pong"})
        elif message["type"] == "plotly":
            self.send({"type": "plotly"}, [assets.plotly_script().read_bytes()])
        elif message["type"] != "work" or message["ticket"] == self._ticket:
            self._guarded(message)

    def handle(self, message: Message) -> None:
        """Act on a message from the browser. A redraw follows."""
        if message["type"] == "open":
            self.home = message.get("home")
        elif message["type"] == "copied":
            self.copied = message["done"] is True
        handler = self._handlers.get(message["key"]) if message["type"] == "event" else None
        if handler and (not handler.is_move or message["position"] == self.position):
            self.notice = None
            handler.run(message.get("value"))

    def drawing(self) -> Message:
        with self.jobs.turn():
            tree = el(f"div.widget.{self.game}", self.view(), self._notice())
        self._handlers = {node.attributes["data-key"]: node.handler for node in tree.walk() if node.handler}
        drawing: Message = {
            "type": "draw",
            "tree": tree.to_json(),
            "position": self.position,
            "heard": self._heard,
        }
        if self._to_copy:
            drawing["copy"], self._to_copy = self._to_copy, None
        # The browser hands the ticket back for more work. Only the newest counts, so requests never pile up.
        self._ticket += 1
        return drawing | {"work": self._ticket} if self.jobs.unfinished else drawing

    def _draw(self) -> None:
        # Kept, with the save that it carries, in case the connection drops it.
        self._drawn += 1
        self._last_drawing = self.drawing() | {"number": self._drawn}
        self.send(self._last_drawing)

    def _guarded(self, message: Message) -> None:
        before = [(one, dict(vars(one))) for one in (self, *self.guests()) if one]
        try:
            self.handle(message)
            self._draw()
        except IllegalMove as refused:
            self._roll_back(before, Notice(self.reason(refused), rule=refused.rule))
        except Unreadable as error:
            self._roll_back(before, Notice(f"{error.explained(self.w)}\n{self.w('flaw.untouched')}"))
        except BadInput as bad:
            self._roll_back(before, Notice(str(bad)))
        except Exception:
            logger.exception("%r failed on %s %s", self, message["type"], message.get("key", ""))
            self._roll_back(before, Notice(self.w("notice.fault"), kind="fault"))
            if "PYTEST_CURRENT_TEST" in os.environ:
                raise

    def _roll_back(self, before: "list[tuple[Widget, dict[str, Any]]]", notice: Notice) -> None:
        for widget, attributes in before:
            for name in vars(widget).keys() - attributes.keys():
                delattr(widget, name)  # back to the class's default
            widget.__dict__.update(attributes)
        self.notice = notice
        try:
            self._draw()
        except Exception:
            logger.exception("%r cannot be drawn", self)
            alone = el("div.widget", el("p.notice.fault", self.w("notice.fault"), role="alert"))
            self.send({"type": "draw", "tree": alone.to_json(), "position": self.position})

    def reason(self, refused: IllegalMove) -> str:
        return self.w(f"refusal.{refused.reason}", **refused.about)

    def _notice(self) -> Node:
        holder, notice = "div.notices", self.notice
        if notice is None:
            return el(holder, role="alert")
        body = el(
            "div",
            el("p", notice.text),
            rule_links([notice.rule], self.w) if notice.rule else None,
            button("notice:offer", *notice.offer) if notice.offer else None,
        )
        close = button("notice:close", "×", lambda: None, style="round", aria_label=self.w("notice.close"))
        return el(holder, el(f"div.notice.{notice.kind}", body, close), role="alert")
