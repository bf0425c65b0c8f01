"""Says what is wrong with a file or a field, and where."""

from typing import Any

from rpgcore.history import History
from widgets.runtime.wording import Wording


def cut_short(history: History[Any, Any], w: Wording) -> str | None:
    """Why a scene opened only in part, if it did."""
    if (refused := history.cut_short) is None:
        return None
    replayed = len(history.steps) + len(history.undone)
    return w("save.cut_short", n=replayed + 1, reason=refused.why(w))
