"""What a page adds to a notebook's prose: folds around rulings, icons, and its opening picture."""

import re

import pytest
from bs4 import BeautifulSoup

from book.chapters import BOOK, chapters, shell_wording
from book.pages.dialogue import as_script
from book.pages.icons import with_icons
from book.pages.origins import with_rulings_folded
from book.pages.prepare import prepare_page
from book.pages.terms import with_terms
from book.pages.unbroken import kept_unbroken
from book.paragraphs import ANCHOR
from book.reference import glossary
from book.site.assets import TEMPLATE
from book.site.pages import read_notebook
from rpgcore.rules import Origin, Rule
from widgets.hosts.web_site import WebSite
from widgets.runtime.wording import Wording

FOLD = re.compile(r'<details class="rulings">.*?</details>', re.DOTALL)


def prepared(language, name):
    notebook = read_notebook(BOOK / language / f"{name}.ipynb")
    prepare_page(notebook, language, name, WebSite())
    return notebook


@pytest.mark.parametrize("language", ["it", "en"])
def test_every_ruling_and_nothing_else_is_folded_under_some_text(language):
    cells = [cell.source for one in chapters(language) for cell in prepared(language, one.name).cells]
    folded = [rule for text in cells for fold in FOLD.findall(text) for rule in ANCHOR.findall(fold)]
    assert sorted(folded) == sorted(rule for rule in Rule if rule.origin is Origin.RULING)
    assert not [text for text in cells if re.search(r"(\A|^#.*\n\n)<details", text, re.MULTILINE)]


def test_a_run_of_rulings_shares_one_fold_that_names_them():
    w = Wording("en")
    first, second = (
        f'> <a id="{rule}"></a>**Our ruling.** Text.' for rule in ("lornan.once", "lornan.twins")
    )
    text = with_rulings_folded(f"Rule.\n\n{first}\n\n<!-- -->\n\n{second}\n\n> A quotation.", w)
    (fold,) = FOLD.findall(text)
    assert f"{w('rule.lornan.once')} · {w('rule.lornan.twins')}</summary>" in fold
    assert text.endswith("</details>\n\n> A quotation.")


@pytest.mark.parametrize(
    ("language", "text", "icons"),
    [
        ("en", "You **attack** with Forceful +3, and **tie**.", ["attack", "forceful", "tie"]),
        ("en", "**Overcome.** Be careful: an attack may be quick.", ["overcome"]),
        ("en", "## Quick\n[Clever](#x) `Flashy` **Quick**", ["quick"]),
        ("it", "Puoi **creare un vantaggio** in modo Elusivo.", ["advantage", "sneaky"]),
    ],
)
def test_icons_go_before_the_games_own_words_alone(language, text, icons):
    assert re.findall(r'data-icon="(\w+)"', with_icons(text, language)) == icons


def test_a_term_marked_inside_a_fold_is_marked_again_in_the_prose_after_it():
    ruling = '> <a id="challenge.odds"></a>**Our ruling.** A boost, a boost and a stunt.'
    marked = with_terms(f"A stunt.\n\n{ruling}\n\nA boost, a boost.", glossary(), "en", set())
    terms = [re.findall(r">(\w+)</button>", one) for one in marked.split("\n\n")]
    assert terms == [["stunt"], ["boost"], ["boost"]]


def test_a_fold_names_its_rulings_as_they_are_written():
    text = with_rulings_folded('> <a id="lornan.once"></a>**Scelta nostra.** Testo.', Wording("it"))
    assert "In dettaglio: Il dado in più" in text


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("Tiri per **superare un ostacolo**. Poi", ["superare"]),
        ("Ha Attento +3", ["Attento"]),
        ("Dipende dall’approccio, e da 2 punti fato: uno", ["dall’approccio,", "punti fato:"]),
        ("Tiro `[+][−][ ][+]`… e basta", ["+−+…"]),
    ],
)
def test_no_line_ends_between_a_mark_and_its_word_or_punctuation(text, whole):
    marked = with_terms(with_icons(text, "it"), glossary(), "it", set())
    page = BeautifulSoup(kept_unbroken(as_script(marked, shell_wording("it"))), "html.parser")
    assert [one.text for one in page.select(".unbroken")] == whole


@pytest.mark.parametrize("language", ["it", "en"])
def test_every_chapter_has_an_opening_picture_with_a_description(language):
    names = [one.name for one in chapters(language)]
    assert sorted(path.stem for path in (TEMPLATE / "openings").iterdir()) == sorted(names)
    assert len({prepared(language, name).metadata.page["opening"] for name in names} - {None}) == len(names)


@pytest.mark.parametrize("name", ["05-lornan-actions", "06-lornan-conflicts"])
@pytest.mark.parametrize(("language", "words"), [("it", "dado.*modificatore"), ("en", "die.*modifier")])
def test_lornan_owns_up_to_its_guesses_before_anything_else(language, words, name):
    assert re.search(words, FOLD.sub("", prepared(language, name).cells[0].source))
