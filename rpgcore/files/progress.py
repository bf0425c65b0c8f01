"""What a reader has learnt and missed, rule by rule."""

from typing import Literal, Protocol

from pydantic import Field

from rpgcore.model import FORMAT, Format, Frozen

Standing = Literal["learnt", "missed"]


class Exercise(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def rule(self) -> str: ...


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

    def updated_by(self, newer: "Progress") -> "Progress":
        old, new = self.rules, newer.rules
        return self.but(rules={rule: old.get(rule, {}) | new.get(rule, {}) for rule in old | new})
