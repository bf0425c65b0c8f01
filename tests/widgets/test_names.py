"""Whatever a character is called, the sentences around the name are grammatical."""

import re
from random import Random
from string import Formatter

import pytest

from book import example
from rpgcore.grammar import NAME_BLANKS
from rpgcore.text import Translations
from tests.widgets.reader import Reader, nodes
from tests.widgets.wandering import EXAMPLES, anything, runs, table
from widgets.runtime.wording import Wording

NAMES = [
    Translations(it=it, en=en)
    for it, en in [
        ("I Gabbiani", "The Gulls"),
        ("La Banda", "The Gang"),
        ("Anselmo", "Anselmo"),
        ("Elsa", "Elsa"),
        ("L’Orco", "The Ogre"),
    ]
]
FAULTS = {
    "it": [
        r"[\w,:] (La Banda|I Gabbiani|L’Orco|Il GM)",
        r"\b(?i:a|di|da|in|su) (?i:la Banda|i Gabbiani|l’Orco|il GM)",
        r"\b[Aa] Anselmo|\be Elsa",
        r"(^|[.!?] )(la Banda|i Gabbiani|l’Orco)",
        r"(^|[.:] )[Ii] Gabbiani (non )?(si )?(è|ha|può|attacca|tira|difende|subisce|vince|prova|spende)\b",
    ],
    "en": [
        r"[\w,:] The (Gang|Gulls|Ogre|GM)",
        r"(^|[.!?] )the (Gang|Gulls|Ogre)",
        r"(^|[.:] )[Tt]he Gulls (is|has|attacks|rolls|defends|takes|wins|tries|pays)\b",
    ],
}
# These phrases finish others, so a name at their start would keep a capital in mid-sentence.
ENDINGS = ("advice.for.", "advice.against.", "look_back.would.", "why.")


def faults(said, language):
    unquoted = re.sub("«.*?»|“.*?”", "…", said)
    return [said for fault in FAULTS[language] if re.search(fault, unquoted)]


def drawn(tree):
    for _, attributes, *children in nodes(tree):
        yield from (one for one in children if isinstance(one, str))
        yield attributes.get("aria-label", "")


@pytest.mark.parametrize("language", FAULTS)
@pytest.mark.parametrize(
    ("scene", "seed"),
    runs(
        [one for one in EXAMPLES if hasattr(one, "cast")], ("house", "archery", "storm-ship", "lornan-storm")
    ),
)
def test_nothing_drawn_in_play_mistreats_a_name(scene, seed, language):
    cast = tuple(one.but(name=NAMES[at % len(NAMES)]) for at, one in enumerate(scene.cast))
    reader, chance = Reader(table(scene.but(cast=cast), language)), Random(seed)
    seen = set(drawn(reader.tree))
    for _ in range(30):
        if chance.random() < 0.7 and len(reader.find("primary")) == 1 and reader.main_key in reader.controls:
            reader.press_the_main_button()
        else:
            anything(reader, chance)[1](reader)
        seen.update(drawn(reader.tree))
    assert [said for said in seen if faults(said, language)] == []


@pytest.mark.parametrize("language", FAULTS)
def test_no_phrase_mistreats_a_name(language):
    w = Wording(language)
    for key, phrase in w.phrases.items():
        blanks = {name for _, name, _, _ in Formatter().parse(phrase) if name}
        for name in NAMES if blanks & NAME_BLANKS else ():
            said = w(key, **{one: name if one in NAME_BLANKS else "…" for one in blanks})
            assert not faults(said, language), key
        assert not (key.startswith(ENDINGS) and phrase.startswith("{who")), key


def test_names_in_a_list():
    it, en = Wording("it"), Wording("en")
    assert it.listing(["Ada", "Elsa"]) == "Ada ed Elsa"
    assert it.listing(NAMES[:2] + NAMES[4:]) == "I Gabbiani, la Banda e l’Orco"
    assert en("hands.with", who=en.listing(NAMES[:3])) == "With the Gulls, the Gang and Anselmo"
    assert it.quoted_listing(["La nebbia", "Erba alta"]) == "«La nebbia» e «Erba alta»"


def test_a_name_alone_and_an_aspect_stay_as_they_were_typed():
    reader = Reader(table(example("house"), "it"))
    assert reader.read("primary") == "Attacca la Banda"
    assert "La Banda" in reader.read("pawn").split(" | ")
    paid = Wording("it")("invoke.paid_for", n=1, names=Wording("it").quoted_listing(["Il malvivente"]))
    assert "«Il malvivente»" in paid
