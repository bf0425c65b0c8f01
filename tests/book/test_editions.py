import re
import tomllib

import nbformat
import pytest

from book.chapters import ADDED, BOOK, Chapter, chapters, shell_wording
from book.examples import SCENES
from book.reference import ANCHOR
from rpgcore.rules import Origin, Rule

NAMES = [chapter.name for chapter in chapters("en")]
RULES_CHAPTERS = [name for name in NAMES if re.match("0[1-69]-", name)]
OUR_RULING = {"en": "**Our ruling.**", "it": "**Scelta nostra.**"}


def cells(language, name, kind=None):
    notebook = nbformat.read(BOOK / language / f"{name}.ipynb", as_version=4)
    return [cell for cell in notebook.cells if kind in (None, cell.cell_type)]


def skeleton(language, name):
    for cell in cells(language, name):
        if cell.cell_type == "code":
            shape = cell.source.replace(f'LANG = "{language}"', "LANG")
        else:
            marks = re.findall(r'^#+|id="[^"]+"|\]\([^)]+\)|[+−]\d', cell.source, re.MULTILINE)
            shape = marks, cell.source.count("\n\n")
        yield cell.id, cell.metadata.get("tags"), shape


def test_both_editions_have_the_same_chapters():
    assert [chapter.name for chapter in chapters("it")] == NAMES
    assert NAMES[0] == "index"


@pytest.mark.parametrize("name", NAMES)
def test_the_editions_are_in_step(name):
    """The same cells, code, headings, paragraphs, anchors, links and figures, in different words."""
    assert list(skeleton("it", name)) == list(skeleton("en", name))
    for italian, english in zip(cells("it", name, "markdown"), cells("en", name, "markdown"), strict=True):
        assert italian.source != english.source


@pytest.mark.parametrize("language", ["it", "en"])
def test_every_rule_has_one_anchor_in_its_chapter_and_only_rulings_are_called_ours(language):
    found = [
        (rule, name, OUR_RULING[language] in paragraph)
        for name in NAMES
        for cell in cells(language, name, "markdown")
        for paragraph in cell.source.split("\n\n")
        for rule in ANCHOR.findall(paragraph)
    ]
    assert sorted(found) == sorted((rule, rule.chapter, rule.origin is Origin.RULING) for rule in Rule)


@pytest.mark.parametrize("language", ["it", "en"])
def test_no_large_first_letter_has_a_tail_to_run_into_the_line_below(language):
    first_letters = {cells(language, name)[0].source.split("\n\n")[1][0] for name in NAMES}
    assert not first_letters & {"J", "Q"}


@pytest.mark.parametrize("language", ["it", "en"])
def test_titles_match_and_the_cover_lists_every_chapter(language):
    cover = "".join(cell.source for cell in cells(language, "index"))
    for chapter in chapters(language):
        assert cells(language, chapter.name)[0].source.startswith(f"# {chapter.title}\n")
        assert chapter.name == "index" or f"[{chapter.title}]({chapter.name}.ipynb)" in cover


@pytest.mark.parametrize("language", ["it", "en"])
def test_the_cover_has_the_parts_and_the_order_that_the_menu_has(language):
    (contents,) = (cell.source for cell in cells(language, "index") if cell.id == "chapters")
    on_cover = [
        (part.partition("\n")[0], name)
        for part in contents.split("### ")[1:]
        for name in re.findall(r"\]\((.+?)\.ipynb\)", part)
    ]
    w = shell_wording(language)
    assert on_cover == [(w(f"part.{one.part}"), one.name) for one in chapters(language)[1:]]


def test_a_notebook_that_no_part_lists_comes_last(tmp_path, monkeypatch):
    (tmp_path / "en").mkdir()
    for name in ("00-mine", "02-challenges", "09-characters", "index"):
        nbformat.write(nbformat.v4.new_notebook(), tmp_path / "en" / f"{name}.ipynb")
    monkeypatch.setattr("book.chapters.BOOK", tmp_path)
    assert [one.name for one in chapters("en")] == ["index", "09-characters", "02-challenges", "00-mine"]
    assert Chapter("00-mine", "Mine").part == ADDED


@pytest.mark.parametrize("name", NAMES[1:])
def test_code_is_short_and_nbval_has_worked_examples_to_compare(name):
    code = cells("en", name, "code")
    assert all(len(cell.source.splitlines()) <= 5 and "NBVAL" not in cell.source for cell in code)
    worked = [cell for cell in code if "tinker" in cell.metadata.get("tags", ())]
    assert len([cell for cell in worked if cell.outputs]) >= 2
    assert all(cell.execution_count for cell in worked)


@pytest.mark.parametrize("language", ["it", "en"])
@pytest.mark.parametrize("name", [name for name in RULES_CHAPTERS if name < "07"])
def test_a_rules_chapter_plays_a_game_and_stores_the_chart_of_its_what_if(name, language):
    worked = [cell for cell in cells(language, name, "code") if "tinker" in cell.metadata.get("tags", ())]
    assert any("game.play(" in cell.source and cell.outputs for cell in worked)
    (what_if,) = (cell for cell in worked if cell.source.startswith("@interact"))
    assert any("application/vnd.plotly.v1+json" in output.data for output in what_if.outputs)


def phrases(value):
    """The texts in a scene that have only one wording."""
    if isinstance(value, dict) and set(value) != {"it", "en"}:
        value = list(value.values())
    if isinstance(value, list):
        for one in value:
            yield from phrases(one)
    elif isinstance(value, str) and " " in value:
        yield value


@pytest.mark.parametrize("path", sorted(SCENES.glob("*.toml")), ids=lambda path: path.stem)
def test_every_scene_is_in_both_languages(path):
    assert list(phrases(tomllib.loads(path.read_text(encoding="utf-8")))) == []


def test_the_fate_notice_stands_wherever_our_copyright_does():
    def plain(text):
        return " ".join(text.replace(">", " ").split())

    notice = re.search(
        r"This work is based on.*?by/3\.0/\)\.", plain((BOOK.parent / "LICENSE").read_text("utf-8"))
    )
    places = [
        (BOOK.parent / "README.md").read_text("utf-8"),
        *(cells(one, name)[-1].source for one in OUR_RULING for name in ("index", "08-reference")),
    ]
    assert all(notice[0] in plain(place) for place in places)
