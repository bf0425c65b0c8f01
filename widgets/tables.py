"""Which table plays each kind of scene."""

from typing import Any

from widgets.fate.challenge.table import ChallengeTable
from widgets.fate.conflict.table import ConflictTable
from widgets.fate.contest.table import ContestTable
from widgets.fate.overcome_table import OvercomeTable
from widgets.lornan.action_table import LornanActionTable
from widgets.lornan.conflict.table import ElisionTable
from widgets.table import Table

TABLES: dict[str, type[Table[Any, Any]]] = {
    "challenge": ChallengeTable,
    "contest": ContestTable,
    "conflict": ConflictTable,
    "overcome": OvercomeTable,
    "lornan-conflict": ElisionTable,
    "lornan-actions": LornanActionTable,
}
