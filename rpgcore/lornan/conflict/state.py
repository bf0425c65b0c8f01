"""Where a Conflict stands."""

from collections import Counter
from enum import IntEnum
from typing import Self

from pydantic import Field

from rpgcore.display import aside, brief
from rpgcore.lornan.characters import MOST_SCALES, Character, Element, Intent
from rpgcore.lornan.conflict.moves import Call, Choice, Inflict, SetDie, Throw
from rpgcore.lornan.passages import Defeat, Settlement, settle_by
from rpgcore.lornan.pools import Pool, pairs
from rpgcore.lornan.variants import Order, Reading
from rpgcore.model import Frozen
from rpgcore.phrases import translated
from rpgcore.rules import IllegalMove, Rule
from rpgcore.text import Text


class Passage(IntEnum):
    NONE = 0
    LUCK = 1
    ELISION = 2
    SUCCESSES = 3
    MARGIN = 4


class Side(Frozen):
    """One pool: who rolls it, with what, and what the dice show."""

    members: tuple[Character, ...]
    roller: Character
    intent: Intent | None
    element: Element | None
    typed: int | None
    act: Text | None = None
    faces: tuple[int, ...] = ()
    lucky: int | None = None

    @property
    def id(self) -> str:
        return self.roller.team

    @property
    def names(self) -> tuple[Text, ...]:
        return tuple(one.name for one in self.members)

    @property
    def rating(self) -> int:
        return self.intent.rating if self.intent else self.roller.rating or 0

    @property
    def usual_act(self) -> Text | None:
        return self.element.act if self.element else self.roller.act

    @property
    def suggested_act(self) -> Text:
        return self.usual_act or translated("ready.lornan.act")

    @property
    def pairs(self) -> list[int]:
        return pairs(self.faces)

    @property
    def awaits_luck(self) -> bool:
        return bool(self.pairs) and self.lucky is None

    @property
    def final_faces(self) -> tuple[int, ...]:
        return (*self.faces, self.lucky) if self.pairs and self.lucky else self.faces

    @property
    def lucky_throw(self) -> SetDie:
        """The move that throws its lucky die, when real dice have left that until it was due."""
        return SetDie(side=self.id, die=len(self.faces), face=1)

    def pool(self, reading: Reading) -> Pool:
        return Pool.of(self.rating, reading, self.typed)._replace(thrown=self.faces)

    def results(self, reading: Reading) -> tuple[int, ...]:
        modifier = self.pool(reading).modifier
        return tuple(face + modifier for face in self.final_faces)

    def __str__(self) -> str:
        dice = self.final_faces and f"dice {brief(self.final_faces)}"
        return brief(self.roller.name) + aside(self.intent, self.element, dice)


class State(Frozen):
    cast: tuple[Character, ...]
    reading: Reading
    # Modifiers typed in during play, by side.
    typed: dict[str, int] = Field(default_factory=dict)
    call: Call | None = None
    # In the order of the cast, once the Intents are chosen.
    sides: tuple[Side, ...] = ()
    passage: Passage = Passage.NONE
    inflicted: tuple[Inflict, ...] = ()
    ended: bool = False

    def character(self, who: str) -> Character:
        for character in self.cast:
            if character.id == who:
                return character
        raise IllegalMove("unknown", Rule.LORNAN_CONFLICT, id=who)

    def side(self, side_id: str) -> Side:
        for side in self.sides:
            if side.id == side_id:
                return side
        raise IllegalMove("unknown", Rule.LORNAN_CONFLICT, id=side_id)

    def with_side(self, side: Side) -> Self:
        return self.but(sides=tuple(side if old.id == side.id else old for old in self.sides))

    @property
    def teams(self) -> dict[str, tuple[Character, ...]]:
        ids = dict.fromkeys(one.team for one in self.cast)
        return {team: tuple(one for one in self.cast if one.team == team) for team in ids}

    @property
    def usual_choices(self) -> dict[str, Choice]:
        """For each side, its first member with their first Intent."""
        return {team: usual_choice(members[0]) for team, members in self.teams.items()}

    def side_from(self, choice: Choice) -> Side:
        who = self.character(choice.by)
        if who.is_event and (choice.intent or choice.element):
            raise IllegalMove("no_such_intent", Rule.LORNAN_EVENT, who=who.name)
        intent, element = (None, None) if who.is_event else who.related(choice.intent, choice.element)
        typed = self.typed.get(who.team, who.modifier)
        return Side(members=self.teams[who.team], roller=who, intent=intent, element=element, typed=typed)

    @property
    def may_throw(self) -> list[Side]:
        """The caller's side first, and then the next in the cast; or any, if the order is free."""
        waiting = [side for side in self.sides if not side.faces]
        calling = [side for side in waiting if self.call and side.id == self.character(self.call.by).team]
        return calling or (waiting if self.reading.order is Order.FREE else waiting[:1])

    def usual_throw(self, side: Side) -> Throw:
        """The side's throw with its suggested act, waiting for its dice."""
        return Throw(side=side.id, act=side.suggested_act, faces=(1,) * side.pool(self.reading).dice)

    def suggested_consequence(self, who: Character) -> Text | None:
        used = [one.text for one in self.inflicted]
        return next((text for text in who.suffers if text not in used), None)

    @property
    def all_thrown(self) -> bool:
        return bool(self.sides) and all(side.faces for side in self.sides)

    @property
    def awaiting_luck(self) -> list[Side]:
        return [side for side in self.sides if side.awaits_luck]

    @property
    def settlement(self) -> Settlement:
        return settle_by([side.results(self.reading) for side in self.sides], self.reading)

    def elided(self, at: int) -> list[int]:
        """The results that the side at this place loses to elision, from the highest."""
        lost = Counter(self.sides[at].results(self.reading)) - Counter(self.settlement.survivors[at])
        return sorted(lost.elements(), reverse=True)

    def consequences_left(self, defeat: Defeat) -> int:
        loser = self.sides[defeat.loser].id
        return defeat.successes - sum(self.character(one.on).team == loser for one in self.inflicted)

    @property
    def dead(self) -> set[str]:
        return {one.on for one in self.inflicted if one.death}

    def may_suffer(self, defeat: Defeat) -> list[Character]:
        living = [one for one in self.sides[defeat.loser].members if one.id not in self.dead]
        return living if self.consequences_left(defeat) else []

    @property
    def earning(self) -> list[Character]:
        """Those who get a Scale when it ends."""
        winner = self.settlement.winner
        return [
            one
            for at, side in enumerate(self.sides)
            for one in side.members
            if not one.is_event and one.id not in self.dead and self.reading.earns_a_scale(won=at == winner)
        ]

    def scales_after(self, who: Character) -> int:
        return min(who.scales + (self.ended and who in self.earning), MOST_SCALES)

    @property
    def going_on(self) -> tuple[Character, ...]:
        """The characters who are still alive, with their Consequences and Scales."""

        def after(who: Character) -> Character:
            suffered = tuple(one.text for one in self.inflicted if one.on == who.id)
            return who.but(consequences=who.consequences + suffered, scales=self.scales_after(who), wins=None)

        return tuple(after(who) for who in self.cast if not who.is_event and who.id not in self.dead)


def usual_choice(who: Character, intent: Intent | None = None) -> Choice:
    if who.is_event:
        return Choice(by=who.id)
    intent = intent or who.intents[0]
    return Choice(by=who.id, intent=intent.id, element=intent.elements[0].id)
