"""One download of everything that the browser keeps, and putting it back."""

from collections.abc import Mapping

from rpgcore.files.backup import SHELF, Backup
from widgets.runtime.notices import Notice
from widgets.runtime.view import Context


def back_up(context: Context, unsaved: Mapping[str, str | None]) -> None:
    """The browser writes the file. `unsaved` has anything that it may have failed to store, by key."""
    context.tell_browser({"type": "backup", "also": dict(unsaved)})


def restore(
    context: Context, name: str, backup: Backup, writes: Mapping[str, str], but_not: str | None = None
) -> None:
    """The other widgets on the page follow these writes, as they would another tab's.

    `but_not` begins the keys that the caller writes for itself.
    """
    w = context.w
    context.tell_browser(
        {
            "type": "restore",
            "stored": {
                key: text for key, text in writes.items() if not (but_not and key.startswith(but_not))
            },
        }
    )
    said = [w("backup.restored", name=name)]
    if any(key.startswith(SHELF) and text not in backup.stored.values() for key, text in writes.items()):
        said.append(w("backup.set_aside"))
    context.notice = Notice(" ".join(said), "info")
