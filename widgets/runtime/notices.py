"""A line that tells the reader why a click was refused, or what has just happened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from widgets.runtime.markup import Child, Handler, Node, el
from widgets.runtime.wording import Wording


@dataclass(frozen=True)
class Notice:
    text: str
    kind: Literal["refusal", "info", "fault"] = "refusal"
    # Drawn under the text, such as a link to the rule.
    more: Node | None = None
    # The label of a button, and what it does.
    offer: tuple[str, Callable[[], None]] | None = None


def notice_view(notice: Notice | None, warning: Child, w: Wording) -> Node:
    """The holder is always there, since a screen reader speaks only what is put into one that it knows."""
    unsaved = el("div.notice.unsaved", el("div", warning), key="unsaved") if warning else None
    if notice is None:
        return el("div.notices", unsaved, role="alert")

    def button(selector: str, key: str, label: str, press: Callable[[], None], **more: object) -> Node:
        return el(selector, label, handler=Handler(lambda _: press()), key=key, type="button", **more)

    offer = button("button.button", "notice:offer", *notice.offer) if notice.offer else None
    # Any click clears the notice, so this button has nothing more to do.
    close = button("button.button.round", "notice:close", "×", lambda: None, aria_label=w("notice.close"))
    body = el("div", el("p", notice.text), notice.more, offer)
    return el("div.notices", unsaved, el(f"div.notice.{notice.kind}", body, close), role="alert")
