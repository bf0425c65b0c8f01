"""The book's tables of play. Each takes the reader's language, "it" or "en"."""

from widgets.fate.action_table import ActionTable
from widgets.fate.aspect_cards import AspectCards
from widgets.fate.challenge.challenge_layout import ChallengeTable
from widgets.fate.conflict.conflict_layout import ConflictTable
from widgets.fate.contest.contest_layout import ContestTable
from widgets.fate.dice_roller import DiceRoller
from widgets.fate.odds_guess import OddsGuess
from widgets.fate.overcome_table import OvercomeTable
from widgets.fate.purse import Purse
from widgets.gm.gm_layout import GmTable
from widgets.learning.cheat_sheet import CheatSheet
from widgets.learning.exercises import ExerciseTable
from widgets.learning.first_game import FirstGame
from widgets.learning.frame_chooser import FrameChooser
from widgets.learning.reference import Glossary, RuleFinder, Rulings
from widgets.learning.review import Review
from widgets.lornan.action_table import LornanActionTable
from widgets.lornan.block_guess import BlockGuess
from widgets.lornan.conflict.elision_layout import ElisionTable
from widgets.lornan.lab.lab import LornanLab
from widgets.lornan.two_ways import TwoWays

__all__ = [
    "ActionTable",
    "AspectCards",
    "BlockGuess",
    "ChallengeTable",
    "CheatSheet",
    "ConflictTable",
    "ContestTable",
    "DiceRoller",
    "ElisionTable",
    "ExerciseTable",
    "FirstGame",
    "FrameChooser",
    "Glossary",
    "GmTable",
    "LornanActionTable",
    "LornanLab",
    "OddsGuess",
    "OvercomeTable",
    "Purse",
    "Review",
    "RuleFinder",
    "Rulings",
    "TwoWays",
]
