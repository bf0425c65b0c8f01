"""Shows a view in the web edition, where Python runs in a worker of the reader's own browser."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from widgets.hosts.page_settings import page_settings
from widgets.hosts.web_site import WebSite
from widgets.parts.refusals import explain
from widgets.runtime.notices import Notice
from widgets.runtime.session import Session
from widgets.runtime.view import AnyView, Context, Message


class Widget:
    """Carries messages between the page and one session. An ipywidget's `options` mean nothing here."""

    def __init__(self, make_view: Callable[[Context], AnyView], language: str, **options: object) -> None:
        self.send: Callable[[Message], None] = lambda message: None
        # The tree that was last sent, unless it still had long work to do.
        self._shown: list[Any] | None = None
        self._session = Session(make_view, language, WebSite(), self._carry, explain)

    def opening_view(self) -> tuple[list[Any], Message]:
        """The tree that a first visit shows, and the settings that go into the page along with it."""
        self.receive({"type": "open"})
        tree = self._tree()
        return tree, page_settings(self._session) | {"shown": _fingerprint(tree)}

    def receive(self, message: Message) -> None:
        """An event with no revision was made on a drawing that this session didn't send."""
        context = self._session.context
        if "shown" in message and message["shown"] != _fingerprint(self._tree()):
            context.notice = context.notice or Notice(context.w("notice.too_early"), "info")
            message = message | {"type": "inputs"}
        self._session.receive({"revision": context.revision} | message)

    def work_on(self) -> bool:
        return self._session.work_on()

    def _carry(self, message: Message) -> None:
        if message["type"] == "draw":
            self._shown = None if "work" in message else message["tree"]
        self.send(message)

    def _tree(self) -> list[Any]:
        return self._shown or self._session.finished_tree().to_json(self._session.context.site)


# No program watches a table here, so it needs nothing more than any other widget.
TableWidget = Widget


def _fingerprint(tree: list[Any]) -> str:
    return hashlib.sha256(json.dumps(tree).encode()).hexdigest()[:16]
