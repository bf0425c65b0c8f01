"""A set of Actions at one moment."""

from rpgcore.lornan.actions.events import Acted
from rpgcore.model import Frozen


class State(Frozen):
    # The tasks that nobody has rolled for yet.
    untried: tuple[str, ...]
    last: Acted | None = None

    @property
    def ended(self) -> bool:
        """It is over once every task has been tried, although each can be tried again."""
        return not self.untried
