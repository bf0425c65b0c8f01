"""Who takes part: characters with their Intents and Elements, and events."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rpgcore.display import Printable, Rows, aside, brief
from rpgcore.flaws import Flaw, require_unique
from rpgcore.lornan.pools import Modifier, Rating
from rpgcore.model import Frozen, Id
from rpgcore.pictures import Portrait
from rpgcore.rules import IllegalMove, Rule
from rpgcore.text import Text

MOST_SCALES = 999


class Blocked(Frozen):
    """What becomes of an act that is blocked at each point of the scale."""

    effect: Text
    execution: Text
    initiation: Text
    intent: Text


class Element(Frozen):
    id: Id
    name: Text
    # An act to suggest.
    act: Text | None = None
    blocked: Blocked | None = None


class Intent(Frozen):
    id: Id
    name: Text
    rating: Rating
    # The Elements that this character relates to it.
    elements: tuple[Element, ...] = Field(min_length=1, max_length=20)

    @model_validator(mode="after")
    def _elements_differ(self) -> Self:
        require_unique(self, "elements")
        return self


class Character(Printable, Frozen):
    id: Id
    name: Text
    concept: Text | None = None
    portrait: Portrait | None = None
    intents: tuple[Intent, ...] = Field(default=(), max_length=20)
    # An event has this in place of Intents, and an `act` to suggest.
    rating: Rating | None = None
    act: Text | None = None
    # Used only under the reading in which modifiers are typed in.
    modifier: Modifier | None = None
    # Allies name the same side. Anyone else is a side alone.
    side: Id | None = None
    scales: Annotated[int, Field(ge=0, le=MOST_SCALES)] = 0
    consequences: tuple[Text, ...] = ()
    # Consequences to suggest if this one loses, and what to tell if this one wins.
    suffers: tuple[Text, ...] = ()
    wins: Text | None = None

    @model_validator(mode="after")
    def _intents_or_rating(self) -> Self:
        if bool(self.intents) == self.is_event:
            raise Flaw("intents_or_rating", ("intents",))
        require_unique(self, "intents")
        return self

    @property
    def is_event(self) -> bool:
        return self.rating is not None

    @property
    def team(self) -> str:
        return self.side or self.id

    def related(self, intent_id: str | None, element_id: str | None) -> tuple[Intent, Element]:
        intent = next((one for one in self.intents if one.id == intent_id), None)
        if intent is None:
            raise IllegalMove("no_such_intent", Rule.LORNAN_INTENT, who=self.name)
        element = next((one for one in intent.elements if one.id == element_id), None)
        if element is None:
            raise IllegalMove("unrelated_element", Rule.LORNAN_ELEMENT, who=self.name, intent=intent.name)
        return intent, element

    def __str__(self) -> str:
        return brief(self.name) + aside(self.concept, self.rating and f"an event rated {self.rating}")

    def details(self) -> Rows:
        intents = [(f"{brief(one.name)} {one.rating}", brief(one.elements)) for one in self.intents]
        return intents + [("Consequence", brief(one)) for one in self.consequences]
