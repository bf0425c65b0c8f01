"""The things on a Fate table: dice, index cards, tokens, and a roll's arithmetic and odds."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from rpgcore.fate.actions import Effect, Outcome
from rpgcore.fate.characters import Approach, Character, Knack
from rpgcore.fate.dice import FACES, THROWS, Face, Faces
from rpgcore.fate.ladder import rung
from rpgcore.fate.odds import overcome_odds
from rpgcore.fate.rolls import Roll
from widgets.parts.controls import button
from widgets.parts.pictures import with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording, percent, signed

FACE_NAMES = {-1: "minus", 0: "blank", 1: "plus"}
MOST_TOKENS = 6


def rating(number: int, w: Wording) -> str:
    step = rung(number)
    return signed(number) if step is None else f"{w(f'ladder.{step.name.lower()}')} ({signed(number)})"


def faces_in_words(faces: Faces, w: Wording) -> str:
    return ", ".join(w(f"face.{FACE_NAMES[face]}") for face in faces)


def dice(faces: Faces, throw: int, w: Wording) -> Node:
    """A new `throw` number makes new elements, and so a new tumble."""
    cubes = (el(f"span.die.{FACE_NAMES[face]}") for face in faces)
    return el("div.dice.thrown", cubes, key=f"dice:{throw}", role="img", aria_label=faces_in_words(faces, w))


def turnable_dice(faces: Faces, change: Callable[[Faces], None], w: Wording, throw: int = 0) -> Node:
    def die(at: int, face: Face) -> Node:
        turned = (*faces[:at], FACES[(FACES.index(face) + 1) % len(FACES)], *faces[at + 1 :])
        said = w("dice.turn", n=at + 1, face=w(f"face.{FACE_NAMES[face]}"))
        return button(
            f"die:{at}", None, lambda: change(turned), style=f"die.{FACE_NAMES[face]}", aria_label=said
        )

    cubes = (die(at, face) for at, face in enumerate(faces))
    return el("div.dice.thrown" if throw else "div.dice", cubes, key=f"dice:{throw}")


def tokens(count: int, said: str, style: str = "point") -> Node:
    coins: Child = [el(f"span.token.{style}")] * count
    if count > MOST_TOKENS:
        coins = [el(f"span.token.{style}"), f"×{count}"]
    return el("span.tokens", coins if count else el("span.token.none"), role="img", aria_label=said)


def fate_points(count: int, w: Wording) -> Node:
    return tokens(count, w("fate.points", n=count))


def index_card(kind: str, name: str, *more: Child, style: str = "") -> Node:
    return el(f"div.card.{style}", el("span.card-kind", kind), el("span.card-name", name), more)


def stamp(result: Outcome, text: str) -> Node:
    return el(f"span.stamp.{result}", with_icon(result, text))


def effect_stamp(roll: Roll, effect: Effect, w: Wording) -> Node:
    """What came of an overcome, once any cost has been chosen."""
    return stamp(Outcome.TIE if effect is Effect.SERIOUS_COST else roll.outcome, w(f"result.{effect}"))


def way_of_acting(who: Character, approach: Approach, w: Wording) -> str:
    """An approach's name. For a mook, what it is good or bad at."""
    if who.mook is None:
        return w(f"approach.{approach}")
    texts = {Knack.GOOD: who.mook.good_at, Knack.BAD: who.mook.bad_at}
    return w.text(texts.get(who.mook.knack(approach))) or w("knack.anything")


def approach_label(who: Character, approach: Approach, w: Wording) -> Child:
    """With its icon and its rating."""
    name = way_of_acting(who, approach, w)
    return name if who.mook else with_icon(approach, name), " ", el("b", signed(who.rating(approach)))


def bonus_terms(roll: Roll, w: Wording) -> list[tuple[str, int]]:
    base = f"approach.{roll.approach}" if roll.approach else "sum.bonus"
    extras = (
        (w("sum.stunt"), roll.stunt_bonus),
        (w("sum.help"), roll.help_bonus),
        (w("sum.guard"), roll.guard_bonus),
        (w("sum.invocations", n=roll.invocations), roll.invoked_bonus),
    )
    named = w(base if roll.knack is None else f"knack.{roll.knack.name.lower()}")
    return [(named, roll.rating), *(term for term in extras if term[1])]


def bonus_in_words(roll: Roll, w: Wording) -> str:
    return ", ".join(f"{label}\N{NO-BREAK SPACE}{signed(number)}" for label, number in bonus_terms(roll, w))


def verdict(roll: Roll, w: Wording) -> str:
    margin = "short" if roll.shifts < 0 else "level" if roll.shifts == 0 else "over"
    return w(f"shifts.{margin}", n=abs(roll.shifts))


def verdict_view(roll: Roll, w: Wording) -> Node:
    return el("p.verdict", stamp(roll.outcome, w(f"outcome.{roll.outcome}")), " ", verdict(roll, w))


def roll_view(roll: Roll, throw: int, w: Wording) -> Node:
    """The dice and their sum; and, if the roll has a difficulty, how it fared."""

    def term(label: str, number: int, style: str = "") -> Node:
        return el(f"span.term.{style}", el("b", signed(number)), " ", el("small", label), " ")

    judged = roll.difficulty is not None
    against = el("span.versus", w("sum.against"), " "), term(w("sum.difficulty"), roll.opposition)
    terms = (term(*one) for one in [(w("sum.dice"), sum(roll.faces)), *bonus_terms(roll, w)])
    total = el("span.against", term(w("sum.total"), roll.total, "total"), against if judged else None)
    return el(
        "div.roll",
        dice(roll.faces, throw, w),
        el("p.sum", terms, total),
        verdict_view(roll, w) if judged else None,
    )


def odds_before(roll: Roll, w: Wording) -> Node:
    """What a roll against a difficulty adds up to, and its odds."""
    line = w(
        "plan.odds_sum" if len(bonus_terms(roll, w)) > 1 else "plan.odds",
        parts=bonus_in_words(roll, w),
        bonus=signed(roll.bonus),
        difficulty=rating(roll.opposition, w),
    )
    return el(
        "div.stack.tight", el("p.legend", line), outcome_odds(overcome_odds(roll.bonus, roll.opposition), w)
    )


def outcome_odds(odds: Mapping[Outcome, Fraction], w: Wording, exact: bool = False) -> Node:
    strip = (el(f"span.{result}", style=f"flex-grow:{float(chance)}") for result, chance in odds.items())
    figures = (
        el(
            f"li.{result}",
            el("span", with_icon(result, w(f"outcome_short.{result}"))),
            " ",
            el("b", percent(chance)),
            el("small", f" {chance * THROWS}/{THROWS}") if exact else None,
        )
        for result, chance in odds.items()
    )
    return el("div.odds", el("div.strip", strip), el("ul.figures", figures))


def both_rolls(rolls: Sequence[tuple[str, Roll]], throw: int, w: Wording) -> Child:
    """An action and the defence against it, each under its roller's name, and then the outcome."""
    (actor, roll), *_ = rolls
    both = (
        el("div", el("p.legend", who), roll_view(one.but(difficulty=None), throw, w)) for who, one in rolls
    )
    return el("div.two-sides", both), el(
        "div", el("p.legend", w("clash.result", who=actor)), verdict_view(roll, w)
    )
