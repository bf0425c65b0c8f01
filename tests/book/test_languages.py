"""A third language needs words and no code."""

import shutil
import subprocess
import sys

from book import example
from rpgcore import Game
from rpgcore.text import Translations, in_language
from tests.servers import ROOT

IN_FRENCH = """
import nbformat, widgets
from book import example, exercises_for, lookup
from book.cli import main
from book.pages.prepare import prepare_page
from rpgcore.phrases import LANGUAGES, translated
from tests.widgets.reader import Reader
from widgets.hosts.notebook_site import NotebookSite

assert LANGUAGES == ("fr", "it", "en"), LANGUAGES
reader = Reader(widgets.ChallengeTable(example("storm-ship"), "fr")).press("roll")
assert reader.read("toolbar").startswith("AnnulerRedo"), reader.read("toolbar")
assert "La tempête" in reader.read("masthead") and "Calm the passengers" in reader.read("stages")
assert translated("ready.roll.boost")["fr"] == "Un instant d’avance"
for widget in widgets.Glossary(lookup(), "fr"), widgets.ExerciseTable(exercises_for(), "fr"):
    assert Reader(widget).read()
page = nbformat.read("book/fr/index.ipynb", 4)
prepare_page(page, "fr", "index", NotebookSite())
editions = [(one["name"], one["href"]) for one in page.metadata["page"]["editions"]]
assert editions[:2] == [("Français", "../fr/index.ipynb"), ("Italiano", "../it/index.ipynb")], editions
assert main(["links", "--repo", "me/book", "--lang", "fr"]) == 0
"""


def test_a_text_falls_back_on_english_and_then_on_whatever_it_has():
    assert [in_language(Translations(it="Sì", en="Yes"), one) for one in ("it", "fr")] == ["Sì", "Yes"]
    assert in_language(Translations(it="Sì"), "en") == "Sì"


def test_a_wording_in_a_language_that_this_book_lacks_is_kept():
    file = Game(example("duel")).dumps().replace("[title]\n", '[title]\nde = "Das Duell"\n')
    title = Game.loads(Game.loads(file).dumps()).history.setup.title
    assert (title["de"], title.en) == ("Das Duell", example("duel").title["en"])


def test_a_few_words_in_french_are_enough_to_open_the_book_in_french(tmp_path):
    for package in ("book", "rpgcore", "widgets", "tests"):
        shutil.copytree(ROOT / package, tmp_path / package)
    storm = (ROOT / "book/scenes/storm-ship.toml").read_text("utf-8")
    for name, text in {
        "rpgcore/words/fr/ready.toml": 'ready.roll.boost = "Un instant d’avance"',
        "widgets/words/fr/table.toml": 'table.undo = "Annuler"',
        "book/words/fr/shell.toml": 'page.edition = "Français"',
        "book/fr/index.ipynb": (ROOT / "book/en/index.ipynb").read_text("utf-8"),
        "book/scenes/storm-ship.toml": storm.replace("title.it", 'title.fr = "La tempête"\ntitle.it', 1),
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", IN_FRENCH], cwd=tmp_path, text=True
    )
    assert "book%2Ffr%2Findex.ipynb" in printed
