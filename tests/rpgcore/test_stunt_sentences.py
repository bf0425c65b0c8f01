import random

import pytest

from book import every_example
from rpgcore.fate.actions import Action
from rpgcore.fate.characters import Approach, Character
from rpgcore.files.stunt_sentences import is_once_a_session, plus_two

ADVERBS = ["Carefully", "Cleverly", "Flashily", "Forcefully", "Quickly", "Sneakily"]
ITALIAN = ["Attento", "Ingegnoso", "Appariscente", "Energico", "Rapido", "Elusivo"]
SENTENCES = {
    "en": (
        [
            "Because I am a quick study, I get a +2 when I {adverb} {deeds} when {where}.",
            "Because I know the river, I get +2 to {adverb} {deeds} if {where}",
            "+2 to {deeds} {adverb}, when {where}.",
            "Gain a +2 bonus whenever you use {name} to {deeds} while {where}.",
            "I get + 2 to {deeds} with the {name} approach when {where}.",
            "When I {adverb} {deeds} and {where}, I get a +2.",
        ],
        [
            ["overcome", "overcome obstacles"],
            ["create an advantage", "create advantages"],
            ["attack"],
            ["defend"],
        ],
        [" or ", " and ", "/", ", or "],
        ["I am in water", "a careful foe attacks me", "I face 2 or more guards", "it’s dark"],
    ),
    "it": (
        [
            "Dato che sono un tipo attento, ottengo +2 quando {deeds} in modo {italian} se {where}.",
            "Poiché conosco il fiume, ho un bonus di +2 quando {deeds} con l’approccio {italian}, se {where}",
            "+2 ogni volta che in modo {italian} {deeds} mentre {where}.",
            "Quando {deeds} in modo {italian} e {where}, ottengo un +2.",
        ],
        [["supero", "supero un ostacolo"], ["creo un vantaggio"], ["attacco"], ["mi difendo", "difendo"]],
        [" o ", " e ", " oppure "],
        ["sono in acqua", "un nemico rapido mi attacca", "c’è buio"],
    ),
}


@pytest.mark.parametrize("language", SENTENCES)
@pytest.mark.parametrize("seed", range(5))
def test_a_standard_sentence_gives_its_plus_two(language, seed):
    chance, (frames, wordings, joins, places) = random.Random(seed), SENTENCES[language]
    for _ in range(200):
        at, chosen = chance.randrange(6), chance.sample(range(4), chance.choice([1, 1, 2]))
        sentence = chance.choice(frames).format(
            adverb=ADVERBS[at],
            name=list(Approach)[at].capitalize(),
            italian=ITALIAN[at],
            deeds=chance.choice(joins).join(chance.choice(wordings[one]) for one in chosen),
            where=chance.choice(places),
        )
        sentence = chance.choice([str, str.lower, str.upper])(sentence)
        actions = tuple(list(Action)[one] for one in sorted(chosen))
        assert plus_two(sentence) == (list(Approach)[at], actions), sentence


@pytest.mark.parametrize("language", SENTENCES)
def test_the_books_own_stunts_say_what_they_do(language):
    cast = (who for scene in every_example() for who in getattr(scene, "cast", ()))
    stunts = [one for who in cast if isinstance(who, Character) for one in who.stunts]
    assert stunts
    for one in stunts:
        assert plus_two(one.text[language]) == (None if one.once else (one.approach, one.actions))
        assert is_once_a_session(one.text[language]) == one.once


@pytest.mark.parametrize(
    "text",
    [
        "+2 when I overcome in water.",
        "+2 when I am Quick.",
        "+1 when I Quickly attack.",
        "+20 when I Quickly attack.",
        "+2 when I Quickly or Cleverly overcome.",
        "+2 when I Quickly overcome or Forcefully attack.",
        "+2 when I Quickly overcome in water, or Forcefully attack on land.",
        "+2 when I Quickly overcome in water, or attack on land.",
        "+2 when I Quickly attack, but −1 to defend.",
        "+2 to defend against Forceful attacks.",
        "+2 when an enemy Forcefully attacks me.",
        "+2 when I attack with quick jabs.",
        "+2 when I attack Sneaky foes.",
        "My allies get +2 when I Cleverly attack.",
        "I give Ada +2 to Quickly attack.",
        "I can spend a fate point to get +2 when I Quickly attack.",
        "Once per scene, I get +2 when I Quickly attack.",
        "+2 when I Quickly attack. Once per session I can vanish.",
        "I can use Clever instead of Quick to defend.",
        "Una volta per scena ottengo +2 quando attacco in modo Rapido.",
        "+2 quando un nemico attacca in modo Energico.",
        "+2 quando attacco in modo Rapido o Energico.",
        "+2 quando mi attacca in modo Energico un nemico.",
    ],
)
def test_what_is_ambiguous_is_neither(text):
    assert (plus_two(text), is_once_a_session(text)) == (None, False)


@pytest.mark.parametrize(
    "text",
    [
        "Because I am well connected, once per game session I can find a helpful ally.",
        "ONCE  A  SESSION, go first.",
        "Once per session, I get +2 when I Quickly attack.",
        "Dato che ho amici ovunque, una volta per sessione posso trovare un alleato.",
    ],
)
def test_once_a_session(text):
    assert (plus_two(text), is_once_a_session(text)) == (None, True)
