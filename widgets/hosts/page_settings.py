"""What the page's scripts need to know of a widget before they open it, whichever host shows it."""

from typing import Any

from rpgcore.model import FORMAT
from widgets.runtime.session import Session
from widgets.runtime.view import Message


def page_settings(session: Session[Any]) -> Message:
    w = session.context.w
    return {
        "language": w.language,
        "banner": {key.removeprefix("banner."): w(key) for key in w.phrases if key.startswith("banner.")},
        "backup": {"name": w("backup.file"), "label": w("backup.download"), "format": FORMAT},
        **session.settings(),
    }
