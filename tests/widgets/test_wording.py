import re
from fractions import Fraction
from pathlib import Path
from string import Formatter

import pytest

from book.chapters import BOOK
from rpgcore import phrases
from rpgcore.phrases import catalogue
from rpgcore.rules import Origin, Rule
from widgets.runtime.wording import WORDS, Wording, percent


def blanks(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


@pytest.mark.parametrize("words", [phrases.WORDS, WORDS, BOOK / "words"])
def test_both_languages_have_every_phrase_with_the_same_blanks(words):
    italian, english = catalogue(words / "it"), catalogue(words / "en")
    assert {k: blanks(v) for k, v in italian.items()} == {k: blanks(v) for k, v in english.items()}
    assert not [
        key
        for key in english
        if english[key] == italian[key] and len(re.findall(r"[a-z]+", english[key])) > 3
    ]


def test_every_rule_has_a_name_and_every_refusal_and_ruling_a_reason():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(BOOK.parent, "rpgcore").rglob("*.py"))
    due = {f"refusal.{reason}" for reason in re.findall(r'IllegalMove\(\s*"(\w+)"', source)}
    due |= {f"rule.{rule}" for rule in Rule}
    due |= {f"reason.{rule}" for rule in Rule if rule.origin is Origin.RULING}
    assert {key for key in Wording("en").phrases if key.startswith(("refusal.", "rule.", "reason."))} == due


def test_plurals_lists_and_braces():
    w = Wording("it")
    assert [w("fate.points", n=n) for n in (0, 1, 2)] == ["0 punti fato", "1 punto fato", "2 punti fato"]
    assert w.listing(["Mara", "Lia", "Tano"]) == "Mara, Lia e Tano"
    assert w("plan.roll", who="{who}") == "Tira per {who}"


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [0, Fraction(1, 1000), Fraction(50, 81), Fraction(999, 1000), 1]
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "62%", ">99%", "100%"]
