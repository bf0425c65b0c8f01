"""Puts into the reader's words whatever was refused: a move, a file, or something that they typed."""

from typing import Any

from rpgcore.flaws import Unreadable
from rpgcore.history import History
from rpgcore.rules import IllegalMove
from widgets.parts.controls import BadInput
from widgets.parts.rule_links import rule_links
from widgets.runtime.notices import Notice
from widgets.runtime.wording import Wording


def explain(error: Exception, w: Wording) -> Notice | None:
    """None means that the error is a fault of ours."""
    if isinstance(error, IllegalMove):
        return refusal_notice(error, w)
    if isinstance(error, Unreadable):
        return Notice(f"{error.explained(w)}\n{w('flaw.untouched')}")
    return Notice(str(error)) if isinstance(error, BadInput) else None


def refusal_notice(refused: IllegalMove, w: Wording) -> Notice:
    return Notice(refused.why(w), more=rule_links([refused.rule], w) if refused.rule else None)


def cut_short(history: History[Any, Any], w: Wording) -> str | None:
    """Why a scene opened only in part, if it did."""
    if (refused := history.cut_short) is None:
        return None
    replayed = len(history.steps) + len(history.undone)
    return w("save.cut_short", n=replayed + 1, reason=refused.why(w))
