import ast
import doctest
import subprocess
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest
from mypy import api

from rpgcore.fate import actions, harm, odds
from rpgcore.fate.contest import scoring
from rpgcore.lornan import public

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "rpgcore": {"rpgcore", "pydantic", "pydantic_core", "charset_normalizer", "tomli_w"},
    "widgets": {"rpgcore", "widgets", "pydantic", "anywidget", "traitlets", "plotly", "segno"},
}
NOT_IN_A_BROWSER = {"threading", "subprocess", "multiprocessing", "concurrent"}


def imports(path):
    """Those inside functions and those for the type checker count too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


SOURCES = {
    path.relative_to(ROOT).as_posix(): path
    for package in ("book", "rpgcore", "widgets")
    for path in (ROOT / package).rglob("*.py")
}
IMPORTS = {name: set(imports(path)) for name, path in SOURCES.items()}


def importers(*modules, within=""):
    return sorted(
        name
        for name, found in IMPORTS.items()
        if name.startswith(within) and any(f"{one}.".startswith(f"{m}.") for one in found for m in modules)
    )


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).strip()


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    found = {one.partition(".")[0] for name in IMPORTS if name.startswith(package) for one in IMPORTS[name]}
    assert found - sys.stdlib_module_names == MAY_IMPORT[package]
    assert not found & NOT_IN_A_BROWSER


def circle(imported):
    """In each folder, its files and its subfolders must have an order in which none imports a later one."""
    uses = defaultdict(set)
    for name, found in imported.items():
        here = name.removesuffix(".py").split("/")
        for there in (one.split(".") for one in found):
            if at := next((at for at, (a, b) in enumerate(zip(here, there, strict=False)) if a != b), 0):
                uses[".".join(here[: at + 1])].add(".".join(there[: at + 1]))
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_files_or_folders_import_each_other_in_a_circle():
    assert circle(IMPORTS) is None
    assert circle(IMPORTS | {"widgets/parts/log.py": {"widgets.gm.blank.new_id"}})


def test_each_library_has_one_door():
    assert importers("anywidget", "ipywidgets") == ["widgets/hosts/jupyter.py"]
    assert importers("widgets.hosts", within="widgets") == [
        "widgets/hosts/figures.py",
        "widgets/hosts/jupyter.py",
        "widgets/hosts/notebook_site.py",
        "widgets/hosts/worker.py",
        "widgets/public.py",
    ]
    assert importers("voila", "tornado", "book.server", within="book/pages") == []


def test_only_a_game_throws_dice():
    assert importers("rpgcore.dice.throw") == ["rpgcore/game.py"]
    assert importers("random", within="widgets") == []


def test_the_runtime_knows_no_game():
    found = {one for name in IMPORTS if name.startswith("widgets/runtime") for one in IMPORTS[name]}
    ours = {".".join(one.split(".")[:2]) for one in found if one.startswith(("rpgcore", "widgets"))}
    assert ours == {"rpgcore.phrases", "rpgcore.text", "rpgcore.work", "widgets.runtime"}


@pytest.mark.parametrize(
    ("words", "allowed"),
    [
        (("pytest", "PYTEST"), []),
        ((".ipynb", "voila/", "BINDER_"), ["widgets/hosts/notebook_site.py"]),
    ],
)
def test_no_view_knows_of_the_tests_or_makes_an_address(words, allowed):
    sources = {name: path.read_text(encoding="utf-8") for name, path in SOURCES.items()}
    knowing = [name for name, text in sources.items() if any(word in text for word in words)]
    assert [name for name in knowing if not (allowed and name.startswith("book"))] == allowed


@pytest.mark.parametrize(("game", "other"), [("fate", "lornan"), ("lornan", "fate")])
def test_the_two_games_share_no_code_of_their_own(game, other):
    for package in ("rpgcore", "widgets"):
        assert importers(f"rpgcore.{game}", within=f"{package}/{game}")
        assert importers(f"rpgcore.{other}", f"widgets.{other}", within=f"{package}/{game}") == []


@pytest.mark.parametrize(
    ("call", "shown", "not_shown"),
    [
        ("None", "widgets", ["anywidget", "widgets.public", "rpgcore.game"]),
        (
            "widgets.DiceRoller('en')",
            "widgets.fate.dice_roller",
            ["widgets.fate.challenge", "rpgcore.lornan"],
        ),
        (
            "widgets.ContestTable(book.example('debate'), 'en')",
            "widgets.fate.contest",
            [
                "widgets.fate.conflict",
                "widgets.gm",
                "widgets.lornan",
                "rpgcore.fate.challenge",
                "rpgcore.lornan",
            ],
        ),
        (
            "widgets.ExerciseTable(book.exercises_for('05-lornan-actions'), 'it')",
            "rpgcore.lornan.actions",
            ["widgets.gm", "widgets.fate.conflict", "rpgcore.fate.challenge", "rpgcore.lornan.conflict"],
        ),
    ],
)
def test_a_chapter_loads_only_what_it_shows(call, shown, not_shown):
    loaded = python(f"import sys, book, widgets; {call}; print(*sys.modules)").split()
    assert shown in loaded
    assert {*not_shown, "plotly", "voila", "nbformat", "segno"} & set(loaded) == set()


def test_a_scene_is_drawn_and_played_with_no_jupyter():
    code = """
import sys
sys.modules.update(dict.fromkeys(["anywidget", "ipywidgets", "traitlets", "IPython"]))
from book import every_example, example
from widgets.gm.gm_layout import gm_table
from widgets.hosts.notebook_site import NotebookSite
from widgets.parts.refusals import explain
from widgets.runtime.session import Session
from widgets.tables import table_for

for make, key in (
    (lambda context: table_for(context, example("storm-ship")), "roll"),
    (lambda context: gm_table(context, every_example()), "example:house"),
):
    sent = []
    session = Session(make, "en", NotebookSite(), sent.append, explain)
    session.receive({"type": "open"})
    session.receive({"type": "event", "key": key, "revision": sent[-1]["revision"]})
    print(len(sent), "save" in sent[-1] or bool(sent[-1]["shelve"]))
"""
    assert python(code).split() == ["2", "True"] * 2


@pytest.mark.slow
def test_mypy_catches_a_misspelt_attribute_on_a_view_or_its_draft(tmp_path):
    (mistakes := tmp_path / "mistakes.py").write_text(
        "from dataclasses import replace\n"
        "from widgets.fate.contest.contest_view import ContestView\n"
        "def draw(view: ContestView) -> object:\n"
        "    return view.plnas, view.draft.advnatage, replace(view.draft, payre=None)\n"
    )
    report, *_ = api.run([str(mistakes), "--config-file", str(ROOT / "pyproject.toml")])
    assert [word for word in ("plnas", "advnatage", "payre") if word not in report] == []


def test_the_examples_in_the_readme_and_docstrings_are_true():
    results = [doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")]
    results += [doctest.testmod(module) for module in (actions, harm, odds, scoring, public)]
    assert all(result.attempted and not result.failed for result in results)
