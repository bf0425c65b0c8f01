"""Says what is wrong with a file or a field, and where."""

from typing import Any

from rpgcore.files.saves import Unreadable
from rpgcore.flaws import Flaw
from rpgcore.history import History
from widgets.runtime.wording import Wording


def cause(flaw: Flaw, w: Wording) -> str:
    about = flaw.about
    key = f"refusal.{about['reason']}" if flaw.cause == "refused" else f"flaw.{flaw.cause}"
    said = w(key, **about)
    return f"{said} {w('flaw.near', near=about['near'])}" if "near" in about else said


def where(flaw: Flaw, w: Wording) -> str:
    """`stages #2 › difficulty`, counting from 1 as people do."""  # noqa: RUF002
    if "line" in flaw.about:
        return w("flaw.line", line=flaw.about["line"])
    steps = (
        f" #{step + 1}"
        if isinstance(step, int)
        else f" \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} {step}"
        for step in flaw.place
    )
    return "".join(steps)[3:]


def explained(error: Unreadable, w: Wording) -> str:
    """A line for each flaw."""
    return "\n".join(": ".join(filter(None, (where(flaw, w), cause(flaw, w)))) for flaw in error.flaws)


def cut_short(history: History[Any, Any], w: Wording) -> str | None:
    """Why a scene opened only in part, if it did."""
    if (refused := history.cut_short) is None:
        return None
    replayed = len(history.steps) + len(history.undone)
    return w("save.cut_short", n=replayed + 1, reason=w(f"refusal.{refused.reason}", **refused.about))
