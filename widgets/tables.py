"""Which table plays each kind of scene."""

from typing import Any

from widgets.fate.challenge.challenge_layout import ChallengeTable
from widgets.fate.conflict.conflict_layout import ConflictTable
from widgets.fate.contest.contest_layout import ContestTable
from widgets.fate.overcome_table import OvercomeTable
from widgets.lornan.action_table import LornanActionTable
from widgets.lornan.conflict.elision_layout import ElisionTable
from widgets.parts.table import Table

TABLES: dict[str, type[Table[Any, Any]]] = {
    "challenge": ChallengeTable,
    "contest": ContestTable,
    "conflict": ConflictTable,
    "overcome": OvercomeTable,
    "lornan-conflict": ElisionTable,
    "lornan-actions": LornanActionTable,
}
