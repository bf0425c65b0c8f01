import ast
import doctest
import subprocess
import sys
from pathlib import Path

import pytest

from rpgcore.fate import actions, harm, odds
from rpgcore.fate.contest import scoring
from rpgcore.lornan import public

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "rpgcore": {"rpgcore", "pydantic", "pydantic_core", "tomli_w"},
    "widgets": {"rpgcore", "widgets", "anywidget", "traitlets", "segno"},
}
NOT_IN_A_BROWSER = {"threading", "subprocess", "multiprocessing", "concurrent"}


def imports(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield (node.module or "").partition(".")[0]


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    found = set(imports(package))
    assert found - sys.stdlib_module_names == MAY_IMPORT[package]
    assert not found & NOT_IN_A_BROWSER


@pytest.mark.parametrize(("game", "other"), [("fate", "lornan"), ("lornan", "fate")])
def test_the_two_games_share_no_code_of_their_own(game, other):
    sources = [path.read_text(encoding="utf-8") for path in ROOT.glob(f"[rw]*/{game}/**/*.py")]
    assert sources
    assert not [text for text in sources if f"rpgcore.{other}" in text or f"widgets.{other}" in text]


def test_a_chapter_never_imports_the_slow_libraries():
    code = "import sys, book, widgets; print({'plotly', 'voila', 'nbformat'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_examples_in_the_readme_and_docstrings_are_true():
    results = [doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")]
    results += [doctest.testmod(module) for module in (actions, harm, odds, scoring, public)]
    assert all(result.attempted and not result.failed for result in results)
