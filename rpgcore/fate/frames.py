"""Which of Fate's four frames a situation belongs in."""

from enum import StrEnum, auto

from rpgcore.rules import Rule


class Frame(StrEnum):
    OVERCOME = auto()
    CHALLENGE = auto()
    CONTEST = auto()
    CONFLICT = auto()


RULES = {
    Frame.OVERCOME: Rule.OVERCOME_PLAIN,
    Frame.CHALLENGE: Rule.CHALLENGE_SERIES,
    Frame.CONTEST: Rule.CONTEST_GOAL,
    Frame.CONFLICT: Rule.CONFLICT_HARM,
}
# In the order in which they decide it.
QUESTIONS = {"harm": Frame.CONFLICT, "rivals": Frame.CONTEST, "parts": Frame.CHALLENGE}


def frame_for(answers: dict[str, bool]) -> Frame | None:
    """None while it still hangs on a question that has no answer."""
    for question, frame in QUESTIONS.items():
        if question not in answers:
            return None
        if answers[question]:
            return frame
    return Frame.OVERCOME
