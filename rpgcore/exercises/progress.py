"""What a reader has learnt and missed, rule by rule."""

from typing import Literal

from pydantic import Field

from rpgcore.exercises.kinds import Exercise
from rpgcore.model import FORMAT, Format, Frozen

Standing = Literal["learnt", "missed"]


class Progress(Frozen):
    format: Format = FORMAT
    kind: Literal["progress"] = "progress"
    # By rule, then by exercise. Ids that this edition doesn't know are kept.
    rules: dict[str, dict[str, Standing]] = Field(default_factory=dict)

    def of(self, exercise: Exercise) -> Standing | None:
        return self.rules.get(exercise.rule, {}).get(exercise.id)

    def of_rule(self, rule: str) -> Standing | None:
        standings = self.rules.get(rule, {}).values()
        return "missed" if "missed" in standings else "learnt" if standings else None

    def marking(self, exercise: Exercise, standing: Standing) -> "Progress":
        rule = str(exercise.rule)
        return self.but(rules=self.rules | {rule: self.rules.get(rule, {}) | {exercise.id: standing}})
