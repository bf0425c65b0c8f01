import pytest

from rpgcore.grammar import Grammar
from rpgcore.phrases import Phrases, filled_in


def said(language, phrase, name):
    return Phrases(language).grammar.fill(phrase, {"who": name, "aspect": name})


@pytest.mark.parametrize(
    ("phrase", "name", "expected"),
    [
        ("Attacca {who}", "La Banda", "Attacca la Banda"),
        ("Attacca {who}", "Un rivale", "Attacca un rivale"),
        ("Tocca a {who}", "Anselmo", "Tocca ad Anselmo"),
        ("Tocca a {who}", "Elsa", "Tocca a Elsa"),
        ("Tocca a {who}", "La Banda", "Tocca alla Banda"),
        ("Tocca a {who}", "le guardie", "Tocca alle guardie"),
        ("Tocca a {who}", "L'Orco", "Tocca all’Orco"),
        ("Tocca a {who}", "Lo Sfregiato", "Tocca allo Sfregiato"),
        ("Tocca a {who}", "Lara", "Tocca a Lara"),
        ("Tocca a {who}", "La", "Tocca a La"),
        ("A {who} conviene?", "Il GM", "Al GM conviene?"),
        ("A {who} conviene?", "Ada", "Ad Ada conviene?"),
        ("La scheda di {who}", "I Gabbiani", "La scheda dei Gabbiani"),
        ("Vinto da {who}", "Gli eroi", "Vinto dagli eroi"),
        ("Aiuta {who}", "Anselmo", "Aiuta Anselmo"),
        ("Ada tira, e {who} no", "Elsa", "Ada tira, ed Elsa no"),
        ("Tocca a {who}", "La Rosa", "Tocca a La Rosa"),
        ("Tocca a {who}", "Lo Russo", "Tocca a Lo Russo"),
        ("Tocca a {who}", "La Rosa Nera", "Tocca alla Rosa Nera"),
        ("Tocca a {who}", "La\N{NO-BREAK SPACE}Gatta", "Tocca a La\N{NO-BREAK SPACE}Gatta"),
        ("{who} tira. {who} vince.", "La Banda", "La Banda tira. La Banda vince."),
        ("{who} tira.", "la banda", "La banda tira."),
        ("Vai a «{who}»", "La barca", "Vai a «La barca»"),
        ("Per esempio: {aspect}", "Una pentola che bolle", "Per esempio: Una pentola che bolle"),
        ("Tocca a {who}", "{aspect}", "Tocca a {aspect}"),
    ],
)
def test_a_name_fits_into_an_italian_sentence(phrase, name, expected):
    assert said("it", phrase, name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("The Gang", "the Gang"), ("An old sailor", "an old sailor"), ("An Nguyen", None), ("Theo", None)],
)
def test_a_name_fits_into_an_english_sentence(name, expected):
    assert said("en", "{who} attacks {who}", name) == f"{name} attacks {expected or name}"


@pytest.mark.parametrize(
    ("language", "singular", "plural"),
    [
        (
            "it",
            "Ada, La Banda, Le Guin, Otto, Squadra Sei, Il gatto bianco e nero, Il signore di Ferro e Fuoco",
            "I Gabbiani, Gli eroi, le guardie, Tre orchi, Ada ed Elsa, Il banchiere e l’avvocata",
        ),
        (
            "en",
            "James, The Gang, The Boss, The Colossus, The Prince of Thieves, The Omen, The Gulls’ team",
            "The Gulls, The city guards, The police, The Men of the Marsh, 3 orcs, The banker and his lawyer",
        ),
    ],
)
def test_a_verb_agrees_with_its_name(language, singular, plural):
    for number, names in (("one", singular), ("many", plural)):
        assert [name for name in names.split(", ") if said(language, "{who:one|many}", name) != number] == []


def test_a_language_with_no_grammar_takes_names_as_they_are():
    filled = Grammar({}).fill("{who} {who:hits|hit} a {target}", {"who": "The Gulls", "target": "La Banda"})
    assert filled == "The Gulls hits a La Banda"


def test_a_phrase_that_is_kept_in_every_language_follows_each_one():
    team = filled_in("ready.team", who={"it": "I Gabbiani", "en": "The Gulls"})
    assert team == {"it": "La squadra dei Gabbiani", "en": "The Gulls’ team"}
