"""A session takes a message, runs its handler, rolls back if that fails, and sends a drawing."""

import json
import logging
from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

from widgets.runtime.inputs import DESK, filled_in
from widgets.runtime.jobs import Jobs
from widgets.runtime.markup import Handler, Node, el
from widgets.runtime.memory import Memory
from widgets.runtime.notices import Notice, notice_view
from widgets.runtime.site import Site
from widgets.runtime.view import AnyView, Checkpoint, Context, Message, checkpoint_of
from widgets.runtime.wording import Wording

logger = logging.getLogger("rulebook")
# A drawing takes time from the work, so they come less often the longer it has gone on since a click.
SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS = 50, 1000
SECONDS_UNATTENDED = 5

ViewT = TypeVar("ViewT", bound=AnyView)
# Puts an error that a reader can cause into their words. For any other, which is our fault, it gives None.
Explain = Callable[[Exception, Wording], Notice | None]


class Session(Generic[ViewT]):
    def __init__(
        self,
        make_view: Callable[[Context], ViewT],
        language: str,
        site: Site,
        send: Callable[[Message], None],
        explain: Explain,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        """`changed` is called whenever the view may have changed, once the page has been told."""
        self._send, self._explain, self._changed = send, explain, changed
        self._handlers: dict[str, Handler] = {}
        self._last_drawing: Message | None = None
        # The parts of the draft as the browser has them.
        self._remembered: Memory = {}
        # The drawings sent so far, and the browser's own time for the last message that it sent.
        self._drawn = self._heard = 0
        self._drawn_at, self._pause = 0.0, 0
        self._is_busy = True
        self.context = Context(language, site, send, self._redraw)
        self.view = make_view(self.context)
        self.storage = self.view.storage()
        self._is_busy = False

    def settings(self) -> Message:
        """What the browser's script needs to know before it opens the view."""
        return {"draft": self.view.memory_name, **self.storage.settings()}

    def receive(self, message: Message) -> None:
        self._heard = message.get("at", self._heard)
        if message["type"] == "ping":
            self._send({"type": "pong"})
        elif message["type"] == "again":
            self._send(self._last_drawing or {"type": "pong"})
        # Only the newest drawing's request for more work counts, so that requests never pile up.
        elif message["type"] != "work" or message["ticket"] == self._drawn:
            self._attempt(message)

    def finished_tree(self) -> Node:
        """The view as it will be once its long work is done, without sending anything."""
        while True:
            tree = self._tree()
            if not self.context.jobs.unfinished:
                return tree

    def _redraw(self) -> None:
        """Called when the game changes. If no click changed it, then a program did."""
        if self._is_busy:
            return
        if self.context.is_open:
            # A notice stays, as it does when another tab moves. Its going would betray a hidden move.
            self._attempt({"type": "redraw"})
        else:
            self._changed()

    def _attempt(self, message: Message) -> None:
        self._is_busy = True
        try:
            self._answer(message)
        finally:
            self._is_busy = False
        self._changed()

    def _answer(self, message: Message) -> None:
        context = self.context
        if message["type"] == "open":
            context.site = context.site.opened_at(message.get("home"))
            context.can_share = message.get("can_share") is True
        self.storage.note(message)
        # Each step stands even if a later one fails, so a refused move takes no typing with it.
        steps: list[Callable[[Message], None]] = [self._take_inputs, self._handle]
        if message["type"] == "open" and not context.is_open:
            steps = [self._handle, self._recall, self._take_inputs]
        failure = None
        for step in steps:
            put_back = self._checkpoint()
            try:
                step(message)
                if step is steps[-1] and not failure:
                    self._draw(is_report=message["type"] in ("work", "redraw"))
            except Exception as error:
                put_back()
                failure = failure or error
        if failure:
            self._report(failure, message)
        context.is_open |= message["type"] == "open"

    def work_on(self) -> bool:
        """A host calls this while no message is waiting, until it returns False.

        So long work goes on between drawings, but not for long once the page has stopped asking for them.
        """
        jobs = self.context.jobs
        if not jobs.unfinished or monotonic() - self._drawn_at > SECONDS_UNATTENDED:
            return False
        try:
            has_news = jobs.go_on(briefly=self._pause < LONGEST_PAUSE_MS)
        except Exception:
            # The drawing asks for the work afresh, and reports the fault.
            self.context.jobs, has_news = Jobs(), True
        if has_news:
            self._redraw()
        return self.context.jobs.unfinished

    def _checkpoint(self) -> Checkpoint:
        parts = self.view.checkpoint(), checkpoint_of(self.context), checkpoint_of(self.storage)

        def roll_back() -> None:
            for put_back in parts:
                put_back()

        return roll_back

    def _handle(self, message: Message) -> None:
        context = self.context
        if message["type"] == "copied":
            context.copied = message["done"] is True
        elif message["type"] == "unsaved":
            context.unsaved = message["failed"] is True
        elif message["type"] != "event":
            self.storage.act(message)
        elif (handler := self._handlers.get(key := message["key"])) and (
            not handler.is_move or message["revision"] == context.revision
        ):
            context.notice, self._pause = None, 0
            # A form that is sent starts afresh.
            context.forget(f"{key}/", f"{DESK}{key}/")
            handler.run(message.get("value"))
        self.view.handled()

    def _take_inputs(self, message: Message) -> None:
        """Text in a field that has a handler of its own takes effect, as it would on leaving the field."""
        for name, value in message.get("inputs", {}).items():
            if not (isinstance(value, str) and name in self._handlers):
                self.context.fill_in({name: value})
            elif name != message.get("key"):
                self._handlers[name].run(value)

    def _recall(self, message: Message) -> None:
        self._remembered = memory = message.get("draft") or {}
        if not (memory or message.get("inputs")):
            return
        put_back = self._checkpoint()
        try:
            self.context.inputs = json.loads(memory.get("inputs", "{}"))
            self.view.recall(memory)
            self.view.handled()
            self._handlers = _handlers_in(self._tree())
        except Exception:
            logger.info("%s passed over a draft that no longer fits", type(self.view).__name__, exc_info=True)
            put_back()

    def _changed_parts(self) -> Message:
        """A part that is gone is sent as None."""
        if self.view.memory_name is None:
            return {}
        inputs = {"inputs": json.dumps(self.context.inputs)} if self.context.inputs else {}
        was, self._remembered = self._remembered, {**self.view.memory(), **inputs}
        now = self._remembered
        changed = {part: now.get(part) for part in {**was, **now} if was.get(part) != now.get(part)}
        return {"draft": changed} if changed else {}

    def _report(self, error: Exception, message: Message) -> None:
        context, name = self.context, type(self.view).__name__
        fault = Notice(context.w("notice.fault"), "fault")
        context.notice = self._explain(error, context.w) or fault
        if context.notice is fault:
            logger.error("%s failed on %s %s", name, message["type"], message.get("key", ""), exc_info=error)
        try:
            self._draw()
        except Exception:
            logger.exception("%s cannot be drawn", name)
            alone = el("div.widget", el("p.notice.fault", fault.text, role="alert"))
            self._send({"type": "draw", "tree": alone.to_json(context.site), "revision": context.revision})

    def _tree(self, *, is_report: bool = False) -> Node:
        context = self.context
        with context.jobs.turn(is_report=is_report):
            body, warning = self.view.draw(), self.view.warning() if context.unsaved else None
            tree = el(f"div.widget.{self.view.accent}", body, notice_view(context.notice, warning, context.w))
            return filled_in(tree, context.inputs)

    def _draw(self, *, is_report: bool = False) -> None:
        context, tree = self.context, self._tree(is_report=is_report)
        drawing: Message = {
            "type": "draw",
            "tree": tree.to_json(context.site),
            "number": self._drawn + 1,
            "revision": context.revision,
            "heard": self._heard,
            **self._changed_parts(),
            **self.storage.to_write(),
        }
        if context.to_copy:
            drawing["copy"], context.to_copy = context.to_copy, None
        self._pause = min(2 * self._pause or SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS) * context.jobs.unfinished
        if self._pause:
            drawing |= {"work": drawing["number"], "pause": self._pause}
        self._handlers = _handlers_in(tree)
        # The drawing is kept, with the save that it carries, in case the connection drops it.
        self._drawn, self._last_drawing = drawing["number"], drawing
        self._drawn_at = monotonic()
        self._send(drawing)


def _handlers_in(tree: Node) -> dict[str, Handler]:
    return {node.attributes["data-key"]: node.handler for node in tree.walk() if node.handler}
