import pytest

import widgets
from book import lookup
from book.pages.terms import with_terms
from book.reference import glossary
from rpgcore.rules import Origin, Rule
from tests.widgets.reader import Reader
from widgets.learning.search import Index
from widgets.runtime.wording import Wording

LOOKUP = lookup()
INDEX = Index(LOOKUP)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("tie in a chase", "contest.tie"),
        ("quante caselle", "harm.stress"),
        ("PAREGGIO in un inseguimento", "contest.tie"),
        ("parita nella gara", "contest.tie"),
        ("consequnce", "harm.consequence"),
        ("tentazoine", "compel.accept"),
        ("who goes first?", "order.approach"),
        ("chi comincia", "order.approach"),
        ("can I give up?", "harm.concede"),
        ("posso arrendermi?", "harm.concede"),
        ("how many boxes", "harm.stress"),
        ("lucky die", "lornan.luck"),
        ("dado in più", "lornan.luck"),
        ("use the same aspect twice", "invoke.once"),
        ("how do I heal", "harm.recovery"),
        ("elisi", "lornan.elision"),
    ],
)
def test_the_finder_understands_how_people_ask(question, rule):
    assert INDEX.find(question)[0] == rule


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("quando guarisco?", "harm.recovery"),
        ("come funzionano gli sgherri?", "mook.rolls"),
        ("posso parare al posto di un altro?", "conflict.cover"),
        ("quando finisce l'inseguimento?", "contest.win"),
        ("posso muovermi e attaccare nello stesso turno?", "zone.move"),
        ("ho finito le caselle", "harm.consequence"),
        ("what happens if I run out of stress boxes?", "harm.out"),
        ("how hard should I make this roll?", "overcome.plain"),
        ("I don't have fudge dice", "dice.ordinary"),
        ("can I say no to the GM's complication?", "compel.refuse"),
        ("do I lose my turn if I dodge?", "conflict.react"),
        ("can I attack two enemies at once?", "conflict.turn"),
        ("we both rolled a 15, what now?", "lornan.elision"),
        ("how do I get experience in Lornan?", "lornan.scales"),
        ("can I die?", "harm.out"),
    ],
)
def test_a_looser_question_has_its_rule_in_the_first_three(question, rule):
    assert rule in INDEX.find(question)[:3]


@pytest.mark.parametrize("language", ["it", "en"])
def test_every_rule_is_found_by_its_name(language):
    w = Wording(language)
    assert [rule for rule in Rule if rule not in INDEX.find(w(f"rule.{rule}"))[:5]] == []


def test_the_finder_answers_in_the_readers_language_or_says_that_nothing_fits():
    reader = Reader(widgets.RuleFinder(LOOKUP, "it"))
    assert "colpo di scena" in reader.pick("question", "tie in a chase").read("found")
    for nonsense in ("zzzqqq", "?!", "<b>" * 3000):
        assert "Nessuna regola" in reader.pick("question", nonsense).read()


def test_the_glossary_keeps_the_two_games_apart():
    reader = Reader(widgets.Glossary(LOOKUP, "en"))
    fate, lornan = reader.read("terms").split(" | ")
    assert "consequence · conseguenza" in fate
    assert "Not Lornan’s “Consequence”" in fate
    assert "Not Fate’s “stunt”" in lornan, "both are a talento"
    assert reader.press("first:it").read("terms").startswith("aiuto · help")


def test_every_ruling_is_listed_with_the_link_that_the_log_gives_it():
    links = [node[1]["href"] for node in Reader(widgets.Rulings(LOOKUP, "en")).find("rule")]
    assert sorted(links) == sorted(
        f"{one.chapter}.ipynb#{one}" for one in Rule if one.origin is Origin.RULING
    )


def test_a_term_is_marked_once_and_never_in_a_heading_a_link_or_its_own_definition():
    def marked(markdown):
        return with_terms(markdown, glossary(), "en", set()).count("<button")

    assert marked("A boost is an aspect. Boosts go.") == 2
    assert marked("## Boosts\n\n[a stunt](x) and a **compel**, a compel.") == 0
    assert ">free invocation<" in with_terms("a free invocation", glossary(), "en", set())
